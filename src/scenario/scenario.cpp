#include "scenario/scenario.hpp"

#include <algorithm>

#include "scenario/mesh_files.hpp"

namespace muster {

DamageTables all_damage_tables(const Scenario& scenario) {
    DamageTables tables = scenario.damage;
    tables.insert(scenario.borrowed_damage.begin(), scenario.borrowed_damage.end());
    return tables;
}

bool can_burn(const Scenario& scenario) {
    const auto prescribes_air = [](const FloorPlan& floor) {
        return std::ranges::any_of(floor.rooms, [](const RoomPlan& room) { return room.atmosphere != nullptr; });
    };
    const auto burns = [&](const SceneryPlan& scenery) {
        const MeshPlan* mesh = find_mesh(scenario, scenery.mesh);
        return mesh != nullptr && has_fuel(*mesh, scenario.catalogue);
    };
    return !scenario.fire.items.empty() || !scenario.fire.fires.empty() || scenario.fds ||
           std::ranges::any_of(scenario.building.floors, prescribes_air) ||
           std::ranges::any_of(scenario.scenery, burns);
}

bool has_incident(const Scenario& scenario) {
    return can_burn(scenario) || !scenario.detectors.empty() || !scenario.sprinklers.empty() ||
           !scenario.fans.empty() || !scenario.call_points.empty() || !scenario.extinguishers.empty() ||
           !scenario.isolators.empty();
}

}  // namespace muster
