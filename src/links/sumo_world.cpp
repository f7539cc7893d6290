#include "links/sumo_world.hpp"

#include <fmt/core.h>
#include <sys/mman.h>

#include <numbers>

#include "core/hash.hpp"
#include "core/maths.hpp"
#include "core/process.hpp"
#include "streets/packing.hpp"

namespace muster::sumo {
namespace {

namespace api = libsumo;

constexpr double degree = std::numbers::pi / 180;
constexpr double detector_m = 30;        // before the stop line
constexpr std::uint64_t slot_rest = 15;  // steps, by which no client takes a newcomer for the one before

std::int32_t centimetres(double metres) { return static_cast<std::int32_t>(std::lround(metres * 100)); }

}  // namespace

World::World(const Opening& opening)
    : placement_(opening.placement), demand_(opening.demand), random_(opening.seed, Purpose::traffic, 0) {
    const std::string xml = unpacked(opening.network).value();
    Diagnostics checked_before;
    network_ = read_network(xml, {}, checked_before).value();
    network_.move(placement_);
    for (const LaneId lane : network_.lanes.ids()) lane_ids_[network_.lanes[lane].id] = lane;
    for (const SignalId signal : network_.signals.ids()) signal_ids_[network_.signals[signal].layout.id] = signal;

    const Descriptor file(memfd_create("network", 0));
    file.fill(xml);
    api::Simulation::start({"sumo", fmt::format("--net-file=/proc/self/fd/{}", file.number()),
                            fmt::format("--step-length={}", step_s),
                            fmt::format("--seed={}", opening.seed % 0x7fffffff), "--xml-validation=never",
                            "--xml-validation.net=never", "--xml-validation.routes=never", "--no-step-log",
                            "--no-warnings", "--duration-log.disable", "--collision.action=none",
                            "--ignore-route-errors", "--max-depart-delay=60", "--pedestrian.striping.jamtime=60"});
    define_types();
    survey_roads();
    fill_streets();
}

void World::define_types() const {
    for (const Kind kind : {Kind::car, Kind::van, Kind::fire_engine, Kind::ambulance}) {
        const VehicleType& type = type_of(kind);
        const std::string id(type.name);
        api::VehicleType::copy("DEFAULT_VEHTYPE", id);
        api::VehicleType::setLength(id, type.length_m);
        api::VehicleType::setWidth(id, type.width_m);
        if (kind != Kind::car) api::VehicleType::setAccel(id, type.pull_m_per_s2);
        if (!is_emergency(kind)) continue;
        // Ours: a fifth above the limit, as many brigades allow.
        api::VehicleType::setVehicleClass(id, "emergency");
        api::VehicleType::setSpeedFactor(id, 1.2);
        api::VehicleType::setSpeedDeviation(id, 0);
        api::VehicleType::setImperfection(id, 0);
        api::VehicleType::setMaxSpeed(id, type.top_m_per_s);
        api::VehicleType::setDecel(id, 3.5);
    }
}

Report World::step(const Orders& orders) {
    for (const auto& [signal, letters] : orders.lamps)
        api::TrafficLight::setRedYellowGreenState(network_.signals[signal].layout.id, letters);
    for (const Orders::Dispatch& order : orders.dispatches) dispatch(order);
    for (const std::uint32_t slot : orders.crashed) crash(slot);
    mirror(orders.driven);
    respond(orders);
    add_demand();
    api::Simulation::step();
    ++steps_;

    Report report{.jammed = static_cast<std::uint32_t>(api::Simulation::getStartingTeleportNumber())};
    observe(report);
    Hasher hasher;
    for (const Mover& mover : report.all) {
        hasher.add_all(mover.slot, mover.x_cm, mover.y_cm, mover.speed_cm_per_s);
        const auto is_near = [&](Point p) { return norm(Point(mover.x_cm, mover.y_cm) / 100.0 - p) < watched_m; };
        if (std::ranges::any_of(orders.watched, is_near)) report.near.push_back(mover);
    }
    report.digest = hasher.finish();
    std::ranges::sort(report.detected);
    report.detected.erase(std::ranges::unique(report.detected).begin(), report.detected.end());
    return report;
}

// SUMO has a copy of each trainee's vehicle, which others follow and yield to.
void World::mirror(const std::vector<Mover>& driven) {
    std::set<std::string> now;
    for (const Mover& mover : driven) {
        const std::string id = fmt::format("trainee {}", mover.slot);
        const Footprint place = mover.footprint(step_s);
        const Point front = place.middle.at + place.middle.heading * (place.length_m / 2);
        const LaneId lane = lane_under(network_, {front, place.middle.heading});
        const bool on_a_street =
            lane != none<LaneId> && network_.roads[network_.lanes[lane].road].kind == Road::Kind::street;
        if (lane == none<LaneId> || (!on_a_street && !mirrored_.contains(id))) continue;
        try {
            if (!mirrored_.contains(id)) {
                const std::string route = fmt::format("route {}", ++serial_);
                api::Route::add(route, {network_.roads[network_.lanes[lane].road].id});
                api::Vehicle::add(id, route, std::string(type_of(mover.kind).name));
                mirrored_.insert(id);
            }
            const Point at = placement_.moved_back(front);
            const double degrees = 90 - portable::angle(placement_.turned_back(place.middle.heading)) / degree;
            constexpr int anywhere = 2;
            api::Vehicle::moveToXY(id, "", -1, at.x, at.y, std::fmod(degrees + 360, 360), anywhere);
            now.insert(id);
        } catch (const api::TraCIException&) {  // NOLINT(bugprone-empty-catch): it is tried again in the next step
        }
    }
    for (const std::string& id : mirrored_) {
        try {
            if (!now.contains(id)) api::Vehicle::remove(id);
        } catch (const api::TraCIException&) {  // NOLINT(bugprone-empty-catch): it has left by itself
        }
    }
    mirrored_ = std::move(now);
}

Body& World::add_body(const std::string& id, Kind kind) {
    Body& body = bodies_[id];
    body.mover = {.kind = kind, .look = static_cast<std::uint8_t>(random_.below(256))};
    return body;
}

void World::add_vehicle(const std::string& id, Kind kind, Route route, const std::string& position, const char* speed) {
    std::vector<std::string> edges;
    for (const RoadId road : route) edges.push_back(network_.roads[road].id);
    api::Route::add(id, edges);
    api::Vehicle::add(id, id, std::string(type_of(kind).name), "now", "best", position, speed);
    add_body(id, kind).route = std::move(route);
}

Pose World::pose_of(const api::TraCIPosition& at, double degrees) const {
    return {placement_.moved({at.x, at.y}), placement_.turned(portable::direction((90 - degrees) * degree))};
}

void World::add_movements(const std::string& id, double within_m, std::vector<Movement>& movements) const {
    for (const api::TraCINextTLSData& next : api::Vehicle::getNextTLS(id)) {
        const auto signal = signal_ids_.find(next.id);
        if (signal != signal_ids_.end() && next.dist <= within_m && next.tlIndex >= 0)
            movements.push_back({signal->second, static_cast<std::uint32_t>(next.tlIndex)});
    }
}

void World::observe_vehicle(const std::string& id, Body& body, Report& report) {
    const auto lane = lane_ids_.find(api::Vehicle::getLaneID(id));
    body.speed_m_per_s = 0;
    if (lane != lane_ids_.end()) {
        body.lane = lane->second;
        if (std::exchange(body.rejoins, false)) body.wanted_aside_m = 0;
        body.along_m = api::Vehicle::getLanePosition(id);
        body.speed_m_per_s = api::Vehicle::getSpeed(id);
        body.front = pose_of(api::Vehicle::getPosition(id), api::Vehicle::getAngle(id));
        const Lane& own = network_.lanes[body.lane];
        // A short lane before a signal shares its detector with the lanes before it.
        if (own.length_m - body.along_m < detector_m && before_a_signal_[index_of(body.lane)])
            add_movements(id, detector_m, report.detected);
    }
    if (body.rejoins) return;
    const int shown = api::Vehicle::getSignals(id);  // 1 right, 2 left, 8 brake
    body.mover.lights = ((shown & 1) != 0 ? lights::right : 0) | ((shown & 2) != 0 ? lights::left : 0) |
                        ((shown & 8) != 0 ? lights::brake : 0);
    if (body.crashed) body.mover.lights = lights::left | lights::right;
    if (!body.unit) return;
    const bool there = network_.lanes[body.lane].road == body.route.back() && body.along_m > body.stop_m - 12;
    body.arrived = body.arrived || (there && is_stopped(id));
    body.mover.lights |= body.arrived ? lights::beacons : lights::beacons | lights::siren;
    Report::Progress& progress = report.units.emplace_back(Report::Progress{*body.unit, body.mover.slot, body.arrived});
    if (!body.arrived) add_movements(id, preemption_m, progress.ahead);
}

void World::observe_walker(const std::string& id, Body& body, Report& report) {
    body.speed_m_per_s = api::Person::getSpeed(id);
    body.front = pose_of(api::Person::getPosition(id), api::Person::getAngle(id));
    if (body.speed_m_per_s > 0.3) return;
    const auto next = network_.road_ids.find(api::Person::getNextEdge(id));
    if (next == network_.road_ids.end()) return;
    if (const Movement button = network_.lanes[network_.roads[next->second].lanes.front()].crossing)
        report.detected.push_back(button);
}

void World::observe(Report& report) {
    const auto as_set = [](const std::vector<std::string>& ids) {
        return std::set<std::string>(ids.begin(), ids.end());
    };
    const std::set<std::string> vehicles = as_set(api::Vehicle::getIDList());
    const std::set<std::string> walkers = as_set(api::Person::getIDList());
    const std::set<std::string> pending = as_set(api::Simulation::getPendingVehicles());
    lifted_.merge(as_set(api::Simulation::getStartingTeleportIDList()));
    const std::set<std::string> gone = as_set(api::Simulation::getArrivedIDList());
    for (const std::string& id : api::Simulation::getEndingTeleportIDList()) lifted_.erase(id);
    for (const std::string& id : gone) lifted_.erase(id);
    waiting_ = pending.size();
    for (auto entry = bodies_.begin(); entry != bodies_.end();) {
        auto& [id, body] = *entry;
        const bool walks = body.mover.kind == Kind::walker;
        // SUMO does not list a vehicle that waits to come back from the kerb.
        const bool present = (walks ? walkers : vehicles).contains(id) ||
                             (body.rejoins && !body.crashed && !gone.contains(id) && !lifted_.contains(id));
        if (present && !body.present) {
            const bool reuses = !freed_.empty() && freed_.front().first + slot_rest < steps_;
            body.mover.slot = reuses ? freed_.front().second : slots_++;
            if (reuses) freed_.pop_front();
        }
        if (body.present && !present) freed_.emplace_back(steps_, body.mover.slot);
        body.present = present;
        if (!present) {
            const bool comes = pending.contains(id) || lifted_.contains(id);
            if (!comes && body.unit && !body.arrived)
                resent_.push_back({*body.unit, body.mover.kind, body.route, body.stop_m});
            entry = comes ? std::next(entry) : bodies_.erase(entry);
            continue;
        }
        walks ? observe_walker(id, body, report) : observe_vehicle(id, body, report);
        const double most_m = 1.2 * step_s;
        body.aside_m += std::clamp(body.wanted_aside_m - body.aside_m, -most_m, most_m);
        const Point middle = body.front.at - body.front.heading * (type_of(body.mover.kind).length_m / 2) +
                             left_of(body.front.heading) * body.aside_m;
        body.mover.x_cm = centimetres(middle.x);
        body.mover.y_cm = centimetres(middle.y);
        body.mover.heading = heading_of(body.front.heading);
        body.mover.speed_cm_per_s = centimetres(body.speed_m_per_s);
        report.all.push_back(body.mover);
        ++entry;
    }
    // SUMO gives up on a vehicle that cannot get in for a minute, but an engine keeps trying.
    for (const Orders::Dispatch& order : std::exchange(resent_, {})) dispatch(order);
}

}  // namespace muster::sumo
