#include "import/import.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace muster {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* hall = "POLYGON ((0 0, 10 0, 10 5, 0 5, 0 0))";

struct Result {
    std::optional<Imported> imported;
    std::string said;

    const Survey& survey() const { return imported.value().survey; }
    const FloorPlan& floor() const { return imported.value().scenario.building.floors.at(0); }
};

Result import_text(const std::string& wkt, ImportRequest request = {.exits = {"0,2,1"}}) {
    request.files.insert(request.files.begin(), {"plan.wkt", wkt});
    Findings findings;
    std::optional<Imported> imported = import_scenario(request, findings);
    return {std::move(imported), findings.describe()};
}

void expect_refusal(const Result& result, const std::string& start, const std::string& fix) {
    EXPECT_FALSE(result.imported) << start;
    EXPECT_THAT(result.said, testing::StartsWith(start));
    EXPECT_THAT(result.said.substr(std::min(result.said.find("fix:"), result.said.size())), HasSubstr(fix));
}

TEST(import, every_spelling_of_a_polygon_gives_the_same_room) {
    for (const std::string wkt :
         {hall, "polygon((0 0,10 0,10 5,0 5,0 0))", "POLYGON ((0 0, 0 5, 10 5, 10 0))",
          "MULTIPOLYGON (((0 0, 10 0, 10 5, 0 5, 0 0)))",
          "GEOMETRYCOLLECTION (POLYGON EMPTY, GEOMETRYCOLLECTION (POLYGON ((0 0, 1e1 0, 10 5, 0 5, 0 0))))",
          "POLYGON Z ((0 0 3, 10 0 3, 10 5 3, 0 5 3, 0 0 3))", "POLYGONZ((0 0 3, 10 0 3, 10 5 3, 0 5 3, 0 0 3))",
          "POLYGON ZM ((0 0 3 1, 10 0 3 1, 10 5 3 1, 0 5 3 1, 0 0 3 1))",
          "SRID=25832;POLYGONM((0 0 1, 10 0 2, 10 5 3, 0 5 4, 0 0 1))", "WKT,\n\"POLYGON ((0 0,10 0,10 5,0 5,0 0))\"\n",
          "\xef\xbb\xbf# the hall\r\nPOLYGON ((0 0, 10 0,\r\n\t10 5, 10 5, 0 5, 0 0));\r\n"}) {
        const Result result = import_text(wkt);
        ASSERT_TRUE(result.imported) << wkt << "\n" << result.said;
        EXPECT_EQ(result.said, "") << wkt;
        EXPECT_EQ(result.survey().rooms, 1U) << wkt;
        EXPECT_NEAR(result.survey().area_m2, 50, 1e-6) << wkt;
    }
}

TEST(import, a_unit_scales_the_plan_but_not_the_exits) {
    const std::string in_mm = "POLYGON ((0 0, 10000 0, 10000 5000, 0 5000, 0 0))";
    EXPECT_NEAR(import_text(in_mm, {.unit = "mm", .exits = {"10,2,1"}}).survey().area_m2, 50, 1e-6);
    EXPECT_NEAR(import_text(hall, {.unit = "ft"}).survey().area_m2, 50 * 0.3048 * 0.3048, 1e-6);
    EXPECT_NEAR(import_text(hall, {.unit = "2"}).survey().area_m2, 200, 1e-6);
    expect_refusal(import_text(in_mm), "plan.wkt:1: the plan measures 10000 by 5000 m", "--unit mm");
    expect_refusal(import_text(hall, {.unit = "yards"}), "--unit: 'yards' is not a unit", "ft");
    expect_refusal(import_text(hall, {.unit = "-1"}), "--unit: '-1'", "ft");
}

