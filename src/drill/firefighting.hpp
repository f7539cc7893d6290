#pragma once

#include "drill/fixture.hpp"
#include "drill/handlers.hpp"
#include "fire/attack.hpp"
#include "frame/scene_codec.hpp"

// Trainees against a fire. Only this folder and tests include this file.
namespace muster {

struct Isolator {
    Fixture fixture;  // with the id of its item
    fire::ItemId item{};
    bool gas = false;
};

// What a scenario fixes about it.
struct Gear {
    Column<fire::UnitId, Fixture> places;  // of the units that trainees can take. One that stands has no `facing`
    std::vector<Isolator> isolators;
    Training training;
};

struct Grip {  // on a unit
    PersonId holder = none<PersonId>;
    bool moved = false;
    bool pin_out = false;
    bool struck = false;
    bool emptied = false;
};

// The burning thing that is nearest someone.
struct Seat {
    fire::ItemId item = none<fire::ItemId>;  // or else a lining or a prescribed fire
    fire::FuelKind fuel = fire::FuelKind::solid;
    RoomId room{};
    Vec3 at{0};
    float radius_m = 0;
};

// What a trainee's marks are made from. It never acts on the drill.
struct Technique {
    struct Use {  // of one unit, and how things stood when they first squeezed it at a fire
        fire::UnitId unit{};
        std::optional<Seat> seat;
        Tick began = never;
        float distance_m = 0;
        bool supplied = false;
        float kg = 0;
    };
    std::vector<Use> uses;
    Tick pressed = never;
    Tick isolated = never;
    Tick entered = never;  // a room with flames, from outside it
    RoomId room = none<RoomId>;
    bool began = false;
    bool unplaced = false;  // they aimed with a phone, which knows neither where they stood nor where they looked
    std::vector<fire::Mishap::Kind> mishaps;  // that their agent caused

    // While they discharged and flames were left.
    std::uint32_t ticks = 0;
    std::uint32_t exit_behind_ticks = 0;
    bool exit_behind = true;
    fire::Tally tally;
    std::uint32_t passes = 0;
    float turned_at_m = 0;  // how far left of the fire their aim has got in this pass,
    float toward = 0;       // and whether it goes left (1), right (-1), or has not set off

    std::optional<Seat> seat;  // the last that they had before them
    Tick watched_ticks = 0;
};

struct Fighter {
    PersonId person{};
    std::int8_t pitch = 0;
    bool squeezing = false;
    std::optional<Vec3> aim;  // the demonstrator's, in place of what is in the middle of the view
    fire::UnitId unit = none<fire::UnitId>;
    fire::Tally tally_before;  // of that unit, a tick ago
    Tick stunned_until = 0;
    Technique technique;
};

struct Demonstration {
    PersonId person = none<PersonId>;
    std::size_t step = 0;
    Tick step_began = never;
    float nearest_m = 0;  // to where they are going,
    Tick last_busy = 0;   // and when they got that near
    fire::Operator script;
};

struct Firefighting {
    std::shared_ptr<const Gear> gear;
    bool aiming_aid = false;
    bool smoke = true;
    Column<fire::UnitId, Grip> grips;
    std::vector<Fighter> fighters;  // by rising id
    Demonstration demonstration;
    Tick lit = never;  // when there first were flames
    Tick out = never;  // since when there have been none
    std::uint32_t relights = 0;
};

inline constexpr Tick watching_ticks = 10 * ticks_per_second;  // after the fire is out

// gear.cpp
void fit_gear(const Scenario& scenario, const Terrain& terrain, Incident& incident, Diagnostics& diagnostics);
const Isolator* find_isolator(const World& world, std::string_view item);
fire::UnitId find_unit(const World& world, std::string_view id);
Refusal refusal(const World& world, const command::Fail& order);
Refusal refusal(const World& world, const command::SetWind& order);
Refusal refusal(const World& world, const command::SetAids& order);
void carry_out(World& world, const command::Fail& order, Events& events);
void carry_out(World& world, const command::SetWind& order, Events& events);
void carry_out(World& world, const command::SetAids& order, Events& events);

// handling.cpp
Fighter& fighter_of(World& world, PersonId trainee);
const Fighter* find_fighter(const World& world, PersonId trainee);
Vec3 eyes_of(const World& world, PersonId person);
Refusal refusal(const World& world, const command::Handle& order);
void carry_out(World& world, const command::Handle& order, Events& events);
void work_isolator(World& world, PersonId trainee, const Isolator& isolator, Events& events);
void wield(World& world, Events& events);
void hash_firefighting(Hasher& hasher, const Firefighting& firefighting);

// technique.cpp
std::optional<Seat> nearest_seat(const World& world, PersonId person);
void follow_technique(World& world, Events& events);

// fire_marks.cpp
std::vector<Mark> fire_marks(const World& world, const Journey& journey);  // none unless they fought it, or were to

// demonstration.cpp
void check_demonstration(const World& world, Diagnostics& diagnostics);
Refusal refusal(const World& world, const command::Demonstrate& order);
void carry_out(World& world, const command::Demonstrate& order, Events& events);
void demonstrate(World& world, Events& events);
bool is_demonstrating(const World& world);

// firefighting_view.cpp
void capture_firefighting(const World& world, FireFrame& frame);
void capture_gear(const World& world, FireScene& scene);

}  // namespace muster
