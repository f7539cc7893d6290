#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/vec.hpp"

// A drawing as plain lines and texts, whatever format it came in. Curves are runs of short straight pieces.
namespace muster::drawing {

using Path = std::vector<Point>;  // a closed one repeats its first point

// What the lines of a layer stand for.
enum class Role : std::uint8_t {
    wall,
    door,
    window,
    opening,  // a door or a window
    room,     // its outline
    floor,    // the outline of all that can be walked on
    obstacle,
    stair,
    exit,
    names,
    ignore,
    unknown  // judged by the shapes of its lines
};
inline constexpr std::array<std::string_view, 12> role_names{
    "wall", "door", "window", "opening", "room", "floor", "obstacle", "stair", "exit", "names", "ignore", "auto"};

// Each kind of symbol on a layer counts as a layer of its own, since its name may say more.
struct Layer {
    std::string name;
    std::string symbol;  // the name of a block; empty for loose lines
    bool hidden = false;
    Role role = Role::unknown;
    bool given = false;  // whether the role comes from the user
    std::size_t entities = 0;
};

struct Stroke {
    Path points;
    std::uint32_t layer = 0;
    double width = 0;
    double fill = 0;         // the mean breadth of the filled area that it bounds, if any
    double symbol_size = 0;  // the diagonal of the symbol that it is part of, if any
    bool dashed = false;
    std::uint32_t entities = 1;  // that it was joined from

    bool closed() const { return points.size() > 3 && points.front() == points.back(); }
};

struct Label {
    Point at{0};  // about the middle of the text
    std::string text;
    double height = 0;
    std::uint32_t layer = 0;
};

struct Drawing {
    std::vector<Layer> layers;
    std::vector<Stroke> strokes;
    std::vector<Label> labels;
    std::optional<double> stated_unit_m;

    Role role_of(const Stroke& stroke) const { return layers[stroke.layer].role; }
};

}  // namespace muster::drawing
