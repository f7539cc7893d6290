#pragma once

#include <optional>

#include "building/plan.hpp"
#include "import/findings.hpp"
#include "import/request.hpp"

namespace muster {

// The building in DXF files, with the exits that they show. Nothing if there is an error.
std::optional<Plan> read_dxf(const ImportRequest& request, std::optional<double> metres_per_unit, Findings& findings);

}  // namespace muster
