// Which program each signal runs.

#include <fmt/core.h>

#include "schema/text.hpp"
#include "signals/cycles.hpp"
#include "streets/town.hpp"

namespace muster::streets {
namespace {

using schema::quoted;
using signals::JunctionPlan;

constexpr std::string_view networks_own = "network";
constexpr std::string_view in_turn = "in-turn";

std::optional<signals::Machine> checked(const std::optional<signals::Program>& program, const JunctionPlan& junction,
                                        const Signal& signal, signals::Checker& checker, Diagnostics& diagnostics) {
    std::optional<signals::Machine> machine =
        program ? fit(*program, junction, signal.layout, diagnostics) : std::nullopt;
    return machine && checker.check(*machine, diagnostics) ? machine : std::nullopt;
}

std::optional<signals::Machine> by_stages(JunctionPlan junction, const Signal& signal, signals::Checker& checker,
                                          Diagnostics& diagnostics) {
    if (junction.stages.empty()) junction.stages = signals::stages_in_turn(signal.layout);
    if (junction.stages.empty()) junction.stages.emplace_back();  // it controls nothing
    return checked(program_of_stages(signal.layout, junction, diagnostics), junction, signal, checker, diagnostics);
}

std::optional<signals::Machine> by_the_network(const Plan& plan, JunctionPlan junction, const Signal& signal,
                                               signals::Checker& checker, Diagnostics& diagnostics) {
    junction.offset_s = junction.offset_s.value_or(signal.offset_s);
    std::vector<std::string> mended;
    Diagnostics found;
    std::optional<signals::Machine> machine =
        checked(program_of_phases(signal.layout, signal.phases, mended), junction, signal, checker, found);
    // A map has no timings, so nobody is to blame for those that netconvert makes up.
    if (plan.map->from_a_map) return machine ? machine : by_stages(junction, signal, checker, diagnostics);
    for (InputError& error : found.errors) {
        diagnostics.error(
            error.origin, std::move(error.cause),
            fmt::format("mend its tlLogic, or give it another program, as in junctions: [{{id: \"{}\", program: {}}}]",
                        signal.layout.id, in_turn));
    }
    if (machine && !mended.empty()) {
        diagnostics.warn(
            plan.origin,
            fmt::format("the tlLogic of junction {} is mended: {}", quoted(signal.layout.id), mended.front()),
            "change it in the network, or give the junction another program");
    }
    return machine;
}

}  // namespace

JunctionPlan junction_for(const Plan& plan, const Signal& signal) {
    auto entry = std::ranges::find(plan.junctions, signal.layout.id, &JunctionPlan::id);
    if (entry == plan.junctions.end()) entry = std::ranges::find(plan.junctions, "", &JunctionPlan::id);
    return entry == plan.junctions.end() ? JunctionPlan{plan.origin} : *entry;
}

std::optional<signals::Machine> machine_for(const Plan& plan, const Signal& signal, signals::Checker& checker,
                                            Diagnostics& diagnostics) {
    JunctionPlan junction = junction_for(plan, signal);
    // The phases of SUMO's NEMA controller are no sequence.
    if (junction.program.empty() && junction.stages.empty())
        junction.program = signal.type == "NEMA" ? "nema" : networks_own;
    const auto program = std::ranges::find(plan.programs, junction.program, &signals::Program::id);
    if (program != plan.programs.end()) return checked(*program, junction, signal, checker, diagnostics);
    if (junction.program == networks_own) return by_the_network(plan, junction, signal, checker, diagnostics);
    if (junction.program == in_turn || junction.program.empty())
        return by_stages(junction, signal, checker, diagnostics);
    std::vector<std::string_view> names{networks_own, in_turn};
    for (const signals::Program& other : plan.programs) names.emplace_back(other.id);
    diagnostics.error(junction.origin, fmt::format("there is no program {}", quoted(junction.program)),
                      fmt::format("add it under 'programs', or use one of {}", schema::listed(names, "or")));
    return std::nullopt;
}

void check_junction_names(const Plan& plan, Diagnostics& diagnostics) {
    std::vector<std::string_view> ids;
    for (const Signal& signal : plan.map->signals) ids.emplace_back(signal.layout.id);
    for (const JunctionPlan& junction : plan.junctions) {
        if (junction.id.empty() && &junction != &*std::ranges::find(plan.junctions, "", &JunctionPlan::id))
            diagnostics.error(junction.origin, "a second junction has no id",
                              "keep one without an id, for all the others");
        if (junction.id.empty() || plan.map->find_signal(junction.id)) continue;
        diagnostics.error(junction.origin, fmt::format("the network has no signal {}", quoted(junction.id)),
                          ids.empty()
                              ? "it has no signals at all; add one in netedit"
                              : fmt::format("name the id of a tlLogic, such as '{}'", closest(junction.id, ids)));
    }
}

}  // namespace muster::streets
