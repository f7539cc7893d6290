#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "record/format.hpp"
#include "record/papers.hpp"
#include "record/recording_file.hpp"

namespace muster {

// All of a recording but its frames and scenes.
struct DrillLog {
    Premise premise;
    std::vector<StampedCommand> commands;
    std::vector<StampedSample> samples;
    std::vector<StampedReport> traffic;
    std::vector<StampedHash> hashes;
    Events events;
    Outcome outcome;
    Papers papers;
    std::string created;        // ISO 8601 in UTC
    bool complete = false;      // if not, the drill is still going on, or its process was killed
    bool inputs_intact = true;  // the scenario, the seed and the commands are the ones that were recorded
};

// A recording opened for reading, as it stood at that moment. The file and its folder are never changed.
// Every call throws BadInput if the file is unreadable, foreign, damaged or too new.
class Recording {
public:
    explicit Recording(std::filesystem::path path);

    const DrillLog& log() const { return log_; }
    std::string scene(std::uint32_t revision) const;
    std::string last_scene() const;

    // Visits every frame from tick 0 to the outcome's, ten a second.
    void each_frame(const std::function<void(const Frame&)>& visit) const;

    [[noreturn]] void refuse_as_damaged(std::string_view evidence) const { file_.refuse_as_damaged(evidence); }

private:
    friend class FrameCursor;

    struct BlockEntry {
        Tick tick = 0;
        bool keyframe = false;
    };

    void read_inputs(const Database& database);
    void read_outcomes(const Database& database);
    void check_blobs() const;
    std::string block(Tick tick) const;
    std::string stored_scene(std::uint32_t revision, bool whole) const;

    RecordingFile file_;
    DrillLog log_;
    std::vector<BlockEntry> blocks_;
    std::map<std::uint32_t, bool> scenes_;  // by revision: whether it is stored whole, and not as a change
};

}  // namespace muster
