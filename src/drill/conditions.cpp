#include "drill/conditions.hpp"

#include <fmt/core.h>

#include "drill/drill.hpp"
#include "drill/errands.hpp"
#include "drill/observe.hpp"
#include "drill/outside.hpp"
#include "drill/roles.hpp"

namespace muster {
namespace {

// A room, a floor, or with an empty id the whole building.
class Area {
public:
    Area(const World& world, const std::string& id) : world_(world), everywhere_(id.empty()) {
        const Building& building = world.terrain.building();
        if (const auto room = building.room_ids.find(id); room != building.room_ids.end()) {
            room_ = room->second;
        } else {
            floor_ = id_at<FloorId>(std::ranges::find(building.floors, id, &Floor::id) - building.floors.begin());
        }
    }

    bool holds(PersonId person) const {
        if (world_.people.history[person].out != never || world_.people.course[person].task == Task::gone) return false;
        if (everywhere_) return true;
        const RoomId room = room_under(world_, person);
        return room != none<RoomId> && (room == room_ || world_.terrain.building().rooms[room].floor == floor_);
    }

private:
    const World& world_;
    bool everywhere_;
    RoomId room_ = none<RoomId>;
    FloorId floor_ = none<FloorId>;
};

std::size_t counted(const World& world, Condition::Count what, const std::string& where) {
    using enum Condition::Count;
    if (what == out) return world.out;
    if (what == inside && where.empty()) return headcount(world).inside;
    const Area area(world, where);
    if (what == inside) {
        return std::ranges::count_if(
            world.people.present, [&](PersonId person) { return area.holds(person) && !is_responder(world, person); });
    }
    return std::ranges::count_if(world.trainees, [&](const Journey& trainee) {
        if (what == trainees_out) return world.people.history[trainee.person].out != never;
        return area.holds(trainee.person) && (what == trainees_inside || trainee.role == TraineeRole::commander);
    });
}

}  // namespace

std::optional<InputError> check_event(const World& world, const TimedCommand& event) {
    for (const Condition& condition : event.when) {
        if (condition.time_to_stop_line_s && !world.streets)
            return InputError{condition.origin, "the event waits on a driver, and the scenario has no streets",
                              "add 'streets' with a 'network'"};
        for (const std::string& id : {condition.enters, condition.in}) {
            if (id.empty() || rooms_named(world.terrain, id)) continue;
            return InputError{condition.origin, fmt::format("the event waits on '{}', which is no room or floor", id),
                              suggest_room(world.terrain.building(), id) + ", or a floor"};
        }
    }
    std::optional<InputError> refusal = check_command(world, event.command);
    if (refusal) refusal->origin = event.origin;
    return refusal;
}

bool holds(const World& world, const Condition& condition) {
    if (condition.time_to_stop_line_s) return nears_stop_line(world, *condition.time_to_stop_line_s);
    if (!condition.count) return counted(world, Condition::Count::trainees_inside, condition.enters) > 0;
    const std::size_t count = counted(world, *condition.count, condition.in);
    return count >= condition.at_least.value_or(0) && count <= condition.at_most.value_or(count);
}

}  // namespace muster
