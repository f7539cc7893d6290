#include "drill/incident.hpp"
#include "drill/meshes.hpp"

namespace muster {
namespace {

using Trigger = AlarmRule::Trigger;

// The spots that a scenario names for people and trainees, each with its room.
std::vector<std::pair<RoomId, Point>> named_spots(const Scenario& scenario, const Building& building) {
    std::vector<std::pair<RoomId, Point>> spots;
    const auto add = [&](const std::string& room, Point at) {
        const auto found = building.room_ids.find(room);
        if (found != building.room_ids.end()) spots.emplace_back(found->second, at - building.origin_m);
    };
    for (const Group& group : scenario.people) {
        for (const Point at : group.at) add(group.room, at);
    }
    for (const Start& start : scenario.starts) {
        if (start.at) add(start.room, *start.at);
    }
    std::ranges::stable_sort(spots, {}, &std::pair<RoomId, Point>::first);
    return spots;
}

void add_obstacles(const fire::Layout& layout, const Scenario& scenario, Building& building) {
    constexpr double seated_m = 0.3;  // someone who is put this near an item sits on it, and must be able to leave
    const std::vector<std::pair<RoomId, Point>> spots = named_spots(scenario, building);
    const auto add = [&](RoomId id, Ring outline, double top_m) {
        const std::vector<Edge> edges = edges_of(outline);
        for (const auto& [room, at] : std::ranges::equal_range(spots, id, {}, &std::pair<RoomId, Point>::first)) {
            if (contains(outline, at) || distance_to(edges, at) < seated_m) return;
        }
        const Room& room = building.rooms[id];
        building.obstacles.add({.floor = room.floor,
                                .outline = anticlockwise(std::move(outline)),
                                .elevations_m = {room.elevation_m, std::max(top_m, room.elevation_m + 0.1)},
                                .of_fuel = true});
    };
    for (const fire::ItemId item : layout.items.ids()) {
        fire::Footprint footprint = fire::footprint_of(layout, item);
        if (footprint.blocks) add(layout.items[item].room, std::move(footprint.outline), footprint.elevations_m.high);
    }
    // A prescribed fire has no body. People walk round its base wherever that leaves them a way.
    constexpr double way_round_m = 0.7;
    constexpr double overhead_m = 2;
    for (const fire::Burner& burner : layout.burners) {
        const Room& room = building.rooms[burner.room];
        const Point half(std::sqrt(burner.plan.area_m2.value_or(0.25)) / 2);
        const Point at(burner.at);
        if (burner.plan.base_m < overhead_m && distance_to(edges_of(room.shape), at) >= half.x + way_round_m)
            add(burner.room, rectangle(at - half, at + half).outline, burner.at.z);
    }
    std::vector<Box> boxes;
    boxes.reserve(building.obstacles.size());
    for (const Obstacle& obstacle : building.obstacles) boxes.push_back(bounds(obstacle.outline));
    building.obstacle_index = BoxIndex(std::move(boxes));
}

std::vector<Trigger> triggers_of(const Scenario& scenario) {
    std::vector<Trigger> triggers{scenario.alarm.trigger};
    for (const ZonePlan& zone : scenario.zones) triggers.push_back(zone.alarm.value_or(AlarmRule{}).trigger);
    return triggers;
}

air::Plan plan_air(const Scenario& scenario) {
    air::Plan plan{.ambient_c = scenario.ambient_temperature_c,
                   .detectors = scenario.detectors,
                   .sprinklers = scenario.sprinklers,
                   .fans = scenario.fans};
    if (plan.detectors.empty() && std::ranges::count(triggers_of(scenario), Trigger::detectors) > 0)
        plan.detectors.emplace_back();
    const auto solid = [&](const std::string& name, std::string_view usual, air::Solid& into) {
        const auto found = scenario.catalogue.materials.find(name.empty() ? usual : name);
        if (found == scenario.catalogue.materials.end()) return;  // the fuel's layout has reported it
        const fire::Material& m = found->second;
        into = {m.conductivity_w_per_m_k, m.density_kg_per_m3, m.specific_heat_j_per_kg_k, m.thickness_m, m.emissivity};
    };
    for (const FloorPlan& floor : scenario.building.floors) {
        for (const RoomPlan& room : floor.rooms) {
            air::RoomAir& air = plan.rooms.emplace_back();
            air.room = room.id;
            air.leakage_m2 = room.leakage_m2;
            air.split = room.split;
            if (room.atmosphere) air.atmosphere = *room.atmosphere;
            solid(room.lining.ceiling, fire::default_ceiling_material, air.ceiling);
            solid(room.lining.walls, fire::default_wall_material, air.walls);
            solid(room.lining.floor, fire::default_floor_material, air.floor);
        }
        for (const DoorPlan& door : floor.doors) {
            if (door.gap_m > 0) plan.gaps.push_back({door.id, door.gap_m});
        }
    }
    return plan;
}

std::vector<Station> make_stations(const air::Network& network, const Building& building) {
    const auto narrowed = [](const Box& box) { return Box2f{Vec2(box.low), Vec2(box.high)}; };
    // A landing or a flight counts for a stair that holds its own air, and not for a room that it stands in.
    const auto stair_of = [&](air::CompartmentId compartment) {
        const air::SpaceId space = network.compartments[compartment].space;
        return network.spaces[space].room == none<RoomId> ? space : none<air::SpaceId>;
    };
    std::vector<Station> stations;
    for (const RoomId id : building.rooms.ids()) {
        const Room& room = building.rooms[id];
        for (const air::CompartmentId part : network.parts_of_room[id]) {
            if (part == air::outdoors) continue;
            const air::SpaceId space = network.space_of_room[id];
            const Box& box = network.compartments[part].room == id ? network.compartments[part].bounds : room.bounds;
            stations.push_back({place_of(id), part, space == none<air::SpaceId> ? stair_of(part) : space,
                                room.elevation_m, narrowed(box)});
        }
    }
    for (const RunId id : building.runs.ids()) {
        const std::vector<Section>& sections = building.runs[id].sections;
        Box box;
        for (const Section& section : sections) {
            box.add(section.line.a);
            box.add(section.line.b);
        }
        for (std::size_t i = 0; i + 1 < sections.size(); ++i) {
            const Point3 feet(blend(sections[i].line.middle(), sections[i + 1].line.middle(), 0.5),
                              blend(sections[i].z_m, sections[i + 1].z_m, 0.5));
            const air::CompartmentId part = air::compartment_at(network, id, feet);
            if (part == air::outdoors) continue;
            stations.push_back(
                {id_at<PlaceId>(building.rooms.size() + index_of(id)), part, stair_of(part), feet.z, narrowed(box)});
        }
    }
    return stations;
}

}  // namespace

std::optional<fire::Fire> lay_fuel(const Scenario& scenario, const MeshFuel& meshes, Building& building,
                                   Diagnostics& diagnostics) {
    if (!has_incident(scenario) && scenario.catalogue.materials.empty()) return std::nullopt;
    const auto earlier_warnings = static_cast<std::ptrdiff_t>(diagnostics.warnings.size());
    fire::FirePlan plan = scenario.fire;
    plan.items.insert(plan.items.end(), meshes.items.begin(), meshes.items.end());
    fire::Fire fire = fire::make_fire(building, scenario.building, plan,
                                      fire::merged(scenario.catalogue, {.item_types = meshes.types}),
                                      {scenario.ambient_temperature_c, scenario.fuel_cell_m}, diagnostics);
    // Scenery may reach into walls: a scan has walls of its own.
    const auto is_of_scenery = [&](const InputError& warning) {
        return std::ranges::any_of(scenario.scenery,
                                   [&](const SceneryPlan& s) { return s.origin.line == warning.origin.line; });
    };
    std::vector<InputError>& warnings = diagnostics.warnings;
    warnings.erase(std::remove_if(warnings.begin() + earlier_warnings, warnings.end(), is_of_scenery), warnings.end());
    if (!has_incident(scenario)) return std::nullopt;  // it has checked the linings
    add_obstacles(*fire.layout, scenario, building);
    return fire;
}

Incident make_incident(const Scenario& scenario, const Terrain& terrain, fire::Fire fire, Diagnostics& diagnostics) {
    Incident incident{.fire = std::move(fire),
                      .air = air::make_air(terrain.building(), plan_air(scenario), diagnostics),
                      .wind_m_per_s = Vec2(scenario.wind_m_per_s)};
    const air::Network& network = *incident.air.network;
    incident.premises = std::make_shared<const Premises>(
        Premises{scenario.tenability, triggers_of(scenario), make_stations(network, terrain.building()),
                 hang_call_points(scenario, terrain, diagnostics), scenario.catalogue.extinguisher_types});
    incident.pressed.resize(incident.premises->call_points.size());
    incident.readings.resize(incident.premises->stations.size());
    for (const air::Space& space : network.spaces) incident.watches.add({{space.id}});
    return incident;
}

}  // namespace muster
