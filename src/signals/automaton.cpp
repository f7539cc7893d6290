#include "signals/automaton.hpp"

#include <algorithm>
#include <set>

namespace muster::signals {
namespace {

void add_cycle(const Machine& machine, Automaton& automaton) {
    std::set<Tick> borders;
    for (const State& state : machine.states) {
        for (const Transition& transition : state.transitions) {
            if (transition.at != never) borders.insert({transition.at, (transition.at + 1) % machine.cycle});
        }
    }
    const std::vector<Tick> starts(borders.begin(), borders.end());
    const std::size_t first = automaton.states.size();
    for (Automaton::Place& place : automaton.states) {
        for (Transition& transition : place.transitions) {
            if (transition.at == never) continue;
            const auto moment = static_cast<std::size_t>(std::ranges::find(starts, transition.at) - starts.begin());
            transition.with.push_back({static_cast<StateId>(first + moment)});
        }
    }
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const bool last = i + 1 == starts.size();
        const Transition next{.to = static_cast<StateId>(last ? first : first + i + 1),
                              .after = (last ? starts[0] + machine.cycle : starts[i + 1]) - starts[i]};
        automaton.cycle.push_back(static_cast<StateId>(first + i));
        automaton.states.push_back(
            {static_cast<std::uint8_t>(machine.rings), std::string(automaton.columns.size(), ' '), {next}});
    }
}

bool others_are_there(const Transition& transition, const Places& places) {
    return std::ranges::all_of(transition.with, [&](const std::vector<StateId>& states) {
        return std::ranges::find_first_of(places, states) != places.end();
    });
}

// Splits the sets until each lies wholly inside `by` or wholly outside it, and together they cover it.
void refine(std::vector<GroupSet>& atoms, GroupSet by) {
    for (std::size_t i = atoms.size(); i-- > 0;) {
        const GroupSet inside = atoms[i] & by;
        by &= ~inside;
        if (inside == 0 || inside == atoms[i]) continue;
        atoms[i] &= ~inside;
        atoms.push_back(inside);
    }
    if (by != 0) atoms.push_back(by);
}

GroupSet union_of(const std::vector<GroupSet>& atoms, std::uint32_t bits) {
    GroupSet set = 0;
    for (std::size_t i = 0; i < atoms.size(); ++i) set |= (bits >> i & 1U) != 0 ? atoms[i] : 0;
    return set;
}

}  // namespace

Automaton automaton_of(const Machine& machine, std::vector<std::size_t>& column_of) {
    const std::vector<Link>& links = machine.layout.links;
    Automaton automaton{.start = {machine.start.begin(), machine.start.begin() + machine.rings},
                        .yellow = machine.least.yellow};
    for (const State& state : machine.states) automaton.states.push_back({state.ring, "", state.transitions});
    const auto key_of = [&](std::size_t link) {
        std::string letters;
        for (const State& state : machine.states) letters += state.picture[link];
        return std::tuple(machine.groups_of(LinkSet().set(link)), links[link].crossing, letters);
    };
    std::map<std::tuple<GroupSet, bool, std::string>, std::size_t> columns;
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (links[i].used) columns.try_emplace(key_of(i));
    }
    for (auto& [key, number] : columns) {
        const auto& [group, crossing, letters] = key;
        number = automaton.columns.size();
        automaton.columns.push_back({crossing, group, std::vector<Tick>(columns.size(), never)});
        for (std::size_t state = 0; state < letters.size(); ++state) automaton.states[state].letters += letters[state];
    }
    column_of.assign(links.size(), columns.size());
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (links[i].used) column_of[i] = columns.at(key_of(i));
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Tick needed = links[i].crossing ? machine.least.crossing[i] : machine.least.clearance;
        for (std::size_t j = 0; j < links.size(); ++j) {
            if (!links[i].conflicts[j]) continue;
            Tick& clearance = automaton.columns[column_of[i]].clearance[column_of[j]];
            clearance = clearance == never ? needed : std::max(clearance, needed);
        }
    }
    add_cycle(machine, automaton);
    return automaton;
}

std::string letters_of(const Automaton& automaton, const Places& places) {
    std::string letters(automaton.columns.size(), 'r');
    for (const StateId state : places) overlay(letters, automaton.states[state].letters);
    return letters;
}

std::vector<Situation> situations_at(const Automaton& automaton, const Places& places) {
    constexpr std::size_t most_inputs = 16;
    std::vector<GroupSet> calls;
    std::vector<GroupSet> detectors;
    for (const StateId state : places) {
        for (const Transition& transition : automaton.states[state].transitions) {
            if (!others_are_there(transition, places)) continue;
            for (const GroupSet set : {transition.called.value_or(0), transition.uncalled}) refine(calls, set);
            for (const GroupSet set : {transition.busy.value_or(0), transition.idle}) refine(detectors, set);
        }
    }
    if (calls.size() + detectors.size() > most_inputs) return {};
    const GroupSet unheeded = ~union_of(calls, ~0U);
    std::map<std::vector<std::uint32_t>, GroupSet> found;
    for (std::uint32_t bits = 0; bits < 1U << (calls.size() + detectors.size()); ++bits) {
        const GroupSet called = union_of(calls, bits);
        const GroupSet busy = union_of(detectors, bits >> calls.size());
        std::vector<std::uint32_t> open(places.size());
        for (std::size_t ring = 0; ring < places.size(); ++ring) {
            const std::vector<Transition>& transitions = automaton.states[places[ring]].transitions;
            for (std::size_t i = 0; i < transitions.size(); ++i) {
                if (transitions[i].suits(called, busy) && others_are_there(transitions[i], places))
                    open[ring] |= 1U << i;
            }
        }
        found[open] |= called | unheeded;
    }
    std::vector<Situation> situations;
    situations.reserve(found.size());
    for (const auto& [open, called] : found) situations.push_back({open, called});
    return situations;
}

}  // namespace muster::signals
