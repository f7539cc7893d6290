#include <fmt/core.h>

#include "cli/interrupt.hpp"
#include "cli/results.hpp"
#include "cli/subcommands.hpp"

namespace muster::cli {

Status export_results(const ExportOptions& options) {
    const Recording recording(options.recording);
    const DrillLog& log = recording.log();
    if (!log.inputs_intact) recording.refuse_as_damaged("its scenario, seed or commands have been changed");
    if (!log.complete) {
        fmt::print(stderr, "{}: warning: the drill is still going on or was cut off; these results end at {} s\n",
                   options.recording, seconds_at(log.outcome.tick));
    }

    catch_interrupts();
    ResultFolder results(options.out);
    results.write_tables(log.outcome, log.events, log.papers.attendance);
    results.write_rooms(log.outcome, room_history(recording));
    results.write_driving(recording);
    if (options.trajectories) write_trajectories(results, recording);
    throw_if_interrupted();
    const bool same_drill = results.holds_same_drill();
    results.commit([&](const std::filesystem::path& earlier) {
        std::error_code absent;
        return same_drill || std::filesystem::equivalent(earlier, options.recording, absent);
    });
    fmt::print("{}The results are in {}\n", describe_outcome(log.outcome, log.events), options.out);
    return Status::done;
}

}  // namespace muster::cli
