// Rooms, doors and windows. Each model holds several faults, since each import starts Node.js once.

#include <gmock/gmock.h>

#include "import/ifc_names.hpp"
#include "import/ifc_result.hpp"
#include "import/ifc_works.hpp"
#include "import/ifc_writer.hpp"

namespace muster::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(ifc_rooms, doors_find_their_rooms_by_where_they_stand) {
    IfcWriter ifc;
    ifc.storey("Ground", 0);
    ifc.space("a", "", box(0, 0, 4, 4, 0, 2.7));
    ifc.space("b", "", box(4.1, 0, 8, 4, 0, 2.7));
    ifc.space("c", "", box(9, 0, 13, 4, 0, 2.7));
    const int south = ifc.wall(box(-0.2, -0.2, 13.2, 0, 0, 2.7));
    ifc.wall(box(-0.2, 4, 13.2, 4.2, 0, 2.7));
    ifc.wall(box(-0.2, 0, 0, 4, 0, 2.7));
    ifc.wall(box(4, 0, 4.1, 4, 0, 2.7));
    ifc.door(0, box(4, 1, 4.1, 1.9, 0, 2.1));                                    // related only to the storey
    ifc.door(0, box(4, 1, 4.1, 1.9, 0, 2.1));                                    // twice
    ifc.door(ifc.wall(box(8, 0, 9, 4, 0, 2.7)), box(7.9, 2, 9.1, 2.9, 0, 2.1));  // deeper than it is wide
    const int panel = ifc.element("IFCPLATE", {box(13.15, 0, 13.17, 2, 0, 2.7)});
    const int glass_door = ifc.door(0, box(13.15, 2, 13.17, 4, 0, 2.4));
    ifc.aggregate(ifc.element("IFCCURTAINWALL", {}), {panel, glass_door});
    ifc.mark(glass_door, "SelfClosing");
    ifc.door(0, box(1, 2, 1.6, 2.03, 0.2, 2));  // a cubicle's
    ifc.door(0, box(30, 0, 31, 0.1, 0, 2));
    ifc.window(south, box(1, -0.2, 2.5, 0, 0.8, 2));

    const IfcResult result(ifc.text());
    ASSERT_TRUE(result) << result.said;
    EXPECT_EQ(result.said, "");
    EXPECT_THAT(result.doors(), ElementsAre("a b", "b c", "c out"));
    EXPECT_EQ(result.left_out("door"), 3U) << result.list;
    const FloorPlan& floor = result.plan().floors.at(0);
    EXPECT_NEAR(floor.doors.at(1).width_m, 0.9, 1e-9);
    EXPECT_TRUE(floor.doors.at(2).self_closing);
    const WindowPlan& window = floor.windows.at(0);
    EXPECT_EQ(std::tuple(window.at, window.width_m, window.sill_m, window.height_m),
              std::tuple(Point(1.75, 0), 1.5, 0.8, 1.2));
    EXPECT_TRUE(result.evacuates());
}

TEST(ifc_rooms, spaces_are_open_to_each_other_only_where_no_wall_stands) {
    IfcWriter ifc;
    ifc.storey("Ground", 0);
    const std::vector<int> walls = ifc.walls_round(0, 0, 16, 6, 0, 2.7);
    ifc.space("a", "", box(0, 0, 4, 6, 0, 2.7));
    ifc.space("b", "", box(4, 0, 8, 6, 0, 2.7));
    ifc.wall(box(3.95, 0, 4.05, 4, 0, 2.7));  // along a part of where they touch
    ifc.space("c", "", box(8.2, 0, 12, 6, 0, 2.7));
    ifc.opening(ifc.wall(box(8, 0, 8.2, 6, 0, 2.7)), box(8, 1, 8.2, 2, 0, 2.1));
    ifc.space("d", "", box(12, 0, 16, 6, 0, 2.7));
    ifc.window(ifc.wall(box(11.9, 0, 12.1, 6, 0, 2.7)), box(11.9, 1, 12.1, 4, 0, 2.1));  // spaces end in its middle
    ifc.door(walls[3], box(-0.2, 1, 0, 2, 0, 2.1));

    const IfcResult result(ifc.text());
    ASSERT_TRUE(result) << result.said;
    EXPECT_THAT(result.room("a").open_to, ElementsAre("b"));
    const Box wall = bounds(result.plan().floors.at(0).obstacles.at(0).outline);
    EXPECT_NEAR(wall.high.y - wall.low.y, 4, 0.06);
    EXPECT_THAT(result.doors(), UnorderedElementsAre("a out", "b c"));
    EXPECT_THAT(result.survey().unreachable_rooms, ElementsAre("d"));
    EXPECT_TRUE(result.evacuates());
}

