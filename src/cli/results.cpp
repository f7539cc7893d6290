#include "cli/results.hpp"

#include <fmt/core.h>

#include "cli/progress.hpp"
#include "record/result_text.hpp"
#include "schema/text.hpp"

namespace muster::cli {
namespace {

std::string people(std::uint32_t count) { return count == 1 ? "1 person" : fmt::format("{} people", count); }

std::string describe_those_inside(const Outcome& outcome, const Events& events) {
    const Headcount& count = outcome.headcount;
    std::uint32_t at_goal = 0;
    for (const Outcome::Person& person : outcome.people) {
        if (!person.withdrawn && person.out == never && !person.sheltered && person.arrived != never) ++at_goal;
    }
    std::string text = fmt::format("Still inside after {} s: {}.\n", seconds_at(outcome.tick), people(count.inside));
    if (count.trapped > 0) text += fmt::format("Trapped, with no way out: {}.\n", people(count.trapped));
    if (at_goal > 0) text += fmt::format("In their goal room: {}.\n", people(at_goal));
    if (alarm_tick(events) == never) text += "The alarm never sounded.\n";
    return text;
}

std::string describe_fire(const std::optional<FireOutcome>& fire) {
    if (!fire || !fire->mattered()) return "";
    std::string text = fire->peak_kw > 0 ? fmt::format("The fire peaked at {:.0f} kW.\n", fire->peak_kw) : "";
    const auto lost =
        std::ranges::count_if(fire->rooms, [](const RoomMargin& room) { return room.untenable != never; });
    text += fmt::format("{} of {} rooms and stairs became untenable, judged {}.\n", lost, fire->rooms.size(),
                        describe_limits(fire->limits));
    if (const RoomMargin* room = tightest_margin(*fire)) {
        text += fmt::format("The least margin is {:.1f} s, in {}: untenable at {} s, and left at {} s.\n",
                            room->margin_s().value_or(0), schema::quoted(room->room), seconds_at(room->untenable),
                            seconds_at(room->left));
    }
    return text;
}

std::string describe_streets(const Events& events) {
    std::string text;
    for (const Event& event : events) {
        const double time_s = seconds_at(event.tick);
        if (event.kind == "arrived")
            text +=
                fmt::format("{} arrived at {} s, after {} s.\n", schema::quoted(event.subject), time_s, event.detail);
        if (event.kind == "monitor_tripped")
            text += fmt::format("Junction {} dropped to flashing at {} s, for {}.\n", schema::quoted(event.subject),
                                time_s, event.detail);
        if (event.kind == "traffic_lost")
            text +=
                fmt::format("The traffic stopped at {} s, and the drill went on indoors: {}.\n", time_s, event.detail);
    }
    return text;
}

}  // namespace

void write_trajectories(ResultFolder& results, const Recording& recording) {
    Progress progress;
    const double end_s = seconds_at(recording.log().outcome.tick);
    results.write_trajectories(recording, [&](Tick tick) {
        progress.update(
            [&] { return fmt::format("Writing trajectories: {:.0f} of {:.0f} s", seconds_at(tick), end_s); });
    });
}

std::string describe_outcome(const Outcome& outcome, const Events& events) {
    const Headcount& count = outcome.headcount;
    if (count.total == 0)
        return "Nobody was in the building.\n" + describe_fire(outcome.fire) + describe_streets(events);
    const OutTimes times = out_times(outcome);
    std::string text = fmt::format("{} of {} got out", count.out, people(count.total));
    if (times.last != never) {
        text +=
            fmt::format(", the first at {} s and the last at {} s", seconds_at(times.first), seconds_at(times.last));
    }
    text += ".\n";
    if (count.sheltered > 0) text += fmt::format("Sheltered in a refuge: {}.\n", people(count.sheltered));
    if (count.incapacitated > 0)
        text += fmt::format("Injured or overcome, and unable to leave: {}.\n", people(count.incapacitated));
    if (count.inside > 0) text += describe_those_inside(outcome, events);
    return text + describe_fire(outcome.fire) + describe_streets(events);
}

}  // namespace muster::cli
