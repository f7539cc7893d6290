#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "building/plan.hpp"

struct GEOSGeom_t;

namespace muster::wkt {

struct GeometryError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// What lines divide the plane into.
struct Mosaic {
    std::vector<std::vector<Ring>> faces;   // the outline of each, then its holes
    std::vector<std::vector<Point>> loose;  // the runs of lines that have one face on both sides
};

// A geometry of GEOS. Whatever GEOS refuses throws GeometryError, in its words.
class Region {
public:
    static Region parse(const std::string& text);  // closes rings that are open
    static Mosaic mosaic_of(const std::vector<Edge>& lines, double step);

    std::vector<Region> polygons() const;  // those in it that are not empty, at any depth
    bool has_lines_or_points() const;

    // Of a polygon.
    std::vector<Ring> rings() const;  // its outline, then its holes
    double elevation() const;         // of its first corner; 0 if it has none

    Box bounds() const;
    double area() const;
    std::optional<std::string> fault() const;  // why it is not valid
    double edge_shared_with(const Region& other, double tolerance) const;

    Region scaled(double factor) const;
    Region repaired() const;
    Region on_grid(double step) const;
    Region without(const Region& other, double step) const;

private:
    explicit Region(GEOSGeom_t* owned);

    std::shared_ptr<GEOSGeom_t> geometry_;
};

}  // namespace muster::wkt
