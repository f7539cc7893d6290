#pragma once

#include "import/drawing.hpp"

namespace muster::drawing {

// A run of a path's pieces that follows a circle, for 10 to 190 degrees.
struct Arc {
    std::size_t first = 0;  // of the pieces
    std::size_t count = 0;
    Point centre{0};
    std::array<Point, 2> ends{};
    double radius = 0;
    double degrees = 0;
};

std::vector<Arc> arcs_in(const Path& path);  // in any unit

}  // namespace muster::drawing
