// Finds every way by which air passes from one compartment to another.

#include <map>
#include <set>

#include "air/network.hpp"
#include "air/wall_holes.hpp"
#include "building/dimensions.hpp"
#include "building/overlay.hpp"
#include "core/parallel.hpp"

namespace muster::air {
namespace {

using Sides = std::array<CompartmentId, 2>;

// These are ours, and stand for tight construction. The cracks round a shut leaf count as one slit of its height.
constexpr double door_crack_m = 0.001;
constexpr double window_crack_m = 0.0002;
constexpr double leakage_per_wall_area = 1e-4;

constexpr double probe_spacing_m = 0.4;  // along a hole, which may have several compartments behind it
constexpr double probe_depth_m = 0.05;

// Joins the slices of a hole that have the same two sides into one vent of their whole height and area.
class Gatherer {
public:
    explicit Gatherer(Vent::Kind kind) : kind_(kind) {}

    void add(Sides sides, Point at, Interval elevations_m, double area_m2) {
        if (sides[0] == sides[1]) return;
        const auto adjoins = [&](const Vent& vent) {
            return vent.sides == sides && vent.elevations_m.within(elevations_m).length() > -drawing_error_m;
        };
        auto vent = std::ranges::find_if(found_, adjoins);
        if (vent == found_.end()) vent = found_.insert(vent, {kind_, sides, at, elevations_m});
        vent->size += area_m2;
        vent->at = blend(vent->at, at, area_m2 / vent->size);
        vent->elevations_m = {std::min(vent->elevations_m.low, elevations_m.low),
                              std::max(vent->elevations_m.high, elevations_m.high)};
    }

    // `sides_at` is asked at shares of the line's length.
    template <class SidesAt>
    void add_along(const Edge& line, Interval elevations_m, SidesAt sides_at) {
        if (line.length() <= 0 || elevations_m.length() <= 0) return;
        const int columns = 1 + static_cast<int>(line.length() / probe_spacing_m);
        for (int column = 0; column < columns; ++column) {
            const double share = (column + 0.5) / columns;
            add(sides_at(share), line.at(share), elevations_m, line.length() / columns * elevations_m.length());
        }
    }

