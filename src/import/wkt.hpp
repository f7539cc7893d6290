#pragma once

#include <optional>
#include <string>
#include <vector>

#include "building/plan.hpp"
#include "import/findings.hpp"
#include "import/request.hpp"

namespace muster {

// A room for each polygon of the files, on a millimetre grid. Invalid polygons are repaired, an overlap goes to the
// earlier one, and rooms that share an edge are open to each other. Without a unit, the plan is taken as metres.
std::vector<RoomPlan> read_wkt_rooms(const std::vector<PlanFile>& files, std::optional<double> metres_per_unit,
                                     Findings& findings);

}  // namespace muster
