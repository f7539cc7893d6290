// Other people's models, against figures from IfcOpenShell.

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "building/overlay.hpp"
#include "import/ifc_result.hpp"

namespace muster::test {
namespace {

const std::filesystem::path samples = "../shared/samples/ifc";

struct Sample {
    std::string name;
    std::string file;
    std::size_t exits;
    std::vector<std::string> unreachable;
};

std::vector<std::vector<std::string>> rows_of(const std::string& table, const std::string& file) {
    std::vector<std::vector<std::string>> rows;
    std::ifstream text(samples / table);
    for (std::string line; std::getline(text, line);) {
        if (!line.starts_with(file + ",")) continue;
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
    }
    return rows;
}

// With its voids, as a space is measured.
double footprint_m2(const RoomPlan& room) {
    double area_m2 = std::abs(signed_area(room.outline));
    for (const Ring& hole : room.holes) area_m2 -= std::abs(signed_area(hole));
    return area_m2;
}

class ifc_sample : public testing::TestWithParam<Sample> {};

TEST_P(ifc_sample, matches_its_truth_and_evacuates) {
    const Sample& sample = GetParam();
    if (!std::filesystem::exists(samples / sample.file)) GTEST_SKIP() << samples / sample.file << " is absent";
    std::ostringstream bytes;
    bytes << std::ifstream(samples / sample.file, std::ios::binary).rdbuf();
    const IfcResult result(bytes.str(), {.people = 40});
    ASSERT_TRUE(result) << result.said;

    const std::vector<std::string> truth = rows_of("truth.csv", sample.file).at(0);
    EXPECT_EQ(result.survey().rooms, std::stoul(truth.at(7)));
    EXPECT_EQ(result.survey().stairs, std::stoul(truth.at(12)));
    double total_m2 = 0;
    for (const std::vector<std::string>& space : rows_of("spaces.csv", sample.file)) {
        const RoomPlan& room = result.room(space.at(2));
        EXPECT_EQ(room.name, space.at(3));
        EXPECT_NEAR(footprint_m2(room) / std::stod(space.at(5)), 1, 0.02) << room.id;
        total_m2 += footprint_m2(room);
    }
    EXPECT_NEAR(total_m2 / std::stod(truth.at(9)), 1, 0.02);
    std::size_t doors = result.left_out("door");
    for (const FloorPlan& floor : result.plan().floors)
        doors +=
            std::ranges::count_if(floor.doors, [](const DoorPlan& door) { return !door.id.starts_with("doorway"); });
    EXPECT_EQ(doors, std::stoul(truth.at(10))) << result.list;

    EXPECT_EQ(result.survey().exits, sample.exits);
    EXPECT_EQ(result.survey().unreachable_rooms, sample.unreachable);
    EXPECT_TRUE(result.evacuates());
}

INSTANTIATE_TEST_SUITE_P(real, ifc_sample,
                         testing::Values(Sample{"fzk_haus", "AC20-FZK-Haus.ifc", 2, {}},
                                         Sample{"duplex", "duplex.ifc", 4, {"R301"}},
                                         Sample{"office_a", "Office_A_20110811.ifc", 6, {"124"}},
                                         Sample{"tall_building", "TallBuilding.ifc", 3, {}}),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace muster::test
