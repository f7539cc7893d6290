#pragma once

#include "import/drawing_sketch.hpp"

namespace muster::drawing {

// A row of treads. A plan does not reliably show which end is the higher.
struct Flight {
    Edge line;  // along its middle
    double width_m = 0;
    bool named = false;  // whether its layer is one of stairs
};

// Finds the flights, and keeps their treads from being taken for walls.
std::vector<Flight> take_flights(Sketch& sketch);

}  // namespace muster::drawing
