#include "import/ifc_flights.hpp"

namespace muster::ifc {
namespace {

constexpr double flat_m = 0.006;
constexpr Interval risers_m{0.015, 0.42};
constexpr double widest_gap_m = 0.15;  // in the plan, between one tread and the next
constexpr std::size_t most_treads = 4000;

struct Tread {
    Polygon shape;
    Box box;
    double z_m;
    bool sloping;  // a slice of a ramp
};

// Handrails and strings have tops too.
void add_treads(const Region& faces, double z_m, bool sloping, std::vector<Tread>& treads) {
    if (area(faces) < 0.02) return;
    for (const Polygon& face : filled(without_slivers(faces, 0.066))) {
        if (area(face) >= 0.02 && tightest_slot(face.outline).length_m >= 0.35)
            treads.push_back({face, bounds(face.outline), z_m, sloping});
    }
}

std::vector<Tread> level_treads(const std::vector<const Element*>& parts, bool either_way_up) {
    std::vector<Triangle> level;
    for (const Element* part : parts) {
        for (const Triangle& triangle : part->triangles) {
            const double up_m2 = either_way_up ? std::abs(plan_area(triangle)) : plan_area(triangle);
            if (up_m2 > 1e-6 && heights_of(triangle).length() < flat_m) level.push_back(triangle);
        }
    }
    const auto z_of = [](const Triangle& triangle) { return triangle[0].z; };
    std::ranges::stable_sort(level, {}, z_of);
    std::vector<Tread> treads;
    for (auto first = level.begin(); first != level.end();) {
        const auto last =
            std::find_if(first, level.end(), [&](const Triangle& t) { return z_of(t) > z_of(*first) + flat_m; });
        double area_m2 = 0;
        for (auto triangle = first; triangle != last; ++triangle) area_m2 += std::abs(plan_area(*triangle));
        if (area_m2 >= 0.02) add_treads(shadow({first, last}), z_of(*first), false, treads);
        first = last;
    }
    return treads;
}

Ring clipped(const Triangle& triangle, Interval band) {
    Ring points;
    for (std::size_t i = 0; i < 3; ++i) {
        const Point3 a = triangle.at(i);
        const Point3 b = triangle.at((i + 1) % 3);
        const Interval shares = shares_within(a.z, b.z, band);
        if (shares.length() < 0) continue;
        points.emplace_back(blend(a, b, shares.low));
        points.emplace_back(blend(a, b, shares.high));
    }
    return convex_hull(points);
}

// Slices a slope along its contours, so that a ramp is read as a stair is.
void add_slices(const Element& part, std::vector<Tread>& treads) {
    std::vector<Triangle> slope;
    Interval heights{part.heights_m.high, part.heights_m.low};
    for (const Triangle& t : part.triangles) {
        const Point3 u = t[1] - t[0];
        const Point3 v = t[2] - t[0];
        const double lean = norm(Point(u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z)) / 2;
        if (plan_area(t) < 0.01 || lean > 1.3 * plan_area(t) || heights_of(t).length() < flat_m) continue;
        slope.push_back(t);
        heights = {std::min(heights.low, heights_of(t).low), std::max(heights.high, heights_of(t).high)};
    }
    if (slope.empty() || heights.length() < 0.1 || heights.length() > 50) return;
    const int slices = std::max(4, static_cast<int>(heights.length() / 0.15));
    for (int i = 0; i < slices; ++i) {
        const Interval band = Interval{0, heights.length() / slices}.moved(heights.low + i * heights.length() / slices);
        Region faces;
        for (const Triangle& triangle : slope) {
            if (Ring ring = clipped(triangle, band); ring.size() >= 3) faces.push_back({std::move(ring), {}});
        }
        add_treads(grow(faces, 0.002), band.middle(), true, treads);
    }
}

// What can be stepped on: not what lies under a finish, a nosing or the next block.
std::vector<Tread> uncovered(std::vector<Tread> treads) {
    std::ranges::stable_sort(treads, {}, &Tread::z_m);
    std::vector<Tread> open;
    for (auto tread = treads.begin(); tread != treads.end(); ++tread) {
        Region over;
        for (auto next = tread + 1; next != treads.end() && next->z_m < tread->z_m + risers_m.high; ++next) {
            if (next->box.meets(tread->box)) over.push_back(next->shape);
        }
        add_treads(subtract({tread->shape}, over), tread->z_m, tread->sloping, open);
    }
    return open;
}

// Takes the longest series of treads in which each is a step from the last.
std::vector<Tread> take_climb(std::vector<Tread>& treads) {
    std::vector<std::size_t> length(treads.size(), 1);
    std::vector<std::size_t> before(treads.size());
    for (std::size_t i = 0; i < treads.size(); ++i) {
        for (std::size_t j = i; j-- > 0;) {
            if (treads[i].z_m - treads[j].z_m > risers_m.high) break;
            if (treads[i].z_m - treads[j].z_m < risers_m.low || length[j] + 1 <= length[i] ||
                !treads[i].box.grown(widest_gap_m).meets(treads[j].box) ||
                gap_between(treads[i].shape, treads[j].shape) > widest_gap_m) {
                continue;
            }
            length[i] = length[j] + 1;
            before[i] = j;
        }
    }
    std::size_t at = std::ranges::max_element(length) - length.begin();
    std::vector<Tread> climb(length[at]);
    for (std::size_t i = climb.size(); i-- > 0; at = before[at]) {
        climb[i] = treads[at];
        treads.erase(treads.begin() + static_cast<std::ptrdiff_t>(at));
    }
    return climb;
}

Slot riser_between(const Tread& lower, const Tread& upper) {
    const double reach_m = gap_between(lower.shape, upper.shape) / 2 + 0.03;
    Ring corners;
    for (const Polygon& part : intersect(grow({lower.shape}, reach_m), grow({upper.shape}, reach_m)))
        corners.insert(corners.end(), part.outline.begin(), part.outline.end());
    if (corners.empty()) return tightest_slot(upper.shape.outline);
    Slot riser = tightest_slot(corners);
    riser.length_m -= 2 * reach_m;
    return riser;
}

// The far edge of a tread at the end of a flight, whose near edge is `riser`. On a winder it lies round the turn.
Point far_edge(const Tread& tread, const Slot& riser) {
    const Ring outline = simplified(tread.shape.outline, 0.04);
    const Point middle = centroid(tread.shape.outline);
    Point across = left_of(riser.along);
    if (dot(across, middle - riser.centre) < 0) across = -across;
    Point best = riser.centre + across * (2 * dot(middle - riser.centre, across));
    double longest_m = 0.7 * riser.length_m;
    for (const Edge& edge : edges_of(outline)) {
        const bool faces_on = dot(-left_of(edge.direction()), across) > 0.75;
        if (!faces_on || edge.length() <= longest_m || edge.length() > 1.25 * riser.length_m) continue;
        longest_m = edge.length();
        best = edge.middle();
    }
    return best;
}

void add_flights(const std::vector<Tread>& climb, const Element& element, std::vector<Flight>& flights) {
    std::vector<Slot> risers;
    std::vector<double> widths_m;
    std::vector<double> rises_m;
    for (std::size_t i = 0; i + 1 < climb.size(); ++i) {
        risers.push_back(riser_between(climb[i], climb[i + 1]));
        widths_m.push_back(risers.back().length_m);
        rises_m.push_back(climb[i + 1].z_m - climb[i].z_m);
    }
    const double width_m = quantile(widths_m, 0.3);
    if (width_m < 0.4) return;
    const auto is_landing = [&](std::size_t i) {
        return !climb[i].sloping && area(climb[i].shape) > std::min(0.7 * width_m, 0.85) * width_m;
    };
    const auto beyond_m = [&](const Tread& tread) { return quantile(rises_m, 0.5) * (tread.sloping ? 0.5 : 1); };
    Flight flight{&element, {}, width_m, climb.front().z_m};
    if (!is_landing(0)) {
        flight.line.push_back(far_edge(climb.front(), risers.front()));
        flight.foot_m -= beyond_m(climb.front());
    }
    for (std::size_t i = 1; i < climb.size(); ++i) {
        flight.line.push_back(risers[i - 1].centre);
        flight.head_m = climb[i].z_m;
        if (!is_landing(i) && i + 1 < climb.size()) continue;
        if (!is_landing(i)) {
            flight.line.push_back(far_edge(climb[i], risers.back()));
            flight.head_m += beyond_m(climb[i]);
            if (!climb[i].sloping) flight.last_tread_m = climb[i].z_m;
        }
        if (flight.line.size() >= 2) flights.push_back(flight);
        flight = {&element, {}, width_m, climb[i].z_m};
    }
}

std::vector<Flight> flights_among(std::vector<Tread> treads, const Element& element) {
    std::vector<Flight> flights;
    if (treads.size() > most_treads) return flights;
    treads = uncovered(std::move(treads));
    while (treads.size() >= 2) {
        const std::vector<Tread> climb = take_climb(treads);
        if (climb.size() < 2) break;
        add_flights(climb, element, flights);
    }
    return flights;
}

}  // namespace

std::vector<Flight> flights_of(const std::vector<const Element*>& parts) {
    std::vector<Tread> treads = level_treads(parts, false);
    if (treads.size() < 4 || parts.front()->kind == Kind::ramp) {
        for (const Element* part : parts) add_slices(*part, treads);
    }
    const std::vector<Flight> flights = flights_among(std::move(treads), *parts.front());
    // Loose faces have no outside.
    return flights.empty() ? flights_among(level_treads(parts, true), *parts.front()) : flights;
}

}  // namespace muster::ifc
