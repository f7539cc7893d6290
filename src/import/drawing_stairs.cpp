// Of the stairs that fit a place, the best keeps within the rooms and leaves their doors within reach of its ends.

#include "import/drawing_stairs.hpp"

#include "building/overlay.hpp"
#include "import/drawing_stair_shapes.hpp"

namespace muster::drawing {
namespace {

using From = Proposal::From;

constexpr double body_m = 0.22;
constexpr double worst_cost = 6;

Polygon shape_of(const RoomPlan& room) { return {room.outline, room.holes}; }

Point longest_direction(const std::vector<Edge>& edges) {
    return std::ranges::max(edges, {}, &Edge::length).direction();
}

// What is lost on a floor, as square metres of stair in walls, and doors that are cut off. Nothing if nobody could
// step off at `end`.
std::optional<double> cost_on(const FloorPlan& floor, const Region& footprint, Region blocked, Point end,
                              Point outward) {
    Box box;
    for (const Polygon& part : footprint) {
        for (const Point p : part.outline) box.add(p);
    }
    const Point stand = end + outward * 0.5;
    Region rooms;
    for (const RoomPlan& room : floor.rooms) {
        if (bounds(room.outline).meets(box.grown(1))) rooms.push_back(shape_of(room));
    }
    const auto room = std::ranges::find_if(rooms, [&](const Polygon& shape) { return contains(shape, stand); });
    if (room == rooms.end()) return std::nullopt;
    blocked.insert(blocked.end(), footprint.begin(), footprint.end());
    const Region free = grow(subtract({*room}, blocked), -body_m);
    const auto reached = std::ranges::find_if(free, [&](const Polygon& part) { return contains(part, stand); });
    if (reached == free.end()) return std::nullopt;
    int doors = 0;
    int cut_off = 0;
    for (const DoorPlan& door : floor.doors) {
        if (!bounds(room->outline).grown(1).contains(door.at)) continue;
        const Point threshold = nearest_on(*room, door.at);
        if (norm(threshold - door.at) > 0.35) continue;
        ++doors;
        if (norm(nearest_in(*reached, threshold) - threshold) > body_m + 0.1) ++cut_off;
    }
    if (doors > 0 && cut_off == doors) return std::nullopt;
    const bool cramped = !contains(*room, end + outward * 1.4);
    const bool through_a_wall = !contains(*room, end + outward * 0.02);
    return area(subtract(footprint, rooms)) / 2 + 3 * cut_off + (through_a_wall ? 1.5 : 0) + (cramped ? 0.2 : 0);
}

class Proposer {
public:
    Proposer(const FloorPlan& lower, const FloorPlan& upper, const std::vector<Proposal>& arriving)
        : lower_(lower), upper_(upper) {
        for (const Proposal& each : arriving) {
            for (const Polygon& part : footprint_of(each.stair)) openings_.push_back(part);
            earlier_.push_back(each.stair);
        }
    }

    std::vector<Proposal> proposals;

    bool has_one_near(const Box& box) const {
        return std::ranges::any_of(taken_,
                                   [&](const Polygon& part) { return box.contains(bounds(part.outline).middle()); });
    }

    // Takes the best, if any will do.
    bool choose(const std::vector<StairPlan>& stairs, From from, double least = worst_cost) {
        std::optional<StairPlan> best;
        double handicap = 0;  // the earlier are the likelier
        for (const StairPlan& stair : stairs) {
            const double cost = cost_of(stair) + (handicap += 0.01);
            if (cost < least) std::tie(least, best) = std::pair(cost, stair);
        }
        if (!best) return false;
        for (const Polygon& part : footprint_of(*best)) taken_.push_back(part);
        for (Point3& p : best->path) p.z = blend(lower_.elevation_m.value_or(0), upper_.elevation_m.value_or(0), p.z);
        proposals.push_back({*best, from});
        return true;
    }

private:
    double cost_of(const StairPlan& stair) const {
        const Region footprint = footprint_of(stair);
        if (!taken_.empty() && area(intersect(footprint, taken_)) > 0.1) return worst_cost;
        const std::vector<Point3>& path = stair.path;
        const Point foot(path.front());
        const Point head(path.back());
        Region below = openings_;
        below.insert(below.end(), taken_.begin(), taken_.end());
        const auto down = cost_on(lower_, footprint, below, foot, unit(foot - Point(path[1])));
        const auto up =
            down ? cost_on(upper_, footprint, taken_, head, unit(head - Point(path[path.size() - 2]))) : std::nullopt;
        // One that starts where the last one ends would leave no headroom over it.
        const bool turns_back = std::ranges::any_of(earlier_, [&](const StairPlan& other) {
            return norm(Point(other.path.back()) - foot) < stair.width_m / 2;
        });
        return up && !turns_back ? *down + *up : worst_cost;
    }

