#include "study/study.hpp"

#include <fmt/core.h>

#include "cli/interrupt.hpp"
#include "cli/load.hpp"
#include "cli/progress.hpp"
#include "cli/subcommands.hpp"
#include "record/failure.hpp"
#include "study/running.hpp"
#include "study/study_folder.hpp"

namespace muster::cli {
namespace {

std::string progress_bar(std::size_t finished, std::size_t total, double elapsed_s) {
    constexpr std::size_t width = 24;
    std::string text =
        fmt::format("[{:<{}}] {} of {} runs", std::string(width * finished / std::max<std::size_t>(total, 1), '#'),
                    width, finished, total);
    if (finished == 0) return text;
    const double left_s = elapsed_s * static_cast<double>(total - finished) / static_cast<double>(finished);
    return text + (left_s < 120 ? fmt::format(", about {:.0f} s left", left_s)
                                : fmt::format(", about {:.0f} min left", left_s / 60));
}

void run_with_progress(const Study& plan, Journal& journal, int threads, links::Ranks* ranks) {
    const std::size_t before = journal.finished();
    if (before > 0) fmt::print(stderr, "Continuing from {} of {} runs\n", before, plan.run_count());
    if (ranks != nullptr) fmt::print(stderr, "Running on {} ranks\n", ranks->count());
    Progress progress;
    const auto start = std::chrono::steady_clock::now();
    const auto show = [&](std::size_t finished) {
        progress.update([&] {
            const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
            return progress_bar(finished - before, plan.run_count() - before, elapsed.count());
        });
    };
    try {
        if (before < plan.run_count() || ranks != nullptr) do_runs(plan, journal, threads, show, ranks);
    } catch (const Interrupted&) {
        if (journal.finished() > 0) fmt::print(stderr, "The same command continues from the finished runs.\n");
        throw;
    }
}

std::string describe_variant(const VariantResults& variant) {
    std::string text =
        fmt::format("{}: {} of {} incomplete", variant.name, variant.count(RunStatus::incomplete), variant.runs.size());
    if (const std::size_t failed = variant.count(RunStatus::failed); failed > 0)
        text += fmt::format(", {} failed", failed);
    if (const std::optional<TimeStatistics>& times = variant.evacuation) {
        text += fmt::format("; mean {:.1f} s", times->estimate.mean);
        if (const std::optional<Interval>& interval = times->estimate.interval) {
            text += fmt::format(" (95% CI {:.1f} to {:.1f})", interval->low, interval->high);
        }
        if (times->p95) text += fmt::format(", 95th percentile {:.1f} s", *times->p95);
    }
    return variant.dangers.empty() ? text : text + "; dangerous density";
}

void name_failures(const StudyResults& results) {
    for (const VariantResults& variant : results.variants) {
        for (const RunResult& run : variant.runs) {
            if (run.status == RunStatus::failed)
                fmt::print(stderr, "{}, seed {}: the run failed: {}\n", variant.name, run.seed, run.failure);
        }
    }
}

}  // namespace

Status study(const StudyOptions& options) {
    std::optional<links::Ranks> ranks;
    if (links::is_one_of_ranks()) {
        if (!links::has_companion(links::ranks_program)) {
            throw Failure("muster study", "was started as one of several ranks, but the program muster-mpi is missing",
                          "install Debian's package libopenmpi-dev, and build Muster again");
        }
        ranks.emplace();
    }
    const bool helps = ranks && ranks->own() > 0;
    Diagnostics diagnostics;
    const std::optional<Study> plan =
        plan_study({std::filesystem::path(options.scenario).filename(), read_file(options.scenario), options.seed,
                    options.runs, options.vary, options.close_each_exit, files_beside(options.scenario)},
                   diagnostics);
    if (!helps || !plan) print_diagnostics(options.scenario, diagnostics);
    if (!plan) return Status::bad_input;
    catch_interrupts();
    if (helps) {
        help_with_runs(*plan, options.threads, [](std::size_t /*finished*/) { throw_if_interrupted(); }, *ranks);
        ranks->finish();
        return Status::done;
    }
    for (const Variant& variant : plan->variants) {
        for (const std::string& warning : variant.heading.warnings)
            fmt::print(stderr, "--vary {}: warning: {}\n", variant.heading.name, warning);
    }

    static_cast<void>(StudyFolder(options.out));  // only as a check, so that a kill leaves nothing but the journal
    Journal journal(options.out, plan->signature, plan->run_count());
    run_with_progress(*plan, journal, options.threads, ranks ? &*ranks : nullptr);
    if (ranks) ranks->finish();
    const StudyResults results = sum_up(*plan, journal);
    StudyFolder folder(options.out);
    folder.write(results);
    throw_if_interrupted();
    folder.commit();
    journal.discard();

    name_failures(results);
    for (const VariantResults& variant : results.variants) fmt::print("{}\n", describe_variant(variant));
    fmt::print("The report is {}\n", folder.report_path().string());
    return results.count(RunStatus::failed) > 0 ? Status::failed : Status::done;
}

}  // namespace muster::cli
