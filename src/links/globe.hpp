#pragma once

#include <glm/mat3x3.hpp>

#include "core/vec.hpp"

namespace muster::links {

// Where a plan lies on the Earth.
struct Anchor {
    double latitude_deg = 0;
    double longitude_deg = 0;
    double altitude_m = 0;  // above the ellipsoid
    double turn_deg = 0;    // of the plan's x axis, anticlockwise from east
    Point at_m{0};          // the place in the plan that these figures are of
};

// Between a plan, which is flat, and Earth-centred coordinates on WGS 84.
class Globe {
public:
    explicit Globe(const Anchor& anchor);

    Point3 to_earth(Point3 at_m) const { return origin_m_ + axes_ * at_m; }
    Point3 to_plan(Point3 earth_m) const { return (earth_m - origin_m_) * axes_; }
    Point3 turned_to_earth(Point3 direction) const { return axes_ * direction; }
    Point3 turned_to_plan(Point3 direction) const { return direction * axes_; }

    // Psi, theta and phi of a level body, whose own axes point forward, to the right and down.
    Point3 angles_of(double heading_rad) const;
    double heading_of(Point3 angles_rad) const;

private:
    glm::dmat3 axes_{1};
    Point3 origin_m_{0};
};

}  // namespace muster::links
