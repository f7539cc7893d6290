#include "import/drawing_treads.hpp"

namespace muster::drawing {
namespace {

constexpr Interval going_m{0.2, 0.38};
constexpr Interval width_m{0.65, 5};
constexpr std::size_t most_treads = 26;  // more are tiles or joists

bool may_be_a_tread(const Sketch& sketch, std::size_t line) {
    const Role role = sketch.pieces[line].role;
    return (role == Role::stair || role == Role::unknown) && width_m.contains(sketch.lines[line].length());
}

// The treads that follow `first` to one side, at even steps.
std::vector<std::uint32_t> row_from(const Sketch& sketch, std::uint32_t first, double side,
                                    const std::vector<bool>& used) {
    const Edge& base = sketch.lines[first];
    std::vector<std::uint32_t> row;
    Interval step = going_m;
    for (std::uint32_t last = first; row.size() <= most_treads;) {
        const double reached = side * offset_from(base, sketch.lines[last].middle());
        std::optional<std::uint32_t> next;
        double nearest = step.high;
        for (const std::uint32_t line : sketch.lines.near(sketch.lines[last], step.high)) {
            const Edge& tread = sketch.lines[line];
            const double going = side * offset_from(base, tread.middle()) - reached;
            if (used[line] || going < step.low || going > nearest || !may_be_a_tread(sketch, line) ||
                !parallel(base, tread) || beside(base, tread).length() < 0.75 * std::max(base.length(), tread.length()))
                continue;
            next = line;
            nearest = going;
        }
        if (!next) break;
        if (row.empty()) step = Interval{nearest, nearest}.grown(0.04);
        row.push_back(last = *next);
    }
    return row;
}

}  // namespace

std::vector<Flight> take_flights(Sketch& sketch) {
    std::vector<Flight> flights;
    std::vector<bool> used(sketch.pieces.size());
    for (std::uint32_t first = 0; first < used.size(); ++first) {
        if (used[first] || !may_be_a_tread(sketch, first)) continue;
        const std::vector<std::uint32_t> left = row_from(sketch, first, 1, used);
        const std::vector<std::uint32_t> right = row_from(sketch, first, -1, used);
        const std::size_t treads = left.size() + right.size() + 1;
        const bool named = sketch.pieces[first].role == Role::stair;
        if (treads < (named ? 3U : 5U)) continue;
        const Edge base = sketch.lines[first];
        const auto end_of = [&](const std::vector<std::uint32_t>& row) {
            return base.middle() +
                   left_of(base.direction()) * (row.empty() ? 0 : offset_from(base, sketch.lines[row.back()].middle()));
        };
        const Flight flight{{end_of(right), end_of(left)}, base.length(), named};
        // With the treads go their nosings, the arrow and the line that breaks the flight.
        const Polygon footprint = strip(lengthened(flight.line, 0.05), flight.width_m + 0.05);
        for (const std::uint32_t line : sketch.lines.near(flight.line, flight.width_m)) {
            const Edge& edge = sketch.lines[line];
            if (!contains(footprint, edge.a) || !contains(footprint, edge.b) ||
                std::abs(offset_from(flight.line, edge.middle())) > flight.width_m / 2 - 0.05)
                continue;
            used[line] = true;
            sketch.pieces[line].wall_like = false;
        }
        for (const std::uint32_t line : left) used[line] = true;
        for (const std::uint32_t line : right) used[line] = true;
        if (treads <= most_treads) flights.push_back(flight);
    }
    return flights;
}

}  // namespace muster::drawing
