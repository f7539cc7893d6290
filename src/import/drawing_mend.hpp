#pragma once

#include "building/plan.hpp"
#include "import/findings.hpp"

namespace muster::drawing {

// Builds the plan, and narrows or leaves out each part that is refused, until none is. Parts are known by their
// origins.
void mend(Plan& plan, Findings& findings);

}  // namespace muster::drawing
