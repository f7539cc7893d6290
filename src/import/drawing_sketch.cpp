#include "import/drawing_sketch.hpp"

namespace muster::drawing {
namespace {

constexpr Interval leaf_m{0.3, 1.6};
constexpr double thinnest_wide_line_m = 0.05;
constexpr double largest_symbol_m = 3.5;  // a bed or a table with its chairs
constexpr double widest_wall_fill_m = 1;

// Outlines of floors and obstacles are often left open by their last side, or a part of it.
void close_outline(Path& path) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += norm(path[i] - path[i - 1]);
    const double gap = norm(path.back() - path.front());
    if (path.size() > 3 && gap > 0 && gap < length * 0.7) path.push_back(path.front());
}

// Without the points that lie in line, of which some walls have thousands.
Path straightened(const Path& path) {
    constexpr double in_line_m = 0.0005;
    Path fewer{path.front()};
    Point along = unit(path[1] - path[0]);
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        if (std::abs(cross(along, path[i + 1] - fewer.back())) < in_line_m && dot(along, path[i + 1] - path[i]) > 0 &&
            std::abs(cross(along, unit(path[i + 1] - path[i]))) < 0.005)
            continue;
        fewer.push_back(path[i]);
        along = unit(path[i + 1] - path[i]);
    }
    fewer.push_back(path.back());
    return fewer;
}

// A wide line is a wall as thick as itself.
void add_wide_line(const Path& path, double width, std::vector<Edge>& edges) {
    const bool closed = path.front() == path.back();
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Edge piece{path[i - 1], path[i]};
        const auto corner = [&](Point from, Point to) {
            const Point other = unit(to - from);
            const double cosine = std::max(dot(other, piece.direction()), 0.0);
            return width / 2 * std::abs(cross(other, piece.direction())) / (1 + cosine);
        };
        const double before = i > 1 ? corner(path[i - 2], piece.a) : closed ? corner(path[path.size() - 2], piece.a) : 0;
        const double after = i + 1 < path.size() ? corner(piece.b, path[i + 1]) : closed ? corner(piece.b, path[1]) : 0;
        for (const Edge& edge : edges_of(strip(part_of(piece, {-before, piece.length() + after}), width)))
            edges.push_back(edge);
    }
}

}  // namespace

Sketch sketch_of(const Drawing& floor) {
    Sketch sketch{.labels = floor.labels};
    std::vector<Edge> edges;
    for (const Stroke& stroke : floor.strokes) {
        const Role role = floor.role_of(stroke);
        if (role == Role::ignore || role == Role::names) continue;
        Path path = straightened(stroke.points);
        if (role == Role::floor || role == Role::obstacle) {
            if (stroke.entities == 1) close_outline(path);
            if (path.size() > 3 && path.front() == path.back())
                (role == Role::floor ? sketch.floors : sketch.obstacles).push_back(polygon_of({path.begin() + 1, path.end()}));
        }
        if (role == Role::exit) sketch.exits.push_back(path);

        const std::size_t first = edges.size();
        const bool may_be_wall = role == Role::wall || role == Role::unknown;
        if (may_be_wall && stroke.width >= thinnest_wide_line_m && stroke.width <= widest_wall_fill_m) {
            add_wide_line(path, stroke.width, edges);
        } else {
            for (std::size_t i = 1; i < path.size(); ++i) edges.push_back({path[i - 1], path[i]});
            for (Arc arc : arcs_in(path)) {
                arc.first += first;
                if (leaf_m.contains(arc.radius) && stroke.fill == 0) sketch.arcs.push_back(arc);
            }
        }
        const bool small_symbol = stroke.symbol_size > 0 && stroke.symbol_size < largest_symbol_m;
        const bool wall_like = !stroke.dashed && !small_symbol && stroke.fill < widest_wall_fill_m;
        sketch.pieces.resize(edges.size(), {role, stroke.layer, wall_like});
    }
    sketch.lines = Lines(std::move(edges));
    return sketch;
}

}  // namespace muster::drawing
