// Makes a room of each IfcSpace, and sorts the rooms onto levels. Storeys only lend their names: files put several at
// one elevation, and spaces on the wrong one.

#include <fmt/core.h>

#include "building/dimensions.hpp"
#include "import/ifc_names.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

struct Body {
    const Element* element;
    Region floor;
    double height_m;  // the mean, under a sloping roof
};

// A space that reaches out over its neighbours higher up has only the floor that it stands on.
Body body_of(const Element& element) {
    const double base_m = element.heights_m.low;
    std::vector<Triangle> low;
    double top_m2 = 0;
    double volume_m3 = 0;
    for (const Triangle& triangle : element.triangles) {
        const Interval heights = heights_of(triangle);
        if (heights.low < base_m + same_level_m) low.push_back(triangle);
        if (heights.high < base_m + std::min(same_level_m, element.heights_m.length() / 2)) continue;
        top_m2 += std::abs(plan_area(triangle));
        volume_m3 += std::abs(plan_area(triangle)) * ((triangle[0].z + triangle[1].z + triangle[2].z) / 3 - base_m);
    }
    Region floor = shadow(low);
    if (area(floor) < 0.4 * top_m2) floor = shadow(element.triangles);
    const double height_m = top_m2 > 0 ? volume_m3 / top_m2 : 0;
    return {&element, floor, height_m < 0.5 ? usual_height_m : std::clamp(height_m, headroom_m, 200.0)};
}

// A lift shaft or a sunken hall starts below the storey that it belongs to.
std::size_t level_of(Works& works, const Element& element) {
    constexpr double deepest_pit_m = 2;
    const Element* storey = works.find(element.file, element.storey);
    const Interval reach{element.heights_m.low,
                         std::min(element.heights_m.low + deepest_pit_m, element.heights_m.high - headroom_m)};
    for (std::size_t level = 0; storey != nullptr && level < works.levels.size(); ++level) {
        if (works.levels[level].storey == storey && reach.contains(works.levels[level].z_m)) return level;
    }
    return level_for(works, element.heights_m.low);
}

std::string name_of(const Element& space) {
    return !space.name.empty() ? space.name : !space.title.empty() ? space.title : "room";
}

void add_rooms(Works& works, const Body& body) {
    constexpr double no_step_m = 0.1;
    const Element& element = *body.element;
    const std::size_t level = level_of(works, element);
    const double level_m = works.levels[level].z_m;
    const double z_m = std::abs(element.heights_m.low - level_m) <= no_step_m ? level_m : element.heights_m.low;

    for (const Polygon& piece : body.floor) {
        Space space{&element,
                    works.new_id(name_of(element)),
                    cleaned(piece),
                    level,
                    z_m,
                    body.height_m + element.heights_m.low - z_m};
        space.outdoor = (element.external || sounds_outdoor(element.name + " " + element.title)) &&
                        walled_share(works, space.shape, z_m) < 0.8 &&
                        (works.fabric.has_walls() || sounds_outdoor(element.name + " " + element.title));
        if (body.floor.size() > 1) works.ledger.guessed("room", "made of one piece of a space", space.id);
        works.spaces.push_back(std::move(space));
    }
}

}  // namespace

void take_spaces(Works& works) {
    std::vector<Body> bodies;
    for (const Element* element : works.all(Kind::space)) {
        if (element->gross) {
            works.ledger.left_out("space", "that only measures an area", works.label(*element));
            continue;
        }
        Body body = body_of(*element);
        std::erase_if(body.floor, [](const Polygon& piece) {
            return area(piece) < least_room_m2 || area(piece) < 0.05 * perimeter(piece.outline);
        });
        if (body.floor.empty()) {
            works.ledger.left_out("space",
                                  element->has_shape() ? "too small to stand in" : "with no shape that can be read",
                                  works.label(*element));
        } else {
            bodies.push_back(std::move(body));
        }
    }
    // The largest rooms set the levels.
    std::vector<const Body*> by_size;
    by_size.reserve(bodies.size());
    for (const Body& body : bodies) by_size.push_back(&body);
    std::ranges::stable_sort(by_size, {}, [](const Body* body) { return -area(body->floor); });
    for (const Body* body : by_size) level_of(works, *body->element);
    for (const Body& body : bodies) add_rooms(works, body);

    for (const Space& space : works.spaces) {
        Level& level = works.levels[space.level];
        if (level.storey == nullptr) level.storey = works.find(space.element->file, space.element->storey);
    }
    // Floors that have no spaces show in their doors, and failing those in the storeys.
    std::map<long, int> doors_at;
    for (const Element* door : works.all(Kind::door)) {
        if (door->has_shape() && door->heights_m.length() > lowest_passage_m)
            ++doors_at[std::lround(door->heights_m.low * 100)];
    }
    std::vector<std::pair<long, int>> sills(doors_at.begin(), doors_at.end());
    std::ranges::stable_sort(sills, {}, [](const auto& sill) { return -sill.second; });
    for (const auto& [centimetres, count] : sills) level_for(works, static_cast<double>(centimetres) / 100);
    for (const Element* storey : works.all(Kind::storey)) level_for(works, storey->z_m);
}

// One space often stands for a stairwell on all its floors. Each floor with a door into it needs a landing.
void split_stairwells(Works& works) {
    std::vector<std::size_t> upward(works.levels.size());
    for (std::size_t i = 0; i < upward.size(); ++i) upward[i] = i;
    std::ranges::sort(upward, {}, [&](std::size_t level) { return works.levels[level].z_m; });
    for (std::size_t i = 0; i < works.spaces.size(); ++i) {
        const Space tall = works.spaces[i];
        if (tall.outdoor || sounds_like_a_shaft(tall.element->name + " " + tall.element->title)) continue;
        for (const std::size_t level : upward) {
            const double z_m = works.levels[level].z_m;
            if (z_m < tall.z_m + headroom_m || z_m > tall.ceiling_m() - 1.8) continue;
            Region taken;
            for (const Space& other : works.spaces) {
                if (other.level == level) taken.push_back(other.shape);
            }
            if (shared_area(tall.shape, taken) > 0.1 * area(tall.shape) || !door_sill(works, tall.shape, z_m)) continue;
            const std::string id = works.new_id(name_of(*tall.element));
            works.spaces[i].height_m = z_m - floor_slab_m - tall.z_m;
            works.spaces.push_back({tall.element, id, tall.shape, level, z_m, tall.ceiling_m() - z_m});
            works.ledger.guessed("room", "added where a door opens into a tall space from an upper floor", id);
            break;
        }
    }
}

}  // namespace muster::ifc
