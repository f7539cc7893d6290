#include "crowd/guidance.hpp"

#include <map>
#include <numbers>

#include "building/dimensions.hpp"
#include "building/overlay.hpp"
#include "core/maths.hpp"
#include "crowd/gait.hpp"

namespace muster {
namespace {

constexpr float sign_height_m = 0.2F;
constexpr float sign_spacing_m = 14;   // along a straight way
constexpr float least_sign_gap_m = 5;  // between two that face the same way
constexpr double large_room_m2 = 60;   // a smaller room needs no sign, unless a route leads through it

constexpr double hall_m2 = 300;  // a larger room needs several routes, and signs along them

// The middles of equal cells over a box, at most `spacing_m` wide unless that makes more than `most` in a row.
std::vector<Point> lattice(const Box& box, double spacing_m, int most) {
    const int columns = std::min(1 + static_cast<int>(box.size().x / spacing_m), most);
    const int rows = std::min(1 + static_cast<int>(box.size().y / spacing_m), most);
    std::vector<Point> points;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            points.push_back(box.low + box.size() * Point((column + 0.5) / columns, (row + 0.5) / rows));
    }
    return points;
}

Sign hung(const Room& room, Vec2 at, Vec2 facing, Sign::Arrow arrow) {
    const auto ceiling_m = static_cast<float>(room.ceiling_m());
    const float z_m = std::min(ceiling_m - sign_height_m, static_cast<float>(room.elevation_m) + 2.5F);
    return {room.floor, {at, z_m}, facing, arrow, false, ceiling_m - z_m};
}

// Where a body can stand, near a point that may be at a wall or over furniture.
Point nearest_on_ground(const Ground& ground, Point at) {
    std::optional<Point> best;
    for (const Polygon& part : grow(ground.region, -gait::radius_m)) {
        const Point point = nearest_in(part, at);
        if (!best || norm(point - at) < norm(*best - at)) best = point;
    }
    return best.value_or(at);
}

class Planner {
public:
    explicit Planner(const Terrain& terrain)
        : terrain_(terrain),
          building_(terrain.building()),
          routes_(terrain.routes()),
          atlas_(routes_.atlas()),
          used_(atlas_.gates().size() * 2) {}

    Guidance plan() {
        for (const PostedSign& sign : building_.posted_signs) post(sign.room, sign.plan);
        for (const RoomId room : building_.rooms.ids()) {
            const std::optional<Vec2> heart = building_.rooms[room].landing ? std::nullopt : heart_of(terrain_, room);
            if (!heart) continue;
            const std::size_t first_route = guidance_.routes.size();
            lead_from(room, *heart, none<PlaceId>);
            lead_from_far_parts(room, first_route);
        }
        for (std::size_t next = 0; next < entered_.size(); ++next) lead_on(entered_[next]);
        for (const Portal& portal : terrain_.surface().portals) {
            if (portal.exit != none<ExitId>) sign_portal(portal, 0);
        }
        for (const RoomId room : building_.rooms.ids()) add_sounders(room);
        return std::move(guidance_);
    }

private:
    // A point before a way, about as far in as the middle of a corridor.
    Vec2 before(WayId way) const {
        const Gate& gate = atlas_.gate(way);
        const Vec2 approach = gate.approach[side_of(way)].middle();
        const Vec2 inward = unit(approach - gate.approach[1 - side_of(way)].middle());
        const PlaceId place = atlas_.place_before(way);
        const RoomMap* map = place == none<PlaceId> ? nullptr : atlas_.sheet(place).map.get();
        if (map == nullptr) return approach + inward * 0.8F;
        const float free_m = map->sightlines().free_length(approach, inward, 3) + atlas_.clearance_m();
        const Vec2 deep = approach + inward * std::max(std::min(free_m / 2, 1.2F) - atlas_.clearance_m(), 0.0F);
        const bool fits = map->sightlines().fits(deep, gait::radius_m) && map->clear(approach, deep, gait::radius_m);
        return fits ? deep : approach;
    }

    // A large room gets further routes, until no part of it is far from one.
    void lead_from_far_parts(RoomId id, std::size_t first_route) {
        const Room& room = building_.rooms[id];
        const RoomMap& map = *atlas_.sheet(place_of(id)).map;
        const Point size = room.bounds.size();
        if (area(room.floor_shape) < hall_m2) return;
        const double far_m = std::max(6.0, std::sqrt(size.x * size.y) / 10);
        for (const Point point : lattice(room.bounds, far_m / 2, 40)) {
            const Vec2 at(point);
            const auto serves = [&](const Guidance::Route& route) {
                for (std::size_t i = 1; i < route.points_m.size(); ++i) {
                    const Vec2 nearest = Segment{Vec2(route.points_m[i - 1]), Vec2(route.points_m[i])}.nearest(at);
                    if (norm(nearest - at) < far_m && map.clear(at, nearest, 0.05F)) return true;
                }
                return false;
            };
            if (std::any_of(guidance_.routes.begin() + static_cast<std::ptrdiff_t>(first_route), guidance_.routes.end(),
                            serves))
                continue;
            const bool roomy = map.sightlines().fits(at, atlas_.clearance_m()) &&
                               contains(atlas_.sheet(place_of(id)).ground->region, point);
            if (roomy) lead_from(id, at, none<PlaceId>);
        }
    }

