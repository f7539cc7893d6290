// Where a room has no floor, and what stands in it. A space covers its gallery's void, and often its pillars too.

#include <fmt/core.h>

#include "building/dimensions.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

// The stairs that come up to a floor, with the wells between their flights.
Region stairs_under(const Works& works, const Space& space) {
    Region stairs;
    for (const Kind kind : {Kind::stair, Kind::ramp}) {
        std::map<std::pair<std::size_t, std::uint64_t>, Ring> corners;
        for (const Element* part : works.all(kind)) {
            if (!part->has_shape() || !part->box.meets(space.box())) continue;
            if (part->heights_m.within({space.z_m - 4, space.z_m - 0.2}).length() < 0) continue;
            const Ring hull = corners_of(*part);
            Ring& all = corners[{part->file, part->owner != 0 ? part->owner : part->line}];
            all.insert(all.end(), hull.begin(), hull.end());
        }
        for (const auto& [stair, all] : corners) stairs.push_back(polygon_of(convex_hull(all)));
    }
    return stairs;
}

// The air over a hall, drawn as a space of the upper floor.
void give_to_rooms_below(Works& works, Space& air, const std::vector<std::size_t>& below) {
    air.gone = true;
    works.ledger.left_out("space", "with no floor and no door, taken as the air over a lower room", air.id);
    for (const std::size_t i : below) {
        Space& lower = works.spaces[i];
        const bool wholly_under = grow(subtract({lower.shape}, {air.shape}), -drawing_error_m / 4).empty();
        if (wholly_under) lower.height_m = air.ceiling_m() - lower.z_m;
    }
}

void find_voids(Works& works, const BoxIndex& index, Space& space) {
    constexpr double least_void_m2 = 1.5;
    std::vector<std::size_t> below;
    Region under;
    for (const std::uint32_t i : index.meeting(space.box())) {
        const Space& other = works.spaces[i];
        if (other.gone || other.z_m > space.z_m - 1.5 || other.ceiling_m() < space.z_m - 2) continue;
        below.push_back(i);
        under.push_back(other.shape);
    }
    const Region slabs = works.fabric.floor_at(space.box().grown(1), space.z_m);
    if (below.empty() || slabs.empty()) return;
    const Region bare = without_slivers(subtract({space.shape}, slabs), 0.7);
    if (area(bare) < least_void_m2) return;
    const Region stairs = stairs_under(works, space);
    if (area(bare) > 0.9 * area(space.shape)) {
        if (shared_area(space.shape, stairs) < 0.1 * area(space.shape) && !door_sill(works, space.shape, space.z_m))
            give_to_rooms_below(works, space, below);
        return;
    }
    for (const Polygon& piece : bare) {
        // A stair cuts its own well. A door shows that there is a floor, even if its slab is missing.
        const double piece_m2 = area(piece);
        if (piece_m2 < least_void_m2 || !piece.holes.empty() || shared_area(piece, stairs) > 0.5 * piece_m2 ||
            shared_area(piece, under) < 0.5 * piece_m2 || door_sill(works, piece, space.z_m)) {
            continue;
        }
        space.voids.push_back(cleaned(piece).outline);
        works.ledger.guessed("void", "where a room has no slab under it",
                             fmt::format("{:.1f} m2 in {}", piece_m2, space.id));
    }
}

void add_pillar(Works& works, const BoxIndex& index, const Element& column) {
    constexpr double clearance_m = 0.05;
    const Polygon pillar = cleaned(polygon_of(corners_of(column)));
    if (pillar.outline.size() < 3 || area(pillar) < 0.01 || tightest_slot(pillar.outline).length_m > 1.5) return;
    for (const std::uint32_t i : index.meeting(column.box)) {
        Space& space = works.spaces[i];
        if (space.gone || !column.heights_m.contains(space.z_m + 0.5) || !column.heights_m.contains(space.z_m + 1.5) ||
            !contains(space.shape, column.box.middle())) {
            continue;
        }
        const auto in_stair = [&](const Element* stair) { return stair->box.contains(column.box.middle()); };
        if (!subtract(grow({pillar}, clearance_m), {space.shape}).empty() ||
            std::ranges::any_of(works.all(Kind::stair), in_stair)) {
            continue;
        }
        space.shape.holes.push_back(clockwise(pillar.outline));
    }
}

}  // namespace

void find_voids_and_pillars(Works& works) {
    const BoxIndex index = works.index_spaces();
    for (Space& space : works.spaces) {
        if (!space.gone && space.open_to.empty()) find_voids(works, index, space);
    }
    for (const Element* column : works.all(Kind::column)) {
        if (column->has_shape()) add_pillar(works, index, *column);
    }
}

}  // namespace muster::ifc
