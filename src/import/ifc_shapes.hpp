#pragma once

#include <vector>

#include "building/overlay.hpp"
#include "import/ifc_model.hpp"

// From meshes to shapes in the plan, and the measures of such shapes.
namespace muster::ifc {

Ring ring_of(const Triangle& triangle);
double plan_area(const Triangle& triangle);  // positive if it faces up
Interval heights_of(const Triangle& triangle);
Ring corners_of(const Element& element);

Region shadow(const std::vector<Triangle>& triangles);  // what they cover, seen from above
std::vector<Edge> section(const Element& element, double z_m);

Ring convex_hull(Ring points);
Interval extent(const Ring& points, Point direction);

// A rectangle at any angle.
struct Slot {
    Point centre{0};
    Point along{1, 0};
    double length_m = 0;
    double depth_m = 0;

    Edge line() const { return {centre - along * (length_m / 2), centre + along * (length_m / 2)}; }
    Polygon shape() const { return strip(line(), std::max(depth_m, 0.01)); }
};
Slot slot_along(const Ring& points, Point along);
Slot tightest_slot(const Ring& points);  // along its longer side

Region filled(Region region);                                  // without its holes
Region without_slivers(const Region& region, double width_m);  // without what is narrower
Polygon cleaned(const Polygon& polygon);                       // without needless corners and specks of holes
double shared_area(const Polygon& a, const Region& b);
double perimeter(const Ring& ring);
Point centroid(const Ring& ring);
double distance_to(const Polygon& polygon, Point p);  // 0 inside it
double gap_between(const Polygon& a, const Polygon& b);

double quantile(std::vector<double> values, double share);  // of at least one

}  // namespace muster::ifc
