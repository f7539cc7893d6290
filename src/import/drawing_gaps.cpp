// Seen from the free space, the end of any wall is a short edge between two outer corners, whether the wall was drawn
// as one line, as two or as a fill. A ray from there finds the other jamb.

#include "import/drawing_gaps.hpp"

#include "import/drawing_words.hpp"

namespace muster::drawing {
namespace {

using Sign = Gap::Sign;

// These are ours, tuned on the sample plans.
constexpr double thickest_end_m = 0.95;
constexpr double thickest_bare_end_m = 0.65;
constexpr double widest_gap_m = 8;
constexpr double widest_bare_gap_m = 2.1;     // between two ends of walls
constexpr double widest_side_gap_m = 1.3;     // between an end and the side of a wall
constexpr double widest_side_window_m = 3.5;  // likewise, with unnamed lines in it
constexpr double frames_m = 0.5;              // by which a gap may be wider than its leaves

struct End {
    Point along{0};  // zero if the edge is no end of a wall
    bool of_a_pillar = false;
    bool doubtful = false;  // it stands free, or may be the face of a pier between two doors
};

void add_ends(const Ring& ring, std::vector<End>& ends) {
    const std::vector<Edge> edges = edges_of(ring);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Edge& side = edges[(i + edges.size() - 1) % edges.size()];
        const Point before = side.direction();
        const Point after = edges[(i + 1) % edges.size()].direction();
        const Point across = edges[i].direction();
        const bool is_end = edges[i].length() <= thickest_end_m && cross(before, across) < -0.6 &&
                            cross(across, after) < -0.6 && dot(before, after) < -0.9;
        const double longer = std::max(side.length(), edges[(i + 1) % edges.size()].length());
        const bool first_longer = side.length() == longer;
        ends.push_back({is_end ? (first_longer ? before : -after) : Point(0),
                        edges.size() == 4 && side.length() < 1.8 * edges[i].length(),
                        edges.size() == 4 || longer < 0.9 * edges[i].length()});
    }
}

class Signs {
public:
    Signs(const Sketch& sketch, const std::vector<bool>& is_sign, const std::vector<Edge>& swings)
        : sketch_(sketch), is_sign_(is_sign), swings_(swings) {
        std::vector<Edge> notes;
        for (const Label& label : sketch.labels) {
            if (label.text.size() < 24 && speaks_of_a_door(label.text)) notes.push_back({label.at, label.at});
        }
        notes_ = Lines(std::move(notes));
    }

    // And whether that comes from a swing or a layer's name, rather than from lines that might be anything.
    std::pair<Sign, bool> in(const Gap& gap) const {
        constexpr double note_reach_m = 0.6;
        const double width = gap.line.length();
        if (const double swung = swung_m(gap); swung > 0)
            return {width <= swung + frames_m ? Sign::door : Sign::narrower_door, true};
        std::vector<Interval> door;
        std::vector<Interval> window;
        std::vector<Interval> either;
        std::vector<double> spans;  // the offsets of those from jamb to jamb
        for (const std::uint32_t i : sketch_.lines.near(gap.line, gap.thickness_m / 2 + 0.1)) {
            const Edge& line = sketch_.lines[i];
            const Interval stretch = beside(gap.line, line);
            const double offset = offset_from(gap.line, line.nearest(gap.line.middle()));
            if (!parallel(line, gap.line) || stretch.length() <= 0 || std::abs(offset) > gap.thickness_m / 2 + 0.1)
                continue;
            const Role role = sketch_.pieces[i].role;
            if (role == Role::window) window.push_back(stretch);
            if (!is_sign_[i]) continue;
            if (role == Role::door) door.push_back(stretch);
            if (role == Role::opening) either.push_back(stretch);
            const auto is_twin = [&](double other) { return std::abs(other - offset) < 0.008; };
            if ((role == Role::opening || role == Role::unknown) && stretch.length() > 0.8 * width &&
                line.length() < width + 1 && std::ranges::none_of(spans, is_twin))
                spans.push_back(offset);
        }
        const auto fills = [&](const std::vector<Interval>& stretches) {
            double open = 0;
            for (const Interval rest : gaps_in({0, width}, stretches, 0)) open += rest.length();
            return open < 0.55 * width;
        };
        if (fills(door)) return {Sign::door, true};
        if (fills(window)) return {Sign::window, true};
        const bool named = fills(either);
        if (!named && spans.empty()) return {Sign::none, false};
        const bool noted = notes_.distance(gap.line.middle(), 2 * note_reach_m) < gap.thickness_m / 2 + note_reach_m;
        if (noted || (named && spans.size() < 2)) return {Sign::door, named};
        return {spans.size() >= 3 ? Sign::panes : Sign::sill, named};
    }

private:
    double swung_m(const Gap& gap) const {
        double swung = 0;
        for (const std::uint32_t i : swings_.near(gap.line, gap.thickness_m / 2 + 0.2)) {
            const double length = beside(gap.line, swings_[i]).length();
            const bool in_line = std::abs(dot(swings_[i].direction(), gap.line.direction())) > 0.96 &&
                                 std::abs(offset_from(gap.line, swings_[i].middle())) < gap.thickness_m / 2 + 0.2;
            if (in_line && length > 0.6 * swings_[i].length()) swung += length;
        }
        return swung;
    }

