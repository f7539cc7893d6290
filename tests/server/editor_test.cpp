// The editor's calls: storing, drafts, previews and imports.

#include "core/base64.hpp"
#include "runner/drills.hpp"
#include "scene.pb.h"
#include "server/hosting.hpp"

namespace muster {
namespace {

using nlohmann::json;
using testing::HasSubstr;

constexpr const char* two_rooms = R"(muster: 1
building:
  floors:
    - id: ground
      rooms:
        - {id: hall, rect: [0, 0, 20, 2]}
        - {id: store, rect: [0, 2, 4, 6]}
      doors:
        - {id: west, at: [0, 1], width: 1}
        - {id: east, at: [20, 1], width: 1}
)";

struct editor : testing::Test, Hosting {
    editor() : Hosting(small_scenario(five_staff)) {}

    static std::string with_text(const std::string& text, json keys = json::object()) {
        keys["text"] = text;
        return keys.dump();
    }
    json preview(const std::string& text) { return call("POST /api/scenarios/new/preview", with_text(text)); }
    Response import(const std::string& name, const std::string& bytes, json keys = json::object()) {
        keys["files"] = {{{"name", name}, {"base64", to_base64(bytes)}}};
        return request("POST /api/import", keys.dump());
    }
};

TEST_F(editor, a_draft_lasts_until_the_scenario_is_saved) {
    call("PUT /api/scenarios/new/draft", with_text("half: ["));
    EXPECT_EQ(call("GET /api/scenarios/new")["draft"], "half: [");
    const json saved = call("PUT /api/scenarios/new", with_text(two_rooms, {{"file", "../My site.yaml"}}));
    EXPECT_EQ(saved["id"], "own-My-site.yaml");
    EXPECT_EQ(folder.read("data/scenarios/My-site.yaml"), two_rooms);
    EXPECT_EQ(call("GET /api/scenarios/new")["draft"], nullptr);
    EXPECT_EQ(call("GET /api/scenarios/own-My-site.yaml")["revision"], saved["revision"]);
    EXPECT_EQ(request("PUT /api/scenarios/..%2Fother/draft", with_text("")).status, 404);
}

TEST_F(editor, a_file_that_has_changed_meanwhile_is_not_overwritten) {
    folder.write("data/scenarios/site.yaml", two_rooms);
    const json revision = call("GET /api/scenarios/own-site.yaml")["revision"];
    call("PUT /api/scenarios/own-site.yaml", with_text("first", {{"revision", revision}}));
    EXPECT_EQ(request("PUT /api/scenarios/own-site.yaml", with_text("second", {{"revision", revision}})).status, 409);
    EXPECT_EQ(folder.read("data/scenarios/site.yaml"), "first");
}

TEST_F(editor, a_shipped_scenario_is_saved_as_a_copy) {
    session.library.shipped = folder / "shipped";
    folder.write("shipped/demo.yaml", two_rooms);
    EXPECT_EQ(call("PUT /api/scenarios/shipped-demo.yaml", with_text("mine"))["id"], "own-demo.yaml");
    EXPECT_EQ(folder.read("shipped/demo.yaml"), two_rooms);
}

TEST_F(editor, an_edit_cannot_name_a_new_file_outside_the_folder) {
    const auto using_image = [](const std::string& path) {
        return two_rooms + ("textures: [{id: a, image: " + path + "}]\n");
    };
    for (const char* name : {"known.png", "secret.png", "site/near.png"}) folder.write(name, "\x89PNG");
    session.library.given_scenario = folder.write("site/plan.yaml", using_image("../known.png"));
    for (const char* path : {"../known.png", "near.png"})
        EXPECT_EQ(call("POST /api/scenarios/given/preview", with_text(using_image(path)))["errors"], json::array());
    for (const char* line :
         {"POST /api/scenarios/given/preview", "POST /api/scenarios/given/plan", "PUT /api/scenarios/given"})
        EXPECT_THAT(request(line, with_text(using_image("a/../../secret.png"))).body, HasSubstr("lies outside"));
    EXPECT_THAT(preview(using_image("near.png")).dump(), HasSubstr("cannot be read"));
}

TEST_F(editor, a_preview_has_travel_distances_and_the_rooms_with_no_way_out) {
    const json building = preview(two_rooms)["building"];
    EXPECT_EQ(building["unreachable_rooms"], json({"store"}));
    ASSERT_EQ(building["travel"].size(), 1U);
    EXPECT_NEAR(building["travel"][0]["metres"], 10, 0.2) << "the worst point is midway between the exits";
    EXPECT_EQ(building["links"].size(), 2U);
}

TEST_F(editor, a_preview_shows_what_stands_despite_errors) {
    const json answer = preview(
        two_rooms + std::string("        - {id: astray, at: [9, 9], width: 1}\npeople: [{id: a, room: b, count: 1}]"));
    ASSERT_EQ(answer["errors"].size(), 2U);
    EXPECT_EQ(answer["errors"][0]["line"], 11);
    wire::Scene scene;
    ASSERT_TRUE(scene.ParseFromString(from_base64(answer["building"]["scene"].get<std::string>()).value_or("")));
    EXPECT_EQ(scene.exits_size(), 2);
    EXPECT_FALSE(preview("a: [").contains("building"));
}

TEST_F(editor, a_look_reaches_the_scene_and_an_unknown_texture_is_an_error) {
    const auto with_floor = [](const std::string& finish) {
        std::string text = two_rooms + std::string("textures: [{id: logo, size: 2, image: 'data:;base64,iVBORw=='}]\n");
        return text.replace(text.find("store,"), 6, "store, look: {floor: " + finish + "},");
    };
    wire::Scene scene;
    const json answer = preview(with_floor("{texture: logo, colour: '#102030', flip: true}"));
    ASSERT_TRUE(scene.ParseFromString(from_base64(answer["building"]["scene"].get<std::string>()).value_or("")));
    EXPECT_FALSE(scene.rooms(0).has_floor_finish());
    EXPECT_EQ(scene.rooms(1).floor_finish().colour(), 0x102030U);
    EXPECT_EQ(scene.textures(0).image(), "data:image/png;base64,iVBORw==");
    EXPECT_THAT(preview(with_floor("{texture: plank}"))["errors"].dump(), HasSubstr("such as 'planks'"));
}

TEST_F(editor, an_import_runs_apart_and_names_files_as_the_user_does) {
    const json good = json::parse(import("hall.wkt", "POLYGON ((0 0, 9 0, 9 5, 0 5))", {{"exit", {"0,2,1"}}}).body);
    EXPECT_EQ(preview(good["text"])["building"]["travel"].size(), 1U);
    EXPECT_THAT(good["picture"].get<std::string>(), testing::StartsWith("<svg"));
    const json wrong = json::parse(import("site.dwg", "AC1032").body);
    EXPECT_EQ(wrong["errors"][0]["source"], "site.dwg");
    EXPECT_THAT(wrong["errors"][0]["fix"].get<std::string>(), HasSubstr("DXF"));
    EXPECT_FALSE(wrong.contains("text"));
    EXPECT_EQ(import("../hall.wkt", "").status, 400);
}

TEST_F(editor, an_imported_mesh_is_saved_beside_its_scenario) {
    const Response answer = import("wedge.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
    const std::string text = json::parse(answer.body).value("text", answer.body);
    ASSERT_THAT(text, HasSubstr("-meshes/wedge.glb"));
    EXPECT_EQ(preview(text)["errors"], json::array());
    session.library.given_scenario = folder.write("site/plan.yaml", two_rooms);
    call("PUT /api/scenarios/given", with_text(text));
    std::filesystem::remove_all(folder / "data/imports");
    call("PUT /api/scenarios/given", with_text(text, {{"file", "copy"}}));
    std::filesystem::remove_all(folder / "site");
    call("POST /api/scenarios/own-copy.yaml/open");
}

TEST_F(editor, a_stored_scenario_reads_no_file_through_a_link_or_above_its_folder) {
    for (const char* name : {"secret.png", "data/above.png", "data/scenarios/near.png"}) folder.write(name, "\x89PNG");
    std::filesystem::create_directory_symlink(folder / "", folder / "data/scenarios/link");
    const auto errors_with = [&](const std::string& path) {
        return preview(two_rooms + ("textures: [{id: a, image: " + path + "}]\n"))["errors"].dump();
    };
    EXPECT_EQ(errors_with("near.png"), "[]");
    for (const std::string& path : std::vector<std::string>{"link/secret.png", "../above.png", folder / "secret.png"})
        EXPECT_THAT(errors_with(path), HasSubstr("cannot be read")) << path;
}

TEST_F(editor, the_format_lists_every_key_with_those_inside_it) {
    const json format = call("GET /api/format");
    const auto key = [](const json& keys, const char* name) {
        return *std::find_if(keys.begin(), keys.end(), [&](const json& one) { return one["name"] == name; });
    };
    EXPECT_EQ(key(key(format["keys"], "building")["keys"], "stairs")["noun"], "stair");
    EXPECT_EQ(key(format["keys"], "fuels")["named"], true);
    EXPECT_THAT(format["content"]["item_types"], testing::Contains("sofa"));
}

}  // namespace
}  // namespace muster
