#include "runner/script.hpp"

#include <algorithm>

#include "drill/conditions.hpp"

namespace muster {
namespace {

bool conditions_hold(const World& world, const TimedCommand& event) {
    return std::ranges::all_of(event.when, [&](const Condition& condition) { return holds(world, condition); });
}

}  // namespace

Script::Script(const Scenario& scenario) {
    std::vector<TimedCommand> timed;
    if (scenario.alarm.trigger == AlarmRule::Trigger::time) {
        timed.push_back({.time_s = scenario.alarm.time_s, .command = command::Alarm{}});
    }
    for (const ZonePlan& zone : scenario.zones) {
        if (zone.alarm && zone.alarm->trigger == AlarmRule::Trigger::time)
            timed.push_back({.time_s = zone.alarm->time_s, .command = command::Alarm{zone.id}});
    }
    timed.insert(timed.end(), scenario.events.begin(), scenario.events.end());
    // Stable, so that at one time the alarm comes first and the events follow in the file's order.
    std::ranges::stable_sort(timed, {}, &TimedCommand::time_s);
    for (TimedCommand& event : timed) add(std::move(event));
}

void Script::add(TimedCommand event) {
    if (event.when.empty()) {
        due_.emplace(tick_at(event.time_s), cues_.size());
    } else {
        waiting_.push_back(cues_.size());
    }
    cues_.push_back({std::move(event)});
}

void Script::cancel(std::size_t cue) {
    cues_.at(cue).cancelled = true;
    std::erase_if(due_, [&](const auto& entry) { return entry.second == cue; });
    std::erase(waiting_, cue);
}

std::vector<Command> Script::take_due(const World& world) {
    std::erase_if(waiting_, [&](std::size_t cue) {
        const TimedCommand& event = cues_[cue].event;
        // A count in a room looks at everyone, and people act only once a stride. A driver cannot wait that long.
        const auto on_a_driver = [](const Condition& condition) { return condition.time_to_stop_line_s.has_value(); };
        if (world.tick % stride_ticks != 0 && std::ranges::none_of(event.when, on_a_driver)) return false;
        if (world.tick < tick_at(event.time_s) || !conditions_hold(world, event)) return false;
        due_.emplace(world.tick + tick_at(event.after_s), cue);
        return true;
    });
    std::vector<Command> commands;
    for (; !due_.empty() && due_.begin()->first <= world.tick; due_.erase(due_.begin())) {
        Cue& cue = cues_[due_.begin()->second];
        cue.fired = world.tick;
        commands.push_back(cue.event.command);
    }
    return commands;
}

bool Script::exhausted(const World& world) const {
    return due_.empty() &&
           std::ranges::none_of(waiting_, [&](std::size_t cue) { return conditions_hold(world, cues_[cue].event); });
}

}  // namespace muster
