#include "federation/sites.hpp"

#include <pugixml.hpp>

#include "runner/drills.hpp"
#include "scene.pb.h"

namespace muster {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using testing::Contains;
using testing::HasSubstr;
using Health = SiteNews::Health;

// With its fields in order, which a change does not keep.
std::string scene_of(const FakePeer& peer) {
    wire::Scene scene;
    EXPECT_TRUE(scene.ParseFromString(peer.scene) && scene.revision() > 0);
    return scene.SerializeAsString();
}

class sites : public testing::Test, public Sites {
protected:
    sites() : Sites(small_scenario(five_staff)) {}
    json status(Guest& guest) { return json::parse(request(guest, "GET /api/status").body); }
};

TEST_F(sites, a_guests_trainee_walks_out_of_the_hosts_drill_and_is_in_its_recording) {
    Guest& south = add_guest("south");
    EXPECT_EQ(south.folder.read("copy.yaml"), drill().setup()->text);
    FakePeer& ann = enrol(south, "Ann");
    EXPECT_EQ(ann.welcome.trainee_token(), south.guard.trainee_token());
    order("start");
    EXPECT_EQ(ann.scene, hosting.instructor->scene);
    for (std::uint32_t pose = 1; pose < 40 && ann.escape.exit().empty(); ++pose)
        tell(south, ann, say::pose(pose, ann.frame.you().x() + 0.3F, ann.frame.you().y()));
    EXPECT_EQ(ann.escape.exit(), "main");
    EXPECT_THAT(ann.events, Contains("alarm").Times(1));
    order("pause");
    EXPECT_EQ(ann.view, hosting.instructor->view);
    EXPECT_EQ(ann.frame.state(), wire::Frame::PAUSED);
    EXPECT_EQ(news().others.at(0).trainees, 1);
    EXPECT_EQ(news().own.trainees, 0);
    EXPECT_EQ(Recording(drill().recording()).log().papers.attendance.attendees.at(0).name, "Ann");
    EXPECT_EQ(replayed(drill().recording()), "same");
}

TEST_F(sites, a_late_site_gets_the_damage_and_a_reset_and_a_debrief_reach_it) {
    add_guest("south");
    order("start");
    hosting.call("POST /api/commands", R"({"do": "breach", "floor": "ground", "at": [103, 50, 1], "radius": 0.8})");
    Guest& east = add_guest("east");
    FakePeer& bob = enrol(east, "Bob", wire::OBSERVER);
    EXPECT_TRUE(scene_of(bob) == scene_of(*hosting.instructor));
    EXPECT_EQ(status(east)["sites"], json({"north", "south"}));
    hosting.call("POST /api/commands", R"({"do": "breach", "floor": "ground", "at": [109, 50, 1], "radius": 0.8})");
    pass(200ms);
    EXPECT_EQ(bob.count(wire::ServerMessage::kSceneChange), 1);
    EXPECT_TRUE(scene_of(bob) == scene_of(*hosting.instructor));

    const std::string name = drill().recording().filename();
    EXPECT_EQ(request(east, "POST /api/commands", R"({"do": "reset"})").status, 200);
    pass(100ms);
    EXPECT_EQ(bob.frame.tick(), 0);
    hosting.call("POST /api/debrief", json{{"drill", name}, {"time_s", 1}}.dump());
    pass(100ms);
    EXPECT_EQ(bob.frame.source(), wire::Frame::DEBRIEF);
    EXPECT_EQ(bob.view, hosting.instructor->view);
}

TEST_F(sites, each_site_has_its_own_tokens_and_only_instructors_command) {
    Guest& south = add_guest("south");
    EXPECT_EQ(connect(south, say::hello("teacher")).goodbye, wire::Goodbye::WRONG_TOKEN);
    EXPECT_EQ(connect(south, say::hello("", "", "no-such-seat")).goodbye, wire::Goodbye::WRONG_TOKEN);
    FakePeer& ann = enrol(south, "Ann");
    tell(south, ann, say::command(R"({"do": "start"})"));
    EXPECT_THAT(ann.error, HasSubstr("only the instructor"));
    tell(south, connect(south, say::hello("their-teacher")), say::command(R"({"do": "start"})"));
    EXPECT_EQ(drill().state(), LiveState::running);
    EXPECT_EQ(request(south, "GET /api/drills").status, 409);
    EXPECT_EQ(request(south, "POST /api/commands", R"({"do": "fly"})").status, 400);
    request(south, "POST /api/lobby", R"({"open": false})");
    EXPECT_EQ(connect(south, say::hello(south.guard.trainee_token())).goodbye, wire::Goodbye::CLOSED);
}

TEST_F(sites, a_start_waits_for_every_site_but_not_for_ever) {
    Guest& south = add_guest("south");
    south.hung = true;
    order("start");
    EXPECT_EQ(drill().state(), LiveState::ready);
    south.hung = false;
    pass(20ms);
    EXPECT_EQ(drill().state(), LiveState::running);

    order("reset");
    EXPECT_EQ(json::parse(request(south, "POST /api/commands", R"({"do": "start"})").body)["state"], "running");
    order("reset");
    south.hung = true;
    order("start");
    pass(2s);
    EXPECT_EQ(drill().state(), LiveState::running);
}

TEST_F(sites, a_site_that_hangs_is_shown_as_silent_and_its_trainee_gets_their_body_back) {
    Guest& south = add_guest("south");
    FakePeer& ann = enrol(south, "Ann");
    order("start");
    south.hung = true;
    pass(4s);
    EXPECT_EQ(news().others.at(0).health, Health::silent);
    EXPECT_EQ(hosting.call("GET /api/seats")[0]["connected"], false);
    EXPECT_GE(drill().world().tick, 80);
    south.hung = false;
    pass(1s);
    EXPECT_TRUE(ann.shut);
    EXPECT_EQ(connect(south, say::hello("", "", ann.seated.secret())).frame.you().person(), ann.frame.you().person());
}

TEST_F(sites, the_rtis_death_is_noticed_and_everyone_joins_its_successor) {
    Guest& south = add_guest("south");
    FakePeer& ann = enrol(south, "Ann");
    order("start");
    rti.die();
    pass(4s);
    EXPECT_TRUE(news().rti_lost);
    EXPECT_EQ(status(south)["federation"]["host_lost"], true);
    EXPECT_EQ(request(south, "GET /api/seats").status, 503);
    EXPECT_GE(drill().world().tick, 80);
    rti.alive = true;
    pass(4s);
    EXPECT_EQ(status(south)["sites"], json({"north"}));
    EXPECT_TRUE(ann.shut);
    EXPECT_GE(connect(south, say::hello("", "", ann.seated.secret())).frame.tick(), 160);
}

TEST_F(sites, names_are_unique_a_host_that_returns_hosts_again_and_the_last_out_destroys) {
    add_guest("south");
    EXPECT_THAT(add_guest("south").membership.failure(), HasSubstr("another site has this name"));
    guests.pop_back();
    host.reset();
    membership.reset();
    pass(10ms);
    EXPECT_EQ(guests.front().site.ties().federation->others.at(0).health, Health::left);
    EXPECT_EQ(add_guest("east").membership.host(), "north");
    EXPECT_EQ(add_guest("north").membership.part(), fom::Part::host);
    for (; !guests.empty(); guests.pop_back()) EXPECT_TRUE(rti.exists);
    EXPECT_FALSE(rti.exists);
}

TEST(time_management, the_drill_keeps_to_its_grants_and_takes_no_trainees) {
    Sites timed(small_scenario(five_staff), true);
    timed.rti.granted_s = 1.05;
    const std::unique_ptr<links::Rti> foreigner = timed.add_foreigner();
    EXPECT_THAT(timed.hosting.enrol("Ann").error, HasSubstr("logical time"));
    timed.order("start");
    timed.pass(3s);
    EXPECT_EQ(timed.drill().world().tick, 22);  // one frame ahead
    timed.rti.granted_s = 100;
    timed.pass(2s);
    EXPECT_GE(timed.drill().world().tick, 58);
    double latest_s = 0;
    while (const auto message = foreigner->receive()) latest_s = std::max(latest_s, message->time);
    EXPECT_GT(latest_s, 1.1);
    EXPECT_LE(latest_s, seconds_at(timed.drill().world().tick) + 1e-9);
}

TEST(fom, our_modules_have_all_that_any_site_declares) {
    std::array<pugi::xml_document, 2> modules;
    for (std::size_t i = 0; i < modules.size(); ++i)
        ASSERT_TRUE(modules.at(i).load_file(fom::modules("content/fom", "").at(i).c_str()));
    for (const fom::Part part : {fom::Part::any, fom::Part::host, fom::Part::guest}) {
        for (const links::RtiMessage& declared : fom::declarations(part)) {
            for (const auto& [member, nothing] : declared.values) {
                const std::string query = "//*[name='" + declared.name.substr(declared.name.rfind('.') + 1) +
                                          "']/ancestor-or-self::*/*[name='" + member + "']";
                EXPECT_TRUE(modules[0].select_node(query.c_str()) || modules[1].select_node(query.c_str())) << query;
            }
        }
    }
}

}  // namespace
}  // namespace muster
