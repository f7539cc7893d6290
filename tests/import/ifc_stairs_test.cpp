// Stairs, ramps and galleries.

#include <gmock/gmock.h>

#include <numbers>

#include "core/maths.hpp"
#include "import/ifc_result.hpp"
#include "import/ifc_writer.hpp"

namespace muster::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

// A hall of 12 by 8 m with a door, in walls 9 m high.
struct Shell {
    Shell() {
        ifc.storey("Ground", 0);
        walls = ifc.walls_round(0, 0, 12, 8, 0, 9);
        ifc.door(walls[0], box(1, -0.2, 2.2, 0, 0, 2.1));
    }
    IfcWriter ifc;
    std::vector<int> walls;
};

void expect_way_down(const IfcResult& result, std::size_t stairs) {
    ASSERT_TRUE(result) << result.said;
    EXPECT_EQ(result.said, "");
    ASSERT_EQ(result.survey().stairs, stairs) << result.list;
    EXPECT_THAT(result.survey().unreachable_rooms, IsEmpty());
    EXPECT_TRUE(result.evacuates());
}

TEST(ifc_stairs, a_spiral_leads_to_a_gallery_with_a_void) {
    auto [ifc, walls] = Shell();
    ifc.space("hall", "", box(0, 0, 12, 8, 0, 2.8));
    const Point newel(6, 4);
    std::vector<Prism> treads{{circle(newel, 0.05).outline, 0, 4}};
    for (int i = 0; i < 15; ++i) {  // three quarters of a turn, ending on the gallery's edge
        const auto at = [&](int step, double radius_m) {
            return newel + portable::direction(std::numbers::pi * (step / 10.0 - 1)) * radius_m;
        };
        treads.push_back({{at(i, 0.05), at(i, 1.1), at(i + 1, 1.1), at(i + 1, 0.05)},
                          (i + 1) * 3 / 16.0 - 0.04,
                          (i + 1) * 3 / 16.0});
    }
    ifc.element("IFCSTAIR", treads);
    ifc.storey("Gallery", 3);
    ifc.slab(box(0, 0, 6, 8, 2.8, 3));
    ifc.space("gallery", "", box(0, 0, 12, 8, 3, 5.7));

    const IfcResult result(ifc.text());
    ASSERT_NO_FATAL_FAILURE(expect_way_down(result, 1));
    EXPECT_NEAR(std::abs(signed_area(result.room("gallery").voids.at(0))), 48, 0.1);
    const StairPlan& stair = result.plan().stairs[0];
    EXPECT_NEAR(stair.width_m, 1.05, 0.08);
    EXPECT_GE(stair.path.size(), 8U);
    for (const Point3 p : stair.path) EXPECT_NEAR(norm(Point(p) - newel), 0.575, 0.06);
}

TEST(ifc_stairs, loose_flights_are_joined_in_a_stairwell_that_is_one_space) {
    auto [ifc, walls] = Shell();
    ifc.space("well", "Stair", box(9, 0, 12, 8, 0, 8.7));
    const int wall = ifc.wall(box(8.8, 0, 9, 8, 0, 9));
    for (int floor = 0; floor < 3; ++floor) {
        const double z_m = 3.0 * floor;
        if (floor > 0) ifc.storey("Upper", z_m);
        ifc.space("office", "", box(0, 0, 8.8, 8, z_m, z_m + 2.7));
        ifc.door(wall, box(8.8, 0.5, 9, 1.5, z_m, z_m + 2.1));
        if (floor == 2) break;
        ifc.element("IFCSTAIRFLIGHT", straight_flight({9.7, 3}, {0, 1}, 1.2, z_m, z_m + 1.5, 9));
        ifc.element("IFCSTAIRFLIGHT", straight_flight({11.3, 5}, {0, -1}, 1.2, z_m + 1.5, z_m + 3, 9));
    }
    const IfcResult result(ifc.text());
    ASSERT_NO_FATAL_FAILURE(expect_way_down(result, 2));
    EXPECT_THAT(result.doors(), Contains("office-3 well-3"));
    const StairPlan& stair = result.plan().stairs[0];
    EXPECT_EQ(stair.width_m, 1.2);
    EXPECT_THAT(stair.path, testing::ElementsAre(Point3(9.7, 3, 0), Point3(9.7, 5, 1.5), Point3(9.7, 5.6, 1.5),
                                                 Point3(11.3, 5.6, 1.5), Point3(11.3, 5, 1.5), Point3(11.3, 3, 3)));
}

