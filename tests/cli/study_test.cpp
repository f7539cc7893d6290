#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/program.hpp"
#include "core/child.hpp"
#include "study/studies.hpp"

namespace muster {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using Words = std::vector<std::string>;

class study_command : public testing::Test {
protected:
    Words arguments(const std::string& text, Words options, const std::string& out = "out") const {
        options.insert(options.begin(), {"study", sandbox.write("drill.yaml", text), "--out", sandbox / out});
        return options;
    }

    // For cells that have no comma.
    std::vector<std::map<std::string, std::string>> rows() const {
        std::istringstream lines(sandbox.read("out/runs.csv"));
        std::string header;
        std::getline(lines, header);
        std::vector<std::map<std::string, std::string>> found;
        for (std::string line; std::getline(lines, line);) {
            std::istringstream names(header);
            std::istringstream cells(line);
            found.emplace_back();
            for (std::string name; std::getline(names, name, ',');) std::getline(cells, found.back()[name], ',');
        }
        return found;
    }

    json single_run(const std::string& text, const std::string& seed) const {
        run_muster({"run", sandbox.write("single.yaml", text), "--out", sandbox / "single", "--seed", seed});
        return json::parse(sandbox.read("single/summary.json"));
    }

    Sandbox sandbox;
    std::string office = two_exits + few_staff;
};

TEST_F(study_command, each_run_is_that_of_muster_run_with_its_seed) {
    const Finished finished =
        run_muster(arguments(office, {"--runs", "3", "--seed", "7", "--vary", "movement=measured,design"}));
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(finished.err, "");
    EXPECT_THAT(finished.out, HasSubstr("movement=design: 0 of 3 incomplete; mean "));
    EXPECT_THAT(sandbox.names("out"), ElementsAre("report.html", "runs.csv", "summary.json"));
    Words seeds;
    double sum_s = 0;
    for (auto row : rows()) {
        const json single = single_run(office + "movement: " + row["value"], row["seed"]);
        EXPECT_EQ(single["state_hash"], row["state_hash"]);
        EXPECT_EQ(single["evacuation_s"], std::stod(row["evacuation_s"]));
        EXPECT_EQ(single["exits"]["west"], std::stoi(row["exit:west"]));
        seeds.push_back(row["seed"]);
        if (row["value"] == "design") sum_s += std::stod(row["evacuation_s"]);
    }
    EXPECT_THAT(seeds, ElementsAre("7", "8", "9", "7", "8", "9"));
    const json times = json::parse(sandbox.read("out/summary.json"))["variants"][1]["evacuation_s"];
    EXPECT_NEAR(times["mean"].get<double>(), sum_s / 3, 1e-3);
    EXPECT_TRUE(times["p95"].is_null());
}

TEST_F(study_command, a_fire_gives_each_runs_margins_and_doses) {
    const std::string text = two_exits + R"(duration: 90
people: [{id: staff, room: office, count: 4, delay: {uniform: [50, 70]}}]
fires: [{id: burner, room: office, at: [1, 1], growth: ultra-fast, peak: 300}])";
    EXPECT_EQ(run_muster(arguments(text, {"--runs", "2", "--seed", "4"})).status, 0);
    single_run(text, "5");
    const std::string single = sandbox.read("single/margins.csv");
    const std::size_t row = single.find("\noffice,") + 1;
    EXPECT_THAT(sandbox.read("out/margins.csv"),
                HasSubstr("\n5,baseline," + single.substr(row, single.find('\n', row) - row)));
    EXPECT_THAT(sandbox.read("out/doses.csv"), HasSubstr("\n5,baseline,3,staff,"));
    EXPECT_EQ(rows().at(1).at("peak_kw"), "300.0");
    const json worst = json::parse(sandbox.read("out/summary.json"))["variants"][0]["fire"]["rooms"][0];
    EXPECT_EQ(worst["room"], "office");
    EXPECT_EQ(worst["runs_too_late"], 2);
    EXPECT_LT(worst["margin_s"]["max"], 0);
    EXPECT_THAT(sandbox.read("out/report.html"), HasSubstr("visibility 10 m, 60 °C"));
}

