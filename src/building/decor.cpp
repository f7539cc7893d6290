// Checks the finishes that a plan gives its rooms.

#include <fmt/core.h>

#include "building/works.hpp"

namespace muster {

void decorate(Works& works) {
    Building& building = works.building;
    Decor decor{std::vector<RoomFinish>(building.rooms.size()), works.plan.textures};
    std::vector<std::string_view> known(palette.begin(), palette.end());
    for (const Texture& texture : decor.textures) known.emplace_back(texture.id);
    for (const FloorPlan& floor : works.plan.floors) {
        for (const RoomPlan& room : floor.rooms) {
            for (const std::optional<Finish>& finish : {room.finish.floor, room.finish.walls, room.finish.ceiling}) {
                if (!finish || std::ranges::count(known, finish->texture) > 0) continue;
                works.diagnostics.error(
                    finish->origin,
                    fmt::format("room '{}' has the texture '{}', which is unknown", room.id, finish->texture),
                    fmt::format("name one such as '{}', or add yours to 'textures'", closest(finish->texture, known)));
            }
            const auto found = building.room_ids.find(room.id);
            if (found != building.room_ids.end() && found->second != none<RoomId>)
                decor.rooms[index_of(found->second)] = room.finish;
        }
    }
    building.decor = std::make_shared<const Decor>(std::move(decor));
}

}  // namespace muster
