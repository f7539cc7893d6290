#include "building/patches.hpp"

#include "building/dimensions.hpp"
#include "core/limits.hpp"

namespace muster {
namespace {

constexpr double in_line_m = 0.004;  // rounding to the millimetre moves an edge this far off its face at most

Edge to_edge(const Segment& segment) { return {Point(segment.a), Point(segment.b)}; }
Edge reversed(const Edge& edge) { return {edge.b, edge.a}; }

// The stretch of `edge`, in metres from its start, that runs along `other` in the same direction.
std::optional<Interval> common_stretch(const Edge& edge, const Edge& other) {
    const Point along = edge.direction();
    if (dot(along, other.direction()) < 0.9) return std::nullopt;
    const Interval stretch =
        Interval{dot(other.a - edge.a, along), dot(other.b - edge.a, along)}.within({0, edge.length()});
    const auto on_other = [&](double u) { return other.distance(edge.a + along * u) <= in_line_m; };
    if (stretch.length() <= 0 || !on_other(stretch.low) || !on_other(stretch.high)) return std::nullopt;
    return stretch;
}

BoxIndex index_edges(const std::vector<Edge>& edges) {
    std::vector<Box> boxes;
    boxes.reserve(edges.size());
    for (const Edge& edge : edges) boxes.push_back(Box::around(edge, in_line_m));
    return BoxIndex(std::move(boxes));
}

// Walls along `edges`, except where portals' faces lie on them. All have the patch on their left.
void add_walls(Patch& patch, const std::vector<Edge>& edges, const std::vector<Edge>& faces) {
    const BoxIndex index = index_edges(faces);
    for (const Edge& edge : edges) {
        std::vector<Interval> open;
        for (const std::uint32_t face : index.meeting(Box::around(edge, 0))) {
            if (const std::optional<Interval> stretch = common_stretch(edge, faces[face])) open.push_back(*stretch);
        }
        for (const Interval part : gaps_in({0, edge.length()}, open, open.empty() ? 1e-4 : in_line_m)) {
            patch.borders.push_back(
                {to_segment({edge.at(part.low / edge.length()), edge.at(part.high / edge.length())})});
        }
    }
}

// Gives a patch its side of each of its portals. Returns their faces.
std::vector<Edge> add_portals(Surface& surface, PatchId id) {
    Patch& patch = surface.patches[id];
    std::vector<Edge> faces;
    std::vector<Edge> jambs;
    for (const PortalId portal_id : surface.places[patch.place].portals) {
        const Portal& portal = surface.portals[portal_id];
        for (const int side : {0, 1}) {
            if (portal.sides[side].patch != id) continue;
            const Edge face = side == 0 ? to_edge(portal.sides[0].face) : reversed(to_edge(portal.sides[1].face));
            const Edge line = side == 0 ? to_edge(portal.line) : reversed(to_edge(portal.line));
            faces.push_back(face);
            patch.borders.push_back(
                {to_segment(line), Border::Kind::crossing, none<OpeningId>, portal.sides[1 - side].patch, portal_id});
            if (portal.door != none<OpeningId>)
                patch.borders.push_back({to_segment(line), Border::Kind::leaf, portal.door});
            for (const Edge jamb : {Edge{face.a, line.a}, Edge{face.b, line.b}}) {
                if (jamb.length() > drawing_error_m / 2) jambs.push_back(jamb);
            }
        }
    }
    // Two gaps that meet are one, with no jamb between them.
    const BoxIndex index = index_edges(jambs);
    for (std::size_t i = 0; i < jambs.size(); ++i) {
        const std::vector<std::uint32_t> near = index.meeting(Box::around(jambs[i], 0));
        const auto twin = [&](std::uint32_t j) {
            return j != i && norm(jambs[j].a - jambs[i].a) < in_line_m && norm(jambs[j].b - jambs[i].b) < in_line_m;
        };
        if (std::none_of(near.begin(), near.end(), twin)) patch.borders.push_back({to_segment(jambs[i])});
    }
    return faces;
}

void bound_piece(Surface& surface, PatchId id, const StairRun& run, std::size_t piece) {
    const Edge from = run.sections[piece].line;
    const Edge to = run.sections[piece + 1].line;
    std::vector<Edge> edges{{from.b, to.b}, {to.a, from.a}};
    const auto add_end = [&](const Edge& line, bool last, std::size_t next) {
        if (last) {
            edges.push_back(line);
        } else {
            surface.patches[id].borders.push_back(
                {to_segment(line), Border::Kind::crossing, none<OpeningId>, id_at<PatchId>(next)});
        }
    };
    add_end(from, piece == 0, index_of(id) - 1);
    add_end(reversed(to), piece + 1 == run.pieces(), index_of(id) + 1);
    const std::vector<Edge> faces = add_portals(surface, id);
    add_walls(surface.patches[id], edges, faces);
}

// The part of a line that is within a body's reach of a crossing.
std::optional<Segment> part_near(const Segment& line, const Segment& crossing) {
    constexpr double reach_m = limits::most_radius_m + 0.15;
    const Vec2 along = crossing.direction();
    const Interval lengthways = shares_within(dot(line.a - crossing.a, along), dot(line.b - crossing.a, along),
                                              Interval{0, crossing.length()}.grown(reach_m));
    const Interval shares = lengthways.within(
        shares_within(cross(along, line.a - crossing.a), cross(along, line.b - crossing.a), {-reach_m, in_line_m}));
    if (shares.length() < 0) return std::nullopt;
    return Segment{line.at(static_cast<float>(shares.low)), line.at(static_cast<float>(shares.high))};
}

// A body that stands at a crossing reaches into the next patch, and so must keep clear of that patch's walls.
std::vector<Border> borrowed_by(const Surface& surface, const Column<PatchId, BoxIndex>& indexes, PatchId id) {
    std::vector<Border> borrowed;
    for (const Border& crossing : surface.patches[id].borders) {
        if (crossing.kind != Border::Kind::crossing || crossing.to == none<PatchId>) continue;
        std::vector<PatchId> reached{id, crossing.to};
        for (std::size_t next = 1; next < reached.size(); ++next) {
            const Patch& other = surface.patches[reached[next]];
            for (const std::uint32_t index :
                 indexes[reached[next]].meeting(Box::around(to_edge(crossing.line), wall_sense_m))) {
                Border border = other.borders[index];
                const std::optional<Segment> part = part_near(border.line, crossing.line);
                if (!part) continue;
                if (border.kind != Border::Kind::crossing) {
                    border.line = *part;
                    const bool same_door = border.kind == Border::Kind::leaf && crossing.portal != none<PortalId> &&
                                           surface.portals[crossing.portal].door == border.door;
                    if (!same_door) borrowed.push_back(border);
                } else if (border.portal == none<PortalId> &&
                           std::find(reached.begin(), reached.end(), border.to) == reached.end()) {
                    const float rise_m = std::abs(surface.patches[border.to].z_m[0] - surface.patches[id].z_m[0]);
                    if (rise_m < headroom_m) reached.push_back(border.to);
                }
            }
        }
    }
    return borrowed;
}

// Walls that continue each other become one, so that a body meets few of them.
void absorb(std::vector<Border>& borders, const Border& extra) {
    const Edge added = to_edge(extra.line);
    for (Border& border : borders) {
        if (border.kind != Border::Kind::wall || extra.kind != Border::Kind::wall) continue;
        const Edge edge = to_edge(border.line);
        const Point along = edge.direction();
        const auto off_m = [&](Point p) { return std::abs(cross(along, p - edge.a)); };
        if (off_m(added.a) > in_line_m / 4 || off_m(added.b) > in_line_m / 4 || edge.length() < drawing_error_m)
            continue;
        const Interval u = Interval::between(dot(added.a - edge.a, along), dot(added.b - edge.a, along));
        if (u.within({0, edge.length()}).length() < -in_line_m) continue;
        if (u.low < 0) border.line.a = Vec2(edge.a + along * u.low);
        if (u.high > edge.length()) border.line.b = Vec2(edge.a + along * u.high);
        return;
    }
    borders.push_back(extra);
}

BoxIndex index_borders(const Patch& patch) {
    std::vector<Edge> edges;
    edges.reserve(patch.borders.size());
    for (const Border& border : patch.borders) edges.push_back(to_edge(border.line));
    return index_edges(edges);
}

SegmentGrid grid_of(const Patch& patch) {
    std::vector<Segment> lines;
    lines.reserve(patch.borders.size());
    for (const Border& border : patch.borders) lines.push_back(border.line);
    return {lines, wall_sense_m};
}

void bound_place(const Building& building, Surface& surface, const Place& place) {
    if (place.ground) {
        const std::vector<Edge> faces = add_portals(surface, place.patch);
        add_walls(surface.patches[place.patch], edges_of(place.ground->region), faces);
        return;
    }
    const StairRun& run = building.runs[place.run];
    for (std::size_t piece = 0; piece < run.pieces(); ++piece)
        bound_piece(surface, id_at<PatchId>(index_of(place.patch) + piece), run, piece);
}

using Marks = Column<PlaceId, std::uint8_t>;

Marks changed_places(const Surface& surface, const Surface* before) {
    const auto same_portal = [&](PortalId now, PortalId then) {
        const Portal& a = surface.portals[now];
        const Portal& b = before->portals[then];
        const auto same_side = [](const Portal::Side& x, const Portal::Side& y) {
            return x.patch == y.patch && x.face == y.face;
        };
        return a.line == b.line && a.door == b.door && std::ranges::equal(a.sides, b.sides, same_side);
    };
    Marks changed;
    for (const PlaceId id : surface.places.ids()) {
        const Place& place = surface.places[id];
        const bool same = before != nullptr && place.ground == before->places[id].ground &&
                          std::ranges::equal(place.portals, before->places[id].portals, same_portal);
        changed.add(same ? 0 : 1);
    }
    return changed;
}

Marks with_neighbours(const Surface& surface, const Marks& marks) {
    Marks wider = marks;
    for (const Portal& portal : surface.portals) {
        const PlaceId near = portal.sides[0].place;
        const PlaceId far = portal.sides[1].place;
        if (far != none<PlaceId> && (marks[near] != 0 || marks[far] != 0)) wider[near] = wider[far] = 1;
    }
    return wider;
}

// Its place has the portals that it had, in their order, but perhaps under other numbers.
void take_over_borders(Surface& surface, const Surface& before, PatchId id) {
    Patch& patch = surface.patches[id];
    const std::vector<PortalId>& old_ids = before.places[patch.place].portals;
    patch.borders = before.patches[id].borders;
    for (Border& border : patch.borders) {
        if (border.portal == none<PortalId>) continue;
        const auto rank = std::ranges::lower_bound(old_ids, border.portal) - old_ids.begin();
        border.portal = surface.places[patch.place].portals[static_cast<std::size_t>(rank)];
    }
}

}  // namespace

Outline::Outline(const Region& region) : edges_(edges_of(region)), index_(index_edges(edges_)) {}

std::vector<Interval> Outline::along(const Edge& face, bool on_left) const {
    std::vector<Interval> stretches;
    for (const std::uint32_t index : index_.meeting(Box::around(face, 0))) {
        const std::optional<Interval> stretch = common_stretch(face, on_left ? edges_[index] : reversed(edges_[index]));
        if (stretch) stretches.push_back(*stretch);
    }
    return stretches;
}

void bound_patches(const Building& building, Surface& surface, const Surface* before) {
    // A patch's borders follow from its own place and from those next to it.
    const Marks changed = changed_places(surface, before);
    const Marks stale = with_neighbours(surface, changed);
    const Marks needed = with_neighbours(surface, stale);
    for (const PlaceId id : surface.places.ids()) {
        if (needed[id] != 0) bound_place(building, surface, surface.places[id]);
    }
    Column<PatchId, BoxIndex> indexes;
    for (const Patch& patch : surface.patches)
        indexes.add(needed[patch.place] != 0 ? index_borders(patch) : BoxIndex());
    Column<PatchId, std::vector<Border>> borrowed;
    for (const PatchId id : surface.patches.ids())
        borrowed.add(stale[surface.patches[id].place] != 0 ? borrowed_by(surface, indexes, id) : std::vector<Border>());
    for (const PatchId id : surface.patches.ids()) {
        Patch& patch = surface.patches[id];
        if (before != nullptr && stale[patch.place] == 0) take_over_borders(surface, *before, id);
        for (const Border& border : borrowed[id]) absorb(patch.borders, border);
        patch.grid =
            before != nullptr && patch.is_bounded_as(before->patches[id]) ? before->patches[id].grid : grid_of(patch);
    }
}

}  // namespace muster
