// The signals in a drill: their calls, preemption, overrides and monitors.

#include <fmt/core.h>

#include "drill/outside.hpp"
#include "drill/streets.hpp"
#include "schema/text.hpp"
#include "signals/passage.hpp"

namespace muster {
namespace {

using schema::quoted;
using signals::Check;
using signals::CheckSet;
using signals::Machine;
using streets::Movement;
using streets::SignalId;

// Ours. Controllers limit it likewise, so that an engine that is stuck or parked starves nobody.
constexpr Tick longest_preemption = 120 * ticks_per_second;

using Requests = std::vector<std::pair<std::string, Movement>>;

Requests requests_of(const Streets& streets) {
    Requests requests;
    for (const Unit& unit : streets.units) {
        for (const Movement movement : unit.ahead) {
            if (unit.sending.preempt) requests.emplace_back(unit.id, movement);
        }
    }
    for (const Driver& driver : streets.drivers) {
        const bool calls = driver.left == never && (driver.controls.switches & streets::lights::siren) != 0 &&
                           streets.town->drives[driver.drive].plan.preempt;
        if (calls && driver.line && driver.line->away_m < streets::preemption_m)
            requests.emplace_back(name_of(driver), driver.line->movement);
    }
    return requests;
}

// Whoever has a junction keeps it until they are through. Then it goes to the first that was sent.
void preempt(World& world, SignalId id, const Requests& requests, Events& events) {
    Junction& junction = world.streets->junctions[id];
    const auto request_of = [&](const std::string& vehicle) {
        return std::ranges::find_if(requests, [&](const auto& request) {
            return request.second.signal == id &&
                   (vehicle.empty() ? !junction.refused.contains(request.first) : request.first == vehicle);
        });
    };
    std::erase_if(junction.refused, [&](const std::string& vehicle) { return request_of(vehicle) == requests.end(); });
    if (!junction.preempted_by.empty()) {
        const bool asks = request_of(junction.preempted_by) != requests.end();
        if (asks && world.tick - junction.preempted_since < longest_preemption) return;
        if (asks) junction.refused.insert(junction.preempted_by);
        junction.preempted_by.clear();
        junction.controller.preempt(std::nullopt);
    }
    const auto request = request_of("");
    const signals::Layout& layout = world.streets->town->machines[id].layout;
    if (request == requests.end() || request->second.link >= layout.links.size() ||
        !layout.links[request->second.link].used)
        return;
    junction.preempted_by = request->first;
    junction.preempted_since = world.tick;
    junction.controller.preempt(request->second.link);
    events.push_back({world.tick, "preempted", layout.id, request->first});
}

std::string in_words(CheckSet checks) {
    std::string words;
    for (std::size_t i = 0; i < signals::check_names.size(); ++i) {
        if (checks.has(static_cast<Check>(i)))
            words += fmt::format("{}{}", words.empty() ? "" : " ", signals::check_names.at(i));
    }
    return words;
}

// The one picture goes to the monitor, to the frames and to SUMO.
void publish(Junction& junction, const Machine& machine, Tick tick, Events& events) {
    const auto watch = [&](CheckSet waived) {
        return junction.monitor.watch(machine.layout, machine.least, waived, junction.controller.picture(), tick);
    };
    if (const std::optional<signals::Monitor::Fault> fault = watch(machine.waived | junction.waived)) {
        junction.controller.fail(machine);
        watch({});
        events.push_back(
            {tick, "monitor_tripped", machine.layout.id,
             fmt::format("{}: {}", signals::check_names.at(static_cast<std::size_t>(fault->check)), fault->what)});
    }
    std::string letters = in_sumo_letters(machine.layout, junction.controller.picture());
    if (letters == junction.told) return;
    events.push_back({tick, signal_change, machine.layout.id, letters});
    junction.told = std::move(letters);
    junction.changed = true;
}

// Nothing if `show` means nothing here.
std::optional<signals::Picture> picture_for(const Machine& machine, const std::string& show) {
    const signals::Layout& layout = machine.layout;
    if (show == "red") return all_red(layout);
    if (show == "flashing") return night_flashing(layout);
    if (show == "dark") return darkness(layout);
    if (const auto state = std::ranges::find(machine.states, show, &signals::State::name);
        state != machine.states.end())
        return shown_in(machine, *state);
    if (const auto edge = std::ranges::find(layout.approaches, show, &signals::Approach::edge);
        edge != layout.approaches.end())
        return preempted_for(layout, static_cast<std::size_t>(edge - layout.approaches.begin()));
    if (show.size() == layout.links.size() && show.find_first_not_of(signals::aspect_letters) == std::string::npos)
        return with_give_way(layout, show);
    return std::nullopt;
}

std::vector<SignalId> signals_named(const World& world, const std::string& name) {
    const streets::Network& network = world.streets->network();
    if (const std::optional<SignalId> signal = network.find_signal(name)) return {*signal};
    std::vector<SignalId> all;
    if (name == "all") {
        for (const SignalId id : network.signals.ids()) all.push_back(id);
    } else if (const Driver* driver = first_driver(world); name == "ahead" && driver != nullptr && driver->line) {
        all.push_back(driver->line->movement.signal);
    }
    return all;
}

}  // namespace

void run_signals(World& world, Events& events) {
    Streets& streets = *world.streets;
    const Requests requests = requests_of(streets);
    for (const SignalId id : streets.junctions.ids()) {
        Junction& junction = streets.junctions[id];
        const Machine& machine = streets.town->machines[id];
        if (world.tick == 0 && machine.waived.bits() != 0)
            events.push_back({0, "waived", machine.layout.id, in_words(machine.waived)});
        if (world.tick % streets::exchange_ticks == 0)
            junction.controller.detect(machine.groups_of(junction.detected | junction.pressed));
        if (!requests.empty() || !junction.preempted_by.empty()) preempt(world, id, requests, events);
        const bool in_program = junction.controller.mode() == signals::Controller::Mode::program;
        if (junction.controller.step(machine) || world.tick == 0) publish(junction, machine, world.tick, events);
        if (in_program) junction.waived = {};
    }
}

Refusal refusal(const World& world, const command::Signal& order) {
    if (Refusal refused = refusal_unless_streets(world)) return refused;
    const std::vector<SignalId> named = signals_named(world, order.junction);
    if (named.empty() && order.junction != "ahead") {
        std::vector<std::string_view> ids{"all"};
        for (const Machine& machine : world.streets->town->machines) ids.emplace_back(machine.layout.id);
        return InputError{{},
                          fmt::format("the network has no signal {}", quoted(order.junction)),
                          fmt::format("name one, or 'all', or 'ahead' for the driver's next; the nearest is '{}'",
                                      closest(order.junction, ids))};
    }
    for (const SignalId id : named) {
        const Machine& machine = world.streets->town->machines[id];
        if (order.show != "program" && !picture_for(machine, order.show)) {
            return InputError{
                {},
                fmt::format("junction {} cannot show {}", quoted(machine.layout.id), quoted(order.show)),
                fmt::format(
                    "give program, red, flashing or dark; a state, such as '{}'; an edge that leads in; or {} letters",
                    machine.states.front().name, machine.layout.links.size())};
        }
        if (order.yellow_s && tick_at(*order.yellow_s) < machine.least.yellow &&
            !CheckSet(order.waive).has(Check::yellow)) {
            return InputError{{},
                              fmt::format("junction {} needs {:g} s of yellow", quoted(machine.layout.id),
                                          seconds_at(machine.least.yellow)),
                              "lengthen it, or add 'waive: yellow'"};
        }
    }
    return std::nullopt;
}

void override_signal(World& world, SignalId signal, const command::Signal& order, Events& events) {
    Junction& junction = world.streets->junctions[signal];
    const Machine& machine = world.streets->town->machines[signal];
    events.push_back({world.tick, "overridden", machine.layout.id, order.show});
    const std::optional<signals::Picture> picture = picture_for(machine, order.show);
    if (!picture || order.show == "program") return junction.controller.override_with(std::nullopt);
    const auto ticks = [](std::optional<double> seconds) { return seconds ? tick_at(*seconds) : never; };
    junction.controller.override_with({{*picture, order.at_once, ticks(order.yellow_s), ticks(order.seconds)}});
    junction.waived =
        CheckSet(order.waive) | (order.at_once ? CheckSet({Check::yellow, Check::clearance}) : CheckSet());
    if (junction.waived.bits() != 0)
        events.push_back({world.tick, "waived", machine.layout.id, in_words(junction.waived)});
}

void carry_out(World& world, const command::Signal& order, Events& events) {
    const std::vector<SignalId> named = signals_named(world, order.junction);
    if (named.empty()) events.push_back({world.tick, "refused", "signal", "no signal lies ahead of a driver"});
    for (const SignalId id : named) override_signal(world, id, order, events);
}

}  // namespace muster
