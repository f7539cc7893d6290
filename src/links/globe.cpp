#include "links/globe.hpp"

#include <numbers>

namespace muster::links {

Globe::Globe(const Anchor& anchor) {
    constexpr double radius_m = 6'378'137;
    constexpr double flattening = 1 / 298.257223563;
    constexpr double e2 = flattening * (2 - flattening);
    constexpr double degree = std::numbers::pi / 180;
    const double latitude = anchor.latitude_deg * degree;
    const double longitude = anchor.longitude_deg * degree;
    const double turn = anchor.turn_deg * degree;
    const Point3 outward(std::cos(longitude), std::sin(longitude), 0);
    const Point3 pole(0, 0, 1);
    const Point3 east(-outward.y, outward.x, 0);
    const Point3 north = pole * std::cos(latitude) - outward * std::sin(latitude);
    const Point3 up = outward * std::cos(latitude) + pole * std::sin(latitude);
    axes_ = {east * std::cos(turn) + north * std::sin(turn), north * std::cos(turn) - east * std::sin(turn), up};
    const double normal_m = radius_m / std::sqrt(1 - e2 * up.z * up.z);
    origin_m_ = up * (normal_m + anchor.altitude_m) - pole * (e2 * normal_m * up.z) - axes_ * Point3(anchor.at_m, 0);
}

Point3 Globe::angles_of(double heading_rad) const {
    const Point3 forward = axes_ * Point3(std::cos(heading_rad), std::sin(heading_rad), 0);
    const Point3 right = axes_ * Point3(std::sin(heading_rad), -std::cos(heading_rad), 0);
    const Point3 down = -axes_[2];
    const double theta = std::asin(std::clamp(-forward.z, -1.0, 1.0));
    // Facing along the Earth's axis, psi and phi are one turn, which psi takes whole.
    if (norm(Point(forward)) < 1e-9) return {std::atan2(-right.x, right.y), theta, 0};
    return {std::atan2(forward.y, forward.x), theta, std::atan2(right.z, down.z)};
}

double Globe::heading_of(Point3 angles_rad) const {
    const double level = std::cos(angles_rad.y);
    const Point3 forward =
        turned_to_plan({std::cos(angles_rad.x) * level, std::sin(angles_rad.x) * level, -std::sin(angles_rad.y)});
    return std::atan2(forward.y, forward.x);
}

}  // namespace muster::links
