#pragma once

#include "building/polygon.hpp"
#include "import/drawing_arcs.hpp"
#include "import/drawing_lines.hpp"

namespace muster::drawing {

// What is known of one straight piece of a stroke.
struct Piece {
    Role role = Role::unknown;
    std::uint32_t layer = 0;
    bool wall_like = true;  // not dashed, a tread, a small curve or symbol, or the edge of a wide fill
};

// One floor of a drawing, in metres, sorted for the room finder.
struct Sketch {
    Lines lines;
    std::vector<Piece> pieces;  // one for each line
    std::vector<Arc> arcs;      // as large as the swing of a door; they number `lines`
    Region floors;              // closed strokes of these two roles
    Region obstacles;
    std::vector<Path> exits;
    std::vector<Label> labels;
};

Sketch sketch_of(const Drawing& floor);

}  // namespace muster::drawing
