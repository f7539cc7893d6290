#include "crowd/wayfinding.hpp"

#include "core/maths.hpp"
#include "crowd/skirting.hpp"
#include "crowd/spacing.hpp"

namespace muster {
namespace {

// People look around at every stride when their aim is near, and otherwise now and then, each at their own moment.
constexpr Tick look_strides = 4;
constexpr float look_always_m = 2;
constexpr Tick rethink_strides = 15;   // if they are stuck, they plan afresh every three seconds
constexpr Tick exploring_strides = 5;  // the unfamiliar look for signs and exits once a second
constexpr float near_aim_m = 0.45F;
constexpr float broad_bend_m = 6;
constexpr float widest_detour_m = 4;  // across an opening, for someone who is before it

// A wide opening is cut into gates for the routes' sake. Whoever walks through it can use them all.
Gate whole_gate(const Atlas& atlas, WayId way) {
    const std::vector<Gate>& gates = atlas.gates();
    const auto joined = [&](std::size_t left) {
        return gates[left].portal == gates[left + 1].portal &&
               gates[left].approach[0].b == gates[left + 1].approach[0].a;
    };
    std::size_t first = gate_of(way);
    std::size_t last = first;
    while (first > 0 && joined(first - 1)) --first;
    while (last + 1 < gates.size() && joined(last)) ++last;
    Gate whole = gates[first];
    for (const std::size_t side : {0U, 1U}) whole.approach.at(side).b = gates[last].approach.at(side).b;
    return whole;
}

struct Swing {  // round a corner
    Vec2 direction;
    float length_m;
};

// Where two corners face each other, as at the mouth of a passage, each has its half of the line between them.
Swing widest_swing(const RoomMap& map, std::uint32_t node, float habit) {
    const RoomMap::Node& corner = map.nodes()[node];
    Swing swing{corner.outward, corner.leeway_m * (0.3F + 0.7F * habit)};
    float nearest_m = 2 * corner.leeway_m + 0.5F;
    for (const RoomMap::Link& link : map.links(node)) {
        const RoomMap::Node& other = map.nodes()[link.to];
        const Vec2 across = other.at - corner.at;
        const float slant_m = 0.5F * link.length_m;
        const bool faces = dot(across, corner.outward) > slant_m && dot(across, other.outward) < -slant_m &&
                           dot(corner.outward, other.outward) > -0.5F;
        if (!faces || link.length_m >= nearest_m) continue;
        nearest_m = link.length_m;
        swing = {across / link.length_m, link.length_m / 2 * habit};
    }
    return swing;
}

class Wayfinder {
public:
    Wayfinder(PersonId person, People& people, const Cues& cues, const Terrain& terrain, Tick tick)
        : person_(person),
          people_(people),
          cues_(cues),
          tick_(tick),
          body_(people.body[person]),
          traits_(people.traits[person]),
          course_(people.course[person]),
          terrain_(terrain),
          atlas_(terrain.routes(course_.size_class).atlas()),
          patch_(terrain.surface().patches[body_.patch]),
          phase_(tick / stride_ticks + index_of(person)) {}

    bool outdated() const { return course_.revision != terrain_.revision() || course_.place != patch_.place; }
    bool stuck() const { return body_.held_s > 1 && phase_ % rethink_strides == 0; }
    bool due_to_look() const {
        const Vec2 to_aim = course_.aim_m - body_.at_m;
        return phase_ % look_strides == 0 || dot(to_aim, to_aim) < look_always_m * look_always_m;
    }

    bool due_to_explore() const {
        return people_.any_unfamiliar && phase_ % exploring_strides == 0 && explores(people_, person_);
    }

    bool due_to_despair() const { return phase_ % rethink_strides == 0 && is_desperate(people_, person_); }

