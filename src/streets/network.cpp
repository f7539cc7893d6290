#include "streets/network.hpp"

namespace muster::streets {

std::optional<SignalId> Network::find_signal(std::string_view id) const {
    for (const SignalId signal : signals.ids()) {
        if (signals[signal].layout.id == id) return signal;
    }
    return std::nullopt;
}

bool Network::has_lane_for(RoadId road, bool Lane::* user) const {
    return roads[road].kind == Road::Kind::street &&
           std::ranges::any_of(roads[road].lanes, [&](LaneId lane) { return lanes[lane].*user; });
}

LaneId Network::kerb_lane(RoadId road) const {
    for (const LaneId lane : roads[road].lanes) {
        if (lanes[lane].cars || lanes[lane].engines) return lane;
    }
    return roads[road].lanes.front();
}

bool Network::is_on_carriageway(Point p, double margin_m) const {
    return std::ranges::any_of(lane_index.meeting(Box::around(p, margin_m)), [&](std::uint32_t index) {
        const Lane& lane = lanes.rows[index];
        return lane.cars && foot_on(lane.shape, p).away_m < lane.width_m / 2 + margin_m;
    });
}

void Network::move(const Placement& placement) {
    const auto move_line = [&](Line& line) {
        for (Point& p : line) p = placement.moved(p);
    };
    for (Node& node : nodes) move_line(node.shape);
    for (Signal& signal : signals) {
        signal.at = placement.moved(signal.at);
        std::ranges::for_each(signal.paths, move_line);
    }
    bounds = {};
    std::vector<Box> boxes;
    for (Lane& lane : lanes) {
        move_line(lane.shape);
        Box box;
        for (const Point p : lane.shape) {
            box.add(p);
            bounds.add(p);
        }
        boxes.push_back(box.grown(lane.width_m / 2));
    }
    lane_index = BoxIndex(std::move(boxes));
}

}  // namespace muster::streets