    void pass(WayId way) {
        if (used_[index_of(way)]) return;
        used_[index_of(way)] = true;
        if (atlas_.portal(way).exit == none<ExitId>) entered_.push_back(way);
    }

    void lead_on(WayId way) {
        const Portal::Side& side = atlas_.portal(way).sides[1 - side_of(way)];
        if (atlas_.sheet(side.place).map) {
            lead_from(RoomId{index_of(side.place)}, before(reverse_of(way)), atlas_.place_before(way));
            return;
        }
        const Spot spot{side.patch, atlas_.gate(way).approach[1 - side_of(way)].middle()};
        if (const std::optional<Choice> choice = routes_.choose(spot, gait::radius_m, {}, atlas_.place_before(way)))
            pass(choice->way);
    }

    void lead_from(RoomId id, Vec2 from, PlaceId came_from) {
        const Room& room = building_.rooms[id];
        const Spot spot{terrain_.surface().places[place_of(id)].patch, from};
        const std::optional<Choice> choice = routes_.choose(spot, gait::radius_m, {}, came_from);
        if (!choice) return;
        const RoomMap& map = *atlas_.sheet(place_of(id)).map;
        const std::uint32_t target = atlas_.target(choice->way);
        std::vector<Vec2> bends;
        for (std::uint32_t node = choice->waypoint; node != target; node = map.field(target)[node].next) {
            const RoomMap::Node& corner = map.nodes()[node];
            const Vec2 wide = corner.at + corner.outward * std::min(corner.leeway_m * 0.6F, 0.9F);
            const Vec2 after = map.nodes()[map.field(target)[node].next].at;
            const bool fits =
                map.clear(bends.empty() ? from : bends.back(), wide, 0.05F) && map.clear(wide, after, 0.05F);
            bends.push_back(fits ? wide : corner.at);
        }
        bends.push_back(map.nodes()[target].at);
        std::vector<Vec2> line{from};
        const Vec2 door_front = before(choice->way);
        for (std::size_t i = 0; i < bends.size() && !map.clear(line.back(), door_front, 0.05F); ++i) {
            if (i + 1 == bends.size() || !map.clear(line.back(), bends[i + 1], gait::radius_m))
                line.push_back(bends[i]);
        }
        if (line.back() != bends.back() && norm(line.back() - door_front) > 0.05F) line.push_back(door_front);
        line.push_back(before(reverse_of(choice->way)));

        Guidance::Route route{room.floor};
        for (const Vec2 p : line) route.points_m.emplace_back(p, room.elevation_m);
        guidance_.routes.push_back(std::move(route));
        const bool thoroughfare = came_from != none<PlaceId> || area(room.floor_shape) >= hall_m2;
        if (thoroughfare && !room.outdoor) sign_line(room, atlas_.portal(choice->way), line);
        if (thoroughfare || area(room.floor_shape) > large_room_m2)
            sign_portal(atlas_.portal(choice->way), side_of(choice->way));
        pass(choice->way);
    }

    void add_sign(PlaceId place, const Portal& leads_to, Sign sign) {
        sign.place = place;
        sign.leads_to_m = leads_to.line.middle();
        if (!building_.signs && !sign.final_exit) return;
        std::vector<std::size_t>& others = signs_in_[place];
        const auto repeats = [&](std::size_t index) {
            const Sign& other = guidance_.signs[index];
            const bool both_hang = other.hanger_m > 0 && sign.hanger_m > 0;
            const float apart_m = norm(Vec2(other.at_m - sign.at_m));
            return both_hang ? apart_m < 1 || (dot(other.facing, sign.facing) > 0.5F && apart_m < least_sign_gap_m)
                             : apart_m < 0.3F;
        };
        if (std::any_of(others.begin(), others.end(), repeats)) return;
        others.push_back(guidance_.signs.size());
        guidance_.signs.push_back(sign);
    }

    void hang_sign(const Room& room, const Portal& leads_to, Vec2 at, Vec2 facing, Sign::Arrow arrow) {
        const auto id = static_cast<std::size_t>(&room - building_.rooms.rows.data());
        add_sign(id_at<PlaceId>(id), leads_to, hung(room, at, facing, arrow));
    }

    const Portal* pointed_to(PlaceId place, const SignPlan& plan) const {
        const Surface& surface = terrain_.surface();
        if (plan.to.empty()) {
            const Vec2 at(nearest_on_ground(*surface.places[place].ground, plan.at));
            const auto choice = routes_.choose({surface.places[place].patch, at}, gait::radius_m, {});
            return choice ? &atlas_.portal(choice->way) : nullptr;
        }
        for (const PortalId id : surface.places[place].portals) {
            const Portal& portal = surface.portals[id];
            const PlaceId beyond = portal.sides[portal.sides[0].place == place ? 1 : 0].place;
            const RunId run = beyond == none<PlaceId> ? none<RunId> : surface.places[beyond].run;
            if (portal.door != none<OpeningId> && building_.openings[portal.door].id == plan.to) return &portal;
            if (run != none<RunId> && building_.runs[run].id == plan.to) return &portal;
        }
        return nullptr;
    }

