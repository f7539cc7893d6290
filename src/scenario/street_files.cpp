#include "scenario/street_files.hpp"

#include <fmt/core.h>

#include <fstream>
#include <sstream>
#include <utility>

#include "core/installation.hpp"
#include "schema/text.hpp"
#include "signals/keys.hpp"
#include "streets/packing.hpp"
#include "streets/sources.hpp"

namespace muster {
namespace {

std::optional<std::string> bytes_of(const std::string& path, std::string_view what, const Neighbourhood& files,
                                    Origin origin, Diagnostics& diagnostics) {
    if (!files) {
        diagnostics.error(origin,
                          fmt::format("a scenario that is sent to the server cannot read {}", schema::quoted(path)),
                          "name the scenario on the command line, or drop the file on the editor");
        return std::nullopt;
    }
    try {
        return files(path);
    } catch (const std::runtime_error&) {
        diagnostics.error(origin, fmt::format("{} {} is missing or cannot be read", what, schema::quoted(path)),
                          "give the path of a file of up to 64 MB, from the folder that holds the scenario");
        return std::nullopt;
    }
}

// Their lines are of another file, so an error in them is told at the junction that runs them.
std::vector<signals::Program> shipped_programs(Diagnostics& diagnostics) {
    std::vector<signals::Program> programs;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(shared_folder() / "content" / "signals", absent)) {
        if (entry.path().extension() != ".yaml") continue;
        std::ostringstream text;
        text << std::ifstream(entry.path()).rdbuf();
        Diagnostics own;
        std::optional<signals::Program> program = signals::read_program(text.str(), own);
        for (const InputError& error : own.errors)
            diagnostics.error({}, fmt::format("{}:{}: {}", entry.path().string(), error.origin.line, error.cause),
                              error.fix);
        if (!program) continue;
        program->origin = {};
        for (signals::StatePlan& state : program->states) {
            state.origin = {};
            for (signals::TransitionPlan& transition : state.go) transition.origin = {};
        }
        programs.push_back(std::move(*program));
    }
    std::ranges::sort(programs, {}, &signals::Program::id);
    return programs;
}

void borrow_programs(streets::Plan& plan, Diagnostics& diagnostics) {
    const auto lacks = [&](const std::string& id) {
        return std::ranges::count(plan.programs, id, &signals::Program::id) == 0;
    };
    std::vector<std::string> wanted;
    wanted.reserve(plan.junctions.size());
    for (const signals::JunctionPlan& junction : plan.junctions) wanted.push_back(junction.program);
    if (std::ranges::count(plan.map->signals, "NEMA", &streets::Signal::type) > 0) wanted.emplace_back("nema");
    std::erase_if(
        wanted, [&](const std::string& id) { return id.empty() || id == "network" || id == "in-turn" || !lacks(id); });
    if (wanted.empty()) return;
    std::vector<signals::Program> shipped = shipped_programs(diagnostics);
    const auto is_shipped = [&](const std::string& id) {
        return std::ranges::count(shipped, id, &signals::Program::id) > 0;
    };
    // While a name is unknown, all are taken, for the error to list them.
    const bool all_known = std::ranges::all_of(wanted, is_shipped);
    for (signals::Program& program : shipped) {
        if (lacks(program.id) && (!all_known || std::ranges::count(wanted, program.id) > 0))
            plan.programs.push_back(std::move(program));
    }
}

}  // namespace

std::vector<std::string> shipped_program_names() {
    Diagnostics told_where_used;
    std::vector<std::string> names{"network", "in-turn"};
    for (const signals::Program& program : shipped_programs(told_where_used)) names.push_back(program.id);
    return names;
}

void borrow_street_files(Scenario& scenario, const Neighbourhood& files, Diagnostics& diagnostics) {
    if (!scenario.streets) return;
    streets::Plan plan = *scenario.streets;
    std::optional<std::string> network = streets::is_packed(plan.network)
                                             ? plan.network
                                             : bytes_of(plan.network, "the network", files, plan.origin, diagnostics);
    // The layout is asked for in any case, so that whoever lists a scenario's files hears of it.
    const std::string layout_file = std::exchange(plan.layout, "");
    const std::optional<std::string> layout =
        layout_file.empty() ? std::nullopt : bytes_of(layout_file, "the layout", files, plan.origin, diagnostics);
    if (!network || !take_network(std::move(*network), plan, diagnostics)) return;
    if (layout) take_layout(*layout, plan, diagnostics);
    borrow_programs(plan, diagnostics);
    scenario.streets = std::make_shared<const streets::Plan>(std::move(plan));
}

}  // namespace muster
