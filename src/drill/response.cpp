// Emergency vehicles that SUMO drives, and the crews that they bring.

#include <fmt/core.h>

#include "drill/incident.hpp"
#include "drill/outside.hpp"
#include "drill/streets.hpp"

namespace muster {
namespace {

constexpr std::size_t most_units = 200;
constexpr double farthest_walk_m = 150;  // from a vehicle to the building

// Where it burns most fiercely, or else the room behind the entrance.
std::optional<RoomId> goal_of(const World& world, ExitId entrance) {
    if (world.incident && !world.incident->fire.flames.empty()) {
        const RoomId room = std::ranges::max_element(world.incident->fire.flames, {}, &fire::Flame::kw)->room;
        if (world.terrain.building().rooms.has(room)) return room;
    }
    for (const Portal& portal : world.terrain.surface().portals) {
        const RoomId room{index_of(portal.sides[0].place)};
        if (portal.exit == entrance && world.terrain.building().rooms.has(room) &&
            !world.terrain.building().rooms[room].landing)
            return room;
    }
    return std::nullopt;
}

std::optional<ExitId> entrance_near(const World& world, Point from) {
    const Building& building = world.terrain.building();
    std::optional<ExitId> best;
    double least_m = farthest_walk_m;
    for (const Portal& portal : world.terrain.surface().portals) {
        const bool locked =
            portal.door != none<OpeningId> && world.terrain.openings()[portal.door] == OpeningState::locked;
        if (portal.exit == none<ExitId> || locked || !goal_of(world, portal.exit)) continue;
        const Edge& line = building.exits[portal.exit].line;
        const bool faces = cross(line.direction(), from - line.a) < 0;
        const double away_m = line.distance(from) + (faces ? 0 : 50) + 10 * std::abs(portal.z_m - building.ground_m);
        if (away_m >= least_m) continue;
        least_m = away_m;
        best = portal.exit;
    }
    return best;
}

}  // namespace

Refusal refusal(const World& world, const command::Dispatch& order) {
    if (Refusal refused = refusal_unless_streets(world)) return refused;
    if (world.streets->lost)
        return InputError{{}, "the traffic has stopped, so nothing can be sent", "reset the drill to start it again"};
    if (world.streets->units.size() >= most_units)
        return InputError{{}, fmt::format("{} vehicles have been sent", most_units), "reset the drill"};
    const streets::Sending& sending = order.sending;
    const auto trip = plan_trip(*world.streets->town, sending.from, sending.to, sending.vehicle);
    return std::holds_alternative<InputError>(trip) ? Refusal(std::get<InputError>(trip)) : std::nullopt;
}

void carry_out(World& world, const command::Dispatch& order, Events& events) {
    Streets& streets = *world.streets;
    const streets::Sending& sending = order.sending;
    auto trip = std::get<streets::Trip>(plan_trip(*streets.town, sending.from, sending.to, sending.vehicle));
    const auto alike =
        std::ranges::count_if(streets.units, [&](const Unit& unit) { return unit.sending.vehicle == sending.vehicle; });
    const std::string id = fmt::format("{}-{}", type_of(sending.vehicle).name, alike + 1);
    // Each stops behind those that are bound for the same place.
    const auto ahead = std::ranges::count(streets.units, trip.stop, &Unit::stop);
    const double stop_m = std::max(trip.stop_m - 10.0 * static_cast<double>(ahead), std::min(trip.stop_m, 9.0));
    events.push_back({world.tick, "dispatched", id, streets.network().roads[trip.route.front()].id});
    streets.gathering.dispatches.push_back(
        {static_cast<std::uint32_t>(streets.units.size()), sending.vehicle, std::move(trip.route), stop_m});
    streets.units.push_back({id, sending, trip.stop, world.tick});
}

void follow_units(World& world, Events& events) {
    Streets& streets = *world.streets;
    for (const streets::Sending& sending : streets.town->plan->response) {
        const bool due = has_traffic(world) && world.alarm_tick != never &&
                         world.tick == world.alarm_tick + tick_at(sending.delay_s);
        if (due && streets.units.size() < most_units) carry_out(world, command::Dispatch{sending}, events);
    }
    if (world.tick != streets.reported) return;
    for (Unit& unit : streets.units) unit.ahead.clear();
    for (const streets::Report::Progress& progress : streets.report->units) {
        if (progress.unit >= streets.units.size()) continue;
        Unit& unit = streets.units[progress.unit];
        unit.ahead = progress.ahead;
        if (!progress.arrived || unit.arrived != never) continue;
        unit.arrived = world.tick;
        events.push_back({world.tick, "arrived", unit.id, fmt::format("{:.1f}", seconds_at(world.tick - unit.sent))});
        send_in_crew(world, unit.id, unit.sending.vehicle, unit.sending.crew, unit.stop, events);
    }
}

void send_in_crew(World& world, const std::string& vehicle, streets::Kind kind, std::optional<std::uint32_t> crew,
                  Point from, Events& events) {
    const Building& building = world.terrain.building();
    const bool of_an_engine = kind == streets::Kind::fire_engine;
    const std::optional<ExitId> entrance = entrance_near(world, from);
    const std::uint32_t count = crew.value_or(of_an_engine ? 4 : 2);
    if (!entrance || count == 0) return;
    const command::AddPeople order{{.id = vehicle + "-crew",
                                    .label = of_an_engine ? "Fire crew" : "Ambulance crew",
                                    .count = count,
                                    .goal = building.rooms[goal_of(world, *entrance).value_or(RoomId{})].id,
                                    .ties = {.calling = Calling::firefighter},
                                    .inflow = {.entrance = building.exits[*entrance].id, .rate_per_s = 0.8}}};
    if (const Refusal refused = refusal(world, order))
        return events.push_back({world.tick, "refused", "add", refused->cause});
    carry_out(world, order, events);
    world.duties.feeds.back().from_m = Vec2(from + unit(building.exits[*entrance].line.middle() - from) * 3.0);
}

bool is_responding(const World& world) {
    if (!has_traffic(world)) return false;
    const auto is_to_come = [&](const streets::Sending& sending) {
        return world.alarm_tick != never && world.tick <= world.alarm_tick + tick_at(sending.delay_s);
    };
    return std::ranges::count(world.streets->units, never, &Unit::arrived) > 0 ||
           std::ranges::any_of(world.streets->town->plan->response, is_to_come);
}

}  // namespace muster
