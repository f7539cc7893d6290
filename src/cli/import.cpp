#include "import/import.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "cli/subcommands.hpp"
#include "cli/survey_text.hpp"
#include "core/limits.hpp"
#include "record/failure.hpp"
#include "record/files.hpp"
#include "scenario/write.hpp"

namespace muster::cli {

Status import_plan(const ImportOptions& options) {
    ImportRequest request{
        {}, options.unit, options.exits, options.people, options.layers, options.crops, options.aligns};
    for (const std::string& path : options.files) {
        if (std::error_code absent; std::filesystem::equivalent(path, options.output, absent)) {
            throw BadInput(path, "is both the plan and the scenario to write",
                           "give -o another name, such as plan.yaml");
        }
        request.files.push_back({path, read_file(path)});
    }
    Findings findings;
    const std::optional<Imported> imported = import_scenario(request, findings);
    fmt::print(stderr, "{}", findings.describe());
    if (!imported) return Status::bad_input;

    const std::string text = write_scenario(imported->scenario);
    if (text.size() > limits::file_bytes) {
        throw BadInput(options.output,
                       fmt::format("would be larger than the limit of {} MB", limits::file_bytes >> 20U),
                       "simplify the plan's outlines, or import a part of it");
    }
    write_file(options.output, text);
    // A scenario that goes to a pipe or a terminal stays free of the summary.
    std::error_code unknown;
    const bool to_file = std::filesystem::is_regular_file(options.output, unknown);
    fmt::print(to_file ? stdout : stderr, "{}Wrote {}. It holds:\n{}", findings.list(), options.output,
               describe_survey(imported->survey));
    return Status::done;
}

}  // namespace muster::cli
