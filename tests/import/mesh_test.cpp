#include <gmock/gmock.h>

#include <fstream>

#include "drill/drill.hpp"
#include "import/import.hpp"
#include "import/mesh_writing.hpp"
#include "mesh/glb.hpp"
#include "record/sandbox.hpp"
#include "scenario/read.hpp"
#include "scenario/write.hpp"

namespace muster {
namespace {

using namespace writing;
using testing::AllOf;
using testing::HasSubstr;

struct Made {
    std::optional<Imported> imported;
    std::string said;

    mesh::Mesh mesh(std::size_t i = 0) const { return mesh::read_glb(imported.value().files.at(i).bytes); }
    std::size_t triangles() const { return count_triangles(mesh()); }
    const Scenario& scenario() const { return imported.value().scenario; }
};

// As a browser sends them.
Made from(std::vector<PlanFile> files, ImportRequest request = {}) {
    request.files = std::move(files);
    Findings findings;
    std::optional<Imported> imported = import_scenario(request, findings);
    return {std::move(imported), findings.describe() + findings.list()};
}

Made from_disk(const std::string& path) { return from({{path, read_file(path)}}, {.mesh = {.look_beside = true}}); }

void expect_size(const Made& made, Point3 size_m) {
    ASSERT_TRUE(made.imported) << made.said;
    const mesh::Bounds bounds = bounds_of(made.mesh());
    for (int axis = 0; axis < 3; ++axis) EXPECT_NEAR(bounds.size()[axis], size_m[axis], 0.002) << axis << made.said;
    EXPECT_NEAR(bounds.low.z, 0, 1e-6);
}

void expect_refusal(const Made& made, const std::string& cause, const std::string& fix) {
    EXPECT_FALSE(made.imported) << cause;
    EXPECT_THAT(made.said, AllOf(HasSubstr(cause), HasSubstr(fix)));
}

PlanFile crate() { return {"crate.obj", obj_box("Crate", {-0.5, 0, -0.4}, {0.5, 0.6, 0.4})}; }
PlanFile textured(const std::string& texture) { return {"box.mtl", "newmtl Oak\nKd 1 1 1\nmap_Kd " + texture + "\n"}; }
std::string oak_crate() { return "mtllib box.mtl\nusemtl Oak\n" + crate().bytes; }

TEST(mesh_import, a_3ds_file_finds_its_texture_in_any_case_and_folder) {
    const Sandbox box;
    box.write("Maps/oak.Tga", tga());
    const Made made = from_disk(box.write("panel.3DS", three_ds("C:\\ART\\OAK.TGA")));
    expect_size(made, {1, 0.5, 2});
    EXPECT_THAT(made.said, AllOf(HasSubstr("centimetres"), HasSubstr("z is up"), HasSubstr("'Panel', 'Oak'")));
    const mesh::Mesh mesh = made.mesh();
    EXPECT_THAT(mesh.pictures.at(0), testing::StartsWith("\xff\xd8"));
    // The top of the panel is at the back, and shows the top of the picture.
    const mesh::Part& part = mesh.parts.at(0);
    const auto top = std::ranges::max_element(part.points, {}, [](Vec3 p) { return p.z; });
    EXPECT_GT(top->y, 0);
    EXPECT_EQ(part.texels.at(top - part.points.begin()), Vec2(0, 0));
}

TEST(mesh_import, only_a_texture_with_cut_outs_keeps_its_alpha) {
    const auto picture = [](const std::string& bytes) {
        return from({{"a.obj", oak_crate()}, textured("a.tga"), {"A.TGA", bytes}}).mesh().pictures.at(0);
    };
    EXPECT_THAT(picture(tga(2, 0)), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(picture(tga(2, 0, 0)), testing::StartsWith("\xff\xd8"));
}

TEST(mesh_import, guesses_the_unit_and_the_up_axis_unless_they_are_given) {
    expect_size(from({crate()}), {1, 0.8, 0.6});
    const PlanFile desk{"desk.obj", obj_box("Desk", {-800, -400, 0}, {800, 400, 750})};
    const Made guessed = from({desk});
    expect_size(guessed, {1.6, 0.8, 0.75});
    EXPECT_THAT(guessed.said, AllOf(HasSubstr("millimetres"), HasSubstr("stands on z = 0")));
    const Made given = from({desk}, {.unit = "0.002", .mesh = {.up = "-x"}});
    expect_size(given, {1.5, 1.6, 3.2});
    EXPECT_THAT(given.said, testing::Not(HasSubstr("changes that")));
    expect_refusal(from({desk}, {.mesh = {.up = "w"}}), "not an axis", "x, y or z");
    expect_refusal(from({desk}, {.mesh = {.unit = "10"}}), "m across", "--mesh-unit");
}

TEST(mesh_import, reads_gltf_with_its_nodes_and_its_own_glb) {
    expect_size(from({{"a.gltf", gltf("my%20data.bin")}, {"My Data.bin", gltf_data()}}), {4, 0, 2});
    const Made first = from({{"a.obj", oak_crate()}, textured("a.tga"), {"a.tga", tga()}});
    const Made again = from({{"no-ending", first.imported.value().files.at(0).bytes}});
    expect_size(again, {1, 0.8, 0.6});
    EXPECT_EQ(again.mesh().pictures.size(), 1U);
}

TEST(mesh_import, openflight_shows_the_nearest_level_the_chosen_child_and_the_joint_as_saved) {
    using namespace flt;
    const Made made =
        from({{"a.flt", file(level(50, 900, object("far", 1)) + level(0, 50, object("near", 2)) +
                                 choice(2, object("shut", 4) + object("open", 8)) + raised_joint(4, object("arm", 16)),
                             feet)}});
    expect_size(made, {0.3048, 0, 5 * 0.3048});
    EXPECT_EQ(made.triangles(), 2U + 8 + 16);
    EXPECT_THAT(made.said, AllOf(HasSubstr("'near', 'open', 'arm'"), HasSubstr("coarser levels of detail: 1"),
                                 HasSubstr("saved state: 1"), HasSubstr("saved position: 1")));
}

TEST(mesh_import, openflight_takes_in_external_references) {
    using namespace flt;
    const PlanFile chair{"chair.flt", file(object("seat", 1, 0) + object("back", 2), metres, "..\\maps\\CLOTH.RGB")};
    const PlanFile room{"room.flt", file(external("parts\\CHAIR.FLT", 0) + external("chair.flt<seat>", 5) +
                                         external("gone.flt", 0) + external("room.flt", 0) + external("cut.flt", 0))};
    const Sandbox box;
    box.write("parts/chair.flt", chair.bytes);
    box.write("cloth.rgb", sgi());
    box.write("cut.flt", chair.bytes.substr(0, 700));
    const Made made = from_disk(box.write("room.flt", room.bytes));
    expect_size(made, {6, 0, 1});
    EXPECT_EQ(made.triangles(), 4U);
    EXPECT_EQ(made.mesh().pictures.size(), 1U);
    EXPECT_THAT(made.said, AllOf(HasSubstr("'gone.flt' was not found"), HasSubstr("'room.flt' leads back to itself"),
                                 HasSubstr("'cut.flt' cannot be used: the file is cut short")));
    EXPECT_EQ(from({chair, room}).imported.value().files.size(), 1U);
}

TEST(mesh_import, references_lead_to_no_file_outside_what_was_given) {
    const Sandbox box;
    const std::string picture = box.write("private.tga", tga());
    const std::string data = box.write("private.bin", gltf_data());
    const std::string model = box.write("private.flt", flt::file(flt::object("a", 9)));
    // Files that a browser sends have names, and those are no paths.
    EXPECT_THAT(from({{box / "a.obj", oak_crate()}, textured(picture)}).said, HasSubstr("'private.tga' was not found"));
    expect_refusal(from({{box / "a.gltf", gltf(data)}}), "which was not found", "beside the mesh");
    EXPECT_EQ(from({{box / "a.flt", flt::file(flt::object("a", 1) + flt::external(model, 0))}}).triangles(), 1U);

    box.write("in/box.mtl", textured("../private.tga").bytes);
    std::filesystem::create_symlink(picture, box / "in/private.tga");
    EXPECT_TRUE(from_disk(box.write("in/a.obj", oak_crate())).mesh().pictures.empty());
}

TEST(mesh_import, what_is_missing_is_named_and_the_rest_kept) {
    EXPECT_THAT(from({{"a.obj", oak_crate()}}).said,
                AllOf(HasSubstr("'box.mtl' was not found"), HasSubstr("12 triangles")));
    EXPECT_THAT(from({{"a.obj", oak_crate()}, textured("a.png"), {"a.png", "\x89PNG"}}).said,
                AllOf(HasSubstr("'a.png' is damaged"), HasSubstr("12 triangles")));
}

TEST(mesh_import, a_broken_or_wrong_file_gets_its_cause_and_a_fix) {
    const std::string glb = from({crate()}).imported.value().files.at(0).bytes;
    for (const PlanFile& whole :
         {PlanFile{"a.3ds", three_ds("a.tga")}, {"a.glb", glb}, {"a.flt", flt::file(flt::object("a", 1))}})
        expect_refusal(from({{whole.name, whole.bytes.substr(0, whole.bytes.size() - 8)}}), "cut short",
                       "copy or download");
    expect_refusal(from({{"a.obj", ""}}), "empty", "export it again");
    expect_refusal(from({{"a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n"}}), "no faces", "point cloud");
    expect_refusal(from({{"a.obj", "v 0 0 0\nv 1 0 0\nf 1 2 7\n"}}), "cannot be read as a mesh", "export it again");
    expect_refusal(from({{"a.gltf", gltf("a.bin").substr(0, 90)}}), "cannot be read as a mesh", "export it again");
    expect_refusal(from({{"a.flt", "some text"}}), "not an OpenFlight file", "right file");
    expect_refusal(from({{"a.FBX", "Kaydara FBX Binary"}}), "a .fbx model", "export it as glTF");
}

TEST(mesh_import, a_mesh_joins_a_plan_where_it_is_told_or_where_it_belongs) {
    const PlanFile plan{"site.wkt", "POLYGON ((100 0, 120 0, 120 10, 100 10))"};
    const PlanFile scan{"scan.obj", obj_box("Rack", {102, 2, 0}, {104, 3, 2})};
    const Made made = from({crate(), plan, scan, crate()}, {.exits = {"100,5,1"}, .mesh = {.places = {"118, 8, 45"}}});
    ASSERT_TRUE(made.imported) << made.said;
    const std::vector<SceneryPlan>& scenery = made.scenario().scenery;
    ASSERT_EQ(scenery.size(), 3U);
    EXPECT_EQ(std::pair(scenery[0].at, scenery[0].facing_deg), std::pair(Point(118, 8), 45.0));
    EXPECT_EQ(scenery[1].at, Point(103, 2.5));
    EXPECT_NEAR(scenery[2].at.y, 5, 0.5);
    EXPECT_EQ(made.imported->files.at(2).name, "meshes/crate_2.glb");
    EXPECT_EQ(from({crate()}, {.mesh = {.as_items = true}}).scenario().fire.items.at(0).type, "crate");
    expect_refusal(from({crate()}, {.mesh = {.places = {"1"}}}), "not X,Y", "--place 4.5");
    expect_refusal(from({crate()}, {.mesh = {.materials = {"crat=wood"}}}), "--material crat=wood", "'Crate'");
    expect_refusal(from({plan}, {.mesh = {.materials = {"wood"}}}), "are for meshes", "leave them out");
}

TEST(mesh_import, a_scanned_workplace_is_walked_round_and_burns) {
    const PlanFile scan{"store.obj",
                        obj_box("Boxes", {-2, 0, 0}, {2, 0.6, 1.2}) + obj_box("Seat", {-0.3, 0.9, 0}, {0.3, 1.4, 0.6})};
    const Made made =
        from({{scan}}, {.mesh = {.up = "z", .materials = {"cardboard", "seat=upholstery"}, .folder = ""}});
    ASSERT_TRUE(made.imported) << made.said;
    Diagnostics diagnostics;
    const std::string text = write_scenario(made.scenario()) + "people: [{id: a, room: room, at: [[0.2, 2]]}]\n";
    World world = make_world(read_scenario(text, diagnostics).value(), 1, diagnostics).value();
    EXPECT_EQ(describe("", diagnostics.warnings), "");
    Events events;
    apply_commands(world, {command::Alarm{}}, events);
    double farthest_m = 0;
    while (world.out == 0 && world.tick < tick_at(30)) {
        step(world, {}, events);
        farthest_m = std::max<double>(farthest_m, std::abs(body_pose(world, PersonId{0}).position_m.x));
    }
    EXPECT_EQ(world.out, 1U);
    EXPECT_GT(farthest_m, 2.1);

    apply_commands(world, {command::Ignite{"store"}}, events);
    const auto has_caught = [&](const std::string& id) {
        return std::ranges::any_of(events, [&](const Event& e) { return e.kind == "ignited" && e.subject == id; });
    };
    while (!(has_caught("store-2") && has_caught("store-3")) && world.tick < tick_at(400)) step(world, {}, events);
    EXPECT_TRUE(has_caught("store") && has_caught("store-2") && has_caught("store-3"));
}

TEST(mesh_samples, openflight_triangles_and_sizes_match_their_truth) {
    std::ifstream truth("../shared/samples/flt/truth.csv");
    if (!truth) GTEST_SKIP() << "../shared/samples/flt is absent";
    std::string line;
    std::getline(truth, line);
    int files = 0;
    for (; std::getline(truth, line); ++files) {
        std::vector<std::string> cells(1);
        for (const char c : line) c == ',' ? cells.emplace_back() : cells.back() += c;
        const Made made = from_disk("../shared/samples/flt/" + cells.at(0));
        ASSERT_TRUE(made.imported) << made.said;
        EXPECT_EQ(made.triangles(), std::stoul(cells.at(3))) << cells[0];
        const Point3 size_m = bounds_of(made.mesh()).size();
        for (int axis = 0; axis < 3; ++axis)
            EXPECT_NEAR(size_m[axis], std::stod(cells.at(7 + axis)) - std::stod(cells.at(4 + axis)), 0.002) << cells[0];
    }
    EXPECT_GE(files, 2);
}

}  // namespace
}  // namespace muster
