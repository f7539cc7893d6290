#include <fmt/core.h>

#include <utility>

#include "building/materials.hpp"
#include "drill/conditions.hpp"
#include "drill/drill.hpp"
#include "drill/handlers.hpp"
#include "drill/incident.hpp"
#include "drill/meshes.hpp"
#include "drill/observe.hpp"
#include "drill/outside.hpp"
#include "drill/roles.hpp"
#include "drill/scoring.hpp"

namespace muster {
namespace {

void check_events(const World& world, const Scenario& scenario, Diagnostics& diagnostics) {
    const bool whole = diagnostics.ok();
    for (const TimedCommand& event : scenario.events) {
        // An item or a fan may be missing for an error of its own.
        if (!whole && (std::holds_alternative<command::Ignite>(event.command) ||
                       std::holds_alternative<command::Spray>(event.command) ||
                       std::holds_alternative<command::Isolate>(event.command) ||
                       std::holds_alternative<command::Relight>(event.command) ||
                       std::holds_alternative<command::SetFan>(event.command)))
            continue;
        // Whether newcomers fit depends on who is still there by then, so they are tried in the empty building.
        if (const Refusal refused = check_event(world, event))
            diagnostics.error(refused->origin, refused->cause, refused->fix);
        if (scenario.duration_s && event.time_s >= *scenario.duration_s) {
            diagnostics.warn(event.origin,
                             fmt::format("this event is due at {:g} s, and the drill ends at {:g} s", event.time_s,
                                         *scenario.duration_s),
                             "make it earlier, or raise `duration`");
        }
    }
}

void warn_of_blocked_stairs(const Terrain& terrain, Diagnostics& diagnostics) {
    const Atlas& atlas = terrain.routes().atlas();
    for (const PlaceId place : terrain.surface().places.ids()) {
        const RunId id = terrain.surface().places[place].run;
        if (id == none<RunId>) continue;
        const StairRun& run = terrain.building().runs[id];
        const std::vector<WayId>& ways = atlas.sheet(place).ways;
        for (const std::uint32_t end : {0U, 1U}) {
            const bool behind_an_exit = !is_room(run.ends[end].room) && run.ends[end].exit == none<ExitId>;
            if (behind_an_exit) continue;
            if (std::any_of(ways.begin(), ways.end(), [&](WayId way) { return atlas.gate(way).run_end == end; }))
                continue;
            diagnostics.warn(run.origin,
                             fmt::format("nobody can step on or off stair '{}' at {}, z = {:g}", run.id,
                                         where(terrain.building(), run.ends[end].at), run.ends[end].z_m),
                             "leave a way 0.4 m wide there, clear of walls, obstacles and low flights");
        }
    }
}

// Judged by the first person of each group.
void warn_of_unreachable_aims(const World& world, const Scenario& scenario, Diagnostics& diagnostics) {
    std::size_t first = 0;
    for (const Group& group : scenario.people) {
        if (!group.starts_inside()) continue;
        const auto person = id_at<PersonId>(std::exchange(first, first + group.size()));
        if (group.size() == 0 || group.goal == group.room || (group.goal.empty() && group.exit.empty())) continue;
        if (is_wheeled(world.people.traits[person].figure)) continue;  // a lift or carers may get them there
        const Body& body = world.people.body[person];
        const Routes& routes = world.terrain.routes(world.people.course[person].size_class);
        if (routes.choose({body.patch, body.at_m}, body.radius_m, world.people.traits[person].destination)) continue;
        const bool goal = !group.goal.empty();
        diagnostics.warn(group.origin,
                         fmt::format("no way inside the building leads group '{}' to '{}', so it will {}", group.id,
                                     goal ? group.goal : group.exit, goal ? "stay where it is" : "take another exit"),
                         "unless an event opens one, add a door or a stair, or unlock one");
    }
}

void warn_of_dead_ends(const World& world, const Scenario& scenario, Diagnostics& diagnostics) {
    const Building& building = world.terrain.building();
    const auto has_goal = [](const Group& group) { return !group.goal.empty(); };
    if (building.rooms.size() == 0 && world.streets) return;
    if (building.exits.size() == 0) {
        if (!scenario.people.empty() && std::all_of(scenario.people.begin(), scenario.people.end(), has_goal)) return;
        diagnostics.warn(scenario.building.origin, "the building has no exit",
                         "put a door in an outer wall of the ground floor, or give a door or a stair `exit: true`");
        return;
    }
    for (const std::string& id : unreachable_rooms(world)) {
        diagnostics.warn(building.rooms[building.room_ids.find(id)->second].origin,
                         fmt::format("no way leads out of room '{}'", id),
                         "give it a door or a stair, unlock one, or leave 0.4 m between what stands in the way");
    }
}

// Streets without a building have one floor with nothing on it. With one, people can walk as far as the next crossings.
Building construct_site(const Scenario& scenario, Diagnostics& diagnostics) {
    constexpr double to_the_crossings_m = 150;
    if (!scenario.streets) return construct(scenario.building, diagnostics);
    if (!scenario.building.floors.empty()) return construct(scenario.building, diagnostics, to_the_crossings_m);
    Plan bare = scenario.building;
    bare.floors.push_back({.id = "street", .name = "Street"});
    return construct(bare, diagnostics);
}

}  // namespace

std::optional<World> make_world(const Scenario& scenario, std::uint64_t seed, Diagnostics& diagnostics) {
    Building building = construct_site(scenario, diagnostics);
    if (building.site.empty()) return std::nullopt;
    assign_materials(building, scenario.building, all_damage_tables(scenario), diagnostics);
    const bool sound = diagnostics.ok();
    std::vector<Closer> closers = fit_closers(scenario.building, building);
    const Furnishing furnishing(scenario, building, diagnostics);
    std::optional<fire::Fire> fire = lay_fuel(scenario, furnishing.fuel(), building, diagnostics);
    std::string scenery = diagnostics.ok() ? furnishing.encoded(building, fire ? fire->layout.get() : nullptr) : "";
    World world{.seed = seed, .terrain = Terrain(std::move(building)), .closers = std::move(closers)};
    if (fire && sound) {
        world.incident = Slot<Incident>(make_incident(scenario, world.terrain, std::move(*fire), diagnostics));
        world.incident->attack = fire::make_attack(world.incident->fire, seed);
        fit_gear(scenario, world.terrain, *world.incident, diagnostics);
    }
    world.people.seed = seed;
    world.people.movement = scenario.movement;
    world.people.pushing = scenario.pushing;
    world.exit_counts.resize(world.terrain.building().exits.size());
    scenery += add_streets(world, scenario, furnishing.signal_heads(), diagnostics);
    if (scenario.streets && !world.streets) return std::nullopt;
    world.setting = std::make_shared<const Setting>(Setting{
        scenario.name, scenario.briefing, checked_starts(scenario.starts, world.terrain, diagnostics),
        make_refuges(scenario.building, world.terrain), make_shafts(scenario.building, world.terrain, diagnostics),
        make_zoning(scenario.zones, world.terrain.building(), diagnostics),
        make_targets(scenario.objectives, world.terrain, diagnostics), std::move(scenery)});
    world.lifts = lift_cars(world.terrain.building(), world.setting->shafts);
    world.zone_alarms.resize(world.setting->zoning.zones.size(), never);
    world.duties.refuge_places_taken.resize(world.setting->refuges.size());
    check_events(world, scenario, diagnostics);
    if (world.incident && diagnostics.ok()) check_demonstration(world, diagnostics);
    add_groups(world, scenario.people, diagnostics);
    if (!diagnostics.ok()) return std::nullopt;
    warn_of_blocked_stairs(world.terrain, diagnostics);
    warn_of_unreachable_aims(world, scenario, diagnostics);
    warn_of_dead_ends(world, scenario, diagnostics);
    warn_of_the_unaided(world, scenario.people, diagnostics);
    burn_ahead(world);
    return world;
}

World emptied(const World& world) {
    World empty = world;
    empty.people = {.seed = world.seed, .movement = Movement::measured};
    empty.duties = {.refuge_places_taken = std::vector<std::uint32_t>(world.setting->refuges.size())};
    empty.responders = 0;
    if (empty.incident) empty.incident->dormant = true;
    still_streets(empty);
    return empty;
}

}  // namespace muster