TEST(import, a_plan_far_from_the_origin_keeps_its_coordinates) {
    const Result result =
        import_text("POLYGON ((-32500000.1234 5700000, -32499990 5700000, -32499990 5700005, -32500000.1234 5700005))",
                    {.exits = {"-32499990.2, 5700002, 1"}, .people = 10});
    ASSERT_TRUE(result.imported) << result.said;
    EXPECT_THAT(result.floor().rooms.at(0).outline, testing::Contains(Point(-32500000.123, 5700000)));
    EXPECT_EQ(result.floor().doors.at(0).at, Point(-32499990, 5700002));
    EXPECT_EQ(result.survey().people, 10U);
}

TEST(import, people_are_spread_by_area_over_the_rooms_with_a_way_out) {
    const Result result = import_text(
        hall,
        {.files = {{"more.wkt", "POLYGON ((10 1, 15 1, 15 6, 10 6, 10 1))\nPOLYGON ((15 6, 20 6, 20 9, 15 9, 15 6))"}},
         .exits = {"0,2,1"},
         .people = 30});
    ASSERT_TRUE(result.imported) << result.said;
    EXPECT_THAT(result.floor().rooms.at(1).open_to, ElementsAre("room-1"));
    EXPECT_THAT(result.floor().rooms.at(2).open_to, IsEmpty());  // it touches only at a corner
    EXPECT_THAT(result.survey().unreachable_rooms, ElementsAre("room-3"));
    const std::vector<Group>& groups = result.imported->scenario.people;
    ASSERT_EQ(groups.size(), 2U);
    EXPECT_NEAR(static_cast<double>(groups[0].size()), 20, 1);
    EXPECT_EQ(groups[0].size() + groups[1].size(), 30U);
}

TEST(import, rooms_that_share_part_of_a_slanting_edge_are_open_to_each_other) {
    const Result result = import_text(
        "MULTIPOLYGON (((0 0, 10 0, 13 7, 0 7, 0 0)), ((11 2.3333333333, 18 2, 18 5, 12 4.6666666667, 11 "
        "2.3333333333)))");
    ASSERT_TRUE(result.imported) << result.said;
    EXPECT_EQ(result.survey().rooms, 2U);
    EXPECT_THAT(result.survey().unreachable_rooms, IsEmpty());
}

TEST(import, invalid_polygons_are_repaired_with_a_warning) {
    const Result holes =
        import_text("POLYGON ((0 0, 10 0, 10 5, 0 5, 0 0), (4 1, 6 1, 6 3, 4 3, 4 1), (5 2, 7 2, 7 4, 5 4, 5 2))");
    EXPECT_THAT(holes.said, HasSubstr("plan.wkt:1: warning: an invalid polygon was repaired"));
    EXPECT_NEAR(holes.survey().area_m2, 50 - 7, 1e-6);
    const Result bow = import_text("POLYGON ((0 0, 10 5, 10 0, 0 5, 0 0))");
    EXPECT_THAT(bow.said, HasSubstr("Self-intersection"));
    EXPECT_NEAR(bow.survey().area_m2, 25, 1e-6);
}

TEST(import, an_overlap_counts_once_unless_it_is_another_storey) {
    const Result flat = import_text(hall + std::string("\nPOLYGON ((8 0, 14 0, 14 5, 8 5, 8 0))"));
    EXPECT_THAT(flat.said, HasSubstr("plan.wkt:2: warning: a polygon overlaps one of plan.wkt:1 by 10.00 m2"));
    EXPECT_NEAR(flat.survey().area_m2, 70, 1e-6);
    EXPECT_THAT(flat.survey().unreachable_rooms, IsEmpty());
    expect_refusal(import_text(hall + std::string("\nPOLYGON Z ((0 0 3, 9 0 3, 9 5 3, 0 0 3))")),
                   "plan.wkt:2:", "one storey at a time");
}

