#include "import/drawing_kinds.hpp"

#include "import/drawing_words.hpp"

namespace muster::drawing {
namespace {

using Kind = Space::Kind;

constexpr double single_line_m = 0.04;

BoxIndex index_of(const Region& shapes) {
    std::vector<Box> boxes;
    for (const Polygon& shape : shapes) boxes.push_back(bounds(shape.outline));
    return BoxIndex(std::move(boxes));
}

bool is_in(const Region& shapes, const BoxIndex& index, Point p) {
    return std::ranges::any_of(index.meeting(Box::around(p, 0)),
                               [&](std::uint32_t i) { return contains(shapes[i], p); });
}

Lines doors_and_gaps(const Clues& clues) {
    std::vector<Edge> lines = clues.swings;
    lines.insert(lines.end(), clues.door_lines.begin(), clues.door_lines.end());
    for (const Gap& gap : clues.gaps) lines.push_back(gap.line);
    return Lines(std::move(lines));
}

bool has_a_name(const Polygon& shape, const Sketch& sketch) {
    const Box box = bounds(shape.outline);
    return std::ranges::any_of(sketch.labels, [&](const Label& label) {
        return box.contains(label.at) && contains(shape, label.at) && speaks_of_a_room(label.text);
    });
}

}  // namespace

void mark_solids(std::vector<Space>& spaces, const Sketch& sketch) {
    const BoxIndex obstacles = index_of(sketch.obstacles);
    const BoxIndex floors = index_of(sketch.floors);
    for (Space& space : spaces) {
        if (space.kind != Kind::room) continue;
        const Point inside = some_point_in(space.shape);
        if (is_in(sketch.obstacles, obstacles, inside)) space.kind = Kind::solid;
        if (!sketch.floors.empty() && !is_in(sketch.floors, floors, inside)) space.kind = Kind::outside;
    }
}

void mark_thresholds(std::vector<Space>& spaces, const std::vector<Gap>& gaps) {
    for (const Gap& gap : gaps) {
        if (gap.thickness_m < narrowest_way_m - 0.05) continue;
        for (Space& space : spaces) {
            if (contains(space.shape, gap.line.middle()) && is_narrower_than(space.shape, gap.thickness_m + 0.1))
                space.kind = Kind::solid;
        }
    }
}

void mark_hollow_walls(std::vector<Space>& spaces, const std::vector<Gap>& gaps) {
    constexpr double largest_cupboard_m2 = 2.5;
    for (Space& space : spaces) {
        if (space.kind != Kind::room || !space.narrow) continue;
        const auto opens_it = [&](const Gap& gap) {
            const Point side = left_of(gap.line.direction()) * (gap.thickness_m / 2 + 0.1);
            return contains(space.shape, gap.line.middle() + side) || contains(space.shape, gap.line.middle() - side);
        };
        if (area(space.shape) > largest_cupboard_m2 || std::ranges::count_if(gaps, opens_it) != 1)
            space.kind = Kind::solid;
    }
}

void mark_surroundings(std::vector<Space>& spaces, const Clues& clues) {
    const Lines doors = doors_and_gaps(clues);
    for (Space& space : spaces) {
        if (space.kind != Kind::room || space.shape.holes.empty()) continue;
        double held_m2 = 0;
        for (const Space& other : spaces) {
            if (&other != &space && other.kind == Kind::room &&
                contains(space.shape.outline, some_point_in(other.shape)))
                held_m2 += area(other.shape);
        }
        const auto has_a_door_in = [&](const Ring& ring) {
            return std::ranges::any_of(edges_of(ring), [&](const Edge& edge) {
                return std::ranges::any_of(doors.near(edge, 0.4),
                                           [&](std::uint32_t i) { return edge.distance(doors[i].middle()) < 0.4; });
            });
        };
        if (held_m2 > std::max(15.0, 0.02 * area(space.shape)) && !has_a_door_in(space.shape.outline))
            space.kind = Kind::outside;
    }
}

std::vector<Point> mark_porches(std::vector<Space>& spaces, const Clues& clues) {
    const Borders borders(spaces);
    const Lines doors = doors_and_gaps(clues);
    std::vector<double> perimeter(spaces.size());
    std::vector<double> unwalled(spaces.size());
    double thick_m = 0;
    double thin_m = 0;
    for (std::uint32_t line = 0; line < borders.space_of.size(); ++line) {
        const Edge& edge = borders.lines[line];
        const std::size_t space = borders.space_of[line];
        perimeter[space] += edge.length();
        const auto behind = spaces[space].kind == Kind::room ? borders.behind(line, edge.middle(), 1) : std::nullopt;
        if (!behind || spaces[behind->space].kind != Kind::outside) continue;
        const bool glazed =
            clues.window_lines.distance(edge.middle(), 1) < 0.1 || doors.distance(edge.middle(), 1) < 0.1;
        const bool thin = behind->thickness_m < single_line_m;
        (thin ? thin_m : thick_m) += edge.length();
        if (thin && !glazed) unwalled[space] += edge.length();
    }
    double total_m2 = 0;
    for (const Space& space : spaces) total_m2 += space.kind == Kind::room ? area(space.shape) : 0;
    std::vector<Point> porches;
    for (std::size_t i = 0; i < spaces.size() && thick_m > 1.5 * thin_m; ++i) {
        if (spaces[i].kind != Kind::room || unwalled[i] < perimeter[i] / 4 || area(spaces[i].shape) > total_m2 / 3)
            continue;
        spaces[i].kind = Kind::outside;
        porches.push_back(some_point_in(spaces[i].shape));
    }
    return porches;
}

std::size_t mark_doorless(std::vector<Space>& spaces, const std::vector<Opening>& openings, const Sketch& sketch) {
    constexpr double smallest_room_m2 = 3;
    constexpr double narrowest_room_m = 1.1;
    std::vector<bool> has_a_door(spaces.size());
    for (const Opening& opening : openings) {
        if (!opening.window) has_a_door[opening.room] = has_a_door[opening.other.value_or(opening.room)] = true;
    }
    std::vector<bool> kept = has_a_door;
    std::vector<bool> roomy(spaces.size());
    Region shapes;
    for (const Space& space : spaces) shapes.push_back({space.kind == Kind::room ? space.shape.outline : Ring{}});
    const BoxIndex index = index_of(shapes);
    const bool any_door = std::ranges::count(has_a_door, true) > 0;
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < spaces.size(); ++i) {
        const Polygon& shape = spaces[i].shape;
        if (spaces[i].kind != Kind::room) continue;
        if (!kept[i]) {
            const Point inside = some_point_in(shape);
            const bool island = std::ranges::any_of(index.meeting(Box::around(inside, 0)), [&](std::uint32_t other) {
                return other != i && contains(shapes[other], inside);
            });
            const bool named = has_a_name(shape, sketch);
            roomy[i] = area(shape) >= (named ? 1 : smallest_room_m2) &&
                       (named || !(island || is_narrower_than(shape, narrowest_room_m)));
            kept[i] = roomy[i] && (!any_door || !sketch.floors.empty());
        }
        if (kept[i]) waiting.push_back(i);
    }
    // What adjoins the building is part of it, even if its door was not found.
    while (!waiting.empty()) {
        const Box reach = bounds(shapes[waiting.back()].outline).grown(0.7);
        waiting.pop_back();
        for (const std::uint32_t other : index.meeting(reach)) {
            if (roomy[other] && !kept[other]) waiting.push_back(other);
            kept[other] = kept[other] || roomy[other];
        }
    }
    std::size_t marked = 0;
    for (std::size_t i = 0; i < spaces.size(); ++i) {
        if (spaces[i].kind != Kind::room || kept[i]) continue;
        spaces[i].kind = Kind::solid;
        ++marked;
    }
    return marked;
}

}  // namespace muster::drawing
