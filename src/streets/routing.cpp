#include "streets/routing.hpp"

#include <queue>

#include "core/random.hpp"

namespace muster::streets {
namespace {

// Ours: what a turn costs, beside the length of the roads.
double turn_seconds(signals::Turn turn) {
    return turn == signals::Turn::straight ? 1 : turn == signals::Turn::back ? 60 : 5;
}

}  // namespace

Router::Router(const Network& network, RoadId from, bool Lane::* user, std::uint64_t whim)
    : before_{std::vector(network.roads.size(), none<RoadId>)} {
    using Entry = std::tuple<double, RoadId, RoadId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    queue.emplace(0, from, from);
    while (!queue.empty()) {
        const auto [seconds, road, before] = queue.top();
        queue.pop();
        if (reaches(road)) continue;
        before_[road] = before;
        for (const LaneId id : network.roads[road].lanes) {
            for (const Connection& connection : network.lanes[id].onward) {
                const Lane& next = network.lanes[connection.to];
                const bool barred = connection.via != none<LaneId> && !(network.lanes[connection.via].*user);
                if (!(network.lanes[id].*user) || !(next.*user) || barred || reaches(next.road)) continue;
                const double liking =
                    whim == 0 ? 1 : Random(whim, Purpose::traffic, index_of(next.road)).uniform(1, 1.33);
                queue.emplace(seconds + turn_seconds(connection.turn) + liking * next.length_m / next.speed_m_per_s,
                              next.road, road);
            }
        }
    }
}

Route Router::route_to(RoadId road) const {
    if (!reaches(road)) return {};
    Route route{road};
    while (before_[route.back()] != route.back()) route.push_back(before_[route.back()]);
    std::ranges::reverse(route);
    return route;
}

double route_seconds(const Network& network, const Route& route) {
    double seconds = 0;
    for (const RoadId road : route) {
        const Lane& lane = network.lanes[network.kerb_lane(road)];
        seconds += lane.length_m / lane.speed_m_per_s;
    }
    return seconds;
}

LaneId lane_under(const Network& network, const Pose& pose) {
    constexpr double astray_m = 2.5;  // so that overtaking a queue on the wrong side still counts
    LaneId best = none<LaneId>;
    double least = std::numeric_limits<double>::max();
    for (const std::uint32_t index : network.lane_index.meeting(Box::around(pose.at, astray_m))) {
        const Lane& lane = network.lanes.rows[index];
        if (!lane.cars && !lane.engines) continue;
        const Foot foot = foot_on(lane.shape, pose.at);
        const double alike = dot(foot.pose.heading, pose.heading);
        const bool past_its_end =
            dot(pose.at - lane.shape.back(), foot.pose.heading) > 0 && foot.pose.at == lane.shape.back();
        const double misfit = foot.away_m + 10 * (1 - alike);
        if (foot.away_m > lane.width_m / 2 + astray_m || alike < 0.5 || past_its_end || misfit >= least) continue;
        least = misfit;
        best = LaneId{index};
    }
    return best;
}

const Connection* connection_for(const Network& network, LaneId lane, signals::Turn turn) {
    const Connection* best = nullptr;
    const auto rank = [&](const Connection& connection) {
        return std::tuple(connection.turn == turn, connection.turn == signals::Turn::straight,
                          connection.turn != signals::Turn::back);
    };
    for (const Connection& connection : network.lanes[lane].onward) {
        const Lane& next = network.lanes[connection.to];
        if ((next.cars || next.engines) && (best == nullptr || rank(connection) > rank(*best))) best = &connection;
    }
    return best;
}

std::optional<StopLine> stop_line_ahead(const Network& network, const Pose& front, signals::Turn turn, double most_m) {
    constexpr int most_lanes = 60;
    LaneId lane = lane_under(network, front);
    if (lane == none<LaneId>) return std::nullopt;
    double away_m = -foot_on(network.lanes[lane].shape, front.at).along_m;
    for (int passed = 0; passed < most_lanes; ++passed) {
        away_m += length_of(network.lanes[lane].shape);
        const Connection* next = connection_for(network, lane, turn);
        if (next == nullptr || away_m > most_m) break;
        if (next->movement) return StopLine{next->movement, lane, away_m};
        // An indicator far from the signal is meant for the signal, and not for each side street on the way.
        next = connection_for(network, lane, signals::Turn::straight);
        if (next->turn == signals::Turn::back) break;
        lane = next->via == none<LaneId> ? next->to : next->via;
    }
    return std::nullopt;
}

}  // namespace muster::streets
