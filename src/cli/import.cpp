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
namespace {

// Converted meshes go into a folder beside the scenario, or into its text if that goes to a pipe or a terminal.
MeshFlags mesh_flags(const ImportOptions& options) {
    MeshFlags flags = options.mesh;
    std::error_code absent;
    const std::filesystem::path output = options.output;
    flags.folder = std::filesystem::is_other(output, absent) ? "" : output.stem().string() + "-meshes";
    flags.look_beside = true;
    return flags;
}

void write_meshes(const std::vector<PlanFile>& files, const ImportOptions& options) {
    for (const PlanFile& file : files) {
        const std::filesystem::path path = std::filesystem::path(options.output).parent_path() / file.name;
        for (const std::string& given : options.files) {
            if (std::error_code absent; std::filesystem::equivalent(given, path, absent))
                throw BadInput(given, "would be replaced by its own conversion", "give -o another name");
        }
        make_folder(path.parent_path());
        write_file(path, file.bytes);
    }
}

}  // namespace

Status import_plan(const ImportOptions& options) {
    ImportRequest request{
        {}, options.unit, options.exits, options.people, options.layers, options.crops, options.aligns};
    request.mesh = mesh_flags(options);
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
    write_meshes(imported->files, options);
    write_file(options.output, text);
    // A scenario that goes to a pipe or a terminal stays free of the summary.
    std::error_code unknown;
    const bool to_file = std::filesystem::is_regular_file(options.output, unknown);
    fmt::print(to_file ? stdout : stderr, "{}Wrote {}. It holds:\n{}", findings.list(), options.output,
               describe_survey(imported->survey));
    return Status::done;
}

}  // namespace muster::cli
