#include "import/drawing_openings.hpp"

#include <map>

namespace muster::drawing {
namespace {

using From = Opening::From;
using Sign = Gap::Sign;

constexpr double thickest_pierced_wall_m = 1.2;
constexpr double narrowest_opening_m = 0.38;
constexpr double widest_opening_m = 50;

class Seater {
public:
    explicit Seater(const std::vector<Space>& spaces) : spaces_(spaces), borders_(spaces) {}

    std::vector<Opening> openings;

    // In the nearest wall that runs along `wanted` and has something behind it.
    std::optional<Opening> seat(const Edge& wanted, double reach_m) const {
        std::optional<Opening> best;
        double least = std::numeric_limits<double>::max();
        for (const std::uint32_t line : borders_.lines.near(wanted, reach_m)) {
            const Edge& face = borders_.lines[line];
            const double off = std::abs(offset_from(face, wanted.middle()));
            if (std::abs(dot(face.direction(), wanted.direction())) < 0.95 || off > reach_m) continue;
            const std::optional<Opening> opening = seat_on(line, beside(face, wanted));
            if (!opening || opening->line.length() < 0.4 * wanted.length()) continue;
            const double cost = off + (wanted.length() - opening->line.length()) / 2;
            if (cost < least) std::tie(least, best) = std::pair(cost, opening);
        }
        return best;
    }

    // Unless another is there already.
    void add(Opening opening, From from, bool window) {
        opening.from = from;
        opening.window = window;
        if (!taken(opening).empty()) return;
        by_room_[opening.room].push_back(openings.size());
        if (opening.other) by_room_[*opening.other].push_back(openings.size());
        openings.push_back(opening);
    }

    bool is_in_a_wall(Point p) const {
        constexpr double play_m = 0.04;
        const std::vector<std::uint32_t> near = borders_.lines.near({p, p}, thickest_pierced_wall_m);
        const auto nearest =
            std::ranges::min_element(near, {}, [&](std::uint32_t i) { return borders_.lines[i].distance(p); });
        return nearest != near.end() && offset_from(borders_.lines[*nearest], p) < play_m;
    }

    // Wherever the lines run along a wall, and leave the doors free.
    void add_windows(const Lines& panes, bool only_outer) {
        for (std::uint32_t line = 0; line < borders_.space_of.size(); ++line) {
            const Edge& face = borders_.lines[line];
            std::vector<Interval> glazed;
            for (const std::uint32_t pane : panes.near(face, 0.5)) {
                const Interval stretch = beside(face, panes[pane]);
                if (parallel(face, panes[pane]) && stretch.length() > 0 &&
                    Interval{-0.4, 0.05}.contains(offset_from(face, panes[pane].nearest(face.middle()))))
                    glazed.push_back(stretch);
            }
            std::vector<Interval> blind = gaps_in({0, face.length()}, glazed, 0.1);
            if (glazed.empty()) continue;
            for (const Interval used : taken({.line = face, .thickness_m = 0.2, .room = borders_.space_of[line]}))
                blind.push_back(used);
            for (const Interval stretch : gaps_in({0, face.length()}, blind, narrowest_opening_m)) {
                const std::optional<Opening> window = seat_on(line, stretch);
                if (window && !(only_outer && window->other)) add(*window, From::lines, true);
            }
        }
    }

