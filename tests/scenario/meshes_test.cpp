#include "mesh/shapes.hpp"
#include "scenario/reading.hpp"
#include "scenario/write.hpp"

namespace muster {
namespace {

std::string crate() { return mesh::write_glb(mesh::mesh_of({mesh::box("Lid", {0, 0, 0}, {1, 1, 1})})); }

std::string with_mesh(const std::string& keys) { return one_room + ("meshes: [{id: crate, " + keys + "}]\n"); }

Diagnostics read_with(const std::string& keys, const std::string& bytes) {
    Diagnostics diagnostics;
    read_scenario(with_mesh(keys), diagnostics, [&](const std::string&) { return bytes; });
    return diagnostics;
}

TEST(mesh_keys, a_scenario_that_has_been_read_needs_its_files_no_more) {
    const std::string text =
        with_mesh("name: Crate, file: m/crate.glb, material: steel, parts: [{name: 'l*', material: wood}]") +
        "scenery: [{id: a, mesh: crate, floor: ground, at: [1, 2], base: 0.5, facing: 30, scale: 2}]\n";
    Diagnostics diagnostics;
    const std::optional<Scenario> first =
        read_scenario(text, diagnostics, [](const std::string& path) { return path == "m/crate.glb" ? crate() : ""; });
    ASSERT_TRUE(diagnostics.ok());
    const Scenario again = read_valid(standing_alone(first.value(), text));
    const MeshPlan& plan = again.meshes.at(0);
    EXPECT_EQ(plan.data->bytes, crate());
    EXPECT_EQ(std::tie(plan.name, plan.material, plan.parts.at(0).name, plan.parts.at(0).material),
              std::tuple("Crate", "steel", "l*", "wood"));
    const SceneryPlan& placed = again.scenery.at(0);
    EXPECT_EQ(std::tie(placed.floor, placed.at, placed.base_m, placed.facing_deg, placed.scale),
              std::tuple("ground", Point(1, 2), 0.5, 30, 2));
    EXPECT_TRUE(again.catalogue.materials.contains("steel") && again.catalogue.fuels.contains("wood"));
    EXPECT_TRUE(can_burn(again));
}

TEST(mesh_keys, no_file_outside_the_folder_is_asked_for) {
    for (const std::string file : {"../crate.glb", "/crate.glb", "m/../../crate.glb"})
        expect_one(read_with("file: " + file, crate()).errors, 7, "outside the scenario's folder", "move it");
    expect_error(with_mesh("file: crate.glb"), 7, "sent to the server cannot read files", "muster serve");
}

TEST(mesh_keys, a_file_that_cannot_be_used_is_explained) {
    expect_one(read_with("file: a.obj", "v 0 0 0").errors, 7, "not a mesh that Muster has converted", "muster import");
    expect_one(read_with("file: a.glb", crate().substr(0, 99)).errors, 7, "damaged", "make it again");
    expect_error(with_mesh("name: Crate"), 7, "has no 'file'", "add 'file'");
    expect_error(with_mesh("data: '?'"), 7, "base 64", "remove 'data'");
    Diagnostics absent;
    read_scenario(with_mesh("file: a.glb"), absent,
                  [](const std::string&) -> std::string { throw std::runtime_error("absent"); });
    expect_one(absent.errors, 7, "cannot be read", "keep the folder");
}

TEST(mesh_keys, meshes_have_a_limit_together) {
    mesh::Mesh large = mesh::read_glb(crate());
    large.pictures = {"\x89PNG" + std::string(mesh::most_bytes / 2, ' ')};
    expect_one(read_with("file: a.glb}, {id: second, file: a.glb", mesh::write_glb(large)).errors, 7,
               "with mesh 'second', the meshes are over the limit", "leave some out");
}

}  // namespace
}  // namespace muster
