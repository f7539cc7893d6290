#include "import/drawing_lines.hpp"

namespace muster::drawing {

Lines::Lines(std::vector<Edge> edges) : edges_(std::move(edges)) {
    std::vector<Box> boxes;
    boxes.reserve(edges_.size());
    for (const Edge& edge : edges_) boxes.push_back(Box::around(edge, 0));
    index_ = BoxIndex(std::move(boxes));
}

double Lines::distance(Point p, double most) const {
    for (const std::uint32_t line : near({p, p}, most)) most = std::min(most, edges_[line].distance(p));
    return most;
}

std::optional<Lines::Hit> Lines::cast(Point from, Point direction, double most, Onto side) const {
    const Edge ray{from, from + direction * most};
    std::optional<Hit> first;
    for (const std::uint32_t line : near(ray, 0)) {
        if ((cross(edges_[line].b - edges_[line].a, direction) > 0) != (side == Onto::left)) continue;
        const std::optional<double> share = ray.crossing(edges_[line]);
        if (share && (!first || *share * most < first->distance)) first = Hit{line, *share * most};
    }
    return first;
}

std::vector<std::vector<std::uint32_t>> groups_of(const std::vector<Box>& boxes) {
    const BoxIndex index(boxes);
    std::vector<bool> seen(boxes.size());
    std::vector<std::vector<std::uint32_t>> groups;
    for (std::uint32_t first = 0; first < boxes.size(); ++first) {
        if (seen[first]) continue;
        seen[first] = true;
        std::vector<std::uint32_t>& group = groups.emplace_back(1, first);
        for (std::size_t i = 0; i < group.size(); ++i) {
            for (const std::uint32_t other : index.meeting(boxes[group[i]])) {
                if (!seen[other]) group.push_back(other);
                seen[other] = true;
            }
        }
    }
    return groups;
}

}  // namespace muster::drawing
