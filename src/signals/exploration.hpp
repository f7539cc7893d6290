#pragma once

#include "signals/automaton.hpp"

// Every course that an automaton can take, whatever the traffic does and whenever in its cycle it is started.
namespace muster::signals {

struct Flaw {
    enum class Kind : std::uint8_t { no_yellow, short_yellow, short_clearance, two_due, starved, too_intricate };
    Kind kind = Kind::no_yellow;
    std::vector<Places> sequence;  // from the start
    std::size_t first = 0;         // a column; for `two_due`, a state
    std::size_t second = 0;        // another; for `starved`, where in the sequence the round begins that repeats
    Tick ticks = 0;                // what it got; for `two_due`, the state that both leave
};

struct Exploration {
    struct Move {
        std::size_t to = 0;
        std::uint32_t rings = 0;  // a bit for each that moves
        GroupSet called = 0;      // the groups that may have a call meanwhile
    };
    struct Reached {
        Places places;
        std::size_t from = 0;  // itself, at a start
        std::string letters;
        std::vector<Situation> situations;
        std::vector<Move> moves;
    };

    std::vector<Reached> reached;
    std::vector<Flaw> flaws;  // the first of each kind

    std::vector<Places> way_to(std::size_t index) const;
};

Exploration explore(const Automaton& automaton);

// starvation.cpp: a course on which a column with a call is never served.
std::optional<Flaw> find_starvation(const Automaton& automaton, const Exploration& exploration);

}  // namespace muster::signals
