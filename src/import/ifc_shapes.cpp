#include "import/ifc_shapes.hpp"

#include <tuple>

namespace muster::ifc {

Ring ring_of(const Triangle& triangle) { return {Point(triangle[0]), Point(triangle[1]), Point(triangle[2])}; }

double plan_area(const Triangle& triangle) {
    return cross(Point(triangle[1] - triangle[0]), Point(triangle[2] - triangle[0])) / 2;
}

Interval heights_of(const Triangle& triangle) {
    const auto [low, high] = std::minmax({triangle[0].z, triangle[1].z, triangle[2].z});
    return {low, high};
}

Ring corners_of(const Element& element) {
    Ring corners;
    for (const Triangle& triangle : element.triangles) {
        for (const Point3 corner : triangle) corners.emplace_back(corner);
    }
    return convex_hull(std::move(corners));
}

Region shadow(const std::vector<Triangle>& triangles) {
    constexpr double least_m2 = 1e-6;
    constexpr double crack_m = 0.004;
    Region parts;
    for (const Triangle& triangle : triangles) {
        if (std::abs(plan_area(triangle)) > least_m2) parts.push_back(polygon_of(ring_of(triangle)));
    }
    Region whole = unite(parts);
    // Rounding opens cracks where one triangle's corner lies on another's edge.
    const bool may_be_cracked = whole.size() > 1 || (whole.size() == 1 && whole.front() != cleaned(whole.front()));
    return may_be_cracked ? grow(grow(whole, crack_m), -crack_m) : whole;
}

std::vector<Edge> section(const Element& element, double z_m) {
    std::vector<Edge> edges;
    if (!element.heights_m.contains(z_m)) return edges;
    for (const Triangle& triangle : element.triangles) {
        Ring ends;
        for (std::size_t i = 0; i < 3; ++i) {
            const Point3 a = triangle.at(i);
            const Point3 b = triangle.at((i + 1) % 3);
            if ((a.z < z_m) != (b.z < z_m)) ends.emplace_back(blend(a, b, (z_m - a.z) / (b.z - a.z)));
        }
        if (ends.size() == 2 && ends[0] != ends[1]) edges.push_back({ends[0], ends[1]});
    }
    return edges;
}

Ring convex_hull(Ring points) {
    std::ranges::sort(points, [](Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 3) return points;
    Ring hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Point p : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], p - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(p);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Interval extent(const Ring& points, Point direction) {
    Interval all{dot(points.front(), direction), dot(points.front(), direction)};
    for (const Point p : points) all = {std::min(all.low, dot(p, direction)), std::max(all.high, dot(p, direction))};
    return all;
}

Slot slot_along(const Ring& points, Point along) {
    const Interval length = extent(points, along);
    const Interval depth = extent(points, left_of(along));
    return {along * length.middle() + left_of(along) * depth.middle(), along, length.length(), depth.length()};
}

Slot tightest_slot(const Ring& points) {
    const Ring hull = convex_hull(points);
    Slot best = slot_along(hull, {1, 0});
    for (const Edge& edge : edges_of(hull)) {
        if (edge.length() < 1e-6) continue;
        const Slot slot = slot_along(hull, edge.direction());
        if (slot.length_m * slot.depth_m < best.length_m * best.depth_m) best = slot;
    }
    return best.length_m >= best.depth_m ? best : slot_along(hull, left_of(best.along));
}

Region filled(Region region) {
    for (Polygon& polygon : region) polygon.holes.clear();
    return region;
}

Region without_slivers(const Region& region, double width_m) {
    const Region core = grow(region, -width_m / 2);
    return core.empty() ? core : intersect(grow(core, width_m / 2), region);
}

Polygon cleaned(const Polygon& polygon) {
    constexpr double tolerance_m = 0.006;
    constexpr double least_hole_m2 = 0.01;
    Polygon plain{simplified(polygon.outline, tolerance_m)};
    for (const Ring& hole : polygon.holes) {
        Ring ring = simplified(hole, tolerance_m);
        if (ring.size() >= 3 && std::abs(signed_area(ring)) >= least_hole_m2) plain.holes.push_back(std::move(ring));
    }
    return plain.outline.size() < 3 || flaw_in(plain) ? polygon : plain;
}

double shared_area(const Polygon& a, const Region& b) {
    const Box box = bounds(a.outline);
    Region near;
    for (const Polygon& part : b) {
        if (bounds(part.outline).meets(box)) near.push_back(part);
    }
    return near.empty() ? 0 : area(intersect({a}, near));
}

double perimeter(const Ring& ring) {
    double length_m = 0;
    for (const Edge& edge : edges_of(ring)) length_m += edge.length();
    return length_m;
}

Point centroid(const Ring& ring) {
    Point sum{0};
    for (const Edge& edge : edges_of(ring)) sum += (edge.a + edge.b) * cross(edge.a, edge.b);
    return sum / (6 * signed_area(ring));
}

double distance_to(const Polygon& polygon, Point p) { return norm(nearest_in(polygon, p) - p); }

double gap_between(const Polygon& a, const Polygon& b) {
    double gap_m = std::numeric_limits<double>::max();
    for (const Point p : a.outline) gap_m = std::min(gap_m, distance_to(b, p));
    for (const Point p : b.outline) gap_m = std::min(gap_m, distance_to(a, p));
    return gap_m;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[std::min(static_cast<std::size_t>(share * static_cast<double>(values.size())), values.size() - 1)];
}

}  // namespace muster::ifc
