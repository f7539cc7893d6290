#include "study/journal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>

#include "core/hash.hpp"
#include "frame/packing.hpp"
#include "links/bytes.hpp"
#include "record/failure.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;
using std::uint32_t;

// An entry is a length, and then so many bytes: the run's number and its record, compressed with a checksum.
struct Entry {
    std::size_t run;
    std::string record;
    std::uint64_t bytes;
};

std::optional<Entry> entry_at(int file, std::uint64_t place) {
    const auto read = [&](std::uint64_t at, std::size_t size) {
        const bool fits = at + size <= static_cast<std::uint64_t>(lseek(file, 0, SEEK_END));
        std::string bytes(fits ? size : 0, '\0');
        return pread(file, bytes.data(), bytes.size(), static_cast<off_t>(at)) < 0 ? "" : bytes;
    };
    const auto size = links::ByteReader(read(place, 4)).get<uint32_t>();
    const std::optional<std::string> whole = decompress(read(place + 4, size));
    if (!whole) return std::nullopt;
    links::ByteReader reader(*whole);
    return Entry{reader.get<uint32_t>(), std::string(reader.rest()), std::uint64_t{size} + 4};
}

[[noreturn]] void fail(const fs::path& path) {
    throw Failure(path.string(), std::string("cannot be written: ") + std::strerror(errno),
                  "free some space, and give the same command to continue");
}

int opened(const fs::path& path) {
    const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) fail(path);
    return file;
}

}  // namespace

Journal::Journal(const fs::path& folder, std::uint64_t signature, std::size_t runs)
    : path_(folder / ("unfinished-" + hash_text(signature) + ".runs")), file_(opened(path_)), places_(runs, nowhere) {
    // A lock of this kind is not handed down to the runs' processes. Some clusters' file systems have none.
    if (lockf(file_.number(), F_TLOCK, 0) != 0 && (errno == EAGAIN || errno == EACCES))
        throw BadInput(folder.string(), "the same study is running into this folder", "wait for it, or use another");
    // What follows the last whole entry was cut short, and is written over.
    for (std::optional<Entry> entry; (entry = entry_at(file_.number(), end_)); end_ += entry->bytes) {
        if (entry->run >= runs || places_[entry->run] != nowhere) continue;
        places_[entry->run] = end_;
        ++finished_;
    }
}

Journal::~Journal() {
    if (end_ == 0) discard();
}

void Journal::add(std::size_t run, Reply reply) {
    ++finished_;
    if (reply.failed) {
        failures_[run] = std::move(reply);
        return;
    }
    const std::string packed = compress(links::bytes_of<uint32_t>(run) + reply.bytes);
    const std::string entry = links::bytes_of<uint32_t>(packed.size()) + packed;
    for (std::size_t done = 0; done < entry.size();) {
        const ssize_t written =
            pwrite(file_.number(), &entry[done], entry.size() - done, static_cast<off_t>(end_ + done));
        if (written < 0) fail(path_);
        done += static_cast<std::size_t>(written);
    }
    places_.at(run) = end_;
    end_ += entry.size();
}

Reply Journal::read(std::size_t run) const {
    if (failures_.contains(run)) return failures_.at(run);
    std::optional<Entry> entry = entry_at(file_.number(), places_.at(run));
    if (!entry) throw Failure(path_.string(), "was changed while the study ran", "give the same command to continue");
    return {false, std::move(entry->record)};
}

void Journal::discard() {
    std::error_code ignored;
    fs::remove(path_, ignored);
}

std::vector<std::size_t> Journal::missing() const {
    std::vector<std::size_t> runs;
    for (std::size_t run = 0; run < places_.size(); ++run) {
        if (places_[run] == nowhere && !failures_.contains(run)) runs.push_back(run);
    }
    return runs;
}

}  // namespace muster
