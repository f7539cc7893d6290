#pragma once

#include "core/hash.hpp"
#include "core/time.hpp"
#include "crowd/figure.hpp"
#include "crowd/routes.hpp"

namespace muster {

// What a person is doing. Those before `dispersing` are inside the building.
enum class Task : std::uint8_t {
    waiting,   // for the alarm, and then for their own delay
    escaping,  // or walking to their goal room
    trapped,
    settling,  // in the goal room, and making way for those behind
    settled,
    guided,      // walking toward an aim that a duty keeps up to date, and standing once there
    attending,   // standing, until a duty says otherwise
    carried,     // in a lift or in others' hands: a duty moves the body, which touches nobody
    injured,     // fell, and cannot get up
    dispersing,  // out, with no assembly point to go to
    gathering,   // out, and on the way to an assembly point
    gathered,
    gone,
    playing,  // a trainee, inside or out
};

constexpr bool is_walking(Task task) {
    return task == Task::escaping || task == Task::settling || task == Task::guided || task == Task::dispersing ||
           task == Task::gathering;
}

// Where a person is heading.
struct Course {
    Task task = Task::waiting;
    std::uint8_t size_class = 0;
    bool avoids_a_queue = false;       // and so keeps to its way, although another is shorter
    bool on_errand = false;            // on reaching its destination's room it is `guided`, and does not settle
    bool fallen = false;               // lies where it fell, whatever its task
    bool led = false;                  // is shown the way, and so knows it even if unfamiliar
    bool on_duty = false;              // a duty decides where it goes, and no other may take it over
    bool asleep = false;               // `due` does not count until it is woken
    bool detoured = false;             // while gathering: the streets keep its aim up to date
    Destination destination;           // whoever changes it sets `revision` to 0
    float pace_m_per_s = unreachable;  // no faster than this over the plan, to keep with others
    Tick due = never;                  // when a waiting person sets off, or a dispersing one leaves the scene
    std::uint32_t revision = 0;        // of the terrain that it was planned on; 0 if it needs planning
    PlaceId place = none<PlaceId>;     // that it was planned in
    WayId way = none<WayId>;           // out of that place
    std::uint32_t target = 0;          // the same on the place's map; or outdoors, the assembly point
    std::uint32_t waypoint = 0;
    Vec2 aim_m{0};          // the point to walk straight toward
    float beyond_aim = 0;   // the cost of the way on from there
    float onward = 0;       // the cost of the way on from the place
    float allowance_m = 0;  // of a trainee: how far their speed lets them go now
    Vec2 spot_m{0};         // where to stand in the end

    void take(const Choice& choice, const Atlas& atlas) {
        way = choice.way;
        target = atlas.target(way);
        waypoint = choice.waypoint;
        onward = choice.onward;
    }
};

// What never changes.
struct Traits {
    GroupId group{};
    float speed_m_per_s = 0;
    float upstairs_m_per_s = 0;  // along the slope
    float downstairs_m_per_s = 0;
    float habit = 0;  // 0 to 1: where across a door they like to pass, and how wide they take a corner
    Tick delay = 0;
    Destination destination;  // their own, apart from any errand
    Figure figure = Figure::adult;
};

struct History {
    Tick start = never;
    Tick out = never;
    Tick arrived = never;
    ExitId exit = none<ExitId>;
    float walked_inside_m = 0;
    bool sheltered = false;  // in a refuge, since `arrived`
};

void hash_row(Hasher& hasher, const Course& course, const Traits& traits, const History& history);

}  // namespace muster
