// The calls of the junction editor: a network's signals, and how one of them would run.

#include "core/base64.hpp"
#include "frame/street_codec.hpp"
#include "scenario/read.hpp"
#include "scenario/street_files.hpp"
#include "server/call.hpp"
#include "server/scenario_files.hpp"
#include "signals/controller.hpp"
#include "signals/cycles.hpp"
#include "signals/selection.hpp"
#include "streets/sources.hpp"

namespace muster::api {
namespace {

// With a call on every movement, so that an actuated program shows all that it has.
Json rehearsal(signals::Machine machine) {
    machine.offset = 0;
    constexpr Tick without_a_cycle = 150 * ticks_per_second;
    const Tick ticks = machine.cycle > 0 ? machine.cycle : without_a_cycle;
    signals::Controller controller(machine);
    controller.detect(machine.groups_of(signals::LinkSet().set()));
    Json changes = Json::array();
    for (Tick tick = 0; tick < ticks; ++tick) {
        if (controller.step(machine) || tick == 0)
            changes.push_back({{"time_s", seconds_at(tick)}, {"letters", controller.picture()}});
    }
    return {{"seconds", seconds_at(ticks)}, {"cyclic", machine.cycle > 0}, {"changes", std::move(changes)}};
}

// With their movements by number, and for those of the scenario, the second of the cycle at which each begins.
Json stages_in_json(const streets::Signal& signal, const signals::JunctionPlan& junction) {
    const signals::Layout& layout = signal.layout;
    Json stages = Json::array();
    for (const signals::StagePlan& stage :
         junction.stages.empty() ? signals::stages_of(layout, signal.phases) : junction.stages) {
        signals::LinkSet links;
        for (const std::string& phrase : stage.green) links |= signals::select(layout, phrase).value_or(0);
        Json green = Json::array();
        for (std::size_t link = 0; link < layout.links.size(); ++link) {
            if (links[link]) green.push_back(link);
        }
        stages.push_back({{"green", std::move(green)}, {"for", stage.seconds}});
    }
    Diagnostics told_later;
    const std::optional<signals::Program> program =
        junction.stages.empty() ? std::nullopt : program_of_stages(layout, junction, told_later);
    if (!program) return stages;
    const std::vector<signals::StatePlan>& states = program->states;
    const auto first = std::ranges::find(states, "stage-1", &signals::StatePlan::name) - states.begin();
    double elapsed_s = 0;
    for (std::size_t i = 0, stage = 0; i < states.size(); ++i) {
        const signals::StatePlan& state = states[(static_cast<std::size_t>(first) + i) % states.size()];
        const bool is_a_stage = state.name.starts_with("stage-");
        if (is_a_stage) stages[stage]["begins_s"] = elapsed_s;
        elapsed_s += is_a_stage ? junction.stages[stage++].seconds : state.lasts.value_or(signals::Time{}).seconds;
    }
    return stages;
}

Json junction_in_json(streets::Plan plan, const streets::Signal& signal) {
    signals::JunctionPlan junction = junction_for(plan, signal);
    Json json{{"errors", Json::array()}, {"stages", stages_in_json(signal, junction)}, {"timings", Json::object()}};
    const auto program = std::ranges::find(plan.programs, junction.program, &signals::Program::id);
    if (program != plan.programs.end()) {
        for (const auto& [name, seconds] : program->timings) json["timings"][name] = seconds;
    }
    signals::Checker checker;
    Diagnostics diagnostics;
    std::optional<signals::Machine> machine = machine_for(plan, signal, checker, diagnostics);
    for (const InputError& error : diagnostics.errors)
        json["errors"].push_back({{"line", error.origin.line}, {"cause", error.cause}, {"fix", error.fix}});
    if (!machine) {  // its author still wants to see what it would do
        using enum signals::Check;
        junction.waive = {conflict, yellow, clearance, service};
        plan.junctions = {junction};
        machine = machine_for(plan, signal, checker, diagnostics);
    }
    if (machine) json["run"] = rehearsal(std::move(*machine));
    return json;
}

// The scene has no heads or pictures, and is there even while a program is refused.
std::string bare_scene(const std::shared_ptr<const streets::Plan>& plan) {
    streets::Town town{.plan = plan, .network = *plan->map};
    town.network.move({town.network.bounds.middle()});
    town.machines.rows.resize(town.network.signals.size());
    return encode_streets(town);
}

}  // namespace

void post_junction(const Call& call) {
    const auto job = [library = call.session.library, id = call.names[0],
                      body = call.body](const Worker::Progress& /*progress*/) {
        const Fields fields(body, {"text", "junction"});
        const std::string text = Fields::required(fields.text("text"), "text");
        Diagnostics diagnostics;
        const std::optional<Scenario> scenario =
            read_scenario(text, diagnostics, files_for_edited(text, library, scenario_to_edit(library, id)));
        if (!scenario || !scenario->streets || !scenario->streets->map)
            throw CallRefused(400, diagnostics.ok() ? "the scenario has no streets" : diagnostics.errors.front().cause);
        const streets::Plan& plan = *scenario->streets;
        if (!fields.has("junction"))
            return answer(json_response(
                {{"scene", to_base64(bare_scene(scenario->streets))}, {"programs", shipped_program_names()}}));

        const std::optional<streets::SignalId> found = plan.map->find_signal(fields.text("junction").value_or(""));
        if (!found) throw CallRefused(400, "the network has no such signal");
        return answer(json_response(junction_in_json(plan, plan.map->signals[*found])));
    };
    call.session.previews.submit("", job, call.reply);
}

// A network waits with the imported meshes, until a scenario that names it is saved.
void post_network(const Call& call) {
    const auto job = [library = call.session.library, body = call.body](const Worker::Progress& /*progress*/) {
        const Fields fields(body, {"data"});
        const std::optional<std::string> bytes = from_base64(Fields::required(fields.text("data"), "data"));
        if (!bytes) throw CallRefused(400, "'data' is not Base64");
        streets::Plan plan;
        Diagnostics diagnostics;
        if (!take_network(*bytes, plan, diagnostics))
            throw CallRefused(400, diagnostics.errors.front().cause + "; " + diagnostics.errors.front().fix);
        const std::string name = keep_network(library, *bytes, plan.map->from_a_map ? ".osm" : ".net.xml");
        return answer(json_response({{"network", name}, {"signals", plan.map->signals.size()}}));
    };
    call.session.previews.submit("", job, call.reply);
}

}  // namespace muster::api
