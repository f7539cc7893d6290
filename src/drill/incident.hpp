#pragma once

#include "air/air.hpp"
#include "drill/firefighting.hpp"
#include "drill/world.hpp"
#include "fire/attack.hpp"
#include "frame/frame.hpp"
#include "frame/scene_codec.hpp"
#include "scenario/scenario.hpp"

// The fire, the air, and what they mean for people. Only this folder and tests include this file.
namespace muster {

inline constexpr Tick burning_ticks = 2;  // in one step of the fire and the air

// A stretch of floor and the air over it, by which a room or a stair is judged.
struct Station {
    PlaceId place{};
    air::CompartmentId compartment{};
    air::SpaceId space = none<air::SpaceId>;
    double floor_m = 0;
    Box2f area;
};

// What a scenario fixes about an incident.
struct Premises {
    Tenability limits;
    std::vector<AlarmRule::Trigger> triggers;  // of each zone's own alarm, and first of the building's
    std::vector<Station> stations;             // in the order of places
    std::vector<Fixture> call_points;
    fire::Named<fire::ExtinguisherType> extinguisher_types;
};

struct Incident {
    enum class Danger : std::uint8_t { none, foul, deadly };
    struct Reading {  // at a station
        float toxic_dose = 0;
        float heat_dose = 0;
        Limit limit = Limit::none;
        Danger danger = Danger::none;
        Tick confirmed = 0;  // when it was last that bad
    };
    struct Blaze {  // the floor that a fire keeps people from
        fire::SourceId source{};
        RoomId room{};
        Vec2 at{0};
        float foul_m = 0;
        float deadly_m = 0;
    };
    struct Watch {
        RoomMargin margin;
        PersonId last = none<PersonId>;  // of those in it, the one who set off last
    };
    struct Spraying {  // a `spray` that is going on
        fire::UnitId unit{};
        fire::Operator script;
        std::uint32_t steps_left = 0;
    };

    std::shared_ptr<const Premises> premises;
    fire::Fire fire;
    air::Air air;
    fire::Attack attack;
    std::vector<fire::Mishap> mishaps;  // of this tick
    std::vector<Spraying> sprayings;
    Vec2 wind_m_per_s{0};
    bool dormant = false;  // in practice, where nothing burns

    std::vector<fire::Feedback> feedback;
    double kw = 0;
    double peak_kw = 0;
    Events early;                   // what happened before the drill began
    std::vector<RoomId> detected;   // rooms in which a detector has tripped
    std::vector<RoomId> to_signal;  // rooms from which a device has just signalled
    std::vector<std::uint8_t> pressed;

    std::map<SlabId, std::uint32_t> hot_walls_s;  // for how long each has stood in air that will fail it
    std::map<OpeningId, std::uint32_t> hot_openings_s;

    Firefighting firefighting;

    std::vector<Reading> readings;
    std::vector<Blaze> blazes;
    Column<air::SpaceId, Watch> watches;
    Column<PersonId, Tick> cued;  // when each heard the alarm, was told, or noticed the fire
};

// make_incident.cpp
// Lays out what can burn, and makes obstacles of it. Nothing if the scenario has no incident.
struct MeshFuel;
std::optional<fire::Fire> lay_fuel(const Scenario& scenario, const MeshFuel& meshes, Building& building,
                                   Diagnostics& diagnostics);
Incident make_incident(const Scenario& scenario, const Terrain& terrain, fire::Fire fire, Diagnostics& diagnostics);

// incident.cpp
void burn_ahead(World& world);  // for as long as something has been burning when the drill starts
void burn(World& world, Events& events);
bool is_active(const Incident& incident);  // whether anything burns, or may yet without a command
Vec3 point_of_aim(const World& world, fire::UnitId unit);
std::optional<Vec3> first_in_the_way(const World& world, Vec3 from, Vec3 to);  // of the building and its items
void hash_incident(Hasher& hasher, const Incident& incident);

// spraying.cpp
void work_sprays(Incident& incident);     // before each step of the attack,
void startle_sprays(Incident& incident);  // and after it

// call_points.cpp
std::vector<Fixture> hang_call_points(const Scenario& scenario, const Terrain& terrain, Diagnostics& diagnostics);
std::optional<std::size_t> find_call_point(const World& world, std::string_view id);
void press(World& world, PersonId person, std::size_t call_point, Events& events);
void raise_alarms(World& world, Events& events);

// tenability.cpp
void judge_air(World& world, Events& events);

// exposure.cpp
void breathe(World& world, Events& events);

// incident_view.cpp
FireFrame capture_fire(const World& world);
FireScene capture_fire_scene(const World& world);
FireOutcome capture_fire_outcome(const World& world);

}  // namespace muster
