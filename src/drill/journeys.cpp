// Keeps track of what each trainee does, for their marks.

#include "crowd/gait.hpp"
#include "drill/errands.hpp"
#include "drill/handlers.hpp"
#include "drill/roles.hpp"

namespace muster {
namespace {

constexpr float reacting_m = 0.5F;  // more than a shuffle on the spot
constexpr float first_spacing_m = 0.3F;
constexpr std::size_t most_path_points = 1024;

void extend_path(Journey& journey, const Body& body, bool last) {
    std::vector<Vec3>& path = journey.path_m;
    if (!last && norm(body.at_m - Vec2(path.back())) < journey.path_spacing_m) return;
    if (path.size() == most_path_points) {  // a long walk is kept more coarsely, in the same memory
        for (std::size_t i = 1; 2 * i < path.size(); ++i) path[i] = path[2 * i];
        path.resize(path.size() / 2);
        journey.path_spacing_m *= 2;
    }
    path.emplace_back(body.at_m, body.z_m);
}

// A warden sweeps a room by staying in it for as long as a simulated one takes.
void sweep(World& world, Journey& warden, Events& events) {
    const RoomId id = room_under(world, warden.person);
    if (id != warden.room) {
        warden.room = id;
        warden.room_since = world.tick;
    }
    if (id == none<RoomId> || std::ranges::find(warden.swept, id) != warden.swept.end()) return;
    const Room& room = world.terrain.building().rooms[id];
    if (room.landing || world.tick < warden.room_since + tick_at(search_time_s(room))) return;
    rouse_room(world, warden.person);
    warden.swept.push_back(id);
    tell_of(world, "checked", warden.person, room.id, events);
}

}  // namespace

Journey& journey_of(World& world, PersonId trainee) {
    return *std::ranges::lower_bound(world.trainees, trainee, {}, &Journey::person);
}

void start_clock(const World& world, Journey& journey) {
    const Body& body = world.people.body[journey.person];
    journey.start = {body.patch, body.at_m};
    journey.walked_before_m = body.walked_m;
    journey.path_m = {{body.at_m, body.z_m}};
    journey.path_spacing_m = first_spacing_m;
}

void alert(const World& world, Journey& journey) {
    if (journey.alerted != never || !is_able(world, journey.person)) return;
    journey.alerted = world.tick;
    start_clock(world, journey);
}

void alert_trainees(World& world) {
    for (Journey& journey : world.trainees) {
        if (journey.alerted == never && hears_alarm(world, place_under(world, journey.person))) alert(world, journey);
    }
}

void trace_trainees(World& world, Events& events) {
    for (Journey& journey : world.trainees) {
        const Body& body = world.people.body[journey.person];
        History& history = world.people.history[journey.person];
        if (journey.left != never || history.out <= world.tick) continue;
        const bool out = history.out != never;
        extend_path(journey, body, out);
        if (journey.path_m.size() > 1) history.start = std::min(history.start, world.tick);
        if (out) journey.best = trace_way_out(world.terrain.routes(), journey.start, gait::radius_m);
        if (journey.alerted == never) continue;
        if (out || norm(body.at_m - journey.start.at) >= reacting_m)
            journey.reacted = std::min(journey.reacted, world.tick + 1);
        if (journey.role == TraineeRole::warden && !out) sweep(world, journey, events);
    }
}

void hash_journey(Hasher& hasher, const Journey& j) {
    hasher.add_all(j.person, j.role, j.joined, j.alerted, j.reacted, j.left, j.path_m.size(), j.room, j.room_since,
                   j.swept, j.closed);
    for (std::size_t i = 0; j.limbs.any() && i < Limbs::count; ++i) hasher.add(j.limbs.numbers.at(i));
    if (j.work) hasher.add_all(j.work->barrier.opening, j.work->barrier.wall, j.work->from_m, j.work->ends);
}

}  // namespace muster
