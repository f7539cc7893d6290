#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "building/damage_table.hpp"
#include "building/dimensions.hpp"
#include "building/slab.hpp"
#include "building/stair_run.hpp"
#include "core/grid.hpp"

// A building as it stands. Coordinates are relative to its origin.
namespace muster {

struct Floor {
    std::string id;
    std::string name;
    double elevation_m = 0;
    double height_m = 0;
};

struct Room {
    Origin origin;
    std::string id;
    std::string name;
    RoomUse use = RoomUse::general;
    FloorId floor{};
    double elevation_m = 0;
    double height_m = 0;
    Interval walls_m;  // the elevations that its walls span: from under its floor to under the next
    bool outdoor = false;
    bool landing = false;  // made by us where stairs meet, and not a room of the plan
    Polygon shape;         // with its holes
    std::vector<Ring> voids;
    Region floor_shape;  // the shape less the voids
    Box bounds;
    std::vector<RoomId> open_to;
    Region lost_floor;  // to damage

    double ceiling_m() const { return elevation_m + height_m; }
    bool spans(double z_m) const { return z_m >= walls_m.low && z_m <= walls_m.high; }
};

// A door or a window. Its state is the drill's to keep.
struct Opening {
    Origin origin;
    std::string id;
    bool window = false;
    FloorId floor{};
    std::array<RoomId, 2> sides{open_air, open_air};
    std::array<Edge, 2> faces;  // jamb to jamb on either side of the wall, with the first side on their left
    Interval elevations_m;
    OpeningState first_state = OpeningState::open;
    ExitId exit = none<ExitId>;
    // It is walked through in one passage, or in several where rooms that are open to each other meet at it.
    struct Passage {
        std::array<RoomId, 2> sides;
        std::array<Edge, 2> faces;
    };
    std::vector<Passage> passages;
    bool on_stair = false;  // it closes off the end of a run
    MaterialId material{};
    bool broken = false;    // its leaf or pane has gone
    bool unframed = false;  // and so has much of the wall that held it
    int fixings_lost = 0;

    Edge middle() const { return {blend(faces[0].a, faces[1].a, 0.5), blend(faces[0].b, faces[1].b, 0.5)}; }
    // How far along a line it passes through, if it does.
    std::optional<double> crossing(Point3 from, Point3 to) const {
        const std::optional<double> share = Edge{Point(from), Point(to)}.crossing(middle());
        return share && elevations_m.contains(blend(from.z, to.z, *share)) ? share : std::nullopt;
    }
};

struct Exit {
    std::string id;
    Edge line;  // with the inside on its left
    double elevation_m = 0;
    SlabId breached = none<SlabId>;  // the wall, if it is a hole in one
};

struct Obstacle {
    std::string id;
    ObstacleType type = ObstacleType::box;
    FloorId floor{};
    Ring outline;
    Interval elevations_m;
    double facing_deg = 0;
    bool present = true;
    bool of_fuel = false;  // it only keeps people out of an item or a fire, which is drawn in its place
    bool gone = false;     // it has fallen with its floor
};

struct Material {
    std::string id;
    DamageTable table;
};

// Of rubble.
struct Heap {
    Ring outline;  // anticlockwise
    double z_m = 0;
    double volume_m3 = 0;
    MaterialId material{};

    double depth_m() const { return volume_m3 / signed_area(outline); }
    bool blocks() const { return depth_m() > blocking_rubble_m; }
};

struct Lift {
    struct Landing {
        FloorId floor{};
        Point3 at{0};
        Point facing{0};
    };
    std::string id;
    double width_m = 0;
    std::vector<Landing> landings;  // from the lowest up
};

struct PostedSign {
    RoomId room{};
    SignPlan plan;
};

struct AssemblyPoint {
    std::string id;
    std::string name;
    Point at{0};
    std::vector<ExitId> exits;
};

struct Building {
    Point origin_m{0};                     // in the scenario's coordinates
    Column<FloorId, Floor> floors;         // from the lowest up
    FloorId ground_floor = none<FloorId>;  // the lowest at or above elevation 0
    double ground_m = 0;
    Column<RoomId, Room> rooms;  // landings come last
    Column<SlabId, Slab> slabs;
    Column<OpeningId, Opening> openings;
    Column<RunId, StairRun> runs;
    Column<ExitId, Exit> exits;
    Column<ObstacleId, Obstacle> obstacles;
    std::vector<Lift> lifts;
    std::vector<AssemblyPoint> assembly_points;
    Column<MaterialId, Material> materials{{Material{}}};
    std::vector<Heap> rubble;
    std::uint32_t chunks_made = 0;
    std::uint64_t scars = 0;  // a hash of all the damage so far
    std::size_t stair_count = 0;
    bool signs = true;  // along the routes; the exits have theirs anyway
    std::vector<PostedSign> posted_signs;
    std::shared_ptr<const Decor> decor = std::make_shared<const Decor>();

    Box site;
    Region open_ground;  // the site less the building; the first polygon surrounds the building

    std::map<std::string, RoomId, std::less<>> room_ids;  // `none` for a room that was refused
    std::map<std::string, OpeningId, std::less<>> opening_ids;
    BoxIndex room_index;
    BoxIndex slab_index;
    BoxIndex opening_index;
    BoxIndex run_index;
    BoxIndex obstacle_index;
    BoxIndex rubble_index;
};

// Derives walls, floors and stairs from a plan, and reports all that is wrong with it. After an error the result
// lacks the faulty parts, and serves only to find further errors.
// People can walk outdoors as far as `margin_m` from all that it has.
Building construct(const Plan& plan, Diagnostics& diagnostics, double margin_m = 30);

// The highest floor that is not above this elevation, or the lowest of all.
FloorId floor_at(const Building& building, double z_m);

// The room whose floor is under this point and within `tolerance_m` of its elevation.
RoomId room_at(const Building& building, Point3 p, double tolerance_m);

std::optional<FloorId> find_floor(const Building& building, std::string_view id);
std::optional<ExitId> find_exit(const Building& building, std::string_view id);

// A point as the scenario would give it, for messages.
std::string where(const Building& building, Point p);

// "name an existing room, such as 'hall'", with the closest id.
std::string suggest_room(const Building& building, std::string_view wanted);
std::string suggest_exit(const Building& building, std::string_view wanted);
std::string suggest_floor(const Building& building, std::string_view wanted);

}  // namespace muster
