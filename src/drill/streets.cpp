#include "drill/streets.hpp"

#include <numbers>
#include <utility>

#include "core/maths.hpp"
#include "drill/outside.hpp"
#include "frame/street_codec.hpp"
#include "streets/sources.hpp"

namespace muster {
namespace {

streets::Premises premises_of(const Building& building) {
    streets::Premises premises{.origin_m = building.origin_m, .walkable = building.site};
    for (const Room& room : building.rooms) {
        if (!room.landing && room.elevation_m < building.ground_m + 4) premises.built.push_back(room.shape);
    }
    for (const Exit& exit : building.exits) premises.exits.push_back(exit.line.middle());
    for (const AssemblyPoint& point : building.assembly_points) premises.assembly_points.push_back(point.at);
    return premises;
}

void hash_drivers(Hasher& hasher, const Streets& streets) {
    for (const Driver& driver : streets.drivers) {
        const streets::Car& car = driver.car;
        hasher.add_all(driver.person, car.at, car.heading_rad, car.speed_m_per_s, driver.left, driver.arrived,
                       driver.trials_done);
    }
    if (streets.trial) hasher.add_all(streets.trial->stage, streets.trial->since, streets.trial->yellow);
}

void add_cars(const Streets& streets, Rows& rows) {
    for (const Driver& driver : streets.drivers) {
        if (driver.left != never) continue;
        const streets::Car& car = driver.car;
        const streets::Controls& controls = driver.controls;
        const auto number = [](auto value) { return static_cast<double>(value); };
        const bool on_trial = streets.trial && streets.trial->person == driver.person;
        const std::optional<streets::StopLine>& line = driver.line;
        rows.add({number(driver.person), number(driver.drive), number(car.kind), car.at.x * 1000, car.at.y * 1000,
                  car.heading_rad * car_headings_per_radian, car.speed_m_per_s * 1000, car.forward_m_per_s2 * 1000,
                  car.leftward_m_per_s2 * 1000, controls.throttle * 1000, controls.brake * 1000,
                  controls.steering * 1000, number(controls.switches), line ? line->away_m * 100 : -1,
                  line ? number(line->movement.signal) : -1, line ? number(line->movement.link) : -1,
                  line ? number(streets.letter_of(line->movement)) : 0, on_trial ? number(driver.trials_done + 1) : 0,
                  number(driver.jumps)});
    }
}

void stop_for_visitors(World& world) {
    for (const Visitor& visitor : world.visitors) {
        const Point at(place_of(visitor, world.tick));
        if (!visitor.id.empty() && world.streets->network().is_on_carriageway(at))
            world.streets->gathering.people.push_back(at);
    }
}

void gather_orders(Streets& streets) {
    for (const streets::SignalId id : streets.junctions.ids()) {
        if (std::exchange(streets.junctions[id].changed, false))
            streets.gathering.lamps.emplace_back(id, streets.junctions[id].told);
    }
    for (const Driver& driver : streets.drivers) {
        if (driver.left != never) continue;
        const streets::Car& car = driver.car;
        const auto centi = [](double value) { return static_cast<std::int32_t>(std::lround(value * 100)); };
        streets.gathering.driven.push_back({index_of(driver.person), car.kind, centi(car.at.x), centi(car.at.y),
                                            streets::heading_of(car.front().heading), centi(car.speed_m_per_s),
                                            driver.controls.switches});
        streets.gathering.watched.push_back(car.at);
    }
    streets.orders = std::exchange(streets.gathering, {});
}

}  // namespace

std::string add_streets(World& world, const Scenario& scenario, std::vector<streets::HeadPlan> heads,
                        Diagnostics& diagnostics) {
    if (!scenario.streets) return "";
    streets::Premises premises = premises_of(world.terrain.building());
    premises.heads = std::move(heads);
    std::optional<streets::Town> town = make_town(scenario.streets, premises, diagnostics);
    if (!town) return "";
    Streets streets{.town = std::make_shared<const streets::Town>(std::move(*town)),
                    .report = std::make_shared<const streets::Report>()};
    for (const signals::Machine& machine : streets.town->machines) {
        const signals::Controller controller(machine);
        streets.junctions.add({controller, signals::Monitor(controller.picture())});
    }
    world.streets = Slot<Streets>(std::move(streets));
    return encode_streets(*world.streets->town);
}

void still_streets(World& world) {
    if (world.streets) world.streets->dormant = true;
}

Refusal refusal_unless_streets(const World& world) {
    if (world.streets) return std::nullopt;
    return InputError{{}, "this command is for streets, and the scenario has none", "add 'streets' with a 'network'"};
}

void take_traffic(World& world, const std::shared_ptr<const streets::Report>& report, Events& events) {
    if (!report || !has_traffic(world)) return;
    Streets& streets = *world.streets;
    streets.report = report;
    streets.reported = world.tick;
    for (Junction& junction : streets.junctions) junction.detected.reset();
    for (const streets::Movement movement : report->detected) {
        if (streets.junctions.has(movement.signal)) streets.junctions[movement.signal].detected.set(movement.link);
    }
    if (report->jammed > 0) events.push_back({world.tick, "jammed", "", std::to_string(report->jammed)});
    if (report->failure.empty()) return;
    streets.lost = true;
    events.push_back({world.tick, "traffic_lost", "", report->failure});
}

void run_streets(World& world, Events& events) {
    if (!world.streets) return;
    const bool exchanges = world.tick % streets::exchange_ticks == 0;
    if (exchanges) {
        for (Junction& junction : world.streets->junctions) junction.pressed.reset();
        guide_crossers(world);
        stop_for_visitors(world);
    }
    follow_units(world, events);
    drive_cars(world, events);
    run_trials(world, events);   // after driving: a yellow comes in the tick in which it is due
    run_signals(world, events);  // last: all that calls for a green has done so
    if (exchanges) gather_orders(*world.streets);
}

void hash_streets(Hasher& hasher, const World& world) {
    if (!world.streets) return;
    const Streets& streets = *world.streets;
    hasher.add_all(streets.lost, streets.report->digest);
    for (const Junction& junction : streets.junctions) junction.controller.hash(hasher);
    for (const Unit& unit : streets.units) hasher.add_all(unit.sent, unit.arrived);
    for (const auto& [person, crosser] : streets.crossers) hasher.add_all(person, crosser.to, crosser.done);
    hash_drivers(hasher, streets);
}

StreetFrame capture_streets(const World& world) {
    StreetFrame frame{.visitors = capture_visitors(world)};
    if (!world.streets) return frame;
    const Streets& streets = *world.streets;
    for (const streets::SignalId id : streets.junctions.ids()) {
        const signals::Controller& controller = streets.junctions[id].controller;
        const auto& pictures = streets.town->machines[id].pictures;
        const auto known = pictures.find(controller.picture());
        frame.signals.add(
            {known == pictures.end() ? 0.0 : known->second + 1.0, static_cast<double>(controller.mode())});
        if (known != pictures.end()) continue;
        for (const char letter : controller.picture())
            frame.spelled.add({static_cast<double>(id), static_cast<double>(letter)});
    }
    constexpr std::uint32_t width = 7;
    for (const streets::Mover& m : streets.report->all) {
        frame.movers.width = width;
        frame.movers.values.resize(std::max<std::size_t>(frame.movers.values.size(), (m.slot + 1) * width));
        const std::array<std::int32_t, width> row{
            static_cast<std::int32_t>(m.kind), m.x_cm, m.y_cm, m.heading, m.speed_cm_per_s, m.lights, m.look};
        std::ranges::copy(row, frame.movers.values.begin() + m.slot * width);
    }
    add_cars(streets, frame.cars);
    return frame;
}

bool has_traffic(const World& world) { return world.streets && !world.streets->dormant && !world.streets->lost; }
bool needs_traffic_now(const World& world) { return has_traffic(world) && world.tick % streets::exchange_ticks == 0; }
streets::Opening traffic_opening(const World& world) { return world.streets->town->opening(world.seed); }
const streets::Orders& traffic_orders(const World& world) { return world.streets->orders; }

std::optional<StreetSurvey> survey_streets(const World& world) {
    if (!world.streets) return std::nullopt;
    const streets::Town& town = *world.streets->town;
    const auto roads = std::ranges::count(town.network.roads, streets::Road::Kind::street, &streets::Road::kind);
    return StreetSurvey{static_cast<std::size_t>(roads), town.machines.size(),
                        town.placement.moved_back(-world.terrain.building().origin_m),
                        portable::angle(town.placement.axis) * 180 / std::numbers::pi};
}

std::optional<Point> latitude_longitude(const World& world, Point at_m) {
    if (!world.streets) return std::nullopt;
    return unprojected(world.streets->network(), world.streets->town->placement.moved_back(at_m));
}

}  // namespace muster
