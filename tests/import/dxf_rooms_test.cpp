#include <gmock/gmock.h>

#include "import/drawing_words.hpp"
#include "import/dxf_writer.hpp"

namespace muster::dxf_test {
namespace {

using testing::HasSubstr;

TEST(dxf_rooms, walls_swings_and_texts_give_a_drill) {
    const Result result = import_dxf(house(), {.people = 6});
    ASSERT_EQ(result.counts(), house_counts);
    EXPECT_EQ(result.findings.describe(), "");
    EXPECT_NEAR(result.survey().area_m2, 49.5, 0.01);
    EXPECT_EQ(result.floor().rooms[0].name, "Office");
    EXPECT_EQ(result.floor().rooms[0].use, RoomUse::office);
    EXPECT_EQ(result.floor().rooms[1].id, "hall");
    ASSERT_TRUE(result.door_at({4.05, 1.45}) && result.door_at({10, 3.5}));
    EXPECT_EQ(result.door_at({4.05, 1.45})->width_m, 0.9);
    EXPECT_EQ(result.door_at({10, 3.5})->exit, true);
    EXPECT_TRUE(result.evacuates());
}

TEST(dxf_rooms, a_turned_plan_at_map_coordinates_keeps_them) {
    Dxf dxf{.origin = {691'234.5, 5'334'567.25}, .x_axis = {0.8, 0.6}};
    const Result result = import_dxf(add_house(dxf));
    ASSERT_EQ(result.counts(), house_counts);
    EXPECT_NEAR(result.survey().area_m2, 49.5, 0.1);
    EXPECT_TRUE(result.door_at(dxf.place({10, 3.5})));
}

TEST(dxf_rooms, the_unit_is_judged_by_sizes_whatever_the_header_says) {
    for (const auto& [per_metre, stated, words] :
         {std::tuple(1000.0, 1, "millimetres, although the header says inches"),
          {100.0, 0, "centimetres, which the header does not state"},
          {1 / 0.0254, 5, "inches, although the header says centimetres"},
          {1 / 0.3048, 6, "feet, although the header says metres"},
          {1.0, 4, "metres, although the header says millimetres"}}) {
        Dxf dxf{.per_metre = per_metre, .stated_unit = stated};
        const Result result = import_dxf(add_house(dxf));
        EXPECT_EQ(result.counts(), house_counts) << words;
        EXPECT_THAT(result.said(), HasSubstr(words));
        EXPECT_NEAR(result.findings.metres_per_unit * per_metre, 1, 1e-9);
    }
}

TEST(dxf_rooms, a_given_unit_is_obeyed) {
    const Result result = import_dxf(house(), {.unit = "1.2"});
    ASSERT_EQ(result.counts(), house_counts);
    EXPECT_NEAR(result.survey().area_m2, 49.5 * 1.44, 0.02);
}

TEST(dxf_rooms, layer_names_are_understood_in_any_case_prefix_or_language) {
    using enum drawing::Role;
    for (const auto& [name, role] : {std::pair("xref-plan$0$a-Wall-full", wall),
                                     {"01_AUSSENWÄNDE", wall},
                                     {"Murs porteurs", wall},
                                     {"СТЕНЫ", wall},
                                     {"墙体", wall},
                                     {"extWalls", wall},
                                     {"Wals", wall},
                                     {"Türen", door},
                                     {"PUERTAS", door},
                                     {"Doors/Windows", opening},
                                     {"fenêtres", window},
                                     {"A-FLOR-STRS", stair},
                                     {"JPS-WalkableArea", floor},
                                     {"jps-obstacels", obstacle},
                                     {"A-WALL-DIMS", ignore},
                                     {"Outdoor furniture", ignore},
                                     {"Raum_012", room},
                                     {"pen-1", unknown},
                                     {"Wells", unknown}}) {
        EXPECT_EQ(drawing::role_of_layer(name), role) << name;
    }
}

TEST(dxf_rooms, a_flag_corrects_a_role) {
    const Dxf dxf = house({.walls = "Möbel"});
    const Result guessed = import_dxf(dxf);
    EXPECT_THAT(guessed.counts(), HasSubstr("--layer NAME=wall"));
    ASSERT_EQ(guessed.findings.layers.size(), 4U);
    EXPECT_EQ(guessed.findings.layers[3].name, "Möbel");
    EXPECT_EQ(guessed.findings.layers[3].role, "ignore");
    EXPECT_EQ(guessed.findings.layers[3].entities, 2U);
    EXPECT_EQ(guessed.findings.metres_per_unit, 1);
    EXPECT_EQ(import_dxf(dxf, {.layers = {"MÖ*=Walls"}}).counts(), house_counts);
}

// What a vector PDF's page becomes: a frame, dimensions and furniture around the plan, and no name that means anything.
Dxf printed_house(const std::string& thin_pen) {
    Dxf dxf = house({"pen-1", thin_pen, thin_pen, "text", true});
    dxf.box(thin_pen, {-4, -4}, {16, 9}).box(thin_pen, {12, -4}, {16, -2}).box(thin_pen, {6, 1}, {7.6, 1.8});
    dxf.line(thin_pen, {-0.4, -1.2}, {10.4, -1.2});
    for (const double x : {-0.3, 4.0, 10.3})
        dxf.line(thin_pen, {x, -0.4}, {x, -1.3}).line(thin_pen, {x - 0.07, -1.27}, {x + 0.07, -1.13});
    return dxf;
}

TEST(dxf_rooms, pens_that_say_nothing_are_judged_by_what_they_draw) {
    const Result result = import_dxf(printed_house("pen-2"));
    ASSERT_EQ(result.counts(), house_counts);
    EXPECT_THAT(result.said(), HasSubstr("Layer 'pen-1': wall"));
    EXPECT_THAT(result.said(), HasSubstr("2 with a swing"));
    EXPECT_NEAR(result.survey().area_m2, 49.5, 0.01);
}

TEST(dxf_rooms, one_pen_may_draw_everything) {
    const Result result = import_dxf(printed_house("pen-1"));
    ASSERT_EQ(result.counts(), "2 rooms, 2 doors, 1 exits, 0 windows, 0 unreachable");
    EXPECT_NEAR(result.survey().area_m2, 49.5, 0.05);
    EXPECT_TRUE(result.door_at({10, 3.5}));
}

TEST(dxf_rooms, single_lines_that_do_not_quite_meet_are_closed_and_gaps_are_doors) {
    Dxf dxf;
    dxf.line("walls", {0.03, 0}, {10.2, 0}).line("walls", {10, 0.1}, {10, 2}).line("walls", {10, 3.2}, {10, 5});
    dxf.line("walls", {9.9, 5}, {0, 5}).line("walls", {0, 4.95}, {0, 0.02}).line("walls", {4, 0.05}, {4, 4});
    dxf.polyline("notes", {{-3, -3}, {2, 2}, {20, 1}});
    const Result result = import_dxf(dxf);
    ASSERT_EQ(result.counts(), "2 rooms, 2 doors, 1 exits, 0 windows, 0 unreachable");
    EXPECT_NEAR(result.survey().area_m2, 50, 0.8);
    EXPECT_TRUE(result.door_at({4, 4.5}) && result.door_at({10, 2.6}));
}

TEST(dxf_rooms, walls_may_be_hatches_and_windows_leave_no_holes) {
    Dxf dxf;
    dxf.hatch("Wall", {{{-0.5, -0.5}, {8.5, 0}}})
        .hatch("Wall", {{{-0.5, 0}, {0, 5}}})
        .hatch("Wall", {{{8, 0}, {8.5, 2}}});
    dxf.hatch("Wall", {{{8, 3}, {8.5, 5}}}).hatch("Wall", {{{-0.5, 5}, {2, 5.5}}, {{6, 5}, {8.5, 5.5}}});
    dxf.line("Window", {2, 5.25}, {6, 5.25}).hatch("Columns", {{{4, 2}, {4.8, 2.8}}});
    const Result result = import_dxf(dxf);
    ASSERT_EQ(result.counts(), "1 rooms, 1 doors, 1 exits, 1 windows, 0 unreachable");
    EXPECT_TRUE(result.door_at({8, 2.5}));
    EXPECT_EQ(result.floor().rooms[0].holes.size(), 1U);
}

TEST(dxf_rooms, walls_left_open_at_their_ends_or_drawn_in_tiny_pieces_are_whole) {
    Dxf dxf;
    const auto in_pieces = [&](const std::vector<Point>& path) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            for (int n = 0; n < 100; ++n)
                dxf.line("wall", blend(path[i - 1], path[i], n / 100.0), blend(path[i - 1], path[i], (n + 1) / 100.0));
        }
    };
    in_pieces({{2, 0}, {0, 0}, {0, 4}, {6, 4}, {6, 0}, {3, 0}});
    in_pieces({{2, -0.2}, {-0.2, -0.2}, {-0.2, 4.2}, {6.2, 4.2}, {6.2, -0.2}, {3, -0.2}});
    const Result result = import_dxf(dxf);
    ASSERT_EQ(result.counts(), "1 rooms, 1 doors, 1 exits, 0 windows, 0 unreachable");
    EXPECT_NEAR(result.survey().area_m2, 24, 0.01);
}

TEST(dxf_rooms, two_leaves_across_a_corridor_are_one_door) {
    Dxf dxf;
    dxf.polyline("wall", {{0, 0}, {12, 0}, {12, 1.8}, {0, 1.8}}, true);
    dxf.swing("door", {6, 0}, 0.9, 0, false).swing("door", {6, 1.8}, 0.9, 270).swing("door", {12, 0.4}, 1, 0, false);
    const Result result = import_dxf(dxf);
    ASSERT_EQ(result.counts(), "2 rooms, 2 doors, 1 exits, 0 windows, 0 unreachable");
    ASSERT_TRUE(result.door_at({6, 0.9}));
    EXPECT_EQ(result.door_at({6, 0.9})->width_m, 1.8);
}

TEST(dxf_rooms, a_door_through_a_thick_wall_names_its_rooms) {
    Dxf dxf;
    dxf.box("Rooms", {0, 0}, {4, 4})
        .box("Rooms", {4.9, 0}, {9, 4})
        .swing("Doors", {4, 1}, 0.9, 90)
        .swing("Doors", {9, 1}, 0.9, 0, false);
    const Result result = import_dxf(dxf);
    ASSERT_EQ(result.counts(), "2 rooms, 2 doors, 1 exits, 0 windows, 0 unreachable");
    ASSERT_TRUE(result.door_at({4.45, 1.45}));
    EXPECT_EQ(result.door_at({4.45, 1.45})->joins.size(), 2U);
}

TEST(dxf_rooms, jupedsim_layers_work_as_they_are) {
    Dxf dxf{.stated_unit = 4};
    dxf.polyline("jps-walkablearea", {{0, 0}, {20, 0}, {20, 8}, {0, 8}, {0, 0.5}});
    dxf.box("jps-obstacles", {3, 3}, {5, 5})
        .box("jps-obstacles", {5, 3}, {7, 5})
        .box("jps-obstacles", {10, 0}, {10.2, 7});
    dxf.box("jps-exits", {18, 3}, {19, 5})
        .box("jps-distributions", {1, 1}, {2, 7})
        .line("jps-journeys", {1, 4}, {18, 4});
    const Result result = import_dxf(dxf);
    ASSERT_EQ(result.counts(), "2 rooms, 2 doors, 1 exits, 0 windows, 0 unreachable");
    EXPECT_NEAR(result.survey().area_m2, 160 - 8 - 1.6, 0.01);
    ASSERT_TRUE(result.door_at({20, 4}));
    EXPECT_EQ(result.door_at({20, 4})->width_m, 2);
}

}  // namespace
}  // namespace muster::dxf_test
