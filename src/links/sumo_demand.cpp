// Trips at random, most of them from one edge of the network to another.

#include <fmt/core.h>

#include "core/maths.hpp"
#include "links/sumo_world.hpp"

namespace muster::sumo {
namespace {

namespace api = libsumo;

constexpr int fringe_weight = 10;  // as is usual with SUMO's randomTrips
constexpr int most_tries = 12;
constexpr std::size_t most_waiting = 500;
constexpr double van_share = 0.12;
constexpr double usual_walk_s = 200;
constexpr double longest_walk_m = 400;

template <class T>
T one_of(const std::vector<T>& all, Random& random) {
    return all[random.below(all.size())];
}

double interval_s(double per_hour, Random& random) { return -portable::log(1 - random.uniform()) * 3600 / per_hour; }

}  // namespace

void World::survey_roads() {
    std::vector<bool> fed(network_.roads.size());
    std::vector<bool> feeds(network_.roads.size());
    before_a_signal_.resize(network_.lanes.size());
    for (int pass = 0; pass < 3; ++pass) {
        for (const LaneId id : network_.lanes.ids()) {
            const Lane& lane = network_.lanes[id];
            for (const Connection& next : lane.onward) {
                const bool just_before = before_a_signal_[index_of(next.to)] && network_.lanes[next.to].length_m < 30;
                if (next.movement || just_before) before_a_signal_[index_of(id)] = true;
                const bool drives_on = lane.cars && network_.lanes[next.to].cars && next.turn != signals::Turn::back;
                if (!drives_on || network_.roads[lane.road].kind != Road::Kind::street) continue;
                feeds[index_of(lane.road)] = fed[index_of(network_.lanes[next.to].road)] = true;
            }
        }
    }
    for (const RoadId id : network_.roads.ids()) {
        const Road& road = network_.roads[id];
        const Lane& outermost = network_.lanes[road.lanes.front()];
        if (road.kind == Road::Kind::street && outermost.walkers && !outermost.cars) pavements_.push_back(id);
        if (!network_.has_lane_for(id, &Lane::cars)) continue;
        // Wide and fast roads carry more.
        const auto lanes = std::ranges::count_if(road.lanes, [&](LaneId lane) { return network_.lanes[lane].cars; });
        const auto weight = static_cast<std::size_t>(lanes) * (outermost.speed_m_per_s > 9 ? 3 : 1);
        if (outermost.length_m > 10)
            sources_.insert(sources_.end(), weight * (fed[index_of(id)] ? 1 : fringe_weight), id);
        sinks_.insert(sinks_.end(), weight * (feeds[index_of(id)] ? 1 : fringe_weight), id);
    }
}

Route World::draw_route() {
    for (int tries = 0; tries < most_tries && !sources_.empty(); ++tries) {
        const RoadId from = one_of(sources_, random_);
        const Router router(network_, from, &Lane::cars, random_.bits() | 1U);
        for (int ends = 0; ends < most_tries; ++ends) {
            const RoadId to = one_of(sinks_, random_);
            const bool turns_round = network_.roads[to].to == network_.roads[from].from;
            if (router.reaches(to) && ((to != from && !turns_round) || tries + 1 == most_tries))
                return router.route_to(to);
        }
    }
    return {};
}

void World::add_car(Route route, bool anywhere) {
    if (route.empty()) return;
    if (anywhere) {
        double passed_s = random_.uniform() * route_seconds(network_, route);
        while (route.size() > 1 && passed_s > route_seconds(network_, {route.front()})) {
            passed_s -= route_seconds(network_, {route.front()});
            route.erase(route.begin());
        }
    }
    const Kind kind = random_.uniform() < van_share ? Kind::van : Kind::car;
    add_vehicle(fmt::format("v{}", ++serial_), kind, std::move(route), anywhere ? "random_free" : "base",
                anywhere ? "0" : "max");
}

void World::add_walker() {
    const auto start_of = [&](RoadId road) -> const Lane& {
        return network_.lanes[network_.roads[road].lanes.front()];
    };
    for (int tries = 0; tries < 4 * most_tries && !pavements_.empty(); ++tries) {
        const RoadId from = one_of(pavements_, random_);
        const RoadId to = one_of(pavements_, random_);
        if (from == to || norm(start_of(from).shape.front() - start_of(to).shape.front()) > longest_walk_m) continue;
        const std::vector<api::TraCIStage> stages =
            api::Simulation::findIntermodalRoute(network_.roads[from].id, network_.roads[to].id);
        if (stages.size() != 1 || stages.front().edges.empty()) continue;
        const std::string id = fmt::format("p{}", ++serial_);
        api::Person::add(id, network_.roads[from].id, random_.uniform() * start_of(from).length_m);
        api::Person::appendWalkingStage(id, stages.front().edges, random_.uniform() * start_of(to).length_m);
        add_body(id, Kind::walker);
        return;
    }
}

// A drill begins with about as many on the way as there will be later.
void World::fill_streets() {
    constexpr int samples = 20;
    constexpr double delay_factor = 1.5;
    double sum_s = 0;
    for (int i = 0; i < samples && demand_.vehicles_per_hour > 0; ++i) sum_s += route_seconds(network_, draw_route());
    const auto cars = std::lround(demand_.vehicles_per_hour / 3600 * delay_factor * sum_s / samples);
    for (long i = 0; i < cars; ++i) add_car(draw_route(), true);
    for (long i = 0; i < std::lround(demand_.walkers_per_hour / 3600 * usual_walk_s); ++i) add_walker();
    const double never_s = std::numeric_limits<double>::infinity();
    next_car_s_ = demand_.vehicles_per_hour > 0 ? interval_s(demand_.vehicles_per_hour, random_) : never_s;
    next_walker_s_ = demand_.walkers_per_hour > 0 ? interval_s(demand_.walkers_per_hour, random_) : never_s;
}

void World::add_demand() {
    const double now_s = static_cast<double>(steps_) * step_s;
    while (next_car_s_ <= now_s) {
        if (waiting_ < most_waiting) add_car(draw_route(), false);
        next_car_s_ += interval_s(demand_.vehicles_per_hour, random_);
    }
    while (next_walker_s_ <= now_s) {
        add_walker();
        next_walker_s_ += interval_s(demand_.walkers_per_hour, random_);
    }
}

}  // namespace muster::sumo
