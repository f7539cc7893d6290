// Emergency vehicles, and how traffic answers to them, to trainees and to people on the road. SUMO's own blue light
// needs its sublane model, which is several times as slow, and it moves crashed cars aside.

#include <fmt/core.h>

#include "links/sumo_world.hpp"
#include "streets/junctions.hpp"

namespace muster::sumo {
namespace {

namespace api = libsumo;

// All ours.
constexpr double siren_m = 70;          // ahead of which drivers make way
constexpr double cross_traffic_m = 35;  // and wait for it to cross
constexpr double pulled_aside_m = 1.45;
constexpr double passing_aside_m = 0.85;
constexpr int pause_at_red_steps = 15;
constexpr double through_red_m_per_s = 4;
constexpr std::uint64_t wreck_steps = 900;  // until a crashed car is towed away
constexpr double for_ever_s = 1e6;

// SUMO's speed modes: heed safe gaps, acceleration and braking; and red lights; but nobody's right of way.
constexpr int heeds_red = 0b10111;
constexpr int ignores_red = 0b00111;

// How far along a path the first of some points is that lies in its way.
std::optional<double> first_in_the_way(const Line& path, const std::vector<Point>& points, double within_m) {
    std::optional<double> first;
    for (const Point p : points) {
        const Foot foot = foot_on(path, p);
        if (foot.away_m < within_m && foot.along_m > 0.01) first = std::min(foot.along_m, first.value_or(foot.along_m));
    }
    return first;
}

void add_points(const Line& path, double length_m, std::vector<Point>& points) {
    for (int metre = 0; metre <= static_cast<int>(std::min(length_m, length_of(path))); ++metre)
        points.push_back(pose_along(path, metre).at);
}

}  // namespace

void World::dispatch(const Orders::Dispatch& order) {
    const std::string id = fmt::format("unit {}", ++serial_);
    const Lane& first = network_.lanes[network_.kerb_lane(order.route.front())];
    add_vehicle(id, order.kind, order.route, order.route.size() > 1 && first.length_m > 20 ? "free" : "base", "0");
    Body& body = bodies_.at(id);
    body.unit = order.unit;
    body.stop_m = order.stop_m;
    const Road& last = network_.roads[order.route.back()];
    const auto lane = std::ranges::find(last.lanes, network_.kerb_lane(order.route.back())) - last.lanes.begin();
    api::Vehicle::setStop(id, last.id, order.stop_m, static_cast<int>(lane), for_ever_s, api::STOP_PARKING);
    api::Vehicle::setSpeedMode(id, heeds_red);
}

void World::crash(std::uint32_t slot) {
    const auto hit = std::ranges::find_if(
        bodies_, [&](const auto& entry) { return entry.second.present && entry.second.mover.slot == slot; });
    if (hit == bodies_.end() || hit->second.unit || hit->second.crashed) return;
    hit->second.crashed = steps_;
    hit->second.wanted_aside_m = hit->second.aside_m;
    if (hit->second.mover.kind == Kind::walker) return api::Person::remove(hit->first);
    api::Vehicle::setSpeedMode(hit->first, 0);
    api::Vehicle::setLaneChangeMode(hit->first, 0);
    api::Vehicle::setSpeed(hit->first, 0);
}

Line World::path_ahead(const std::string& id, const Body& body, double length_m) const {
    LaneId lane = body.lane;
    const Lane& own = network_.lanes[lane];
    Line path = rest_of(own.shape, body.along_m * length_of(own.shape) / own.length_m);
    auto next = static_cast<std::size_t>(api::Vehicle::getRouteIndex(id)) + 1;
    for (; next < body.route.size() && length_of(path) < length_m; ++next) {
        const auto leads_on = [&](const Connection& connection) {
            return network_.lanes[connection.to].road == body.route[next];
        };
        const Connection* way = nullptr;
        std::vector<LaneId> lanes = network_.roads[network_.lanes[lane].road].lanes;
        lanes.insert(lanes.begin(), lane);
        for (const LaneId from : lanes) {
            const auto found = std::ranges::find_if(network_.lanes[from].onward, leads_on);
            if (way != nullptr || found == network_.lanes[from].onward.end()) continue;
            way = &*found;
            std::ranges::copy(path_of(network_, from, *way), std::back_inserter(path));
        }
        if (way == nullptr) break;
        lane = way->to;
        std::ranges::copy(network_.lanes[lane].shape, std::back_inserter(path));
    }
    return path;
}

// At a red light it stops, and then creeps across. Returns the speed that it keeps to, if any.
std::optional<double> World::drive_unit(const std::string& id, Body& body) {
    const std::vector<api::TraCINextTLSData> ahead = api::Vehicle::getNextTLS(id);
    const bool at_red =
        !ahead.empty() && ahead.front().dist < 3 && (ahead.front().state == 'r' || ahead.front().state == 'u');
    const bool within = network_.roads[network_.lanes[body.lane].road].kind == Road::Kind::internal;
    body.stood_at_red = at_red ? body.stood_at_red + (body.speed_m_per_s < 0.3 ? 1 : 0) : 0;
    const bool runs_red = body.stood_at_red > pause_at_red_steps || (body.runs_red && within);
    if (std::exchange(body.runs_red, runs_red) != runs_red)
        api::Vehicle::setSpeedMode(id, runs_red ? ignores_red : heeds_red);
    return runs_red ? std::optional(through_red_m_per_s) : std::nullopt;
}

// To SUMO, a car that has pulled over is parked beside its lane. Returns whether it is in a siren's way.
bool World::give_way(const std::string& id, Body& body, const std::vector<Siren>& sirens) {
    const bool wanted = std::ranges::any_of(sirens, [&](const Siren& siren) {
        const Foot foot = foot_on(siren.path, body.front.at);
        const bool ahead = foot.away_m < 2 && foot.along_m < siren_m && foot.along_m > 0 &&
                           dot(foot.pose.heading, body.front.heading) > 0.7;
        return ahead || (body.pulls_over && norm(siren.path.front() - body.front.at) < 14);
    });
    if (wanted == body.pulls_over) return wanted;
    const Lane& lane = network_.lanes[wanted ? body.lane : body.pulled_over_in];
    const Road& road = network_.roads[lane.road];
    const auto index =
        static_cast<int>(std::ranges::find(road.lanes, wanted ? body.lane : body.pulled_over_in) - road.lanes.begin());
    try {
        if (wanted) {
            const double stop_m = body.along_m + body.speed_m_per_s * (body.speed_m_per_s / 7 + step_s) + 0.1;
            if (road.kind != Road::Kind::street || stop_m > lane.length_m) return wanted;
            api::Vehicle::setStop(id, road.id, stop_m, index, for_ever_s, api::STOP_PARKING, std::max(stop_m - 6, 0.0));
            body.pulled_over_at_m = stop_m;
            body.pulled_over_in = body.lane;
        } else if (is_stopped(id)) {
            api::Vehicle::resume(id);
        } else {
            api::Vehicle::setStop(id, road.id, body.pulled_over_at_m, index, 0);
        }
    } catch (const api::TraCIException&) {
        if (wanted) return wanted;  // it cannot stop there, and tries again
    }
    body.pulls_over = wanted;
    body.rejoins = !wanted;
    if (wanted) body.wanted_aside_m = network_.kerb_side() * pulled_aside_m;
    return wanted;
}

void World::respond(const Orders& orders) {
    std::vector<Siren> sirens;
    std::vector<Point> bodies = orders.people;
    for (const Mover& mover : orders.driven) {
        const Footprint place = mover.footprint();
        std::ranges::copy(place.outline(), std::back_inserter(bodies));
        bodies.push_back(place.middle.at);
        if ((mover.lights & lights::siren) == 0) continue;
        // It is taken to keep to its lane, even while it passes others.
        const LaneId lane = lane_under(network_, place.middle);
        const Pose line =
            lane == none<LaneId> ? place.middle : foot_on(network_.lanes[lane].shape, place.middle.at).pose;
        sirens.push_back({{line.at, line.at + line.heading * siren_m}, mover.speed_cm_per_s > 100});
    }
    // Nobody but an emergency vehicle passes those who have pulled over.
    std::vector<Point> with_those_aside = bodies;
    for (auto& [id, body] : bodies_) {
        if (body.present && (body.pulls_over || body.rejoins))
            with_those_aside.push_back(body.front.at - body.front.heading * (type_of(body.mover.kind).length_m + 1));
        if (!body.unit || !body.present) continue;
        body.wanted_aside_m = body.arrived ? network_.kerb_side() * pulled_aside_m : 0;
        if (!body.arrived)
            sirens.push_back({path_ahead(id, body, siren_m), body.speed_m_per_s > 1 || body.stood_at_red > 0});
    }
    for (auto& [id, body] : bodies_) {
        if (!body.present || body.lane == none<LaneId>) continue;
        if (body.crashed) {
            if (steps_ == *body.crashed + wreck_steps) api::Vehicle::remove(id);
            continue;
        }
        if (body.arrived || body.rejoins) continue;
        const bool hurried = body.unit || ((body.pulls_over || !sirens.empty()) && give_way(id, body, sirens));
        if (!body.rejoins) hold(id, body, hurried ? bodies : with_those_aside, sirens);
    }
}

// Stops it short of whoever is in its way, and of the way of a siren that crosses its own.
void World::hold(const std::string& id, Body& body, const std::vector<Point>& bodies,
                 const std::vector<Siren>& sirens) {
    const double sight_m = 12 + body.speed_m_per_s * body.speed_m_per_s / 5;
    std::vector<Point> points;
    std::ranges::copy_if(bodies, std::back_inserter(points),
                         [&](Point p) { return norm(p - body.front.at) < sight_m; });
    std::optional<double> speed_m_per_s;
    if (body.unit) {
        speed_m_per_s = drive_unit(id, body);
        const auto is_passed = [&](const auto& entry) {
            return entry.second.pulls_over && norm(entry.second.front.at - body.front.at) < 30;
        };
        if (std::ranges::any_of(bodies_, is_passed)) body.wanted_aside_m = -network_.kerb_side() * passing_aside_m;
    } else if (network_.roads[network_.lanes[body.lane].road].kind == Road::Kind::street) {
        for (const Siren& siren : sirens) {
            if (!siren.comes || norm(siren.path.front() - body.front.at) > cross_traffic_m + sight_m) continue;
            if (foot_on(siren.path, body.front.at).away_m > 2.5) add_points(siren.path, cross_traffic_m, points);
        }
    }
    if (!points.empty()) {
        const double within_m = type_of(body.mover.kind).width_m / 2 + 0.5;
        const std::optional<double> gap_m = first_in_the_way(path_ahead(id, body, sight_m), points, within_m);
        if (gap_m && *gap_m < sight_m) {
            const double stopping = api::Vehicle::getStopSpeed(id, body.speed_m_per_s, std::max(*gap_m - 2.5, 0.0));
            if (stopping < body.speed_m_per_s + 1) speed_m_per_s = std::min(stopping, speed_m_per_s.value_or(stopping));
        }
    }
    if (speed_m_per_s || body.held) api::Vehicle::setSpeed(id, speed_m_per_s.value_or(-1));
    body.held = speed_m_per_s.has_value();
}

}  // namespace muster::sumo
