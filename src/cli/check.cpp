#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/load.hpp"
#include "cli/subcommands.hpp"
#include "cli/survey_text.hpp"
#include "drill/outside.hpp"
#include "record/files.hpp"

namespace muster::cli {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(std::vector<InputError> list) {
    std::ranges::stable_sort(list, {}, [](const InputError& error) { return error.origin.line; });
    Json array = Json::array();
    for (const InputError& error : list) {
        array.push_back({{"line", std::max(error.origin.line, 1)}, {"cause", error.cause}, {"fix", error.fix}});
    }
    return array;
}

Json to_json(const Survey& survey) {
    return {{"floors", survey.floors},
            {"rooms", survey.rooms},
            {"doors", survey.doors},
            {"exits", survey.exits},
            {"stairs", survey.stairs},
            {"people", survey.people},
            {"area_m2", std::round(survey.area_m2 * 1000) / 1000},
            {"unreachable_rooms", survey.unreachable_rooms}};
}

}  // namespace

Status check(const CheckOptions& options) {
    constexpr std::uint64_t default_seed = 1;
    Diagnostics diagnostics;
    const std::optional<LoadedScenario> loaded =
        load_scenario(read_file(options.scenario), default_seed, diagnostics, files_beside(options.scenario));
    print_diagnostics(options.scenario, diagnostics);
    std::optional<StreetSurvey> streets;
    if (loaded) streets = survey_streets(loaded->world);
    if (options.json) {
        Json report = loaded ? to_json(survey(loaded->world)) : Json::object();
        if (streets)
            report["streets"] = {{"roads", streets->roads},
                                 {"signals", streets->signals},
                                 {"at", {streets->at.x, streets->at.y}},
                                 {"turn", streets->turn_deg}};
        report["warnings"] = to_json(diagnostics.warnings);
        report["errors"] = to_json(diagnostics.errors);
        fmt::print("{}\n", report.dump(2, ' ', false, Json::error_handler_t::replace));
    } else if (loaded) {
        fmt::print("{} has no errors. It holds:\n{}", options.scenario, describe_survey(survey(loaded->world)));
        if (streets) {
            fmt::print("  streets of {} edges and {} signals, with at: [{:.2f}, {:.2f}] and turn: {:.1f}\n",
                       streets->roads, streets->signals, streets->at.x, streets->at.y, streets->turn_deg + 0.0);
        }
    }
    return loaded ? Status::done : Status::bad_input;
}

}  // namespace muster::cli
