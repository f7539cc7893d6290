// The bodies that people move from outside.

#include <fmt/core.h>

#include <numbers>

#include "core/maths.hpp"
#include "crowd/gait.hpp"
#include "crowd/guidance.hpp"
#include "crowd/placement.hpp"
#include "crowd/trail.hpp"
#include "drill/errands.hpp"
#include "drill/handlers.hpp"
#include "drill/incident.hpp"
#include "drill/outside.hpp"
#include "drill/roles.hpp"

namespace muster {
namespace {

Group group_for(const Start& start) {
    Group group{.origin = start.origin, .id = start.id, .room = start.room, .count = 1};
    if (start.at) group.at = {*start.at};
    return group;
}

bool lies_overcome(const World& world, PersonId person) {
    const auto journey = std::ranges::find(world.trainees, person, &Journey::person);
    return journey != world.trainees.end() && journey->overcome != never && journey->left == never;
}

// Without starts of its own, a drill offers on each floor the room that is farthest from safety.
std::vector<Start> farthest_rooms(const Terrain& terrain) {
    const Building& building = terrain.building();
    struct Candidate {
        float cost = -1;
        RoomId room = none<RoomId>;
    };
    std::vector<Candidate> farthest(building.floors.size());
    const Column<WayId, float>& onward = terrain.routes().onward({});
    for (const RoomId id : building.rooms.ids()) {
        const Room& room = building.rooms[id];
        if (room.landing || area(terrain.surface().places[place_of(id)].ground->region) < 1) continue;
        float cost = unreachable;
        for (const WayId way : terrain.routes().atlas().sheet(place_of(id)).ways) cost = std::min(cost, onward[way]);
        if (cost == unreachable) cost = 0;
        if (cost > farthest[index_of(room.floor)].cost) farthest[index_of(room.floor)] = {cost, id};
    }
    std::stable_sort(farthest.begin(), farthest.end(),
                     [](const Candidate& a, const Candidate& b) { return a.cost > b.cost; });
    std::vector<Start> starts;
    for (const Candidate& candidate : farthest) {
        if (candidate.room == none<RoomId>) continue;
        const Room& room = building.rooms[candidate.room];
        starts.push_back({.id = room.id, .name = room.name, .room = room.id});
    }
    return starts;
}

std::optional<Start> start_named(const World& world, const std::string& id) {
    const Building& building = world.terrain.building();
    for (const Start& start : world.setting->starts) {
        if (id.empty() || start.id == id) return start;
    }
    if (building.room_ids.contains(id)) return Start{.id = id, .room = id};
    const auto on_that_floor = [&](const Start& start) {
        return building.floors[building.rooms[building.room_ids.find(start.room)->second].floor].id == id;
    };
    for (const std::vector<Start>& starts : {world.setting->starts, farthest_rooms(world.terrain)}) {
        if (const auto start = std::ranges::find_if(starts, on_that_floor); start != starts.end()) return *start;
    }
    return std::nullopt;
}

// A head right before one's eyes fills the view, so a class stands in loose rows where the room allows.
Vec2 with_elbow_room(const World& world, const Body& body, Vec2 start_m) {
    constexpr float spacing_m = 1.2F;
    constexpr int most_steps = 4;
    const RoomMap& map = *world.terrain.routes().atlas().sheet(world.terrain.surface().patches[body.patch].place).map;
    std::vector<Vec2> others;
    for (const PersonId person : world.people.present) {
        const Body& other = world.people.body[person];
        if (other.patch == body.patch && norm(other.at_m - start_m) < 10) others.push_back(other.at_m);
    }
    const auto is_free = [&](Vec2 at) {
        return std::ranges::none_of(others, [&](Vec2 other) { return norm(other - at) < 0.8F * spacing_m; });
    };
    if (is_free(body.at_m)) return body.at_m;
    for (const int row : {0, -1, 1, -2, 2, -3, 3}) {
        for (int step = 0; step <= 2 * most_steps; ++step) {
            const int column = step % 2 == 0 ? -step / 2 : (step + 1) / 2;
            const float aside = static_cast<float>(column) + (row % 2 == 0 ? 0 : 0.5F);
            const Vec2 at =
                start_m + (left_of(body.heading) * aside + body.heading * static_cast<float>(row)) * spacing_m;
            const Sightlines& floor = map.sightlines();
            if (is_free(at) && !floor.first_hit(body.at_m, at) && floor.fits(at, body.radius_m) &&
                floor.clear(body.at_m, at, body.radius_m))
                return at;
        }
    }
    return body.at_m;
}

}  // namespace

Refusal refusal_unless_playing(const World& world, PersonId person) {
    if (world.people.course.has(person) && world.people.course[person].task == Task::playing) return std::nullopt;
    if (lies_overcome(world, person))
        return InputError{
            {}, "this trainee has been injured, or overcome by smoke or heat", "wait for the next attempt"};
    if (is_driving(world, person)) return InputError{{}, "this trainee is at the wheel", "start again on foot"};
    return InputError{{}, fmt::format("person {} is not a trainee in this drill", index_of(person)), "join first"};
}

std::vector<Start> checked_starts(std::vector<Start> starts, const Terrain& terrain, Diagnostics& diagnostics) {
    for (Start& start : starts) {
        Diagnostics own;
        check_group(group_for(start), terrain.building(), own);
        for (InputError& error : own.errors) {
            diagnostics.error(error.origin, "start" + error.cause.substr(std::string_view("group").size()), error.fix);
        }
        if (start.name.empty()) start.name = start.id;
    }
    return starts.empty() ? farthest_rooms(terrain) : starts;
}

Refusal refusal(const World& world, const command::Join& order) {
    const std::optional<Start> start = start_named(world, order.start);
    if (!start && is_drive(world, order.start)) return std::nullopt;
    if (!start) {
        return InputError{{},
                          fmt::format("'{}' is no start, room or floor", order.start),
                          suggest_room(world.terrain.building(), order.start)};
    }
    if (!refusal(world, command::AddPeople{group_for(*start)})) return std::nullopt;
    return InputError{{}, fmt::format("there is no free floor at '{}'", start->id), "start somewhere else"};
}

void carry_out(World& world, const command::Join& order, Events& events) {
    if (!start_named(world, order.start)) return start_driving(world, order.start, events);
    const Start start = start_named(world, order.start).value_or(Start{});
    const Group group = group_for(start);
    Diagnostics diagnostics;
    Newcomer trainee = place_groups({&group, 1}, world.people, world.terrain, diagnostics).front();
    const Spot spot{trainee.body.patch, trainee.body.at_m};
    if (start.facing_deg) {
        trainee.body.heading = Vec2(portable::direction(*start.facing_deg * std::numbers::pi / 180));
    } else if (const Trail trail = trace_way_out(world.terrain.routes(), spot, gait::radius_m);
               trail.points.size() > 1) {
        const Vec2 way = unit(Vec2(trail.points[1]) - spot.at);
        if (way != Vec2(0)) trainee.body.heading = way;
    }
    trainee.traits.group = GroupId{0};
    trainee.body.at_m =
        with_elbow_room(world, trainee.body, start.at ? Vec2(*start.at - world.terrain.building().origin_m) : spot.at);
    const PersonId person = world.people.add(trainee, {.task = Task::playing, .aim_m = trainee.body.at_m});
    world.trainees.push_back(
        {person, order.role, world.terrain.building().room_ids.find(start.room)->second, world.tick});
    start_clock(world, world.trainees.back());
    events.push_back({world.tick, "joined", std::to_string(index_of(person)), start.room});
}

Refusal refusal(const World& world, const command::Leave& order) {
    return lies_overcome(world, order.person) || is_driving(world, order.person)
               ? Refusal()
               : refusal_unless_playing(world, order.person);
}

// A body that has been overcome stays where it lies, and goes on counting as incapacitated.
void carry_out(World& world, const command::Leave& order, Events& events) {
    events.push_back({world.tick, "left", std::to_string(index_of(order.person))});
    if (is_driving(world, order.person)) return stop_driving(world, order.person);
    if (!lies_overcome(world, order.person)) {
        world.people.remove(order.person);
        if (world.people.history[order.person].out == never) ++world.withdrawn;
    }
    journey_of(world, order.person).left = world.tick;
}

Refusal refusal(const World& world, const command::UseDoor& order) {
    if (Refusal refused = refusal_unless_playing(world, order.person)) return refused;
    InputError out_of_reach{{}, fmt::format("'{}' is out of reach", order.target), "walk up to it"};
    if (const std::optional<std::size_t> call_point = find_call_point(world, order.target))
        return can_reach(world, order.person, world.incident->premises->call_points[*call_point]) ? Refusal()
                                                                                                  : out_of_reach;
    if (const Isolator* isolator = find_isolator(world, order.target))
        return can_reach(world, order.person, isolator->fixture) ? Refusal() : out_of_reach;
    if (Refusal refused = refusal(world, command::SetOpening{order.target, OpeningState::closed})) return refused;
    const Building& building = world.terrain.building();
    const Opening& door = building.openings[building.opening_ids.find(order.target)->second];
    const Body& body = world.people.body[order.person];
    const Point at(body.at_m);
    const Point middle = door.middle().middle();
    const Point outward = left_of(door.middle().direction());
    const Point handle = middle + outward * (dot(at - middle, outward) > 0 ? 0.01 : -0.01);
    const bool near =
        norm(middle - at) <= gait::trainee_reach_m + trailing_m || door.middle().distance(at) <= gait::trainee_reach_m;
    // A door seen at a slant is hidden by its own reveal, so the view of either face counts.
    const auto seen = [&](Point p) {
        return can_see(building, world.terrain.openings(), {at, body.z_m + gait::eye_height_m},
                       {p, door.elevations_m.middle()});
    };
    const auto before = [&](const Edge& face) { return face.middle() + unit(handle - middle) * 0.15; };
    const bool level = door.elevations_m.grown(1).contains(body.z_m + 0.5);
    if (near && level && (seen(handle) || seen(before(door.faces[0])) || seen(before(door.faces[1]))))
        return std::nullopt;
    return out_of_reach;
}

void carry_out(World& world, const command::UseDoor& order, Events& events) {
    if (const std::optional<std::size_t> call_point = find_call_point(world, order.target)) {
        press(world, order.person, *call_point, events);
        return;
    }
    if (const Isolator* isolator = find_isolator(world, order.target)) {
        work_isolator(world, order.person, *isolator, events);
        return;
    }
    const OpeningId door = world.terrain.building().opening_ids.find(order.target)->second;
    const OpeningState state = world.terrain.openings()[door];
    if (state == OpeningState::locked) {
        events.push_back({world.tick, "rattled", order.target, std::to_string(index_of(order.person))});
        return;
    }
    Journey& journey = journey_of(world, order.person);
    std::erase(journey.closed, door);
    const bool has_cause = journey.alerted != never || (world.incident && world.incident->firefighting.lit != never);
    if (state == OpeningState::open && has_cause) journey.closed.push_back(door);
    hold_door(world, door, DoorHold::nothing);
    set_opening(world, door, state == OpeningState::open ? OpeningState::closed : OpeningState::open, events);
}

Refusal refusal(const World& world, const command::Crouch& order) {
    return refusal_unless_playing(world, order.person);
}

void carry_out(World& world, const command::Crouch& order, Events& /*events*/) {
    world.people.exposure.rows.resize(world.people.size());
    world.people.exposure[order.person].low = order.down;
}

Refusal refusal(const World& world, const command::Call& order) { return refusal_unless_playing(world, order.person); }

void carry_out(World& world, const command::Call& order, Events& events) {
    const std::size_t answered = call_followers(world, order.person);
    events.push_back({world.tick, "called", std::to_string(index_of(order.person)), std::to_string(answered)});
}

Refusal refusal(const World& world, const command::Assign& order) {
    return refusal_unless_playing(world, order.person);
}

void carry_out(World& world, const command::Assign& order, Events& events) {
    journey_of(world, order.person).role = order.role;
    tell_of(world, "assigned", order.person, std::string(name_of(order.role)), events);
}

Refusal refusal(const World& world, const command::Announce& order) {
    if (!order.speaker) return std::nullopt;
    if (Refusal refused = refusal_unless_playing(world, *order.speaker)) return refused;
    if (std::ranges::find(world.trainees, *order.speaker, &Journey::person)->role == TraineeRole::commander)
        return std::nullopt;
    return InputError{{}, "only a commander may announce", "ask the instructor for that role"};
}

// Simulated people make nothing of the words.
void carry_out(World& world, const command::Announce& order, Events& events) {
    events.push_back(
        {world.tick, "announced", order.speaker ? std::to_string(index_of(*order.speaker)) : "", order.text});
    if (!order.evacuate) return;
    std::size_t roused = 0;
    for (const PersonId person : world.people.present) {
        if (is_able(world, person) && !is_responder(world, person) && rouse(world, person)) ++roused;
    }
    for (Journey& journey : world.trainees) alert(world, journey);
    events.push_back({world.tick, "ordered_out", events.back().subject, std::to_string(roused)});
}

void take_samples(World& world, const std::vector<BodySample>& samples) {
    for (const BodySample& sample : samples) {
        take_controls(world, sample);
        if (refusal_unless_playing(world, sample.person)) continue;
        world.people.course[sample.person].aim_m = Vec2(Point(sample.x_mm, sample.y_mm) / 1000.0);
        Body& body = world.people.body[sample.person];
        body.heading = Vec2(portable::direction(sample.heading * (2 * std::numbers::pi / 256)));
        body.making_way_ticks = 0;
        journey_of(world, sample.person).limbs = sample.limbs;
        if (!world.incident) continue;
        Fighter& fighter = fighter_of(world, sample.person);
        fighter.pitch = sample.pitch;
        fighter.squeezing = sample.squeezing;
    }
}

}  // namespace muster