TEST(ifc_stairs, a_quarter_turn_of_solid_blocks_leads_to_a_mezzanine) {
    auto [ifc, walls] = Shell();
    ifc.space("hall", "", box(0, 0, 12, 8, 0, 7));
    std::vector<Prism> blocks;
    blocks.reserve(8);
    for (int i = 0; i < 8; ++i) blocks.push_back(box(6, 2 + 0.25 * i, 7, 5, 0, (i + 1) / 6.0));
    const int first = ifc.element("IFCSTAIRFLIGHT", blocks);
    const int landing = ifc.element("IFCSLAB", {box(6, 4, 7, 5, 1.3, 1.5)});
    const int second = ifc.element("IFCSTAIRFLIGHT", straight_flight({6, 4.5}, {-1, 0}, 1, 1.5, 3, 9));
    ifc.aggregate(ifc.element("IFCSTAIR", {}), {first, landing, second});
    ifc.element("IFCSTAIR", straight_flight({10, 1}, {0, 1}, 1, 0, 1.5, 9));
    ifc.storey("Mezzanine", 3);
    ifc.space("deck", "", box(0, 0, 4, 8, 3, 7));

    const IfcResult result(ifc.text());
    ASSERT_NO_FATAL_FAILURE(expect_way_down(result, 1));
    EXPECT_THAT(result.room("deck").open_to, Contains("hall"));
    EXPECT_THAT(result.plan().stairs[0].path, Contains(Point3(6.5, 4.5, 1.5)));
    EXPECT_THAT(result.list, HasSubstr("1 stair with an end that meets no room"));
}

TEST(ifc_stairs, one_that_forks_serves_both_sides_from_a_space_of_its_own) {
    auto [ifc, walls] = Shell();
    ifc.space("hall", "", box(0, 0, 12, 2.95, 0, 2.7));
    ifc.space("well", "", box(3, 2.95, 9, 8, 0, 5.7));  // a strip of it lies before the first step
    std::vector<Prism> steps = straight_flight({6, 3}, {0, 1}, 1.2, 0, 1.5, 9);
    steps.push_back(box(5.4, 5, 6.6, 6.2, 1.3, 1.5));
    for (const double side : {-1, 1}) {
        for (const Prism& step : straight_flight({6 + 0.6 * side, 5.6}, {side, 0}, 1.2, 1.5, 3, 11))
            steps.push_back(step);
    }
    ifc.element("IFCSTAIR", steps);
    ifc.storey("First", 3);
    ifc.space("west", "", box(0, 3, 2.9, 8, 3, 5.7));
    ifc.space("east", "", box(9.1, 3, 12, 8, 3, 5.7));
    expect_way_down(IfcResult(ifc.text()), 2);
}

TEST(ifc_stairs, a_fire_escape_and_a_ramp_are_ways_out) {
    auto [ifc, walls] = Shell();
    ifc.space("low", "", box(0, 0, 9, 8, 0, 3));
    ifc.space("stage", "", box(9, 0, 12, 8, 0.6, 3));
    ifc.ramp({{3, 5}, {9, 6.5}}, 0, 0.6);
    ifc.element("IFCSTAIR", straight_flight({1, 8.9}, {1, 0}, 1, 0, 3.3, 19));
    ifc.storey("First", 3.3);
    ifc.space("loft", "", box(0, 0, 12, 8, 3.3, 6));
    ifc.door(walls[2], box(5.8, 8, 6.8, 8.2, 3.3, 5.4));

    const IfcResult result(ifc.text(), {.people = 20});
    ASSERT_NO_FATAL_FAILURE(expect_way_down(result, 2));
    EXPECT_EQ(result.survey().exits, 2U);
    EXPECT_EQ(result.left_out("door"), 0U);
    EXPECT_THAT(result.list, HasSubstr("1 outside stair"));
}

}  // namespace
}  // namespace muster::test
