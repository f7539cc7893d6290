#include <gmock/gmock.h>

#include "cli/program.hpp"
#include "import/mesh_writing.hpp"

namespace muster {
namespace {

using testing::HasSubstr;

TEST(mesh_drill, its_recording_verifies_without_the_mesh_files) {
    const Sandbox box;
    box.write("in/OAK.TGA", writing::tga());
    const Finished imported = run_muster({"import", box.write("in/panel.3ds", writing::three_ds("oak.tga")),
                                          "--material", "oak=wood", "--people", "2", "-o", box / "shop.yaml"});
    ASSERT_EQ(imported.status, 0) << imported.err;
    EXPECT_THAT(box.read("shop.yaml"), HasSubstr("file: shop-meshes/panel.glb"));
    std::filesystem::remove_all(box / "in");
    box.write("shop.yaml", box.read("shop.yaml") + "duration: 5\nevents: [{time: 1, do: ignite, target: panel}]\n");
    ASSERT_EQ(run_muster({"run", box / "shop.yaml", "--out", box / "out"}).status, 0);
    EXPECT_THAT(box.read("out/events.csv"), HasSubstr("ignited,panel"));

    std::filesystem::remove_all(box / "shop-meshes");
    EXPECT_THAT(run_muster({"check", box / "shop.yaml"}).err, HasSubstr("'shop-meshes/panel.glb' of mesh 'panel'"));
    const Finished verified = run_muster({"verify", box / "out/drill.muster"});
    EXPECT_EQ(verified.status, 0) << verified.err;
}

}  // namespace
}  // namespace muster
