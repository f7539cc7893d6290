// Extinguishers in trainees' hands.

#include <fmt/core.h>

#include <numbers>
#include <utility>

#include "core/maths.hpp"
#include "drill/errands.hpp"
#include "drill/incident.hpp"

namespace muster {
namespace {

using Action = command::Handle::Action;

// All of these are ours.
constexpr float camera_m = 1.62F;  // as web/src/scene/posture.ts has it
constexpr float nozzle_ahead_m = 0.4F;
constexpr float nozzle_below_m = 0.4F;  // the eyes
constexpr float nearest_gaze_m = 0.9F;
constexpr float farthest_gaze_m = 8;
constexpr float standing_handle_m = 0.55F;

constexpr float longest_arm_m = 1.2F;  // from between the eyes, with the nozzle

Limbs limbs_of(const World& world, PersonId person) {
    const auto journey = std::ranges::find(world.trainees, person, &Journey::person);
    return journey == world.trainees.end() ? Limbs{} : journey->limbs;
}

// A hand points at what the eyes rest on, although it is lower.
Vec3 point_of_gaze(const World& world, const Fighter& fighter) {
    const Body& body = world.people.body[fighter.person];
    const Vec2 tilt(portable::direction(fighter.pitch * (2 * std::numbers::pi / 256)));
    const Vec3 gaze(body.heading * tilt.x, tilt.y);
    const Vec3 eyes = eyes_of(world, fighter.person);
    const std::optional<Vec3> seen = first_in_the_way(world, eyes, eyes + gaze * farthest_gaze_m);
    const Vec3 way = seen.value_or(eyes) - eyes;
    return eyes + gaze * (seen ? std::max(norm(Vec2(norm(Vec2(way)), way.z)), nearest_gaze_m) : farthest_gaze_m);
}

fire::Nozzle nozzle_of(const World& world, const Fighter& fighter) {
    const Body& body = world.people.body[fighter.person];
    const RoomId under = room_under(world, fighter.person);
    const RoomId room = under == none<RoomId> ? open_air : under;
    const Vec3 hip = eyes_of(world, fighter.person) - Vec3(0, 0, nozzle_below_m);
    Vec3 at = hip + Vec3(body.heading * nozzle_ahead_m, 0);
    const Limbs limbs = limbs_of(world, fighter.person);
    if (limbs.aims()) {
        const Vec3 eyes = eyes_of(world, fighter.person);
        const Vec3 arm = Vec3(body.at_m, body.z_m) + limbs.hand_m() - eyes;
        at = eyes + arm * (longest_arm_m / std::max(norm(Vec2(norm(Vec2(arm)), arm.z)), longest_arm_m));
    }
    if (!fire::in_view(world.terrain.building(), world.terrain.openings(), hip, at)) at = hip;
    if (fighter.aim) return {room, at, *fighter.aim};
    if (limbs.aims()) {
        const Point tilt = portable::direction(limbs.angles_rad().y);
        return {room, at, Vec3(portable::direction(limbs.angles_rad().x) * tilt.x, tilt.y)};
    }
    const Vec3 way = point_of_gaze(world, fighter) - at;
    return {room, at, way / std::max(norm(Vec2(norm(Vec2(way)), way.z)), 1e-6F)};
}

void put_unit_down(World& world, Fighter& fighter) {
    const fire::UnitId id = std::exchange(fighter.unit, none<fire::UnitId>);
    if (id == none<fire::UnitId>) return;
    const Body& body = world.people.body[fighter.person];
    world.incident->firefighting.grips[id].holder = none<PersonId>;
    fire::Unit& unit = world.incident->attack.units[id];
    unit.flowing = false;
    unit.nozzle = {unit.nozzle.room, {body.at_m, body.z_m + standing_handle_m}, {body.heading, 0}};
}

Refusal refusal_to_take(const World& world, const command::Handle& order, const Fighter* fighter) {
    if (Refusal unknown = refusal(world, command::Fail{order.target})) return unknown;
    const fire::UnitId id = find_unit(world, order.target);
    const Firefighting& firefighting = world.incident->firefighting;
    const Grip& grip = firefighting.grips[id];
    if (grip.holder != none<PersonId>)
        return InputError{
            {}, grip.holder == order.person ? "you are holding it" : "someone else is holding it", "take another"};
    if (fighter != nullptr && world.tick < fighter->stunned_until)
        return InputError{{}, "your hands are numb from the shock", "wait a moment"};
    const Fixture lying{.at = Point3(world.incident->attack.units[id].nozzle.at)};
    if (can_reach(world, order.person, grip.moved ? lying : firefighting.gear->places[id])) return std::nullopt;
    return InputError{{}, fmt::format("'{}' is out of reach", order.target), "walk up to it"};
}

}  // namespace

Fighter& fighter_of(World& world, PersonId trainee) {
    std::vector<Fighter>& fighters = world.incident->firefighting.fighters;
    const auto found = std::ranges::lower_bound(fighters, trainee, {}, &Fighter::person);
    return found != fighters.end() && found->person == trainee ? *found : *fighters.insert(found, {trainee});
}

const Fighter* find_fighter(const World& world, PersonId trainee) {
    if (!world.incident) return nullptr;
    const std::vector<Fighter>& fighters = world.incident->firefighting.fighters;
    const auto found = std::ranges::lower_bound(fighters, trainee, {}, &Fighter::person);
    return found != fighters.end() && found->person == trainee ? &*found : nullptr;
}

Vec3 eyes_of(const World& world, PersonId person) {
    const Body& body = world.people.body[person];
    if (const Limbs limbs = limbs_of(world, person); limbs.has(Limbs::head))
        return {body.at_m, body.z_m + limbs.eyes_m()};
    const bool low = world.people.exposure.has(person) && world.people.exposure[person].low;
    return {body.at_m, body.z_m + (low ? gait::crawling_head_m : camera_m)};
}

Refusal refusal(const World& world, const command::Handle& order) {
    if (Refusal refused = refusal_unless_playing(world, order.person)) return refused;
    const Fighter* fighter = find_fighter(world, order.person);
    if (order.action == Action::take) return refusal_to_take(world, order, fighter);
    if (fighter == nullptr || fighter->unit == none<fire::UnitId>)
        return InputError{{}, "you are not holding an extinguisher", "take one first"};
    if (order.action != Action::strike) return std::nullopt;
    const fire::Attack& attack = world.incident->attack;
    if (attack.types[attack.units[fighter->unit].type].pressurising_s == 0)
        return InputError{{}, "this one has no knob", "pull the pin, aim and squeeze"};
    if (world.incident->firefighting.grips[fighter->unit].pin_out) return std::nullopt;
    return InputError{{}, "the pin holds the knob", "pull the pin first"};
}

void carry_out(World& world, const command::Handle& order, Events& events) {
    Fighter& fighter = fighter_of(world, order.person);
    Column<fire::UnitId, Grip>& grips = world.incident->firefighting.grips;
    Column<fire::UnitId, fire::Unit>& units = world.incident->attack.units;
    switch (order.action) {
        case Action::take:
            put_unit_down(world, fighter);
            fighter.unit = find_unit(world, order.target);
            fighter.tally_before = units[fighter.unit].tally;
            grips[fighter.unit].holder = order.person;
            grips[fighter.unit].moved = true;
            units[fighter.unit].nozzle = nozzle_of(world, fighter);
            tell_of(world, "took", order.person, order.target, events);
            break;
        case Action::drop:
            put_unit_down(world, fighter);
            break;
        case Action::pull_pin:
            grips[fighter.unit].pin_out = true;
            break;
        case Action::strike:
            grips[fighter.unit].struck = true;
            units[fighter.unit].charged = true;
            break;
    }
}

void work_isolator(World& world, PersonId trainee, const Isolator& isolator, Events& events) {
    const bool shuts = fire::is_supplied(world.incident->fire, isolator.item);
    carry_out(world, command::Isolate{isolator.fixture.id, shuts}, events);
    fighter_of(world, trainee).technique.isolated = shuts ? world.tick : never;
}

void wield(World& world, Events& events) {
    if (!world.incident) return;
    Firefighting& firefighting = world.incident->firefighting;
    for (Fighter& fighter : firefighting.fighters) {
        if (refusal_unless_playing(world, fighter.person) || world.tick < fighter.stunned_until)
            put_unit_down(world, fighter);
        if (fighter.unit == none<fire::UnitId>) continue;
        fire::Unit& unit = world.incident->attack.units[fighter.unit];
        Grip& grip = firefighting.grips[fighter.unit];
        unit.nozzle = nozzle_of(world, fighter);
        unit.flowing = fighter.squeezing && grip.pin_out;
        if (unit.fill > 0 || std::exchange(grip.emptied, true)) continue;
        if (world.incident->attack.types[unit.type].agent == fire::Agent::blanket) {
            put_unit_down(world, fighter);
        } else {
            tell_of(world, "emptied", fighter.person, firefighting.gear->places[fighter.unit].id, events);
        }
    }
}

void hash_firefighting(Hasher& hasher, const Firefighting& firefighting) {
    const Demonstration& shown = firefighting.demonstration;
    hasher.add_all(firefighting.aiming_aid, firefighting.smoke, firefighting.lit, firefighting.out, shown.person,
                   shown.step, shown.step_began);
    for (const Grip& grip : firefighting.grips)
        hasher.add_all(grip.holder, grip.moved, grip.pin_out, grip.struck, grip.emptied);
    for (const Fighter& f : firefighting.fighters)
        hasher.add_all(f.person, f.pitch, f.squeezing, f.unit, f.stunned_until);
}

}  // namespace muster
