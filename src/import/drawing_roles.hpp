#pragma once

#include <set>

#include "import/drawing.hpp"
#include "import/findings.hpp"

namespace muster::drawing {

// Gives each layer its role, by `flags` of the form NAME=ROLE or else by its name, and lists the layers in `findings`.
void assign_roles(std::vector<Drawing>& drawings, const std::vector<std::string>& flags, Findings& findings);

// Says which layers were taken as what, now that the shapes of their lines have shown `walls` to be such.
void report_roles(const std::set<std::string>& walls, Findings& findings);

}  // namespace muster::drawing
