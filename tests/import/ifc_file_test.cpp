// Units, sites and encodings, and files that cannot be used.

#include <gmock/gmock.h>

#include <cstdlib>

#include "import/ifc_result.hpp"
#include "import/ifc_writer.hpp"

namespace muster::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::UnorderedElementsAre;

// Two rooms of 20 m2 over a cellar, with a door between them and one out.
IfcWriter cottage(const IfcOptions& options = {}, const std::string& title = "Kitchen") {
    IfcWriter ifc(options);
    ifc.storey("Cellar", -3);
    ifc.space("c", "Store", box(0, 0, 5, 4, -3, -0.3));
    ifc.storey("Ground", 0);
    const std::vector<int> walls = ifc.walls_round(0, 0, 10.1, 4, 0, 2.7);
    ifc.space("a", title, box(0, 0, 5, 4, 0, 2.7));
    ifc.space("b", "Office", box(5.1, 0, 10.1, 4, 0, 2.7));
    ifc.door(ifc.wall(box(5, 0, 5.1, 4, 0, 2.7)), box(5, 1, 5.1, 1.9, 0, 2.1));
    ifc.door(walls[0], box(1, -0.2, 2.2, 0, 0, 2.1));
    return ifc;
}

void expect_cottage(const IfcResult& result) {
    ASSERT_TRUE(result) << result.said;
    EXPECT_NEAR(result.survey().area_m2, 60, 0.05);
    EXPECT_THAT(result.doors(), UnorderedElementsAre("a b", "a out"));
    EXPECT_EQ(result.plan().floors.at(1).elevation_m, 0);
    EXPECT_NEAR(result.plan().floors.at(1).doors.at(0).width_m, 0.9, 0.006);
}

void expect_refusal(const std::string& file, const std::string& cause, const std::string& fix) {
    const IfcResult result(file);
    EXPECT_FALSE(result);
    EXPECT_THAT(result.said,
                AllOf(StartsWith("model.ifc: "), HasSubstr(cause), testing::ContainsRegex("fix: .*" + fix)));
}

TEST(ifc_file, a_turned_site_in_millimetres_far_up_a_mountain_keeps_its_map_coordinates) {
    const IfcResult result(
        cottage({.schema = "IFC2X3", .unit_m = 0.001, .site = {32'500'000, 5'700'000, 1234}, .east = {0.8, 0.6}})
            .text());
    expect_cottage(result);
    EXPECT_THAT(result.room("a").outline, testing::Contains(Point(32'500'004, 5'700'003)));
    EXPECT_THAT(result.list, HasSubstr("elevation of 1234.00 m is the plan's 0"));
    EXPECT_TRUE(result.evacuates());
}

TEST(ifc_file, feet_and_escaped_names_are_read) {
    const IfcResult result(cottage({.unit_m = 0.3048}, R"(K\X2\00FC\X0\che ''1'')").text());
    expect_cottage(result);
    EXPECT_THAT(result.list, Not(HasSubstr("although it states")));
    EXPECT_EQ(result.room("a").name, "Küche '1'");
    EXPECT_EQ(result.room("a").use, RoomUse::canteen);
}

TEST(ifc_file, a_wrong_unit_is_judged_by_the_doors_and_latin_1_is_understood) {
    const IfcResult result(cottage({.unit_m = 0.001, .stated_unit_m = 1}, "B\xfcro").text());
    expect_cottage(result);
    EXPECT_THAT(result.list, HasSubstr("is in millimetres"));
    EXPECT_EQ(result.room("a").name, "Büro");
}

TEST(ifc_file, the_unit_flag_overrides_the_file) {
    const IfcResult result(cottage().text(), {.unit = "2"});
    ASSERT_TRUE(result) << result.said;
    EXPECT_NEAR(result.survey().area_m2, 240, 0.1);
}

TEST(ifc_file, the_spaces_of_one_file_join_the_walls_of_another) {
    IfcWriter rooms({.unit_m = 0.001});
    rooms.storey("Ground", 0);
    rooms.space("hall", "", box(0, 0, 5, 4, 0, 2.7));
    IfcWriter shell;
    shell.storey("Ground", 0);
    shell.door(shell.walls_round(0, 0, 5, 4, 0, 2.7)[0], box(1, -0.2, 2, 0, 0, 2.1));
    const IfcResult result(rooms.text(), {.files = {{"shell.ifc", shell.text()}}});
    ASSERT_TRUE(result) << result.said;
    EXPECT_THAT(result.doors(), UnorderedElementsAre("hall out"));
}

TEST(ifc_file, damaged_lines_cost_only_their_own_elements) {
    IfcWriter ifc = cottage();
    const int door = ifc.door(0, box(7, 4, 8, 4.2, 0, 2.1));
    std::string text = ifc.text();
    const std::size_t start = text.find("#" + std::to_string(door - 1) + "=");  // its shape
    text.erase(start, text.find('\n', start) - start);
    const IfcResult result(text);
    expect_cottage(result);
    EXPECT_THAT(result.list, HasSubstr("1 door with no shape that can be read: #" + std::to_string(door)));
}

TEST(ifc_file, a_wrong_or_broken_one_is_refused_with_its_cause) {
    const std::string whole = cottage().text();
    expect_refusal("", "the file is empty", "export");
    expect_refusal("version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer", "git lfs pull");
    expect_refusal("<html>Not found</html>", "this is not IFC", "export");
    expect_refusal(whole.substr(0, whole.size() / 2), "cut short", "again");
    expect_refusal(cottage({.schema = "AUTOMOTIVE_DESIGN"}).text(), "schema AUTOMOTIVE_DESIGN, not IFC", "IFC 4");
    expect_refusal(cottage({.schema = "IFC9"}).text(), "cannot be read as IFC9", "IFC 4");
}

TEST(ifc_file, one_with_nothing_to_make_rooms_of_says_what_to_export) {
    IfcWriter ifc;
    ifc.storey("Ground", 0);
    ifc.wall(box(0, 0, 5, 0.2, 0, 3));
    expect_refusal(ifc.text(), "no spaces, and its walls enclose no room", "rooms as spaces");
}

TEST(ifc_file, one_past_the_limits_is_refused) {
    IfcWriter ifc;
    for (int i = 0; i < 501; ++i) ifc.storey("Level", 3 * i);
    expect_refusal(ifc.text(), "501 storeys, and the limits are", "some of its storeys");
}

TEST(ifc_file, without_node_its_package_is_named) {
    const char* const given = std::getenv("PATH");
    const std::string path = given != nullptr ? given : "";
    setenv("PATH", "/nowhere", 1);
    expect_refusal(cottage().text(), "needs the program 'node'", "nodejs");
    setenv("PATH", path.c_str(), 1);
}

}  // namespace
}  // namespace muster::test