    OpeningId escape() {
        const bool replan = outdated() || stuck() || due_to_explore();
        if (!replan && !due_to_look()) return none<OpeningId>;
        if (replan && !plan()) return none<OpeningId>;
        const RoomMap* map = atlas_.sheet(patch_.place).map.get();
        if (map == nullptr) {
            aim_along_run();
        } else {
            if (skirt(*map)) return none<OpeningId>;
            if (!follow(*map) && !(plan() && follow(*map))) return none<OpeningId>;
            if (course_.waypoint != course_.target) return none<OpeningId>;
            aim_at_gate(map);
        }
        return door_in_reach();
    }

    void gather() {
        if (!outdated() && !stuck() && !due_to_look()) return;
        const RoomMap& map = atlas_.outdoors();
        const Vec2 eye = this->eye();
        const float to_spot_m = norm(course_.spot_m - body_.at_m);
        const Vec2 centre = map.nodes()[course_.target].at;
        const bool there = norm(centre - body_.at_m) < norm(centre - course_.spot_m) + 3;
        const bool spot_in_sight = map.clear(eye, course_.spot_m, body_.radius_m);
        if (to_spot_m < near_aim_m || (there && body_.held_s > 1) ||
            (norm(centre - body_.at_m) < 1.5F && !spot_in_sight)) {
            course_.task = Task::gathered;
            return;
        }
        if (spot_in_sight) {
            course_.aim_m = course_.spot_m;
            course_.beyond_aim = course_.onward;
            course_.waypoint = course_.target;
        }
        const bool replan = outdated() || stuck();
        mark_planned();
        if (spot_in_sight || (!replan && follow(map))) return;
        const RoomMap::Step step = Outlook(map, eye, body_.radius_m).toward(course_.target);
        course_.waypoint = step.next;
        if (step.distance_m == unreachable || !follow(map)) course_.task = Task::gathered;
    }

    // In the goal room: a place well away from the door.
    void settle(Random random) {
        constexpr int tries = 4;
        course_.task = Task::settling;
        course_.aim_m = body_.at_m;
        course_.beyond_aim = -100;  // those still outside give way to them
        const RoomMap& map = *atlas_.sheet(patch_.place).map;
        const Vec2 eye = this->eye();
        for (int attempt = 0; attempt < tries; ++attempt) {
            const Vec2 turn(portable::direction(random.uniform(-1.2, 1.2)));
            const Vec2 direction = body_.heading * turn.x + left_of(body_.heading) * turn.y;
            const float free_m = map.sightlines().free_length(eye, direction, 20) - 2 * body_.radius_m;
            const Vec2 spot = eye + direction * (std::max(free_m, 0.0F) * static_cast<float>(random.uniform(0.5, 1)));
            if (norm(spot - eye) > norm(course_.aim_m - eye) && map.clear(eye, spot, body_.radius_m))
                course_.aim_m = spot;
        }
    }

private:
    Vec2 eye() const { return vantage(terrain_.surface(), body_.patch, body_.at_m, body_.radius_m); }

    void mark_planned() {
        course_.revision = terrain_.revision();
        course_.place = patch_.place;
    }

    bool plan() {
        if (course_.avoids_a_queue && !outdated()) {
            const RoomMap::Step step =
                Outlook(*atlas_.sheet(patch_.place).map, eye(), body_.radius_m).toward(course_.target);
            course_.waypoint = step.next;
            if (step.distance_m != unreachable) return true;
        }
        course_.avoids_a_queue = false;
        std::optional<Choice> choice = choose();
        if (choice && is_too_dreadful(people_, person_, patch_.place, choice->cost)) choice.reset();
        if (!choice || choice->cost >= deadly_cost) {
            const std::optional<Choice> back = retreat();
            if (back && (!choice || back->cost < deadly_cost)) choice = back;
        }
        mark_planned();
        course_.task = choice ? Task::escaping : Task::trapped;
        course_.way = none<WayId>;
        if (choice) course_.take(*choice, atlas_);
        if (!choice) back_away();
        return choice.has_value();
    }

    const Routes& routes() const { return people_.beliefs.routes(people_.mind[person_].belief, course_.size_class); }

