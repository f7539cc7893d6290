#pragma once

#include <filesystem>
#include <functional>

#include "frame/frame.hpp"
#include "record/fire_results.hpp"
#include "record/recording.hpp"
#include "record/staged_files.hpp"

namespace muster {

// The result files of one drill. They are written aside, and replace the folder's earlier ones only on `commit`.
// Every call throws Failure if it cannot write.
class ResultFolder {
public:
    explicit ResultFolder(std::filesystem::path folder);

    std::filesystem::path recording_path() const;  // where to record, for the recording to be one of the results

    // summary.json, people.csv and events.csv, trainees.csv if any real person took part, and those of streets.
    void write_tables(const Outcome& outcome, const Events& events, const Register& attendance = {});

    // rooms.csv and margins.csv, if anything burned or a room's air was prescribed.
    void write_rooms(const Outcome& outcome, const RoomHistory& history);

    void write_driving(const Recording& recording);  // if anyone drove

    // Calls `on_frame` as it goes, which may throw to stop it.
    void write_trajectories(const Recording& recording, const std::function<void(Tick)>& on_frame);

    // Whether the folder's earlier results have the very summary that was just written.
    bool holds_same_drill() const;

    // Moves the new files in, and removes the other result files of an earlier drill unless `spare` says so.
    void commit(const std::function<bool(const std::filesystem::path&)>& spare = {}) { files_.commit(spare); }

private:
    StagedFiles files_;
};

bool holds_a_drill(const std::filesystem::path& folder);  // whether a drill's results are in it

}  // namespace muster
