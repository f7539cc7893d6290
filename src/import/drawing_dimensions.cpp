#include "import/drawing_dimensions.hpp"

namespace muster::drawing {
namespace {

constexpr Interval mark_m{0.04, 0.45};
constexpr double meeting_m = 0.005;

// The lines through a point that are on the layer of a mark.
std::vector<std::uint32_t> drawn_with(const Sketch& sketch, std::uint32_t mark, Point p) {
    std::vector<std::uint32_t> lines = sketch.lines.near({p, p}, meeting_m);
    std::erase_if(lines, [&](std::uint32_t line) {
        return sketch.pieces[line].layer != sketch.pieces[mark].layer || sketch.lines[line].distance(p) > meeting_m;
    });
    return lines;
}

// A tick slants through the point where a dimension line meets an extension line.
void add_ticked(const Sketch& sketch, std::uint32_t tick, std::vector<std::uint32_t>& found) {
    const Edge& mark = sketch.lines[tick];
    std::vector<std::uint32_t> lines = drawn_with(sketch, tick, mark.middle());
    std::erase_if(lines, [&](std::uint32_t line) {
        return !Interval{0.6, 0.8}.contains(std::abs(dot(sketch.lines[line].direction(), mark.direction())));
    });
    if (std::ranges::all_of(lines,
                            [&](std::uint32_t line) { return parallel(sketch.lines[line], sketch.lines[lines[0]]); }))
        return;
    found.push_back(tick);
    for (const std::uint32_t line : lines) {  // the face of a wall may serve as the extension line, and goes on
        const Edge& edge = sketch.lines[line];
        if (std::min(norm(edge.a - mark.middle()), norm(edge.b - mark.middle())) < 1.5 * mark.length())
            found.push_back(line);
    }
}

// An arrow has two barbs of one length, and its shaft between them.
void add_arrow(const Sketch& sketch, std::uint32_t barb, const Edge& from_tip, std::vector<std::uint32_t>& found) {
    const auto outward = [&](std::uint32_t line) {
        const Edge& edge = sketch.lines[line];
        return norm(edge.a - from_tip.a) < meeting_m ? edge : Edge{edge.b, edge.a};
    };
    for (const std::uint32_t other : drawn_with(sketch, barb, from_tip.a)) {
        const Edge twin = outward(other);
        if (norm(twin.a - from_tip.a) > meeting_m || std::abs(twin.length() - from_tip.length()) > meeting_m ||
            !Interval{0.15, 0.75}.contains(cross(from_tip.direction(), twin.direction())) ||
            dot(from_tip.direction(), twin.direction()) < 0)
            continue;
        const Point base = blend(from_tip.b, twin.b, 0.5);
        found.insert(found.end(), {barb, other});
        for (const std::uint32_t line : drawn_with(sketch, barb, base)) {
            const Edge& edge = sketch.lines[line];
            const bool shaft = parallel(edge, {from_tip.a, base});
            if (shaft || edge.length() < from_tip.length()) found.push_back(line);
        }
    }
}

}  // namespace

void ignore_dimensions(Sketch& sketch) {
    std::vector<std::uint32_t> found;
    for (std::uint32_t line = 0; line < sketch.pieces.size(); ++line) {
        const Edge& edge = sketch.lines[line];
        if (sketch.pieces[line].role != Role::unknown || !mark_m.contains(edge.length())) continue;
        add_ticked(sketch, line, found);
        add_arrow(sketch, line, edge, found);
        add_arrow(sketch, line, {edge.b, edge.a}, found);
    }
    for (const std::uint32_t line : found) sketch.pieces[line].role = Role::ignore;
}

}  // namespace muster::drawing
