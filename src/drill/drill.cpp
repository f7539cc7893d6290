#include "drill/drill.hpp"

#include "command/table.hpp"
#include "crowd/queues.hpp"
#include "drill/handlers.hpp"
#include "drill/incident.hpp"
#include "drill/outside.hpp"
#include "drill/roles.hpp"
#include "drill/wrecking.hpp"

namespace muster {
namespace {

template <class Order>
concept for_the_world = requires(const World& world, const Order& order) { refusal(world, order); };

}  // namespace

void step(World& world, const Inputs& inputs, Events& events) {
    apply_commands(world, inputs.commands, events);  // first: a door locked now is routed around now
    take_traffic(world, inputs.traffic, events);
    force_barriers(world, events);
    fail_by_heat(world, events);
    swing_closers(world, events);
    wield(world, events);
    burn(world, events);  // after the doors and the damage: what is opened now vents now
    follow_technique(world, events);
    raise_alarms(world, events);
    judge_air(world, events);
    alert_trainees(world);
    take_samples(world, inputs.samples);
    demonstrate(world, events);
    direct_duties(world, events);
    run_streets(world, events);  // after the duties: at a kerb, the signal has the last word
    weigh_queues(world.people, world.terrain, world.tick);
    const Happenings happenings = move_people(world.people, world.workspace, world.terrain, world.tick);
    note_happenings(world, happenings, events);  // after moving: everyone met the doors in the same state
    trace_trainees(world, events);
    run_lifts(world, events);
    carry_along(world);      // after moving and the lifts: carers keep up with whom they move
    breathe(world, events);  // after moving: dose is taken where they stand
    ++world.tick;
    sound_zones(world, events);  // for the new tick, whose commands then find them sounding
}

std::optional<InputError> check_command(const World& world, const Command& command) {
    return std::visit(
        [&]<class Order>(const Order& order) -> Refusal {
            if constexpr (for_the_world<Order>) {
                return refusal(world, order);
            } else {
                return InputError{{}, "this command controls a live drill", "send it to `muster serve`"};
            }
        },
        command);
}

void apply_commands(World& world, const std::vector<Command>& commands, Events& events) {
    for (const Command& command : commands) {
        if (const Refusal refused = check_command(world, command)) {
            events.push_back({world.tick, "refused", std::string(name_of(command)), refused->cause});
            continue;
        }
        std::visit(
            [&]<class Order>(const Order& order) {
                if constexpr (for_the_world<Order>) carry_out(world, order, events);
            },
            command);
    }
}

std::uint64_t state_hash(const World& world) {
    Hasher hasher;
    hasher.add_all(world.seed, world.tick, world.alarm_tick, world.terrain.openings().rows);
    hash_people(hasher, world.people);
    hasher.add(world.zone_alarms);
    hash_duties(hasher, world.duties);
    for (const LiftCar& car : world.lifts)
        hasher.add_all(car.z_m, car.landing, car.leaves, car.phase, car.riders, car.load);
    for (const Journey& trainee : world.trainees) hash_journey(hasher, trainee);
    for (const Obstacle& obstacle : world.terrain.building().obstacles) hasher.add(obstacle.present);
    for (const Portal& portal : world.terrain.surface().portals)
        hasher.add_all(portal.line.a, portal.line.b, portal.exit);
    if (const std::uint64_t scars = world.terrain.building().scars; scars != 0) hasher.add(scars);
    for (const Closer& closer : world.closers) hasher.add_all(closer.held, closer.used);
    if (world.incident) {
        hash_incident(hasher, *world.incident);
        hash_firefighting(hasher, world.incident->firefighting);
    }
    if (world.lights_out) hasher.add(world.lights_out);
    hash_streets(hasher, world);
    hash_visitors(hasher, world);
    return hasher.finish();
}

}  // namespace muster