TEST(import, a_file_that_cannot_be_used_says_where_and_why) {
    expect_refusal(import_text(""), "plan.wkt:1: the file is empty", "POLYGON");
    expect_refusal(import_text("Ground floor\n"), "plan.wkt:1: this is not WKT", "POLYGON");
    expect_refusal(import_text("LINESTRING (0 0, 9 9)"), "plan.wkt:1: the file holds no polygon", "polygons");
    expect_refusal(import_text("\n\nPOLYGON ((0 0, 10 0, 10"), "plan.wkt:3: the geometry", "missing ')'");
    expect_refusal(import_text("POLYGON ((0,5 0, 10 0, 10 5))"), "plan.wkt:1: the geometry", "decimal points");
    expect_refusal(import_text("POLYGON ((0 0, nan 0, 10 5, 0 0))"), "plan.wkt:1: a coordinate", "NaN");
    expect_refusal(import_text("POLYGON ((0 0, 5 0, 10 0, 0 0))"), "plan.wkt:1: no polygon has any area", "corners");
    expect_refusal(import_text("SRID=4326;" + std::string(hall)), "plan.wkt:1: the coordinates are longitude", "UTM");
    expect_refusal(import_text("POLYGON ((7.1 51.2, 7.1004 51.2, 7.1004 51.2003))"), "plan.wkt:1: the plan measures",
                   "longitude");
    std::string deep;
    for (int i = 0; i < 100'000; ++i) deep += "GEOMETRYCOLLECTION(";
    expect_refusal(import_text(deep), "plan.wkt:1: parentheses nest deeper", "flatten");
}

TEST(import, errors_name_the_flag_that_caused_them) {
    expect_refusal(import_text(hall, {.exits = {"0,2"}}), "--exit 0,2: this is not X,Y,WIDTH", "three numbers");
    expect_refusal(import_text(hall, {.exits = {"0,2,900"}}), "--exit 0,2,900: the width", "metres");
    expect_refusal(import_text(hall, {.exits = {"40,2,1"}}), "--exit 40,2,1: the nearest wall is 30 m away, at 10,2",
                   "on a wall");
    expect_refusal(import_text(hall, {.exits = {"0,2.5,8"}}), "--exit 0,2.5,8: ", "WIDTH");
    expect_refusal(import_text(hall, {.exits = {"0,2,1"}, .people = 5000}), "--people 5000: ", "fewer people");
    expect_refusal(import_text(hall, {.people = 5}), "--people 5: ", "add --exit X,Y,WIDTH");
}

TEST(import, without_an_exit_it_suggests_one_that_works) {
    const Result result = import_text(hall, {});
    ASSERT_TRUE(result.imported) << result.said;
    const std::size_t example = result.said.rfind("--exit ") + 7;
    const std::string flag = result.said.substr(example, result.said.find('\n', example) - example);
    EXPECT_EQ(import_text(hall, {.exits = {flag}}).survey().exits, 1U);
}

TEST(import, real_plans_match_their_measured_truth) {
    const std::filesystem::path samples = "../shared/samples/wkt";
    std::ifstream truth(samples / "truth.csv");
    if (!truth) GTEST_SKIP() << samples << " is absent";
    int plans = 0;
    std::string line;
    std::getline(truth, line);
    while (std::getline(truth, line)) {
        std::vector<std::string> cells;  // file, type, valid, polygons, holes, area_m2, ...
        std::istringstream row(line);
        for (std::string cell; std::getline(row, cell, ',');) cells.push_back(cell);
        std::ostringstream wkt;
        wkt << std::ifstream(samples / cells.at(0)).rdbuf();
        const Result result = import_text(wkt.str(), {});
        ASSERT_TRUE(result.imported) << cells[0] << "\n" << result.said;
        EXPECT_EQ(result.survey().rooms, std::stoul(cells.at(3))) << cells[0];
        EXPECT_EQ(result.floor().rooms.at(0).holes.size(), std::stoul(cells.at(4))) << cells[0];
        EXPECT_NEAR(result.survey().area_m2 / std::stod(cells.at(5)), 1, 1e-5) << cells[0];
        ++plans;
    }
    EXPECT_GE(plans, 3);
}

}  // namespace
}  // namespace muster
