#pragma once

#include <gmock/gmock.h>

#include <map>

#include "core/child.hpp"
#include "drill/observe.hpp"
#include "drill/streets.hpp"
#include "record/files.hpp"
#include "runner/drills.hpp"

// Drills in the shipped town, and on networks that SUMO's own tools make.
namespace muster {

using Files = std::map<std::string, std::string>;

// One signalised junction, A0, with arms of 200 m.
inline std::string crossroads_network(std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"netgenerate", "--grid", "--grid.number=1", "--grid.attach-length=200", "--tls.set=A0",
                               "--no-turnarounds", "--xml-validation=never", "--output-file=stdout"});
    Diagnostics diagnostics;
    return run_child({.arguments = std::move(more), .package = "sumo"}, {}, diagnostics).value().out;
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

// Any file that is not given is looked for beside the shipped scenarios.
inline std::optional<LoadedScenario> load_streets(const std::string& text, const Files& files, Diagnostics& diagnostics,
                                                  std::uint64_t seed = 1) {
    return load_scenario(text, seed, diagnostics, [&](const std::string& name) {
        return files.contains(name) ? files.at(name) : read_file("content/scenarios/" + name);
    });
}

inline LoadedScenario loaded_streets(const std::string& text, const Files& files = {}, std::uint64_t seed = 1) {
    Diagnostics diagnostics;
    std::optional<LoadedScenario> loaded = load_streets(text, files, diagnostics, seed);
    if (!loaded) throw std::invalid_argument(describe("the test's scenario", diagnostics.errors));
    return std::move(*loaded);
}

inline std::string in_town(const std::string& keys) { return "muster: 1\nstreets:\n  network: millbrook.osm\n" + keys; }
inline std::string high_street() { return read_file("content/scenarios/high-street.yaml"); }

struct StreetRun {
    explicit StreetRun(const std::string& text, const Files& files = {}, std::uint64_t seed = 1)
        : loaded(loaded_streets(text, files, seed)), runner(loaded.world, Script(loaded.scenario)) {}

    const Streets& streets() const { return *runner.world().streets; }
    double time_s() const { return seconds_at(runner.world().tick); }

    void run(double seconds, const std::vector<BodySample>& samples = {}) {
        for (Tick left = tick_at(seconds); left > 0; --left) runner.advance(samples);
    }
    template <class Done>
    void run_until(Done done, const std::vector<BodySample>& samples = {}) {
        for (const double began_s = time_s(); !done(); runner.advance(samples)) {
            if (time_s() > began_s + 600) throw std::runtime_error("it never came");
        }
    }
    Events all(std::string_view kind) const {
        Events found;
        std::ranges::copy_if(runner.events(), std::back_inserter(found),
                             [&](const Event& event) { return event.kind == kind; });
        return found;
    }
    Event await(std::string_view kind, const std::vector<BodySample>& samples = {}) {
        const std::size_t before = all(kind).size();
        run_until([&] { return all(kind).size() > before; }, samples);
        return all(kind).back();
    }

    LoadedScenario loaded;
    Runner runner;
};

}  // namespace muster