    std::optional<Choice> choose() const {
        const Routes& routes = this->routes();
        const Spot spot{body_.patch, body_.at_m};
        // Turning back is dearer only after going on as planned, not after being pushed through a door.
        const bool as_planned = course_.revision == terrain_.revision() && course_.way != none<WayId> &&
                                atlas_.place_before(reverse_of(course_.way)) == patch_.place;
        const PlaceId came_from = as_planned ? course_.place : none<PlaceId>;
        // Someone who was jostled into a gap too narrow for any route leaves it sideways, as they came.
        const RoomMap* map = atlas_.sheet(patch_.place).map.get();
        const auto quickest = [&](Destination destination) {
            const std::optional<Choice> choice = routes.choose(spot, body_.radius_m, destination, came_from);
            if (choice || !in_a_gap(map)) return choice;
            return routes.choose(spot, body_.radius_m * gait::sideways_share - 0.02F, destination, came_from);
        };
        const Destination::Kind kind = course_.destination.kind;
        const bool unsure = explores(people_, person_);
        if (!unsure || kind == Destination::Kind::exit) {
            const std::optional<Choice> choice = quickest(course_.destination);
            if (kind != Destination::Kind::exit || (choice && !is_spoilt(*choice))) return choice;
        }
        if (unsure) {
            const std::optional<Choice> choice = explore(person_, people_, cues_, terrain_, outdated(), tick_);
            if (choice || (!in_a_gap(map) && routes.hazards().empty())) return choice;
        }
        return quickest({.stair_effort = course_.destination.stair_effort});
    }

    // Whether hazards lie on the way to their own exit.
    bool is_spoilt(const Choice& choice) const {
        if (routes().hazards().empty()) return false;
        const Routes& heedless = people_.beliefs.routes(BeliefId{}, course_.size_class);
        const std::optional<Choice> usual =
            heedless.choose({body_.patch, body_.at_m}, body_.radius_m, course_.destination);
        return usual && choice.cost > usual->cost + borne_cost;
    }

    // Whoever is cut off in smoke or heat makes for a room next door in which they know of none.
    std::optional<Choice> retreat() const {
        std::optional<Choice> best;
        if (!stands_in_hazard(routes(), patch_.place, body_.at_m)) return best;
        for (const WayId way : atlas_.sheet(patch_.place).ways) {
            const PlaceId next = atlas_.place_before(reverse_of(way));
            const bool is_a_room = terrain_.building().rooms.has(RoomId{index_of(next)});
            if (!is_a_room || !hazards_in(routes().hazards(), next).empty()) continue;
            const std::optional<Choice> choice =
                routes().choose({body_.patch, body_.at_m}, body_.radius_m,
                                {Destination::Kind::room, index_of(next), course_.destination.stair_effort});
            if (choice && choice->cost < (best ? best->cost : flame_cost)) best = choice;
        }
        return best;
    }

    // Whoever has no way to go at least gets out of a fire's heat, and thinks again at each stride.
    void back_away() {
        const RoomMap* map = atlas_.sheet(patch_.place).map.get();
        const std::span<const Hazard> hazards = hazards_in(routes().hazards(), patch_.place);
        if (map == nullptr || !passes_fire(hazards, {body_.at_m, body_.at_m + body_.heading * 0.01F})) return;
        const Skirting::Leg leg = Skirting(*map, hazards, eye(), body_.radius_m).out_of_the_heat();
        const bool in_flames = dread_of(hazards, {body_.at_m, body_.at_m + body_.heading * 0.01F}) >= flame_cost;
        if (leg.cost == unreachable || (leg.cost >= flame_cost && !in_flames)) return;
        course_.task = Task::escaping;
        course_.revision = 0;
        course_.aim_m = leg.aim_m;
        course_.beyond_aim = leg.beyond_m;
    }

