#pragma once

#include <cmath>

#include "core/vec.hpp"

namespace muster {

// The nearest double to each decimal, which is written short, and never -0.
inline double to_millimetres(double metres) { return std::round(metres * 1000) / 1000 + 0.0; }
inline Point to_millimetres(Point p) { return {to_millimetres(p.x), to_millimetres(p.y)}; }

}  // namespace muster
