#pragma once

#include <condition_variable>
#include <exception>
#include <filesystem>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "record/format.hpp"
#include "record/papers.hpp"

namespace muster {

struct SceneRevision {
    std::uint32_t revision = 0;
    std::shared_ptr<const std::string> encoded;
};

// All that has happened since the stretch before, in a second at most. A recording holds all of a stretch or none.
struct Stretch {
    std::vector<StampedCommand> commands;
    std::vector<StampedSample> samples;
    std::vector<StampedReport> traffic;
    std::vector<StampedHash> hashes;
    std::vector<SceneRevision> scenes;
    std::vector<Frame> frames;
    Events events;
    Outcome outcome;                     // at its end
    std::optional<Register> attendance;  // if it has changed
};

// Writes a recording on a thread of its own. After a failed write the file keeps the stretches before it, and the rest
// wait in memory: `add` takes its stretch and throws that Failure, while `flush` and `close` try again and throw only
// if that fails too.
class Recorder {
public:
    // Makes the file, which must not exist, and writes the drill as it stands before its first step.
    Recorder(const std::filesystem::path& path, const Premise& premise, const Stretch& opening);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void add(Stretch stretch);  // waits only if the disk has fallen far behind
    void flush();               // waits until all that was added is in the file
    void close();               // flushes, and marks the recording as complete

private:
    class Tables;

    void write_until_stopped();
    void stop();

    std::unique_ptr<Tables> tables_;

    std::mutex mutex_;  // guards the next four
    std::vector<Stretch> queue_;
    std::size_t unwritten_bytes_ = 0;
    std::exception_ptr failure_;  // while it is set, nothing is written
    bool stopping_ = false;

    std::condition_variable changed_;
    std::thread thread_;
};

}  // namespace muster
