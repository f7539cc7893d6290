#include "import/dxf.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"
#include "import/drawing_building.hpp"
#include "import/drawing_roles.hpp"
#include "import/drawing_unit.hpp"
#include "import/dxf_entities.hpp"

namespace muster {
namespace {

using namespace drawing;

// The two points of each --crop or --align.
std::vector<Edge> read_pairs(const std::string& option, const std::vector<std::string>& flags, Findings& findings) {
    std::vector<Edge> pairs;
    for (const std::string& flag : flags) {
        const std::vector<double> numbers = numbers_in(flag);
        if (numbers.size() == 4) pairs.push_back({{numbers[0], numbers[1]}, {numbers[2], numbers[3]}});
        if (numbers.size() != 4 || !(pairs.back().length() > 1e-6 && pairs.back().length() < 1e15)) {
            findings.diagnostics.error(
                findings.source(option + " " + flag), "this is not X0,Y0,X1,Y1",
                "give two different points in the drawing's own coordinates, with decimal points");
        }
    }
    return pairs;
}

void check_counts(const ImportRequest& request, Findings& findings) {
    const std::size_t files = request.files.size();
    const std::size_t crops = request.crops.size();
    const std::size_t floors = std::max(files, crops);
    const auto refuse = [&](const char* option, std::size_t given, std::size_t due, const char* of, const char* fix) {
        findings.diagnostics.error(findings.source(option),
                                   fmt::format("it is given {} times, and the number of {} is {}", given, of, due),
                                   fix);
    };
    if (files > 1 && crops > 1 && crops != files)
        refuse("--crop", crops, files, "files",
               "give it once for all files, or once for each; a file may be named twice");
    if (!request.aligns.empty() && request.aligns.size() != floors)
        refuse("--align", request.aligns.size(), floors, "floors", "give it once for each floor, from the lowest up");
    if (floors > limits::floors)
        findings.diagnostics.error({}, fmt::format("there are more than {} floors", limits::floors), "import fewer");
}

std::vector<Sheet> cut_sheets(const ImportRequest& request, std::vector<Drawing> drawings,
                              const std::vector<Edge>& crops, Findings& findings) {
    std::vector<Sheet> sheets;
    for (std::size_t i = 0; i < std::max(drawings.size(), crops.size()); ++i) {
        const std::size_t file = std::min(i, drawings.size() - 1);
        const std::string& name = request.files[file].name;
        if (crops.empty()) {
            sheets.push_back({name, name, std::move(drawings[file])});
            continue;
        }
        const std::size_t crop = std::min(i, crops.size() - 1);
        sheets.push_back(
            {name, "--crop " + request.crops[crop], cropped(drawings[file], Box::around(crops[crop], 0)), {}, true});
        if (!sheets.back().drawing.strokes.empty()) continue;
        const Point middle = middle_of(drawings[file]);
        findings.diagnostics.error(
            findings.source(sheets.back().source), fmt::format("{} has no lines there", name),
            fmt::format("give two corners in the drawing's own coordinates, which lie around {:.0f},{:.0f}", middle.x,
                        middle.y));
    }
    return sheets;
}

// The floors of one file share a unit, which they are judged for together.
void scale(std::vector<Sheet>& sheets, std::optional<double> given, bool several_files, Findings& findings) {
    for (auto first = sheets.begin(); first != sheets.end();) {
        const auto last = several_files ? first + 1 : sheets.end();
        UnitChoice unit{given.value_or(1)};
        if (!given) {
            Drawing all = first->drawing;
            for (auto sheet = first + 1; sheet != last; ++sheet)
                all.strokes.insert(all.strokes.end(), sheet->drawing.strokes.begin(), sheet->drawing.strokes.end());
            // Files with the same header are likely to have the same unit, whatever that says.
            const bool like_the_first = first != sheets.begin() && all.stated_unit_m == sheets[0].drawing.stated_unit_m;
            unit = judge_unit(all, like_the_first ? findings.metres_per_unit : all.stated_unit_m);
            findings.guessed(fmt::format(
                "{}{}{}", several_files ? first->file + ": " : "", unit.reason,
                unit.doubtful ? ". No door swing confirms this: check a length, and correct it with --unit" : ""));
        }
        if (first == sheets.begin()) findings.metres_per_unit = unit.metres;
        for (; first != last; ++first) first->move = {{unit.metres, 0}};
    }
}

void align(std::vector<Sheet>& sheets, const std::vector<Edge>& pairs, const ImportRequest& request,
           Findings& findings) {
    constexpr double play = 0.03;
    for (std::size_t i = 1; i < pairs.size(); ++i) {
        const Edge onto{sheets[0].move(pairs[0].a), sheets[0].move(pairs[0].b)};
        const double unit = norm(sheets[i].move.x);
        sheets[i].move = aligning(pairs[i], onto, unit);
        sheets[i].aligned = true;
        if (std::abs(pairs[i].length() * unit - onto.length()) <= play * onto.length()) continue;
        findings.diagnostics.warn(findings.source("--align " + request.aligns[i]),
                                  fmt::format("these points are {:.2f} m apart, and those of the lowest floor {:.2f} m",
                                              pairs[i].length() * unit, onto.length()),
                                  "give the same two points of the building on each floor, such as two outer corners");
    }
}

}  // namespace

std::optional<Plan> read_dxf(const ImportRequest& request, std::optional<double> metres_per_unit, Findings& findings) {
    const std::size_t earlier_errors = findings.diagnostics.errors.size();
    const auto failed = [&] { return findings.diagnostics.errors.size() > earlier_errors; };
    std::vector<Drawing> drawings;
    for (const PlanFile& file : request.files) {
        std::optional<Drawing> drawing = read_dxf_entities(file, findings.source(file.name), findings);
        if (!drawing) return std::nullopt;
        drawings.push_back(std::move(*drawing));
    }
    assign_roles(drawings, request.layers, findings);
    for (std::size_t i = 0; i < drawings.size(); ++i)
        findings.sheets.push_back({request.files[i].name, main_lines(drawings[i])});
    const std::size_t role_errors = findings.diagnostics.errors.size();
    std::vector<Edge> crops = read_pairs("--crop", request.crops, findings);
    const std::vector<Edge> aligns = read_pairs("--align", request.aligns, findings);
    check_counts(request, findings);
    if (findings.diagnostics.errors.size() > role_errors) crops.clear();

    std::vector<Sheet> sheets = cut_sheets(request, std::move(drawings), crops, findings);
    scale(sheets, metres_per_unit, request.files.size() > 1, findings);
    if (failed()) return std::nullopt;
    align(sheets, aligns, request, findings);
    try {
        return building_of(sheets, findings);
    } catch (const std::runtime_error& error) {  // from GEOS
        findings.diagnostics.error(
            findings.source(request.files.front().name),
            fmt::format("its lines are too tangled to find rooms among them: {}", error.what()),
            "leave out hatching and furniture with --layer NAME=ignore, or take a part with --crop");
        return std::nullopt;
    }
}

}  // namespace muster
