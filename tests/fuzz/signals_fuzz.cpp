// A signal program is read, fitted to a junction and checked. One that passes must never trip the monitor.

#include "fuzz/target.hpp"
#include "signals/controller.hpp"
#include "signals/crossroads.hpp"
#include "signals/monitor.hpp"

namespace muster::fuzz {
namespace {

void take(std::string_view input) {
    Diagnostics diagnostics;
    const std::optional<signals::Machine> machine = signals::checked(std::string(input), diagnostics);
    if (!machine) return;
    signals::Controller controller(*machine);
    signals::Monitor monitor(controller.picture());
    for (Tick tick = 1; tick < 3000; ++tick) {
        controller.detect(tick / 200 * 0x9e3779b97f4a7c15U >> 20U);
        if (controller.step(*machine) &&
            monitor.watch(machine->layout, machine->least, machine->waived, controller.picture(), tick))
            throw std::logic_error("a checked program has tripped the monitor");
    }
}

std::vector<std::string> seeds() {
    std::vector<std::string> programs;
    for (const char* name : {"actuated", "fixed-time", "german", "nema", "night", "uk"})
        programs.push_back(signals::shipped(name));
    return programs;
}

[[maybe_unused]] const bool added = add("signals", {take, seeds});

}  // namespace
}  // namespace muster::fuzz
