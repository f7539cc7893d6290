#include "drill/meshes.hpp"

#include <fmt/core.h>

#include <numbers>
#include <set>
#include <span>

#include "core/maths.hpp"
#include "drill/mesh_footprints.hpp"
#include "drill/mesh_matter.hpp"
#include "mesh/glb.hpp"
#include "mesh/signal_heads.hpp"
#include "schema/text.hpp"
#include "streets/line.hpp"

namespace muster {
namespace {

constexpr double slack_m = 0.1;  // by which a scanned floor or ceiling may lie beyond the room's
constexpr std::size_t most_pieces = 20'000;

// The room that holds the middle of something, which starts at `foot_m`.
RoomId room_around(const Building& building, Point3 middle, double foot_m) {
    RoomId best = none<RoomId>;
    for (const std::uint32_t index : building.room_index.meeting(Box::around(Point(middle), 0))) {
        const Room& room = building.rooms.rows[index];
        if (room.landing || middle.z < room.elevation_m - slack_m || !contains(room.shape, Point(middle))) continue;
        if (!room.outdoor && foot_m >= room.ceiling_m() - 0.001) continue;
        if (best == none<RoomId> || room.elevation_m > building.rooms[best].elevation_m) best = RoomId{index};
    }
    return best;
}

// The elevations that people walk at, around this part of the plan.
std::set<double> levels_under(const Building& building, const Box& box) {
    std::set<double> levels{building.ground_m};
    for (const std::uint32_t index : building.room_index.meeting(box))
        levels.insert(building.rooms.rows[index].elevation_m);
    return levels;
}

}  // namespace

class Furnishing::Maker {
public:
    Maker(Furnishing& made, const Scenario& scenario, Building& building, Diagnostics& diagnostics)
        : made_(made), building_(building), diagnostics_(diagnostics) {
        for (const MeshPlan& plan : scenario.meshes) {
            Known& known = known_.try_emplace(plan.id, Known{&plan}).first->second;
            if (plan.data) known.matter.emplace(plan, scenario.catalogue, diagnostics);
        }
    }

    void add_type(const std::string& id) {
        const auto found = known_.find(id);
        if (found == known_.end() || made_.fuel_.types.contains(id)) return;
        Known& known = found->second;
        fire::ItemType& type = made_.fuel_.types[id];  // without parts, its items are passed over
        if (!known.matter) return;
        const mesh::Solid solid = mesh::one_solid(known.plan->data->mesh, known.matter->all_solid());
        if (solid.bounds.high.z <= 0) {
            diagnostics_.error(known.plan->origin,
                               fmt::format("mesh {} has nothing above the floor to be an item", schema::quoted(id)),
                               "use it as scenery");
            return;
        }
        type = known.matter->item_type(solid, Point3(0), known.plan->name);
        made_.types_[id] = {{.mesh = number_of(known), .burning_parts = known.matter->burning_parts()},
                            Point(solid.bounds.middle()),
                            {Point(solid.bounds.size()), std::max(solid.bounds.high.z, 0.001)}};
    }

    void add_scenery(const SceneryPlan& plan) {
        const std::string subject = fmt::format("scenery {}", schema::quoted(plan.id));
        const auto found = known_.find(plan.mesh);
        if (found == known_.end()) {
            diagnostics_.error(
                plan.origin, fmt::format("{} has the unknown mesh {}", subject, schema::quoted(plan.mesh)),
                known_.empty()
                    ? "describe it under 'meshes'"
                    : fmt::format("name one of 'meshes', such as '{}'", closest(plan.mesh, fire::names_in(known_))));
            return;
        }
        const std::optional<FloorId> floor =
            plan.floor.empty() ? floor_at(building_, building_.ground_m) : find_floor(building_, plan.floor);
        if (!floor) {
            diagnostics_.error(
                plan.origin,
                fmt::format("{} is on floor {}, which is not in the plan", subject, schema::quoted(plan.floor)),
                suggest_floor(building_, plan.floor));
        }
        if (!floor || !found->second.matter) return;
        try {
            place(plan, found->second, *floor);
        } catch (const mesh::Fault& fault) {
            diagnostics_.error(plan.origin, fmt::format("{}: {}", subject, fault.what()), fault.fix);
        }
    }

private:
    struct Known {
        const MeshPlan* plan = nullptr;
        std::optional<MeshMatter> matter;  // unless its file could not be read
        std::optional<std::uint32_t> number;
        std::map<double, std::vector<mesh::Solid>> solids;  // at each scale, those with the most fuel first
    };

