#pragma once

#include <array>
#include <optional>
#include <vector>

#include "command/limbs.hpp"
#include "command/trainee_role.hpp"
#include "core/time.hpp"
#include "crowd/trail.hpp"

namespace muster {

// A shut door or window, or else a wall.
struct Barrier {
    OpeningId opening = none<OpeningId>;
    SlabId wall = none<SlabId>;
    Point3 at{0};
};

// Of a responder, with hand tools.
struct Work {
    Barrier barrier;
    Vec2 from_m{0};
    Tick began = 0;
    Tick ends = 0;
};

// What a trainee's body has done. Their clock runs from `alerted`, or from `joined` if nothing has alerted them.
struct Journey {
    PersonId person{};
    TraineeRole role = TraineeRole::occupant;
    RoomId start_room = none<RoomId>;
    Tick joined = 0;
    Tick alerted = never;  // by the alarm where they are, or by an order to leave
    Tick reacted = never;
    Tick left = never;
    Tick overcome = never;  // by smoke or heat, or injured

    // From where the clock began, until they are out.
    Spot start;
    float walked_before_m = 0;
    std::vector<Vec3> path_m;
    float path_spacing_m = 0;
    Trail best;  // once they are out

    RoomId room = none<RoomId>;  // that a warden is in,
    Tick room_since = 0;         // and since when
    std::vector<RoomId> swept;
    std::vector<OpeningId> closed;
    std::optional<Work> work;
    Limbs limbs;
};

// The scenario's objectives for one role.
struct Targets {
    bool defaults = false;  // the scenario has none
    std::optional<double> react_s;
    std::optional<double> out_s;
    std::optional<double> route_ratio;
    std::optional<double> follow_s;
    std::vector<RoomId> sweep;
    std::vector<OpeningId> close;
};
using TargetsByRole = std::array<Targets, trainee_role_names.size()>;

}  // namespace muster
