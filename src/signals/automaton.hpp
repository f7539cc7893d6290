#pragma once

#include "signals/machine.hpp"

// A machine, reduced to what its timing depends on. Many junctions have the same, and are explored once.
namespace muster::signals {

// Links that always show the same, apart from giving way.
struct Column {
    bool crossing = false;
    GroupSet group = 0;
    std::vector<Tick> clearance;  // by column: how long after this one has stopped that may start; `never` if at once
    auto operator<=>(const Column&) const = default;
};

// The cycle is a ring like the others, whose states are the moments that transitions wait for and the times between.
struct Automaton {
    struct Place {
        std::uint8_t ring = 0;
        std::string letters;  // by column
        std::vector<Transition> transitions;
        auto operator<=>(const Place&) const = default;
    };
    std::vector<Place> states;   // the machine's, and then the cycle's
    std::vector<StateId> start;  // of each of the machine's rings
    std::vector<StateId> cycle;
    std::vector<Column> columns;
    Tick yellow = 0;
    auto operator<=>(const Automaton&) const = default;
};

using Places = std::vector<StateId>;  // the state of each ring of an automaton

// `column_of` is filled with each used link's column.
Automaton automaton_of(const Machine& machine, std::vector<std::size_t>& column_of);

std::string letters_of(const Automaton& automaton, const Places& places);

// One way in which calls and detectors may stand.
struct Situation {
    std::vector<std::uint32_t> open;  // for each ring, a bit for each transition that only time holds back
    GroupSet called = 0;              // the groups that may have a call in it
};

// All that differ. Empty if there are too many to try.
std::vector<Situation> situations_at(const Automaton& automaton, const Places& places);

}  // namespace muster::signals
