// Lines divide the plane into faces. Shrinking each face and growing its pieces again removes the insides of walls,
// and parts it wherever lines fail to meet by less than a body's width.

#include "import/drawing_spaces.hpp"

#include "building/overlay.hpp"
#include "import/region.hpp"

namespace muster::drawing {
namespace {

constexpr double grid_m = 0.001;
constexpr double overshoot_m = 0.01;  // makes lines cross that miss each other by rounding
constexpr double margin_m = 10;
constexpr double thickest_hollow_wall_m = 0.65;

Region strips_along(const std::vector<std::vector<Point>>& runs) {
    constexpr double shortest_run_m = 0.06;
    Region strips;
    for (const std::vector<Point>& run : runs) {
        const std::vector<Edge> edges = edges_of(run);
        double length = 0;
        for (std::size_t i = 0; i + 1 < run.size(); ++i) length += edges[i].length();
        for (std::size_t i = 0; length >= shortest_run_m && i + 1 < run.size(); ++i) {
            const double before = i > 0 ? loose_wall_m / 2 : 0;
            const double after = i + 2 < run.size() ? loose_wall_m / 2 : 0;
            strips.push_back(strip(part_of(edges[i], {-before, edges[i].length() + after}), loose_wall_m));
        }
    }
    return strips;
}

Polygon tidied(const Polygon& shape) {
    constexpr double detail_m = 0.012;
    Polygon plain{simplified(shape.outline, detail_m)};
    for (const Ring& hole : shape.holes) {
        Ring ring = simplified(hole, detail_m);
        if (ring.size() >= 3) plain.holes.push_back(std::move(ring));
    }
    return plain.outline.size() >= 3 && !flaw_in(plain) ? plain : shape;
}

// Whether any of `others` reaches into a part, or the part across them. Overlays cost far more than this test.
bool is_crossed(const Polygon& part, const Lines& others) {
    constexpr double play_m = 0.004;
    return any_edge(part, [&](const Edge& edge) {
        const Point in = left_of(edge.direction()) * play_m;
        const Edge inner = lengthened({edge.a + in, edge.b + in}, -std::min(4 * play_m, edge.length() / 2));
        return std::ranges::any_of(others.near(inner, 0),
                                   [&](std::uint32_t line) { return inner.crossing(others[line]).has_value(); });
    });
}

Region wide_parts_of(const Polygon& face) {
    constexpr double reach_m = narrowest_way_m / 2 - 0.005;
    constexpr double least_core_m2 = 0.004;
    Region cores = grow({face}, -reach_m);
    std::erase_if(cores, [](const Polygon& core) { return area(core) < least_core_m2; });
    const Lines edges(edges_of(face));
    Region parts;
    for (const Polygon& core : cores) {
        Region part = grow({core}, reach_m);
        if (part.empty()) continue;
        if (cores.size() == 1 && part[0].holes.size() == face.holes.size() &&
            std::abs(area(part) - area(face)) < 0.0005)
            return {face};
        // A sharp corner grows back too far: through the gap at which the face was parted.
        Region earlier;
        for (const Polygon& other : parts) {
            if (bounds(other.outline).meets(bounds(part[0].outline)) && is_crossed(part[0], Lines(edges_of(other))))
                earlier.push_back(other);
        }
        if (is_crossed(part[0], edges)) part = intersect(part, {face});
        if (!earlier.empty()) part = subtract(part, earlier);
        if (!part.empty())
            parts.push_back(*std::ranges::max_element(part, {}, [](const Polygon& p) { return area(p); }));
    }
    return parts;
}

}  // namespace

bool is_narrower_than(const Polygon& shape, double width_m) {
    double perimeter = 0;
    for (const Edge& edge : edges_of(shape)) perimeter += edge.length();
    return area(shape) < width_m * perimeter && grow({shape}, -width_m / 2).empty();
}

std::vector<Space> spaces_between(const std::vector<Edge>& lines) {
    Box box;
    std::vector<Edge> all;
    for (const Edge& line : lines) {
        box.add(line.a);
        box.add(line.b);
        if (line.length() >= grid_m) all.push_back(line.length() > 0.2 ? lengthened(line, overshoot_m) : line);
    }
    if (all.empty()) return {};
    for (const Edge& edge : edges_of(rectangle(box.low - margin_m, box.high + margin_m))) all.push_back(edge);
    const wkt::Mosaic mosaic = wkt::Region::mosaic_of(all, grid_m);

    const Region strips = strips_along(mosaic.loose);
    std::vector<Box> boxes;
    for (const Polygon& each : strips) boxes.push_back(bounds(each.outline));
    const BoxIndex index(boxes);
    std::vector<Space> spaces;
    for (const std::vector<Ring>& rings : mosaic.faces) {
        Polygon face{anticlockwise(rings.front())};
        for (std::size_t i = 1; i < rings.size(); ++i) face.holes.push_back(clockwise(rings[i]));
        if (area(face) < narrowest_way_m * narrowest_way_m) continue;
        face = tidied(face);
        Region inside;
        for (const std::uint32_t i : index.meeting(bounds(face.outline))) {
            if (contains(face, boxes[i].middle())) inside.push_back(strips[i]);
        }
        // Growing by nothing unites the strips, and is far quicker than a union.
        for (const Polygon& free : inside.empty() ? Region{face} : subtract({face}, grow(inside, 0))) {
            for (const Polygon& part : wide_parts_of(free)) {
                const bool outside = bounds(part.outline).low.x < box.low.x - margin_m / 2;
                spaces.push_back({tidied(part), outside ? Space::Kind::outside : Space::Kind::room,
                                  !outside && is_narrower_than(part, thickest_hollow_wall_m)});
            }
        }
    }
    // From the top left, as a plan is read.
    std::ranges::stable_sort(spaces, {}, [](const Space& space) {
        const Box own = bounds(space.shape.outline);
        return std::pair(-std::round(own.high.y), own.low.x);
    });
    return spaces;
}

Borders::Borders(const std::vector<Space>& spaces) {
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < spaces.size(); ++i) {
        if (spaces[i].kind == Space::Kind::solid) continue;
        for (const Edge& edge : edges_of(spaces[i].shape)) edges.push_back(edge);
        space_of.resize(edges.size(), i);
    }
    lines = Lines(std::move(edges));
}

std::optional<Borders::Behind> Borders::behind(std::uint32_t line, Point at, double most_m) const {
    constexpr double run_up_m = 0.02;
    const Point outward = -left_of(lines[line].direction());
    const auto hit = lines.cast(at - outward * run_up_m, outward, most_m + run_up_m, Lines::Onto::left);
    if (!hit) return std::nullopt;
    return Behind{space_of[hit->line], hit->line, std::max(hit->distance - run_up_m, 0.0)};
}

}  // namespace muster::drawing
