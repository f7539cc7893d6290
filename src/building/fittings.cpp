// Obstacles, signs, lifts and assembly points.

#include <fmt/core.h>

#include "building/dimensions.hpp"
#include "building/overlay.hpp"
#include "building/works.hpp"

namespace muster {
namespace {

double usual_height_m(ObstacleType type) {
    switch (type) {
        case ObstacleType::desk:
        case ObstacleType::table:
            return 0.74;
        case ObstacleType::bench:
        case ObstacleType::seats:
        case ObstacleType::sofa:
        case ObstacleType::planter:
        case ObstacleType::bed:
        case ObstacleType::basins:
        case ObstacleType::worktop:
            return 0.9;
        case ObstacleType::shelf:
        case ObstacleType::cabinet:
        case ObstacleType::cubicles:
        case ObstacleType::rack:
            return 1.9;
        case ObstacleType::machine:
            return 1.4;
        case ObstacleType::tree:
            return 6;
        case ObstacleType::counter:
        case ObstacleType::box:
            break;
    }
    return 1;
}

// The elevation of the floor that an outline on this floor stands on, if there is any.
std::optional<double> footing_m(const Building& building, FloorId floor, const Ring& outline) {
    const Box box = bounds(outline);
    for (const std::uint32_t index : building.room_index.meeting(box)) {
        const Room& room = building.rooms.rows[index];
        if (room.floor == floor && contains(room.shape, box.middle())) return room.elevation_m;
    }
    for (const std::uint32_t index : building.room_index.meeting(box)) {
        const Room& room = building.rooms.rows[index];
        if (room.floor == floor && !intersect({room.shape}, {{outline, {}}}).empty()) return room.elevation_m;
    }
    const bool outdoors = floor == building.ground_floor && building.site.meets(box);
    return outdoors ? std::optional(building.ground_m) : std::nullopt;
}

void place_obstacle(Works& works, FloorId floor, const ObstaclePlan& plan) {
    Building& building = works.building;
    if (plan.outline.empty()) return;
    const Ring outline = simplified(plan.outline, 1e-6);
    if (outline.size() < 3 || flaw_in({outline, {}})) {
        works.diagnostics.error(plan.origin, "this obstacle's outline crosses itself or encloses no area",
                                "list at least three corners, in the order in which you would walk round them");
        return;
    }
    bool astray = false;
    for (int row = 0; row < plan.repeat[1]; ++row) {
        for (int column = 0; column < plan.repeat[0]; ++column) {
            Ring copy = anticlockwise(outline);
            for (Point& p : copy) p += plan.spacing_m * Point(column, row);
            const std::optional<double> z_m = footing_m(building, floor, copy);
            if (!z_m && !astray && !works.in_missing_room(copy.front())) {
                astray = true;
                works.diagnostics.error(plan.origin,
                                        fmt::format("the obstacle at {} is in no room of floor '{}'",
                                                    where(building, copy.front()), building.floors[floor].id),
                                        "move it into a room, or to the floor where it stands");
            }
            if (!z_m) continue;
            const Interval elevations{*z_m, *z_m + plan.height_m.value_or(usual_height_m(plan.type))};
            building.obstacles.add(
                {plan.id, plan.type, floor, std::move(copy), elevations, plan.facing_deg, plan.present});
        }
    }
}

bool leads_from(const Building& building, RoomId room, const std::string& id) {
    if (const auto door = building.opening_ids.find(id); door != building.opening_ids.end()) {
        if (door->second == none<OpeningId>) return true;  // it has an error of its own
        const Opening& opening = building.openings[door->second];
        return !opening.window && std::ranges::count(opening.sides, room) > 0;
    }
    return std::any_of(building.runs.begin(), building.runs.end(), [&](const StairRun& run) {
        return run.id == id && std::ranges::count(run.ends, room, &RunEnd::room) > 0;
    });
}

void post_sign(Works& works, FloorId floor, const SignPlan& plan) {
    Building& building = works.building;
    for (const std::uint32_t index : building.room_index.meeting(Box::around(plan.at, 0))) {
        const Room& room = building.rooms.rows[index];
        if (room.floor != floor || !contains(room.shape, plan.at)) continue;
        if (plan.to.empty() || leads_from(building, RoomId{index}, plan.to)) {
            building.posted_signs.push_back({RoomId{index}, plan});
        } else {
            works.diagnostics.error(
                plan.origin,
                fmt::format("the sign points to '{}', which is no door or stair of room '{}'", plan.to, room.id),
                "name one of that room, or remove 'to' for its quickest way out");
        }
        return;
    }
    if (works.in_missing_room(plan.at)) return;
    works.diagnostics.error(
        plan.origin,
        fmt::format("the sign at {} is in no room of floor '{}'", where(building, plan.at), building.floors[floor].id),
        "move it into a room");
}

std::optional<Lift::Landing> lift_landing(const Building& building, FloorId floor, Point at) {
    std::optional<Lift::Landing> landing;
    double least_m = opening_reach_m + 0.002;
    for (const std::uint32_t index : building.room_index.meeting(Box::around(at, opening_reach_m))) {
        const Room& room = building.rooms.rows[index];
        if (room.floor != floor) continue;
        for (const Edge& edge : edges_of(room.shape)) {
            if (edge.distance(at) >= least_m) continue;
            least_m = edge.distance(at);
            landing = {floor, {edge.nearest(at), room.elevation_m}, left_of(edge.direction())};
        }
    }
    return landing;
}

void place_lift(Works& works, const LiftPlan& plan) {
    Building& building = works.building;
    const std::size_t errors = works.diagnostics.errors.size();
    for (const std::string& name : plan.floors) {
        if (std::any_of(building.floors.begin(), building.floors.end(), [&](const Floor& f) { return f.id == name; }))
            continue;
        works.diagnostics.error(plan.origin,
                                fmt::format("lift '{}' serves floor '{}', which is not in the plan", plan.id, name),
                                suggest_floor(building, name));
    }
    Lift lift{plan.id, plan.width_m};
    const std::string fix = fmt::format("put `at` within {} m of a room's outline", opening_reach_m);
    for (const FloorId floor : building.floors.ids()) {
        const std::string& name = building.floors[floor].id;
        const bool named = std::find(plan.floors.begin(), plan.floors.end(), name) != plan.floors.end();
        if (!named && !plan.floors.empty()) continue;
        if (const std::optional<Lift::Landing> landing = lift_landing(building, floor, plan.at)) {
            lift.landings.push_back(*landing);
        } else if (named && !works.near_missing_wall(plan.at)) {
            works.diagnostics.error(plan.origin, fmt::format("lift '{}' is on no wall of floor '{}'", plan.id, name),
                                    fix);
        }
    }
    if (!lift.landings.empty()) {
        building.lifts.push_back(std::move(lift));
    } else if (errors == works.diagnostics.errors.size() && !works.near_missing_wall(plan.at)) {
        works.diagnostics.error(plan.origin,
                                fmt::format("lift '{}' at {} is on no wall", plan.id, where(building, plan.at)), fix);
    }
}

void place_assembly_point(Works& works, const AssemblyPlan& plan) {
    Building& building = works.building;
    if (!contains(building.open_ground, plan.at)) {
        works.diagnostics.error(
            plan.origin,
            fmt::format("assembly point '{}' at {} is inside the building", plan.id, where(building, plan.at)),
            "move it outdoors, clear of every room on the ground floor");
    }
    AssemblyPoint point{plan.id, plan.name.empty() ? plan.id : plan.name, plan.at};
    for (const std::string& name : plan.exits) {
        const auto door = building.opening_ids.find(name);
        if (const std::optional<ExitId> exit = find_exit(building, name)) {
            point.exits.push_back(*exit);
        } else if (door == building.opening_ids.end() || door->second != none<OpeningId>) {
            works.diagnostics.error(plan.origin,
                                    fmt::format("assembly point '{}' serves '{}', which is not an exit", plan.id, name),
                                    suggest_exit(building, name));
        }
    }
    building.assembly_points.push_back(std::move(point));
}

}  // namespace

void place_fittings(Works& works) {
    Building& building = works.building;
    for (const FloorId floor : building.floors.ids()) {
        for (const ObstaclePlan& plan : works.plan.floors[index_of(floor)].obstacles)
            place_obstacle(works, floor, plan);
        for (const SignPlan& plan : works.plan.floors[index_of(floor)].signs) post_sign(works, floor, plan);
    }
    std::vector<Box> boxes;
    for (const Obstacle& obstacle : building.obstacles) boxes.push_back(bounds(obstacle.outline));
    building.obstacle_index = BoxIndex(std::move(boxes));
    for (const LiftPlan& plan : works.plan.lifts) place_lift(works, plan);
    for (const AssemblyPlan& plan : works.plan.assembly_points) place_assembly_point(works, plan);
}

}  // namespace muster
