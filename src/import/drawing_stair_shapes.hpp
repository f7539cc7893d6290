#pragma once

#include "building/polygon.hpp"
#include "import/drawing_treads.hpp"

// The ways in which a stair could rise through one storey. Their paths run from z = 0 to z = 1.
namespace muster::drawing {

// Over the drawn flights, in each order and direction in which they join up.
std::vector<StairPlan> stairs_over(std::vector<Flight> flights);

// A rectangle at any angle.
struct Well {
    Edge line;  // along its middle
    double width_m = 0;
};
Well well_around(const std::vector<Point>& points, Point along);

// Straight and switchback stairs of usual sizes, against each end of a well.
std::vector<StairPlan> stairs_in(const Well& well);

Region footprint_of(const StairPlan& stair);

}  // namespace muster::drawing