    const FloorPlan& lower_;
    const FloorPlan& upper_;
    std::vector<StairPlan> earlier_;
    Region openings_;  // in the lower floor
    Region taken_;
};

// Unnamed rows of lines may be shelves or tiles, unless the other floor has them too or the room is called a stair.
bool is_trusted(const Flight& flight, const FloorPlan& floor, const StairSigns& other) {
    const Point middle = flight.line.middle();
    return flight.named ||
           std::ranges::any_of(other.flights, [&](const Flight& twin) { return twin.line.distance(middle) < 2; }) ||
           std::ranges::any_of(floor.rooms, [&](const RoomPlan& room) {
               return room.use == RoomUse::stair && contains(room.outline, middle);
           });
}

void follow_treads(const std::vector<Flight>& flights, Proposer& proposer) {
    std::vector<Box> boxes;
    boxes.reserve(flights.size());
    for (const Flight& flight : flights) boxes.push_back(bounds(strip(flight.line, flight.width_m).outline).grown(0.7));
    for (const std::vector<std::uint32_t>& group : groups_of(boxes)) {
        std::vector<Flight> own;
        std::vector<Point> corners;
        for (const std::uint32_t i : group) {
            own.push_back(flights[i]);
            for (const Point p : strip(flights[i].line, flights[i].width_m).outline) corners.push_back(p);
        }
        if (proposer.has_one_near(bounds(corners)) || proposer.choose(stairs_over(own), From::treads)) continue;
        // The plan cuts a flight short, or draws the treads of two as one.
        const Well well = well_around(corners, own.front().line.direction());
        const double more_m = std::max(well.width_m > 1.6 ? well.width_m / 2 : 3.2 - well.line.length(), 0.0);
        std::vector<StairPlan> stairs = stairs_in({part_of(well.line, {0, well.line.length() + more_m}), well.width_m});
        for (StairPlan& stair : stairs_in({part_of(well.line, {-more_m, well.line.length()}), well.width_m}))
            stairs.push_back(std::move(stair));
        proposer.choose(stairs, From::well);
    }
}

void fill_well(const std::vector<Edge>& lines, Proposer& proposer) {
    constexpr double largest_well_m = 15;
    std::vector<Point> points;
    for (const Edge& line : lines) points.insert(points.end(), {line.a, line.b});
    const Box box = bounds(points);
    if (norm(box.size()) < largest_well_m && !proposer.has_one_near(box))
        proposer.choose(stairs_in(well_around(points, longest_direction(lines))), From::well);
}

void follow_outlines(const std::vector<Edge>& lines, Proposer& proposer) {
    std::vector<Box> boxes;
    boxes.reserve(lines.size());
    for (const Edge& line : lines) boxes.push_back(Box::around(line, 0.2));
    for (const std::vector<std::uint32_t>& group : groups_of(boxes)) {
        std::vector<Edge> own;
        own.reserve(group.size());
        for (const std::uint32_t i : group) own.push_back(lines[i]);
        fill_well(own, proposer);
    }
}

// Along a wall of the floor that two rooms have in common, with corridors and the largest first.
void invent(const FloorPlan& lower, const FloorPlan& upper, Proposer& proposer) {
    constexpr std::size_t most_tried = 6;
    std::vector<std::pair<double, Polygon>> common;
    const auto weight = [](const RoomPlan& room) {
        return room.use == RoomUse::corridor || room.use == RoomUse::lobby ? 3 : 1;
    };
    for (const RoomPlan& below : lower.rooms) {
        for (const RoomPlan& above : upper.rooms) {
            if (!bounds(below.outline).grown(-1).meets(bounds(above.outline))) continue;
            for (const Polygon& part : intersect({shape_of(below)}, {shape_of(above)}))
                common.emplace_back(area(part) * weight(below) * weight(above), part);
        }
    }
    std::ranges::stable_sort(common, std::greater(), [](const auto& each) { return each.first; });
    for (std::size_t i = 0; i < std::min(common.size(), most_tried); ++i) {
        std::vector<Edge> walls = edges_of(common[i].second.outline);
        std::ranges::stable_sort(walls, std::greater(), &Edge::length);
        for (std::size_t j = 0; j < std::min(walls.size(), most_tried); ++j) {
            for (const auto& [length, width] : {std::pair(3.8, 2.5), std::pair(6.4, 1.1)}) {
                const Point in = left_of(walls[j].direction()) * (width / 2);
                for (const double start : {0.0, walls[j].length() - length}) {
                    const Edge side = part_of(walls[j], {start, start + length});
                    if (proposer.choose(stairs_in({{side.a + in, side.b + in}, width}), From::nothing, 0.5)) return;
                }
            }
        }
    }
}

}  // namespace

std::vector<Proposal> propose_stairs(const FloorPlan& lower, const FloorPlan& upper,
                                     const std::array<StairSigns, 2>& signs, const std::vector<Proposal>& arriving) {
    Proposer proposer(lower, upper, arriving);
    const std::array floors{&lower, &upper};
    for (const std::size_t i : {0U, 1U}) {
        std::vector<Flight> flights = signs.at(i).flights;
        std::erase_if(flights,
                      [&](const Flight& flight) { return !is_trusted(flight, *floors.at(i), signs.at(1 - i)); });
        follow_treads(flights, proposer);
    }
    for (const StairSigns& each : signs) follow_outlines(each.lines, proposer);
    for (const FloorPlan* floor : floors) {
        for (const RoomPlan& room : floor->rooms) {
            if (room.use == RoomUse::stair) fill_well(edges_of(room.outline), proposer);
        }
    }
    if (proposer.proposals.empty()) follow_treads(signs[0].flights, proposer);
    if (proposer.proposals.empty()) invent(lower, upper, proposer);
    return std::move(proposer.proposals);
}

}  // namespace muster::drawing
