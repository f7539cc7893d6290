#include "mesh/mesh.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <set>

namespace muster::mesh {
namespace {

char folded(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

bool fits(std::string_view name, std::string_view pattern) {
    // After a mismatch, the last star takes one more character.
    std::optional<std::pair<std::size_t, std::size_t>> star;
    std::size_t p = 0;
    for (std::size_t n = 0; n < name.size();) {
        if (p < pattern.size() && pattern[p] == '*') {
            star = {++p, n};
        } else if (p < pattern.size() && folded(pattern[p]) == folded(name[n])) {
            ++p;
            ++n;
        } else if (star) {
            p = star->first;
            n = ++star->second;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

}  // namespace

void Bounds::add(Point3 p) { add({p, p}); }

void Bounds::add(const Bounds& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
}

double area_of(const Triangle& triangle) {
    return glm::length(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0])) / 2;
}

Bounds bounds_of(const Mesh& mesh) {
    Bounds bounds;
    for (const Part& part : mesh.parts) {
        for (const Vec3 point : part.points) bounds.add(point);
    }
    return bounds;
}

std::size_t count_triangles(const Mesh& mesh) {
    std::size_t count = 0;
    for (const Part& part : mesh.parts) count += part.corners.size() / 3;
    return count;
}

bool is_named(const Mesh& mesh, const Part& part, std::string_view pattern) {
    return fits(part.name, pattern) || fits(mesh.finishes[part.finish].name, pattern);
}

std::vector<std::string_view> names_in(const Mesh& mesh) {
    std::vector<std::string_view> names;
    std::set<std::string_view> seen{""};
    const auto add = [&](std::string_view name) {
        if (seen.insert(name).second) names.push_back(name);
    };
    for (const Part& part : mesh.parts) add(part.name);
    for (const Finish& finish : mesh.finishes) add(finish.name);
    return names;
}

}  // namespace muster::mesh
