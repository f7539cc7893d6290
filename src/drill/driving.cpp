// Trainees at the wheel. Each has a row among the people, who is never in the scene and is counted nowhere.

#include <fmt/core.h>

#include "core/maths.hpp"
#include "drill/outside.hpp"
#include "drill/streets.hpp"

namespace muster {
namespace {

namespace lights = streets::lights;
using streets::Footprint;
using streets::Pose;

constexpr double sight_m = 500;
constexpr double arrival_m = 25;
constexpr Tick one_collision = 3 * ticks_per_second;  // within which another counts as the same

template <class AnyWorld>
auto* driver_of(AnyWorld& world, PersonId person) {
    const auto is_them = [&](const Driver& driver) { return driver.person == person && driver.left == never; };
    const auto found = std::ranges::find_if(world.streets->drivers, is_them);
    return found == world.streets->drivers.end() ? nullptr : &*found;
}

std::optional<std::size_t> drive_named(const World& world, const std::string& start) {
    if (!world.streets) return std::nullopt;
    const std::vector<streets::Drive>& drives = world.streets->town->drives;
    for (std::size_t i = 0; i < drives.size(); ++i) {
        if (drives[i].plan.id == start || (start.empty() && world.setting->starts.empty())) return i;
    }
    return std::nullopt;
}

signals::Turn turn_of(const streets::Controls& controls) {
    const int indicator = controls.switches & (lights::left | lights::right);
    return indicator == lights::left    ? signals::Turn::left
           : indicator == lights::right ? signals::Turn::right
                                        : signals::Turn::straight;
}

std::string subject_of(const Driver& driver) { return std::to_string(index_of(driver.person)); }

// What it has run into, if anything. It may always drive out of what it touches already.
std::string_view find_collision(World& world, const Driver& driver, const streets::Car& before) {
    Streets& streets = *world.streets;
    const Footprint now = driver.car.footprint();
    const auto nears = [&](Point p) { return norm(driver.car.at - p) < norm(before.at - p); };
    for (const streets::Mover& mover : streets.report->near) {
        const Footprint other = mover.footprint(seconds_at(world.tick - streets.reported));
        if (!now.meets(other) || !nears(other.middle.at)) continue;
        streets.gathering.crashed.push_back(mover.slot);
        return mover.kind == streets::Kind::walker ? "person" : "vehicle";
    }
    for (const Driver& other : streets.drivers) {
        if (&other != &driver && other.left == never && now.meets(other.car.footprint()) && nears(other.car.at))
            return "vehicle";
    }
    for (const PersonId person : world.people.present) {
        const Body& body = world.people.body[person];
        const Point at(body.at_m);
        if (world.people.history[person].out != never && now.distance_to(at) < body.radius_m && nears(at))
            return "person";
    }
    for (const std::uint32_t index : streets.town->wall_index.meeting(Box::around(driver.car.at, now.length_m))) {
        const Edge& wall = streets.town->walls[index];
        if (now.meets(wall) && nears(wall.nearest(before.at))) return "building";
    }
    return "";
}

void move_car(World& world, Driver& driver, Events& events) {
    const streets::Car before = driver.car;
    driver.car.drive(driver.controls, seconds_at(1));
    if (driver.car.at == before.at) return;
    const bool at_the_edge = !world.streets->network().bounds.grown(200).contains(driver.car.at);
    const std::string_view hit = find_collision(world, driver, before);
    if (hit.empty() && !at_the_edge) return;
    driver.car = {before.kind, before.at, before.heading_rad};
    const bool is_new = driver.collided == never || world.tick > driver.collided + one_collision;
    if (!hit.empty() && is_new)
        events.push_back({world.tick, "collision", subject_of(driver),
                          fmt::format("{} at {:.0f} km/h", hit, std::abs(before.speed_m_per_s) * 3.6)});
    driver.collided = world.tick;
}

// Without an indicator, a driver is taken to go whichever way their lane has no red for.
void watch_stop_line(World& world, Driver& driver, Events& events) {
    Streets& streets = *world.streets;
    const Pose front = driver.car.front();
    const signals::Turn turn = turn_of(driver.controls);
    if (driver.line) {
        const streets::Lane& lane = streets.network().lanes[driver.line->lane];
        const Pose end = streets::pose_along(lane.shape, streets::length_of(lane.shape));
        const auto is_red = [&](streets::Movement movement) {
            return movement && (streets.letter_of(movement) == 'r' || streets.letter_of(movement) == 'u');
        };
        const auto is_barred = [&](const streets::Connection& way) { return !way.movement || is_red(way.movement); };
        const bool crosses = dot(front.at - end.at, end.heading) > 0 && norm(front.at - end.at) < 6;
        if (crosses && is_red(driver.line->movement) &&
            (turn != signals::Turn::straight || std::ranges::all_of(lane.onward, is_barred))) {
            events.push_back({world.tick, "ran_red", subject_of(driver),
                              streets.network().signals[driver.line->movement.signal].layout.id});
            if (streets.trial && streets.trial->person == driver.person) streets.trial->ran_red = true;
        }
    }
    driver.line = stop_line_ahead(streets.network(), front, turn, sight_m);
    if (driver.line && driver.line->away_m < 30)
        streets.junctions[driver.line->movement.signal].pressed.set(driver.line->movement.link);
}

// The clock runs from the alarm, or from taking the wheel if that came later or there is none.
void note_arrival(World& world, Driver& driver, Events& events) {
    const streets::Drive& drive = world.streets->town->drives[driver.drive];
    if (!drive.trip || driver.arrived != never || std::abs(driver.car.speed_m_per_s) > 0.1) return;
    if (norm(driver.car.at - drive.trip->stop) > arrival_m) return;
    driver.arrived = world.tick;
    const Tick began = world.alarm_tick <= world.tick ? std::max(world.alarm_tick, driver.joined) : driver.joined;
    events.push_back(
        {world.tick, "arrived", subject_of(driver), fmt::format("{:.1f}", seconds_at(world.tick - began))});
    if (is_emergency(driver.car.kind) && !world.streets->dormant)
        send_in_crew(world, name_of(driver), driver.car.kind, std::nullopt, driver.car.at, events);
}

}  // namespace

std::string name_of(const Driver& driver) {
    return fmt::format("{}-of-{}", type_of(driver.car.kind).name, index_of(driver.person));
}

void put_car(Driver& driver, const Pose& front, double speed_m_per_s) {
    const streets::Kind kind = driver.car.kind;
    driver.car = {kind, front.at - front.heading * (type_of(kind).length_m / 2), portable::angle(front.heading),
                  speed_m_per_s};
    driver.line.reset();
    ++driver.jumps;
}

bool is_drive(const World& world, const std::string& start) { return drive_named(world, start).has_value(); }

// Each stands ahead of those who have not yet driven off.
void start_driving(World& world, const std::string& start, Events& events) {
    Streets& streets = *world.streets;
    const std::size_t index = drive_named(world, start).value_or(0);
    const streets::Drive& drive = streets.town->drives[index];
    Driver driver{
        world.people.add({}, {.task = Task::attending}), static_cast<std::uint32_t>(index), {drive.plan.vehicle}};
    world.people.remove(driver.person);
    ++world.withdrawn;
    driver.joined = world.tick;
    const streets::Line& shape = streets.network().lanes[streets.network().kerb_lane(drive.from)].shape;
    const auto is_taken = [&](const Driver& other) {
        return other.left == never && norm(other.car.at - driver.car.at) < 10;
    };
    for (std::size_t place = 0; place == 0 || std::ranges::any_of(streets.drivers, is_taken); ++place) {
        const double along_m = 10 + 11.0 * static_cast<double>(place);
        Pose front = streets::pose_along(shape, along_m);
        if (along_m > streets::length_of(shape))
            front.at = shape.front() - front.heading * (along_m - streets::length_of(shape));
        put_car(driver, front, 0);
    }
    streets.drivers.push_back(driver);
    events.push_back({world.tick, "driving", subject_of(driver), drive.plan.id});
}

void stop_driving(World& world, PersonId person) { driver_of(world, person)->left = world.tick; }

void take_controls(World& world, const BodySample& sample) {
    Driver* driver = world.streets ? driver_of(world, sample.person) : nullptr;
    if (driver == nullptr) return;
    const auto share = [](std::int16_t thousandths, double least) {
        return std::clamp(thousandths / 1000.0, least, 1.0);
    };
    const bool sounds = is_emergency(driver->car.kind) && (sample.switches & lights::siren) != 0;
    const int switches = (sample.switches & (lights::left | lights::right | lights::reverse)) |
                         (sounds ? lights::siren | lights::beacons : 0) | (sample.brake > 0 ? lights::brake : 0);
    driver->controls = {share(sample.throttle, 0), share(sample.brake, 0), share(sample.steering, -1),
                        static_cast<std::uint8_t>(switches)};
}

void drive_cars(World& world, Events& events) {
    for (Driver& driver : world.streets->drivers) {
        if (driver.left != never) continue;
        move_car(world, driver, events);
        watch_stop_line(world, driver, events);
        note_arrival(world, driver, events);
    }
}

const Driver* first_driver(const World& world) {
    if (!world.streets) return nullptr;
    const auto found = std::ranges::find(world.streets->drivers, never, &Driver::left);
    return found == world.streets->drivers.end() ? nullptr : &*found;
}

std::optional<double> time_to_stop_line(const Driver& driver) {
    if (!driver.line || driver.car.speed_m_per_s < 0.5) return std::nullopt;
    return driver.line->away_m / driver.car.speed_m_per_s;
}

bool nears_stop_line(const World& world, double within_s) {
    const Driver* driver = first_driver(world);
    return driver != nullptr && time_to_stop_line(*driver).value_or(within_s + 1) <= within_s;
}

bool has_drivers(const World& world) { return first_driver(world) != nullptr; }
bool is_driving(const World& world, PersonId person) { return world.streets && driver_of(world, person) != nullptr; }

std::vector<std::pair<PersonId, Tick>> all_drivers(const World& world) {
    std::vector<std::pair<PersonId, Tick>> all;
    if (!world.streets) return all;
    all.reserve(world.streets->drivers.size());
    for (const Driver& driver : world.streets->drivers) all.emplace_back(driver.person, driver.left);
    return all;
}

}  // namespace muster
