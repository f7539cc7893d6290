// Groups that come in during the drill, by an entrance or in their room.

#include "core/limits.hpp"
#include "crowd/newcomer.hpp"
#include "drill/errands.hpp"
#include "drill/handlers.hpp"
#include "drill/roles.hpp"

namespace muster {
namespace {

// Persons a second for each metre of an entrance: the SFPE Handbook's design flow where no rate is given, and
// about what laboratories measure as the most that any rate can get through.
constexpr double usual_per_m_s = 1.3;
constexpr double most_per_m_s = 1.9;
constexpr Tick blocked_after = 10 * ticks_per_second;

// The two ends of a stair may share an id, and a doorway may have several portals.
std::vector<const Portal*> portals_of(const World& world, ExitId exit) {
    std::vector<const Portal*> portals;
    for (const Portal& portal : world.terrain.surface().portals) {
        if (portal.exit == exit) portals.push_back(&portal);
    }
    return portals;
}

struct Arrival {
    Spot spot;
    std::optional<Vec2> outside_m;  // where they come from
};

std::optional<Arrival> at_entrance(World& world, const Feed& feed, float radius_m, Random& random, Events& events) {
    const std::vector<const Portal*> portals = portals_of(world, feed.entrance);
    if (portals.empty()) return std::nullopt;
    const Portal& portal = *portals[random.below(portals.size())];
    const bool has_door = portal.door != none<OpeningId>;
    if (has_door && world.terrain.openings()[portal.door] == OpeningState::locked) return std::nullopt;
    const Segment& face = portal.sides[0].face;
    const Vec2 inward = left_of(face.direction());
    const float margin = std::min(radius_m / face.length(), 0.5F);
    const Vec2 threshold = face.at(static_cast<float>(random.uniform(margin, 1 - margin)));
    const Spot inside{portal.sides[0].patch, threshold + inward * 0.05F};
    const std::optional<Vec2> footing = find_footing(world, inside, radius_m, radius_m + 0.4F);
    if (!footing) return std::nullopt;
    if (has_door) set_opening(world, portal.door, OpeningState::open, events);
    return Arrival{{inside.patch, *footing}, feed.from_m.value_or(threshold - inward * 1.0F)};
}

std::optional<Arrival> in_room(const World& world, const Feed& feed, const Newcomer& person, std::uint8_t size_class,
                               Random& random) {
    constexpr int tries = 12;
    const Group& group = *feed.group;
    const Building& building = world.terrain.building();
    const RoomId room = building.room_ids.find(group.room)->second;
    const Place& place = world.terrain.surface().places[place_of(room)];
    const Box box = group.area ? Box{group.area->low - building.origin_m, group.area->high - building.origin_m}
                               : building.rooms[room].bounds;
    std::optional<Arrival> arrival;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const double x = random.uniform(box.low.x, box.high.x);
        const double y = random.uniform(box.low.y, box.high.y);
        const Point at = group.at.empty() ? Point(x, y) : group.at[feed.added % group.at.size()] - building.origin_m;
        if (!contains(place.ground->region, at)) continue;
        const float radius_m = person.body.radius_m;
        const std::optional<Vec2> footing = find_footing(world, {place.patch, Vec2(at)}, radius_m, 0.4F);
        if (!footing) continue;
        arrival = Arrival{{place.patch, *footing}};
        // A pocket between furniture will do only if there is nothing else.
        if (world.terrain.routes(size_class).choose(arrival->spot, radius_m, {})) break;
    }
    return arrival;
}

// Returns whether there was room.
bool admit(World& world, Feed& feed, Events& events) {
    Newcomer person = draw_person(*feed.group, world.terrain, world.seed, world.people.size());
    const std::uint8_t size_class = world.terrain.size_class(person.body.radius_m);
    Random random(world.seed, Purpose::entrance, world.people.size(), world.tick);
    const std::optional<Arrival> arrival = feed.entrance == none<ExitId>
                                               ? in_room(world, feed, person, size_class, random)
                                               : at_entrance(world, feed, person.body.radius_m, random, events);
    if (!arrival) return false;
    person.traits.group = feed.id;
    person.body.patch = arrival->spot.patch;
    person.body.at_m = arrival->outside_m.value_or(arrival->spot.at);
    person.body.z_m = world.terrain.surface().patches[arrival->spot.patch].elevation_at(arrival->spot.at);
    const PersonId id = world.people.add(person, {.task = Task::attending,
                                                  .size_class = size_class,
                                                  .destination = person.traits.destination,
                                                  .due = world.tick});
    if (is_responder(world, id)) ++world.responders;
    if (arrival->outside_m) {
        set_task(world, id, Task::carried);
        world.duties.descents.push_back({id, arrival->spot, person.traits.speed_m_per_s, arrival->spot.at});
    }
    feed.entering.push_back(id);
    return true;
}

void send_on(World& world, Feed& feed) {
    std::erase_if(feed.entering, [&](PersonId person) {
        if (world.people.course[person].task == Task::carried) return false;
        if (!is_able(world, person)) return true;
        // Nobody comes in only to turn round, if there is another way out.
        Destination& own = world.people.traits[person].destination;
        const bool passing = feed.entrance != none<ExitId> && feed.group->ties.calling == Calling::occupant;
        if (passing && own.kind == Destination::Kind::any_exit)
            own = quickest_exit(world, person, own.stair_effort, feed.entrance).value_or(own);
        take_up_role(world, *feed.group, person);
        return true;
    });
}

double interval_s(const World& world, const Feed& feed) {
    const std::optional<double> rate = feed.group->inflow.rate_per_s;
    if (feed.entrance == none<ExitId>) return rate ? 1 / *rate : 0;
    const double width_m = world.terrain.building().exits[feed.entrance].line.length();
    return 1 / std::min(rate.value_or(usual_per_m_s * width_m), most_per_m_s * width_m);
}

// Firefighters are called by the alarm, and take their group's delay to get there.
bool is_on_the_road(const World& world, const Feed& feed) {
    if (feed.group->ties.calling != Calling::firefighter || feed.added > 0 || feed.from_m) return false;
    const Random random(world.seed, Purpose::entrance, index_of(feed.id), never);
    return world.alarm_tick == never ||
           world.tick < world.alarm_tick + tick_at(feed.group->delay_s.draw(random, 0, limits::time_s));
}

void feed_in(World& world, Feed& feed, Events& events) {
    const double now_s = seconds_at(world.tick);
    const Group& group = *feed.group;
    if (feed.owed == 0 || is_on_the_road(world, feed)) feed.next_s = std::max(feed.next_s, now_s + tick_s);
    const std::string& where = group.inflow.entrance.empty() ? group.room : group.inflow.entrance;
    while (feed.owed > 0 && feed.next_s <= now_s + 1e-6 && world.people.size() < limits::people) {
        if (!admit(world, feed, events)) {
            feed.blocked_since = std::min(feed.blocked_since, world.tick);
            if (world.tick - feed.blocked_since == blocked_after)
                events.push_back({world.tick, "blocked", group.id, where});
            // Those held up come on at the same rate later, and not all at once.
            feed.next_s = std::max(feed.next_s, now_s - 1);
            return;
        }
        if (feed.added++ == 0) events.push_back({world.tick, "entering", group.id, where});
        --feed.owed;
        feed.next_s += interval_s(world, feed);
        feed.blocked_since = never;
    }
}

}  // namespace