    // Aims round a fire that the shortest way would pass. Returns whether there is need.
    bool skirt(const RoomMap& map) {
        const std::span<const Hazard> hazards = hazards_in(routes().hazards(), patch_.place);
        if (!has_fire(hazards)) return false;
        const Vec2 eye = this->eye();
        const RoomMap::Step step = Outlook(map, eye, body_.radius_m).toward(course_.target);
        if (step.distance_m == unreachable) return false;
        course_.waypoint = step.next;
        Segment line{eye, map.point_of(step.next, eye)};
        for (std::uint32_t node = step.next; !passes_fire(hazards, line);) {
            if (node == course_.target) return false;
            node = map.field(course_.target)[node].next;
            line = {line.b, map.point_of(node, line.b)};
        }
        const Skirting::Leg leg = Skirting(map, hazards, eye, body_.radius_m).toward(course_.target);
        if (leg.cost == unreachable || leg.last) return false;
        course_.aim_m = leg.aim_m;
        course_.beyond_aim = leg.beyond_m + course_.onward;
        lean_in(eye);
        return true;
    }

    bool in_a_gap(const RoomMap* map) const {
        return body_.walked_m > 0 && map != nullptr && !map->sightlines().fits(body_.at_m, atlas_.clearance_m());
    }

    // Moves the waypoint on as far as can be seen, and aims at it. Returns false if it is out of sight.
    bool follow(const RoomMap& map) {
        course_.aim_m = map.point_of(course_.target, body_.at_m);
        course_.beyond_aim = course_.onward;
        if (map.convex()) return true;
        const Vec2 eye = this->eye();
        const std::vector<RoomMap::Step>& field = map.field(course_.target);
        const auto point = [&](std::uint32_t node) {
            return node == course_.target ? map.point_of(node, eye) : map.nodes()[node].at;
        };
        bool in_sight = false;
        while (course_.waypoint != course_.target) {
            const std::uint32_t next = field[course_.waypoint].next;
            const bool reached = norm(point(course_.waypoint) - body_.at_m) < 0.08F;
            if (!reached && (keeps_lane(map, point(next)) || !map.clear(eye, point(next), body_.radius_m))) break;
            course_.waypoint = next;
            in_sight = true;
        }
        // Being jostled a little off the line is no reason to think again: sliding along the corner mends it.
        const float leniently_m = body_.radius_m / 2;
        course_.aim_m = point(course_.waypoint);
        if (!in_sight && !map.clear(eye, course_.aim_m, leniently_m)) {
            course_.aim_m = map.nodes()[course_.waypoint].at;
            if (course_.waypoint != course_.target || !map.clear(eye, course_.aim_m, leniently_m)) return false;
        }
        course_.beyond_aim += field[course_.waypoint].distance_m;
        swing_wide(map, eye);
        lean_in(eye);
        return true;
    }

    // People round a corner each at their own distance, and the more crowded it is the more of its width they use.
    Swing swing_at(const RoomMap& map) const {
        const RoomMap::Node& corner = map.nodes()[course_.waypoint];
        const Vec2 from_it = body_.at_m - corner.at;
        const float from_it_m = norm(from_it);
        Swing swing = widest_swing(map, course_.waypoint, traits_.habit);
        float wanted_m = 0.1F + traits_.habit * (0.3F + 12 * body_.crowded + 2 * body_.density_ahead_per_m2);
        // A broad crowd cannot cross its own paths, so there each keeps their distance from the inner wall.
        const float lane_m = dot(from_it, corner.outward) + std::abs(cross(corner.outward, from_it));
        if (swing.direction == corner.outward && corner.leeway_m > broad_bend_m) {
            swing.length_m = corner.leeway_m;
            wanted_m =
                blend(std::min(wanted_m, broad_bend_m / 2), std::max(lane_m, 0.1F), std::min(4 * body_.crowded, 0.9F));
        }
        swing.length_m = std::min({wanted_m, swing.length_m, from_it_m - std::min(0.3F * from_it_m, 0.2F)});
        return swing;
    }

