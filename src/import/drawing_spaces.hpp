#pragma once

#include "building/polygon.hpp"
#include "import/drawing_lines.hpp"

namespace muster::drawing {

inline constexpr double narrowest_way_m = 0.4;  // any narrower gap between lines is closed
inline constexpr double loose_wall_m = 0.03;    // the thickness of a single line that stands in a space

// A part of the plane that lines leave free.
struct Space {
    enum class Kind : std::uint8_t { room, outside, solid };
    Polygon shape;
    Kind kind = Kind::room;
    bool narrow = false;  // everywhere, so that it may be the inside of a wall
};

// One of them is the outside.
std::vector<Space> spaces_between(const std::vector<Edge>& lines);

bool is_narrower_than(const Polygon& shape, double width_m);

// The edges of the spaces that are not solid, each with its space on its left.
struct Borders {
    explicit Borders(const std::vector<Space>& spaces);

    struct Behind {
        std::size_t space = 0;
        std::uint32_t line = 0;
        double thickness_m = 0;
    };
    // What lies across the wall from a point of a border, if that is at most `most_m` thick.
    std::optional<Behind> behind(std::uint32_t line, Point at, double most_m) const;

    Lines lines;
    std::vector<std::size_t> space_of;
};

}  // namespace muster::drawing
