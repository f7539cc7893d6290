#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "core/child.hpp"
#include "runner/drills.hpp"

namespace muster {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

std::string hall_of(int people, double duration_s) {
    return R"(muster: 1
building:
  floors:
    - id: ground
      rooms: [{id: hall, rect: [0, 0, 100, 100]}]
      doors: [{id: west, at: [0, 50], width: 4}, {id: east, at: [100, 50], width: 4}]
people: [{id: crowd, room: hall, count: )" +
           std::to_string(people) + "}]\nduration: " + std::to_string(duration_s);
}

class run : public testing::Test {
protected:
    Finished run_into(const std::string& out, const std::string& text, std::vector<std::string> options = {},
                      const Launch& how = {}) const {
        options.insert(options.begin(), {"run", sandbox.write("drill.yaml", text), "--out", sandbox / out});
        return run_muster(options, how);
    }
    json summary(const std::string& out) const { return json::parse(sandbox.read(out + "/summary.json")); }

    Sandbox sandbox;
    std::string office = small_scenario(five_staff);
    std::string recording = sandbox / "out/drill.muster";
};

TEST_F(run, writes_the_results_and_a_short_summary_with_no_progress_off_a_terminal) {
    const Finished finished = run_into("out", office, {"--trajectories", "--seed", "010"});
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, HasSubstr("5 of 5 people got out"));
    EXPECT_EQ(finished.err, "");
    EXPECT_THAT(sandbox.names("out"),
                ElementsAre("drill.muster", "events.csv", "people.csv", "summary.json", "trajectories.txt"));
    EXPECT_EQ(summary("out")["seed"], 10);
    EXPECT_EQ(summary("out")["exits"], json({{"main", 5}}));
}

TEST_F(run, a_fire_gives_the_same_files_unrecorded_and_exported_and_replays_without_its_device_file) {
    sandbox.write("fds_devc.csv", "s,C\nTime,\"T1\"\n0,20\n30,80\n");
    const std::string fire = small_scenario(five_staff + R"(duration: 30
items: [{id: sofa, type: sofa, room: office, at: [103, 50.6], burning_for: 90}]
fires: [{id: "=f", room: office, at: [101, 55], hrr: [[0, 0], [10, 200]]}]
sprinklers: [{rooms: hall}]
fans: [{id: fan, room: office, flow: 0.5, start: 10}]
fds: {file: fds_devc.csv, rooms: [{room: hall, temperature: T1}]})");
    const Finished finished = run_into("out", fire);
    EXPECT_THAT(finished.out, HasSubstr("2 of 2 rooms and stairs became untenable, judged 2 m above the floor"));
    EXPECT_GT(summary("out")["fire"]["final_kw"], 200);
    EXPECT_EQ(summary("out")["tenability"]["visibility"], 10);
    const std::string rooms = sandbox.read("out/rooms.csv");
    EXPECT_EQ(std::ranges::count(rooms, '\n'), 1 + 2 * 7);
    EXPECT_THAT(rooms, testing::ContainsRegex("\n15.00,hall,(49.[89]|50.0)"));
    EXPECT_THAT(sandbox.read("out/margins.csv"), HasSubstr("\nhall,21.00,temperature,0.00,1.00,"));

    run_into("unrecorded", fire, {"--no-record"});
    std::filesystem::remove(sandbox / "fds_devc.csv");
    EXPECT_EQ(run_muster({"verify", recording}).status, 0);
    run_muster({"export", recording, "--out", sandbox / "exported"});
    for (const std::string file : {"/rooms.csv", "/margins.csv", "/people.csv", "/summary.json"}) {
        EXPECT_EQ(sandbox.read("unrecorded" + file), sandbox.read("out" + file));
        EXPECT_EQ(sandbox.read("exported" + file), sandbox.read("out" + file));
    }
    EXPECT_THAT(run_into("out", fire).err, HasSubstr("'fds_devc.csv' cannot be read"));
}

TEST_F(run, trajectories_begin_where_the_scenario_puts_people) {
    run_into("out", small_scenario("people: [{id: one, room: office, at: [[101.5, 54.25]]}]"), {"--trajectories"});
    EXPECT_THAT(sandbox.read("out/trajectories.txt"),
                testing::StartsWith("# framerate: 10 fps\n# id frame x/m y/m z/m\n0 0 101.500 54.250 0.000\n0 1 "));
}

TEST_F(run, trapped_people_are_a_result_and_it_says_so) {
    const Finished finished = run_into("out", office + "events: [{time: 0, do: lock, target: inner}]");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, HasSubstr("Trapped, with no way out: 5 people"));
    EXPECT_EQ(summary("out")["trapped"], 5);
    EXPECT_EQ(summary("out")["evacuation_s"], nullptr);
}

