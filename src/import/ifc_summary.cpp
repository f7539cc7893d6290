// The lines that say what was found.

#include <fmt/core.h>

#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

void note_unused(Works& works) {
    std::set<const Element*> named;
    for (const Space& space : works.spaces) {
        if (space.gone) continue;
        named.insert(works.levels[space.level].storey);
        if (space.element != nullptr) named.insert(works.find(space.element->file, space.element->storey));
        if (space.outdoor) works.ledger.guessed("room", "open to the sky", space.id);
    }
    for (const Element* storey : works.all(Kind::storey)) {
        const auto stands_for_it = [&](const Element* other) {
            return other != nullptr && std::abs(other->z_m - storey->z_m) < same_level_m;
        };
        if (std::ranges::none_of(named, stands_for_it))
            works.ledger.left_out("storey", "with no rooms",
                                  storey->name.empty() ? works.label(*storey) : storey->name);
    }
    for (const Element* lift : works.all(Kind::lift))
        works.ledger.left_out("lift", "that people do without", works.label(*lift));
}

}  // namespace

void summarise(Works& works, const Plan& plan, Findings& findings) {
    std::size_t rooms = 0;
    std::size_t doors = 0;
    std::size_t windows = 0;
    std::size_t uses = 0;
    double area_m2 = 0;
    for (const FloorPlan& floor : plan.floors) {
        rooms += floor.rooms.size();
        windows += floor.windows.size();
        for (const RoomPlan& room : floor.rooms) {
            area_m2 += area(Polygon{anticlockwise(room.outline), {}});
            for (const Ring& hole : room.holes) area_m2 -= std::abs(signed_area(hole));
            uses += room.use != RoomUse::general ? 1 : 0;
        }
        for (const DoorPlan& door : floor.doors) {
            const std::string label = fmt::format("{} at {:.1f},{:.1f}", door.id, door.at.x, door.at.y);
            const bool doorway = door.id.starts_with("doorway");
            doors += doorway ? 0 : 1;
            if (doorway) works.ledger.guessed("doorway", "with no door, kept as an open door", label);
            if (door.exit) works.ledger.guessed("exit", "leading out onto the ground", label);
        }
        if (floor.elevation_m != 0) continue;
        if (const double z_m = works.ground_m + works.site.origin.z; std::abs(z_m) >= 0.05)
            findings.guessed(fmt::format("the ground is at '{}', so the file's elevation of {:.2f} m is the plan's 0",
                                         floor.id, z_m));
    }
    for (const StairPlan& stair : plan.stairs) {
        if (stair.exit) works.ledger.guessed("outside stair", "leading down to the ground", stair.id);
    }
    note_unused(works);
    const auto in_file = [&](Kind kind, std::string_view noun) { return counted(works.all(kind).size(), noun); };
    findings.found(
        fmt::format("{}, of {} in the file", counted(plan.floors.size(), "floor"), in_file(Kind::storey, "storey")));
    findings.found(
        fmt::format("{} with {:.1f} m2, of {}", counted(rooms, "room"), area_m2, in_file(Kind::space, "space")));
    findings.found(fmt::format("{}, of {}", counted(doors, "door"), works.all(Kind::door).size()));
    findings.found(fmt::format("{}, of {}", counted(windows, "window"), works.all(Kind::window).size()));
    findings.found(counted(plan.stairs.size(), "stair"));
    if (uses > 0) findings.guessed(fmt::format("the use of {}, by name", counted(uses, "room")));
}

}  // namespace muster::ifc