    std::uint32_t number_of(Known& known) {
        if (!known.number) {
            known.number = static_cast<std::uint32_t>(made_.files_.size());
            made_.files_.push_back(known.plan->data);
        }
        return *known.number;
    }

    static const std::vector<mesh::Solid>& solids_at(Known& known, double scale) {
        if (const auto found = known.solids.find(scale); found != known.solids.end()) return found->second;
        std::vector<mesh::Solid> solids = mesh::solids_of(known.plan->data->mesh, known.matter->substances(), scale);
        std::ranges::stable_sort(solids, std::greater(), [&](const auto& one) { return known.matter->fuel_m2(one); });
        return known.solids[scale] = std::move(solids);
    }

    void place(const SceneryPlan& plan, Known& known, FloorId floor) {
        if (pieces_ > most_pieces) return;
        const std::vector<mesh::Solid>& solids = solids_at(known, plan.scale);
        pieces_ += solids.size();
        if (pieces_ > most_pieces) {
            throw mesh::Fault(fmt::format("with it, the scenery has more than {} solid pieces", most_pieces),
                              "give a material to less of it");
        }
        const fire::Item frame{.at = {plan.at - building_.origin_m, building_.floors[floor].elevation_m + plan.base_m},
                               .front = portable::direction(plan.facing_deg * std::numbers::pi / 180)};
        Scenery scenery{{.mesh = number_of(known),
                         .floor = floor,
                         .at = frame.at,
                         .turn = (plan.facing_deg - 90) * std::numbers::pi / 180,
                         .scale = Point3(plan.scale),
                         .burning_parts = known.matter->burning_parts()}};
        add_obstacles(solids, frame, scenery.placed);
        add_items(plan, known, solids, frame, scenery.item_ids);
        scenery.origin = plan.origin;
        made_.scenery_.push_back(std::move(scenery));
    }

    void add_obstacles(const std::vector<mesh::Solid>& solids, const fire::Item& frame, PlacedMesh& placed) {
        if (solids.empty()) return;
        Box reach;
        for (const mesh::Solid& solid : solids) {
            const Box around = Box::around(Point(frame.placed(solid.bounds.middle())), solid.bounds.longest());
            reach.add(around.low);
            reach.add(around.high);
        }
        for (const double level_m : levels_under(building_, reach)) {
            const FloorId floor = floor_at(building_, level_m);
            for (auto& [outline, top_m] : footprints_of(solids, level_m - frame.at.z)) {
                for (Point& corner : outline) corner = Point(frame.placed({corner, 0}));
                placed.footprints.emplace_back(floor, outline);
                building_.obstacles.add({.floor = floor,
                                         .outline = std::move(outline),
                                         .elevations_m = {level_m, frame.at.z + top_m},
                                         .of_fuel = true});
            }
        }
    }

