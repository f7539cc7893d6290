#include "record/recorder.hpp"

#include <fmt/core.h>

#include <iterator>
#include <system_error>
#include <utility>

#include "core/hash.hpp"
#include "frame/codec.hpp"
#include "frame/packing.hpp"
#include "frame/scene_change.hpp"
#include "record/database.hpp"
#include "record/paper_tables.hpp"
#include "record/recording_file.hpp"
#include "record/writer_claim.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_unwritten_bytes = std::size_t{64} << 20;

// Seeds and hashes are text because SQLite's integers are signed.
constexpr const char* schema = R"(
CREATE TABLE drill (scenario TEXT NOT NULL, seed TEXT NOT NULL, rules_version INTEGER NOT NULL, created TEXT NOT NULL);
CREATE TABLE progress (complete INTEGER NOT NULL, outcome BLOB NOT NULL, blocks INTEGER NOT NULL,
                       inputs_checksum TEXT NOT NULL, events_checksum TEXT NOT NULL);
CREATE TABLE commands (id INTEGER PRIMARY KEY, tick INTEGER NOT NULL, scripted INTEGER NOT NULL, json TEXT NOT NULL);
CREATE TABLE samples (tick INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE traffic (tick INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE hashes (tick INTEGER PRIMARY KEY, hash TEXT NOT NULL);
CREATE TABLE events (id INTEGER PRIMARY KEY, tick INTEGER NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL,
                     detail TEXT NOT NULL);
CREATE TABLE scenes (revision INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE scene_changes (revision INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE blocks (tick INTEGER PRIMARY KEY, keyframe INTEGER NOT NULL, data BLOB NOT NULL);
)";

// A block takes a few kilobytes, and would leave much of a larger page empty.
constexpr int page_bytes = 1024;

// Roughly what a stretch takes in memory. Never 0.
std::size_t weight(const Stretch& stretch) {
    constexpr std::size_t bytes_per_row = 15;
    std::size_t bytes = sizeof stretch + stretch.outcome.people.size() * sizeof(Outcome::Person);
    for (const Frame& frame : stretch.frames) {
        bytes += sizeof frame + frame.openings.size() + frame.people.x_mm.size() * bytes_per_row +
                 frame.streets.movers.values.size() * sizeof(std::int32_t);
    }
    for (const SceneRevision& scene : stretch.scenes) bytes += scene.encoded->size();
    return bytes;
}

}  // namespace

// The file keeps SQLite's rollback journal. With a write-ahead log, a killed drill's last minutes would lie in a
// second file, and be lost to whoever copies only the first.
class Recorder::Tables {
public:
    explicit Tables(const fs::path& path) : path_(path), claim_(path) {}

    void open(const Premise& premise, const Stretch& opening) {
        transact([&] {
            database_->execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                           recording_application_id, recording_format_version, schema));
            database_->prepare("INSERT INTO drill VALUES (?, ?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))")
                .run(premise.scenario, std::to_string(premise.seed), premise.rules_version);
            written_.inputs.add(premise);
            insert(opening);
            store_progress(opening.outcome);
        });
    }

    void append(const std::vector<Stretch>& stretches) {
        transact([&] {
            for (const Stretch& stretch : stretches) insert(stretch);
            store_progress(stretches.back().outcome);
        });
    }

    void complete() {
        transact([&] { database_->execute("UPDATE progress SET complete = 1"); });
    }

private:
    // What the next rows depend on.
    struct Written {
        FrameEncoder encoder;
        std::int64_t blocks = 0;
        Checksum inputs;
        Checksum events;
        std::shared_ptr<const std::string> scene;
        int changes = 0;  // since the last whole scene
    };

    // A failure leaves the file and this object as they were.
    template <class Work>
    void transact(Work work) {
        Written before = written_;
        try {
            as_writer_of(path_, [&] {
                if (!database_) {
                    database_ = std::make_unique<Database>(path_, Database::Access::write);
                    database_->execute(fmt::format("PRAGMA page_size = {}", page_bytes));
                }
                database_->execute("BEGIN IMMEDIATE");
                work();
                database_->execute("COMMIT");
            });
        } catch (...) {
            database_.reset();  // rolls back, and lets readers in
            written_ = std::move(before);
            throw;
        }
    }

    void insert(const SceneRevision& scene) {
        constexpr int most_changes = 50;  // that a reader must apply to reach any scene
        const std::optional<std::string> change = written_.scene && written_.changes < most_changes
                                                      ? scene_change(*written_.scene, *scene.encoded)
                                                      : std::nullopt;
        database_->prepare(change ? "INSERT INTO scene_changes VALUES (?, ?)" : "INSERT INTO scenes VALUES (?, ?)")
            .run(scene.revision, Blob{compress(change ? *change : *scene.encoded)});
        written_.scene = scene.encoded;
        written_.changes = change ? written_.changes + 1 : 0;
    }

    void insert(const Stretch& stretch) {
        for (const StampedCommand& command : stretch.commands) {
            database_->prepare("INSERT INTO commands VALUES (NULL, ?, ?, ?)")
                .run(command.tick, command.scripted ? 1 : 0, command.json);
            written_.inputs.add(command);
        }
        if (!stretch.samples.empty()) {
            database_->prepare("INSERT INTO samples VALUES (?, ?)")
                .run(stretch.samples.front().tick, Blob{encode_samples(stretch.samples)});
        }
        if (!stretch.traffic.empty()) {
            database_->prepare("INSERT INTO traffic VALUES (?, ?)")
                .run(stretch.traffic.front().tick, Blob{encode_reports(stretch.traffic)});
        }
        for (const auto& [tick, hash] : stretch.hashes) {
            database_->prepare("INSERT INTO hashes VALUES (?, ?)").run(tick, hash_text(hash));
        }
        for (const Event& event : stretch.events) {
            database_->prepare("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)")
                .run(event.tick, event.kind, event.subject, event.detail);
            written_.events.add(event);
        }
        for (const SceneRevision& scene : stretch.scenes) insert(scene);
        if (const std::optional<Block> block = written_.encoder.encode(stretch.frames)) {
            database_->prepare("INSERT INTO blocks VALUES (?, ?, ?)")
                .run(block->tick, block->keyframe ? 1 : 0, Blob{block->bytes});
            ++written_.blocks;
        }
        if (stretch.attendance) write_attendance(*database_, *stretch.attendance);
    }

    void store_progress(const Outcome& outcome) {
        database_->execute("DELETE FROM progress");
        database_->prepare("INSERT INTO progress VALUES (0, ?, ?, ?, ?)")
            .run(Blob{encode_outcome(outcome)}, written_.blocks, written_.inputs.text(), written_.events.text());
    }

    fs::path path_;
    WriterClaim claim_;
    std::unique_ptr<Database> database_;
    Written written_;
};

