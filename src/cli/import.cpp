#include "import/import.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/subcommands.hpp"
#include "cli/survey_text.hpp"
#include "core/limits.hpp"
#include "import/drawing.hpp"
#include "record/failure.hpp"
#include "record/files.hpp"
#include "scenario/write.hpp"

namespace muster::cli {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

Json sheets_json(const Findings& findings) {
    Json sheets = Json::array();
    for (const Findings::Sheet& sheet : findings.sheets) {
        Json lines = Json::array();
        for (const std::vector<Point>& line : sheet.lines) {
            Json& xy = lines.emplace_back(Json::array());
            for (const Point p : line) xy.insert(xy.end(), {std::round(p.x * 1e4) / 1e4, std::round(p.y * 1e4) / 1e4});
        }
        sheets.push_back({{"file", sheet.file}, {"lines", std::move(lines)}});
    }
    return sheets;
}

void print_json(const Findings& findings, const ImportOptions& options) {
    const auto listed = [&](const std::vector<InputError>& list) {
        Json json = Json::array();
        for (const InputError& error : list)
            json.push_back({{"source", findings.name_of(error.origin)}, {"cause", error.cause}, {"fix", error.fix}});
        return json;
    };
    constexpr std::array kinds{"found", "guessed", "left_out"};
    Json json;
    for (const char* kind : kinds) json[kind] = Json::array();
    for (const Findings::Remark& remark : findings.remarks)
        json[kinds.at(static_cast<std::size_t>(remark.kind))].push_back(remark.text);
    json["warnings"] = listed(findings.diagnostics.warnings);
    json["errors"] = listed(findings.diagnostics.errors);
    if (!findings.layers.empty()) json["roles"] = drawing::role_names;
    for (const Findings::Layer& layer : findings.layers)
        json["layers"].push_back({{"name", layer.name}, {"role", layer.role}, {"entities", layer.entities}});
    for (const Box& box : findings.separate_plans)
        json["separate_plans"].push_back({box.low.x, box.low.y, box.high.x, box.high.y});
    if (options.lines) json["sheets"] = sheets_json(findings);
    fmt::print("{}\n", json.dump(options.lines ? -1 : 2, ' ', false, Json::error_handler_t::replace));
}

// Converted meshes go into a folder beside the scenario, or into its text if that goes to a pipe or a terminal.
MeshFlags mesh_flags(const ImportOptions& options) {
    MeshFlags flags = options.mesh;
    std::error_code absent;
    const fs::path output = options.output;
    flags.folder = fs::is_other(output, absent) ? "" : output.stem().string() + "-meshes";
    flags.look_beside = true;
    return flags;
}

void write_meshes(const std::vector<PlanFile>& files, const ImportOptions& options) {
    for (const PlanFile& file : files) {
        const fs::path path = fs::path(options.output).parent_path() / file.name;
        for (const std::string& given : options.files) {
            if (std::error_code absent; fs::equivalent(given, path, absent))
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
        if (std::error_code absent; fs::equivalent(path, options.picture, absent))
            throw BadInput(path, "is both the plan and the picture to write", "give --picture another name");
        if (std::error_code absent; fs::equivalent(path, options.output, absent)) {
            throw BadInput(path, "is both the plan and the scenario to write",
                           "give -o another name, such as plan.yaml");
        }
        request.files.push_back({path, read_file(path)});
    }
    Findings findings;
    const std::optional<Imported> imported = import_scenario(request, findings);
    fmt::print(stderr, "{}", findings.describe());
    if (!imported) {
        if (options.json) print_json(findings, options);
        return Status::bad_input;
    }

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
    const bool to_file = fs::is_regular_file(options.output, unknown);
    std::string picture = options.picture;
    if (picture.empty() && to_file) picture = fs::path(options.output).replace_extension(".import.svg");
    if (!picture.empty()) write_file(picture, imported->picture);
    if (options.json) {
        print_json(findings, options);
        return Status::done;
    }
    fmt::print(to_file ? stdout : stderr, "{}Wrote {}. It holds:\n{}{}", findings.list(), options.output,
               describe_survey(imported->survey),
               picture.empty() ? "" : fmt::format("See {} for a picture.\n", picture));
    return Status::done;
}

}  // namespace muster::cli
