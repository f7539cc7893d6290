#include <fmt/core.h>

#include "cli/load.hpp"
#include "cli/progress.hpp"
#include "cli/subcommands.hpp"
#include "core/hash.hpp"
#include "core/parallel.hpp"
#include "record/failure.hpp"
#include "runner/replay.hpp"

namespace muster::cli {
namespace {

constexpr const char* fix_changed = "it was changed after it was made: use an unchanged copy";

// Throws Failure unless the inputs lead to the recorded states.
void check_replay(const std::string& path, const DrillLog& log) {
    const char* fix = log.inputs_intact ? "if nobody has changed it, this is a fault in Muster: please report it, with "
                                          "the recording"
                                        : fix_changed;
    Diagnostics diagnostics;
    std::optional<LoadedScenario> loaded = load_recorded_scenario(log.premise.scenario, log.premise.seed, diagnostics);
    if (!loaded) {
        print_diagnostics("its scenario", diagnostics);
        throw Failure(path, "the recorded scenario does not load", fix);
    }
    Progress progress;
    Runner runner(std::move(loaded->world), Script(), Runner::Traffic::recorded);
    const std::optional<Difference> difference = replay(log, runner, never, [&](const World& world) {
        progress.update([&] {
            return fmt::format("Replaying: {:.0f} of {:.0f} s", seconds_at(world.tick), seconds_at(log.outcome.tick));
        });
    });
    if (difference) {
        throw Failure(
            path, fmt::format("the replay first differs at {} s: {}", seconds_at(difference->tick), difference->what),
            fix);
    }
}

}  // namespace

Status verify(const VerifyOptions& options) {
    const Recording recording(options.recording);
    const DrillLog& log = recording.log();
    if (const std::optional<std::string> why = why_no_replay(log)) {
        throw Failure(options.recording, *why,
                      "verify it with the Muster that made it; `muster export` gives its results with any");
    }
    with_threads(options.threads, [&] { check_replay(options.recording, log); });
    if (!log.inputs_intact) {
        throw Failure(options.recording, "its scenario, seed or commands are not the recorded ones", fix_changed);
    }
    fmt::print("Verified: the replay matches {}, {} s, ending on state hash {}\n",
               log.complete ? "the whole recording" : "all that is recorded so far", seconds_at(log.outcome.tick),
               hash_text(log.outcome.state_hash));
    return Status::done;
}

}  // namespace muster::cli
