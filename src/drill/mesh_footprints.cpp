#include "drill/mesh_footprints.hpp"

#include "building/overlay.hpp"

namespace muster {
namespace {

constexpr double stepped_over_m = 0.2;
constexpr double passed_under_m = 1.8;  // as for items

// Routes cost by the corner. So gaps that nobody fits through are closed, and the steps of slanting edges smoothed.
constexpr double closed_gap_m = 0.3;
constexpr double smoothing_m = 0.12;
constexpr double least_thickness_m = 0.02;
constexpr double least_clearing_m2 = 2;  // a smaller one, as between a table's legs, is no place to stand

// An obstacle has no holes, so a polygon is cut through each of its own.
void add_outlines(Polygon polygon, std::vector<Ring>& outlines) {
    std::erase_if(polygon.holes, [](const Ring& hole) { return std::abs(signed_area(hole)) < least_clearing_m2; });
    if (polygon.holes.empty()) {
        Polygon smooth = polygon_of(simplified(polygon.outline, smoothing_m));
        const bool sound = smooth.outline.size() > 2 && area(smooth) > 0.7 * area(polygon) && !flaw_in(smooth);
        outlines.push_back(std::move((sound ? smooth : polygon).outline));
        return;
    }
    const Box all = bounds(polygon.outline).grown(1);
    const double x = bounds(polygon.holes.front()).middle().x;
    for (const Polygon& half : {rectangle(all.low, {x, all.high.y}), rectangle({x, all.low.y}, all.high)}) {
        for (Polygon& piece : intersect({polygon}, {half})) add_outlines(std::move(piece), outlines);
    }
}

}  // namespace

std::vector<MeshFootprint> footprints_of(const std::vector<mesh::Solid>& solids, double floor_m) {
    Region swollen;
    std::vector<std::pair<Box, double>> tops;
    for (const mesh::Solid& solid : solids) {
        Region own;
        for (const auto& [box, substance] : solid.blocks) {
            if (substance == mesh::no_substance || box.high.z < floor_m + stepped_over_m ||
                box.low.z > floor_m + passed_under_m)
                continue;
            own.push_back(rectangle(Point(box.low) - closed_gap_m / 2, Point(box.high) + closed_gap_m / 2));
        }
        if (own.empty()) continue;
        tops.emplace_back(Box{Point(solid.bounds.low), Point(solid.bounds.high)}, solid.bounds.high.z);
        for (Polygon& polygon : unite(own)) swollen.push_back(std::move(polygon));
    }
    if (swollen.empty()) return {};
    std::vector<Ring> outlines;
    for (Polygon& polygon : grow(unite(swollen), (least_thickness_m - closed_gap_m) / 2))
        add_outlines(std::move(polygon), outlines);

    std::vector<MeshFootprint> footprints;
    for (Ring& outline : outlines) {
        const Box box = bounds(outline);
        double top_m = floor_m + stepped_over_m;
        for (const auto& [plan, z_m] : tops) top_m = plan.meets(box) ? std::max(top_m, z_m) : top_m;
        footprints.push_back({std::move(outline), top_m});
    }
    return footprints;
}

}  // namespace muster
