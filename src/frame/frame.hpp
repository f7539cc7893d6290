#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "building/plan.hpp"
#include "core/ids.hpp"
#include "core/time.hpp"
#include "frame/fire_frame.hpp"
#include "frame/street_frame.hpp"
#include "frame/trainee_result.hpp"

// What the world shows of itself. Positions are relative to the building's origin.
namespace muster {

// The numbers are stored in recordings: append, never renumber.
enum class Activity : std::uint8_t {
    waiting = 0,    // inside, and has not set off
    walking = 1,    // inside, and on the way
    trapped = 2,    // inside, with no way out
    arrived = 3,    // inside, in the goal room
    leaving = 4,    // out, and walking on
    assembled = 5,  // out, and standing at an assembly point
    gone = 6,       // no longer in the scene: the position is the last one, and nothing is drawn
    sheltered = 7,  // in a refuge. This and all that follow are inside
    fallen = 8,
    injured = 9,   // or overcome by smoke or heat
    carried = 10,  // moved by carers
    riding = 11,   // in a lift
    helping = 12,  // a carer who prepares or moves someone
    asleep = 13,
    crawling = 14,  // or as a trainee, crouching
};

constexpr bool is_inside(Activity activity) { return activity < Activity::leaving || activity > Activity::gone; }

struct Headcount {
    std::uint32_t total = 0;  // the next four add up to it
    std::uint32_t out = 0;
    std::uint32_t sheltered = 0;
    std::uint32_t inside = 0;
    std::uint32_t incapacitated = 0;
    std::uint32_t trapped = 0;  // of those inside
    bool operator==(const Headcount&) const = default;
};

struct PeopleFrame {  // one row for each PersonId
    std::vector<std::int32_t> x_mm;
    std::vector<std::int32_t> y_mm;
    std::vector<std::int32_t> z_mm;      // the elevation of the feet
    std::vector<std::uint8_t> heading;   // 256ths of a turn, anticlockwise from the x axis
    std::vector<std::uint8_t> activity;  // an Activity
    std::vector<std::uint8_t> label;     // an index into the scene's labels
    std::vector<std::uint8_t> figure;    // a Figure
    bool operator==(const PeopleFrame&) const = default;
};

struct LiftFrame {
    std::int32_t z_mm = 0;
    bool in_service = true;
    bool operator==(const LiftFrame&) const = default;
};

struct Frame {
    Tick tick = 0;
    std::uint32_t scene_revision = 0;  // rises whenever the scene that this frame belongs to has changed
    Tick alarm_tick = never;           // when the alarm began, if it has
    Headcount headcount;
    std::vector<std::uint32_t> exit_counts;  // by ExitId
    std::vector<OpeningState> openings;      // by OpeningId
    std::vector<LiftFrame> lifts;
    PeopleFrame people;
    std::vector<std::uint8_t> sounding;  // for each of the scene's zones, 1 if its alarm sounds
    FireFrame fire;
    StreetFrame streets;
    Rows limbs;  // for each trainee who is tracked: their id, and then their `Limbs`
    bool lights_out = false;
    bool operator==(const Frame&) const = default;
};

// One row of events.csv. docs/results.md lists the kinds.
struct Event {
    Tick tick = 0;
    std::string kind;
    std::string subject;
    std::string detail;
    bool operator==(const Event&) const = default;
};
using Events = std::vector<Event>;

// What became of everyone, so far.
struct Outcome {
    struct Person {
        GroupId group{};
        Tick start = never;
        Tick out = never;
        Tick arrived = never;  // in the goal room, or at an assembly point
        ExitId exit = none<ExitId>;
        bool trapped = false;
        bool withdrawn = false;  // a responder, or a trainee who quit while inside: counted nowhere
        float walked_m = 0;      // until out
        bool sheltered = false;  // since `arrived`
        bool incapacitated = false;
        float toxic_dose = 0;
        float heat_dose = 0;
        bool operator==(const Person&) const = default;
    };

    std::uint64_t seed = 0;
    Tick tick = 0;
    std::uint64_t state_hash = 0;
    Point origin_m{0};  // add it to a frame's positions for the scenario's coordinates
    Headcount headcount;
    Column<GroupId, std::string> groups;
    Column<ExitId, std::string> exits;
    Column<PersonId, Person> people;
    std::vector<TraineeResult> trainees;  // one for each body that took part, in order of joining
    std::optional<FireOutcome> fire;      // unless nothing can burn
    bool has_streets = false;
};

// A trainee's result on getting out.
struct Escape {
    TraineeResult result;
    std::vector<Vec3> path;
};

}  // namespace muster
