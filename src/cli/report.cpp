#include <fmt/core.h>

#include "cli/interrupt.hpp"
#include "cli/progress.hpp"
#include "cli/subcommands.hpp"
#include "record/failure.hpp"
#include "record/files.hpp"
#include "report/drill_report.hpp"
#include "report/phrasebook.hpp"

namespace muster::cli {
namespace {

Review review_with_progress(const Recording& recording) {
    Progress progress;
    const double end_s = seconds_at(recording.log().outcome.tick);
    return review_recording(recording, [&](Tick tick) {
        progress.update([&] { return fmt::format("Reading the drill: {:.0f} of {:.0f} s", seconds_at(tick), end_s); });
    });
}

}  // namespace

Status report(const ReportOptions& options) {
    const Phrasebook& phrasebook = Phrasebook::of(options.language);
    if (!options.language.starts_with(phrasebook.language()))
        throw BadInput("--language", "is no language that Muster has", "give en or de");
    const Recording recording(options.recording);
    std::error_code absent;
    if (std::filesystem::path(options.output).extension() == ".muster" ||
        std::filesystem::equivalent(options.output, options.recording, absent)) {
        throw BadInput(options.output, "names a recording, which the page would replace", "name an .html file");
    }
    if (!recording.log().complete) {
        fmt::print(stderr, "{}: warning: the drill is still going on or was cut off; the report ends at {} s\n",
                   options.recording, seconds_at(recording.log().outcome.tick));
    }
    catch_interrupts();
    const std::string page = phrasebook.page(drill_report(recording, review_with_progress(recording)));
    throw_if_interrupted();
    write_file(options.output, page);
    if (std::filesystem::is_regular_file(options.output, absent)) fmt::print("The report is in {}\n", options.output);
    return Status::done;
}

}  // namespace muster::cli
