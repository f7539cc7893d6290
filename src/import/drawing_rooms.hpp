#pragma once

#include "import/drawing_openings.hpp"

namespace muster::drawing {

// One floor's rooms, doors and windows.
struct Layout {
    std::vector<Space> spaces;
    Seating seating;
    std::vector<Point> porches;
    std::size_t doorless = 0;  // spaces that were taken as solid
    bool too_dense = false;    // if so, there is nothing else
};

// `is_wall` tells, for each line of the sketch, whether it bounds rooms.
Layout find_rooms(const Sketch& sketch, std::vector<bool> is_wall);

}  // namespace muster::drawing
