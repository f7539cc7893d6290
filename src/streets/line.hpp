#pragma once

#include <vector>

#include "core/vec.hpp"

namespace muster::streets {

using Line = std::vector<Point>;  // of at least two points

struct Pose {
    Point at{0};
    Point heading{1, 0};
};

struct Foot {  // the point of a line that is nearest to another
    double along_m = 0;
    double away_m = 0;
    Pose pose;
};

double length_of(const Line& line);
Pose pose_along(const Line& line, double along_m);  // held within its ends
Foot foot_on(const Line& line, Point p);
Line rest_of(const Line& line, double from_m);

// A rectangle on the ground.
struct Footprint {
    Pose middle;
    double length_m = 0;
    double width_m = 0;

    Line outline() const;  // closed
    double distance_to(Point p) const;
    bool meets(const Edge& edge) const;
    bool meets(const Footprint& other) const;
};

// From one frame of coordinates to another.
struct Placement {
    Point origin{0};  // of the new, in the old
    Point axis{1, 0};

    Point turned(Point p) const { return {dot(p, axis), cross(axis, p)}; }
    Point turned_back(Point p) const { return axis * p.x + left_of(axis) * p.y; }
    Point moved(Point p) const { return turned(p - origin); }
    Point moved_back(Point p) const { return turned_back(p) + origin; }
};

}  // namespace muster::streets
