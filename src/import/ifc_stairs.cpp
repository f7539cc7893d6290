// Joins flights into stairs, and leads their ends to the rooms that they serve.

#include "building/dimensions.hpp"
#include "import/ifc_flights.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

constexpr double longest_landing_m = 8;
constexpr double steepest = 1.9;  // rise over going, just within what a plan allows

struct End {
    Point at;
    Point outward;
    double z_m;
};

End foot_of(const Flight& flight) { return {flight.line[0], unit(flight.line[0] - flight.line[1]), flight.foot_m}; }

End head_of(const Flight& flight) {
    return {flight.line.back(), unit(flight.line.back() - flight.line[flight.line.size() - 2]), flight.head_m};
}

bool is_level_with(const Space& space, const End& end) { return !space.gone && std::abs(space.z_m - end.z_m) <= 0.45; }

bool has_floor_at(const Space& space, Point p) {
    return contains(space.shape, p) &&
           std::ranges::none_of(space.voids, [&](const Ring& ring) { return contains(ring, p); });
}

struct Arrival {
    const Space* space = nullptr;
    double after_m = 0;
};

// The first room straight ahead.
Arrival room_ahead(const Works& works, const BoxIndex& index, const End& end, double reach_m) {
    const std::vector<std::uint32_t> near = index.meeting(Box::around(end.at, reach_m));
    for (int step = 2; step * 0.05 <= reach_m; ++step) {
        const Space* best = nullptr;
        for (const std::uint32_t i : near) {
            const Space& space = works.spaces[i];
            if (!is_level_with(space, end) || !has_floor_at(space, end.at + end.outward * (step * 0.05))) continue;
            if (best == nullptr || std::abs(space.z_m - end.z_m) < std::abs(best->z_m - end.z_m)) best = &space;
        }
        if (best != nullptr) return {best, step * 0.05};
    }
    return {};
}

// A space that only holds a stair can leave a strip of floor before its end, too narrow to stand on. The stair must
// then go on over it, into the next room. Zero if there is none.
double strip_before(const Works& works, const BoxIndex& index, const End& end, double width_m) {
    constexpr double step_m = 0.01;
    const std::vector<std::uint32_t> near = index.meeting(Box::around(end.at, thickest_wall_m + width_m));
    const auto room_at = [&](Point p) {
        return std::ranges::find_if(near, [&](std::uint32_t i) {
            return is_level_with(works.spaces[i], end) && contains(works.spaces[i].shape, p);
        });
    };
    const auto own = room_at(end.at - end.outward * step_m);
    const auto next = room_at(end.at + end.outward * thickest_wall_m);
    if (own == near.end() || next == near.end() ||
        (!works.spaces[*own].open_to.contains(*next) && !works.spaces[*next].open_to.contains(*own)))
        return 0;
    double strip_m = 0;
    for (const double side : {-0.45, 0.0, 0.45}) {
        const Point from = end.at + left_of(end.outward) * (side * width_m);
        for (int step = 0; step * step_m < thickest_wall_m; ++step) {
            if (contains(works.spaces[*own].shape, from + end.outward * (step * step_m)))
                strip_m = std::max(strip_m, (step + 1) * step_m);
        }
    }
    return strip_m;
}

// The corners of the way over a landing, between the ends of two flights or a flight and a door.
std::vector<Point> way_between(const End& from, const End& to, double width_m) {
    const Point apart = to.at - from.at;
    const double turn = cross(from.outward, to.outward);
    if (std::abs(turn) > 0.5) {
        const double first_m = cross(apart, to.outward) / turn;
        const double second_m = cross(apart, from.outward) / turn;
        if (first_m > 0.1 && second_m > 0.1) return {from.at + from.outward * first_m};
    }
    if (dot(from.outward, to.outward) > 0.5) {
        const double ahead_m = dot(apart, from.outward);
        return {from.at + from.outward * (width_m / 2 + std::max(ahead_m, 0.0)),
                to.at + to.outward * (width_m / 2 + std::max(-ahead_m, 0.0))};
    }
    return {};
}

// Keeps the points without which the line would move by more than a few centimetres.
std::vector<Point> thinned(const std::vector<Point>& line) {
    constexpr double tolerance_m = 0.03;
    std::vector<Point> kept{line.front()};
    for (std::size_t from = 0, to = 2; to < line.size(); ++to) {
        const auto strays = [&](Point p) { return Edge{line[from], line[to]}.distance(p) > tolerance_m; };
        if (std::none_of(&line[from], &line[to], strays)) continue;
        from = to - 1;
        kept.push_back(line[from]);
    }
    kept.push_back(line.back());
    return kept;
}