TEST(ifc_rooms, spaces_that_overlap_or_cannot_be_used_are_trimmed_or_listed) {
    IfcWriter ifc;
    ifc.storey("Ground", 0);
    ifc.space("flat", "", box(0, 0, 14, 6, 0, 2.7));
    ifc.space("a", "", box(0, 0, 8.3, 6, 0, 4));  // up into the next floor
    ifc.space("b", "", box(8, 0, 14, 6, 0, 2.7));
    ifc.space("twin", "", box(8, 0, 14, 6, 0, 2.7));
    ifc.space("booth", "", box(2, 2, 4, 4, 0, 2.7));
    ifc.space("shapeless", "", {});
    ifc.space("sliver", "", box(20, 0, 20.05, 9, 0, 2.7));
    ifc.space("stray", "", box(90'000, 0, 90'005, 5, 0, 2.7));
    ifc.element("IFCCOLUMN", {box(10, 3, 10.5, 3.5, 0, 2.7)});
    ifc.storey("First", 0);  // at the same elevation, while its space is not
    ifc.space("a", "", box(0, 0, 8, 6, 3, 5.7));

    const IfcResult result(ifc.text(), {.exits = {"0,3,1"}});
    ASSERT_TRUE(result) << result.said;
    EXPECT_EQ(result.survey().rooms, 4U) << result.list;
    EXPECT_NEAR(result.survey().area_m2, 14 * 6 - 0.25 + 48, 0.01);
    EXPECT_EQ(result.left_out("space"), 5U) << result.list;
    EXPECT_EQ(result.room("a").holes.size(), 1U);
    EXPECT_THAT(result.list, HasSubstr("trimmed where it overlaps another: a by 5.80 m2"));
    EXPECT_EQ(result.plan().floors.at(1).name, "First");
    EXPECT_THAT(result.survey().unreachable_rooms, ElementsAre("a-2"));
}

TEST(ifc_rooms, only_doors_onto_the_open_ground_are_exits) {
    IfcWriter ifc;
    ifc.storey("Ground", 0);
    const std::vector<int> outer = ifc.walls_round(0, 0, 15, 15, 0, 6);
    const std::vector<int> inner = ifc.walls_round(5.2, 5.2, 9.8, 9.8, 0, 6);
    ifc.space("south", "", box(0, 0, 15, 5, 0, 2.7));
    ifc.space("rest", "", {{{0, 5}, {5, 5}, {5, 10}, {10, 10}, {10, 5}, {15, 5}, {15, 15}, {0, 15}}, 0, 2.7});
    ifc.space("t", "Terrace", box(0, -4, 6, -0.2, 0, 2.7));
    ifc.door(outer[0], box(1, -0.2, 2, 0, 0, 2.1));
    ifc.mark(ifc.door(inner[0], box(7, 5, 8, 5.2, 0, 2.1)), "IsExternal");  // into the courtyard
    ifc.slab(box(0, 0, 15, 5, 2.8, 3));
    ifc.slab(box(0, 10, 15, 15, 2.8, 3));
    ifc.storey("First", 3);
    ifc.space("up", "", box(0, 0, 15, 5, 3, 5.7));
    ifc.mark(ifc.door(outer[0], box(10, -0.2, 11, 0, 3, 5.1)), "IsExternal");  // to a balcony

    const IfcResult result(ifc.text());
    ASSERT_TRUE(result) << result.said;
    EXPECT_THAT(result.doors(), ElementsAre("south out", "room-5 south")) << result.list;
    EXPECT_TRUE(result.room("room-5").outdoor);
    EXPECT_EQ(result.left_out("door"), 1U);
    EXPECT_TRUE(result.evacuates());
}

