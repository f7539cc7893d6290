// The alarm, and the zones in which it sounds at different times.

#include <fmt/core.h>

#include "drill/errands.hpp"
#include "drill/handlers.hpp"

namespace muster {
namespace {

bool hears_alarm_in(const World& world, std::uint32_t zone) { return world.zone_alarms[zone] <= world.tick; }

void sound(World& world, std::uint32_t zone, Events& events) {
    world.zone_alarms[zone] = world.tick;
    world.alarm_tick = std::min(world.alarm_tick, world.tick);
    const Zoning& zoning = world.setting->zoning;
    for (const PersonId person : world.people.present) {
        Course& course = world.people.course[person];
        if (course.due == never && zoning.zone_of(place_under(world, person)) == zone)
            course.due = world.tick + world.people.traits[person].delay;
    }
    events.push_back({world.tick, "alarm", zoning.zones[zone].id});
}

}  // namespace

Zoning make_zoning(const std::vector<ZonePlan>& plans, const Building& building, Diagnostics& diagnostics) {
    Zoning zoning{.zones = {{}}};
    if (plans.empty()) return zoning;
    std::vector<std::uint32_t> of_floor(building.floors.size());
    zoning.of_room.resize(building.rooms.size());
    for (const ZonePlan& plan : plans) {
        const auto zone = static_cast<std::uint32_t>(zoning.zones.size());
        zoning.zones.push_back(
            {plan.id, plan.name.empty() ? plan.id : plan.name, plan.alarm ? never : tick_at(plan.delay_s)});
        const auto claim = [&](std::uint32_t& owner, std::string_view kind, const std::string& id) {
            if (owner != 0 && owner != zone) {
                diagnostics.error(plan.origin,
                                  fmt::format("{} '{}' is in both zone '{}' and zone '{}'", kind, id,
                                              zoning.zones[owner].id, plan.id),
                                  "take it out of one of them");
            }
            owner = zone;
        };
        const auto unknown = [&](std::string_view kind, const std::string& id, std::string fix) {
            diagnostics.error(plan.origin,
                              fmt::format("zone '{}' has {} '{}', which is not in the plan", plan.id, kind, id),
                              std::move(fix));
        };
        for (const std::string& id : plan.floors) {
            const auto floor = std::ranges::find(building.floors, id, &Floor::id);
            if (floor == building.floors.end()) {
                unknown("floor", id, suggest_floor(building, id));
            } else {
                claim(of_floor[static_cast<std::size_t>(floor - building.floors.begin())], "floor", id);
            }
        }
        for (const std::string& id : plan.rooms) {
            const auto room = building.room_ids.find(id);
            if (room == building.room_ids.end()) {
                unknown("room", id, suggest_room(building, id));
            } else if (room->second != none<RoomId>) {
                claim(zoning.of_room[index_of(room->second)], "room", id);
            }
        }
    }
    for (const RoomId room : building.rooms.ids()) {
        std::uint32_t& zone = zoning.of_room[index_of(room)];
        if (zone == 0) zone = of_floor[index_of(building.rooms[room].floor)];
    }
    return zoning;
}

Refusal refusal(const World& world, const command::Alarm& order) {
    std::vector<std::string_view> ids;
    for (const Zoning::Zone& zone : world.setting->zoning.zones) {
        if (zone.id == order.zone) return std::nullopt;
        if (!zone.id.empty()) ids.emplace_back(zone.id);
    }
    return InputError{{},
                      fmt::format("'{}' is not a zone of the scenario", order.zone),
                      ids.empty() ? "add it under `zones`, or leave out `zone`"
                                  : fmt::format("name an existing one, such as '{}'", closest(order.zone, ids))};
}

Refusal refusal(const World& /*world*/, const command::SetLights& /*order*/) { return std::nullopt; }

// Only trainees notice it.
void carry_out(World& world, const command::SetLights& order, Events& events) {
    if (world.lights_out == order.on) events.push_back({world.tick, order.on ? "lights_on" : "lights_out"});
    world.lights_out = !order.on;
}

// The building's alarm starts the zones' delays. Given again, it sounds in every zone at once.
void carry_out(World& world, const command::Alarm& order, Events& events) {
    const std::vector<Zoning::Zone>& zones = world.setting->zoning.zones;
    const bool again = world.zone_alarms[0] != never;
    for (std::uint32_t zone = 0; zone < zones.size(); ++zone) {
        if (hears_alarm_in(world, zone) || (!order.zone.empty() && order.zone != zones[zone].id)) continue;
        const Tick delay = again || !order.zone.empty() ? 0 : zones[zone].delay;
        if (delay == 0) sound(world, zone, events);
        if (delay != 0 && delay != never) world.zone_alarms[zone] = world.tick + delay;
    }
}

void sound_zones(World& world, Events& events) {
    for (std::uint32_t zone = 1; zone < world.zone_alarms.size(); ++zone) {
        if (world.zone_alarms[zone] == world.tick) sound(world, zone, events);
    }
}

bool hears_alarm(const World& world, PlaceId place) {
    return hears_alarm_in(world, world.setting->zoning.zone_of(place));
}

}  // namespace muster