TEST_F(study_command, the_files_do_not_depend_on_the_threads) {
    for (const char* threads : {"1", "5"}) {
        EXPECT_EQ(
            run_muster(arguments(office, {"--runs", "6", "--close-each-exit", "--threads", threads}, threads)).status,
            0);
    }
    EXPECT_TRUE(sandbox.contents("1") == sandbox.contents("5"));
}

TEST_F(study_command, an_incomplete_run_is_a_result_with_no_time) {
    EXPECT_EQ(run_muster(arguments(office + "duration: 1", {"--runs", "1"})).status, 0);
    EXPECT_EQ(rows().at(0)["status"], "incomplete");
    EXPECT_EQ(rows().at(0)["evacuation_s"], "");
    const json summary = json::parse(sandbox.read("out/summary.json"));
    EXPECT_EQ(summary["incomplete"], 1);
    EXPECT_TRUE(summary["variants"][0]["evacuation_s"].is_null());
}

TEST_F(study_command, a_failed_run_is_named_and_the_others_are_kept) {
    // Whether the body fits into the cupboard depends on the size that the seed gives it.
    const std::string tight = R"(muster: 1
duration: 1
building: {floors: [{id: ground, rooms: [{id: cupboard, rect: [0, 0, 0.8, 0.8]}], doors: [{id: out, at: [0.4, 0], width: 0.8}]}]}
people: [{id: caretaker, room: cupboard, count: 1, radius: {uniform: [0.1, 0.6]}}]
)";
    const auto loads = [&](int seed) {
        return run_muster({"run", sandbox.write("tight.yaml", tight), "--out", sandbox / "single", "--no-record",
                           "--seed", std::to_string(seed)})
                   .status == 0;
    };
    int seed = 1;
    while (seed < 50 && (!loads(seed) || loads(seed + 1))) ++seed;
    const Finished finished = run_muster(arguments(tight, {"--runs", "2", "--seed", std::to_string(seed)}));
    EXPECT_EQ(finished.status, 1);
    const std::string named = "seed " + std::to_string(seed + 1);
    EXPECT_THAT(finished.err, HasSubstr(named + ": the run failed: group 'caretaker'"));
    EXPECT_THAT(sandbox.read("out/report.html"), HasSubstr("Failed: " + named));
    EXPECT_NE(rows().at(0)["state_hash"], "");
    EXPECT_EQ(rows().at(1)["status"], "failed");
}

TEST_F(study_command, a_refused_interrupted_or_unwritable_study_leaves_the_earlier_one) {
    ASSERT_EQ(run_muster(arguments(office, {"--runs", "2"})).status, 0);
    const auto earlier = sandbox.contents("out");
    for (const Words& options : std::vector<Words>{{},
                                                   {"--runs", "0"},
                                                   {"--runs", "2", "--vary", ""},
                                                   {"--runs", "2", "--vary", "inner.width=1,99"},
                                                   {"--runs", "2", "--vary", "alarm=1", "--vary", "movement=design"},
                                                   {"--runs", "2", "--seed", "18446744073709551615"},
                                                   {"--runs", "1000000", "--close-each-exit"}}) {
        const Finished refused = run_muster(arguments(office, options));
        EXPECT_EQ(refused.status, 2) << testing::PrintToString(options);
        EXPECT_THAT(refused.err, HasSubstr("\n  fix: "));
    }
    EXPECT_THAT(run_muster(arguments(office + "alrm: 1", {"--runs", "2"})).err, HasSubstr("drill.yaml:11: "));
    EXPECT_EQ(run_muster(arguments(office, {"--runs", "3"}), {.most_file_bytes = 2000}).status, 1);

    Program endless(arguments(office, {"--runs", "1000000"}));
    ASSERT_TRUE(eventually([&] { return sandbox.names("out").size() > earlier.size(); }));
    EXPECT_EQ(endless.stop(SIGINT).status, 128 + SIGINT);
    auto left = sandbox.contents("out");
    std::erase_if(left, [](const auto& file) { return file.first.starts_with("unfinished-"); });
    EXPECT_TRUE(left == earlier);
}

