#pragma once

#include <optional>
#include <string>
#include <vector>

#include "drill/world.hpp"
#include "frame/frame.hpp"

// Ways to look at a world without changing it.
namespace muster {

Headcount headcount(const World& world);
// Whether anyone is inside or still to come in, or a roll call or a firefighter is not yet through.
bool is_occupied(const World& world);
bool is_under_way(const World& world);  // that, or a fire burns or is due to, or an engine is on its way
bool is_exercise(const World& world);   // in fighting a fire, or in leaving it alone
// Whether the fire of an exercise has been out for long enough to see whether it relights, or everyone has left it.
bool is_exercise_over(const World& world);
std::size_t person_rows(const World& world);  // also the PersonId that is issued next
Frame capture_frame(const World& world);
Rows capture_rooms(const World& world);  // what a frame holds as `FireFrame::rooms`
Outcome capture_outcome(const World& world);

// An encoded `Scene` of proto/scene.proto, for `world.scene_revision`.
std::string capture_scene(const World& world);

// Where a person's body is, for correcting a trainee's client.
struct BodyPose {
    Vec3 position_m{0};
    Vec2 heading{1, 0};
    PatchId patch{};
    Exposure exposure;
    float speed_share = 1;
    bool overcome = false;
    bool ducking = false;

    // What a responder faces. proto/live.proto describes the fields.
    struct Facing {
        std::string opening;
        std::string material;
        std::optional<double> seconds;
        std::optional<double> done;
    };
    std::optional<Facing> barrier;
};
BodyPose body_pose(const World& world, PersonId person);

// The ids of the rooms from which no way leads out, with the doors as they are now.
std::vector<std::string> unreachable_rooms(const World& world);

// What `muster check` reports.
struct Survey {
    std::size_t floors = 0;
    std::size_t rooms = 0;
    std::size_t doors = 0;
    std::size_t windows = 0;
    std::size_t exits = 0;
    std::size_t stairs = 0;
    std::size_t people = 0;
    double area_m2 = 0;  // of the rooms' outlines less their holes and voids
    std::vector<std::string> unreachable_rooms;

    struct Room {
        std::string id;
        double escapable_m2 = 0;  // floor from which a way leads out
    };
    std::vector<Room> room_list;
};
Survey survey(const World& world);

}  // namespace muster
