// Streets as browsers and the junction editor meet them.

#include "core/base64.hpp"
#include "runner/town.hpp"
#include "server/hosting.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using testing::HasSubstr;

struct served_streets : testing::Test, Hosting {
    served_streets()
        : Hosting(loaded_streets(in_town("  vehicles_per_hour: 0\n  junctions: [{program: actuated}]\n")).text) {}
};

TEST_F(served_streets, a_change_of_state_takes_at_most_eight_bytes) {
    order("start");
    pass(10s);
    call("POST /api/commands", R"({"do": "signal", "junction": "3", "show": "6#1"})");
    int changes = 0;
    for (int frame = 0; frame < 100; ++frame) {
        pass(100ms);
        if (!instructor->frame.has_traffic()) continue;
        ++changes;
        EXPECT_EQ(instructor->frame.traffic().signals().size(), 4U);
        EXPECT_LE(instructor->frame.traffic().ByteSizeLong(), 8U);
    }
    EXPECT_EQ(changes, 3) << "yellow, red and green";
}

TEST_F(served_streets, a_trainee_drives_and_the_report_says_how) {
    FakePeer& ada = enrol("=Ada");
    tell(ada, say::join("car"));
    call("POST /api/commands", R"({"do": "signal", "junction": "all", "show": "red"})");
    order("start");
    tell(ada, say::message([](auto& m) { m.mutable_pose()->set_throttle(0.5); }));
    pass(30s);
    tell(ada, say::message([](auto& m) { m.mutable_reaction()->set_seconds(0.75); }));
    call("POST /api/commands", R"({"do": "mark", "label": "gaze", "stamp": "0012.500"})");
    order("pause");
    EXPECT_THAT(ada.events, testing::Contains(HasSubstr("ran_red")));
    EXPECT_THAT(request("GET " + drill_path() + "/report").body,
                testing::AllOf(HasSubstr("Red lights run"), HasSubstr("=Ada"), HasSubstr("0.75")));
    EXPECT_THAT(request("GET " + drill_path() + "/events.csv").body, HasSubstr("marker,gaze,0012.500"));
    EXPECT_THAT(request("GET " + drill_path() + "/driving.csv").body, HasSubstr(",0.500,0.000,0.000,0,0,0,"));
    EXPECT_THAT(request("GET " + drill_path() + "/signals.csv").body, HasSubstr("time_s,junction,state\n0.00,1,"));
}

TEST_F(served_streets, the_editor_takes_a_network_and_rehearses_even_stages_that_are_refused) {
    EXPECT_EQ(request("POST /api/import/network", json{{"data", to_base64("<net/>")}}.dump()).status, 400);
    const json taken = call("POST /api/import/network", json{{"data", to_base64(crossroads_network())}}.dump());
    EXPECT_EQ(taken["signals"], 1);
    const auto rehearse = [&](const std::string& stages) {
        const std::string text = "muster: 1\nstreets: {network: " + taken["network"].get<std::string>() +
                                 ", junctions: [{stages: " + stages + "}]}\n";
        return call("POST /api/scenarios/new/junction", json{{"text", text}, {"junction", "A0"}}.dump());
    };
    const json sound = rehearse("[{green: [north, south], for: 10}, {green: [east, west], for: 30}]");
    EXPECT_EQ(sound["errors"], json::array());
    EXPECT_EQ(sound["stages"][1], json::parse(R"({"green": [3, 4, 5, 9, 10, 11], "for": 30, "begins_s": 15})"));
    EXPECT_EQ(sound["run"]["seconds"], 50);
    EXPECT_EQ(sound["run"]["changes"][3], json::parse(R"({"time_s": 15, "letters": "rrrGGgrrrGGg"})"));
    const json partial = rehearse("[{green: north}, {green: east}]");
    EXPECT_THAT(partial["errors"].at(0)["cause"].get<std::string>(), HasSubstr("waiting for ever"));
    EXPECT_EQ(partial["run"]["seconds"], 50);
}

}  // namespace
}  // namespace muster
