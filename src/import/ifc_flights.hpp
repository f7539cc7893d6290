#pragma once

#include <vector>

#include "import/ifc_shapes.hpp"

namespace muster::ifc {

// Steps or a ramp between two landings or floors: straight, winding or spiral.
struct Flight {
    const Element* element = nullptr;
    std::vector<Point> line;  // upward, through the middle of each riser
    double width_m = 0;
    double foot_m = 0;
    double head_m = 0;
    // The last tread, if no landing follows it. It may be a step below the floor, or flush with it.
    std::optional<double> last_tread_m;
};

// Reads flights from the shape of one stair's parts, since files seldom say what kind it is or where it is walked.
std::vector<Flight> flights_of(const std::vector<const Element*>& parts);

}  // namespace muster::ifc
