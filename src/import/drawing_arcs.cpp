#include "import/drawing_arcs.hpp"

#include <numbers>

#include "core/maths.hpp"

namespace muster::drawing {
namespace {

// Whether the pieces before and after a point could be steps along one curve.
bool runs_smoothly(const Path& path, std::size_t point) {
    constexpr double least_cosine = 0.84;  // of 33 degrees: a quarter circle in three pieces
    constexpr double most_ratio = 2.5;
    const Point before = path[point] - path[point - 1];
    const Point after = path[point + 1] - path[point];
    const double longer = std::max(norm(before), norm(after));
    return dot(before, after) > least_cosine * norm(before) * norm(after) &&
           longer < most_ratio * std::min(norm(before), norm(after));
}

std::optional<Arc> fitted(const Path& path, std::size_t first, std::size_t count) {
    constexpr double roundness = 0.04;  // as a share of the radius
    const Point start = path[first];
    const Point middle = path[first + count / 2] - start;
    const Point end = path[first + count] - start;
    const double turn = cross(middle, end);
    if (std::abs(turn) < 1e-3 * dot(middle, middle)) return std::nullopt;
    const Point centre = start + left_of(middle * dot(end, end) - end * dot(middle, middle)) / (2 * turn);
    Arc arc{first, count, centre, {start, path[first + count]}, norm(start - centre)};
    for (std::size_t i = first; i < first + count; ++i) {
        const Point from = path[i] - centre;
        const Point to = path[i + 1] - centre;
        if (std::abs(norm(to) - arc.radius) > roundness * arc.radius) return std::nullopt;
        arc.degrees += std::abs(portable::angle({dot(from, to), cross(from, to)})) * 180 / std::numbers::pi;
    }
    return arc.degrees >= 10 && arc.degrees <= 190 ? std::optional(arc) : std::nullopt;
}

}  // namespace

std::vector<Arc> arcs_in(const Path& path) {
    std::vector<Arc> arcs;
    for (std::size_t first = 0, last = 1; last < path.size(); first = last++) {
        while (last + 1 < path.size() && runs_smoothly(path, last)) ++last;
        if (last - first < 3) continue;
        if (const std::optional<Arc> arc = fitted(path, first, last - first)) arcs.push_back(*arc);
    }
    return arcs;
}

}  // namespace muster::drawing
