#pragma once

#include <optional>

#include "import/drawing.hpp"
#include "import/findings.hpp"
#include "import/request.hpp"

namespace muster {

// The lines and texts of a DXF file in its own unit, with every block drawn out. Nothing if there is an error.
std::optional<drawing::Drawing> read_dxf_entities(const PlanFile& file, Origin origin, Findings& findings);

}  // namespace muster
