#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/interval.hpp"
#include "core/vec.hpp"
#include "import/findings.hpp"
#include "import/request.hpp"

// The elements of IFC files as plain data, in metres and with z up.
namespace muster::ifc {

enum class Kind : std::uint8_t { unit, storey, space, door, window, wall, column, slab, stair, ramp, lift, opening };

using Triangle = std::array<Point3, 3>;  // anticlockwise from outside

struct Element {
    Kind kind = Kind::unit;
    std::size_t file = 0;
    std::uint64_t line = 0;    // its number in that file
    std::uint64_t owner = 0;   // the opening that it fills, the wall that it opens, or the stair that it is a part of
    std::uint64_t storey = 0;  // 0 if the file does not say
    std::string name;
    std::string title;  // a space's long name
    bool external = false;
    bool fire_exit = false;
    bool self_closing = false;
    bool gross = false;   // a space that only measures a storey
    double stated_m = 0;  // the unit's length, a storey's elevation over the project's zero, or a door's width
    double z_m = 0;       // where a storey really is
    Point axis{0};        // along a door's or a window's width
    std::vector<Triangle> triangles;
    Box box;
    Interval heights_m;

    bool has_shape() const { return !triangles.empty(); }
    void transform(double scale, Point3 shift);  // in that order
};

// Runs the parser on one file. Its first element is its unit. Nothing if there is an error.
std::optional<std::vector<Element>> parse(const PlanFile& file, Findings& findings);

}  // namespace muster::ifc
