#include "import/ifc_result.hpp"

#include <sstream>
#include <stdexcept>

#include "drill/drill.hpp"
#include "scenario/read.hpp"
#include "scenario/write.hpp"

namespace muster::test {

IfcResult::IfcResult(const std::string& ifc, ImportRequest request) {
    request.files.insert(request.files.begin(), {"model.ifc", ifc});
    Findings findings;
    const std::optional<Imported> imported = import_scenario(request, findings);
    said = findings.describe();
    list = findings.list();
    remarks_ = findings.remarks;
    if (!imported) return;
    Diagnostics diagnostics;
    const std::optional<Scenario> scenario = read_scenario(write_scenario(imported->scenario), diagnostics);
    if (scenario) world_ = make_world(*scenario, 1, diagnostics);
    said += describe("model.yaml", diagnostics.errors);
    if (!world_) return;
    plan_ = scenario->building;
    survey_ = muster::survey(*world_);
}

const RoomPlan& IfcResult::room(const std::string& id) const {
    for (const FloorPlan& floor : plan_.floors) {
        for (const RoomPlan& room : floor.rooms) {
            if (room.id == id) return room;
        }
    }
    throw std::out_of_range("no room " + id);
}

std::vector<std::string> IfcResult::doors() const {
    const Building& building = world_.value().terrain.building();
    const auto name = [&](RoomId room) { return is_room(room) ? building.rooms[room].id : "stair"; };
    std::vector<std::string> doors;
    for (const Opening& door : building.openings) {
        if (door.window) continue;
        const std::string a = name(door.sides[0]);
        const std::string b = name(door.sides[1]);
        doors.push_back(door.exit != none<ExitId> ? a + " out" : std::min(a, b) + " " + std::max(a, b));
    }
    return doors;
}

bool IfcResult::evacuates() const {
    World world = world_.value();
    Events events;
    apply_commands(world, {command::Alarm{}}, events);
    for (Tick tick = 0; tick < 300 * ticks_per_second && is_occupied(world); ++tick) step(world, {}, events);
    return headcount(world).total > 0 && headcount(world).out == headcount(world).total;
}

std::size_t IfcResult::left_out(const std::string& noun) const {
    std::size_t total = 0;
    for (const Findings::Remark& remark : remarks_) {
        std::size_t count = 0;
        std::string word;
        std::istringstream(remark.text) >> count >> word;
        if (remark.kind == Findings::Remark::Kind::left_out && (word == noun || word == noun + "s")) total += count;
    }
    return total;
}

}  // namespace muster::test