// At one slope throughout. One that is too steep is drawn out at both ends.
void add_flight(const Flight& flight, std::vector<Point3>& path) {
    std::vector<Point> line = flight.line;
    double length_m = 0;
    for (std::size_t i = 1; i < line.size(); ++i) length_m += norm(line[i] - line[i - 1]);
    const double lacking_m = std::max((flight.head_m - flight.foot_m) / steepest - length_m, 0.0);
    line.front() += foot_of(flight).outward * (lacking_m / 2);
    line.back() += head_of(flight).outward * (lacking_m / 2);
    double gone_m = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        gone_m += i > 0 ? norm(line[i] - line[i - 1]) : 0;
        path.emplace_back(line[i], blend(flight.foot_m, flight.head_m, gone_m / (length_m + lacking_m)));
    }
}

struct Approach {
    double z_m;
    std::vector<Point> way;  // level, onward from the flight
};

// Where an end leads: to the room before it, or over a landing to a door or to the nearest floor.
std::optional<Approach> approach(const Works& works, const BoxIndex& index, const End& end, double width_m) {
    if (const Arrival ahead = room_ahead(works, index, end, thickest_wall_m); ahead.space != nullptr) {
        const double strip_m = strip_before(works, index, end, width_m);
        return Approach{ahead.space->z_m, strip_m > 0 ? Ring{end.at + end.outward * strip_m} : Ring{}};
    }
    const Fitting* door = nullptr;
    double nearest_m = 2.5 + width_m;
    for (const Fitting& fitting : works.fittings) {
        const Point apart = end.at - fitting.span.middle();
        if (fitting.kind == Kind::window || fitting.other || !is_level_with(works.spaces[fitting.room], end) ||
            norm(apart) >= nearest_m || dot(apart, fitting.outward()) < 0 || dot(apart, end.outward) > 0) {
            continue;
        }
        door = &fitting;
        nearest_m = norm(apart);
    }
    if (door != nullptr) {
        Approach to_door{works.spaces[door->room].z_m,
                         way_between(end, {door->span.middle(), door->outward(), 0}, width_m)};
        to_door.way.push_back(door->span.middle());
        return to_door;
    }
    if (const Arrival ahead = room_ahead(works, index, end, 3); ahead.space != nullptr)
        return Approach{ahead.space->z_m, {end.at + end.outward * ahead.after_m}};
    const Point corner = end.at + end.outward * (width_m / 2);
    for (const double reach_m : {width_m, 3.0}) {
        for (const double side : {1.0, -1.0}) {
            const End turned{corner, left_of(end.outward) * side, end.z_m};
            if (const Arrival beside = room_ahead(works, index, turned, reach_m); beside.space != nullptr)
                return Approach{beside.space->z_m,
                                {corner, corner + turned.outward * std::max(beside.after_m, width_m / 2)}};
        }
    }
    return std::nullopt;
}

std::vector<Flight> read_flights(Works& works) {
    std::map<std::pair<std::size_t, std::uint64_t>, std::vector<const Element*>> stairs;
    for (const Kind kind : {Kind::stair, Kind::ramp}) {
        for (const Element* part : works.all(kind))
            stairs[{part->file, part->owner != 0 ? part->owner : part->line}].push_back(part);
    }
    std::vector<Flight> all;
    for (auto& [whole, parts] : stairs) {
        std::ranges::stable_partition(parts, &Element::has_shape);
        const std::vector<Flight> flights = flights_of(parts);
        if (flights.empty())
            works.ledger.left_out("stair", "with no steps that can be read", works.label(*parts.front()));
        for (const Flight& flight : flights) {
            const auto is_twin = [&](const Flight& other) {
                return std::abs(other.foot_m - flight.foot_m) < 0.25 && norm(other.line[0] - flight.line[0]) < 0.3;
            };
            if (std::ranges::none_of(all, is_twin)) all.push_back(flight);
        }
    }
    std::ranges::stable_sort(all, {}, &Flight::foot_m);
    return all;
}

// For flights that the file does not make parts of one stair, and whose landing may be a plain slab or missing.
bool may_share_a_landing(Works& works, const End& a, const End& b) {
    constexpr double near_m = 3.5;
    const Edge way{a.at + a.outward * 0.4, b.at + b.outward * 0.4};
    return !works.fabric.crosses(way, a.z_m + 1.273) &&
           (way.length() < near_m || contains(works.fabric.floor_at(Box::around(way, 0), a.z_m), way.middle()));
}

// Of the flights that share a landing with this end of one, the nearest. A room's floor is no landing.
std::optional<std::size_t> flight_beyond(Works& works, const BoxIndex& index, const std::vector<Flight>& flights,
                                         std::size_t from, bool upward) {
    const End end = upward ? head_of(flights[from]) : foot_of(flights[from]);
    if (room_ahead(works, index, end, thickest_wall_m).space != nullptr) return std::nullopt;
    std::optional<std::size_t> best;
    double nearest_m = longest_landing_m;
    for (std::size_t i = upward ? from + 1 : 0; i < (upward ? flights.size() : from); ++i) {
        const End other = upward ? foot_of(flights[i]) : head_of(flights[i]);
        if (std::abs(other.z_m - end.z_m) > 0.3 || norm(other.at - end.at) >= nearest_m ||
            room_ahead(works, index, other, thickest_wall_m).space != nullptr ||
            (flights[i].element != flights[from].element && !may_share_a_landing(works, end, other))) {
            continue;
        }
        best = i;
        nearest_m = norm(other.at - end.at);
    }
    return best;
}

