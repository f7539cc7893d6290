#pragma once

#include "import/drawing_gaps.hpp"

namespace muster::drawing {

// A door or a window, seated in the wall of a room.
struct Opening {
    enum class From : std::uint8_t { swing, lines, gap, mark };
    bool window = false;
    From from = From::gap;
    Edge line;  // on the room's outline, with the room on its left
    double thickness_m = 0;
    std::size_t room = 0;
    std::optional<std::size_t> other;  // none if it leads outside

    Point middle() const { return line.middle() - left_of(line.direction()) * (thickness_m / 2); }
};

// Where the drawing shows ways through walls.
struct Clues {
    std::vector<Gap> gaps;
    std::vector<Edge> swings;
    std::vector<Edge> door_lines;
    Lines window_lines;
    Lines opening_lines;  // of doors or windows
};

struct Seating {
    std::vector<Opening> openings;
    std::vector<bool> gap_is_used;
    std::vector<Point> stray_swings;
    std::vector<Point> stray_exits;
};

// An exit that is marked up to `exit_reach_m` from an outer wall is put into it.
Seating seat_openings(const std::vector<Space>& spaces, const Clues& clues, const std::vector<Path>& exits,
                      double exit_reach_m);

}  // namespace muster::drawing
