#include "drill/observe.hpp"

#include "crowd/going.hpp"
#include "crowd/playing.hpp"
#include "drill/drill.hpp"
#include "drill/errands.hpp"
#include "drill/incident.hpp"
#include "drill/outside.hpp"
#include "drill/roles.hpp"
#include "drill/scoring.hpp"
#include "drill/wrecking.hpp"
#include "frame/scene_codec.hpp"

namespace muster {
namespace {

std::int32_t millimetres(float metres) { return static_cast<std::int32_t>(std::floor(double{metres} * 1000 + 0.5)); }

// An arctangent that is good to 0.3 degrees, a fifth of the step in which headings are stored.
std::uint8_t heading_byte(Vec2 heading) {
    const float x = std::abs(heading.x);
    const float y = std::abs(heading.y);
    const float ratio = std::min(x, y) / std::max({x, y, 1e-9F});
    float steps = ratio * (32 + 11.1F * (1 - ratio));
    if (y > x) steps = 64 - steps;
    if (heading.x < 0) steps = 128 - steps;
    if (heading.y < 0) steps = 256 - steps;
    return static_cast<std::uint8_t>(static_cast<int>(std::floor(steps + 0.5F)));
}

Activity activity_of(const Course& course, const History& history) {
    if (history.out == never) {
        if (course.task == Task::injured) return Activity::injured;
        if (course.fallen) return Activity::fallen;
        if (history.sheltered) return Activity::sheltered;
    }
    switch (course.task) {
        case Task::waiting:
        case Task::attending:
            return course.asleep ? Activity::asleep : Activity::waiting;
        case Task::injured:
            return Activity::assembled;
        case Task::escaping:
        case Task::guided:
        case Task::carried:
            return Activity::walking;
        case Task::trapped:
            return Activity::trapped;
        case Task::settling:
        case Task::settled:
            return Activity::arrived;
        case Task::dispersing:
        case Task::gathering:
            return Activity::leaving;
        case Task::gathered:
            return Activity::assembled;
        case Task::playing:
            return history.out == never ? Activity::walking : Activity::leaving;
        case Task::gone:
            break;
    }
    return Activity::gone;
}

bool is_stranded(const World& world, PersonId person) {
    const auto evacuee = world.duties.evacuees.find(person);
    return evacuee != world.duties.evacuees.end() && evacuee->second.stranded;
}

void show_crawls(const World& world, std::vector<std::uint8_t>& activities) {
    for (const PersonId person : world.people.present) {
        std::uint8_t& shown = activities[index_of(person)];
        if (shown == static_cast<std::uint8_t>(Activity::walking) &&
            going_at(world.terrain, world.people.body[person]).posture == Posture::crawling)
            shown = static_cast<std::uint8_t>(Activity::crawling);
    }
}

// What only the duties know of their people.
void show_duties(const World& world, std::vector<std::uint8_t>& activities) {
    const auto show = [&](PersonId person, Activity activity) {
        std::uint8_t& shown = activities[index_of(person)];
        const bool upright = !world.people.course[person].fallen && is_able(world, person);
        if (upright && is_inside(static_cast<Activity>(shown))) shown = static_cast<std::uint8_t>(activity);
    };
    for (const auto& [person, evacuee] : world.duties.evacuees) {
        if (evacuee.stranded) show(person, Activity::trapped);
    }
    for (const auto& [charge, team] : world.duties.teams) {
        if (team.stage == Team::Stage::fetching) continue;
        if (team.stage == Team::Stage::moving) show(charge, Activity::carried);
        for (const Team::Member& member : team.members) show(member.person, Activity::helping);
    }
    for (const LiftCar& car : world.lifts) {
        for (const PersonId rider : car.riders) {
            show(rider, Activity::riding);
            const auto team = world.duties.teams.find(rider);
            if (team == world.duties.teams.end()) continue;
            for (const Team::Member& member : team->second.members) show(member.person, Activity::riding);
        }
    }
}

std::uint32_t zone_under(const World& world, Vec3 sounder_m) {
    const Building& building = world.terrain.building();
    for (const std::uint32_t index : building.room_index.meeting(Box::around(Point(sounder_m), 0))) {
        const Room& room = building.rooms.rows[index];
        if (std::abs(room.ceiling_m() - sounder_m.z) < 0.2 && contains(room.shape, Point(sounder_m)))
            return world.setting->zoning.zone_of(place_of(RoomId{index}));
    }
    return 0;
}

bool has_way_out(const Terrain& terrain, PlaceId place) {
    const Column<WayId, float>& onward = terrain.routes().onward({});
    const std::vector<WayId>& ways = terrain.routes().atlas().sheet(place).ways;
    return std::any_of(ways.begin(), ways.end(), [&](WayId way) { return onward[way] != unreachable; });
}

bool lies_behind_an_exit(const Surface& surface, PlaceId place) {
    const std::vector<PortalId>& portals = surface.places[place].portals;
    return std::any_of(portals.begin(), portals.end(), [&](PortalId id) {
        return surface.portals[id].exit != none<ExitId> && surface.portals[id].sides[1].place == place;
    });
}

// A stairwell whose only ways in are the ends of its stair is as good as that stair.
bool only_holds_a_way_out(const Terrain& terrain, RoomId id) {
    const Building& building = terrain.building();
    const Room& room = building.rooms[id];
    if (!terrain.routes().atlas().sheet(place_of(id)).ways.empty()) return false;
    for (const std::uint32_t index : building.run_index.meeting(room.bounds)) {
        const std::vector<Section>& sections = building.runs.rows[index].sections;
        for (std::size_t i = 0; i + 1 < sections.size(); ++i) {
            const Interval heights = Interval::between(sections[i].z_m, sections[i + 1].z_m);
            const Point middle = blend(sections[i].line.middle(), sections[i + 1].line.middle(), 0.5);
            const bool within = heights.within(room.walls_m).length() >= 0 && contains(room.shape, middle);
            if (within && has_way_out(terrain, id_at<PlaceId>(building.rooms.size() + index))) return true;
        }
    }
    return false;
}

std::optional<BodyPose::Facing> facing_of(const World& world, PersonId person) {
    const auto journey = std::ranges::find(world.trainees, person, &Journey::person);
    const std::optional<Barrier> barrier =
        journey == world.trainees.end() ? std::nullopt : barrier_before(world, person);
    if (!barrier) return std::nullopt;
    const Building& building = world.terrain.building();
    BodyPose::Facing facing{barrier->opening == none<OpeningId> ? "" : building.openings[barrier->opening].id,
                            building.materials[material_of(building, *barrier)].id,
                            seconds_to_force(building, *barrier)};
    if (const std::optional<Work>& work = journey->work)
        facing.done = static_cast<double>(world.tick - work->began) / (work->ends - work->began + 1);
    return facing;
}

}  // namespace

std::size_t person_rows(const World& world) { return world.people.size(); }

Headcount headcount(const World& world) {
    const std::uint32_t total = static_cast<std::uint32_t>(world.people.size()) - world.withdrawn - world.responders;
    return {.total = total,
            .out = world.out,
            .sheltered = world.sheltered,
            .inside = total - world.out - world.sheltered - world.incapacitated,
            .incapacitated = world.incapacitated,
            .trapped = world.trapped + world.duties.stranded};
}

bool is_occupied(const World& world) { return headcount(world).inside > 0 || has_duties_left(world); }

bool is_under_way(const World& world) {
    return is_occupied(world) || (world.incident && is_active(*world.incident)) || is_responding(world);
}

bool is_exercise(const World& world) { return world.incident && world.incident->firefighting.gear->training.answer; }

bool is_exercise_over(const World& world) {
    constexpr Tick pause = 3 * ticks_per_second;
    if (!is_exercise(world) || world.trainees.empty() || is_demonstrating(world)) return false;
    const Incident& incident = *world.incident;
    const Tick out = incident.firefighting.out;
    const bool discharging = std::ranges::any_of(incident.attack.units,
                                                 [](const fire::Unit& unit) { return unit.flowing && unit.fill > 0; });
    if (out != never && world.tick >= out + watching_ticks + pause && !discharging && !is_active(incident)) return true;
    // Someone who gives a body up may be about to take another.
    bool done = false;
    for (const Journey& trainee : world.trainees) {
        const Tick ended = std::min(world.people.history[trainee.person].out, trainee.overcome);
        if (ended == never ? trainee.left == never : world.tick < ended + pause) return false;
        done = done || ended != never;
    }
    return done;
}

Frame capture_frame(const World& world) {
    Frame frame{world.tick,       world.scene_revision, world.alarm_tick,
                headcount(world), world.exit_counts,    world.terrain.openings().rows};
    for (std::size_t i = 0; i < world.lifts.size(); ++i) {
        const bool in_service = world.alarm_tick == never || world.setting->shafts[i].service.evacuation;
        frame.lifts.push_back({millimetres(world.lifts[i].z_m), in_service});
    }
    for (const Tick begins : world.zone_alarms) frame.sounding.push_back(begins <= world.tick ? 1 : 0);
    const People& people = world.people;
    PeopleFrame& rows = frame.people;
    for (auto* column : {&rows.x_mm, &rows.y_mm, &rows.z_mm}) column->resize(people.size());
    for (auto* column : {&rows.heading, &rows.activity, &rows.label, &rows.figure}) column->resize(people.size());
    for (const PersonId person : people.body.ids()) {
        const Body& body = people.body[person];
        const std::size_t row = index_of(person);
        rows.x_mm[row] = millimetres(body.at_m.x);
        rows.y_mm[row] = millimetres(body.at_m.y);
        rows.z_mm[row] = millimetres(body.z_m);
        rows.heading[row] = heading_byte(body.heading);
        rows.activity[row] = static_cast<std::uint8_t>(activity_of(people.course[person], people.history[person]));
        rows.label[row] = world.roster.groups[people.traits[person].group].label;
        rows.figure[row] = static_cast<std::uint8_t>(people.traits[person].figure);
    }
    for (const PersonId person : people.exposure.ids()) {
        std::uint8_t& shown = rows.activity[index_of(person)];
        if (people.exposure[person].low && shown == static_cast<std::uint8_t>(Activity::walking))
            shown = static_cast<std::uint8_t>(Activity::crawling);
    }
    if (world.terrain.building().scars != 0) show_crawls(world, rows.activity);
    show_duties(world, rows.activity);
    frame.fire = capture_fire(world);
    frame.streets = capture_streets(world);
    frame.lights_out = world.lights_out;
    for (const Journey& trainee : world.trainees) {
        if (!trainee.limbs.any() || trainee.left != never || trainee.overcome != never) continue;
        frame.limbs.width = 1 + Limbs::count;
        frame.limbs.values.push_back(static_cast<std::int32_t>(trainee.person));
        frame.limbs.values.insert(frame.limbs.values.end(), trainee.limbs.numbers.begin(), trainee.limbs.numbers.end());
    }
    return frame;
}

Outcome capture_outcome(const World& world) {
    const Building& building = world.terrain.building();
    Outcome outcome{world.seed, world.tick, state_hash(world), building.origin_m, headcount(world)};
    for (const Roster::Entry& group : world.roster.groups) outcome.groups.add(group.id);
    for (const Exit& exit : building.exits) outcome.exits.add(exit.id);
    for (const PersonId person : world.people.body.ids()) {
        const History& history = world.people.history[person];
        const Task task = world.people.course[person].task;
        const bool out = history.out != never;
        outcome.people.add({world.people.traits[person].group, history.start, history.out, history.arrived,
                            history.exit, task == Task::trapped || is_stranded(world, person),
                            (task == Task::gone && !out) || is_responder(world, person),
                            out ? history.walked_inside_m : world.people.body[person].walked_m, history.sheltered,
                            task == Task::injured && !out && !history.sheltered});
    }
    for (const PersonId person : world.people.exposure.ids()) {
        outcome.people[person].toxic_dose = world.people.exposure[person].toxic_dose;
        outcome.people[person].heat_dose = world.people.exposure[person].heat_dose;
    }
    outcome.trainees = capture_results(world);
    if (world.incident) outcome.fire = capture_fire_outcome(world);
    outcome.has_streets = static_cast<bool>(world.streets);
    return outcome;
}

std::string capture_scene(const World& world) {
    const Setting& setting = *world.setting;
    const Guidance& guidance = world.terrain.guidance();
    SceneParts parts{world.scene_revision, setting.name,  setting.briefing, world.terrain, guidance,
                     world.roster.labels,  setting.starts};
    for (const Refuge& refuge : setting.refuges) parts.refuges.push_back(refuge.room);
    for (const Zoning::Zone& zone : setting.zoning.zones) parts.zones.emplace_back(zone.id, zone.name);
    for (const Vec3 sounder : guidance.sounders_m) parts.sounder_zones.push_back(zone_under(world, sounder));
    for (const Closer& closer : world.closers) parts.self_closing.push_back(closer.door);
    if (world.incident) parts.fire = capture_fire_scene(world);
    parts.impacts = world.impacts;
    return encode_scene(parts) + setting.scenery;
}

BodyPose body_pose(const World& world, PersonId person) {
    const Body& body = world.people.body[person];
    const People& people = world.people;
    return {{body.at_m, body.z_m},
            body.heading,
            body.patch,
            people.exposure.has(person) ? people.exposure[person] : Exposure{},
            played_speed_share(people, person, world.terrain),
            people.course[person].task == Task::injured,
            going_at(world.terrain, body).posture != Posture::upright,
            facing_of(world, person)};
}

std::vector<std::string> unreachable_rooms(const World& world) {
    std::vector<std::string> ids;
    for (const RoomId room : world.terrain.building().rooms.ids()) {
        const Room& about = world.terrain.building().rooms[room];
        if (about.landing || lies_behind_an_exit(world.terrain.surface(), place_of(room))) continue;
        if (!has_way_out(world.terrain, place_of(room)) && !only_holds_a_way_out(world.terrain, room))
            ids.push_back(about.id);
    }
    return ids;
}

Survey survey(const World& world) {
    const Building& building = world.terrain.building();
    Survey survey{.floors = building.rooms.size() == 0 ? 0 : building.floors.size(),
                  .exits = building.exits.size(),
                  .stairs = building.stair_count,
                  .people = headcount(world).total,
                  .unreachable_rooms = unreachable_rooms(world)};
    for (const Opening& opening : building.openings) ++(opening.window ? survey.windows : survey.doors);
    for (const RoomId id : building.rooms.ids()) {
        const Room& room = building.rooms[id];
        if (room.landing) continue;
        ++survey.rooms;
        survey.area_m2 += area(room.floor_shape);
        const double free_m2 = area(world.terrain.surface().places[place_of(id)].ground->region);
        survey.room_list.push_back({room.id, has_way_out(world.terrain, place_of(id)) ? free_m2 : 0});
    }
    return survey;
}

}  // namespace muster
