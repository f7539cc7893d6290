// A scenario is read, written and read again, and a small one is built and stepped.

#include "drill/drill.hpp"
#include "fuzz/target.hpp"
#include "record/files.hpp"
#include "runner/runner.hpp"
#include "scenario/read.hpp"
#include "scenario/write.hpp"

namespace muster::fuzz {
namespace {

// What is merely large is allowed to take long.
bool is_small(const Scenario& scenario) {
    std::size_t things = scenario.fire.items.size();
    for (const Group& group : scenario.people) things += group.size();
    return things < 200 && !scenario.streets;
}

void take(std::string_view input) {
    Diagnostics diagnostics;
    const std::optional<Scenario> scenario = read_scenario(input, diagnostics);
    if (!scenario) return;
    if (diagnostics.ok()) {
        Diagnostics again;
        if (!read_scenario(write_scenario(*scenario), again) || !again.ok())
            throw std::logic_error(describe("what was written", again.errors));
    }
    std::optional<World> world = is_small(*scenario) ? make_world(*scenario, 1, diagnostics) : std::nullopt;
    if (!world) return;
    Runner runner(std::move(*world), Script(*scenario));
    for (int tick = 0; tick < 5; ++tick) runner.advance();
}

std::vector<std::string> seeds() {
    return {read_file("content/scenarios/first-drill.yaml"), read_file("tests/browser/wing.yaml"),
            read_file("tests/browser/damage.yaml"), read_file("tests/fuzz/everything.yaml")};
}

[[maybe_unused]] const bool added = add("scenario", {take, seeds});

}  // namespace
}  // namespace muster::fuzz
