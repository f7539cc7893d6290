#pragma once

#include <cstdint>
#include <optional>

#include "import/findings.hpp"
#include "import/request.hpp"

namespace muster {

enum class PlanFormat : std::uint8_t { wkt, dxf, ifc };

// Goes by what the files hold, and only then by their names. Nothing, and an error, if one is of a kind that cannot be
// read, or if they differ.
std::optional<PlanFormat> format_of(const std::vector<PlanFile>& files, Findings& findings);

}  // namespace muster
