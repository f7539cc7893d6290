// The calls that show what a scenario's text makes, without storing it or touching the drill.

#include <cmath>

#include "core/base64.hpp"
#include "drill/drill.hpp"
#include "drill/observe.hpp"
#include "drill/travel.hpp"
#include "import/picture.hpp"
#include "server/call.hpp"

namespace muster::api {
namespace {

double rounded(double metres) { return std::round(metres * 100) / 100; }

Json list_json(const std::vector<InputError>& list) {
    Json json = Json::array();
    for (const InputError& error : list)
        json.push_back({{"line", error.origin.line}, {"cause", error.cause}, {"fix", error.fix}});
    return json;
}

// Leaves out what begins on a line that has an error.
void drop_faulty(Plan& plan, const std::vector<InputError>& errors) {
    const auto faulty = [&](const auto& thing) {
        return std::ranges::any_of(errors, [&](const InputError& e) { return e.origin.line == thing.origin.line; });
    };
    for (FloorPlan& floor : plan.floors) {
        std::erase_if(floor.rooms, faulty);
        std::erase_if(floor.doors, faulty);
        std::erase_if(floor.windows, faulty);
        std::erase_if(floor.obstacles, faulty);
        std::erase_if(floor.walls, faulty);
        std::erase_if(floor.signs, faulty);
    }
    std::erase_if(plan.stairs, faulty);
    std::erase_if(plan.lifts, faulty);
    std::erase_if(plan.assembly_points, faulty);
}

// While someone draws there are errors most of the time, and the rest of the building should still show.
std::optional<World> as_much_as_stands(Scenario scenario, Diagnostics& diagnostics) {
    constexpr int most_tries = 4;
    // Burning ahead takes long, and changes nothing that is shown.
    for (fire::ItemPlan& item : scenario.fire.items) {
        if (item.burning_for_s) item.burning_for_s = 0;
    }
    for (fire::PrescribedPlan& fire : scenario.fire.fires) fire.burning_for_s = 0;
    std::optional<World> world = make_world(scenario, 1, diagnostics);
    Scenario bare{.name = scenario.name,
                  .building = std::move(scenario.building),
                  .damage = std::move(scenario.damage),
                  .borrowed_damage = std::move(scenario.borrowed_damage)};
    Diagnostics found = diagnostics;
    for (int tries = 0; !world && tries < most_tries; ++tries) {
        drop_faulty(bare.building, std::exchange(found, {}).errors);
        world = make_world(bare, 1, found);
    }
    return world;
}

Json travel_json(const Terrain& terrain) {
    Json rooms = Json::array();
    for (const RoomId id : terrain.building().rooms.ids()) {
        const Room& room = terrain.building().rooms[id];
        const Trail trail = room.landing ? Trail{} : longest_way_out(terrain, id);
        if (trail.points.empty()) continue;
        Json xyz = Json::array();
        for (const Vec3 point : trail.points)
            xyz.insert(xyz.end(), {rounded(point.x), rounded(point.y), rounded(point.z)});
        rooms.push_back({{"room", room.id}, {"metres", rounded(trail.length_m)}, {"xyz", std::move(xyz)}});
    }
    return rooms;
}

Json links_json(const Terrain& terrain) {
    Json links = Json::array();
    for (const auto& [room, heart, portal] : route_links(terrain)) {
        links.push_back({index_of(terrain.building().rooms[room].floor), rounded(heart.x), rounded(heart.y),
                         rounded(portal.x), rounded(portal.y)});
    }
    return links;
}

Json people_json(const World& world) {
    constexpr std::size_t most_shown = 3000;
    Json xyz = Json::array();
    for (const PersonId person : world.people.body.ids()) {
        if (index_of(person) % (1 + world.people.body.size() / most_shown) != 0) continue;
        if (world.people.course[person].task == Task::gone) continue;
        const Body& body = world.people.body[person];
        xyz.insert(xyz.end(), {rounded(body.at_m.x), rounded(body.at_m.y), rounded(body.z_m)});
    }
    return xyz;
}

}  // namespace

void post_preview(const Call& call) {
    const auto job = [library = call.session.library, id = call.names[0],
                      body = call.body](const Worker::Progress& /*progress*/) {
        const std::string text = Fields::required(Fields(body, {"text"}).text("text"), "text");
        Diagnostics diagnostics;
        std::optional<Scenario> scenario =
            read_scenario(text, diagnostics, files_for_edited(text, library, scenario_to_edit(library, id)));
        const std::optional<World> world =
            scenario ? as_much_as_stands(std::move(*scenario), diagnostics) : std::nullopt;
        Json json{{"errors", list_json(diagnostics.errors)}, {"warnings", list_json(diagnostics.warnings)}};
        if (world) {
            json["building"] = {
                {"scene", to_base64(capture_scene(*world))}, {"unreachable_rooms", unreachable_rooms(*world)},
                {"travel", travel_json(world->terrain)},     {"links", links_json(world->terrain)},
                {"people", headcount(*world).total},         {"people_xyz", people_json(*world)}};
        }
        return answer(json_response(json));
    };
    call.session.previews.submit("", job, call.reply);
}

void post_escape_plan(const Call& call) {
    const auto job = [library = call.session.library, id = call.names[0],
                      body = call.body](const Worker::Progress& /*progress*/) {
        const Fields fields(body, {"text", "floor"});
        const std::string text = Fields::required(fields.text("text"), "text");
        const auto setup =
            load_setup("The scenario", text, 1, {}, files_for_edited(text, library, scenario_to_edit(library, id)));
        const std::optional<FloorId> floor =
            find_floor(setup->world.terrain.building(), fields.text("floor").value_or(""));
        if (fields.has("floor") && !floor) throw CallRefused(400, "there is no such floor; give a floor's id");
        return answer(make_response(200, "image/svg+xml", picture_of(setup->world, floor)));
    };
    call.session.previews.submit("", job, call.reply);
}

}  // namespace muster::api
