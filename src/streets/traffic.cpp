#include "streets/traffic.hpp"

#include <numbers>

#include "core/maths.hpp"

namespace muster::streets {
namespace {

constexpr std::int32_t steps_in_a_turn = 1024;
constexpr double step_rad = 2 * std::numbers::pi / steps_in_a_turn;

}  // namespace

Footprint Mover::footprint(double seconds_later) const {
    const Point direction = portable::direction(heading * step_rad);
    const Point at = (Point(x_cm, y_cm) + direction * (speed_cm_per_s * seconds_later)) / 100.0;
    return {{at, direction}, type_of(kind).length_m, type_of(kind).width_m};
}

std::int32_t heading_of(Point direction) {
    return (static_cast<std::int32_t>(std::lround(portable::angle(direction) / step_rad)) + steps_in_a_turn) %
           steps_in_a_turn;
}

}  // namespace muster::streets