    // In the outer wall that is nearest to a mark, and by preference one of the room that the mark is in.
    bool add_exit(const Path& mark, double reach_m) {
        constexpr Interval widths_m{0.8, 10};
        const Box box = bounds(mark);
        const auto is_there = [&](const Opening& door) {
            return !door.window && !door.other && box.grown(0.6).contains(door.middle());
        };
        if (std::ranges::any_of(openings, is_there)) return true;
        std::optional<Opening> best;
        double least = std::numeric_limits<double>::max();
        for (const std::uint32_t line : borders_.lines.near({box.low, box.high}, reach_m)) {
            const Edge& face = borders_.lines[line];
            Box own;
            for (const Point p : mark) own.add({dot(p - face.a, face.direction()), 0});
            const double wanted = std::clamp(own.size().x, widths_m.low, widths_m.high);
            const double half = std::min(wanted, face.length()) / 2;
            const double middle = std::clamp(own.middle().x, half, face.length() - half);
            const std::optional<Opening> door = seat_on(line, {middle - half, middle + half});
            if (!door || door->other || 2 * half < widths_m.low - 0.1 || !taken(*door).empty()) continue;
            const double cost = norm(door->line.middle() - box.middle()) + wanted - 2 * half +
                                (contains(spaces_[door->room].shape, box.middle()) ? 0 : reach_m);
            if (cost < least) std::tie(least, best) = std::pair(cost, door);
        }
        if (best) add(*best, From::mark, false);
        return best.has_value();
    }

private:
    std::optional<Opening> seat_on(std::uint32_t line, Interval stretch) const {
        const std::size_t room = borders_.space_of[line];
        const Edge& face = borders_.lines[line];
        if (spaces_[room].kind != Space::Kind::room || stretch.length() < narrowest_opening_m) return std::nullopt;
        const Point middle = part_of(face, stretch).middle();
        std::optional<Borders::Behind> behind = borders_.behind(line, middle, thickest_pierced_wall_m);
        // Where only the rooms are outlined, a thick wall between two of them is open to the outside at its ends.
        if (behind && behind->thickness_m < loose_wall_m && spaces_[behind->space].kind == Space::Kind::outside) {
            constexpr double past_m = 0.1;
            const auto beyond = borders_.behind(line, middle - left_of(face.direction()) * past_m, 1 - past_m);
            if (beyond && beyond->space != room) behind = {beyond->space, beyond->line, beyond->thickness_m + past_m};
        }
        if (!behind || behind->space == room) return std::nullopt;
        Opening opening{.thickness_m = behind->thickness_m, .room = room};
        if (spaces_[behind->space].kind == Space::Kind::room) {
            opening.other = behind->space;
            stretch = stretch.within(beside(face, borders_.lines[behind->line]));
            if (dot(face.direction(), borders_.lines[behind->line].direction()) > -0.95) return std::nullopt;
        }
        opening.line =
            part_of(face, stretch.within(Interval{stretch.middle(), stretch.middle()}.grown(widest_opening_m / 2)));
        return stretch.length() >= narrowest_opening_m ? std::optional(opening) : std::nullopt;
    }

    // The stretches of its line that other openings have.
    std::vector<Interval> taken(const Opening& opening) const {
        std::vector<Interval> stretches;
        const auto known = by_room_.find(opening.room);
        if (known == by_room_.end()) return stretches;
        for (const std::size_t index : known->second) {
            const Opening& other = openings[index];
            const Interval stretch = beside(opening.line, other.line);
            const double offset = offset_from(opening.line, other.line.middle());
            if (stretch.length() > 0.015 && std::abs(dot(opening.line.direction(), other.line.direction())) > 0.9 &&
                std::abs(offset) < std::max(opening.thickness_m, other.thickness_m) + 0.15)
                stretches.push_back(stretch);
        }
        return stretches;
    }

    const std::vector<Space>& spaces_;
    Borders borders_;
    std::map<std::size_t, std::vector<std::size_t>> by_room_;
};

bool is_window(const Gap& gap, const Opening& seat) {
    return gap.sign == Sign::window || gap.sign == Sign::panes || (gap.sign == Sign::sill && !seat.other);
}

}  // namespace

Seating seat_openings(const std::vector<Space>& spaces, const Clues& clues, const std::vector<Path>& exits,
                      double exit_reach_m) {
    constexpr double symbol_reach_m = 0.45;
    Seater seater(spaces);
    Seating seating;
    const Lines swings(clues.swings);
    std::vector<Opening> windows;
    for (const Gap& gap : clues.gaps) {
        const std::optional<Opening> seat = seater.seat(gap.line, gap.thickness_m / 2 + 0.1);
        seating.gap_is_used.push_back(seat && !(gap.only_outer && seat->other));
        if (!seating.gap_is_used.back() || gap.sign == Sign::narrower_door) continue;
        const bool swung = swings.distance(gap.line.middle(), 1) < gap.thickness_m / 2 + 0.2;
        if (is_window(gap, *seat)) {
            windows.push_back(*seat);
        } else {
            seater.add(*seat, swung ? From::swing : gap.sign == Sign::door ? From::lines : From::gap, false);
        }
    }
    for (const Edge& swing : clues.swings) {
        const std::optional<Opening> seat = seater.seat(swing, symbol_reach_m);
        if (seat) seater.add(*seat, From::swing, false);
        if (!seat) seating.stray_swings.push_back(swing.middle());
    }
    for (const Edge& line : clues.door_lines) {
        if (!seater.is_in_a_wall(line.middle())) continue;
        if (const std::optional<Opening> seat = seater.seat(line, symbol_reach_m))
            seater.add(*seat, From::lines, false);
    }
    for (const Path& mark : exits) {
        if (!seater.add_exit(mark, exit_reach_m)) seating.stray_exits.push_back(bounds(mark).middle());
    }
    for (const Opening& window : windows) seater.add(window, From::gap, true);
    seater.add_windows(clues.window_lines, false);
    seater.add_windows(clues.opening_lines, true);
    seating.openings = std::move(seater.openings);
    return seating;
}

}  // namespace muster::drawing
