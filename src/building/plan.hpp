#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "building/decor.hpp"
#include "core/diagnostics.hpp"
#include "core/vec.hpp"

// A building as its author describes it, in the scenario's own coordinates and in metres.
// Whoever fills it guarantees finite numbers, positive sizes and unique ids. `construct` checks the geometry
// and every id that one part gives of another.
namespace muster {

namespace air {
struct Atmosphere;
}

using Ring = std::vector<Point>;  // in either direction, and without its first point repeated

enum class OpeningState : std::uint8_t { open, closed, locked };

// What a room is for. It chooses the finishes that the client draws.
enum class RoomUse : std::uint8_t {
    general,
    corridor,
    lobby,
    office,
    lecture,
    lab,
    library,
    canteen,
    toilet,
    stair,
    store,
    bedroom,
    classroom,
    kitchen,
    workshop
};
inline constexpr std::array<std::string_view, 15> room_use_names{
    "general", "corridor", "lobby", "office",  "lecture",   "lab",     "library", "canteen",
    "toilet",  "stair",    "store", "bedroom", "classroom", "kitchen", "workshop"};

// What an obstacle looks like.
enum class ObstacleType : std::uint8_t {
    box,
    desk,
    table,
    bench,
    seats,
    shelf,
    cabinet,
    counter,
    sofa,
    planter,
    tree,
    bed,
    basins,
    cubicles,
    rack,
    machine,
    worktop
};
inline constexpr std::array<std::string_view, 17> obstacle_type_names{
    "box",     "desk", "table", "bench",  "seats",    "shelf", "cabinet", "counter", "sofa",
    "planter", "tree", "bed",   "basins", "cubicles", "rack",  "machine", "worktop"};

struct Lining {  // names of materials; empty means the default
    std::string ceiling;
    std::string walls;
    std::string floor;
};

struct RoomPlan {
    Origin origin;
    std::string id;
    std::string name;  // shown to trainees; the id if empty
    RoomUse use = RoomUse::general;
    Ring outline;                       // empty if it could not be read: the room is then skipped in silence
    std::vector<Ring> holes;            // solid, like a pillar
    std::vector<Ring> voids;            // railed openings in the floor
    std::optional<double> elevation_m;  // absolute; the floor's if absent
    std::optional<double> height_m;     // the floor's if absent
    std::vector<std::string> open_to;   // rooms with no wall between them and this one
    bool outdoor = false;
    Lining lining;
    std::optional<double> leakage_m2;
    bool refuge = false;
    std::optional<std::uint32_t> capacity;  // of a refuge; by its floor area if absent
    bool split = true;                      // its air, if it is a long corridor
    std::shared_ptr<const air::Atmosphere> atmosphere;
    RoomFinish finish;
};

// What keeps a self-closing door open. A magnet lets go at the alarm.
enum class DoorHold : std::uint8_t { nothing, wedge, magnet };

struct DoorPlan {
    Origin origin;
    std::string id;
    Point at{0};
    double width_m = 0.9;
    double height_m = 2.0;
    double gap_m = 0;  // below the leaf
    OpeningState state = OpeningState::open;
    std::vector<std::string> joins;  // empty, or two rooms
    std::optional<bool> exit;        // absent: decided by where the door is
    bool self_closing = false;
    DoorHold held = DoorHold::nothing;
    std::string material;  // the building's if empty
};

struct WindowPlan {
    Origin origin;
    std::string id;
    Point at{0};
    double width_m = 1.2;
    double sill_m = 0.9;
    double height_m = 1.2;
    OpeningState state = OpeningState::closed;
    std::vector<std::string> joins;
    std::string material;
};

// What one wall is made of.
struct WallPlan {
    Origin origin;
    Point at{0};
    std::string material;
};

// What a building is made of, by the names of damage tables.
struct Structure {
    Origin origin;
    std::string outer_walls = "brick";
    std::string inner_walls;  // by their thickness if empty
    std::string floors = "concrete";
    std::string stairs = "concrete";
    std::string railings = "steel";
    std::string doors = "timber";
    std::string windows = "glass";
};

struct ObstaclePlan {
    Origin origin;
    std::string id;  // may be empty, unless a command names it
    ObstacleType type = ObstacleType::box;
    Ring outline;
    std::optional<double> height_m;   // by type if absent
    double facing_deg = 90;           // where its front looks, anticlockwise from the x axis
    bool present = true;              // if not, it waits for a `place` command
    std::array<int, 2> repeat{1, 1};  // copies along x and y,
    Point spacing_m{0};               // this far apart
};

// An exit sign that the author hangs, beside those that follow from the routes.
struct SignPlan {
    Origin origin;
    Point at{0};
    std::string to;                    // a door or a stair of its room; the quickest way out if empty
    std::optional<double> facing_deg;  // toward its reader; away from where it points if absent
};

struct FloorPlan {
    Origin origin;
    std::string id;
    std::string name;
    std::optional<double> elevation_m;  // absent: 0 for the first floor, else 0.3 above the ceiling of the one before
    double height_m = 2.7;
    std::vector<RoomPlan> rooms;
    std::vector<DoorPlan> doors;
    std::vector<WindowPlan> windows;
    std::vector<ObstaclePlan> obstacles;
    std::vector<WallPlan> walls;
    std::vector<SignPlan> signs;
};

struct StairPlan {
    Origin origin;
    std::string id;
    double width_m = 1.2;
    std::vector<Point3> path;  // empty if it could not be read
    bool exit = false;
    bool outdoor = false;
};

// How a lift carries people after the alarm. The defaults are ours.
struct LiftService {
    bool evacuation = false;  // if not, it stops at the alarm
    std::uint32_t capacity = 8;
    double speed_m_per_s = 1;
    double door_s = 3;      // to open, and again to close
    double transfer_s = 1;  // for one person to step in, or out
};

struct LiftPlan {
    Origin origin;
    std::string id;
    Point at{0};  // the middle of its landing doors, on a wall of each floor that it serves
    double width_m = 1.0;
    std::vector<std::string> floors;  // empty: every floor with a wall there
    LiftService service;
};

struct AssemblyPlan {
    Origin origin;
    std::string id;
    std::string name;
    Point at{0};
    std::vector<std::string> exits;  // whose people gather here; the others go to the nearest point
};

struct Plan {
    Origin origin;
    std::vector<FloorPlan> floors;
    std::vector<StairPlan> stairs;
    std::vector<LiftPlan> lifts;
    std::vector<AssemblyPlan> assembly_points;
    bool signs = true;
    Structure structure;
    std::vector<Texture> textures;
};

}  // namespace muster
