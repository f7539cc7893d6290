#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/hash.hpp"
#include "core/time.hpp"
#include "crowd/group.hpp"
#include "crowd/routes.hpp"

// The state of everyone who does more than walk out alone. Each list is empty unless the scenario asks for it.
namespace muster {

struct Refuge {
    RoomId room{};
    std::uint32_t capacity = 0;
};

struct Shaft {
    struct Lobby {
        RoomId room{};
        Spot spot;  // before the doors
    };
    LiftService service;
    std::uint32_t home = 0;      // the landing at which it stops, or lets people out
    std::vector<Lobby> lobbies;  // of an evacuation lift, one for each landing
};

struct Zoning {
    struct Zone {
        std::string id;
        std::string name;
        Tick delay = 0;  // after the building's alarm; `never` if it does not follow that
    };
    std::vector<Zone> zones;             // the first is whatever lies in no other
    std::vector<std::uint32_t> of_room;  // empty if that is the only one

    std::uint32_t zone_of(PlaceId place) const {
        return index_of(place) < of_room.size() ? of_room[index_of(place)] : 0;
    }
};

struct LiftCar {
    enum class Phase : std::uint8_t { idle, travelling, opening, loading, unloading, closing, stopped };
    float z_m = 0;
    std::uint32_t landing = 0;  // that it stands at or is bound for
    Tick leaves = 0;            // the landing, or in an evacuation the phase
    Phase phase = Phase::idle;
    std::vector<PersonId> riders;
    std::uint32_t load = 0;  // in standing places
};

// A carried body on its way to being put down.
struct Descent {
    PersonId person{};
    Spot near;
    float speed_m_per_s = 0;
    std::optional<Vec2> footing_m;
};

struct Family {  // until it has met
    std::string name;
    std::vector<PersonId> members;  // the slowest first: the others come to them
};

// People who know where they are going, and keep level on the way.
struct Convoy {
    enum class Kind : std::uint8_t { family, school_class, warden };
    Kind kind = Kind::family;
    PersonId head = none<PersonId>;  // whom nobody overtakes; a family has none
    std::vector<PersonId> members;   // with the head
    Tick since = 0;
};

// People who follow someone from room to room, not knowing where to.
struct Tail {
    PersonId leader{};
    std::vector<PersonId> followers;
    RoomId last_room = none<RoomId>;  // the leader's
    Vec2 mark_m{0};                   // where the leader was,
    Tick marked = 0;                  // when last seen to get on
};

struct SchoolClass {
    enum class Stage : std::uint8_t { seated, leaving, arrived, counting, counted };
    GroupId name{};  // the teacher's group
    PersonId teacher{};
    std::vector<PersonId> pupils;  // once counted, only the missing
    std::vector<PersonId> strays;  // those who make their own way, in rising order
    Stage stage = Stage::seated;
    Tick due = never;
};

struct Sweep {  // of one group of wardens
    struct Warden {
        PersonId person{};
        RoomId room = none<RoomId>;
        Vec2 heart_m{0};
        Tick done = never;  // with that room, once in it
    };
    GroupId group{};
    std::vector<RoomId> rooms;  // that none of them has taken yet
    std::vector<Warden> wardens;
};

// Someone for whom the way to safety is not simply to walk out.
struct Evacuee {
    enum class Stage : std::uint8_t {
        resting,
        needs_waking,
        needs_help,
        to_exit,
        to_refuge,
        to_lift,
        at_lift,
        in_lift
    };
    Stage stage = Stage::resting;
    Means preferred = Means::any;
    bool dependent = false;  // goes nowhere without carers
    bool lent = false;       // has another duty, and is here only to be woken
    bool stranded = false;   // and reported
    bool has_ridden = false;
    std::uint32_t index = 0;    // of its refuge or lift,
    std::uint32_t landing = 0;  // and the lift's landing
    Tick since = 0;             // when it came to the lift
};

struct Team {  // the carers of one evacuee
    enum class Stage : std::uint8_t { fetching, preparing, moving };
    struct Member {
        PersonId person{};
        std::uint32_t crumb = 0;
    };
    struct Crumb {
        Spot spot;
        float z_m = 0;
        float along_m = 0;
    };
    Stage stage = Stage::fetching;
    Tick ready = never;
    std::vector<Member> members;
    std::vector<Crumb> trail;  // where the evacuee has been
};

struct Feed {  // a group that comes in during the drill
    std::shared_ptr<const Group> group;
    GroupId id{};
    ExitId entrance = none<ExitId>;
    double next_s = 0;  // when the next person is due
    Tick until = never;
    std::uint32_t owed = 0;
    std::uint32_t added = 0;
    Tick blocked_since = never;
    std::vector<PersonId> entering;
    std::optional<Vec2> from_m;  // the vehicle that has brought them
};

struct Duties {
    std::vector<Family> families;
    std::vector<Convoy> convoys;
    std::vector<Tail> tails;
    std::vector<SchoolClass> classes;
    std::vector<Sweep> sweeps;
    std::map<PersonId, Evacuee> evacuees;
    std::vector<PersonId> carers;
    std::map<PersonId, Team> teams;  // by whom they help
    std::vector<Feed> feeds;
    std::vector<PersonId> firefighters;  // on their way
    std::vector<Descent> descents;
    std::vector<std::uint32_t> refuge_places_taken;  // also by those on their way
    std::uint32_t stranded = 0;
};

void hash_duties(Hasher& hasher, const Duties& duties);

}  // namespace muster
