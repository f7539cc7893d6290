#pragma once

#include "import/drawing.hpp"

namespace muster::drawing {

struct UnitChoice {
    double metres = 1;
    std::string reason;  // a sentence for the user
    bool doubtful = false;
};

// The unit in which doors, walls and rooms have their usual sizes. That one is `expected` counts as one more sign.
UnitChoice judge_unit(const Drawing& drawing, std::optional<double> expected);

}  // namespace muster::drawing
