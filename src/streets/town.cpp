#include "streets/town.hpp"

#include <fmt/core.h>

#include <numbers>

#include "core/maths.hpp"
#include "schema/text.hpp"
#include "streets/siting.hpp"

namespace muster::streets {
namespace {

constexpr std::size_t most_faulty_signals = 3;  // a shared program fails alike at many

Box box_of(const Premises& premises) {
    Box box;
    for (const Polygon& room : premises.built) {
        for (const Point p : room.outline) box.add(p);
    }
    return box;
}

void place(Town& town, const Premises& premises, Diagnostics& diagnostics) {
    const Box own = box_of(premises);
    const Box drawn = own.empty() ? own : Box{own.low + premises.origin_m, own.high + premises.origin_m};
    town.placement = site_building(*town.plan, drawn);
    town.placement.origin = town.placement.moved_back(premises.origin_m);
    town.network = *town.plan->map;
    town.network.move(town.placement);
    const bool in_the_way = std::ranges::any_of(premises.built, [&](const Polygon& room) {
        return town.network.is_on_carriageway(some_point_in(room)) ||
               std::ranges::any_of(room.outline, [&](Point p) { return town.network.is_on_carriageway(p); });
    });
    if (in_the_way)
        diagnostics.warn(town.plan->origin, "the building stands on a road",
                         "change 'at' or 'turn', or remove them to have a place found");
    if (!own.empty() && !town.network.bounds.grown(1000).meets(own))
        diagnostics.error(town.plan->origin, "the building is more than 1 km from the network",
                          "give 'at' in the network's coordinates, or remove it");
}

// Those that the building would stand in are left out: it takes their place.
void add_neighbours(Town& town, const Premises& premises) {
    const Box own = box_of(premises);
    const Footprint plot = footprint_of(own.grown(2), {});
    for (Neighbour neighbour : town.plan->neighbours) {
        for (Point& p : neighbour.outline) p = town.placement.moved(p);
        const std::vector<Edge> walls = edges_of(neighbour.outline);
        const auto holds = [&](Point p) { return contains(neighbour.outline, p); };
        const bool replaced =
            !own.empty() && (holds(own.middle()) || std::ranges::any_of(premises.assembly_points, holds) ||
                             std::ranges::any_of(walls, [&](const Edge& wall) { return plot.meets(wall); }));
        if (replaced) continue;
        // A road may pass through a building, by an arch or a garage.
        const auto is_solid = [&](const Edge& wall) {
            return !stands_on_a_lane(town.network,
                                     {{wall.middle(), wall.direction()}, std::max(wall.length() - 2.5, 0.0), -2.5},
                                     &Lane::cars);
        };
        std::ranges::copy_if(walls, std::back_inserter(town.walls), is_solid);
        neighbour.outline = anticlockwise(std::move(neighbour.outline));
        town.neighbours.push_back(std::move(neighbour));
    }
    for (const Polygon& room : premises.built)
        std::ranges::copy(edges_of(room.outline), std::back_inserter(town.walls));
    std::vector<Box> boxes;
    boxes.reserve(town.walls.size());
    for (const Edge& wall : town.walls) boxes.push_back(Box::around(wall, 0));
    town.wall_index = BoxIndex(std::move(boxes));
}

void add_heads(Town& town, const Premises& premises, Diagnostics& diagnostics) {
    std::vector<HeadPlan> given = premises.heads;
    for (HeadPlan head : town.plan->heads) {
        head.at = {town.placement.moved(Point(head.at)), head.at.z};
        if (head.facing_deg) *head.facing_deg -= portable::angle(town.placement.axis) * 180 / std::numbers::pi;
        given.push_back(head);
    }
    town.heads = make_heads(town.network, town.machines, given, diagnostics);
}

template <class T>
const T* found(const std::variant<T, InputError>& result, Origin origin, Diagnostics& diagnostics) {
    if (const auto* error = std::get_if<InputError>(&result)) diagnostics.error(origin, error->cause, error->fix);
    return std::get_if<T>(&result);
}

void add_drives(Town& town, Diagnostics& diagnostics) {
    const Plan& plan = *town.plan;
    std::vector<DrivePlan> plans = plan.drives;
    const std::string first = !plan.trials.empty()    ? plan.trials.front().from
                              : plan.response.empty() ? ""
                                                      : plan.response.front().from;
    if (plans.empty()) plans.push_back({plan.origin, "car", "A car", Kind::car, first});
    if (plan.drives.empty() && plan.trials.empty())
        plans.push_back({plan.origin, "fire-engine", "A fire engine", Kind::fire_engine, first});
    Diagnostics unasked;  // a default that cannot be had is no error
    Diagnostics& told = plan.drives.empty() ? unasked : diagnostics;
    for (DrivePlan& drive : plans) {
        if (drive.name.empty()) drive.name = drive.id;
        const bool has_goal = !drive.to.empty() || (is_emergency(drive.vehicle) && !town.exits.empty());
        if (!has_goal && !drive.from.empty()) {
            const std::variant<RoadId, InputError> road = road_named(town.network, drive.from, drive.vehicle);
            if (const RoadId* from = found(road, drive.origin, told)) town.drives.push_back({drive, *from});
            continue;
        }
        const std::variant<Trip, InputError> result = plan_trip(town, drive.from, drive.to, drive.vehicle);
        if (const Trip* trip = found(result, drive.origin, told))
            town.drives.push_back({drive, trip->route.front(), has_goal ? std::optional(*trip) : std::nullopt});
    }
}

void add_trial(Town& town, const TrialPlan& plan, Diagnostics& diagnostics) {
    constexpr double farthest_m = 2000;
    const std::variant<RoadId, InputError> result = road_named(town.network, plan.from, Kind::car);
    const RoadId* road = found(result, plan.origin, diagnostics);
    if (road == nullptr) return;
    const Line& shape = town.network.lanes[town.network.kerb_lane(*road)].shape;
    const Pose start = pose_along(shape, std::min(6.0, length_of(shape) / 2));
    const std::optional<StopLine> line = stop_line_ahead(town.network, start, signals::Turn::straight, farthest_m);
    if (!line) {
        return diagnostics.error(plan.origin,
                                 fmt::format("no signal lies straight ahead of edge {}", schema::quoted(plan.from)),
                                 "start the trial on an edge that leads to one");
    }
    const Tick least = town.machines[line->movement.signal].least.yellow;
    if (plan.yellow_s && tick_at(*plan.yellow_s) < least &&
        !signals::CheckSet(plan.waive).has(signals::Check::yellow)) {
        diagnostics.error(plan.origin,
                          fmt::format("a yellow of {:g} s is less than the {:g} s that this junction needs",
                                      *plan.yellow_s, seconds_at(least)),
                          "lengthen it, or add 'waive: yellow'");
    }
    town.trials.push_back({plan, start, *line});
}

}  // namespace

Opening Town::opening(std::uint64_t seed) const {
    const double usual = std::min(plan->vehicles_per_hour / 5, 600.0);
    return {plan->network, placement, {plan->vehicles_per_hour, plan->pedestrians_per_hour.value_or(usual)}, seed};
}

std::optional<Town> make_town(const std::shared_ptr<const Plan>& plan, const Premises& premises,
                              Diagnostics& diagnostics) {
    if (!plan->map) return std::nullopt;
    const std::size_t errors = diagnostics.errors.size();
    Town town{.plan = plan, .exits = premises.exits};
    place(town, premises, diagnostics);
    check_junction_names(*plan, diagnostics);
    signals::Checker checker;
    std::size_t faulty = 0;
    for (const Signal& signal : town.network.signals) {
        std::optional<signals::Machine> machine = machine_for(*plan, signal, checker, diagnostics);
        if (machine) town.machines.add(std::move(*machine));
        faulty += machine ? 0 : 1;
        if (faulty == most_faulty_signals) break;
    }
    if (diagnostics.errors.size() > errors) return std::nullopt;
    add_neighbours(town, premises);
    add_heads(town, premises, diagnostics);
    if (!premises.assembly_points.empty())
        town.footways = Footways(town.network, premises.walkable, premises.assembly_points);
    for (const Sending& sending : plan->response)
        found(plan_trip(town, sending.from, sending.to, sending.vehicle), sending.origin, diagnostics);
    for (const TrialPlan& trial : plan->trials) add_trial(town, trial, diagnostics);
    add_drives(town, diagnostics);
    if (diagnostics.errors.size() > errors) return std::nullopt;
    return town;
}

}  // namespace muster::streets
