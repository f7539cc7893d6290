#include <fmt/core.h>

#include "scenario/reading.hpp"

namespace muster {
namespace {

using testing::ElementsAre;

TEST(scenario_keys, fill_the_scenario) {
    const Scenario scenario = read_valid(R"(muster: 1
name: Kitchen
duration: 600
alarm: 12.5
movement: design
ambient: {temperature: -5}
building:
  floors:
    - id: ground
      elevation: 1
      height: 3
      rooms:
        - {id: kitchen, rect: [0, 0, 8, 5], use: canteen, open_to: hall, leakage: 0.02}
        - id: hall
          outline: [[8, 0], [20, 0], [20, 5], [8, 0]]
          holes: [[[15, 1], [16, 1], [16, 2]]]
          lining: {ceiling: board, floor: concrete}
      doors:
        - {id: main, at: [20, 1], width: 1.2, state: locked, gap: 0.02, exit: yes}
      windows:
        - {id: pane, at: [4, 5], width: 1.2, sill: 1.1, height: 1.0}
      obstacles:
        - {type: desk, rect: [1, 1, 2, 2], repeat: [3, 1], spacing: [2, 0]}
  stairs:
    - {id: north, width: 1.2, path: [[14, 5, 0], [14, 7.6, 1.5]]}
people:
  - {id: staff, room: hall, count: 40, delay: {lognormal: [3, 0.5], max: 90, shift: 5}, familiar: false}
  - {id: cook, room: kitchen, at: [6, 4], speed: 1.0, exit: main}
events:
  - {time: 60, do: close, target: pane}
)");
    EXPECT_EQ(scenario.duration_s, 600);
    EXPECT_EQ(scenario.alarm.time_s, 12.5);
    EXPECT_EQ(scenario.movement, Movement::design);
    EXPECT_EQ(scenario.ambient_temperature_c, -5);
    const FloorPlan& floor = scenario.building.floors.at(0);
    EXPECT_EQ(floor.rooms.at(0).outline, (Ring{{0, 0}, {8, 0}, {8, 5}, {0, 5}}));
    EXPECT_EQ(floor.rooms.at(0).use, RoomUse::canteen);
    EXPECT_THAT(floor.rooms.at(0).open_to, ElementsAre("hall"));
    EXPECT_EQ(floor.rooms.at(1).outline, (Ring{{8, 0}, {20, 0}, {20, 5}}));
    EXPECT_EQ(floor.rooms.at(1).lining.floor, "concrete");
    EXPECT_EQ(floor.rooms.at(1).origin.line, 14);
    EXPECT_EQ(floor.doors.at(0).state, OpeningState::locked);
    EXPECT_EQ(floor.doors.at(0).exit, true);
    EXPECT_EQ(floor.windows.at(0).state, OpeningState::closed);
    EXPECT_THAT(floor.obstacles.at(0).repeat, ElementsAre(3, 1));
    EXPECT_EQ(scenario.building.stairs.at(0).path.at(1), Point3(14, 7.6, 1.5));
    EXPECT_EQ(scenario.people.at(0).delay_s, (Distribution{Distribution::Shape::lognormal, 3, 0.5, {}, 90, 5}));
    EXPECT_EQ(scenario.people.at(1).size(), 1U);
    EXPECT_EQ(scenario.people.at(1).speed_m_per_s, Distribution::constant(1));
    EXPECT_EQ(scenario.events.at(0).time_s, 60);
    EXPECT_EQ(std::get<command::SetOpening>(scenario.events.at(0).command).state, OpeningState::closed);
}

TEST(scenario_keys, an_unknown_key_suggests_the_nearest_and_causes_no_second_error) {
    expect_error(with_door("{id: d, at: [0, 1], widht: 1}"), 7, "unknown key 'widht' in door 'd'", "mean 'width'");
    expect_error(with_door("{id: d, at: [0, 1], width: 1, colour: red}"), 7, "unknown key 'colour'", "width, height");
    expect_error(with_door("{id: d, at: [0, 1], width:1}"), 7, "'width:1'", "a space after 'width'");
    expect_error(with_room("{id: b, name: Lab, east wing, rect: [9, 0, 12, 5]}"), 7, "'east wing'", "quotes");
    EXPECT_EQ(read_rest(with_room("{id: b, Rect: [9, 0, 12, 5]}")).building.floors[0].rooms.at(1).outline.size(), 4U);
}

TEST(scenario_keys, duplicate_and_missing_keys_name_their_line) {
    expect_error(one_room + std::string("name: a\nname: b\n"), 8, "already on line 7", "keep one");
    expect_error(with_door("{id: d, at: [0, 1]}"), 7, "door 'd' has no 'width'", "add 'width'");
    expect_error(with_room("{rect: [9, 0, 12, 5]}"), 7, "the room has no 'id'", "add 'id'");
    expect_error("muster: 1\n", 1, "has no 'building'", "add 'building'");
    expect_error("muster: 1\nbuilding: {floors: []}\n", 2, "no floors", "add a floor");
    expect_error(with_group("delay: 3"), 7, "no 'count' or 'at'", "add 'count'");
}

TEST(scenario_keys, a_room_has_one_shape) {
    expect_error(with_room("{id: b}"), 7, "no rect or outline", "add one");
    expect_error(with_room("{id: b, rect: [0, 0, 1, 1], outline: [[0, 0], [1, 0], [1, 1]]}"), 7, "both", "keep one");
    expect_error(with_room("{id: b, rect: [8, 0, 4, 5]}"), 7, "no area", "not a corner and a size");
    expect_error(with_room("{id: b, outline: [[0, 0], [1, 0], [0, 0]]}"), 7, "3 different corners", "add");
    expect_error(with_room("{id: b, rect: [9, 0, 12, 5], holes: [4]}"), 7, "polygon", "brackets");
}

TEST(scenario_keys, numbers_are_finite_decimals) {
    for (const auto& [written, fix] : {std::pair{".nan", "finite"},
                                       {"NaN", "finite"},
                                       {"-.inf", "finite"},
                                       {"0x10", "decimal digits"},
                                       {"0o7", "decimal digits"},
                                       {"1e999", "digits"},
                                       {"90cm", "without a unit"},
                                       {"'0,9'", "decimal point"},
                                       {"\u22121", "hyphen"},
                                       {"[1]", "decimal number"}}) {
        expect_error(with_door(fmt::format("{{id: d, at: [0, 1], width: {}}}", written)), 7, "needs a number", fix);
    }
    expect_error(with_door("{id: d, at: [0, 1], width: 0,9}"), 7, "'0,9'", "decimal point");
    expect_error(with_door("{id: d, at: [0, 1,5], width: 1}"), 7, "a list of 3", "2.5, not 2,5");
    expect_error(with_group("count: 2.5"), 7, "a whole number", "round");
    EXPECT_EQ(read_valid(with_group("count: 010")).people.at(0).count, 10U);
    EXPECT_EQ(read_valid(with_group("count: +1e3")).people.at(0).count, 1000U);
}

TEST(scenario_keys, a_value_in_the_wrong_unit_gets_the_right_one) {
    expect_error(with_door("{id: d, at: [0, 1], width: 900}"), 7, "from 0.1 to 50 m", "millimetres, write 0.9");
    expect_error(with_door("{id: d, at: [0, 1], width: 120}"), 7, "120", "centimetres, write 1.2");
    expect_error(one_room + std::string("ambient: {temperature: 293.15}"), 7, "293.15", "kelvin, write 20");
    expect_error(with_group("count: 1, delay: {lognormal: [60, 10]}"), 7, "'delay' of group 'staff'", "logarithm");
}

TEST(scenario_keys, a_distribution_makes_sense) {
    expect_error(with_group("count: 1, delay: {uniform: [60, 10]}"), 7, "from 60 down to 10", "lower end first");
    expect_error(with_group("count: 1, delay: {normal: [6, 1], min: 9, max: 3}"), 7, "min of 9 above", "swap");
    expect_error(with_group("count: 1, delay: {normal: [6, -1]}"), 7, "negative", "0 or more");
    expect_error(with_group("count: 1, delay: {uniform: [1, 2], min: 5}"), 7, "none of its values", "widen");
    expect_error(with_group("count: 1, delay: {min: 5}"), 7, "uniform, normal or lognormal", "add one");
    expect_error(with_group("count: 1, delay: [10, 60]"), 7, "a list of 2", "{uniform:");
    expect_error(with_group("count: 1, speed: {normal: [134, 26]}"), 7, "around 134", "m/s");
}

TEST(scenario_keys, ids_stay_text_as_written) {
    for (const std::string id : {"010", "no", "1e3", "null", "~", "0x1F", "1.10", "Küche", "教室 1", "2026-01-01"}) {
        EXPECT_EQ(read_valid(with_room("{id: " + id + ", rect: [9, 0, 12, 5]}")).building.floors[0].rooms.at(1).id, id);
    }
    expect_error(with_room(R"({id: "a\nb", rect: [9, 0, 12, 5]})"), 7, "an id of one line", "line breaks");
}

TEST(scenario_keys, a_shared_id_is_an_error_only_where_it_could_be_confused) {
    const std::string twice = with_room("{id: hall, rect: [9, 0, 12, 5]}");
    expect_error(twice, 7, "same id as the room on line 6", "another id");
    EXPECT_NE(read_rest(twice).building.floors[0].rooms.at(1).id, "hall");
    expect_error(with_door("{id: d, at: [0, 1], width: 1}") + "      windows: [{id: d, at: [0, 3], width: 1}]\n", 8,
                 "same id as the door on line 7", "another id");
    const Diagnostics shared = diagnose(one_room + std::string("people: [{id: hall, room: hall, count: 1}]"));
    EXPECT_TRUE(shared.ok());
    expect_one(shared.warnings, 7, "group 'hall' has the same id as the room", "another id");
}

TEST(scenario_keys, detectors_that_can_never_matter_get_a_warning) {
    expect_one(diagnose(one_room + std::string("detectors: [{}]")).warnings, 7, "sounds at 0 s", "alarm: detectors");
    expect_one(diagnose(one_room + std::string("alarm: detectors")).warnings, 7, "no detectors", "do: alarm");
}

TEST(scenario_keys, an_event_has_a_time_and_is_no_live_command) {
    const std::string events = one_room + std::string("duration: 60\nevents:\n  - ");
    expect_error(events + "{do: alarm}", 9, "no 'time'", "add 'time'");
    expect_error(events + "{time: -1, do: alarm}", 9, "from 0 to 86400 s", "range");
    expect_error(events + "{time: 1, do: pause}", 9, "only for a live drill", "remove");
    expect_error(events + "{time: 1, do: lokc, target: d}", 9, "unknown command 'lokc'", "nearest is 'lock'");
    expect_one(diagnose(events + "{time: 61, do: alarm}").warnings, 9, "after the drill's end", "duration");
}

TEST(scenario_keys, what_is_broken_is_kept_where_harmless_and_else_dropped_with_its_mentions) {
    const Scenario scenario = read_rest(with_room("{id: b, rect: [9, 0, .nan, 5]}") + R"(      doors:
        - {id: lost, at: here, width: 1}
        - {id: kept, at: [0, 1], width: 1, state: ajar}
people: [{id: staff, room: b, count: many, exit: lost}]
events: [{time: 1, do: lock, target: lost}, {time: 2, do: lock, target: kept}]
)");
    const FloorPlan& floor = scenario.building.floors.at(0);
    EXPECT_EQ(floor.rooms.at(1).id, "b");
    EXPECT_TRUE(floor.rooms.at(1).outline.empty());
    ASSERT_EQ(floor.doors.size(), 1U);
    EXPECT_EQ(floor.doors[0].id, "kept");
    EXPECT_EQ(scenario.people.at(0).size(), 0U);
    EXPECT_EQ(scenario.people.at(0).exit, "");
    EXPECT_EQ(scenario.events.size(), 1U);
}

TEST(scenario_keys, blank_lists_and_nulls_are_absent_but_a_blank_number_is_an_error) {
    EXPECT_FALSE(read_valid(one_room + std::string("      doors:\npeople:\nduration: null\n")).duration_s);
    expect_error(one_room + std::string("duration:\n"), 7, "has nothing where it needs a number", "decimal");
}

}  // namespace
}  // namespace muster
