#pragma once

#include <vector>

#include "import/findings.hpp"
#include "import/request.hpp"
#include "scenario/scenario.hpp"

namespace muster {

bool is_occupant_list(const PlanFile& file);

// The groups in a list of who is in which room of a scenario, with ids that it does not use yet.
std::vector<Group> read_occupants(const PlanFile& file, const Scenario& scenario, Findings& findings);

}  // namespace muster
