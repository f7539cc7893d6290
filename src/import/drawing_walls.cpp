#include "import/drawing_walls.hpp"

#include <map>

namespace muster::drawing {
namespace {

constexpr std::size_t most_candidates = 8;
constexpr std::size_t most_lines_tried = 100'000;  // in all trials together, which bounds their time

// Rooms count if they have doors, the more if those are drawn, and several count more than one of the same area.
// Ragged outlines are a sign of furniture. The weights are ours.
double merit_of(const Layout& layout) {
    const std::vector<Opening>& openings = layout.seating.openings;
    const auto is_drawn = [](const Opening& door) { return !door.window && door.from != Opening::From::gap; };
    const auto drawn = static_cast<double>(std::ranges::count_if(openings, is_drawn));
    std::vector<double> weights(layout.spaces.size(), drawn > 0 ? 0 : 0.05);
    for (const Opening& door : openings) {
        for (const std::size_t room : {door.room, door.other.value_or(door.room)}) {
            if (!door.window) weights[room] = std::max(weights[room], is_drawn(door) || drawn == 0 ? 1 : 0.3);
        }
    }
    double merit = 2 * drawn;
    for (std::size_t i = 0; i < layout.spaces.size(); ++i) {
        const Polygon& shape = layout.spaces[i].shape;
        if (layout.spaces[i].kind != Space::Kind::room) continue;
        const double size_m = std::sqrt(area(shape));
        const double raggedness = static_cast<double>(edges_of(shape).size()) / (4 * size_m + 4);
        merit += weights[i] * std::max(size_m - 1, 0.1) / std::max(raggedness, 1.0);
    }
    return merit;
}

// The lines that bound rooms by their layers' names. Rooms' outlines serve where there are hardly any walls.
std::vector<bool> named_walls(const Sketch& sketch) {
    std::map<Role, double> lengths;
    for (std::size_t i = 0; i < sketch.pieces.size(); ++i) lengths[sketch.pieces[i].role] += sketch.lines[i].length();
    const bool by_rooms = lengths[Role::wall] + lengths[Role::floor] < lengths[Role::room] / 2;
    std::vector<bool> is_wall;
    is_wall.reserve(sketch.pieces.size());
    for (const Piece& piece : sketch.pieces) {
        is_wall.push_back(piece.role == Role::wall || piece.role == Role::window || piece.role == Role::floor ||
                          piece.role == Role::obstacle || (piece.role == Role::room && by_rooms));
    }
    return is_wall;
}

struct Candidate {
    std::set<std::string> names;
    std::vector<std::size_t> lines;
    double length_m = 0;  // of its longer lines
};

std::vector<Candidate> candidates_in(const Sketch& sketch, const std::vector<Layer>& layers) {
    std::map<std::string, Candidate> by_name;
    for (std::size_t i = 0; i < sketch.pieces.size(); ++i) {
        const Piece& piece = sketch.pieces[i];
        if (piece.role != Role::unknown || !piece.wall_like) continue;
        Candidate& candidate = by_name[layers[piece.layer].name];
        candidate.lines.push_back(i);
        if (sketch.lines[i].length() > 0.5) candidate.length_m += sketch.lines[i].length();
    }
    std::vector<Candidate> candidates;
    for (auto& [name, candidate] : by_name) {
        candidate.names = {name};
        candidates.push_back(std::move(candidate));
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::length_m);
    candidates.resize(std::min(candidates.size(), most_candidates));
    return candidates;
}

// Whether the named walls are a fair share of the drawing, and make rooms that most swings open into.
bool needs_no_more(const Layout& layout, const Sketch& sketch, const std::vector<bool>& is_wall,
                   const std::vector<Candidate>& candidates) {
    double named_m = 0;
    for (std::size_t i = 0; i < is_wall.size(); ++i) named_m += is_wall[i] ? sketch.lines[i].length() : 0;
    const auto inner_doors =
        std::ranges::count_if(layout.seating.openings, [](const Opening& door) { return !door.window && door.other; });
    return candidates.empty() ||
           (named_m > candidates.front().length_m / 3 && inner_doors > 1 + 2 * std::ssize(layout.seating.stray_swings));
}

Candidate together(const std::vector<Candidate>& candidates) {
    Candidate all;
    for (const Candidate& each : candidates) {
        all.names.insert(each.names.begin(), each.names.end());
        all.lines.insert(all.lines.end(), each.lines.begin(), each.lines.end());
    }
    return all;
}

}  // namespace

WallChoice choose_walls(const Sketch& sketch, const std::vector<Layer>& layers) {
    std::vector<bool> is_wall = named_walls(sketch);
    WallChoice choice{find_rooms(sketch, is_wall)};
    if (!sketch.floors.empty() || choice.layout.too_dense) return choice;
    std::vector<Candidate> candidates = candidates_in(sketch, layers);
    if (needs_no_more(choice.layout, sketch, is_wall, candidates)) return choice;
    std::size_t tried = 0;
    while (!candidates.empty()) {
        const double so_far = merit_of(choice.layout);
        double most = so_far > 0 ? 1.2 * so_far + 1 : 0;
        std::optional<Candidate> best;
        const auto try_adding = [&](const Candidate& candidate) {
            if (tried > most_lines_tried) return;
            std::vector<bool> more = is_wall;
            for (const std::size_t line : candidate.lines) more[line] = true;
            tried += static_cast<std::size_t>(std::ranges::count(more, true));
            Layout layout = find_rooms(sketch, more);
            if (most == 0 && layout.too_dense) choice.layout.too_dense = true;
            if (merit_of(layout) <= most) return;
            most = merit_of(layout);
            best = candidate;
            choice.layout = std::move(layout);
        };
        std::ranges::for_each(candidates, try_adding);
        if (most == 0 && candidates.size() > 1) try_adding(together(candidates));
        if (!best) break;
        for (const std::size_t line : best->lines) is_wall[line] = true;
        choice.guessed.insert(best->names.begin(), best->names.end());
        std::erase_if(candidates, [&](const Candidate& each) { return best->names.contains(*each.names.begin()); });
    }
    return choice;
}

}  // namespace muster::drawing
