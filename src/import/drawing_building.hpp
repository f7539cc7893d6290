#pragma once

#include "building/plan.hpp"
#include "import/drawing_sheet.hpp"
#include "import/findings.hpp"

namespace muster::drawing {

// One floor's part of a drawing.
struct Sheet {
    std::string file;
    std::string source;  // the file, or the flag that cut it from one
    Drawing drawing;     // in its own unit, with roles
    Move move;           // into the scenario's metres
    bool cropped = false;
    bool aligned = false;
};

// The building that the sheets show, from the lowest floor up. Nothing if there is an error.
std::optional<Plan> building_of(const std::vector<Sheet>& sheets, Findings& findings);

}  // namespace muster::drawing
