#include "import/drawing_rooms.hpp"

#include "import/drawing_kinds.hpp"
#include "import/drawing_swings.hpp"

namespace muster::drawing {
namespace {

constexpr double touching_m = 0.12;

std::vector<Edge> chosen(const Sketch& sketch, const std::vector<bool>& which) {
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < which.size(); ++i) {
        if (which[i]) edges.push_back(sketch.lines[i]);
    }
    return edges;
}

// The time and memory of finding faces grow with the crossings, which may be as many as the lines squared.
bool is_too_dense(const Lines& walls) {
    constexpr std::size_t most_lines = 150'000;
    constexpr std::size_t most_pairs = 20'000'000;
    constexpr std::size_t most_crossings = 500'000;
    std::size_t pairs = 0;
    std::size_t crossings = 0;
    if (walls.all().size() > most_lines) return true;
    for (const Edge& line : walls.all()) {
        for (const std::uint32_t other : walls.near(line, 0)) {
            crossings += line.crossing(walls[other]) ? 1 : 0;
            if (++pairs > most_pairs || crossings > 2 * most_crossings) return true;
        }
    }
    return false;
}

// Where walls have two faces, a guessed line with free space on both sides is a dimension, an axis or furniture.
// Returns whether there were any.
bool drop_single_lines(const Sketch& sketch, std::vector<Space> spaces, std::vector<bool>& is_wall) {
    constexpr double long_line_m = 1.5;
    constexpr double thickest_m = 0.53;  // a worktop is deeper
    for (Space& space : spaces) {
        if (space.narrow && is_narrower_than(space.shape, thickest_m)) space.kind = Space::Kind::solid;
    }
    const Borders borders(spaces);
    std::vector<std::size_t> single;
    double single_m = 0;
    double faces_m = 0;
    for (std::size_t i = 0; i < is_wall.size(); ++i) {
        if (!is_wall[i]) continue;
        const Edge& line = sketch.lines[i];
        std::array<double, 2> free_m{};
        for (const std::uint32_t border : borders.lines.near(line, loose_wall_m)) {
            const Edge& edge = borders.lines[border];
            const Interval stretch = beside(line, edge);
            if (stretch.length() > 0 && parallel(line, edge) &&
                edge.distance(part_of(line, stretch).middle()) < loose_wall_m * 0.7)
                free_m.at(dot(line.direction(), edge.direction()) > 0 ? 0 : 1) += stretch.length();
        }
        const auto [less, more] = std::minmax(free_m[0], free_m[1]);
        const bool is_single = less > 0.6 * more && less > 0.25 * line.length();
        if (line.length() > long_line_m) (is_single ? single_m : faces_m) += more;
        if (is_single && sketch.pieces[i].role == Role::unknown) single.push_back(i);
    }
    if (faces_m < 0.6 * single_m) return false;
    for (const std::size_t i : single) is_wall[i] = false;
    return !single.empty();
}

Clues clues_in(const Sketch& sketch, const Swings& swings) {
    constexpr double narrowest_door_m = 0.5;
    Clues clues{.swings = swings.doors};
    std::vector<Edge> windows;
    std::vector<Edge> either;
    for (std::size_t i = 0; i < sketch.pieces.size(); ++i) {
        const Role role = swings.drawn[i] ? Role::ignore : sketch.pieces[i].role;
        if (role == Role::door && sketch.lines[i].length() >= narrowest_door_m)
            clues.door_lines.push_back(sketch.lines[i]);
        if (role == Role::window) windows.push_back(sketch.lines[i]);
        if (role == Role::opening) either.push_back(sketch.lines[i]);
    }
    std::ranges::stable_sort(clues.door_lines, std::greater(), &Edge::length);
    clues.window_lines = Lines(std::move(windows));
    clues.opening_lines = Lines(std::move(either));
    return clues;
}

// The walls, and the lines of doors that reach from one to another.
std::vector<Edge> with_door_lines(const Lines& walls, const Clues& clues) {
    std::vector<Edge> lines = walls.all();
    for (const Edge& door : clues.door_lines) {
        const double loose_m = std::max(walls.distance(door.a, 1), walls.distance(door.b, 1));
        if (loose_m < touching_m && walls.distance(door.middle(), 1) > touching_m)
            lines.push_back(lengthened(door, loose_m));
    }
    return lines;
}

// The walls with every gap closed, and every door that stands between two walls shut.
std::vector<Edge> closed_up(std::vector<Edge> lines, const Clues& clues) {
    const Lines open(lines);
    for (const Gap& gap : clues.gaps) {
        for (const Edge& face : gap.faces(open)) lines.push_back(face);
    }
    const Lines walls(lines);
    for (const Edge& door : clues.swings) {
        if (walls.distance(door.middle(), 1) < std::min(0.25, 0.4 * door.length())) continue;
        const Interval beyond{-walls.distance(door.a, 0.4), door.length() + walls.distance(door.b, 0.4)};
        lines.push_back(part_of(door, beyond));
    }
    return lines;
}

Layout lay_out(const Sketch& sketch, const std::vector<Edge>& walls, const Clues& clues, bool guessed) {
    Layout layout{spaces_between(closed_up(walls, clues))};
    const bool outlined = !sketch.floors.empty();
    mark_solids(layout.spaces, sketch);
    mark_thresholds(layout.spaces, clues.gaps);
    if (!outlined) {
        mark_hollow_walls(layout.spaces, clues.gaps);
        if (guessed) mark_surroundings(layout.spaces, clues);
        layout.porches = mark_porches(layout.spaces, clues);
    }
    // JuPedSim's exits are areas anywhere on the floor.
    const double exit_reach_m = outlined ? 30 : 1;
    layout.seating = seat_openings(layout.spaces, clues, sketch.exits, exit_reach_m);
    layout.doorless = mark_doorless(layout.spaces, layout.seating.openings, sketch);
    std::erase_if(layout.seating.openings, [&](const Opening& window) {
        return layout.spaces[window.room].kind != Space::Kind::room ||
               layout.spaces[window.other.value_or(window.room)].kind != Space::Kind::room;
    });
    return layout;
}

// A gap that parts nothing from anything is no doorway. Returns whether there were any.
bool drop_idle_gaps(std::vector<Gap>& gaps, const std::vector<bool>& is_used) {
    std::vector<Gap> rest;
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        if (is_used[i] || !(gaps[i].bare() || gaps[i].only_outer)) rest.push_back(gaps[i]);
    }
    return std::exchange(gaps, rest).size() > rest.size();
}

}  // namespace

