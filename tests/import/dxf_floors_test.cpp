#include <gmock/gmock.h>

#include "building/polygon.hpp"
#include "import/dxf_writer.hpp"

namespace muster::dxf_test {
namespace {

using testing::HasSubstr;

// Two flights side by side in the hall's corner, with their landing against its end wall.
Dxf& add_switchback(Dxf& dxf, const std::string& layer = "Stairs") {
    for (int i = 0; i <= 8; ++i) {
        const double x = 6.6 + 0.28 * i;
        dxf.line(layer, {x, 0}, {x, 1.1}).line(layer, {x, 1.2}, {x, 2.3});
    }
    return dxf;
}

PlanFile file_of(const std::string& name, const Dxf& dxf) { return {name, dxf.bytes()}; }

void expect_a_drill(const Result& result, std::size_t stairs, const std::string& words) {
    ASSERT_TRUE(result.imported) << result.said();
    EXPECT_EQ(result.findings.describe(), "");
    EXPECT_EQ(result.survey().stairs, stairs) << result.said();
    EXPECT_EQ(result.survey().exits, 1U);
    EXPECT_THAT(result.survey().unreachable_rooms, testing::IsEmpty());
    EXPECT_THAT(result.said(), HasSubstr(words));
    EXPECT_TRUE(result.evacuates());
}

TEST(dxf_floors, one_file_a_floor_with_stairs_along_the_treads) {
    Dxf dxf = house();
    add_switchback(dxf);
    const Result result =
        import_files({file_of("Keller.dxf", dxf), file_of("EG.dxf", dxf), file_of("OG.dxf", dxf)}, {.people = 12});
    expect_a_drill(result, 2, "follows the drawn treads");
    EXPECT_EQ(result.floor(0).elevation_m, -3);
    EXPECT_EQ(result.floor(1).id, "ground");
    EXPECT_NEAR(result.plan().stairs.at(0).path.front().x, 6.6, 0.01);
    EXPECT_NEAR(result.plan().stairs.at(0).path.back().x, 6.6, 0.01);
}

TEST(dxf_floors, floors_are_cropped_from_a_sheet_and_aligned_by_two_points) {
    Dxf sheet{.per_metre = 1000};
    add_switchback(add_house(sheet));
    sheet.origin = {30, 0};
    sheet.x_axis = {0, 1};
    add_switchback(add_house(sheet));
    EXPECT_THAT(import_dxf(sheet).said(), HasSubstr("2 separate plans"));
    const Result result = import_dxf(sheet, {.people = 8,
                                             .crops = {"-2000,-2000,13000,8000", "33000,13000,22000,-2000"},
                                             .aligns = {"0,0,10000,0", "30000,0,30000,10000"}});
    expect_a_drill(result, 1, "follows the drawn treads");
    EXPECT_LT(norm(bounds(result.floor(1).rooms.at(0).outline).high - Point(4, 5)), 0.01);
}

TEST(dxf_floors, without_points_floors_are_matched_by_their_corners) {
    const HouseLayers pens{"pen-1", "pen-2", "pen-2", "text", true};
    Dxf sheet;
    add_switchback(add_house(sheet, pens), "pen-2");
    sheet.origin = {21.37, 3.2};
    add_switchback(add_house(sheet, pens), "pen-2");
    const Result result = import_dxf(sheet, {.people = 8, .crops = {"-2,-2,13,8", "17,0,40,12"}});
    expect_a_drill(result, 1, "Moved by (-21.37, -3.2) m");
    EXPECT_THAT(result.said(), HasSubstr("follows the drawn treads"));
}

TEST(dxf_floors, straight_and_cut_flights_and_outlines_become_stairs) {
    for (const auto& [treads, words] :
         {std::pair(14, "follows the drawn treads"), {6, "is fitted"}, {0, "is fitted"}}) {
        Dxf dxf = house();
        for (int i = 0; i < treads; ++i) dxf.line("stair", {5.3 + 0.27 * i, 0}, {5.3 + 0.27 * i, 1});
        if (treads == 0) dxf.box("stair", {6.4, 0}, {10, 2.4});
        expect_a_drill(import_files({file_of("0.dxf", dxf), file_of("1.dxf", house())}, {.people = 6}), 1, words);
    }
}

TEST(dxf_floors, a_stair_is_made_up_where_none_is_drawn) {
    expect_a_drill(
        import_files({file_of("0.dxf", house()), file_of("1.dxf", house()), file_of("2.dxf", house())}, {.people = 9}),
        2, "is made up");
}

}  // namespace
}  // namespace muster::dxf_test
