// Finds rooms that the file has no spaces for, as the holes in all that stands on a level.

#include <fmt/core.h>

#include "building/dimensions.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

constexpr double widest_gap_m = 0.16;  // between walls that were meant to meet
constexpr double narrowest_room_m = 0.5;

Region cells_on(Works& works, double z_m) {
    Region solid = works.fabric.standing_on(z_m);
    if (solid.empty()) return {};
    for (const Space& space : works.spaces) {
        if (space.z_m < z_m + 1.5 && space.ceiling_m() > z_m + (space.element != nullptr ? 1.5 : 0.5) &&
            (space.element != nullptr || space.z_m < z_m + same_level_m))
            solid.push_back(space.shape);
    }
    const Region closed = grow(solid, widest_gap_m / 2);
    Region cells;
    for (const Polygon& cell : subtract(filled(closed), closed)) {
        for (const Polygon& piece : without_slivers(grow({cell}, widest_gap_m / 2), narrowest_room_m))
            cells.push_back(cleaned(piece));
    }
    return cells;
}

bool has_stair_at(const Works& works, const Polygon& cell, double z_m) {
    const auto ends_here = [&](const Element* stair) {
        return stair->has_shape() && stair->heights_m.grown(0.3).contains(z_m) &&
               distance_to(cell, stair->box.middle()) < norm(stair->box.size()) / 2 + 0.2 &&
               gap_between(cell, polygon_of(corners_of(*stair))) < 0.05;
    };
    return std::ranges::any_of(works.all(Kind::stair), ends_here);
}

// In a split-level building, walls alone do not say where one level ends and the next begins.
Region on_this_level(Works& works, const Polygon& cell, double z_m) {
    const Box box = bounds(cell.outline);
    Region others = works.fabric.slabs(box, {z_m + same_level_m, z_m + headroom_m - floor_slab_m});
    const Region lower = works.fabric.slabs(box, {z_m - headroom_m, z_m - same_level_m});
    const Region bare = lower.empty() ? lower : subtract(lower, works.fabric.floor_at(box, z_m));
    if (shared_area(cell, works.fabric.floor_at(box, z_m)) > 0.9 * area(cell)) others.clear();
    others.insert(others.end(), bare.begin(), bare.end());
    return others.empty() ? Region{cell} : without_slivers(subtract({cell}, others), narrowest_room_m);
}

// The lowest ceiling in most of it, or else the next level.
std::optional<double> ceiling_of(Works& works, const Polygon& cell, double z_m) {
    std::vector<double> found;
    const Point middle = point_well_inside(cell);
    Ring probes{middle};
    for (std::size_t i = 0; i < cell.outline.size(); i += cell.outline.size() / 8 + 1)
        probes.push_back(blend(middle, cell.outline[i], 0.7));
    for (const Point p : probes) {
        if (const std::optional<double> ceiling_m = works.fabric.ceiling_over(p, z_m)) found.push_back(*ceiling_m);
    }
    return found.size() * 3 < probes.size() ? std::nullopt : std::optional(quantile(found, 0.4));
}

struct Context {
    bool has_spaces;
    bool has_floors;  // on this level
    bool has_roofs;   // over this level
};

void judge(Works& works, std::size_t level, const Polygon& cell, const Context& context) {
    const double level_m = works.levels[level].z_m;
    const std::optional<double> sill_m = door_sill(works, cell, level_m, same_level_m);
    const double z_m = sill_m && std::abs(*sill_m - level_m) > highest_step_m ? *sill_m : level_m;
    const std::optional<double> ceiling_m = ceiling_of(works, cell, z_m);
    const bool walled = walled_share(works, cell, z_m) > 0.6;
    const bool floored = shared_area(cell, works.fabric.floor_at(bounds(cell.outline), z_m)) > 0.15 * area(cell);
    const bool door = sill_m.has_value();
    const bool stair = has_stair_at(works, cell, z_m);
    if (!ceiling_m && !walled && !stair) return;  // a garden or a roof
    const bool wanted = door ? floored || stair || !context.has_floors || !ceiling_m
                             : floored && (stair || (!context.has_spaces && walled && area(cell) >= 4));
    if (!wanted || area(cell) < 2 * least_room_m2) {
        works.levels[level].closed_off.push_back(cell);
        return;
    }
    const double height_m = std::clamp(ceiling_m.value_or(z_m + usual_height_m) - z_m, headroom_m, 200.0);
    Space space{nullptr, works.new_id(fmt::format("room-{}", works.spaces.size() + 1)), cell, level, z_m, height_m};
    space.outdoor = !ceiling_m && context.has_roofs && !stair && area(cell) > 10;
    works.ledger.guessed("room", "found between walls, where the file has no space", space.id);
    works.spaces.push_back(std::move(space));
}

}  // namespace

void find_enclosures(Works& works) {
    const bool has_spaces = !works.spaces.empty();
    std::vector<std::size_t> downward(works.levels.size());
    for (std::size_t i = 0; i < downward.size(); ++i) downward[i] = i;
    std::ranges::sort(downward, {}, [&](std::size_t level) { return -works.levels[level].z_m; });
    for (const std::size_t level : downward) {
        const double z_m = works.levels[level].z_m;
        Region cells;
        for (const Polygon& cell : cells_on(works, z_m)) {
            for (const Polygon& piece : on_this_level(works, cell, z_m)) cells.push_back(cleaned(piece));
        }
        Region all = cells;
        for (const Space& space : works.spaces) {
            if (space.level == level && !space.outdoor) all.push_back(space.shape);
        }
        std::size_t floors = 0;
        std::size_t roofs = 0;
        for (const Polygon& shape : all) {
            const Point p = some_point_in(shape);
            floors += contains(works.fabric.floor_at(Box::around(p, 0), z_m), p) ? 1 : 0;
            roofs += works.fabric.ceiling_over(p, z_m) ? 1 : 0;
        }
        for (const Polygon& cell : cells)
            judge(works, level, cell, {has_spaces, 2 * floors > all.size(), 3 * roofs >= all.size()});
    }
}

}  // namespace muster::ifc
