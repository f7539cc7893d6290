#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/vec.hpp"

// Triangles with their colours and textures. In a scenario they are in metres, with z up.
namespace muster::mesh {

// What is wrong with a file of a mesh.
struct Fault : std::runtime_error {
    Fault(const std::string& cause, std::string remedy) : std::runtime_error(cause), fix(std::move(remedy)) {}
    std::string fix;
};

// How a surface looks. Modelling programs call this a material.
struct Finish {
    std::string name;
    std::array<float, 4> colour{1, 1, 1, 1};  // linear red, green and blue, and opacity
    std::optional<std::uint32_t> picture;
};

using Tint = std::array<std::uint8_t, 4>;  // linear, as a finish's colour

struct Part {
    std::string name;  // several may share one
    std::uint32_t finish = 0;
    std::vector<Vec3> points;
    std::vector<Vec2> texels;            // none, or one for each point; (0, 0) is the picture's top left
    std::vector<Tint> tints;             // none, or one for each point
    std::vector<std::uint32_t> corners;  // three for each triangle
};

struct Mesh {
    std::vector<Part> parts;
    std::vector<Finish> finishes;
    std::vector<std::string> pictures;  // PNG or JPEG files
};

struct Bounds {
    Point3 low{std::numeric_limits<double>::max()};
    Point3 high{std::numeric_limits<double>::lowest()};

    void add(Point3 p);
    void add(const Bounds& other);
    bool empty() const { return low.x > high.x || low.y > high.y || low.z > high.z; }
    Point3 size() const { return high - low; }
    Point3 middle() const { return (low + high) / 2.0; }
    double longest() const { return std::max({size().x, size().y, size().z}); }
};

using Triangle = std::array<Point3, 3>;

template <class Visit>
void for_triangles(const Part& part, const Visit& visit) {
    const auto at = [&](std::size_t corner) { return Point3(part.points[part.corners[corner]]); };
    for (std::size_t i = 0; i < part.corners.size(); i += 3) visit(Triangle{at(i), at(i + 1), at(i + 2)});
}

double area_of(const Triangle& triangle);
Bounds bounds_of(const Mesh& mesh);
std::size_t count_triangles(const Mesh& mesh);

// Whether a pattern fits the name of a part or of its finish, in any letter case. A * stands for any characters.
bool is_named(const Mesh& mesh, const Part& part, std::string_view pattern);

// Of the parts and then of the finishes, each once.
std::vector<std::string_view> names_in(const Mesh& mesh);

}  // namespace muster::mesh
