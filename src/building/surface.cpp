#include "building/surface.hpp"

#include "building/dimensions.hpp"
#include "building/holes.hpp"
#include "building/overlay.hpp"
#include "building/patches.hpp"
#include "core/parallel.hpp"

namespace muster {
namespace {

// A walkable floor less what stands on it and the stairs that leave no headroom over it or under it.
std::shared_ptr<const Ground> derive_ground(const Building& building, RoomId room, const Place* before) {
    const bool outdoors = room == open_air;
    const Box box = outdoors ? building.site : building.rooms[room].bounds;
    const double z_m = outdoors ? building.ground_m : building.rooms[room].elevation_m;
    Ground ground;
    for (const std::uint32_t index : building.obstacle_index.meeting(box)) {
        const Obstacle& obstacle = building.obstacles.rows[index];
        if (!obstacle.present || std::abs(obstacle.elevations_m.low - z_m) > highest_step_m) continue;
        const auto indoors = [&](Point p) { return room_at(building, {p, z_m}, highest_step_m) != none<RoomId>; };
        if (outdoors && indoors(bounds(obstacle.outline).middle())) continue;
        ground.obstacles.push_back(ObstacleId{index});
    }
    if (!outdoors) ground.barred = building.rooms[room].lost_floor;
    for (const std::uint32_t index : building.rubble_index.meeting(box)) {
        const Heap& heap = building.rubble[index];
        if (std::abs(heap.z_m - z_m) <= highest_step_m && heap.blocks()) ground.barred.push_back({heap.outline, {}});
    }
    if (before != nullptr && before->ground->obstacles == ground.obstacles && before->ground->barred == ground.barred)
        return before->ground;

    ground.region = outdoors ? building.open_ground : building.rooms[room].floor_shape;
    const std::size_t parts = ground.region.size();
    Region taken = ground.barred;
    for (const ObstacleId obstacle : ground.obstacles) taken.push_back({building.obstacles[obstacle].outline, {}});
    for (const std::uint32_t index : building.run_index.meeting(box)) {
        const StairRun& run = building.runs.rows[index];
        for (const Polygon& part : floor_taken_by(run, z_m)) taken.push_back(part);
        for (const RunEnd& end : run.ends) {
            const bool ends_here = end.room == room && std::abs(end.z_m - z_m) <= highest_exit_step_m;
            if (ends_here && end.apron_m > 0) ground.region.push_back(end.apron());
        }
    }
    for (const std::uint32_t index : building.room_index.meeting(box)) {
        const Room& landing = building.rooms.rows[index];
        const bool in_the_way = landing.landing && std::abs(landing.elevation_m - z_m) < headroom_m + floor_slab_m;
        if (in_the_way && RoomId{index} != room) taken.push_back(landing.shape);
    }
    if (!taken.empty() || ground.region.size() > parts) ground.region = subtract(ground.region, taken);
    return std::make_shared<const Ground>(std::move(ground));
}

void add_places(const Building& building, const Surface* before, Surface& surface) {
    const auto add_level = [&](double z_m) {
        const PlaceId id = id_at<PlaceId>(surface.places.size());
        const PatchId patch =
            surface.patches.add({.place = id, .z_m = {static_cast<float>(z_m), static_cast<float>(z_m)}});
        return surface.places.add({.patch = patch});
    };
    for (const Room& room : building.rooms) add_level(room.elevation_m);
    for (const RunId id : building.runs.ids()) {
        const StairRun& run = building.runs[id];
        const PlaceId place = surface.places.add({.run = id, .patch = id_at<PatchId>(surface.patches.size())});
        for (std::size_t piece = 0; piece < run.pieces(); ++piece) {
            const Section& from = run.sections[piece];
            const Section& to = run.sections[piece + 1];
            surface.patches.add({.place = place,
                                 .z_m = {static_cast<float>(from.z_m), static_cast<float>(to.z_m)},
                                 .sections = {to_segment(from.line), to_segment(to.line)}});
        }
    }
    surface.outdoors = add_level(building.ground_m);
    parallel_for(building.rooms.size() + 1, 4, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const RoomId room = i < building.rooms.size() ? id_at<RoomId>(i) : open_air;
            const PlaceId id = room == open_air ? surface.outdoors : place_of(room);
            surface.places[id].ground =
                derive_ground(building, room, before != nullptr ? &before->places[id] : nullptr);
        }
    });
}

