#pragma once

#include "signals/layout.hpp"
#include "signals/program.hpp"

// Programs that are made from a list of greens, and not written as state machines.
namespace muster::signals {

// With the flashing, yellow and red between the stages that the junction's timings call for.
std::optional<Program> program_of_stages(const Layout& layout, const JunctionPlan& junction, Diagnostics& diagnostics);

// One stage for each approach, and one for all crossings. It is safe at any junction.
std::vector<StagePlan> stages_in_turn(const Layout& layout);

// The stages that come nearest to a `tlLogic`, for an editor to begin with.
std::vector<StagePlan> stages_of(const Layout& layout, const std::vector<Phase>& phases);

// A `tlLogic` as it is, unless a yellow is short or missing or a movement has no green. What is mended is told.
Program program_of_phases(const Layout& layout, std::vector<Phase> phases, std::vector<std::string>& mended);

}  // namespace muster::signals