    void post(RoomId id, const SignPlan& plan) {
        const Portal* portal = pointed_to(place_of(id), plan);
        if (portal == nullptr) return;
        const Vec2 onward = unit(portal->line.middle() - Vec2(plan.at));
        const Vec2 facing =
            plan.facing_deg ? Vec2(portable::direction(*plan.facing_deg * std::numbers::pi / 180)) : -onward;
        const Sign::Arrow aside = cross(-facing, onward) > 0 ? Sign::Arrow::left : Sign::Arrow::right;
        Sign sign =
            hung(building_.rooms[id], Vec2(plan.at), facing, dot(-facing, onward) > 0.6F ? Sign::Arrow::ahead : aside);
        sign.place = place_of(id);
        sign.leads_to_m = portal->line.middle();
        signs_in_[sign.place].push_back(guidance_.signs.size());
        guidance_.signs.push_back(sign);
    }

    // Signs hang where a route turns, and along its long stretches.
    void sign_line(const Room& room, const Portal& leads_to, const std::vector<Vec2>& line) {
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const Vec2 in = unit(line[i] - line[i - 1]);
            const Vec2 out = unit(line[i + 1] - line[i]);
            const float length_m = norm(line[i] - line[i - 1]);
            if (length_m > 3 && dot(in, out) < 0.6F)
                hang_sign(room, leads_to, line[i], -in, cross(in, out) > 0 ? Sign::Arrow::left : Sign::Arrow::right);
            for (int sign = 1; static_cast<float>(sign) * sign_spacing_m < length_m - 2; ++sign) {
                hang_sign(room, leads_to, line[i] - in * (static_cast<float>(sign) * sign_spacing_m), -in,
                          Sign::Arrow::ahead);
            }
        }
    }

    void sign_portal(const Portal& portal, std::uint32_t side) {
        const PlaceId place = portal.sides[side].place;
        const Segment& face = portal.sides[side].face;
        const Vec2 inward = left_of(face.direction()) * (side == 0 ? 1.0F : -1.0F);
        const bool in_a_room = index_of(place) < building_.rooms.size();
        const bool exit = portal.exit != none<ExitId>;
        if (portal.door != none<OpeningId>) {
            const Opening& door = building_.openings[portal.door];
            if (door.elevations_m.length() < lowest_passage_m) return;
            auto z_m = static_cast<float>(door.elevations_m.high) + sign_height_m + 0.08F;
            if (in_a_room)
                z_m = std::min(
                    z_m, static_cast<float>(building_.rooms.rows[index_of(place)].ceiling_m()) - sign_height_m / 2);
            add_sign(place, portal,
                     {door.floor, {face.middle() + inward * 0.06F, z_m}, inward, Sign::Arrow::ahead, exit, 0});
        } else if (in_a_room && !building_.rooms.rows[index_of(place)].outdoor) {
            hang_sign(building_.rooms.rows[index_of(place)], portal, face.middle() + inward * 0.3F, inward,
                      Sign::Arrow::ahead);
        }
    }

    void add_sounders(RoomId id) {
        constexpr double spacing_m = 14;
        const Room& room = building_.rooms[id];
        if (room.outdoor || room.landing || room.floor_shape.empty()) return;
        const std::size_t before = guidance_.sounders_m.size();
        const double z_m = room.ceiling_m() - 0.05;
        const auto over_a_stair = [&](Point at) {
            const std::vector<std::uint32_t> runs = building_.run_index.meeting(Box::around(at, 0));
            return std::any_of(runs.begin(), runs.end(),
                               [&](std::uint32_t run) { return building_.runs.rows[run].bounds().contains(at); });
        };
        for (const Point at : lattice(room.bounds, spacing_m, 20)) {
            if (contains(room.floor_shape, at) && !over_a_stair(at)) guidance_.sounders_m.emplace_back(at, z_m);
        }
        const std::optional<Vec2> heart = guidance_.sounders_m.size() == before ? heart_of(terrain_, id) : std::nullopt;
        if (heart) guidance_.sounders_m.emplace_back(*heart, z_m);
    }

    const Terrain& terrain_;
    const Building& building_;
    const Routes& routes_;
    const Atlas& atlas_;
    Guidance guidance_;
    std::vector<bool> used_;
    std::vector<WayId> entered_;
    std::map<PlaceId, std::vector<std::size_t>> signs_in_;
};

}  // namespace

std::optional<Vec2> heart_of(const Terrain& terrain, RoomId room) {
    const Region& region = terrain.surface().places[place_of(room)].ground->region;
    if (region.empty()) return std::nullopt;
    const auto smaller = [](const Polygon& a, const Polygon& b) { return area(a) < area(b); };
    return Vec2(point_well_inside(*std::max_element(region.begin(), region.end(), smaller)));
}

Guidance plan_guidance(const Terrain& terrain) { return Planner(terrain).plan(); }

}  // namespace muster
