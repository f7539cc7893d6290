#include <gmock/gmock.h>

#include <numeric>

#include "mesh/shapes.hpp"
#include "mesh/solids.hpp"

namespace muster::mesh {
namespace {

using testing::HasSubstr;

Mesh painted() {
    Mesh mesh = mesh_of({box("Tür", {0, 0, 0}, {1, 2, 3}), box("", {4, 4, 4}, {5, 5, 5})});
    mesh.pictures = {"\x89PNG and so on"};
    mesh.finishes.push_back({"Oak", {0.5F, 0.25F, 1, 0.75F}, 0});
    mesh.parts[1].finish = 1;
    mesh.parts[1].texels.assign(8, {0.5F, 2});
    mesh.parts[1].tints.assign(8, {1, 2, 3, 255});
    return mesh;
}

std::vector<Solid> solids(const Mesh& mesh, double scale = 1) {
    Substances each(mesh.parts.size());
    std::iota(each.begin(), each.end(), 0);
    return solids_of(mesh, each, scale);
}

double volume_m3(const std::vector<Solid>& all) {
    double sum = 0;
    for (const Solid& solid : all) {
        for (const auto& [box, substance] : solid.blocks)
            sum += substance == no_substance ? 0 : box.size().x * box.size().y * box.size().z;
    }
    return sum;
}

TEST(glb, reads_what_it_wrote) {
    const Mesh written = painted();
    const Mesh read = read_glb(write_glb(written));
    EXPECT_EQ(read.parts.at(0).name, "Tür");
    EXPECT_EQ(read.parts.at(1).points, written.parts[1].points);
    EXPECT_EQ(read.finishes.at(1).colour, written.finishes[1].colour);
    EXPECT_EQ(read.pictures, written.pictures);
    EXPECT_EQ(write_glb(read), write_glb(written));
}

TEST(glb, a_damaged_file_is_refused_or_still_whole) {
    const std::string bytes = write_glb(painted());
    std::size_t refused = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        EXPECT_THROW(read_glb(bytes.substr(0, at)), Fault);
        std::string damaged = bytes;
        damaged[at] = at % 2 == 0 ? '9' : '\xff';
        try {
            const Mesh mesh = read_glb(damaged);
            for (const Part& part : mesh.parts) EXPECT_LT(std::ranges::max(part.corners), part.points.size());
        } catch (const Fault&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, bytes.size() / 2);
}

TEST(names, fit_parts_and_finishes_in_any_case) {
    const Mesh mesh = mesh_of({box("Sofa.001", {0, 0, 0}, {1, 1, 1})});
    for (const char* pattern : {"sofa.001", "SOFA*", "*fa*1", "*", "paint"})
        EXPECT_TRUE(is_named(mesh, mesh.parts[0], pattern)) << pattern;
    for (const char* pattern : {"sofa", "*2", "Sofa.0011", ""})
        EXPECT_FALSE(is_named(mesh, mesh.parts[0], pattern)) << pattern;
}

TEST(solids, a_box_is_one_block_of_its_own_size_even_without_an_underside) {
    Mesh mesh = mesh_of({box("crate", {0.03F, 0, 0}, {1.27F, 0.81F, 0.75F})});
    for (int round = 0; round < 2; ++round) {
        const std::vector<Solid> all = solids(mesh, 2);
        ASSERT_EQ(all.size(), 1U);
        EXPECT_EQ(all[0].blocks.size(), 1U);
        EXPECT_NEAR(volume_m3(all), 8 * 1.24 * 0.81 * 0.75, 1e-4);
        mesh.parts[0].corners.erase(mesh.parts[0].corners.begin(), mesh.parts[0].corners.begin() + 6);
    }
}

TEST(solids, things_that_stand_apart_are_apart_and_a_long_one_is_divided) {
    const std::vector<Solid> all = solids(mesh_of({box("a", {0, 0, 0}, {1, 1, 1}), box("b", {0, 3, 0}, {10, 4, 1})}));
    ASSERT_EQ(all.size(), 5U);
    EXPECT_NEAR(volume_m3(all), 11, 1e-3);
    // Each of the three cuts is covered from both sides.
    std::size_t covers = 0;
    for (const Solid& solid : all) covers += std::ranges::count(solid.blocks, no_substance, &Block::substance);
    EXPECT_EQ(covers, 6U);
}

TEST(solids, a_scanned_room_stays_hollow) {
    EXPECT_LT(volume_m3(solids(mesh_of({box("shell", {0, 0, 0}, {6, 5, 2.7F})}))), 0.15 * 6 * 5 * 2.7);
}

TEST(solids, an_intricate_item_has_few_blocks) {
    std::vector<Part> lattice;
    for (int x = 0; x < 16; ++x) {
        for (int y = 0; y < 16; ++y) {
            const Vec3 foot(0.25 * x, 0.25 * y, 0);
            lattice.push_back(box("rod", foot, foot + Vec3(0.02, 0.02, 1)));
        }
    }
    const Solid solid = one_solid(mesh_of(lattice), Substances(lattice.size(), 0));
    EXPECT_LE(solid.blocks.size(), 200U);
    EXPECT_NEAR(solid.bounds.size().x, 3.77, 0.01);
}

TEST(solids, a_mesh_of_the_wrong_scale_is_refused) {
    EXPECT_THAT([] { solids(mesh_of({box("a", {0, 0, 0}, {1, 1, 1})}), 1000); },
                testing::ThrowsMessage<Fault>(HasSubstr("too large")));
}

}  // namespace
}  // namespace muster::mesh
