// Steps the fire and the air, and hands each what it needs of the other.

#include "drill/incident.hpp"

#include <fmt/core.h>

#include <utility>

#include "drill/handlers.hpp"
#include "fire/scenery.hpp"

namespace muster {
namespace {

static_assert(air::step_s == 0.1 && fire::step_s == 0.1F && ticks_per_second == 10 * burning_ticks);

fire::LocalAir air_around(const Incident& incident, RoomId room, Point3 at) {
    const air::Air& air = incident.air;
    const air::CompartmentId compartment =
        is_room(room) ? air::compartment_at(*air.network, room, Point(at)) : air::outdoors;
    if (compartment == air::outdoors) {
        const auto ambient_c = static_cast<float>(air.network->ambient_c);
        return {.upper_c = ambient_c, .lower_c = ambient_c, .wind_m_per_s = incident.wind_m_per_s};
    }
    const air::Layers layers = air::layers_of(air, compartment);
    return {static_cast<float>(layers.upper.temperature_c),
            static_cast<float>(layers.lower.temperature_c),
            static_cast<float>(layers.interface_m),
            static_cast<float>(air::layer_radiation_kw_per_m2(air, compartment, at.z)),
            static_cast<float>(layers.upper.o2_pct / 100),
            static_cast<float>(layers.lower.o2_pct / 100),
            Vec2(air::draught_m_per_s(air, compartment, Point(at)))};
}

fire::Conditions conditions_of(const World& world, std::span<const RoomId> hot_rooms) {
    const Incident& incident = *world.incident;
    return {world.terrain.building(), world.terrain.openings(),
            [&incident](RoomId room, Point3 at) { return air_around(incident, room, at); }, hot_rooms,
            incident.feedback};
}

void note_mishaps(const World& world, Events& events) {
    constexpr std::array kinds{"fireball", "spread", "splashed", "shock", "burst", "gas_leak"};
    for (const fire::Mishap& mishap : world.incident->mishaps) {
        events.push_back({world.tick, kinds.at(static_cast<std::size_t>(mishap.kind)),
                          world.incident->fire.layout->items[mishap.item].id,
                          world.terrain.building().rooms[mishap.room].id});
    }
}

void spread_flames(World& world, Events& events) {
    Incident& incident = *world.incident;
    const Building& building = world.terrain.building();
    const std::vector<RoomId> hot_rooms = air::rooms_hotter_than(incident.air, fire::waking_layer_c);
    std::vector<fire::Happening> happenings;
    const fire::Conditions conditions = conditions_of(world, hot_rooms);
    incident.mishaps.clear();
    work_sprays(incident);
    fire::step(incident.attack, incident.fire, conditions, incident.mishaps);
    fire::step(incident.fire, conditions, happenings);
    note_mishaps(world, events);
    startle_sprays(incident);
    constexpr std::array kinds{"ignited", "burnt_out", "extinguished", "flashover"};
    const fire::Layout& layout = *incident.fire.layout;
    for (const fire::Happening& happening : happenings) {
        const std::string& room = building.rooms[happening.room].id;
        Event& event = events.emplace_back(Event{world.tick, kinds.at(static_cast<std::size_t>(happening.kind)), room});
        if (happening.item != none<fire::ItemId>) event.subject = layout.items[happening.item].id;
        if (happening.burner != none<fire::BurnerId>) event.subject = layout.burners[happening.burner].plan.id;
        if (happening.kind != fire::Happening::Kind::flashover) event.detail = room;
    }
}

void note_devices(World& world, const air::Outcome& outcome, Events& events) {
    Incident& incident = *world.incident;
    const air::Network& network = *incident.air.network;
    for (const air::DeviceId id : outcome.tripped) {
        const air::Device& device = network.devices[id];
        const bool sprinkler = device.kind == air::Device::Kind::sprinkler;
        if (!sprinkler && std::ranges::count(incident.detected, device.room) > 0) continue;
        if (!sprinkler) incident.detected.push_back(device.room);
        incident.to_signal.push_back(device.room);
        events.push_back({world.tick, sprinkler ? "sprinkler" : "detected",
                          world.terrain.building().rooms[device.room].id, device.id});
    }
    for (const air::FanId fan : outcome.switched)
        events.push_back({world.tick, air::is_running(incident.air, fan) ? "fan_on" : "fan_off", network.fans[fan].id});
}

void advance(World& world, Events& events) {
    Incident& incident = *world.incident;
    const double time_s = incident.fire.time_s();
    spread_flames(world, events);

    std::vector<air::HeatSource> sources;
    sources.reserve(incident.fire.sources.size());
    for (const fire::HeatSource& s : incident.fire.sources) {
        sources.push_back({s.room, s.base, s.area_m2, s.wanted_kw, s.radiative_fraction, s.heat_of_combustion_mj_per_kg,
                           s.soot_yield, s.monoxide_yield, s.co2_yield, s.hcn_yield, s.hcl_yield, s.smoke_colour});
    }
    const air::Outcome outcome =
        air::step(incident.air, {time_s, sources, world.terrain.openings(), world.alarm_tick != never});

    incident.feedback.clear();
    incident.kw = 0;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const double water_mm_per_s = air::water_mm_per_s(incident.air, sources[i].room, Point(sources[i].base));
        incident.feedback.push_back({incident.fire.sources[i].id, static_cast<float>(outcome.burnt_shares[i]),
                                     static_cast<float>(water_mm_per_s)});
        incident.kw += sources[i].wanted_kw * outcome.burnt_shares[i];
    }
    incident.peak_kw = std::max(incident.peak_kw, incident.kw);
    note_devices(world, outcome, events);
}

template <class Ids>
InputError unknown_target(const std::string& target, std::string_view what, const Ids& ids, std::string_view keys) {
    return {{},
            fmt::format("'{}' is not {} of the scenario", target, what),
            ids.empty() ? fmt::format("add it under {}", keys)
                        : fmt::format("name an existing one, such as '{}'", closest(target, ids))};
}

}  // namespace