    void add_items(const SceneryPlan& plan, const Known& known, const std::vector<mesh::Solid>& solids,
                   const fire::Item& frame, std::vector<std::string>& ids) {
        const auto burns = [&](const mesh::Solid& solid) { return known.matter->fuel_m2(solid) > 0; };
        const auto burning = static_cast<std::size_t>(std::ranges::count_if(solids, burns));
        for (const mesh::Solid& solid : std::span(solids).first(burning)) {
            const Point3 origin(Point(solid.bounds.middle()), solid.bounds.low.z);
            const Point3 at = frame.placed(origin);
            const RoomId room = room_around(building_, frame.placed(solid.bounds.middle()), at.z);
            if (room == none<RoomId>) continue;
            const std::string id = ids.empty() ? plan.id : fmt::format("{}-{}", plan.id, ids.size() + 1);
            const std::string type = id + "\n";  // which no scenario can name
            const std::string& part = known.plan->data->mesh.parts[solid.part].name;
            const std::string& whole = known.plan->name.empty() ? known.plan->id : known.plan->name;
            fire::ItemType& made = made_.fuel_.types[type];
            made = known.matter->item_type(solid, origin, burning == 1 || part.empty() ? whole : part);
            made.blocks = false;  // its footprint does
            made_.fuel_.items.push_back({plan.origin, id, type, building_.rooms[room].id,
                                         Point(at) + building_.origin_m, plan.facing_deg,
                                         at.z - building_.rooms[room].elevation_m});
            ids.push_back(id);
        }
        if (ids.size() == burning) return;
        diagnostics_.warn(plan.origin,
                          fmt::format("{} of the {} pieces of fuel of scenery {} lie in no room, and will not burn",
                                      burning - ids.size(), burning, schema::quoted(plan.id)),
                          "move it, or draw a room around it, with 'outdoor: true' if it stands in the open");
    }

    Furnishing& made_;
    Building& building_;
    Diagnostics& diagnostics_;
    fire::Named<Known> known_;
    std::size_t pieces_ = 0;
};

Furnishing::Furnishing(const Scenario& scenario, Building& building, Diagnostics& diagnostics) {
    Maker maker(*this, scenario, building, diagnostics);
    for (const fire::ItemPlan& item : scenario.fire.items) maker.add_type(item.type);
    for (const SceneryPlan& plan : scenario.scenery) maker.add_scenery(plan);
    if (scenery_.empty()) return;
    std::vector<Box> boxes;
    boxes.reserve(building.obstacles.size());
    for (const Obstacle& obstacle : building.obstacles) boxes.push_back(bounds(obstacle.outline));
    building.obstacle_index = BoxIndex(std::move(boxes));
}

std::vector<streets::HeadPlan> Furnishing::signal_heads() const {
    std::vector<streets::HeadPlan> heads;
    for (const Scenery& scenery : scenery_) {
        const PlacedMesh& placed = scenery.placed;
        const streets::Placement frame{Point(placed.at), portable::direction(placed.turn)};
        for (const Point3 own : mesh::signal_heads_of(files_[placed.mesh]->mesh)) {
            const Point3 at = own * placed.scale;
            heads.push_back({scenery.origin, {frame.moved_back(Point(at)), placed.at.z + at.z}});
        }
    }
    return heads;
}

std::string Furnishing::encoded(const Building& building, const fire::Layout* layout) const {
    std::vector<PlacedMesh> all;
    for (const Scenery& scenery : scenery_) {
        PlacedMesh& placed = all.emplace_back(scenery.placed);
        if (layout == nullptr) continue;
        for (const std::string& id : scenery.item_ids) placed.items.push_back(index_of(layout->item_ids.at(id)));
    }
    for (std::uint32_t number = 0; layout != nullptr && number < layout->items.size(); ++number) {
        const fire::Item& item = layout->items.rows[number];
        const fire::Model& model = layout->models[item.model];
        const auto type = types_.find(model.type_name);
        if (type == types_.end()) continue;
        PlacedMesh& placed = all.emplace_back(type->second.placed);
        placed.floor = building.rooms[item.room].floor;
        placed.scale = model.size_m / type->second.size_m;
        placed.at = item.placed(-Point3(type->second.middle, 0) * placed.scale);
        placed.turn = portable::angle(item.front) - std::numbers::pi / 2;
        placed.items = {number};
    }
    std::vector<std::string_view> files;
    files.reserve(files_.size());
    for (const auto& file : files_) files.emplace_back(file->bytes);
    return encode_meshes(files, all);
}

}  // namespace muster