Layout find_rooms(const Sketch& sketch, std::vector<bool> is_wall) {
    constexpr int most_rounds = 3;
    if (is_too_dense(Lines(chosen(sketch, is_wall)))) return {.too_dense = true};
    const Swings swings = find_swings(sketch, is_wall);
    Clues clues = clues_in(sketch, swings);
    bool guessed = false;
    for (std::size_t i = 0; i < is_wall.size(); ++i) {
        is_wall[i] = is_wall[i] && !swings.drawn[i];
        guessed = guessed || (is_wall[i] && sketch.pieces[i].role == Role::unknown);
    }

    std::vector<Edge> walls;
    std::vector<Space> open_plan;
    for (int round = 1; round <= most_rounds; ++round) {
        walls = with_door_lines(Lines(chosen(sketch, is_wall)), clues);
        open_plan = spaces_between(walls);
        if (!guessed || round == most_rounds || !drop_single_lines(sketch, open_plan, is_wall)) break;
    }
    mark_solids(open_plan, sketch);
    for (Space& space : open_plan) {
        if (!sketch.floors.empty() && space.kind == Space::Kind::outside) space.kind = Space::Kind::solid;
    }
    std::vector<bool> is_sign(is_wall.size());
    for (std::size_t i = 0; i < is_sign.size(); ++i) is_sign[i] = !is_wall[i] && !swings.drawn[i];
    clues.gaps = find_gaps(open_plan, sketch, is_sign, swings.doors);

    Layout layout = lay_out(sketch, walls, clues, guessed);
    for (int round = 1; round <= most_rounds && drop_idle_gaps(clues.gaps, layout.seating.gap_is_used); ++round)
        layout = lay_out(sketch, walls, clues, guessed);
    return layout;
}

}  // namespace muster::drawing
