// Decides where the ground is, and which of the doors with a room on one side only lead out onto it.

#include "building/dimensions.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

constexpr double highest_threshold_m = 1.5;  // above the ground, with steps outside that the plan does without

bool is_indoors(const Works& works, std::optional<std::size_t> room) { return room && !works.spaces[*room].outdoor; }

// What the rooms of a level cover or surround, with their walls.
Region envelope_of(const Works& works, std::size_t level) {
    Region built = works.levels[level].closed_off;
    const double z_m = works.levels[level].z_m;
    for (const Space& space : works.spaces) {
        if (!space.gone && !space.outdoor && space.z_m < z_m + headroom_m && space.ceiling_m() > z_m + highest_step_m)
            built.push_back(space.shape);
    }
    return grow(filled(grow(built, thickest_wall_m / 2)), -thickest_wall_m / 2);
}

bool faces_outdoors(const Fitting& door, const Region& envelope) {
    return std::ranges::none_of(std::array{0.35, 0.7}, [&](double out_m) {
        return contains(envelope, door.span.middle() + door.outward() * out_m);
    });
}

// Where walls do not close, an unmodelled corridor looks like the open air, but for its floor and its ceiling.
bool is_under_the_building(Works& works, const Fitting& door) {
    const double z_m = works.spaces[door.room].z_m;
    return std::ranges::all_of(std::array{0.8, 1.5}, [&](double out_m) {
        const Point p = door.span.middle() + door.outward() * out_m;
        return works.fabric.ceiling_over(p, z_m) && contains(works.fabric.floor_at(Box::around(p, 0), z_m), p);
    });
}

// The level with ways out that is nearest to the project's zero, or the lowest if none is near it.
double ground_of(const Works& works, const std::set<std::size_t>& with_doors) {
    std::set<std::size_t> levels = with_doors;
    for (const Space& space : works.spaces) {
        if (with_doors.empty() && !space.gone) levels.insert(space.level);
    }
    const auto from_zero_m = [&](std::size_t index) {
        const Level& level = works.levels[index];
        const Element* storey = level.storey;
        const double stated_m =
            storey != nullptr ? storey->stated_m + level.z_m - storey->z_m : level.z_m + works.site.origin.z;
        return std::abs(stated_m) < 2 ? std::pair(0, std::abs(stated_m)) : std::pair(1, level.z_m);
    };
    return levels.empty() ? 0 : works.levels[*std::ranges::min_element(levels, {}, from_zero_m)].z_m;
}

// A terrace or a garden beside the building is where people are safe.
void drop_open_ground(Works& works, const std::vector<Region>& envelopes) {
    for (Space& space : works.spaces) {
        if (space.gone || !space.outdoor || std::abs(space.z_m - works.ground_m) > same_level_m ||
            contains(envelopes[space.level], point_well_inside(space.shape))) {
            continue;
        }
        space.gone = true;
        works.ledger.left_out("space", "of open ground beside the building", space.id);
    }
    for (Fitting& fitting : works.fittings) {
        if (fitting.other && works.spaces[*fitting.other].gone) fitting.other.reset();
    }
    std::erase_if(works.fittings, [&](const Fitting& fitting) {
        const bool gone = works.spaces[fitting.room].gone;
        if (gone && fitting.kind != Kind::opening)
            works.ledger.left_out(fitting.kind == Kind::door ? "door" : "window", "with no room on either side",
                                  works.label(*fitting.element));
        return gone;
    });
}

}  // namespace

void choose_exits(Works& works) {
    std::vector<Region> envelopes;
    envelopes.reserve(works.levels.size());
    for (std::size_t level = 0; level < works.levels.size(); ++level) envelopes.push_back(envelope_of(works, level));
    const bool marks_external = std::ranges::any_of(works.all(Kind::door), &Element::external);

    std::set<std::size_t> levels;
    for (Fitting& fitting : works.fittings) {
        if (!is_indoors(works, fitting.room) && is_indoors(works, fitting.other)) {
            const Point across = fitting.outward() * fitting.wall_m;
            fitting.span = {fitting.span.b + across, fitting.span.a + across};
            std::swap(fitting.room, *fitting.other);
        }
        if (fitting.kind == Kind::window || is_indoors(works, fitting.other)) continue;
        const std::size_t level = works.spaces[fitting.room].level;
        const bool marked = fitting.element->external || fitting.element->fire_exit;
        fitting.exit =
            faces_outdoors(fitting, envelopes[level]) &&
            (marked || fitting.kind == Kind::opening || !marks_external || !is_under_the_building(works, fitting));
        if (fitting.exit && fitting.kind == Kind::door) levels.insert(level);
    }
    works.ground_m = ground_of(works, levels);
    drop_open_ground(works, envelopes);
    for (Fitting& fitting : works.fittings) {
        if (!fitting.exit) continue;
        const double above_m = works.spaces[fitting.room].z_m - works.ground_m;
        // Below the ground, a door leads out onto a slope, and a bare opening more likely into a duct.
        fitting.exit = !fitting.other && (fitting.kind == Kind::door ? above_m <= highest_threshold_m
                                                                     : std::abs(above_m) <= same_level_m);
        fitting.exit |= !fitting.other && fitting.element->fire_exit && fitting.element->external;
    }
}

void drop_doors_to_nowhere(Works& works) {
    const auto meets_a_stair = [&](const Fitting& door) {
        return std::ranges::any_of(works.stairs, [&](const Stairway& stair) {
            return std::ranges::any_of(stair.path, [&](Point3 p) {
                return std::abs(p.z - works.spaces[door.room].z_m) <= stair_reach_m &&
                       norm(Point(p) - door.span.middle()) <= stair.width_m + thickest_wall_m &&
                       dot(Point(p) - door.span.middle(), door.outward()) > -drawing_error_m;
            });
        });
    };
    std::erase_if(works.fittings, [&](const Fitting& door) {
        if (door.kind == Kind::window || door.other || door.exit || meets_a_stair(door)) return false;
        if (door.kind == Kind::door) {
            works.ledger.left_out("door", "with neither a room nor the ground behind, as to a balcony or a shaft",
                                  works.label(*door.element));
        }
        return true;
    });
}

}  // namespace muster::ifc
