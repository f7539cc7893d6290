// Other people's drawings. The counts are those of truth.csv beside them, which are model-labelled.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "import/dxf_writer.hpp"

namespace muster::dxf_test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class dxf_samples : public testing::Test {
protected:
    static constexpr const char* folder = "../shared/samples/dxf/";

    void SetUp() override {
        if (!std::filesystem::exists(folder)) GTEST_SKIP() << folder << " is absent";
    }

    static Result import_sample(const std::string& name, ImportRequest request = {.people = 20}) {
        std::ostringstream bytes;
        bytes << std::ifstream(folder + name, std::ios::binary).rdbuf();
        return import_files({{name, bytes.str()}}, std::move(request));
    }
};

TEST_F(dxf_samples, the_house_is_in_inches_and_has_its_swings_and_exits) {
    const Result result = import_sample("floorplan.dxf");
    ASSERT_TRUE(result.imported) << result.said();
    EXPECT_EQ(result.findings.metres_per_unit, 0.0254);
    EXPECT_THAT(result.said(), HasSubstr("11 with a swing"));
    EXPECT_EQ(result.survey().exits, 4U);
    EXPECT_THAT(result.floor().rooms, testing::Contains(testing::Field(&RoomPlan::name, "MASTER BEDROOM")));
    EXPECT_THAT(result.survey().unreachable_rooms, IsEmpty());
    EXPECT_TRUE(result.evacuates());
}

TEST_F(dxf_samples, the_office_has_twelve_rooms_off_a_corridor) {
    const Result result = import_sample("jps_ISO-Office.dxf");
    ASSERT_EQ(result.counts(), "13 rooms, 14 doors, 2 exits, 0 windows, 0 unreachable");
    EXPECT_TRUE(result.evacuates());
}

TEST_F(dxf_samples, the_gallery_empties_through_its_two_exits) {
    const Result result = import_sample("jps_Gallery.dxf");
    ASSERT_TRUE(result.imported) << result.said();
    EXPECT_EQ(result.survey().exits, 2U);
    EXPECT_THAT(result.survey().unreachable_rooms, IsEmpty());
    EXPECT_TRUE(result.evacuates());
}

TEST_F(dxf_samples, the_shopping_level_has_all_its_doors) {
    const Result result = import_sample("jps_Einkaufsebene.dxf", {.unit = "0.208921", .people = 20});
    ASSERT_TRUE(result.imported) << result.said();
    EXPECT_EQ(result.survey().doors, 89U);
    EXPECT_GE(result.survey().rooms - result.survey().unreachable_rooms.size(), 54U);
    EXPECT_TRUE(result.evacuates());
}

TEST_F(dxf_samples, the_outdoor_site_is_one_floor) {
    const Result result = import_sample("jps_SiB2023_entrance_jupedsim.dxf", {});
    ASSERT_TRUE(result.imported) << result.said();
    EXPECT_EQ(result.survey().rooms, 1U);
    EXPECT_EQ(result.findings.metres_per_unit, 1);
}

}  // namespace
}  // namespace muster::dxf_test
