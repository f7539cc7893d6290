#pragma once

#include "import/drawing_sketch.hpp"

namespace muster::drawing {

// Gives the role `ignore` to the dimension lines and leaders on unnamed layers, which their ticks and arrows betray.
void ignore_dimensions(Sketch& sketch);

}  // namespace muster::drawing
