#include <fmt/core.h>

#include "building/contact.hpp"
#include "building/dimensions.hpp"
#include "building/holes.hpp"
#include "building/overlay.hpp"
#include "building/works.hpp"
#include "core/limits.hpp"

namespace muster {
namespace {

// Calls `visit(origin, x, y)` with every point of a plan.
template <class Visit>
void for_each_point(Plan& plan, Visit visit) {
    const auto ring = [&](Origin origin, Ring& points) {
        for (Point& p : points) visit(origin, p.x, p.y);
    };
    for (FloorPlan& floor : plan.floors) {
        for (RoomPlan& room : floor.rooms) {
            ring(room.origin, room.outline);
            for (Ring& hole : room.holes) ring(room.origin, hole);
            for (Ring& hole : room.voids) ring(room.origin, hole);
        }
        for (DoorPlan& door : floor.doors) visit(door.origin, door.at.x, door.at.y);
        for (WindowPlan& window : floor.windows) visit(window.origin, window.at.x, window.at.y);
        for (ObstaclePlan& obstacle : floor.obstacles) ring(obstacle.origin, obstacle.outline);
        for (SignPlan& sign : floor.signs) visit(sign.origin, sign.at.x, sign.at.y);
    }
    for (StairPlan& stair : plan.stairs) {
        for (Point3& p : stair.path) visit(stair.origin, p.x, p.y);
    }
    for (LiftPlan& lift : plan.lifts) visit(lift.origin, lift.at.x, lift.at.y);
    for (AssemblyPlan& point : plan.assembly_points) visit(point.origin, point.at.x, point.at.y);
}

// Moves the plan near zero, where single precision is fine enough. Returns false if it is too large for that.
bool choose_origin(Works& works, double margin_m) {
    constexpr double origin_step_m = 500;
    Box box;
    const auto fits = [&](Origin origin, std::string_view kind, const std::string& id) {
        if (box.empty() || std::max(box.size().x, box.size().y) <= limits::site_size_m) return true;
        works.diagnostics.error(
            origin,
            fmt::format("with {} '{}' the site is {:.0f} by {:.0f} m, and the limit is {:.0f} m each way", kind, id,
                        box.size().x, box.size().y, limits::site_size_m),
            "check that the coordinates are in metres, and all from one origin");
        return false;
    };
    for (const FloorPlan& floor : works.plan.floors) {
        for (const RoomPlan& room : floor.rooms) {
            for (const Point p : room.outline) box.add(p);
            if (!fits(room.origin, "room", room.id)) return false;
        }
    }
    for (const StairPlan& stair : works.plan.stairs) {
        for (const Point3 p : stair.path) box.add(Point(p));
        if (!fits(stair.origin, "stair", stair.id)) return false;
    }
    for (const AssemblyPlan& point : works.plan.assembly_points) {
        box.add(point.at);
        if (!fits(point.origin, "assembly point", point.id)) return false;
    }
    if (box.empty()) box.add({0, 0});
    const Point origin =
        Point(std::round(box.middle().x / origin_step_m), std::round(box.middle().y / origin_step_m)) * origin_step_m;
    for_each_point(works.plan, [&](Origin, double& x, double& y) {
        x -= origin.x;
        y -= origin.y;
    });
    works.building.origin_m = origin + Point(0.0);  // adding zero turns -0 into 0
    works.building.site = Box{box.low - origin, box.high - origin}.grown(margin_m);
    return true;
}

void stack_floors(Works& works) {
    std::vector<FloorPlan>& floors = works.plan.floors;
    double next_m = 0;
    for (FloorPlan& floor : floors) {
        floor.elevation_m = floor.elevation_m.value_or(next_m);
        next_m = floor.elevation_m.value_or(0) + floor.height_m + roof_slab_m;
    }
    std::stable_sort(floors.begin(), floors.end(),
                     [](const FloorPlan& a, const FloorPlan& b) { return a.elevation_m < b.elevation_m; });
    Building& building = works.building;
    for (const FloorPlan& floor : floors) {
        const double elevation_m = floor.elevation_m.value_or(0);
        const FloorId id =
            building.floors.add({floor.id, floor.name.empty() ? floor.id : floor.name, elevation_m, floor.height_m});
        if (building.ground_floor != none<FloorId> || elevation_m < 0) continue;
        building.ground_floor = id;
        building.ground_m = elevation_m;
    }
}

}  // namespace

bool Works::near_missing_wall(Point p) const { return distance_to(missing_walls, p) <= thickest_wall_m; }

bool Works::in_missing_room(Point p) const {
    return std::any_of(missing_rooms.begin(), missing_rooms.end(),
                       [&](const Box& box) { return box.grown(thickest_wall_m).contains(p); });
}

void lay_out_ground(Works& works) {
    Building& building = works.building;
    Region built;
    for (const Room& room : building.rooms) {
        const bool in_the_way =
            room.elevation_m < building.ground_m + headroom_m && room.ceiling_m() > building.ground_m + highest_step_m;
        if (in_the_way && !room.landing) built.push_back(room.shape);
    }
    // Growing and shrinking again closes the gaps that are walls, and leaves the thickness of the outer walls.
    const double closing_m = thickest_wall_m / 2 + 0.005;
    built = grow(grow(built, closing_m), nominal_wall_m - closing_m);
    building.open_ground = subtract({rectangle(building.site.low, building.site.high)}, built);
}

Building construct(const Plan& plan, Diagnostics& diagnostics, double margin_m) {
    Works works{.plan = plan, .diagnostics = diagnostics};
    if (!choose_origin(works, margin_m)) return {};
    stack_floors(works);
    lay_out_rooms(works);
    lay_out_stairs(works);  // before the walls: it adds landings, which have walls
    raise_walls(works);
    lay_out_ground(works);  // before the openings: a door into a courtyard is no exit
    fit_openings(works);
    build_stairs(works);  // after the openings: a door at a stair's end is the only way through the wall there
    lay_floors(works);
    lay_flights(works);
    index_slabs(works.building);
    link_chunks(works.building);
    for (Slab& slab : works.building.slabs) slab.gaps = find_gaps(works.building, slab);
    place_fittings(works);
    decorate(works);
    works.building.signs = plan.signs;
    return std::move(works.building);
}

}  // namespace muster
