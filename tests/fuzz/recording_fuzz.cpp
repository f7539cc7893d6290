// A recording is damaged, and then debriefed, exported and reported on. The first byte chooses what the rest replaces.
// Compressed parts are compressed again, since their checksums would otherwise keep the fuzzer from all behind them.

#include <fmt/core.h>

#include "frame/packing.hpp"
#include "fuzz/target.hpp"
#include "links/bytes.hpp"
#include "record/failure.hpp"
#include "record/results.hpp"
#include "record/sandbox.hpp"
#include "report/drill_report.hpp"
#include "report/recorded_class.hpp"
#include "runner/drills.hpp"
#include "server/hosting.hpp"

namespace muster::fuzz {
namespace {

struct Part {
    const char* table;
    const char* column;
    bool compressed = true;
};
constexpr std::array parts{Part{"blocks", "data"},  Part{"progress", "outcome"},
                           Part{"scenes", "data"},  Part{"scene_changes", "data"},
                           Part{"samples", "data"}, Part{"attendance", "json", false}};

const std::string& sound_recording() {
    static const std::string bytes =
        read_file(record_class(Sandbox() / "drill.muster", {.scenario = read_file("tests/fuzz/everything.yaml"),
                                                            .walkers = {{.name = "Ann", .waits_s = 0}},
                                                            .seconds = 2}));
    return bytes;
}

std::string damaged(const Sandbox& folder, std::size_t choice, std::string_view rest) {
    std::string bytes = sound_recording();
    // Any other choice changes single bytes of the file itself.
    for (links::ByteReader reader(rest); choice >= parts.size() && !reader.rest().empty();) {
        const std::size_t at = reader.get<std::uint32_t>() % bytes.size();
        bytes[at] = reader.get<char>();
    }
    std::string path = folder.write("drill.muster", bytes);
    if (choice >= parts.size()) return path;
    const auto& [table, column, compressed] = parts.at(choice);
    const std::string sql =
        fmt::format("UPDATE {0} SET {1} = ? WHERE rowid = (SELECT min(rowid) FROM {0})", table, column);
    Database(path, Database::Access::write)
        .prepare(sql.c_str())
        .run(Blob{compressed ? compress(rest) : std::string(rest)});
    return path;
}

// To the instructor and a trainee, forwards and then back.
void debrief(const std::string& path) {
    Hosting hosting(small_scenario(""));
    std::filesystem::copy_file(path, hosting.folder / "data/damaged.muster");
    hosting.enrol("Bo");
    if (hosting.request("POST /api/debrief", R"({"drill": "damaged.muster"})").status != 200) return;
    for (const double time_s : {0.35, 0.9, 1.5, 2.0, 0.0}) {
        hosting.request("POST /api/debrief", fmt::format(R"({{"time_s": {}}})", time_s));
        hosting.pass(std::chrono::milliseconds(100));
    }
    if (testing::Test::HasFailure()) throw std::logic_error("a client could not follow what it was sent");
}

void take(std::string_view input) {
    if (input.empty()) return;
    const Sandbox folder;
    try {
        const std::string path = damaged(folder, input.front() & 7, input.substr(1));
        const Recording recording(path);
        const DrillLog& log = recording.log();
        const bool brief = log.outcome.tick <= 10'000;  // a long drill is allowed to take long
        if (brief) debrief(path);
        ResultFolder results(folder / "results");
        results.write_tables(log.outcome, log.events, log.papers.attendance);
        results.write_rooms(log.outcome, room_history(recording));
        if (!brief) return;
        results.write_trajectories(recording, [](Tick /*tick*/) {});
        drill_report(recording, review_recording(recording, [](Tick /*tick*/) {}));
    } catch (const BadInput& /*refusal*/) {  // NOLINT(bugprone-empty-catch): that is the right answer
    }
}

std::vector<std::string> seeds() {
    const Sandbox folder;
    const Database database(folder.write("drill.muster", sound_recording()), Database::Access::read);
    std::vector<std::string> inputs{"\7"};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        Statement row =
            database.prepare(fmt::format("SELECT {} FROM {}", parts.at(i).column, parts.at(i).table).c_str());
        if (row.next())
            inputs.push_back(static_cast<char>(i) +
                             (parts.at(i).compressed ? decompress(row.bytes(0)).value() : std::string(row.bytes(0))));
    }
    return inputs;
}

[[maybe_unused]] const bool added = add("recording", {take, seeds});

}  // namespace
}  // namespace muster::fuzz
