#pragma once

#include <optional>
#include <string>

#include "drill/world.hpp"

namespace muster {

// A world's escape plan as SVG: of one floor, or of all from the top down.
std::string picture_of(const World& world, std::optional<FloorId> floor);

}  // namespace muster