    void hand_to(std::vector<Vent>& vents) {
        for (Vent& vent : found_) {
            if (kind_ != Vent::Kind::hatch) vent.size /= vent.elevations_m.length();
            vents.push_back(vent);
        }
    }

private:
    Vent::Kind kind_;
    std::vector<Vent> found_;
};

bool has_a_stair_at(const Building& building, Point3 p) {
    const std::vector<std::uint32_t> near = building.run_index.meeting(Box::around(Point(p), 0));
    return std::ranges::any_of(near, [&](std::uint32_t index) { return !building.runs.rows[index].outdoor; });
}

// What lies behind a wall where no room does. A stair may begin a little way off, past an apron.
CompartmentId behind(const Network& network, const Building& building, Point3 face, Point outward) {
    if (!has_a_stair_at(building, face)) return outdoors;
    for (const double depth_m : {probe_depth_m, 0.3, 0.6}) {
        for (const double lift_m : {0.0, 0.4, -0.4}) {
            for (const double aside_m : {0.0, 0.15, -0.15}) {
                const Point3 p = face + Point3(outward * depth_m + left_of(outward) * aside_m, lift_m);
                if (const CompartmentId found = compartment_at(network, p); found != outdoors) return found;
            }
        }
    }
    return outdoors;
}

// The elevations at which both sides of a wall have air.
Interval airy_part(const Building& building, const Slab& slab) {
    Interval elevations_m = slab.v_m;
    if (slab.kind == Slab::Kind::railing) elevations_m.high = std::numeric_limits<double>::max();
    for (const RoomId side : {slab.near, slab.far}) {
        if (!is_room(side) || building.rooms[side].outdoor) continue;
        elevations_m = elevations_m.within({building.rooms[side].elevation_m, building.rooms[side].ceiling_m()});
    }
    return elevations_m;
}

void open_wall(const Network& network, const Building& building, const Slab& slab, std::vector<Vent>& vents) {
    const bool railed = slab.kind == Slab::Kind::railing && is_room(slab.near) && is_room(slab.far) &&
                        !(building.rooms[slab.near].outdoor && building.rooms[slab.far].outdoor);
    if (slab.kind != Slab::Kind::wall && !railed) return;
    if (slab.far == no_space) return;
    const bool whole_stair_wall = slab.near == no_space && slab.chunks.size() == 1 &&
                                  slab.chunks[0].shape.outline.size() == 4 && slab.chunks[0].shape.holes.empty();
    if (whole_stair_wall) return;

    const Interval elevations_m = airy_part(building, slab);
    Gatherer gatherer(Vent::Kind::doorway);
    for (const Hole& hole :
         railed ? std::vector<Hole>{{slab.u_m, elevations_m}} : holes_in(building, slab, elevations_m)) {
        gatherer.add_along(slab.plan_of(hole.u_m, 0.5), hole.v_m, [&](double share) -> Sides {
            const double u = blend(hole.u_m.low, hole.u_m.high, share);
            const Point inside = slab.plan_at(u, 0) - slab.outward() * probe_depth_m;
            const Point3 face(slab.plan_at(u, 0), hole.v_m.middle());
            if (!is_room(slab.near)) return {compartment_at(network, Point3(inside, face.z)), outdoors};
            return {compartment_at(network, slab.near, inside),
                    is_room(slab.far) ? compartment_at(network, slab.far, slab.plan_at(u, 1))
                                      : behind(network, building, face, slab.outward())};
        });
    }
    gatherer.hand_to(vents);
}

void open_cuts(Network& network, const Building& building) {
    for (const Network::Cut& cut : network.cuts) {
        const Room& room = building.rooms[cut.room];
        const Point step = left_of(cut.line.direction()) * drawing_error_m;
        Gatherer gatherer(Vent::Kind::passage);
        gatherer.add_along(cut.line, {room.elevation_m, room.ceiling_m()}, [&](double share) -> Sides {
            return {compartment_at(network, cut.room, cut.line.at(share) + step),
                    compartment_at(network, cut.room, cut.line.at(share) - step)};
        });
        gatherer.hand_to(network.vents);
    }
}

// The air on the stair's side of one of its ends.
CompartmentId within_end(const Network& network, RunId run, const RunEnd& end) {
    return compartment_at(network, run, {end.at - end.outward * (2 * nominal_wall_m), end.z_m});
}

void hang_leaves(Network& network, const Building& building) {
    std::map<OpeningId, Sides> on_stairs;
    for (const RunId run : building.runs.ids()) {
        for (const RunEnd& end : building.runs[run].ends) {
            if (end.door != none<OpeningId> && building.openings[end.door].on_stair)
                on_stairs[end.door] = {within_end(network, run, end), compartment_at(network, end.room, end.at)};
        }
    }
    for (const OpeningId id : building.openings.ids()) {
        const Opening& opening = building.openings[id];
        const Edge line = opening.middle();
        const auto side = [&](int which) {
            const Point face = opening.faces[which].middle();
            if (is_room(opening.sides[which])) return compartment_at(network, opening.sides[which], face);
            const Point outward = left_of(line.direction()) * (which == 0 ? probe_depth_m : -probe_depth_m);
            return compartment_at(network, Point3(face + outward, opening.elevations_m.middle()));
        };
        const Sides sides = on_stairs.contains(id) ? on_stairs[id] : Sides{side(0), side(1)};
        if (sides[0] == sides[1] || opening.elevations_m.length() <= 0) continue;
        const auto is_airtight = [&](CompartmentId place) {
            return place != outdoors && network.spaces[network.compartments[place].space].leakage_m2 == 0.0;
        };
        const double crack_m = opening.window ? window_crack_m : door_crack_m;
        network.vents.push_back({Vent::Kind::doorway, sides, line.middle(), opening.elevations_m, line.length(),
                                 std::ranges::any_of(sides, is_airtight) ? 0 : crack_m, id});
        if (network.gaps_m[id] <= 0) continue;
        const Interval gap_m{opening.elevations_m.low, opening.elevations_m.low + network.gaps_m[id]};
        network.vents.push_back({Vent::Kind::doorway, sides, line.middle(), gap_m, 0, line.length(), id});
    }
}

constexpr std::array probe_depths_m{0.15, 0.4, 0.9, 1.55};  // through the deepest void over a ceiling

constexpr int most_probes = 6;  // each way across a hole

std::vector<Point> spread_over(const Polygon& hole, Point first, int probes) {
    const Box box = bounds(hole.outline);
    std::vector<Point> points{first};
    for (int row = 0; row < probes; ++row) {
        for (int column = 0; column < probes; ++column) {
            const Point p = box.low + box.size() * Point(column + 0.5, row + 0.5) / static_cast<double>(probes);
            if (contains(hole, p)) points.push_back(p);
        }
    }
    return points;
}

// The voids and stairwells of a floor that is whole.
void open_floor(Network& network, const Building& building, const Slab& slab) {
    constexpr double least_hole_m2 = 0.002;
    const Room& room = building.rooms[slab.near];
    Region floor;
    for (const Chunk& chunk : slab.chunks) floor.push_back(chunk.shape);
    if (floor.size() == 1 && floor[0] == room.shape) return;
    for (const Polygon& hole : subtract({room.shape}, floor)) {
        if (area(hole) < least_hole_m2) continue;
        const std::vector<Point> points = spread_over(hole, point_well_inside(hole), most_probes);
        Gatherer gatherer(Vent::Kind::hatch);
        for (const Point p : points) {
            const CompartmentId above = compartment_at(network, slab.near, p);
            for (const double down_m : probe_depths_m) {
                const CompartmentId below = compartment_at(network, Point3(p, room.elevation_m - down_m));
                if (below == outdoors) continue;
                const double under_m = std::min(network.compartments[below].ceiling_m, room.elevation_m);
                gatherer.add({below, above}, p, {under_m, room.elevation_m}, area(hole) / points.size());
                break;
            }
        }
        gatherer.hand_to(network.vents);
    }
}

bool is_clear(const Building& building, Point p, Interval elevations_m) {
    return std::ranges::none_of(building.slab_index.meeting(Box::around(p, 0)), [&](std::uint32_t index) {
        const Slab& slab = building.slabs.rows[index];
        return slab.is_level() && stops(slab, {p, elevations_m.low}, {p, elevations_m.high});
    });
}

// What damage has taken from a floor or a ceiling. Between two rooms the floor has the vent, if the ceiling under it
// is open too.
void open_hatches(const Network& network, const Building& building, const Slab& slab, std::vector<Vent>& vents) {
    const Room& room = building.rooms[slab.near];
    const bool floor = slab.kind == Slab::Kind::floor;
    Gatherer gatherer(Vent::Kind::hatch);
    const auto probe = [&](Point p, double area_m2) {
        CompartmentId beyond = outdoors;
        for (const double depth_m : probe_depths_m) {
            const double z_m = floor ? room.elevation_m - depth_m : room.walls_m.high + depth_m;
            if (beyond == outdoors) beyond = compartment_at(network, Point3(p, z_m));
        }
        if (!floor && beyond != outdoors) return;
        const CompartmentId own = compartment_at(network, slab.near, p);
        const double under_m = beyond == outdoors ? slab.origin.z : network.compartments[beyond].ceiling_m;
        const Interval deck_m = floor ? Interval{std::min(under_m, room.elevation_m), room.elevation_m}
                                      : Interval{room.ceiling_m(), room.walls_m.high};
        if (is_clear(building, p, deck_m.grown(floor_slab_m)))
            gatherer.add(floor ? Sides{beyond, own} : Sides{own, beyond}, p, deck_m, area_m2);
    };
    for (const Polygon& hole : slab.lost) {
        const auto probes = static_cast<int>(norm(bounds(hole.outline).size()) / probe_spacing_m);
        const std::vector<Point> points = spread_over(hole, some_point_in(hole), std::min(probes, most_probes));
        for (const Point p : points) probe(p, area(hole) / points.size());
    }
    gatherer.hand_to(vents);
}

// The vents of a slab that damage can change.
std::vector<Vent> vents_in(const Network& network, const Building& building, SlabId id) {
    const Slab& slab = building.slabs[id];
    std::vector<Vent> vents;
    if (slab.upright()) open_wall(network, building, slab, vents);
    if (!slab.lost.empty() && is_room(slab.near) && slab.kind != Slab::Kind::pillar)
        open_hatches(network, building, slab, vents);
    for (Vent& vent : vents) vent.slab = id;
    return vents;
}

// Wherever someone on an enclosed run walks into other air there is a vent, even with no wall or floor to find it in.
void open_stair_ends(Network& network, const Building& building) {
    std::set<Sides> joined;
    for (const Vent& vent : network.vents) joined.insert({vent.sides, {vent.sides[1], vent.sides[0]}});
    for (const RunId id : building.runs.ids()) {
        const StairRun& run = building.runs[id];
        const CompartmentId own = network.compartment_of_run[id];
        if (own == outdoors) continue;
        std::vector<CompartmentId> passed{compartment_at(network, run.ends[0].room, run.ends[0].at)};
        for (std::size_t i = 0; i < run.pieces(); ++i) {
            const auto middle = [&](std::size_t at) {
                return Point3(run.sections[at].line.middle(), run.sections[at].z_m);
            };
            passed.push_back(compartment_at(network, id, blend(middle(i), middle(i + 1), 0.5)));
        }
        passed.push_back(compartment_at(network, run.ends[1].room, run.ends[1].at));
        for (std::size_t i = 0; i < run.sections.size(); ++i) {
            const Sides sides{passed[i], passed[i + 1]};
            const bool has_door = (i == 0 && run.ends[0].door != none<OpeningId>) ||
                                  (i == run.pieces() && run.ends[1].door != none<OpeningId>);
            const bool known = joined.contains(sides) && sides[0] != outdoors && sides[1] != outdoors;
            if ((sides[0] == own) == (sides[1] == own) || has_door || known) continue;
            const Section& section = run.sections[i];
            network.vents.push_back({Vent::Kind::doorway,
                                     sides,
                                     section.line.middle(),
                                     {section.z_m, section.z_m + headroom_m},
                                     run.width_m});
        }
    }
}

// As in CFAST, leakage is a slit over the middle nine tenths of the walls' height.
void add_leaks(Network& network) {
    for (const CompartmentId id : network.compartments.ids()) {
        const Compartment& compartment = network.compartments[id];
        const Space& space = network.spaces[compartment.space];
        const double area_m2 = space.leakage_m2
                                   ? *space.leakage_m2 / space.compartments.size()
                                   : leakage_per_wall_area * compartment.perimeter_m * compartment.height_m();
        const Interval slit_m =
            Interval{compartment.floor_m, compartment.ceiling_m}.grown(-compartment.height_m() / 20);
        if (area_m2 <= 0) continue;
        network.vents.push_back(
            {Vent::Kind::passage, {id, outdoors}, compartment.bounds.middle(), slit_m, area_m2 / slit_m.length()});
    }
}

void add_fans(Network& network) {
    for (const FanId id : network.fans.ids()) {
        const Fan& fan = network.fans[id];
        network.vents.push_back({.kind = Vent::Kind::fan,
                                 .sides = fan.kind == FanKind::extract ? Sides{fan.compartment, outdoors}
                                                                       : Sides{outdoors, fan.compartment},
                                 .at = Point(fan.at),
                                 .elevations_m = {fan.at.z, fan.at.z},
                                 .size = fan.flow_m3_per_s,
                                 .fan = id});
    }
}

void index_vents(Network& network) {
    const auto is_inner = [](const Vent& vent) { return vent.sides[0] != outdoors && vent.sides[1] != outdoors; };
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    // A prescribed atmosphere outdoors must not hold back what leaves the building.
    for (Vent& vent : network.vents) {
        for (CompartmentId& side : vent.sides) {
            if (side != outdoors && network.compartments[side].roofless) side = outdoors;
        }
    }
    std::erase_if(network.vents, [](const Vent& vent) { return vent.sides[0] == vent.sides[1]; });
    network.vents_of.rows.assign(network.compartments.size(), {});
    for (std::uint32_t index = 0; index < network.vents.size(); ++index) {
        const Vent& vent = network.vents[index];
        for (const CompartmentId side : vent.sides) {
            if (side != outdoors) network.vents_of[side].push_back(index);
        }
        if (is_inner(vent)) edges.emplace_back(index_of(vent.sides[0]), index_of(vent.sides[1]));
    }
    network.elimination = Elimination(network.compartments.size(), edges);
    for (Vent& vent : network.vents) {
        if (is_inner(vent)) vent.slot = network.elimination.slot(index_of(vent.sides[0]), index_of(vent.sides[1]));
    }
}

}  // namespace

void open_vents(Network& network, const Building& building) {
    hang_leaves(network, building);
    for (const SlabId id : building.slabs.ids()) {
        const Slab& slab = building.slabs[id];
        std::ranges::copy(vents_in(network, building, id), std::back_inserter(network.vents));
        if (slab.kind == Slab::Kind::floor && is_room(slab.near)) open_floor(network, building, slab);
    }
    open_cuts(network, building);
    open_stair_ends(network, building);  // after the walls and floors, whose holes it must not count twice
    add_leaks(network);
    add_fans(network);
    index_vents(network);
}

void reopen_vents(Network& network, const Building& building, std::span<const SlabId> changed) {
    std::set<SlabId> stale(changed.begin(), changed.end());
    // A hole in a floor is a vent only with one in the ceiling under it, so each depends on the other.
    for (const SlabId id : changed) {
        const Slab& slab = building.slabs[id];
        if (slab.lost.empty() || !is_room(slab.near)) continue;
        for (const std::uint32_t index : building.slab_index.meeting(building.rooms[slab.near].bounds)) {
            const Slab& other = building.slabs.rows[index];
            const bool faces_it = other.is_level() && other.kind != slab.kind &&
                                  std::abs(other.origin.z - slab.origin.z) < probe_depths_m.back();
            if (faces_it && !other.lost.empty()) stale.insert(SlabId{index});
        }
    }
    std::erase_if(network.vents, [&](const Vent& vent) { return stale.contains(vent.slab); });
    const std::vector<SlabId> ids(stale.begin(), stale.end());
    std::vector<std::vector<Vent>> found(ids.size());
    parallel_for(ids.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) found[i] = vents_in(network, building, ids[i]);
    });
    for (const std::vector<Vent>& vents : found) network.vents.insert(network.vents.end(), vents.begin(), vents.end());
    index_vents(network);
}

}  // namespace muster::air
