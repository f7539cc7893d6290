#include <gmock/gmock.h>

#include "drill/drill_run.hpp"
#include "mesh/shapes.hpp"
#include "scene.pb.h"

namespace muster {
namespace {

using mesh::box;
using testing::HasSubstr;

// Someone at (2, 4) makes for the exit at (12, 4).
std::string hall(const std::string& mesh, const std::string& more) {
    return R"(building:
  floors:
    - {id: ground, rooms: [{id: hall, rect: [0, 0, 12, 8]}], doors: [{id: main, at: [12, 4], width: 1.2}]}
people: [{id: walker, room: hall, at: [[2, 4]]}]
meshes: [{id: thing, )" +
           mesh + "}]\n" + more + "\n";
}

constexpr const char* in_the_middle = "scenery: [{id: it, mesh: thing, at: [6, 4]}]";

// How far they stray from the straight line.
double detour_m(const std::string& yaml) {
    DrillRun run(yaml);
    const double line = run.at(0).y;
    double most = 0;
    run.on_move = [&](PersonId, Vec3, Vec3 to) {
        if (run.world.out == 0) most = std::max(most, std::abs(to.y - line));
    };
    EXPECT_GT(run.run_until_empty(60), 0);
    return most;
}

wire::Scene scene_of(const std::string& yaml) {
    wire::Scene scene;
    EXPECT_TRUE(scene.ParseFromString(capture_scene(DrillRun(yaml).world)));
    return scene;
}

TEST(scenery, is_walked_round_once_it_has_a_material) {
    const std::string screen = mesh::data_of({box("screen", {-0.01F, -2, 0}, {0.01F, 2, 1.5F})});
    EXPECT_LT(detour_m(hall(screen, in_the_middle)), 0.5);
    EXPECT_GT(detour_m(hall("material: steel, " + screen, in_the_middle)), 2);
    EXPECT_LT(detour_m(hall("material: steel, " + screen, "scenery: [{id: it, mesh: thing, at: [6, 5.5], facing: 0}]")),
              0.5);
    EXPECT_LT(detour_m(hall("material: steel, " + screen, "scenery: [{id: it, mesh: thing, at: [6, 4], scale: 0.5}]")),
              1.8);
}

TEST(scenery, a_scanned_room_is_left_by_its_doorway) {
    const std::string scan =
        mesh::data_of({box("floor", {-5, -3, 0}, {2, 3, 0.02F}), box("ceiling", {-5, -3, 2.4F}, {2, 3, 2.45F}),
                       box("wall", {-5, -3, 0}, {-4.9F, 3, 2.4F}), box("wall", {-5, -3, 0}, {2, -2.9F, 2.4F}),
                       box("wall", {-5, 2.9F, 0}, {2, 3, 2.4F}), box("wall", {1.9F, -3, 0}, {2, 1.5F, 2.4F}),
                       box("lintel", {1.9F, 1.5F, 2}, {2, 2.3F, 2.4F}), box("wall", {1.9F, 2.3F, 0}, {2, 3, 2.4F})});
    EXPECT_NEAR(detour_m(hall("material: plywood, " + scan, in_the_middle)), 1.9, 0.3);
}

TEST(scenery, a_clearing_within_it_stays_free) {
    const std::string pen = mesh::data_of({box("", {-5, -2, 0}, {-4.9F, 2, 1}), box("", {-2, -2, 0}, {-1.9F, 2, 1}),
                                           box("", {-5, -2, 0}, {-2, -1.9F, 1}), box("", {-5, 1.9F, 0}, {-2, 2, 1})});
    DrillRun run(hall("material: steel, " + pen, in_the_middle));
    run.run_for(1);
    EXPECT_EQ(run.world.trapped, 1U);
}

TEST(scenery, fire_spreads_between_its_pieces_and_spares_what_does_not_burn) {
    const std::string yaml = hall(
        "material: upholstery, parts: [{name: 'lock*', material: steel}], " +
            mesh::data_of({box("Sofa", {-1, 0, 0}, {1, 0.8F, 0.8F}), box("Stool", {-0.3F, 1.1F, 0}, {0.3F, 1.6F, 0.6F}),
                           box("Locker", {1.3F, 0, 0}, {1.8F, 0.5F, 1.8F})}),
        in_the_middle);
    const wire::Scene scene = scene_of(yaml);
    ASSERT_EQ(scene.items_size(), 2);
    EXPECT_EQ(scene.items(0).type(), "Sofa");
    EXPECT_EQ(scene.placed_meshes(0).burning_parts(), std::string("\1\1\0", 3));
    EXPECT_THAT(scene.placed_meshes(0).items(), testing::ElementsAre(0, 1));

    DrillRun run(yaml);
    run.command(R"({"do": "ignite", "target": "it"})");
    for (int s = 0; s < 600 && run.count("ignited") < 2; ++s) run.run_for(1);
    EXPECT_EQ(run.count("ignited"), 2U);
}

TEST(mesh_item, is_stretched_turned_and_walked_round_like_any_other) {
    const std::string yaml =
        hall("material: wood, " + mesh::data_of({box("crate", {1, 0, 0}, {2, 1, 1})}),
             "items: [{id: a, type: thing, room: hall, at: [6, 4], size: [4, 1, 0.5], facing: 0, burning_for: 1}]");
    EXPECT_GT(detour_m(yaml), 2);
    const wire::Scene scene = scene_of(yaml);
    const wire::PlacedMesh& placed = scene.placed_meshes(0);
    EXPECT_THAT(placed.scale_xyz(), testing::Pointwise(testing::FloatNear(1e-4F), {4.0F, 1.0F, 0.5F}));
    // The middle of the mesh, which is not its origin, comes to the item's place.
    EXPECT_NEAR(placed.at_xyz(0) + scene.origin_x(), 5.5, 1e-4);
    EXPECT_NEAR(placed.at_xyz(1) + scene.origin_y(), 10, 1e-4);
    EXPECT_EQ(mesh::count_triangles(mesh::read_glb(scene.meshes(0))), 12U);
}

TEST(scenery, mistakes_are_named) {
    const std::string crate = mesh::data_of({box("Lid", {0, 0, 0}, {1, 1, 1})});
    const auto said = [&](const std::string& keys, const std::string& scenery) {
        const Diagnostics found = check_scenario(hall(keys + crate, "scenery: [{id: it, " + scenery + "}]"));
        EXPECT_EQ(found.errors.size() + found.warnings.size(), 1U) << keys << scenery;
        return describe("", found.errors) + describe("", found.warnings);
    };
    const std::string placed = "mesh: thing, at: [6, 4]";
    EXPECT_THAT(said("material: wod, ", placed), HasSubstr("such as 'wood'"));
    EXPECT_THAT(said("parts: [{name: lit, material: wood}], ", placed), HasSubstr("such as 'Lid'"));
    EXPECT_THAT(said("", "mesh: think, at: [6, 4]"), HasSubstr("such as 'thing'"));
    EXPECT_THAT(said("", placed + ", floor: grund"), HasSubstr("such as 'ground'"));
    EXPECT_THAT(said("material: wood, ", placed + ", scale: 1000"), HasSubstr("check its scale"));
    EXPECT_THAT(said("material: wood, ", "mesh: thing, at: [6, 10]"), HasSubstr("lie in no room"));
}

}  // namespace
}  // namespace muster
