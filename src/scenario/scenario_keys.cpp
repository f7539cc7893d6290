#include <fmt/core.h>

#include "air/keys.hpp"
#include "command/group_keys.hpp"
#include "command/kinds.hpp"
#include "core/limits.hpp"
#include "core/time.hpp"
#include "fire/keys.hpp"
#include "scenario/keys.hpp"
#include "scenario/mesh_keys.hpp"
#include "schema/text.hpp"
#include "streets/keys.hpp"

namespace muster {
namespace {

using namespace schema;
using enum Need;

Codec<Scenario> version() {
    return {{Type::Kind::integer, Range{1, scenario_format_version, ""}},
            [](Reader& reader, Node node, Scenario&) {
                return parse_decimal(node.text()) == scenario_format_version ||
                       reader.reject(node, "the format's version",
                                     fmt::format("write 'muster: {}'", scenario_format_version));
            },
            [](const Scenario&) { return Value::of_number(scenario_format_version); }};
}

bool read_alarm(Reader& reader, Node node, AlarmRule& alarm) {
    if (node.text() == "manual") {
        alarm.trigger = AlarmRule::Trigger::manual;
    } else if (node.text() == "detectors") {
        alarm.trigger = AlarmRule::Trigger::detectors;
    } else if (node.text().find_first_of("0123456789") == std::string_view::npos) {
        return reader.reject(node, "a time, detectors or manual", "write the time in seconds, or one of those words");
    } else {
        return number(drill_times).read(reader, node, alarm.time_s);
    }
    return true;
}

Value write_alarm(const AlarmRule& alarm) {
    if (alarm.trigger == AlarmRule::Trigger::time) return Value::of_number(alarm.time_s);
    return Value::of_text(alarm.trigger == AlarmRule::Trigger::manual ? "manual" : "detectors");
}

Codec<AlarmRule> alarm_rule() {
    return {{Type::Kind::number, drill_times, {"detectors", "manual"}}, read_alarm, write_alarm};
}

bool settle_zone(Reader& reader, const Fields& fields, ZonePlan& zone) {
    if (zone.floors.empty() && zone.rooms.empty() && !fields.any_broken({"floors", "rooms"})) {
        reader.error(fields.origin(), fmt::format("{} has no 'floors' or 'rooms'", reader.subject()),
                     "list the floors or the rooms in which its alarm is heard");
    }
    if (zone.alarm && zone.delay_s > 0) {
        reader.error(fields.origin("delay"), fmt::format("{} has both alarm and delay", reader.subject()),
                     "keep 'alarm' for a time of its own, or 'delay' to follow the building's alarm");
    }
    return true;
}

const Table<ZonePlan>& zone_keys() {
    using Z = ZonePlan;
    static const Table<Z> table(
        {"zone", "zone"},
        {
            {"id", &Z::id, id(), required, "the name by which commands and results know it"},
            {"name", &Z::name, text(), optional, "shown to the instructor; the id by default"},
            {"floors", &Z::floors, ids(), optional, "its floors"},
            {"rooms", &Z::rooms, ids(), optional, "its rooms, even if another zone has their floor"},
            {"delay", &Z::delay_s, number(drill_times), optional, "from the building's alarm to its own; 0 by default"},
            {"alarm", &Z::alarm, maybe(alarm_rule()), optional, "when its alarm sounds, whatever the building's does"},
        },
        settle_zone);
    return table;
}

Codec<Scenario> ambient() {
    static const Table<Scenario> table(
        {"ambient air"}, {{"temperature", &Scenario::ambient_temperature_c, number({-90, 70, "°C"}), optional,
                           "indoors and outdoors; 20 by default"},
                          {"wind", &Scenario::wind_m_per_s, wind(), optional,
                           "[x, y] in m/s, which flames in outdoor rooms lean with; none by default"}});
    Codec<Scenario> codec = table.codec();
    codec.write = [](const Scenario& scenario) {
        Value written = table.write(scenario);
        return written.items.empty() ? Value{} : std::move(written);
    };
    return codec;
}

Codec<Plan> building_or_none() {
    Codec<Plan> codec = building_keys().codec();
    codec.write = [](const Plan& plan) { return plan.floors.empty() ? Value{} : building_keys().write(plan); };
    return codec;
}

const Table<Start>& start_keys() {
    static const Table<Start> table(
        {"start", "start"}, {
                                {"id", &Start::id, id(), required, "the name by which a trainee's browser asks for it"},
                                {"name", &Start::name, text(), optional, "shown to trainees; the id by default"},
                                {"room", &Start::room, id(), required, "the room that a trainee begins in"},
                                {"at", &Start::at, maybe(point()), optional, "where in the room"},
                                {"facing", &Start::facing_deg, maybe(number({-360, 360, "degrees"})), optional,
                                 "anticlockwise from the x axis; toward the way out by default"},
                            });
    return table;
}

bool settle_objectives(Reader& reader, const Fields& fields, Objectives& objectives) {
    if (!objectives.sweep.empty() && objectives.role.value_or(TraineeRole::warden) != TraineeRole::warden)
        reader.error(fields.origin("sweep"), "only wardens sweep", "write 'role: warden', or remove 'sweep'");
    return true;
}

const Table<Objectives>& objective_keys() {
    using O = Objectives;
    const auto seconds = [] { return maybe(number({1, limits::time_s, "s"})); };
    static const Table<O> table(
        {"objective"},
        {
            {"role", &O::role, maybe(playing_role()), optional, "whom it is for; everyone by default"},
            {"react", &O::react_s, seconds(), optional, "the longest time from the alarm to moving off"},
            {"out", &O::out_s, seconds(), optional, "the longest time from the alarm to getting out"},
            {"route", &O::route_ratio, maybe(number({1, 100, ""})), optional,
             "the longest way, as a multiple of the best"},
            {"follow", &O::follow_s, seconds(), optional, "out by the commander's exit, within this long of them"},
            {"sweep", &O::sweep, ids(), optional, "the rooms and floors that the wardens must sweep between them"},
            {"close", &O::close, ids(), optional, "the doors that must not be left open"},
        },
        settle_objectives);
    return table;
}

Codec<Exercise> exercise() {
    static const Table<Exercise> table(
        {"exercise"},
        {{"attempts", &Exercise::attempts, integer({0, 100, ""}), optional, "how many the class should make"},
         {"starts", &Exercise::starts, choice<Exercise::Starts>({"chosen", "random", "together"}), optional,
          "each trainee's choice (the default), one at random for each, or one at random for all"}});
    return table.codec();
}

bool settle_federation(Reader& reader, const Fields& fields, FederationPlan& plan) {
    const Point place = plan.latitude_longitude.value_or(Point(0));
    if (std::abs(place.x) > 90 || std::abs(place.y) > 180) {
        reader.error(fields.origin("lat_lon"), "'lat_lon' is no place on Earth",
                     "give the latitude first, and both in decimal degrees");
    }
    return true;
}

Codec<FederationPlan> federation() {
    using F = FederationPlan;
    static const Table<F> table(
        {"federation"},
        {{"lat_lon", &F::latitude_longitude, maybe(point()), optional,
          "[latitude, longitude] of the plan's [0, 0]; by default from the streets' map, or else [0, 0]"},
         {"altitude", &F::altitude_m, number({-1000, 10'000, "m"}), optional,
          "of elevation 0, above the WGS 84 ellipsoid; 0 by default"},
         {"turn", &F::turn_deg, number({-360, 360, "degrees"}), optional,
          "of the x axis, anticlockwise from east; 0 by default"},
         {"detonation_strength", &F::detonation_strength, number({weakest_blast, strongest_blast, ""}), optional,
          "of the blast that another simulator's detonation becomes; 5 by default"}},
        settle_federation);
    return table.codec();
}

bool settle_scenario(Reader& reader, const Fields& fields, Scenario& scenario) {
    const auto warn_if_late = [&](Origin origin, std::string_view what, double time_s) {
        if (!scenario.duration_s || time_s <= *scenario.duration_s) return;
        reader.warn(origin,
                    fmt::format("{} at {} s comes after the drill's end at {} s", what, time_s, *scenario.duration_s),
                    "make it earlier, or raise 'duration'");
    };
    warn_if_late(fields.origin("alarm"), "the alarm", scenario.alarm.time_s);
    for (const ZonePlan& zone : scenario.zones) {
        if (zone.alarm) warn_if_late(zone.origin, "the zone's alarm", zone.alarm->time_s);
    }
    for (const TimedCommand& event : scenario.events) warn_if_late(event.origin, "the event", event.time_s);
    const bool by_detectors = scenario.alarm.trigger == AlarmRule::Trigger::detectors;
    // Whether scenery burns is known only once its materials are.
    if (by_detectors && !can_burn(scenario) && scenario.scenery.empty() &&
        !fields.any_broken({"items", "fires", "fds", "building"})) {
        reader.warn(fields.origin("alarm"), "nothing can burn, so no detectors will sound the alarm",
                    "add 'items' or 'fires', or an event such as {time: 30, do: alarm}");
    }
    if (!scenario.detectors.empty() && !fields.given("alarm") && scenario.zones.empty()) {
        reader.warn(fields.origin("detectors"), "the alarm sounds at 0 s, whatever the detectors do",
                    "write 'alarm: detectors' to leave it to them, or 'alarm: 0' to keep it");
    }
    if (!fields.given("building") && !fields.given("streets") && !fields.any_broken({"building", "streets"})) {
        reader.error(fields.origin(), "the scenario has no 'building'",
                     "add 'building': the floors, with their rooms and doors; or 'streets'");
        return false;
    }
    return !fields.broken("building") && (fields.given("building") || scenario.streets);
}

}  // namespace

const Table<Scenario>& scenario_keys() {
    using S = Scenario;
    static const Table<S> table(
        {"scenario"},
        {
            {"muster", version(), required, "the version of the format, which is 1"},
            {"name", &S::name, text(), optional, "the drill's title"},
            {"briefing", &S::briefing, text(), optional, "shown to trainees before they begin"},
            {"duration", &S::duration_s, maybe(number({seconds_at(1), limits::time_s, "s"})), optional,
             "how long it runs; by default until nobody is inside and no fire or event remains, at most 1800"},
            {"alarm", &S::alarm, alarm_rule(), optional,
             "when the alarm sounds; 0 by default. With `manual`, only a command or a trainee at a call point sounds "
             "it"},
            {"zones", &S::zones, list(zone_keys().codec()), optional, "parts of the building with alarms of their own"},
            {"movement", &S::movement, choice<Movement>({"measured", "design"}), optional,
             "flows as laboratories measure them (the default), or the lower ones of handbooks"},
            {"pushing", &S::pushing, boolean(), optional,
             "whether blocked people push, and can fall and be injured; false by default"},
            {"ambient", ambient(), optional, "the air at the start"},
            {"building", &S::building, building_or_none(), optional,
             "the floors, with their rooms and doors; needed unless there are `streets`"},
            {"streets", &S::streets, streets::streets_codec(), optional,
             "the streets outside, with their traffic and signals"},
            {"people", &S::people, list(group_keys().codec()), optional, "the groups of simulated people"},
            {"starts", &S::starts, list(start_keys().codec()), optional, "where trainees may begin"},
            {"materials", &S::catalogue, &fire::Catalogue::materials, fire::materials_codec(),
             "linings, beside those in content/"},
            {"fuels", &S::catalogue, &fire::Catalogue::fuels, fire::fuels_codec(), "fuels, beside those in content/"},
            {"item_types", &S::catalogue, &fire::Catalogue::item_types, fire::item_types_codec(),
             "kinds of item, beside those in content/"},
            {"extinguisher_types", &S::catalogue, &fire::Catalogue::extinguisher_types,
             fire::extinguisher_types_codec(), "kinds of extinguisher, beside those in content/"},
            {"items", &S::fire, &fire::FirePlan::items, fire::items_codec(), "things that burn by themselves"},
            {"fires", &S::fire, &fire::FirePlan::fires, fire::fires_codec(), "fires whose heat release is given"},
            {"meshes", &S::meshes, meshes_codec(), optional, "imported models, for scenery and as item types"},
            {"scenery", &S::scenery, scenery_codec(), optional, "where meshes stand"},
            {"fuel_cell", &S::fuel_cell_m, number({0.025, 0.2, "m"}), optional,
             "the longest side of a cell of fuel; 0.1 by default"},
            {"detectors", &S::detectors, air::detectors_codec(), optional,
             "smoke and heat detectors; with `alarm: detectors`, smoke detectors in every room by default"},
            {"sprinklers", &S::sprinklers, air::sprinklers_codec(), optional, "sprinklers"},
            {"fans", &S::fans, air::fans_codec(), optional, "fans between rooms and the open air"},
            {"call_points", &S::call_points, list(call_point_keys().codec()), optional,
             "where something can burn, one by each exit and stair by default"},
            {"fds", &S::fds, maybe(air::fds_codec()), optional, "an FDS device file that replaces the computed air"},
            {"tenability", &S::tenability, tenability_keys().codec(), optional, "when air counts as too bad to be in"},
            {"extinguishers", &S::extinguishers, list(extinguisher_keys().codec()), optional,
             "extinguishers and fire blankets for trainees to take"},
            {"isolators", &S::isolators, list(isolator_keys().codec()), optional, "power switches and gas valves"},
            {"training", &S::training, training_keys().codec(), optional, "how fighting the fire is set and marked"},
            {"damage", &S::damage, damage_tables_codec(), optional, "damage tables, beside those in content/"},
            {"events", &S::events, list(event_codec()), optional, "commands, each with a `time` or a condition"},
            {"objectives", &S::objectives, list(objective_keys().codec()), optional, "what trainees are marked on"},
            {"exercise", &S::exercise, exercise(), optional, "how a class repeats the drill"},
            {"federation", &S::federation, federation(), optional, "how the drill meets other simulators"},
            {"textures", &S::building, &Plan::textures, list(texture_keys().codec()),
             "your own pictures, for rooms' looks"},
        },
        settle_scenario);
    return table;
}

}  // namespace muster