void burn_ahead(World& world) {
    if (!world.incident) return;
    Events early;
    while (world.incident->fire.steps < world.incident->fire.lead_steps) advance(world, early);
    world.incident->early = std::move(early);
    world.incident->mishaps.clear();
}

void burn(World& world, Events& events) {
    if (!world.incident || world.incident->dormant) return;
    world.incident->mishaps.clear();
    if (world.tick % burning_ticks != 0) return;
    for (Event& event : std::exchange(world.incident->early, {})) events.push_back(std::move(event));
    advance(world, events);
}

Vec3 point_of_aim(const World& world, fire::UnitId unit) {
    const Incident& incident = *world.incident;
    return fire::point_of_aim(incident.attack, unit, incident.fire, conditions_of(world, {}));
}

std::optional<Vec3> first_in_the_way(const World& world, Vec3 from, Vec3 to) {
    const std::optional<fire::Hit> hit =
        fire::first_hit(*world.incident->fire.layout, conditions_of(world, {}), from, to);
    return hit ? std::optional(hit->at) : std::nullopt;
}

bool is_active(const Incident& incident) {
    return fire::is_active(incident.fire) || fire::is_active(incident.attack) || !incident.sprayings.empty();
}

Refusal refusal(const World& world, const command::Ignite& order) {
    std::vector<std::string_view> ids;
    if (world.incident) {
        const fire::Layout& layout = *world.incident->fire.layout;
        if (layout.item_ids.contains(order.target) || layout.burner_ids.contains(order.target)) return std::nullopt;
        ids = fire::names_in(layout.item_ids);
        for (const auto& [id, burner] : layout.burner_ids) ids.emplace_back(id);
    }
    return unknown_target(order.target, "an item or a fire", ids, "`items` or `fires`");
}

void carry_out(World& world, const command::Ignite& order, Events& events) {
    fire::Fire& fire = world.incident->fire;
    const auto item = fire.layout->item_ids.find(order.target);
    const bool is_item = item != fire.layout->item_ids.end();
    if (is_item ? fire::ignite(fire, item->second)
                : fire::ignite(fire, fire.layout->burner_ids.find(order.target)->second))
        return;
    events.push_back(
        {world.tick, "refused", "ignite",
         fmt::format("'{}' {}", order.target, is_item ? "has nothing left to light" : "has been lit before")});
}

Refusal refusal(const World& world, const command::SetFan& order) {
    std::vector<std::string_view> ids;
    if (world.incident) {
        if (air::find_fan(*world.incident->air.network, order.target)) return std::nullopt;
        for (const air::Fan& fan : world.incident->air.network->fans) ids.emplace_back(fan.id);
    }
    return unknown_target(order.target, "a fan", ids, "`fans`");
}

void carry_out(World& world, const command::SetFan& order, Events& /*events*/) {
    air::Air& air = world.incident->air;
    air::switch_fan(air, air::find_fan(*air.network, order.target).value_or(air::FanId{}), order.on);
}

void hash_incident(Hasher& hasher, const Incident& incident) {
    fire::hash_into(hasher, incident.fire);
    fire::hash_into(hasher, incident.attack);
    for (const Incident::Spraying& spraying : incident.sprayings) {
        hasher.add_all(spraying.unit, spraying.steps_left);
        fire::hash_into(hasher, spraying.script);
    }
    air::hash_into(hasher, incident.air);
    hasher.add_all(incident.wind_m_per_s, incident.peak_kw, incident.detected, incident.to_signal, incident.pressed,
                   incident.cued.rows);
    for (const auto& [wall, seconds] : incident.hot_walls_s) hasher.add_all(wall, seconds);
    for (const auto& [opening, seconds] : incident.hot_openings_s) hasher.add_all(opening, seconds);
    for (const Incident::Reading& r : incident.readings)
        hasher.add_all(r.toxic_dose, r.heat_dose, r.limit, r.danger, r.confirmed);
    for (const Incident::Blaze& b : incident.blazes) hasher.add_all(b.source, b.at, b.foul_m, b.deadly_m);
    for (const auto& [m, last] : incident.watches)
        hasher.add_all(m.untenable, m.limit, m.alarmed, m.set_off, m.left, m.remaining, last);
}

}  // namespace muster
