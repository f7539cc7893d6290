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

bool is_wall_like(const Stroke& stroke, const Path& path) {
    const double size_m = norm(bounds(path).size());
    const bool small_symbol = stroke.symbol_size > 0 && stroke.symbol_size < largest_symbol_m;
    const bool small_curve = path.size() > 6 && size_m < 1.5 && stroke.fill == 0 && norm(path[2] - path[0]) < 0.2;
    return !stroke.dashed && !small_symbol && !small_curve && size_m > 0.08 && stroke.fill < widest_wall_fill_m;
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
        const double before = i > 1    ? corner(path[i - 2], piece.a)
                              : closed ? corner(path[path.size() - 2], piece.a)
                                       : 0;
        const double after = i + 1 < path.size() ? corner(piece.b, path[i + 1]) : closed ? corner(piece.b, path[1]) : 0;
        for (const Edge& edge : edges_of(strip(part_of(piece, {-before, piece.length() + after}), width)))
            edges.push_back(edge);
    }
}

// The swing of a door that stands ajar is often drawn by eye, and its leaf then shows the hinge better.
void centre_on_leaf(Arc& arc, const Lines& lines) {
    constexpr double meeting_m = 0.04;
    for (std::size_t end = 0; end < 2 && arc.degrees < 60; ++end) {
        const Point tip = arc.ends.at(end);
        for (const std::uint32_t line : lines.near({tip, tip}, meeting_m)) {
            const Edge leaf = norm(lines[line].a - tip) < meeting_m ? Edge{lines[line].b, lines[line].a} : lines[line];
            if (norm(leaf.b - tip) > meeting_m || leaf.length() < 0.55 || dot(leaf.a - tip, arc.centre - tip) < 0 ||
                std::abs(norm(arc.ends.at(1 - end) - leaf.a) / leaf.length() - 1) > 0.12)
                continue;
            arc.centre = leaf.a;
            arc.radius = leaf.length();
            return;
        }
    }
}

}  // namespace

Sketch sketch_of(const Drawing& floor) {
    Sketch sketch{.labels = floor.labels};
    std::vector<Edge> edges;
    for (const Stroke& stroke : floor.strokes) {
        const Role role = floor.role_of(stroke);
        if (role == Role::ignore || role == Role::names) continue;
        Path path = role == Role::door ? stroke.points : straightened(stroke.points);  // doors may stand in a row
        if (role == Role::floor || role == Role::obstacle) {
            if (stroke.entities == 1) close_outline(path);
            if (path.size() > 3 && path.front() == path.back())
                (role == Role::floor ? sketch.floors : sketch.obstacles)
                    .push_back(polygon_of({path.begin() + 1, path.end()}));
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
                if (arc.radius < 2 * leaf_m.high && arc.radius > leaf_m.low / 2 && stroke.fill == 0)
                    sketch.arcs.push_back(arc);
            }
        }
        sketch.pieces.resize(edges.size(), {role, stroke.layer, is_wall_like(stroke, path)});
    }
    sketch.lines = Lines(std::move(edges));
    for (Arc& arc : sketch.arcs) centre_on_leaf(arc, sketch.lines);
    std::erase_if(sketch.arcs, [](const Arc& arc) { return !leaf_m.contains(arc.radius); });
    return sketch;
}

}  // namespace muster::drawing
