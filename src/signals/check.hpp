#pragma once

#include "signals/exploration.hpp"

namespace muster::signals {

// Proves programs safe and fair before they run.
class Checker {
public:
    // Reports each kind of flaw with the sequence of states that leads to it, and fills in `machine.pictures`.
    // Returns whether it found none, apart from those that are waived.
    bool check(Machine& machine, Diagnostics& diagnostics);

private:
    std::map<Automaton, Exploration> explored_;
};

}  // namespace muster::signals
