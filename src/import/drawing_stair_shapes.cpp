#include "import/drawing_stair_shapes.hpp"

namespace muster::drawing {
namespace {

constexpr double shortest_going_m = 2.9;  // of a whole storey: 46 degrees
constexpr double usual_going_m = 5;
constexpr double narrowest_stair_m = 0.7;
constexpr double clearance_m = 0.04;

// The corners of the landing from the top of one flight to the foot of the next, if they join up.
std::optional<std::vector<Point>> landing_between(const Edge& below, const Edge& above, double width) {
    const Point out = below.direction();
    const Point in = above.direction();
    const Point apart = above.a - below.b;
    const double ahead = dot(apart, out);
    const double aside = std::abs(cross(out, apart));
    if (dot(out, in) > 0.9)
        return aside < 0.3 && ahead > 0.1 && ahead < 3 ? std::optional(std::vector<Point>{}) : std::nullopt;
    if (dot(out, in) < -0.9) {
        if (aside < 0.95 * width || aside > 3.5 * width || std::abs(ahead) > 2) return std::nullopt;
        const double depth = std::max(ahead, 0.0) + width / 2;
        return std::vector{below.b + out * depth, above.a + out * (depth - ahead)};
    }
    const double before = cross(apart, in) / cross(out, in);
    const double after = cross(out, apart) / cross(out, in);
    const Interval usual{0.3 * width, 2 * width};
    return usual.contains(before) && usual.contains(after) ? std::optional(std::vector{below.b + out * before})
                                                           : std::nullopt;
}

std::optional<StairPlan> joined(const std::vector<Edge>& flights, double width) {
    double going = 0;
    for (const Edge& flight : flights) going += flight.length();
    if (going < shortest_going_m || width < narrowest_stair_m - clearance_m) return std::nullopt;
    StairPlan stair{.width_m = width};
    double risen = 0;
    for (std::size_t i = 0; i < flights.size(); ++i) {
        const auto landing = i > 0 ? landing_between(flights[i - 1], flights[i], width) : std::vector<Point>{};
        if (!landing) return std::nullopt;
        for (const Point corner : *landing) stair.path.emplace_back(corner, risen / going);
        stair.path.emplace_back(flights[i].a, risen / going);
        risen += flights[i].length();
        stair.path.emplace_back(flights[i].b, risen / going);
    }
    return stair;
}

// `from` runs from the open end to the far wall.
void add_stairs_along(const Edge& from, double breadth, std::vector<StairPlan>& stairs) {
    const double length = from.length();
    const Point left = left_of(from.direction());
    const auto flight = [&](double start, double end, double offset) {
        const Edge line = part_of(from, {start, end});
        return Edge{line.a + left * offset, line.b + left * offset};
    };
    const auto add = [&](const std::vector<Edge>& flights, double width) {
        if (std::optional<StairPlan> stair = joined(flights, width)) stairs.push_back(std::move(*stair));
    };
    for (const double apron : {0.0, 1.1}) {
        for (const double side : {1.0, -1.0}) {
            const double width = std::min(breadth / 2 - clearance_m, 1.5);
            const double offset = side * (breadth - width - clearance_m) / 2;
            const double turn = length - width - clearance_m;
            const double start = std::max(apron, turn - usual_going_m / 2);
            if (turn > start) add({flight(start, turn, offset), flight(turn, start, -offset)}, width);

            const double single = std::min(breadth - clearance_m, 1.2);
            const double run = std::min(length - 2 * apron, usual_going_m);
            if (run > 0)
                add({flight((length - run) / 2, (length + run) / 2, side * (breadth - single - clearance_m) / 2)},
                    single);
        }
    }
}

}  // namespace

std::vector<StairPlan> stairs_over(std::vector<Flight> flights) {
    constexpr std::size_t most_flights = 3;
    std::ranges::stable_sort(flights, std::greater(), [](const Flight& flight) { return flight.line.length(); });
    std::vector<StairPlan> stairs;
    for (std::size_t count = std::min(flights.size(), most_flights); count > 0; --count) {
        std::vector<std::size_t> order;
        double width = flights.front().width_m;
        for (std::size_t i = 0; i < count; ++i) {
            order.push_back(i);
            width = std::min(width, flights[i].width_m);
        }
        do {
            for (unsigned flips = 0; flips < 1U << count; ++flips) {
                std::vector<Edge> lines;
                for (const std::size_t i : order) {
                    const Edge& line = flights[i].line;
                    lines.push_back((flips >> i & 1U) != 0 ? Edge{line.b, line.a} : line);
                }
                if (std::optional<StairPlan> stair = joined(lines, width - clearance_m))
                    stairs.push_back(std::move(*stair));
            }
        } while (std::ranges::next_permutation(order).found);
    }
    return stairs;
}

Well well_around(const std::vector<Point>& points, Point along) {
    Box box;
    for (const Point p : points) box.add({dot(p, along), cross(along, p)});
    const Point side = left_of(along) * box.middle().y;
    return {{along * box.low.x + side, along * box.high.x + side}, box.size().y};
}

std::vector<StairPlan> stairs_in(const Well& well) {
    const Point across = left_of(well.line.direction()) * (well.width_m / 2);
    const Point middle = well.line.middle();
    std::vector<StairPlan> stairs;
    add_stairs_along(well.line, well.width_m, stairs);
    add_stairs_along({well.line.b, well.line.a}, well.width_m, stairs);
    add_stairs_along({middle - across, middle + across}, well.line.length(), stairs);
    add_stairs_along({middle + across, middle - across}, well.line.length(), stairs);
    return stairs;
}

Region footprint_of(const StairPlan& stair) {
    Region strips;
    for (std::size_t i = 1; i < stair.path.size(); ++i) {
        const Edge piece{Point(stair.path[i - 1]), Point(stair.path[i])};
        const double before = i > 1 ? stair.width_m / 2 : 0;
        const double after = i + 1 < stair.path.size() ? stair.width_m / 2 : 0;
        strips.push_back(strip(part_of(piece, {-before, piece.length() + after}), stair.width_m));
    }
    return strips;
}

}  // namespace muster::drawing