    // Whoever swings wide does not cut in before the bend, however early they see round it.
    bool keeps_lane(const RoomMap& map, Vec2 next) const {
        const RoomMap::Node& corner = map.nodes()[course_.waypoint];

        const float before_m = cross(corner.outward, body_.at_m - corner.at);
        const bool round_it = before_m * cross(corner.outward, next - corner.at) < 0 &&
                              dot(corner.outward, unit(next - corner.at)) < -0.3F;
        if (std::abs(before_m) <= 0.6F || !round_it) return false;
        const Swing swing = swing_at(map);
        return swing.length_m > 0.8F && swing.direction == corner.outward;
    }

    void swing_wide(const RoomMap& map, Vec2 eye) {
        const RoomMap::Node& corner = map.nodes()[course_.waypoint];
        const Swing swing = swing_at(map);
        const Vec2 wide = corner.at + swing.direction * swing.length_m;
        if (swing.length_m <= 0 || !map.clear(eye, wide, body_.radius_m)) return;
        course_.beyond_aim += norm(corner.at - body_.at_m) - norm(wide - body_.at_m);
        course_.aim_m = wide;
    }

    // Whoever is still between the jambs must get clear of them before turning.
    void lean_in(Vec2 eye) {
        if (norm(eye - body_.at_m) < 0.1F) return;
        const Vec2 inward = unit(eye - body_.at_m);
        const Vec2 direction = unit(course_.aim_m - body_.at_m);
        if (dot(direction, inward) > 0.6F) return;
        const Vec2 aim = body_.at_m + unit(direction + inward) * (near_aim_m - 0.05F);
        course_.beyond_aim += norm(course_.aim_m - aim);
        course_.aim_m = aim;
    }

    void aim_at_gate(const RoomMap* map) {
        const Gate gate = whole_gate(atlas_, course_.way);
        const Segment& near = gate.approach[side_of(course_.way)];
        const Segment& far = gate.approach[1 - side_of(course_.way)];
        const Vec2 through = unit(far.middle() - near.middle());
        const Vec2 along = side_of(course_.way) == 0 ? left_of(through) : -left_of(through);
        const float half_m = near.length() / 2;
        const float across_m = dot(body_.at_m - near.middle(), along);
        const float before_m = -dot(body_.at_m - near.middle(), through);
        const float jamb_margin_m = std::min(0.06F, half_m / 2);
        const auto within = [&](float offset_m) {
            return std::clamp(offset_m, jamb_margin_m - half_m, half_m - jamb_margin_m);
        };

        if (std::abs(across_m) < half_m + 0.04F && before_m < 0.4F && before_m > -gate.depth_m()) {
            const float slant = dot(body_.heading, along) / std::max(dot(body_.heading, through), 0.7F);
            course_.aim_m =
                far.middle() + along * within(across_m + 0.5F * slant * (before_m + gate.depth_m())) + through * 0.1F;
            course_.beyond_aim = course_.onward + before_m - norm(course_.aim_m - body_.at_m);
            return;
        }
        // In a crowd each heads for their own part of the opening, so that all of its width is fed.
        // Those who come from the side keep to their half of it.
        const float beside_m = std::max(std::abs(across_m) - half_m, 0.0F);
        const float own_m =
            beside_m > 0 ? std::copysign(traits_.habit * half_m, across_m) : (2 * traits_.habit - 1) * half_m;
        const float own_share =
            std::clamp((before_m + beside_m) / spacing::own_part_from_m, 0.0F, spacing::own_part_share) *
            std::min(5 * body_.crowded, 1.0F);
        const float detour_m =
            std::clamp(own_m - within(across_m), -widest_detour_m - beside_m, widest_detour_m + beside_m);
        const Vec2 own = near.middle() + along * within(within(across_m) + detour_m * own_share);
        if (map != nullptr && !map->convex()) {
            const Vec2 eye = this->eye();
            if (!map->clear(eye, own, body_.radius_m)) return;
            course_.aim_m = own;
            course_.beyond_aim = course_.onward;
            lean_in(eye);
            return;
        }
        course_.aim_m = own;
        course_.beyond_aim = course_.onward;
        if (map != nullptr) lean_in(eye());
    }

