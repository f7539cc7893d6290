#include "streets/vehicle.hpp"

#include <numbers>

#include "core/maths.hpp"

namespace muster::streets {
namespace {

// Ours: what slows a vehicle that rolls in gear.
constexpr double rolling_m_per_s2 = 0.3;
constexpr double drag_per_m = 0.0004;
constexpr double reverse_m_per_s = 4;

}  // namespace

// A bicycle that does not skid: beyond its grip it runs wide, and its brakes never lock.
void Car::drive(const Controls& controls, double seconds) {
    const VehicleType& type = type_of(kind);
    const double gear = (controls.switches & lights::reverse) != 0 ? -1 : 1;
    const double way = speed_m_per_s == 0 ? gear : std::copysign(1.0, speed_m_per_s);
    const double pace = std::abs(speed_m_per_s);
    const bool pulls = way == gear && pace < (gear < 0 ? reverse_m_per_s : type.top_m_per_s);
    const double pull =
        pulls ? controls.throttle * std::min(type.pull_m_per_s2, type.power_w_per_kg / std::max(pace, 1.0)) : 0;
    const double resistance = rolling_m_per_s2 + drag_per_m * pace * pace;
    const double slowing = std::max(controls.brake * type.braking_m_per_s2, resistance);
    const double next = way * std::max(pace + (pull - slowing) * seconds, 0.0);
    const double mean = (speed_m_per_s + next) / 2;

    const double sharpest = std::min(1 / type.tightest_turn_m, type.grip_m_per_s2 / std::max(mean * mean, 1.0));
    const double curvature = controls.steering * sharpest;
    const double turn = mean * curvature * seconds;
    at += portable::direction(heading_rad + turn / 2 + curvature * type.wheelbase_m / 2) * (mean * seconds);
    heading_rad = std::remainder(heading_rad + turn, 2 * std::numbers::pi);
    forward_m_per_s2 = (next - speed_m_per_s) / seconds;
    leftward_m_per_s2 = mean * mean * curvature;
    speed_m_per_s = next + 0.0;  // adding zero turns -0 into 0
}

Footprint Car::footprint() const {
    return {{at, portable::direction(heading_rad)}, type_of(kind).length_m, type_of(kind).width_m};
}

Pose Car::front() const {
    const Point heading = portable::direction(heading_rad);
    return {at + heading * (type_of(kind).length_m / 2), heading};
}

}  // namespace muster::streets
