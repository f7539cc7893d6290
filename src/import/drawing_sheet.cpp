#include "import/drawing_sheet.hpp"

#include <map>

#include "core/interval.hpp"

namespace muster::drawing {

Move aligning(const Edge& from, const Edge& onto, double unit) {
    Move move{Point(dot(from.direction(), onto.direction()), cross(from.direction(), onto.direction())) * unit};
    move.shift = onto.a - move(from.a);
    return move;
}

Drawing cropped(const Drawing& sheet, const Box& box) {
    Drawing part{.layers = sheet.layers, .stated_unit_m = sheet.stated_unit_m};
    for (const Stroke& stroke : sheet.strokes) {
        bool goes_on = false;
        for (std::size_t i = 1; i < stroke.points.size(); ++i) {
            const Edge edge{stroke.points[i - 1], stroke.points[i]};
            const Interval inside = shares_within(edge.a.x, edge.b.x, {box.low.x, box.high.x})
                                        .within(shares_within(edge.a.y, edge.b.y, {box.low.y, box.high.y}));
            if (inside.length() > 0) {
                if (!goes_on) {
                    part.strokes.push_back({{edge.at(inside.low)},
                                            stroke.layer,
                                            stroke.width,
                                            stroke.fill,
                                            stroke.symbol_size,
                                            stroke.dashed,
                                            stroke.entities});
                }
                part.strokes.back().points.push_back(inside.high < 1 ? edge.at(inside.high) : edge.b);
            }
            goes_on = inside.length() > 0 && inside.high == 1;
        }
    }
    for (const Label& label : sheet.labels) {
        if (box.contains(label.at)) part.labels.push_back(label);
    }
    return part;
}

Drawing moved(Drawing drawing, const Move& move) {
    const double scale = norm(move.x);
    for (Stroke& stroke : drawing.strokes) {
        for (Point& p : stroke.points) p = move(p);
        stroke.width *= scale;
        stroke.fill *= scale;
        stroke.symbol_size *= scale;
    }
    for (Label& label : drawing.labels) {
        label.at = move(label.at);
        label.height *= scale;
    }
    return drawing;
}

Point middle_of(const Drawing& drawing) {
    std::vector<Point> points;
    for (const Stroke& stroke : drawing.strokes) {
        if (drawing.role_of(stroke) != Role::ignore)
            points.insert(points.end(), stroke.points.begin(), stroke.points.end());
    }
    if (points.empty()) return Point(0);
    const auto middle = points.begin() + std::ssize(points) / 2;
    std::ranges::nth_element(points, middle, {}, [](Point p) { return p.x; });
    const double x = middle->x;
    std::ranges::nth_element(points, middle, {}, [](Point p) { return p.y; });
    return {x, middle->y};
}

std::vector<Path> main_lines(const Drawing& drawing) {
    constexpr std::size_t most_points = 60'000;
    std::vector<std::pair<double, const Path*>> by_size;
    for (const Stroke& stroke : drawing.strokes) {
        Box box;
        for (const Point p : stroke.points) box.add(p);
        if (drawing.role_of(stroke) != Role::ignore) by_size.emplace_back(-norm(box.size()), &stroke.points);
    }
    std::ranges::sort(by_size);
    std::vector<Path> lines;
    std::size_t points = 0;
    for (const auto& [size, path] : by_size) {
        points += path->size();
        if (points <= most_points) lines.push_back(*path);
    }
    return lines;
}

Point best_shift(const std::vector<Point>& corners, const std::vector<Point>& others) {
    constexpr double cell_m = 0.05;
    constexpr std::size_t most_pairs = 500'000;
    const std::size_t step = corners.size() * others.size() / most_pairs + 1;
    Box own;
    Box other;
    for (const Point p : corners) own.add(p);
    for (const Point p : others) other.add(p);
    struct Votes {
        int count = 0;
        Point sum{0};
    };
    std::map<std::pair<double, double>, Votes> votes;
    for (std::size_t i = 0; i < corners.size(); i += step) {
        for (const Point onto : others) {
            const Point shift = onto - corners[i];
            Votes& cell = votes[{std::round(shift.x / cell_m), std::round(shift.y / cell_m)}];
            ++cell.count;
            cell.sum += shift;
        }
    }
    // Rows of like rooms match in many places: of shifts that are as good, the one that centres the floors wins.
    Point best(0);
    double most = 0;
    for (const auto& [cell, vote] : votes) {
        const Point shift = vote.sum / static_cast<double>(vote.count);
        const double merit = vote.count / (1 + norm(own.middle() + shift - other.middle()) / norm(other.size()));
        if (merit > most) std::tie(most, best) = std::pair(merit, shift);
    }
    return best;
}

}  // namespace muster::drawing