    // On stairs people keep their lane, round the landings too.
    void aim_along_run() {
        const std::uint32_t end = atlas_.gate(course_.way).run_end;
        const float remaining = course_.onward +
                                atlas_.cost_to_end(body_.patch, body_.at_m, end) * course_.destination.stair_effort -
                                atlas_.clearance_m();
        // The last piece may be too thin to stand in, and its door narrower than the lanes.
        const PatchId last = atlas_.portal(course_.way).sides[0].patch;
        const Patch& last_piece = terrain_.surface().patches[last];
        const bool at_the_end = last_piece.sections[end].distance(body_.at_m) < body_.radius_m + 0.3F &&
                                std::abs(last_piece.z_m[end] - body_.z_m) < 0.5F;
        if (body_.patch == last || at_the_end) {
            aim_at_gate(nullptr);
        } else {
            const Segment& ahead = patch_.sections[end];
            const Segment& behind = patch_.sections[1 - end];
            float lane_m = dot(body_.at_m - ahead.a, ahead.direction());
            if (norm(ahead.a - behind.a) < 0.3F * norm(ahead.b - behind.b)) lane_m = norm(body_.at_m - ahead.a);
            if (norm(ahead.b - behind.b) < 0.3F * norm(ahead.a - behind.a))
                lane_m = ahead.length() - norm(body_.at_m - ahead.b);
            const float margin_m = std::min(body_.radius_m + 0.08F, ahead.length() / 2);
            lane_m = std::clamp(lane_m, margin_m, ahead.length() - margin_m);
            const Vec2 forward = left_of(ahead.direction()) * (end == 1 ? 1.0F : -1.0F);
            course_.aim_m = ahead.a + ahead.direction() * lane_m + forward * 0.15F;
        }
        course_.beyond_aim = remaining - norm(course_.aim_m - body_.at_m);
    }

    OpeningId door_in_reach() const {
        constexpr float reach_m = 0.9F;
        const Portal& portal = atlas_.portal(course_.way);
        const bool shut = portal.door != none<OpeningId> && terrain_.openings()[portal.door] == OpeningState::closed;
        const bool near =
            portal.line.distance(body_.at_m) < reach_m + body_.radius_m && std::abs(portal.z_m - body_.z_m) < 1;
        return shut && near ? portal.door : none<OpeningId>;
    }

    PersonId person_;
    People& people_;
    const Cues& cues_;
    Tick tick_;
    const Body& body_;
    const Traits& traits_;
    Course& course_;
    const Terrain& terrain_;
    const Atlas& atlas_;
    const Patch& patch_;
    Tick phase_;
};

}  // namespace

OpeningId find_way(PersonId person, People& people, const Cues& cues, const Terrain& terrain, Tick tick) {
    const Body& body = people.body[person];
    Course& course = people.course[person];
    Wayfinder finder(person, people, cues, terrain, tick);
    switch (course.task) {
        case Task::trapped:
            if (!finder.outdated() && body.making_way_ticks != stride_ticks && !finder.due_to_despair()) break;
            course.revision = 0;
            [[fallthrough]];
        case Task::escaping:
            if (!course.destination.is(terrain.surface().patches[body.patch].place)) {
                return finder.escape();
            }
            if (course.on_errand) {
                course.task = Task::guided;
                course.aim_m = body.at_m;
                break;
            }
            finder.settle(Random(people.seed, Purpose::spot, index_of(person)));
            break;
        case Task::settling:
            if (norm(course.aim_m - body.at_m) < near_aim_m || body.held_s > 2) course.task = Task::settled;
            break;
        case Task::dispersing:
            if (tick >= course.due || norm(course.aim_m - body.at_m) < near_aim_m || body.held_s > 0.5F)
                course.task = Task::gone;
            break;
        case Task::gathering:
            if (!course.detoured) finder.gather();
            break;
        default:
            break;
    }
    return none<OpeningId>;
}

}  // namespace muster