TEST_F(study_command, continues_from_the_runs_that_it_finished_even_if_the_last_is_cut_short) {
    const Words options{"--runs", "100", "--threads", "1"};
    ASSERT_EQ(run_muster(arguments(office, options, "whole")).status, 0);
    std::filesystem::path journal;
    Program killed(arguments(office, options));
    ASSERT_TRUE(eventually([&] {
        std::error_code error;
        for (const auto& file : std::filesystem::directory_iterator(sandbox / "out", error))
            journal = file.path().extension() == ".runs" ? file.path() : journal;
        return !journal.empty() && std::filesystem::file_size(journal) > 3000;
    }));
    ASSERT_EQ(killed.stop(SIGKILL).status, 128 + SIGKILL);
    std::filesystem::resize_file(journal, std::filesystem::file_size(journal) - 7);

    EXPECT_EQ(run_muster(arguments(office + "alarm: 1", options)).err, "");
    EXPECT_THAT(run_muster(arguments(office, options)).err,
                testing::MatchesRegex("Continuing from [1-9][0-9]* of 100 runs\n"));
    EXPECT_TRUE(sandbox.contents("out") == sandbox.contents("whole"));
}

TEST_F(study_command, gives_the_same_files_on_three_ranks) {
    if (run_muster({"--version"}).out.find("MPI: built") == std::string::npos)
        GTEST_SKIP() << "Open MPI is not installed";
    const Words options{"--runs", "20", "--vary", "movement=measured,design"};
    ASSERT_EQ(run_muster(arguments(office, options, "alone")).status, 0);
    const auto on_ranks = [&](const Words& first, const Words& others) {
        Words words{
            "mpirun", "--oversubscribe", "--allow-run-as-root", "--mca", "btl",   "self,vader", "--mca",    "pml",
            "ob1",    "--mca",           "oob_tcp_if_include",  "lo",    "--mca", "plm",        "isolated", "-np",
            "1",      MUSTER_PROGRAM};
        words.insert(words.end(), first.begin(), first.end());
        words.insert(words.end(), {":", "-np", "2", MUSTER_PROGRAM});
        words.insert(words.end(), others.begin(), others.end());
        Diagnostics diagnostics;
        return run_child({.arguments = words, .package = "openmpi-bin", .seconds = 600}, {}, diagnostics).value();
    };
    const ChildOutput together = on_ranks(arguments(office, options), arguments(office, options));
    EXPECT_EQ(together.status, 0) << together.errors;
    EXPECT_THAT(together.errors, HasSubstr("Running on 3 ranks"));
    EXPECT_TRUE(sandbox.contents("out") == sandbox.contents("alone"));

    const ChildOutput apart = on_ranks(arguments(office, options), arguments(office, {"--runs", "21"}));
    EXPECT_NE(apart.status, 0);
    EXPECT_THAT(apart.errors, HasSubstr("has another scenario, other options"));
}

TEST_F(study_command, does_not_replace_the_summary_of_a_single_run) {
    const json single = single_run(office, "1");
    EXPECT_EQ(run_muster(arguments(office, {"--runs", "1"}, "single")).status, 2);
    EXPECT_EQ(json::parse(sandbox.read("single/summary.json")), single);
}

TEST_F(study_command, a_spreadsheet_takes_no_cell_for_a_formula) {
    ASSERT_EQ(run_muster(arguments(office, {"--runs", "1", "--vary", "name==1+1"})).status, 0);
    EXPECT_EQ(rows().at(0)["value"], "'=1+1");
}

}  // namespace
}  // namespace muster