void open_feed(World& world, const Intake& intake) {
    const Group& group = *intake.group;
    const Group::Inflow& inflow = group.inflow;
    world.duties.feeds.push_back(
        {.group = std::make_shared<const Group>(group),
         .id = intake.id,
         .entrance = find_exit(world.terrain.building(), inflow.entrance).value_or(none<ExitId>),
         .next_s = seconds_at(world.tick) + inflow.from_s,
         .until = inflow.until_s ? world.tick + tick_at(*inflow.until_s) : never,
         .owed = static_cast<std::uint32_t>(group.size() - intake.count)});
}

void note_departure(World& world, PersonId person) {
    for (Feed& feed : world.duties.feeds) {
        if (feed.group->inflow.keep && feed.id == world.people.traits[person].group) ++feed.owed;
    }
}

void feed_people(World& world, Events& events) {
    const auto is_open = [&](const Feed& feed) {
        const bool replaces = feed.group->inflow.keep && feed.group->size() > 0;
        return world.tick < feed.until && (feed.owed > 0 || replaces) && world.people.size() < limits::people;
    };
    for (Feed& feed : world.duties.feeds) {
        if (is_open(feed)) feed_in(world, feed, events);
        send_on(world, feed);
    }
    std::erase_if(world.duties.feeds, [&](const Feed& feed) { return !is_open(feed) && feed.entering.empty(); });
}

}  // namespace muster
