// People whom smoke, a blast or a collapse has laid low, and those whose floor has been taken from them.

#include "building/rubble.hpp"
#include "core/maths.hpp"
#include "drill/errands.hpp"
#include "drill/wrecking.hpp"

namespace muster {
namespace {

// All of these are ours.
constexpr double stepping_back_m = 0.6;  // from the edge of a hole
constexpr double hurting_drop_m = 1.2;
constexpr double hurting_heap_m3 = 0.3;
constexpr double farthest_m = 7;

// Puts a body on what lies under it.
void drop(World& world, PersonId person, Events& events) {
    const Building& building = world.terrain.building();
    const Surface& surface = world.terrain.surface();
    Body& body = world.people.body[person];
    const Point at(body.at_m);
    const double z_m = level_under(building, {at, body.z_m - 0.01});
    RoomId room = none<RoomId>;
    for (const std::uint32_t index : building.room_index.meeting(Box::around(at, 0))) {
        const Room& other = building.rooms.rows[index];
        if (other.elevation_m == z_m && contains(other.shape, at)) room = RoomId{index};
    }
    const double drop_m = body.z_m - z_m;
    body.patch = surface.places[is_room(room) ? place_of(room) : surface.outdoors].patch;
    body.z_m = static_cast<float>(z_m);
    body.halt();
    world.people.disturbed = true;
    // No route leads on from outside the building for someone who has not got out of it.
    const bool stands = drop_m < hurting_drop_m && is_room(room) && lift_clear(world, person, farthest_m);
    world.people.course[person].aim_m = body.at_m;
    if (!stands && can_be_hurt(world, person)) incapacitate(world, person, "injured", events);
}

// A threshold is no part of a room's ground, and goes with the way over it.
bool is_on_a_threshold(const Surface& surface, const Body& body) {
    constexpr float play_m = 0.01F;
    return std::ranges::any_of(surface.patches[body.patch].borders, [&](const Border& border) {
        if (border.portal == none<PortalId>) return false;
        const Segment& line = border.line;
        const auto reaches = [&](const Portal::Side& side) {
            return line.distance(body.at_m) <= line.distance(side.face.middle()) + play_m;
        };
        return dot(body.at_m - line.a, line.b - line.a) >= 0 && dot(body.at_m - line.b, line.a - line.b) >= 0 &&
               std::ranges::any_of(surface.portals[border.portal].sides, reaches);
    });
}

void check_footing(World& world, PersonId person, Events& events) {
    const Building& building = world.terrain.building();
    const Place& place = world.terrain.surface().places[place_under(world, person)];
    if (place.run != none<RunId>) {
        if (building.runs[place.run].gone) drop(world, person, events);
        return;
    }
    const Point at(world.people.body[person].at_m);
    const RoomId room = room_under(world, person);
    const bool lies = world.people.course[person].task == Task::injured;
    const bool stranded = is_room(room) && !lies && !contains(place.ground->region, at) &&
                          !is_on_a_threshold(world.terrain.surface(), world.people.body[person]);
    if (!stranded && !contains(place.ground->barred, at)) return;
    const bool over_a_hole = is_room(room) && contains(building.rooms[room].lost_floor, at);
    if (!lies && lift_clear(world, person, over_a_hole ? stepping_back_m : farthest_m)) return;
    if (over_a_hole) {
        drop(world, person, events);
    } else if (can_be_hurt(world, person)) {
        incapacitate(world, person, "injured", events);
    }
}

}  // namespace

bool can_be_hurt(const World& world, PersonId person) {
    return is_able(world, person) && world.people.course[person].task != Task::carried;
}

void incapacitate(World& world, PersonId person, const char* kind, Events& events) {
    set_task(world, person, Task::injured);
    world.people.course[person].fallen = true;
    if (world.people.exposure.has(person)) world.people.exposure[person].low = false;
    Body& body = world.people.body[person];
    body.halt();
    body.climbed_over = true;
    world.people.disturbed = true;
    if (std::exchange(world.people.history[person].sheltered, false)) --world.sheltered;
    if (!is_responder(world, person)) ++world.incapacitated;
    const auto journey = std::ranges::find(world.trainees, person, &Journey::person);
    if (journey != world.trainees.end()) journey->overcome = world.tick;
    tell_of(world, kind, person, whereabouts(world, person), events);
}

bool lift_clear(World& world, PersonId person, double reach_m) {
    constexpr double golden_angle = 2.399963229728653;
    constexpr double pitch_m = 0.05;
    People& people = world.people;
    Body& body = people.body[person];
    const Ground* ground = world.terrain.surface().places[place_under(world, person)].ground.get();
    if (ground == nullptr || ground->region.empty()) return false;
    const Sightlines floor(ground->region, body.radius_m);
    for (int turn = 0; pitch_m * std::sqrt(turn) <= reach_m; ++turn) {
        const Vec2 at = body.at_m + Vec2(portable::direction(turn * golden_angle) * (pitch_m * std::sqrt(turn)));
        const auto stands_there = [&](PersonId id) {
            const Body& other = people.body[id];
            return id != person && std::abs(other.z_m - body.z_m) < same_level_m &&
                   norm(other.at_m - at) < other.radius_m + body.radius_m;
        };
        if (!floor.fits(at, body.radius_m) || !contains(ground->region, Point(at))) continue;
        if (std::ranges::any_of(people.present, stands_there)) continue;
        body.at_m = at;
        if (people.course[person].task == Task::playing) people.course[person].aim_m = at;
        people.disturbed = true;
        return true;
    }
    return false;
}

void catch_people(World& world, const Damage& damage, Events& events) {
    if (!damage.ways_changed && damage.falls.empty()) return;
    for (const PersonId person : world.people.present) {
        if (world.people.course[person].task == Task::carried) continue;
        const Body& body = world.people.body[person];
        const auto lands_on_them = [&](const Damage::Fall& fall) {
            return fall.heap.volume_m3 >= hurting_heap_m3 && std::abs(fall.heap.z_m - body.z_m) <= highest_step_m &&
                   contains(fall.heap.outline, Point(body.at_m));
        };
        if (can_be_hurt(world, person) && std::ranges::any_of(damage.falls, lands_on_them))
            incapacitate(world, person, "injured", events);
        check_footing(world, person, events);
    }
}

}  // namespace muster
