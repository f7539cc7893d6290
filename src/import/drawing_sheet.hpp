#pragma once

#include "import/drawing.hpp"

// Cutting a floor from a sheet, and bringing it to where the others are.
namespace muster::drawing {

// Turns, scales and moves.
struct Move {
    Point x{1, 0};  // what the x axis becomes
    Point shift{0};

    Point operator()(Point p) const { return x * p.x + left_of(x) * p.y + shift; }
    Point undone(Point p) const { return Point(dot(p - shift, x), cross(x, p - shift)) / dot(x, x); }
};

// The move that scales by `unit` and lays `from` along `onto`, start on start.
Move aligning(const Edge& from, const Edge& onto, double unit);

Drawing cropped(const Drawing& sheet, const Box& box);
Drawing moved(Drawing drawing, const Move& move);

// Half of the points that matter lie on either side of it, so that stray lines do not draw it away.
Point middle_of(const Drawing& drawing);

// The longest lines of the layers in use, as many as a page draws at ease.
std::vector<Path> main_lines(const Drawing& drawing);

// The shift that brings most of `corners` onto some of `others`.
Point best_shift(const std::vector<Point>& corners, const std::vector<Point>& others);

}  // namespace muster::drawing
