#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/interval.hpp"
#include "core/vec.hpp"

namespace muster {

// The least of 1, 2 or 5 times a power of ten that is at least `least`, which is positive.
double round_step(double least);

struct Axis {
    std::string title;  // an axis without one is not drawn, and its range is kept as it is
    Interval range;
    double least_step = 1;
};

struct Pen {
    std::string_view colour;
    std::string_view dashes = "none";
    double width = 2;
};

struct Marker {
    enum class Shape : std::uint8_t { circle, diamond, square, triangle, plus, cross };
    Shape shape = Shape::circle;
    std::string_view colour;
    bool filled = true;
};

std::string stroke(const Pen& pen);  // the attributes of an SVG path
std::string drawn(const Marker& marker, Point pixel);

// A legend's entry, as HTML.
std::string marker_key(const Marker& marker, std::string_view text);
std::string line_key(const Pen& pen, std::string_view text);
std::string named_key(const Pen& pen, std::string_view name);  // that a user gave
std::string area_key(std::string_view colour, std::string_view text);

// A plot as inline SVG. Marks are given in the axes' units, and sizes in pixels.
class Plot {
public:
    Plot(Point size, Axis x, Axis y, double left_margin = 52);

    const Interval& x_range() const { return x_.range; }
    const Interval& y_range() const { return y_.range; }

    void line(const std::vector<Point>& points, const Pen& pen);
    void area(const std::vector<Point>& outline, std::string_view colour);
    void dot(Point at, std::string_view colour);
    void diamond(Point at, std::string_view colour);
    void mark(Point at, const Marker& marker);
    void label(Point at, Point offset, std::string_view anchor, std::string_view text);

    std::string svg(std::string_view description) const;

private:
    Point pixel(Point at) const;
    std::string path(const std::vector<Point>& points) const;
    void draw_axes();

    Point size_;
    Box frame_;
    Axis x_;
    Axis y_;
    std::string marks_;
};

}  // namespace muster
