#include "import/picture.hpp"

#include "drill/incident.hpp"
#include "drill/observe.hpp"
#include "report/escape_plan.hpp"

namespace muster {

std::string picture_of(const World& world, std::optional<FloorId> floor) {
    const Building& building = world.terrain.building();
    std::vector<FloorId> floors;
    for (const FloorId id : building.floors.ids()) {
        if (id == floor.value_or(id)) floors.insert(floors.begin(), id);
    }
    return draw_escape_plan({world.setting->name, building, world.terrain.guidance(),
                             world.incident ? capture_fire_scene(world) : FireScene{}, unreachable_rooms(world)},
                            floors);
}

}  // namespace muster
