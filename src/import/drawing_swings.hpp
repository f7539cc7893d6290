#pragma once

#include "import/drawing_sketch.hpp"

namespace muster::drawing {

struct Swings {
    std::vector<Edge> doors;  // as they stand when shut; two leaves that meet are one
    std::vector<bool> drawn;  // for each line, whether it is part of a swing or of its open leaf
};

// `is_wall` has an entry for each line. Casements are in `drawn`, and are no doors.
Swings find_swings(const Sketch& sketch, const std::vector<bool>& is_wall);

}  // namespace muster::drawing
