// The calls of the junction editor: a network's signals, and how one of them would run.

#include "core/base64.hpp"
#include "frame/street_codec.hpp"
#include "scenario/read.hpp"
#include "scenario/street_files.hpp"
#include "server/call.hpp"
#include "server/scenario_files.hpp"
#include "signals/controller.hpp"
#include "signals/cycles.hpp"
#include "streets/sources.hpp"

namespace muster::api {
namespace {

// With a call on every movement, so that an actuated program shows all that it has.
Json rehearsal(const signals::Machine& machine) {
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
        const streets::Signal& signal = plan.map->signals[*found];
        Json json{{"errors", Json::array()}, {"stages", Json::array()}};
        for (const signals::StagePlan& stage : signals::stages_of(signal.layout, signal.phases))
            json["stages"].push_back({{"green", stage.green}, {"for", stage.seconds}});
        signals::Checker checker;
        Diagnostics own;
        if (const std::optional<signals::Machine> machine = machine_for(plan, signal, checker, own))
            json["run"] = rehearsal(*machine);
        for (const InputError& error : own.errors)
            json["errors"].push_back({{"line", error.origin.line}, {"cause", error.cause}, {"fix", error.fix}});
        return answer(json_response(json));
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