TEST_F(run, export_and_an_unrecorded_run_give_the_same_bytes) {
    const std::string text = office + "events: [{time: 3.33, do: add, id: '=late', room: hall, count: 2}]";
    ASSERT_EQ(run_into("out", text, {"--trajectories"}).status, 0);
    ASSERT_EQ(run_into("unrecorded", text, {"--trajectories", "--no-record"}).status, 0);
    ASSERT_EQ(run_into("bare", text, {"--no-record"}).status, 0);
    ASSERT_EQ(run_muster({"export", recording, "--out", sandbox / "exported", "--trajectories"}).status, 0);
    auto expected = sandbox.contents("out");
    expected.erase("drill.muster");
    EXPECT_EQ(sandbox.contents("exported"), expected);
    EXPECT_EQ(sandbox.contents("unrecorded"), expected);
    expected.erase("trajectories.txt");
    EXPECT_EQ(sandbox.contents("bare"), expected);
}

TEST_F(run, the_state_hash_follows_the_seed_and_not_the_threads) {
    const std::string crowd = hall_of(6000, 3);
    ASSERT_EQ(run_into("out", crowd, {"--threads", "1"}).status, 0);
    ASSERT_EQ(run_into("two", crowd, {"--threads", "2", "--no-record"}).status, 0);
    ASSERT_EQ(run_into("reseeded", crowd, {"--seed", "2", "--no-record"}).status, 0);
    EXPECT_EQ(summary("out")["state_hash"], summary("two")["state_hash"]);
    EXPECT_NE(summary("out")["state_hash"], summary("reseeded")["state_hash"]);
    EXPECT_EQ(run_muster({"verify", recording, "--threads", "2"}).status, 0);
}

