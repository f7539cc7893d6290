#include "record/results.hpp"

#include "record/files.hpp"
#include "record/result_text.hpp"
#include "record/street_results.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;

constexpr const char* recording_file = "drill.muster";
constexpr const char* trajectories_file = "trajectories.txt";
constexpr const char* events_file = "events.csv";
constexpr const char* people_file = "people.csv";
constexpr const char* trainees_file = "trainees.csv";
constexpr const char* rooms_file = "rooms.csv";
constexpr const char* margins_file = "margins.csv";
constexpr const char* signals_file = "signals.csv";
constexpr const char* trials_file = "trials.csv";
constexpr const char* driving_file = "driving.csv";
constexpr const char* summary_file = "summary.json";

}  // namespace

// The summary moves in last: a script that sees the new one finds the rest in place.
ResultFolder::ResultFolder(fs::path folder)
    : files_(std::move(folder), {recording_file, trajectories_file, events_file, people_file, trainees_file, rooms_file,
                                 margins_file, signals_file, trials_file, driving_file, summary_file}) {}

fs::path ResultFolder::recording_path() const { return files_.staged(recording_file); }

void ResultFolder::write_tables(const Outcome& outcome, const Events& events, const Register& attendance) {
    files_.write(summary_file, summary_json(outcome, events));
    files_.write(people_file, people_csv(outcome));
    files_.write(events_file, events_csv(events));
    if (!outcome.trainees.empty() || !attendance.attendees.empty())
        files_.write(trainees_file, trainees_csv(outcome, attendance));
    if (outcome.has_streets) files_.write(signals_file, signals_csv(events));
    if (const std::string trials = trials_csv(events, attendance); !trials.empty()) files_.write(trials_file, trials);
}

void ResultFolder::write_rooms(const Outcome& outcome, const RoomHistory& history) {
    if (!outcome.fire || !outcome.fire->mattered()) return;
    files_.write(rooms_file, rooms_csv(*outcome.fire, history));
    files_.write(margins_file, margins_csv(*outcome.fire));
}

void ResultFolder::write_driving(const Recording& recording) {
    if (const std::string text = driving_csv(recording); !text.empty()) files_.write(driving_file, text);
}

void ResultFolder::write_trajectories(const Recording& recording, const std::function<void(Tick)>& on_frame) {
    OutputFile file = files_.open(trajectories_file);
    file.write(trajectories_header);
    recording.each_frame([&](const Frame& frame) {
        file.write(trajectory_rows(frame, recording.log().outcome.origin_m));
        on_frame(frame.tick);
    });
    file.close();
}

bool ResultFolder::holds_same_drill() const {
    const fs::path earlier = files_.target(summary_file);
    const fs::path fresh = files_.staged(summary_file);
    std::error_code absent;
    return fs::file_size(earlier, absent) == fs::file_size(fresh) && read_file(earlier) == read_file(fresh);
}

bool holds_a_drill(const fs::path& folder) {
    std::error_code absent;
    return fs::exists(folder / people_file, absent) && fs::exists(folder / summary_file, absent);
}

}  // namespace muster