TEST(ifc_rooms, without_spaces_they_are_found_between_the_walls) {
    IfcWriter ifc({.east = {0.6, 0.8}});
    ifc.storey("Ground", 0);
    ifc.slab(box(-0.2, -0.2, 10.2, 6.2, -0.2, 0));
    ifc.slab(box(-0.2, -0.2, 10.2, 6.2, 3.1, 3.3));
    const std::vector<int> walls = ifc.walls_round(0, 0, 10, 6, 0, 3.1);
    ifc.door(ifc.wall(box(4, 0.05, 4.2, 6, 0, 3.1)), box(4, 1, 4.2, 2, 0, 2.1));  // it does not quite meet
    ifc.door(walls[1], box(10, 1, 10.2, 2, 0, 2.1));
    ifc.storey("Roof", 3.3);
    ifc.walls_round(0, 0, 10, 6, 3.3, 4.3);

    const IfcResult result(ifc.text());
    ASSERT_TRUE(result) << result.said;
    EXPECT_EQ(result.survey().rooms, 2U);
    EXPECT_NEAR(result.survey().area_m2, 9.8 * 6, 0.1);
    EXPECT_EQ(result.plan().floors.at(0).height_m, 3.1);
    EXPECT_EQ(result.survey().doors, 2U);
    EXPECT_THAT(result.survey().unreachable_rooms, IsEmpty());
    EXPECT_TRUE(result.evacuates());
}

TEST(ifc_rooms, a_round_room_takes_a_door) {
    IfcWriter ifc;
    ifc.storey("Ground", 0);
    ifc.space("round", "", {circle({0, 0}, 4, 90).outline, 0, 3});
    ifc.door(0, box(3.95, -0.6, 4.2, 0.6, 0, 2.1));
    const IfcResult result(ifc.text());
    ASSERT_TRUE(result) << result.said;
    EXPECT_NEAR(result.plan().floors.at(0).doors.at(0).width_m, 1.2, 0.01);
    EXPECT_TRUE(result.evacuates());
}

TEST(ifc_rooms, what_the_building_refuses_is_mended_or_listed) {
    FloorPlan floor{.id = "ground", .elevation_m = 0};
    floor.rooms = {{.origin = {1}, .id = "a", .outline = rectangle({0, 0}, {4, 1}).outline, .open_to = {"flat"}},
                   {.origin = {2}, .id = "flat", .outline = {{0, 5}, {1, 5}, {2, 5}}}};
    floor.doors = {{.origin = {3}, .id = "wide", .at = {0, 0.5}, .width_m = 1.08, .exit = true},
                   {.origin = {4}, .id = "astray", .at = {40, 0}},
                   {.origin = {5}, .id = "inner", .at = {2, 0}}};
    Plan plan{.floors = {floor}, .stairs = {{.origin = {6}, .id = "loose", .path = {{20, 0, 0}, {25, 0, 3}}}}};
    ifc::Ledger ledger;
    Findings findings;
    ASSERT_TRUE(ifc::prove(plan, ledger, findings));
    ledger.write(findings);
    EXPECT_EQ(plan.floors[0].rooms.size(), 1U);
    ASSERT_EQ(plan.floors[0].doors.size(), 1U);
    EXPECT_EQ(plan.floors[0].doors[0].width_m, 0.98);
    EXPECT_THAT(plan.stairs, IsEmpty());
    for (const char* words :
         {"made smaller to fit: wide", "room 'flat'", "door 'astray'", "door 'inner'", "stair 'loose'"})
        EXPECT_THAT(findings.list(), HasSubstr(words));
}

TEST(ifc_rooms, names_tell_their_use) {
    EXPECT_EQ(ifc::use_named("OPEN OFFICE"), RoomUse::office);
    EXPECT_EQ(ifc::use_named("Office storage"), RoomUse::store);
    EXPECT_EQ(ifc::use_named("Treppenhaus 2"), RoomUse::stair);
    EXPECT_EQ(ifc::use_named("WC-1"), RoomUse::toilet);
    EXPECT_EQ(ifc::use_named("Eingangshalle"), RoomUse::lobby);
    EXPECT_EQ(ifc::use_named("Badminton"), RoomUse::general);
    EXPECT_EQ(ifc::use_named("Collaboration"), RoomUse::general);
}

}  // namespace
}  // namespace muster::test
