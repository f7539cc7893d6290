// Times 1,000 signal controllers, and then the demo drill amid 100 junctions and 2,000 vehicles.
// Usage, from the root of the checkout: streets [SECONDS]

#include "drill/streets.hpp"

#include <fmt/core.h>

#include <chrono>

#include "core/child.hpp"
#include "drill/observe.hpp"
#include "processor.hpp"
#include "record/files.hpp"
#include "record/scratch_folder.hpp"
#include "runner/load.hpp"
#include "runner/runner.hpp"

namespace {

using namespace muster;
using Clock = std::chrono::steady_clock;

double ms_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

std::string summary_of(std::vector<double> ms) {
    std::ranges::sort(ms);
    return fmt::format("median {:.3f} ms, 99th percentile {:.3f} ms, worst {:.3f} ms", ms[ms.size() / 2],
                       ms[ms.size() * 99 / 100], ms.back());
}

// Ten by ten junctions, 200 m apart, with two lanes each way and crossings.
LoadedScenario demo_in_a_grid() {
    std::string junctions;
    const std::array programs{"nema", "actuated", "fixed-time", "uk", "german"};
    std::string ids;
    for (std::size_t i = 0; i < 100; ++i) {
        const std::string id = fmt::format("{}{}", static_cast<char>('A' + i / 10), i % 10);
        ids += (i > 0 ? "," : "") + id;
        junctions += fmt::format("    - {{id: {}, program: {}, offset: {}}}\n", id, programs.at(i % 5), i / 10 * 14);
    }
    Diagnostics diagnostics;
    const std::optional<ChildOutput> made = run_child(
        {.arguments = {"netgenerate", "--grid", "--grid.number=10", "--grid.length=200", "--grid.attach-length=200",
                       "--default.lanenumber=2", "--sidewalks.guess", "--crossings.guess", "--no-turnarounds",
                       "--tls.set=" + ids, "--xml-validation=never", "--output-file=stdout"},
         .package = "sumo"},
        {}, diagnostics);
    const std::string text = read_file("content/scenarios/university.yaml") +
                             "\nstreets:\n  network: grid.net.xml\n  vehicles_per_hour: 39000\n  response: [{}]\n"
                             "  junctions:\n" +
                             junctions;
    std::optional<LoadedScenario> loaded =
        made ? load_scenario(text, 1, diagnostics, [&](const std::string&) { return made->out; }) : std::nullopt;
    if (!loaded) throw std::runtime_error(describe("the benchmark's scenario", diagnostics.errors));
    return std::move(*loaded);
}

// Each has its own copy of its program, and its monitor. Detectors change at random, five times a second.
void time_controllers(const streets::Town& town, Tick ticks) {
    struct Cabinet {
        signals::Machine machine;
        signals::Controller controller;
        signals::Monitor monitor;
    };
    std::vector<Cabinet> cabinets;
    while (cabinets.size() < 1000) {
        const signals::Machine& machine = town.machines.rows[cabinets.size() % town.machines.size()];
        const signals::Controller controller(machine);
        cabinets.push_back({machine, controller, signals::Monitor(controller.picture())});
    }
    Random random(1, Purpose::traffic, 0);
    std::vector<double> ms;
    std::size_t changes = 0;
    for (Tick tick = 0; tick < ticks; ++tick) {
        const Clock::time_point start = Clock::now();
        for (auto& [machine, controller, monitor] : cabinets) {
            if (tick % streets::exchange_ticks == 0)
                controller.detect(
                    machine.groups_of(signals::LinkSet().set(random.below(4 * machine.layout.links.size()))));
            if (!controller.step(machine)) continue;
            ++changes;
            if (const auto fault = monitor.watch(machine.layout, machine.least, {}, controller.picture(), tick))
                throw std::runtime_error(fault->what);
        }
        ms.push_back(ms_since(start));
    }
    fmt::print("1,000 controllers, {} changes. A tick: {}\n", changes, summary_of(ms));
}

// With a recording, and without waiting, so that a tick that needs SUMO's report includes the wait for it.
void time_drill(const LoadedScenario& loaded, Tick ticks) {
    const ScratchFolder folder(std::filesystem::temp_directory_path());
    Runner runner(loaded.world, Script(loaded.scenario));
    runner.record_to(folder.path() / "drill.muster", loaded.text);
    runner.advance();
    std::vector<double> ms;
    std::vector<std::ptrdiff_t> vehicles;
    const Clock::time_point began = Clock::now();
    while (runner.world().tick < ticks) {
        const Clock::time_point start = Clock::now();
        for (Tick i = 0; i < streets::exchange_ticks; ++i) runner.advance();
        ms.push_back(ms_since(start));
        vehicles.push_back(std::ranges::count_if(runner.world().streets->report->all, [](const streets::Mover& mover) {
            return mover.kind != streets::Kind::walker;
        }));
    }
    runner.close();
    const double speed = 1000 * seconds_at(ticks) / ms_since(began);
    std::ranges::sort(vehicles);
    fmt::print("{} people, {} signals, {} to {} vehicles (median {}): {:.1f} times real time\n  200 ms of it: {}\n",
               headcount(runner.world()).total, loaded.world.streets->junctions.size(), vehicles.front(),
               vehicles.back(), vehicles[vehicles.size() / 2], speed, summary_of(ms));
    fmt::print("  its recording: {:.1f} MB\n", static_cast<double>(file_size(folder.path() / "drill.muster")) / 1e6);
}

}  // namespace

int main(int count, char** arguments) try {
    const Tick ticks = tick_at(count > 1 ? std::stod(arguments[1]) : 300);
    fmt::print("{:g} simulated seconds on {}\n", seconds_at(ticks), processor());
    const Clock::time_point start = Clock::now();
    const LoadedScenario loaded = demo_in_a_grid();
    fmt::print("Making, reading and checking the network: {:.1f} s\n", ms_since(start) / 1000);
    time_controllers(*loaded.world.streets->town, ticks);
    time_drill(loaded, ticks);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