// Makes the portals of a surface. A way is a portal only where walkable floor reaches it on both sides.
class Joiner {
public:
    struct Way {
        std::array<Edge, 2> faces;
        std::array<PatchId, 2> patches;
        double z_m = 0;
        OpeningId door = none<OpeningId>;
        ExitId exit = none<ExitId>;
        Posture posture = Posture::upright;
        bool has_sill = false;
    };

    Joiner(const Building& building, Surface& surface) : building_(building), surface_(surface) {
        for (const Place& place : surface.places)
            outlines_.add(Outline(place.ground ? place.ground->region : Region{}));
    }

    PatchId patch_beside(RoomId side, double z_m) const {
        const bool outdoors = side == open_air;
        const double floor_m = outdoors ? building_.ground_m : building_.rooms[side].elevation_m;
        if (std::abs(floor_m - z_m) > (outdoors ? highest_exit_step_m : highest_step_m) + 0.002) return none<PatchId>;
        return surface_.places[outdoors ? surface_.outdoors : place_of(side)].patch;
    }

    void add(Way way) {
        const bool exit = way.exit != none<ExitId>;
        if (way.patches[0] == none<PatchId> || (way.patches[1] == none<PatchId> && !exit)) return;
        const Interval whole{0, way.faces[0].length()};
        const std::vector<Interval> inner = unreached(way, 0);
        std::vector<Interval> both = unreached(way, 1);
        both.insert(both.end(), inner.begin(), inner.end());
        std::vector<Interval> stretches = gaps_in(whole, both, narrowest_portal_m);
        if (exit && stretches.empty() && !obstructed_outside(way)) {
            way.patches[1] = none<PatchId>;
            stretches = gaps_in(whole, inner, narrowest_portal_m);
        }
        for (const Interval stretch : stretches) add_portal(way, stretch.low / whole.high, stretch.high / whole.high);
    }

private:
    // The stretches of the way, measured along its first face, that one side's floor does not reach.
    std::vector<Interval> unreached(const Way& way, int side) const {
        if (way.patches[side] == none<PatchId>) return {};
        const PlaceId place = surface_.patches[way.patches[side]].place;
        if (!surface_.places[place].ground) return {};
        const Edge face = way.faces[side];
        const double scale = way.faces[0].length() / face.length();
        std::vector<Interval> reached = outlines_[place].along(face, side == 0);
        for (Interval& stretch : reached) stretch = {stretch.low * scale, stretch.high * scale};
        return gaps_in({0, way.faces[0].length()}, reached, 0.003);
    }

    bool obstructed_outside(const Way& way) const {
        const Point outside = way.faces[1].middle() - left_of(way.faces[1].direction()) * drawing_error_m;
        if (way.patches[1] != none<PatchId>) {
            const Ground* ground = surface_.places[surface_.patches[way.patches[1]].place].ground.get();
            if (ground != nullptr && contains(ground->barred, outside)) return true;
        }
        const std::vector<std::uint32_t> near = building_.obstacle_index.meeting(Box::around(outside, 0));
        return std::any_of(near.begin(), near.end(), [&](std::uint32_t index) {
            const Obstacle& obstacle = building_.obstacles.rows[index];
            return obstacle.present && obstacle.elevations_m.contains(way.z_m + highest_step_m) &&
                   contains(obstacle.outline, outside);
        });
    }

