#include "streets/siting.hpp"

#include <numbers>

#include "core/limits.hpp"
#include "core/maths.hpp"

namespace muster::streets {
namespace {

constexpr double forecourt_m = 6;

bool is_free(const Network& network, const Footprint& footprint) {
    return !stands_on_a_lane(network, footprint, &Lane::cars);
}

std::optional<Placement> beside_a_street(const Plan& plan, const Box& building, std::optional<Point> axis) {
    const Network& network = *plan.map;
    Point centre = network.bounds.middle();
    const auto from_centre = [&](const Signal& signal) { return norm(signal.at - centre); };
    if (network.signals.size() > 0) centre = std::ranges::min_element(network.signals, {}, from_centre)->at;
    std::vector<std::pair<double, RoadId>> roads;
    for (const RoadId road : network.roads.ids()) {
        const Line& shape = network.lanes[network.roads[road].lanes.front()].shape;
        if (network.has_lane_for(road, &Lane::cars))
            roads.emplace_back(norm(pose_along(shape, length_of(shape) / 2).at - centre), road);
    }
    std::ranges::sort(roads);
    for (const auto& [away_m, road] : roads) {
        const Lane& lane = network.lanes[network.roads[road].lanes.front()];
        const Pose pose = pose_along(lane.shape, length_of(lane.shape) / 2);
        const Point outward = left_of(pose.heading) * network.kerb_side();
        Placement placement{Point(0), axis.value_or(-left_of(outward))};  // with its low y toward the street
        const Point toward = placement.turned(outward);
        const double depth_m = (std::abs(toward.x) * building.size().x + std::abs(toward.y) * building.size().y) / 2;
        placement.origin =
            pose.at + outward * (lane.width_m / 2 + forecourt_m + depth_m) - placement.turned_back(building.middle());
        if (is_free(network, footprint_of(building.grown(forecourt_m / 2), placement))) return placement;
    }
    return std::nullopt;
}

}  // namespace

Footprint footprint_of(const Box& box, const Placement& placement) {
    return {{placement.moved_back(box.middle()), placement.axis}, box.size().x, box.size().y};
}

bool stands_on_a_lane(const Network& network, const Footprint& footprint, bool Lane::* user) {
    const Box around = Box::around(footprint.middle.at, footprint.length_m + footprint.width_m);
    for (const std::uint32_t index : network.lane_index.meeting(around)) {
        const Lane& lane = network.lanes.rows[index];
        const Footprint widened{footprint.middle, footprint.length_m + lane.width_m, footprint.width_m + lane.width_m};
        for (std::size_t i = 1; lane.*user && i < lane.shape.size(); ++i) {
            if (widened.meets(Edge{lane.shape[i - 1], lane.shape[i]})) return true;
        }
    }
    return false;
}

Placement site_building(const Plan& plan, const Box& building) {
    std::optional<Point> axis;
    if (plan.turn_deg) axis = portable::direction(*plan.turn_deg * std::numbers::pi / 180);
    const Placement as_given{plan.at.value_or(Point(0)), axis.value_or(Point(1, 0))};
    const Network& network = *plan.map;
    // Browsers draw in single precision, so a network that lies far from its own origin is counted from its middle.
    const Point middle = network.bounds.middle();
    if (!plan.at && building.empty() && norm(middle) > limits::network_size_m)
        return {{std::round(middle.x), std::round(middle.y)}, as_given.axis};
    if (plan.at || building.empty()) return as_given;
    const Footprint as_drawn = footprint_of(building, as_given);
    const Footprint with_street = footprint_of(building.grown(40), as_given);
    if (is_free(network, as_drawn) && !is_free(network, with_street)) return as_given;
    if (const std::optional<Placement> placement = beside_a_street(plan, building, axis)) return *placement;
    const Point outside(network.bounds.middle().x, network.bounds.high.y + forecourt_m + norm(building.size()) / 2);
    return {outside - as_given.turned_back(building.middle()), as_given.axis};
}

}  // namespace muster::streets
