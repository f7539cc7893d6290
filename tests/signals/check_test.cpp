// What is refused before it runs, and what the monitor sees when it does.

#include <fmt/core.h>

#include "core/random.hpp"
#include "signals/controller.hpp"
#include "signals/crossroads.hpp"
#include "signals/monitor.hpp"

namespace muster::signals {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string two_stages = R"(id: mine
groups: {main: [main, main walk], side: [side, side walk]}
timings: {crossing: 4}
states:
  - {name: a, green: main, for: 20}
  - {name: a-yellow, yellow: main, for: 3}
  - {name: a-red, for: 1}
  - {name: b, green: side, for: 10}
  - {name: b-yellow, yellow: side, for: 3}
  - {name: b-red, for: 1}
)";

std::string changed(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string errors_of(const std::string& text, const JunctionPlan& junction = {}) {
    Diagnostics diagnostics;
    checked(text, diagnostics, junction);
    return describe("file", diagnostics.errors);
}

TEST(check, passes_a_plain_program) { EXPECT_EQ(errors_of(two_stages), ""); }

TEST(check, finds_conflicting_greens_and_shows_the_way_there) {
    EXPECT_THAT(errors_of(changed(two_stages, "b, green: side", "b, green: [main, side]")),
                AllOf(HasSubstr("file:8: at junction 'x', program 'mine' lets movement 0"), HasSubstr("they conflict"),
                      HasSubstr("a > a-yellow > a-red > b")));
}

TEST(check, finds_a_yellow_that_is_skipped_or_short) {
    EXPECT_THAT(errors_of(changed(two_stages, "for: 20", "for: 20, then: a-red")), HasSubstr("with no yellow"));
    EXPECT_THAT(errors_of(changed(two_stages, "main, for: 3", "main, for: 2.95")),
                HasSubstr("yellow for 2.95 s, and it needs 3 s"));
}

TEST(check, finds_a_yellow_that_only_a_call_cuts_short) {
    const std::string hasty = "main, for: 3, go: [{to: a-red, after: 1, called: side}]";
    EXPECT_THAT(errors_of(changed(two_stages, "main, for: 3", hasty)), HasSubstr("yellow for 1 s"));
}

TEST(check, finds_a_short_clearance_for_traffic_and_for_people) {
    EXPECT_THAT(errors_of(two_stages, {.timings = {{"clearance", 2}}}), HasSubstr("needs 2 s to clear"));
    EXPECT_THAT(errors_of(two_stages, {.timings = {{"crossing", 8}}}), HasSubstr("needs 8 s to clear"));
}

TEST(check, finds_a_movement_that_steady_traffic_would_starve) {
    EXPECT_THAT(errors_of(changed(two_stages, "for: 20", "go: [{to: a-yellow, after: 5, idle: main}]")),
                HasSubstr("waiting for ever, by keeping to a"));
    EXPECT_EQ(errors_of(changed(two_stages, "for: 20", "go: [{to: a-yellow, after: 5, called: side}]")), "");
}

TEST(check, finds_two_transitions_that_are_due_at_once) {
    const auto with = [](const std::string& guard) {
        return changed(two_stages, "a-red, for: 1",
                       "a-red, go: [{to: b, after: 1, called: side}, {to: a, after: 1" + guard + "}]");
    };
    EXPECT_THAT(errors_of(with("")), HasSubstr("two transitions due at once in state 'a-red', to 'b' and to 'a'"));
    EXPECT_EQ(errors_of(with(", uncalled: side")), "");
}

TEST(check, proves_that_skipping_a_phase_cannot_serve_two_that_conflict) {
    EXPECT_EQ(errors_of(shipped("nema")), "");
    EXPECT_THAT(errors_of(changed(shipped("nema"), "{to: 4-start, uncalled: 3", "{to: 2-start, uncalled: 3")),
                AllOf(HasSubstr("they conflict"), HasSubstr("> 2-start + 8-start")));
}

TEST(check, a_waiver_lets_only_its_own_flaw_pass) {
    const std::string text = changed(two_stages, "main, for: 3", "main, for: 2");
    EXPECT_EQ(errors_of(changed(text, "a-red, for: 1", "a-red, for: 2"), {.waive = {Check::yellow}}), "");
    EXPECT_THAT(errors_of(text, {.waive = {Check::conflict}}), HasSubstr("yellow for 2 s"));
}

TEST(check, a_wrong_name_is_told_with_the_nearest) {
    EXPECT_THAT(errors_of(changed(two_stages, "green: side", "green: sid")),
                AllOf(HasSubstr("file:8:"), HasSubstr("no group 'sid'"), HasSubstr("'side'")));
    EXPECT_THAT(errors_of(changed(two_stages, "for: 20", "for: 20, then: a-yelow")), HasSubstr("'a-yellow'"));
}

// The checker and the monitor share no code, so each is a test of the other.
TEST(check, whatever_it_passes_never_trips_the_monitor) {
    int passed = 0;
    for (std::uint64_t seed = 1; seed <= 400; ++seed) {
        Random random(seed, Purpose::traffic, 0);
        const auto any = [&](std::vector<std::string> words) { return words[random.below(words.size())]; };
        const std::vector<std::string> states{"a", "a-yellow", "a-red", "b", "b-yellow", "b-red"};
        const std::string state = any(states);
        const std::string text =
            changed(two_stages, "name: " + state + ",",
                    fmt::format("name: {}, go: [{{to: {}, after: {}, {}: {}}}],", state, any(states), random.below(5),
                                any({"called", "uncalled", "idle", "busy"}), any({"main", "side"})));
        Diagnostics diagnostics;
        const std::optional<Machine> machine = checked(text, diagnostics);
        if (!machine) continue;
        ++passed;
        Controller controller(*machine);
        Monitor monitor(controller.picture());
        for (Tick tick = 0; tick < 10'000; ++tick) {
            if (random.below(60) == 0) controller.detect(random.below(4));
            if (!controller.step(*machine)) continue;
            const auto fault = monitor.watch(machine->layout, machine->least, {}, controller.picture(), tick);
            ASSERT_FALSE(fault) << fault->what << "\n" << text;
        }
    }
    EXPECT_GT(passed, 20);
    EXPECT_LT(passed, 380);
}

TEST(monitor, names_a_conflict_a_short_yellow_and_a_short_clearance) {
    const Machine machine = machine_of(two_stages);
    const auto first_fault = [&](const std::vector<std::pair<Tick, Picture>>& changes) -> std::string {
        Monitor monitor("GgGgrrrrrr");
        for (const auto& [tick, picture] : changes) {
            if (const auto fault = monitor.watch(machine.layout, machine.least, {}, picture, tick))
                return std::string(check_names.at(static_cast<std::size_t>(fault->check)));
        }
        return "none";
    };
    EXPECT_EQ(first_fault({{0, "yyyyrrrrrr"}, {60, "rrrrrrrrrr"}, {80, "rrrrGgGgrr"}}), "none");
    EXPECT_EQ(first_fault({{0, "GgGgGrrrrr"}}), "conflict");
    EXPECT_EQ(first_fault({{0, "GgGgrrrrrG"}}), "conflict");
    EXPECT_EQ(first_fault({{0, "rrrrrrrrrr"}}), "yellow");
    EXPECT_EQ(first_fault({{0, "yyyyrrrrrr"}, {59, "rrrrrrrrrr"}}), "yellow");
    EXPECT_EQ(first_fault({{0, "yyyyrrrrrr"}, {60, "rrrrrrrrrr"}, {79, "rrrrGgGgrr"}}), "clearance");
}

}  // namespace
}  // namespace muster::signals
