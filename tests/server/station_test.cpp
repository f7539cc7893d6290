// Station mode: a queue at one screen.

#include <fmt/core.h>

#include <set>

#include "drill/observe.hpp"
#include "record/amend.hpp"
#include "record/recording.hpp"
#include "runner/drills.hpp"
#include "server/hosting.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string bin_fire = small_scenario(R"(items:
  - {id: bin, type: waste-bin, room: office, at: [101, 55], burning_for: 5}
objectives: [{out: 10}]
)");

// The instructor's page, with a seat that only watches between turns.
struct Screen : Hosting {
    explicit Screen(const std::string& scenario = bin_fire) : Hosting(scenario) {
        tell(*instructor, say::enrol("Station", wire::OBSERVER));
    }

    json add(const std::vector<std::string>& names) {
        return call("POST /api/station/people", json{{"names", names}}.dump());
    }

    std::string turn_body(std::optional<int> person = {}) const {
        json body{{"seat", instructor->seated.seat()}};
        if (person) body["person"] = *person;
        return body.dump();
    }

    void begin(std::optional<int> person = {}) { call("POST /api/station/turn", turn_body(person)); }

    void walk_out() {
        walk(*instructor, 5);
        pass(3s);
    }

    std::vector<std::string> names() {
        const json people = call("GET /api/station")["people"];
        std::vector<std::string> all;
        for (const json& person : people) all.push_back(person["name"]);
        return all;
    }

    std::string every_byte() const {
        std::string bytes;
        for (const fs::directory_entry& file : fs::directory_iterator(folder / "data")) {
            try {
                bytes += read_file(file);
            } catch (const BadInput& /*gone*/) {
                // The recorder's thread makes and removes one with each write.
                if (!file.path().string().ends_with("-journal")) throw;
            }
        }
        return bytes;
    }
};

struct station : testing::Test, Screen {};

std::string verdict_on(const json& person, const std::string& objective) {
    for (const json& mark : person["marks"]) {
        if (mark["objective"] == objective) return mark["verdict"];
    }
    return "";
}

TEST_F(station, thirty_face_the_same_fire_each_in_a_recording_of_their_own) {
    std::vector<std::string> queue;
    for (int i = 1; i <= 30; ++i) queue.push_back(fmt::format("Person {}", i));
    add(queue);
    const auto setup = drill().setup();
    std::set<std::uint64_t> hashes;
    for (const std::string& name : queue) {
        begin();
        EXPECT_EQ(drill().setup(), setup) << "the pre-burn is not computed again";
        hashes.insert(state_hash(drill().world()));
        pass(100ms);
        ASSERT_EQ(instructor->frame.state(), wire::Frame::RUNNING);
        ASSERT_TRUE(instructor->frame.has_you());
        EXPECT_EQ(instructor->seat().name(), name);
    }
    EXPECT_EQ(hashes.size(), 1);
    EXPECT_EQ(instructor->count(wire::ServerMessage::kScene), 1) << "the page keeps its building";
    EXPECT_THAT(request("POST /api/station/turn", turn_body()).body, HasSubstr("nobody is waiting"));
    call("DELETE /api/station/turn");

    const json people = call("GET /api/station")["people"];
    ASSERT_EQ(people.size(), 30);
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const json recorded = call("GET /api/drills/" + people[i]["drill"].get<std::string>());
        EXPECT_EQ(recorded["attendees"], json({queue[i]}));
        EXPECT_EQ(recorded["complete"], true);
    }
    EXPECT_EQ(replayed(drill().recording()), "same");
    EXPECT_EQ(std::ranges::count(request("GET /api/station/sheet.csv").body, '\n'), 31);
}

TEST_F(station, people_are_skipped_added_late_and_given_another_turn) {
    add({"Ada", "Bo", " Cy "});
    begin();
    pass(11s);
    EXPECT_EQ(call("POST /api/station/people/2", R"({"skipped": true})")["next"], 3);
    begin();
    pass(100ms);
    EXPECT_EQ(instructor->seat().name(), "Cy");
    const json late = add({"Di"});
    EXPECT_EQ(late["next"], 4);
    EXPECT_EQ(late["current"], 3);
    EXPECT_EQ(verdict_on(late["people"][0], "out"), "missed");

    begin(1);
    pass(100ms);
    EXPECT_EQ(instructor->seat().name(), "Ada");
    walk_out();
    call("DELETE /api/station/turn");
    const json ada = call("GET /api/station")["people"][0];
    EXPECT_EQ(ada["turns"], 2);
    EXPECT_EQ(verdict_on(ada, "out"), "met");
    EXPECT_EQ(call("POST /api/station/people/2", R"({"skipped": false})")["next"], 2);
    call("DELETE /api/station/people/2");
    EXPECT_THAT(names(), ElementsAre("Ada", "Cy", "Di"));

    call("POST /api/debrief", json{{"drill", ada["drill"]}, {"playing", true}}.dump());
    EXPECT_EQ(instructor->debrief.review().trainees(0).name(), "Ada");
    begin();
    pass(100ms);
    EXPECT_EQ(instructor->frame.source(), wire::Frame::DRILL);
    EXPECT_EQ(instructor->count(wire::ServerMessage::kScene), 1);
}