Recorder::Recorder(const fs::path& path, const Premise& premise, const Stretch& opening)
    : tables_(std::make_unique<Tables>(path)) {
    try {
        tables_->open(premise, opening);
    } catch (...) {
        tables_.reset();
        std::error_code ignored;
        fs::remove(path, ignored);
        throw;
    }
    thread_ = std::thread([this] { write_until_stopped(); });
}

Recorder::~Recorder() { stop(); }

void Recorder::add(Stretch stretch) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return failure_ || unwritten_bytes_ < most_unwritten_bytes; });
    unwritten_bytes_ += weight(stretch);
    queue_.push_back(std::move(stretch));
    changed_.notify_all();
    if (failure_) std::rethrow_exception(failure_);
}

void Recorder::flush() {
    std::unique_lock lock(mutex_);
    failure_ = nullptr;
    changed_.notify_all();
    changed_.wait(lock, [&] { return failure_ || unwritten_bytes_ == 0; });
    if (failure_) std::rethrow_exception(failure_);
}

void Recorder::close() {
    if (!tables_) return;
    flush();
    tables_->complete();  // the thread has nothing left to write
    stop();
    tables_.reset();
}

void Recorder::stop() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        failure_ = nullptr;  // what waits gets a last try
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

// Whatever gathers while one transaction waits for the disk goes into the next, so a fast run pays for few.
void Recorder::write_until_stopped() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [&] { return stopping_ || (!failure_ && !queue_.empty()); });
        if (failure_ || queue_.empty()) return;
        std::vector<Stretch> batch = std::exchange(queue_, {});
        lock.unlock();
        std::exception_ptr failure;
        try {
            tables_->append(batch);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        failure_ = failure;
        if (failure) {
            queue_.insert(queue_.begin(), std::move_iterator(batch.begin()), std::move_iterator(batch.end()));
        } else {
            for (const Stretch& stretch : batch) unwritten_bytes_ -= weight(stretch);
        }
        changed_.notify_all();
    }
}

}  // namespace muster
