#pragma once

#include <set>

#include "import/drawing_rooms.hpp"

namespace muster::drawing {

struct WallChoice {
    Layout layout;
    std::set<std::string> guessed;  // the layers that were taken as walls though their names do not say so
};

// Starts from the layers that are named as walls, and adds others for as long as that gives clearly better rooms.
WallChoice choose_walls(const Sketch& sketch, const std::vector<Layer>& layers);

}  // namespace muster::drawing