TEST_F(station, a_turn_is_one_persons_alone_and_the_seat_is_its_own_again_afterwards) {
    FakePeer& onlooker = enrol("Olga");
    add({"Ada"});
    begin();
    tell(onlooker, say::join());
    EXPECT_THAT(onlooker.error, HasSubstr("someone's turn"));
    tell(*instructor, say::enrol("Mallory"));
    pass(1s);
    const std::string path = drill_path();
    order("reset");
    EXPECT_EQ(call("GET " + path)["attendees"], json({"Ada"}));
    order("start");
    pass(1s);
    EXPECT_EQ(instructor->seat().name(), "Station");
    EXPECT_FALSE(instructor->frame.has_you());
    EXPECT_TRUE(onlooker.frame.has_you());
    EXPECT_EQ(request("DELETE /api/station/turn").status, 400);
}

TEST_F(station, a_new_server_goes_on_with_the_queue_and_its_fire) {
    add({"Ada", "Bo"});
    call("PUT /api/setup", R"({"burning_for": 8})");
    begin();
    const std::uint64_t first = state_hash(drill().world());
    walk_out();
    call("DELETE /api/station/turn");

    Screen later(small_scenario());
    later.session.library.data = session.library.data;
    const json found = later.call("GET /api/station");
    EXPECT_EQ(found["fire"]["loaded"], false);
    EXPECT_EQ(verdict_on(found["people"][0], "out"), "met");
    later.begin();
    EXPECT_EQ(state_hash(later.drill().world()), first);
    EXPECT_THAT(later.names(), ElementsAre("Ada", "Bo"));
    EXPECT_EQ(later.call("DELETE /api/station")["people"], json::array());
}

TEST_F(station, the_sheet_has_a_row_for_each_and_names_stay_text) {
    add({"<b>Ada</b>", "=1+1", "Bo, \"B\""});
    begin();
    walk_out();
    begin();
    pass(11s);
    call("DELETE /api/station/turn");
    call("POST /api/station/people/3", R"({"skipped": true})");
    const std::string html = request("GET /api/station/sheet").body;
    EXPECT_THAT(html, HasSubstr("&#60;b&#62;Ada&#60;/b&#62;"));
    EXPECT_THAT(html, Not(HasSubstr("<b>")));
    EXPECT_THAT(html, HasSubstr("<td>Met by</td><td></td><td>1/2</td>"));
    EXPECT_THAT(html, HasSubstr("Alight: Waste bin (bin), for 5 s"));
    const std::string csv = request("GET /api/station/sheet.csv").body;
    EXPECT_THAT(csv,
                testing::StartsWith("number,name,status,turns,started,duration_s,met,marked,out,reasons,recording\n"));
    EXPECT_THAT(csv, testing::ContainsRegex("\n1,<b>Ada</b>,done,1,[^\n]*,1,1,met,"));
    EXPECT_THAT(csv, testing::ContainsRegex("\n2,'=1\\+1,done,1,[^\n]*,0,1,missed,"));
    EXPECT_THAT(csv, testing::EndsWith("\n3,\"Bo, \"\"B\"\"\",skipped,0,,,,,,,\n"));
}

TEST_F(station, an_erased_name_is_gone_from_the_queue_and_every_file) {
    add({"Bo Marrow", "Ada Quill", "Cy Tarn"});
    begin();
    const fs::path bos = drill().recording();
    begin();
    begin(2);
    walk_out();
    EXPECT_THAT(every_byte(), HasSubstr("Quill"));
    EXPECT_EQ(call("POST /api/station/people/2/erase")["recordings"], 2);
    EXPECT_EQ(call("POST /api/station/people/3/erase")["recordings"], 0);
    erase_name(bos, "Bo Marrow");  // as the command line does, which knows of no queue
    pass(1s);
    EXPECT_THAT(names(), ElementsAre("Trainee 1", "Trainee 1"));
    EXPECT_EQ(verdict_on(call("GET /api/station")["people"][1], "out"), "met");
    const std::string everything = every_byte() + instructor->roster.SerializeAsString();
    for (const char* name : {"Marrow", "Quill", "Tarn"}) EXPECT_EQ(everything.find(name), std::string::npos) << name;
}

TEST_F(station, bad_calls_and_spoilt_files_are_answered_with_a_reason) {
    add({"Ada"});
    for (const json& names : {json::array(), json{"Bo", ""}, json{"Bo", 3}, json{"two\nlines"},
                              json{std::string(41, 'a')}, json(std::vector<std::string>(250, "Bo"))})
        EXPECT_EQ(request("POST /api/station/people", json{{"names", names}}.dump()).status, 400) << names;
    EXPECT_THAT(names(), ElementsAre("Ada"));
    EXPECT_EQ(request("POST /api/station/turn", R"({"seat": 99})").status, 400);
    EXPECT_EQ(request("POST /api/station/turn", turn_body(7)).status, 404);
    EXPECT_EQ(request("GET /api/station", "", session.guard.trainee_token()).status, 401);
    EXPECT_EQ(drill().state(), LiveState::ready);

    begin();
    const fs::path adas = drill().recording();
    order("reset");
    fs::resize_file(adas, 5000);
    EXPECT_EQ(call("GET /api/station")["people"][0]["problem"], "The recording cannot be read.");
    EXPECT_EQ(request("POST /api/station/turn", turn_body(1)).status, 400);
    folder.write("data/station.json", "[1,");
    EXPECT_THAT(request("GET /api/station").body, HasSubstr("is damaged; clear the queue"));
    EXPECT_EQ(call("DELETE /api/station")["people"], json::array());
}

}  // namespace
}  // namespace muster
