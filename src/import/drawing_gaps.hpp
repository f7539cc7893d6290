#pragma once

#include "import/drawing_sketch.hpp"
#include "import/drawing_spaces.hpp"

namespace muster::drawing {

// Where a wall ends, and goes on or meets another a little farther on.
struct Gap {
    // What is drawn in it, from the surest sign to none.
    enum class Sign : std::uint8_t {
        door,
        narrower_door,  // with glass or panels beside it
        window,
        panes,  // three or more lines from jamb to jamb
        sill,   // one or two: a window in an outer wall, a threshold or a lintel in an inner one
        none
    };
    Edge line;  // from jamb to jamb, along the middle of the wall
    double thickness_m = 0;
    Sign sign = Sign::none;

    bool only_outer = false;  // it is too doubtful to count in an inner wall

    bool bare() const { return sign == Sign::none; }
    std::vector<Edge> faces(const Lines& walls) const;  // the lines that close it
};

// `is_sign` tells the lines of the sketch that are neither walls nor swings. No two of the gaps cross.
std::vector<Gap> find_gaps(const std::vector<Space>& spaces, const Sketch& sketch, const std::vector<bool>& is_sign,
                           const std::vector<Edge>& swings);

}  // namespace muster::drawing
