// An arc is a door if its centre is at a wall and so is one of its ends. That end is where the leaf shuts.

#include "import/drawing_swings.hpp"

namespace muster::drawing {
namespace {

constexpr double leaf_play_m = 0.11;  // how far a drawn leaf may lie from the radius to its arc's end
constexpr double frame_m = 0.25;      // from a leaf's edge to its wall
constexpr double narrowest_door_m = 0.48;

class Finder {
public:
    Finder(const Sketch& sketch, const std::vector<bool>& is_wall) : sketch_(sketch), is_wall_(is_wall) {
        std::vector<Edge> radii;
        for (const Arc& arc : sketch.arcs) {
            std::fill_n(is_wall_.begin() + static_cast<std::ptrdiff_t>(arc.first), arc.count, false);
            for (const Point end : arc.ends) radii.push_back({arc.centre, end});
        }
        radii_ = Lines(std::move(radii));
    }

    // The lines that lie wholly along a radius, and may be its leaf.
    std::vector<std::uint32_t> along(const Arc& arc, Point end) const {
        const Edge radius{arc.centre, end};
        const double play = std::min(leaf_play_m, 0.4 * norm(arc.ends[0] - arc.ends[1]));
        std::vector<std::uint32_t> lines = sketch_.lines.near(radius, play);
        std::erase_if(lines, [&](std::uint32_t line) {
            const Piece& piece = sketch_.pieces[line];
            const bool named_wall = is_wall_[line] && piece.layer != sketch_.pieces[arc.first].layer;
            return named_wall || radius.distance(sketch_.lines[line].a) > play ||
                   radius.distance(sketch_.lines[line].b) > play;
        });
        return lines;
    }

    // The shut door, from hinge to jamb or to the other hinge, and the end of the arc at which it shuts.
    std::optional<std::pair<Edge, Point>> shut(const Arc& arc) const {
        const Role role = sketch_.pieces[arc.first].role;
        const bool named = role == Role::door || role == Role::opening || role == Role::exit;
        const std::array leaves{along(arc, arc.ends[0]), along(arc, arc.ends[1])};
        if (wall_distance(arc.centre, leaves) > frame_m * (named ? 1.5 : 1)) return std::nullopt;
        const auto has_leaf = [&](std::size_t end) {
            const auto is_long = [&](std::uint32_t line) { return sketch_.lines[line].length() > 0.75 * arc.radius; };
            return end < 2 && std::ranges::any_of(leaves.at(end), is_long);
        };
        std::vector<Point> tips(arc.ends.begin(), arc.ends.end());
        if (arc.degrees > 150) {  // it may swing both ways
            const Point side = unit(left_of(arc.ends[1] - arc.ends[0]));
            const bool left = dot(side, sketch_.lines[arc.first + arc.count / 2].a - arc.centre) > 0;
            tips.push_back(arc.centre + side * (left ? arc.radius : -arc.radius));
        }
        std::optional<std::pair<Edge, Point>> best;
        double most = -10;
        for (std::size_t i = 0; i < tips.size(); ++i) {
            const Edge leaf{arc.centre, tips[i]};
            const std::optional<Point> other_hinge = partner_of(leaf);
            const double loose_m = other_hinge ? 0 : wall_distance(tips[i], leaves);
            const Edge door{arc.centre, other_hinge.value_or(tips[i])};
            const double clear_m = wall_distance(door.middle(), leaves);
            const bool in_a_gap = clear_m > std::min(frame_m, 0.4 * door.length());
            const bool shown = named || has_leaf(0) || has_leaf(1) || (in_a_gap && arc.degrees > 60);
            if (loose_m > frame_m || door.length() < narrowest_door_m || !shown) continue;
            const double merit = (in_a_gap ? 2 : clear_m < 0.03 ? 1 : 0) - (has_leaf(i) ? 1.5 : 0) - loose_m;
            if (merit > most) std::tie(most, best) = std::pair(merit, std::pair(door, tips[i]));
        }
        return best;
    }

private:
    double wall_distance(Point p, const std::array<std::vector<std::uint32_t>, 2>& leaves) const {
        double nearest = 2 * frame_m;
        for (const std::uint32_t line : sketch_.lines.near({p, p}, nearest)) {
            if (!is_wall_[line] || std::ranges::binary_search(leaves[0], line) ||
                std::ranges::binary_search(leaves[1], line))
                continue;
            nearest = std::min(nearest, sketch_.lines[line].distance(p));
        }
        return nearest;
    }

    // The hinge of a second leaf that shuts against this one.
    std::optional<Point> partner_of(const Edge& leaf) const {
        for (const std::uint32_t other : radii_.near({leaf.b, leaf.b}, leaf_play_m)) {
            if (norm(radii_[other].b - leaf.b) < leaf_play_m &&
                dot(radii_[other].direction(), leaf.direction()) < -0.98)
                return radii_[other].a;
        }
        return std::nullopt;
    }

    const Sketch& sketch_;
    std::vector<bool> is_wall_;
    Lines radii_;
};

}  // namespace

Swings find_swings(const Sketch& sketch, const std::vector<bool>& is_wall) {
    const Finder finder(sketch, is_wall);
    Swings swings{.drawn = std::vector<bool>(is_wall.size())};
    for (const Arc& arc : sketch.arcs) {
        const Role role = sketch.pieces[arc.first].role;
        if (role == Role::floor || role == Role::obstacle || role == Role::stair || role == Role::room) continue;
        const auto shut = role == Role::window ? std::nullopt : finder.shut(arc);
        if (!shut && (role == Role::wall || role == Role::unknown)) continue;
        std::fill_n(swings.drawn.begin() + static_cast<std::ptrdiff_t>(arc.first), arc.count, true);
        for (const Point end : arc.ends) {
            if (shut && shut->second == end && is_wall[arc.first]) continue;
            for (const std::uint32_t line : finder.along(arc, end)) swings.drawn[line] = true;
        }
        const auto is_twin = [&](const Edge& door) { return norm(door.middle() - shut->first.middle()) < leaf_play_m; };
        if (shut && std::ranges::none_of(swings.doors, is_twin)) swings.doors.push_back(shut->first);
    }
    return swings;
}

}  // namespace muster::drawing