    void add_portal(const Way& way, double from, double to) {
        Portal portal{.z_m = static_cast<float>(way.z_m),
                      .door = way.door,
                      .exit = way.exit,
                      .posture = way.posture,
                      .has_sill = way.has_sill};
        const PortalId id = id_at<PortalId>(surface_.portals.size());
        for (const int side : {0, 1}) {
            portal.sides[side] = {.patch = way.patches[side],
                                  .face = to_segment({way.faces[side].at(from), way.faces[side].at(to)})};
            if (way.patches[side] == none<PatchId>) continue;
            const PlaceId place = surface_.patches[way.patches[side]].place;
            portal.sides[side].place = place;
            std::vector<PortalId>& portals = surface_.places[place].portals;
            if (portals.empty() || portals.back() != id) portals.push_back(id);
            if (way.posture != Posture::upright) surface_.places[place].low_portals.push_back(id);
        }
        // People are out as they leave the room's outline, so that a trajectory never shows them in the wall.
        const float across = way.exit == none<ExitId> ? 0.5F : 0;
        const auto& [near, far] = portal.sides;
        portal.line = {blend(near.face.a, far.face.a, across), blend(near.face.b, far.face.b, across)};
        surface_.portals.add(portal);
    }

    const Building& building_;
    Surface& surface_;
    Column<PlaceId, Outline> outlines_;
};

void join_through_doors(const Building& building, Joiner& joiner) {
    for (const OpeningId id : building.openings.ids()) {
        const Opening& door = building.openings[id];
        if (!is_room(door.sides[1]) && door.exit == none<ExitId>) continue;
        const double z_m = door.elevations_m.low;
        for (const auto& [sides, faces] : door.passages) {
            joiner.add(
                {faces, {joiner.patch_beside(sides[0], z_m), joiner.patch_beside(sides[1], z_m)}, z_m, id, door.exit});
        }
    }
}

void join_through_gaps(const Building& building, Joiner& joiner) {
    for (const SlabId id : building.slabs.ids()) {
        const Slab& slab = building.slabs[id];
        for (const Gap& gap : slab.gaps) {
            const ExitId exit = is_room(slab.far) ? none<ExitId> : exit_through(building, id, gap);
            if (!is_room(slab.far) && exit == none<ExitId>) continue;
            joiner.add({.faces = {slab.plan_of(gap.u_m, 0), slab.plan_of(gap.u_m, 1)},
                        .patches = {joiner.patch_beside(slab.near, gap.z_m), joiner.patch_beside(slab.far, gap.z_m)},
                        .z_m = gap.z_m,
                        .exit = exit,
                        .posture = gap.posture,
                        .has_sill = gap.has_sill});
        }
    }
}

void join_runs(const Building& building, const Surface& surface, Joiner& joiner) {
    for (const Place& place : surface.places) {
        if (place.run == none<RunId> || building.runs[place.run].gone) continue;
        const StairRun& run = building.runs[place.run];
        for (const int side : {0, 1}) {
            const RunEnd& end = run.ends[side];
            if (!is_room(end.room) && end.exit == none<ExitId>) continue;
            const PatchId piece = id_at<PatchId>(index_of(place.patch) + (side == 0 ? 0 : run.pieces() - 1));
            joiner.add({{end.line(), end.line()},
                        {piece, joiner.patch_beside(end.room, end.z_m)},
                        end.z_m,
                        end.door,
                        end.exit});
        }
    }
}

}  // namespace

Surface derive_surface(const Building& building, const Surface* before) {
    Surface surface;
    add_places(building, before, surface);
    Joiner joiner(building, surface);
    join_through_doors(building, joiner);
    join_through_gaps(building, joiner);
    join_runs(building, surface, joiner);
    bound_patches(building, surface, before);
    return surface;
}

std::string place_name(const Building& building, const Surface& surface, PlaceId place) {
    if (place == surface.outdoors) return "";
    const RunId run = surface.places[place].run;
    return run != none<RunId> ? building.runs[run].id : building.rooms.rows[index_of(place)].id;
}

}  // namespace muster