// A stair that forks: its second branch ends on the landing of the first.
Approach onto_landing(const End& end, const End& trunk, double width_m) {
    std::vector<Point> way = way_between(end, trunk, width_m);
    if (way.empty()) way.push_back(blend(end.at, trunk.at, 0.5));
    return {trunk.z_m, way};
}

struct Series {
    std::vector<Flight> flights;
    std::optional<End> trunk_below;
    std::optional<End> trunk_above;
};

void add_stair(Works& works, const BoxIndex& index, Series series) {
    std::vector<Flight>& flights = series.flights;
    Stairway stair{flights.front().element, {}, flights.front().width_m};
    for (const Flight& flight : flights) stair.width_m = std::min(stair.width_m, flight.width_m);
    const auto leave_out = [&](std::string_view why) {
        works.ledger.left_out("stair", why, works.label(*stair.element));
    };
    const auto reach = [&](const End& end, const std::optional<End>& trunk) {
        return trunk ? onto_landing(end, *trunk, stair.width_m) : approach(works, index, end, stair.width_m);
    };
    const std::optional<Approach> head = reach(head_of(flights.back()), series.trunk_above);
    const End first = foot_of(flights.front());
    const bool on_the_ground = first.z_m < works.ground_m + same_level_m;
    std::optional<Approach> foot = reach(first, series.trunk_below);
    const auto is_over = [&](const Space& space) {
        return !space.gone && !space.outdoor && contains(space.shape, first.at);
    };
    const bool outside = std::ranges::none_of(works.spaces, is_over);
    if (outside && on_the_ground && foot && !foot->way.empty() && !series.trunk_below &&
        first.z_m > works.ground_m - same_level_m)
        foot.reset();
    if (!head || !foot) {
        const bool fire_escape = head && outside && on_the_ground && head->z_m > works.ground_m + 1.5;
        if (!fire_escape)
            return leave_out(outside ? "outside, where the way out has ended" : "with an end that meets no room");
        stair.exit = true;
        foot = Approach{std::abs(first.z_m - works.ground_m) < same_level_m ? works.ground_m : first.z_m, {}};
    }
    if (head->z_m - foot->z_m <= highest_step_m) return leave_out("no higher than a step");

    Flight& top = flights.back();
    if (top.last_tread_m && std::abs(*top.last_tread_m - head->z_m) < 0.04 && top.line.size() > 2 &&
        head->way.empty() &&
        room_ahead(works, index, {top.line[top.line.size() - 2], head_of(top).outward, head->z_m}, 0.15).space ==
            room_ahead(works, index, head_of(top), thickest_wall_m).space &&
        strip_before(works, index, {top.line[top.line.size() - 2], head_of(top).outward, head->z_m}, stair.width_m) ==
            0) {
        top.line.pop_back();
    }
    top.head_m = head->z_m;
    flights.front().foot_m = foot->z_m;
    for (auto p = foot->way.rbegin(); p != foot->way.rend(); ++p) stair.path.emplace_back(*p, foot->z_m);
    for (std::size_t i = 0; i < flights.size(); ++i) {
        flights[i].line = thinned(flights[i].line);
        if (i + 1 < flights.size()) flights[i].head_m = flights[i + 1].foot_m;
        if (i > 0) {
            for (const Point p : way_between(head_of(flights[i - 1]), foot_of(flights[i]), stair.width_m))
                stair.path.emplace_back(p, flights[i].foot_m);
        }
        add_flight(flights[i], stair.path);
    }
    for (const Point p : head->way) stair.path.emplace_back(p, head->z_m);
    // A level piece of a few centimetres would have no certain direction, and so the flight takes it in.
    const auto is_stub = [](Point3 a, Point3 b) { return a.z == b.z && norm(Point(a - b)) < 0.15; };
    if (is_stub(stair.path[0], stair.path[1])) stair.path.erase(stair.path.begin() + 1);
    if (is_stub(stair.path.back(), stair.path[stair.path.size() - 2])) stair.path.erase(stair.path.end() - 2);
    works.stairs.push_back(std::move(stair));
}

}  // namespace

void lay_stairs(Works& works) {
    const BoxIndex index = works.index_spaces();
    const std::vector<Flight> flights = read_flights(works);
    std::vector<bool> used(flights.size());
    for (std::size_t first = 0; first < flights.size(); ++first) {
        if (used[first]) continue;
        Series series;
        if (const auto below = flight_beyond(works, index, flights, first, false))
            series.trunk_below = head_of(flights[*below]);
        std::optional<std::size_t> i = first;
        for (; i && !used[*i]; i = flight_beyond(works, index, flights, *i, true)) {
            used[*i] = true;
            series.flights.push_back(flights[*i]);
        }
        if (i) series.trunk_above = foot_of(flights[*i]);
        add_stair(works, index, std::move(series));
    }
}

}  // namespace muster::ifc