TEST_F(run, earlier_results_survive_a_refusal_a_full_disk_and_an_interruption) {
    ASSERT_EQ(run_into("out", office, {"--trajectories"}).status, 0);
    const auto earlier = sandbox.contents("out");

    const Finished refused = run_into("out", office + "evnts: []");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("drill.yaml:16: "));

    // The first limit stops the recording, and the second only the trajectories.
    for (const std::size_t limit : {100'000, 1'000'000}) {
        const Finished full = run_into("out", hall_of(1000, 15), {"--trajectories"}, {.most_file_bytes = limit});
        EXPECT_EQ(full.status, 1);
        EXPECT_THAT(full.err, HasSubstr("cannot be written"));
    }

    Program endless({"run", sandbox.write("long.yaml", hall_of(6000, 80'000)), "--out", sandbox / "out"});
    ASSERT_TRUE(eventually([&] { return sandbox.names("out").size() > earlier.size(); }));
    EXPECT_EQ(endless.stop(SIGINT).status, 128 + SIGINT);
    EXPECT_TRUE(sandbox.contents("out") == earlier);
}

TEST_F(run, no_result_of_another_drill_stays_beside_new_ones) {
    run_into("out", office, {"--trajectories"});
    run_into("other", office, {"--trajectories", "--seed", "2"});
    sandbox.write("other/notes.txt", "mine");
    ASSERT_EQ(run_muster({"export", recording, "--out", sandbox / "other"}).status, 0);
    EXPECT_THAT(sandbox.names("other"), ElementsAre("events.csv", "notes.txt", "people.csv", "summary.json"));
    run_into("out", office, {"--no-record"});
    EXPECT_THAT(sandbox.names("out"), ElementsAre("events.csv", "people.csv", "summary.json"));
}

TEST_F(run, exporting_into_the_recordings_own_folder_keeps_it) {
    run_into("out", office);
    const auto before = sandbox.contents("out");
    std::filesystem::remove(sandbox / "out/summary.json");
    ASSERT_EQ(run_muster({"export", recording, "--out", sandbox / "out"}).status, 0);
    EXPECT_TRUE(sandbox.contents("out") == before);
}

TEST_F(run, verify_passes_a_recording_and_fails_a_changed_one) {
    run_into(
        "out",
        office + "events: [{time: 0.5, do: open, target: main}, {time: 2.5, do: lock, target: inner}]\nduration: 9");
    const Finished passed = run_muster({"verify", recording});
    EXPECT_EQ(passed.status, 0);
    EXPECT_THAT(passed.out, HasSubstr(summary("out")["state_hash"].get<std::string>()));

    for (const auto& [change, reason] : std::map<std::string, std::string>{
             {"DELETE FROM commands WHERE tick = 50", "first differs at 3"},
             {"DELETE FROM commands WHERE tick = 10", "not the recorded ones"},  // the door was open already
             {"UPDATE drill SET scenario = replace(scenario, 'count: 5', 'count: 6')", "first differs at 0"},
             {"UPDATE drill SET scenario = '['", "does not load"},
             {"UPDATE drill SET rules_version = 999", "rules version 999"}}) {
        run_sql(sandbox.write("changed.muster", read_file(recording)), change);
        const Finished failed = run_muster({"verify", sandbox / "changed.muster"});
        EXPECT_EQ(failed.status, 1) << change;
        EXPECT_THAT(failed.err, HasSubstr(reason));
    }
}

TEST_F(run, wrong_input_has_status_2_and_a_fix_and_makes_no_folder) {
    const std::string scenario = sandbox.write("drill.yaml", office);
    const std::string out = sandbox / "out";
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{},
                                               {"rnu"},
                                               {"run", scenario},
                                               {"run", scenario, "--out", out, "--fast"},
                                               {"run", scenario, "--out", out, "--seed", "-1"},
                                               {"run", scenario, "--out", out, "--threads", "1.5"},
                                               {"run", scenario, "--out", scenario},
                                               {"run", scenario, "--out", ""},
                                               {"run", sandbox / "absent.yaml", "--out", out},
                                               {"run", sandbox.path(), "--out", out},
                                               {"export", scenario, "--out", out},
                                               {"verify", scenario}}) {
        const Finished refused = run_muster(arguments);
        EXPECT_EQ(refused.status, 2) << testing::PrintToString(arguments);
        EXPECT_THAT(refused.err, HasSubstr("\n  fix: "));
    }
    EXPECT_THAT(sandbox.names(), ElementsAre("drill.yaml"));
    EXPECT_THAT(run_muster({"--version"}).out,
                testing::MatchesRegex("muster [0-9.]+ \\(HLA gateway: (not )?built; MPI: (not )?built\\)\n"));
}

TEST_F(run, the_care_home_and_the_school_end_with_everyone_safe_and_replay) {
    for (const std::string name : {"care-home", "school"}) {
        ASSERT_EQ(run_muster({"run", "content/scenarios/" + name + ".yaml", "--out", sandbox / "out"}).status, 0);
        const json result = summary("out");
        EXPECT_LT(result["evacuation_s"].get<double>(), 420) << name;
        EXPECT_EQ(result["people"]["sheltered"] > 0, name == "care-home");
        EXPECT_EQ(run_muster({"verify", recording}).status, 0);
        const std::string people = read_file(sandbox / "out/people.csv");
        ASSERT_EQ(run_muster({"export", recording, "--out", sandbox / "again"}).status, 0);
        EXPECT_EQ(read_file(sandbox / "again/people.csv"), people);
    }
}

TEST_F(run, the_demo_tells_its_story_with_one_hash_on_any_threads) {
    for (const char* threads : {"1", "2"})
        ASSERT_EQ(
            run_muster({"run", "content/scenarios/incident.yaml", "--out", sandbox / threads, "--threads", threads},
                       {{"PATH=/usr/bin"}})
                .err,
            "");
    EXPECT_EQ(sandbox.read("1/summary.json"), sandbox.read("2/summary.json"));
    const auto summary = nlohmann::json::parse(sandbox.read("1/summary.json"));
    EXPECT_EQ(summary["people"]["out"], summary["people"]["total"]);
    EXPECT_GT(summary["exits"]["east-exit"], 2 * summary["exits"]["west-exit"].get<int>());
    const std::string events = sandbox.read("1/events.csv");
    std::size_t at = 0;
    for (const char* event :
         {"blast,synthesis-lab", "breached,f1-west-stair", "detected,synthesis-lab", "alarm", "preempted",
          "untenable,f1-west-stair", "extinguished,bin", "arrived,fire-engine", "entering", "reached"})
        ASSERT_NE(at = events.find(event, at), std::string::npos) << event;
    EXPECT_LT(std::stod(events.substr(events.rfind('\n', events.find("entering")))), summary["last_out_s"]);
}

TEST_F(run, describes_itself_as_it_is) {
    EXPECT_TRUE(run_muster({"describe", "schema"}).out == read_file("content/scenario.schema.json"))
        << "run: muster describe schema > content/scenario.schema.json";
    EXPECT_THAT(run_muster({"describe", "man"}).out, HasSubstr("\\-\\-close\\-each\\-exit"));
    const std::string script = run_muster({"describe", "bash"}).out +
                               "COMP_WORDS=(muster se) COMP_CWORD=1; _muster; echo ${COMPREPLY[*]}\n"
                               "COMP_WORDS=(muster run --no) COMP_CWORD=2; _muster; echo ${COMPREPLY[*]}\n";
    Diagnostics diagnostics;
    EXPECT_EQ(run_child({.arguments = {"bash"}, .input = script}, {}, diagnostics).value().out, "serve\n--no-record\n");
}

TEST_F(run, the_science_building_evacuates_completely) {
    ASSERT_EQ(run_muster({"run", "content/scenarios/university.yaml", "--out", sandbox / "out"}).status, 0);
    const json result = summary("out");
    EXPECT_GE(result["people"]["total"], 350);
    EXPECT_EQ(result["people"]["out"], result["people"]["total"]);
    EXPECT_LT(read_file(recording).size(), 5'000'000);
}

}  // namespace
}  // namespace muster
