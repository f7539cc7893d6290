// Experiments: trials at a signal, cues, reactions and the markers of outside equipment.

#include <fmt/core.h>

#include "drill/outside.hpp"
#include "drill/streets.hpp"
#include "schema/value.hpp"

namespace muster {
namespace {

using Stage = TrialRun::Stage;

constexpr Tick longest_trial = 180 * ticks_per_second;
constexpr Tick run_out = 2 * ticks_per_second;  // in which the browser's word on the reaction can still come
constexpr double braking = 0.05;                // of the pedal's travel

void tell_result(const World& world, const TrialRun& run, const streets::Trial& trial, Events& events) {
    using schema::Value;
    Value row{Value::Kind::mapping};
    const auto add = [&](std::string_view key, std::optional<double> figure) {
        if (figure) row.add(key, Value::of_number(std::round(*figure * 10'000) / 10'000));
    };
    row.add("trial", Value::of_text(trial.plan.id));
    if (run.yellow != never) {
        add("yellow_s", seconds_at(run.yellow));
        add("speed_m_per_s", run.speed_m_per_s);
        add("distance_m", run.distance_m);
        add("time_to_line_s", run.distance_m / run.speed_m_per_s);
    }
    add("brake_latency_s", run.brake_latency_s);
    if (run.braked != never) add("server_latency_s", seconds_at(run.braked - run.yellow));
    add("cue_latency_s", run.cue_latency_s);
    row.add("decision", Value::of_text(run.decision));
    add("ran_red", run.ran_red ? 1 : 0);
    add("stopped_m", run.stopped_m);
    events.push_back({world.tick, "trial", std::to_string(index_of(run.person)), schema::to_json(row)});
}

void approach(World& world, TrialRun& run, const Driver& driver, const streets::Trial& trial, Events& events) {
    const streets::TrialPlan& plan = trial.plan;
    const bool before_it = driver.line && driver.line->movement.signal == trial.line.movement.signal;
    const auto is_due = [&](std::optional<double> at_s) {
        return at_s && before_it && time_to_stop_line(driver).value_or(*at_s + 1) <= *at_s;
    };
    if (run.cued == never && is_due(plan.cue_at_s)) {
        run.cued = world.tick;
        carry_out(world, command::Cue{plan.cue}, events);
    }
    if (run.yellow == never && is_due(plan.yellow_at_s) && driver.line) {
        run.yellow = world.tick;
        run.speed_m_per_s = driver.car.speed_m_per_s;
        run.distance_m = driver.line->away_m;
        override_signal(world, trial.line.movement.signal,
                        {.show = "red", .yellow_s = plan.yellow_s, .waive = plan.waive}, events);
    }
    if (run.yellow != never && driver.controls.brake > braking) run.braked = std::min(run.braked, world.tick);

    const streets::Line& shape = world.streets->network().lanes[trial.line.lane].shape;
    const streets::Pose end = streets::pose_along(shape, streets::length_of(shape));
    const Point beyond = driver.car.front().at - end.at;
    const double past_m = dot(beyond, end.heading);
    // Someone who brakes and comes to rest just over the line has still chosen to stop.
    constexpr double overshoot_m = 5;
    if (run.yellow != never && driver.car.speed_m_per_s < 0.1) {
        run.decision = "stop";
        run.stopped_m = before_it && driver.line ? driver.line->away_m : -past_m;
    } else if (past_m > overshoot_m && norm(beyond) < 4 * overshoot_m) {
        run.decision = "go";
    } else if (world.tick > run.since + longest_trial) {
        run.decision = "none";
    }
    if (run.decision.empty()) return;
    run.stage = Stage::ending;
    run.since = world.tick;
}

}  // namespace

// Each driver makes all trials, in order of joining.
void run_trials(World& world, Events& events) {
    Streets& streets = *world.streets;
    const std::vector<streets::Trial>& trials = streets.town->trials;
    const auto driver = std::ranges::find_if(
        streets.drivers, [&](const Driver& one) { return one.left == never && one.trials_done < trials.size(); });
    if (streets.trial && (driver == streets.drivers.end() || driver->person != streets.trial->person)) {
        carry_out(world, command::Signal{.junction = "all", .show = "program"}, events);
        streets.trial.reset();
    }
    if (streets.dormant || driver == streets.drivers.end()) return;
    const streets::Trial& trial = trials[driver->trials_done];
    const streets::Movement movement = trial.line.movement;
    if (!streets.trial) {
        streets.trial = {driver->person};
        const streets::Network& network = streets.network();
        override_signal(world, movement.signal, {.show = network.roads[network.lanes[trial.line.lane].road].id},
                        events);
    }
    TrialRun& run = *streets.trial;
    if (run.stage == Stage::preparing) {
        const bool green = streets.junctions[movement.signal].controller.is_settled();
        put_car(*driver, trial.start, green ? trial.plan.speed_m_per_s : 0);
        if (!green) return;
        run = {run.person, Stage::approaching, world.tick};
        events.push_back({world.tick, "trial_began", std::to_string(index_of(run.person)), trial.plan.id});
    } else if (run.stage == Stage::approaching) {
        approach(world, run, *driver, trial, events);
    } else if (world.tick >= run.since + run_out) {
        tell_result(world, run, trial, events);
        ++driver->trials_done;
        const bool returns =
            driver->trials_done < trials.size() && trials[driver->trials_done].line.movement.signal == movement.signal;
        if (!returns) override_signal(world, movement.signal, {.show = "program"}, events);
        streets.trial.reset();
    }
}

Refusal refusal(const World& /*world*/, const command::Cue& /*order*/) { return std::nullopt; }
void carry_out(World& world, const command::Cue& order, Events& events) {
    events.push_back({world.tick, "cue", "", order.text});
}

Refusal refusal(const World& /*world*/, const command::Marker& /*order*/) { return std::nullopt; }
void carry_out(World& world, const command::Marker& order, Events& events) {
    events.push_back({world.tick, "marker", order.label, order.stamp});
}

Refusal refusal(const World& world, const command::React& order) {
    return is_driving(world, order.person) ? Refusal() : InputError{{}, "only a driver reacts", "take the wheel first"};
}

void carry_out(World& world, const command::React& order, Events& events) {
    const bool to_yellow = order.to == command::React::To::yellow;
    events.push_back({world.tick, to_yellow ? "braked_for_yellow" : "braked_for_cue",
                      std::to_string(index_of(order.person)), fmt::format("{:.4f}", order.seconds)});
    std::optional<TrialRun>& run = world.streets->trial;
    if (!run || run->person != order.person || (to_yellow ? run->yellow : run->cued) == never) return;
    std::optional<double>& latency_s = to_yellow ? run->brake_latency_s : run->cue_latency_s;
    latency_s = latency_s.value_or(order.seconds);
}

}  // namespace muster
