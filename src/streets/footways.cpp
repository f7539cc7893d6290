#include "streets/footways.hpp"

#include <queue>

namespace muster::streets {
namespace {

constexpr double spacing_m = 4;
// Ours: a signal is worth a detour of some 80 m, and a road without pavements is a last resort.
constexpr double unsignalled_m = 80;
constexpr double carriageway_factor = 6;

struct Way {
    std::uint32_t to = 0;
    double cost_m = 0;
    LaneId crossing = none<LaneId>;
};

class Graph {
public:
    Graph(const Network& network, const Box& within) {
        for (const std::uint32_t index : network.lane_index.meeting(within)) {
            if (network.lanes.rows[index].walkers) add_lane(network, LaneId{index});
        }
        for (const auto& [lane, own] : ends_) {
            for (const Connection& connection : network.lanes[lane].onward) {
                if (const auto other = ends_.find(connection.to); other != ends_.end())
                    join_nearest(own, other->second);
            }
        }
        for (std::vector<Way>& from : ways)
            std::erase_if(from, [&](const Way& way) { return !within.contains(points[way.to]); });
    }

    std::vector<Point> points;
    std::vector<std::vector<Way>> ways;

private:
    using Ends = std::array<std::uint32_t, 2>;

    std::uint32_t add(Point p) {
        points.push_back(p);
        ways.emplace_back();
        return static_cast<std::uint32_t>(points.size() - 1);
    }

    void join(std::uint32_t a, std::uint32_t b, double factor, double more_m = 0, LaneId crossing = none<LaneId>) {
        const double cost_m = norm(points[a] - points[b]) * factor + more_m;
        ways[a].push_back({b, cost_m, crossing});
        ways[b].push_back({a, cost_m, crossing});
    }

    void join_nearest(Ends first, Ends second) {
        const auto nearer = [&](Ends ends, std::uint32_t to) {
            return norm(points[ends[0]] - points[to]) < norm(points[ends[1]] - points[to]) ? ends[0] : ends[1];
        };
        const std::uint32_t to = nearer(second, first[1]);
        join(nearer(first, to), to, 1);
    }

    void add_lane(const Network& network, LaneId id) {
        const Lane& lane = network.lanes[id];
        const Road::Kind kind = network.roads[lane.road].kind;
        if (kind == Road::Kind::internal) return;
        if (kind == Road::Kind::walking_area) {
            Point sum(0);
            for (const Point p : lane.shape) sum += p;
            const std::uint32_t middle = add(sum / static_cast<double>(lane.shape.size()));
            ends_[id] = {middle, middle};
            return;
        }
        const double length_m = length_of(lane.shape);
        if (kind == Road::Kind::crossing) {
            ends_[id] = {add(lane.shape.front()), add(lane.shape.back())};
            return join(ends_[id][0], ends_[id][1], 1, lane.crossing ? 0 : unsignalled_m, id);
        }
        const int pieces = std::max(1, static_cast<int>(std::ceil(length_m / spacing_m)));
        const double aside_m = lane.cars ? network.kerb_side() * (lane.width_m / 2 + 0.7) : 0;
        for (int i = 0; i <= pieces; ++i) {
            const Pose pose = pose_along(lane.shape, length_m * i / pieces);
            const std::uint32_t point = add(pose.at + left_of(pose.heading) * aside_m);
            if (i > 0) join(point - 1, point, lane.cars ? carriageway_factor : 1);
            ends_[id] = {point - i, point};
        }
    }

    std::map<LaneId, Ends> ends_;
};

}  // namespace

Footways::Footways(const Network& network, const Box& within, const std::vector<Point>& goals) {
    const Graph graph(network, within);
    points_ = graph.points;
    for (const Point goal : goals) {
        std::vector<Hop>& hops = hops_.emplace_back(points_.size());
        if (points_.empty()) continue;
        const auto last = std::ranges::min_element(points_, {}, [&](Point p) { return norm(p - goal); });
        using Entry = std::tuple<double, std::uint32_t, std::uint32_t, LaneId>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        std::vector<bool> done(points_.size());
        queue.emplace(0, last - points_.begin(), nowhere, none<LaneId>);
        while (!queue.empty()) {
            const auto [cost_m, point, next, crossing] = queue.top();
            queue.pop();
            if (done[point]) continue;
            done[point] = true;
            hops[point] = {next, crossing};
            for (const Way& way : graph.ways[point]) queue.emplace(cost_m + way.cost_m, way.to, point, way.crossing);
        }
    }
}

std::uint32_t Footways::nearest(std::size_t goal, Point p, double within_m) const {
    std::uint32_t best = nowhere;
    for (std::uint32_t point = 0; point < points_.size(); ++point) {
        if (hops_[goal][point].to == nowhere || norm(points_[point] - p) >= within_m) continue;
        within_m = norm(points_[point] - p);
        best = point;
    }
    return best;
}

}  // namespace muster::streets