    const Sketch& sketch_;
    const std::vector<bool>& is_sign_;
    Lines swings_;
    Lines notes_;
};

// The face of a pier beside a door looks like the end of a wall, but no doorway leads off from it.
bool starts_at_jamb(const Gap& gap, const Gap& door) {
    const double corner_m = std::hypot(gap.thickness_m, door.thickness_m) / 2 + loose_wall_m;
    return gap.bare() && !door.bare() && gap.thickness_m > door.thickness_m && !parallel(gap.line, door.line) &&
           distance_between(gap.line, door.line) < corner_m;
}

// The surest and narrowest come first, and of two that cross or coincide only the first stays.
std::vector<Gap> without_rivals(std::vector<Gap> gaps) {
    std::ranges::stable_sort(gaps, {}, [](const Gap& gap) {
        return std::tuple(gap.bare(), gap.only_outer, gap.sign == Sign::narrower_door,
                          gap.thickness_m < 2 * loose_wall_m, std::round(gap.line.length() * 10), gap.thickness_m);
    });
    std::vector<Edge> middles;
    middles.reserve(gaps.size());
    for (const Gap& gap : gaps) middles.push_back(lengthened(gap.line, -0.1));
    const Lines lines(std::move(middles));
    std::vector<bool> stays(gaps.size());
    std::vector<Gap> result;
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        stays[i] = std::ranges::none_of(lines.near(lines[i], thickest_end_m), [&](std::uint32_t other) {
            const double play = gaps[i].only_outer ? 0.3 : 0;
            const double touching =
                parallel(lines[i], lines[other]) ? (gaps[i].thickness_m + gaps[other].thickness_m) / 2 + play : 0;
            return stays[other] && (distance_between(lines[i], lines[other]) <= touching + 0.01 ||
                                    starts_at_jamb(gaps[i], gaps[other]));
        });
        if (stays[i]) result.push_back(gaps[i]);
    }
    return result;
}

}  // namespace

std::vector<Edge> Gap::faces(const Lines& walls) const {
    // A jamb is a little wider than its wall if that was left open at the end, so each face takes up the wall's line.
    const auto face_at = [&](double offset) {
        const auto end_at = [&](Point jamb) {
            const Point end = jamb + left_of(line.direction()) * offset;
            Point best = end;
            double least = loose_wall_m;
            for (const std::uint32_t wall : walls.near({end, end}, least)) {
                const double distance = walls[wall].distance(end);
                if (distance < least && parallel(walls[wall], line))
                    std::tie(least, best) = std::pair(distance, walls[wall].nearest(end));
            }
            return best;
        };
        return lengthened({end_at(line.a), end_at(line.b)}, 0.02);
    };
    if (thickness_m < loose_wall_m + 0.005) return {face_at(0)};
    return {face_at(thickness_m / 2), face_at(-thickness_m / 2)};
}

std::vector<Gap> find_gaps(const std::vector<Space>& spaces, const Sketch& sketch, const std::vector<bool>& is_sign,
                           const std::vector<Edge>& swings) {
    const Borders borders(spaces);
    std::vector<End> ends;
    for (const Space& space : spaces) {
        if (space.kind == Space::Kind::solid) continue;
        add_ends(space.shape.outline, ends);
        for (const Ring& hole : space.shape.holes) add_ends(hole, ends);
    }
    const Signs signs(sketch, is_sign, swings);
    std::vector<Gap> gaps;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const End& end = ends[i];
        if (end.along == Point(0)) continue;
        const Edge& jamb = borders.lines[i];
        constexpr double clear_m = 0.02;  // of the inside of a thick wall, which may be a space too
        const auto hit =
            borders.lines.cast(jamb.middle() + end.along * clear_m, end.along, widest_gap_m, Lines::Onto::right);
        if (!hit || std::abs(dot(borders.lines[hit->line].direction(), end.along)) > 0.75) continue;
        const double width = hit->distance + clear_m;
        Gap gap{{jamb.middle(), jamb.middle() + end.along * width}, std::abs(cross(jamb.b - jamb.a, end.along))};
        const bool mutual = dot(ends[hit->line].along, end.along) < -0.95;
        const auto [sign, sure] = signs.in(gap);
        gap.sign = sign;
        if (sign == Sign::none) {
            const bool pillar = end.of_a_pillar || ends[hit->line].of_a_pillar;
            if (pillar || gap.thickness_m > thickest_bare_end_m) continue;
            if (!mutual && (end.doubtful || width > widest_side_gap_m)) continue;
            gap.only_outer = width > widest_bare_gap_m;
        } else if (!mutual && (!sure || sign == Sign::narrower_door) && width > widest_side_window_m) {
            continue;
        }
        gaps.push_back(gap);
    }
    // Jambs may be too ragged to be found, and panes still reach from one to the other.
    for (std::size_t i = 0; i < is_sign.size(); ++i) {
        const Edge& line = sketch.lines[i];
        const Role role = sketch.pieces[i].role;
        if (!is_sign[i] || (role != Role::unknown && role != Role::opening) ||
            !Interval{0.5, widest_gap_m}.contains(line.length()))
            continue;
        const auto ahead = [&](Point along) {
            return borders.lines.cast(line.middle(), along, line.length() / 2 + frames_m / 2, Lines::Onto::right);
        };
        const auto forth = ahead(line.direction());
        const auto back = ahead(-line.direction());
        if (!forth || !back || borders.lines.distance(line.middle(), 1) < 0.22) continue;
        const Gap gap{part_of(line, Interval{-back->distance, forth->distance}.moved(line.length() / 2)), 0,
                      Sign::panes, true};
        if (signs.in({gap.line, 0.1}).first == Sign::panes) gaps.push_back(gap);
    }
    return without_rivals(std::move(gaps));
}

}  // namespace muster::drawing
