#include "study/running.hpp"

#include <fmt/core.h>

#include <deque>

#include "core/parallel.hpp"
#include "links/bytes.hpp"
#include "record/failure.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;
using std::uint32_t;

// A helping rank asks once for each of its workers, and again with each result. Each ask is answered, by a run's number
// or by `no_run`.
constexpr uint32_t no_run = ~uint32_t{0};

std::string ask(const Study& study, std::size_t run, const Reply& reply = {}) {
    links::ByteWriter writer;
    writer.put<std::uint64_t>(study.signature).put<uint32_t>(run).put<std::uint8_t>(reply.failed ? 1 : 0);
    return writer.bytes + reply.bytes;
}

ProcessPool::Work work_of(const Study& study, int threads) {
    return [&study, threads](std::size_t run) {
        std::string bytes;
        with_threads(threads, [&] { bytes = pack(run_variant(study.variant_of(run), study.seed_of(run))); });
        return bytes;
    };
}

void take_ask(const Study& study, const links::Ranks::Letter& letter, Journal& journal) {
    links::ByteReader reader(letter.bytes);
    if (reader.get<std::uint64_t>() != study.signature) {
        throw BadInput(fmt::format("rank {}", letter.from),
                       "has another scenario, other options or another build of Muster",
                       "give every rank the same files and the same command");
    }
    const auto run = reader.get<uint32_t>();
    const bool failed = reader.get<std::uint8_t>() != 0;
    if (run != no_run) journal.add(run, {failed, std::string(reader.rest())});
}

}  // namespace

void do_runs(const Study& study, Journal& journal, int threads, const Heartbeat& heartbeat, links::Ranks* ranks) {
    const std::vector<std::size_t> missing = journal.missing();
    auto next = missing.begin();
    const std::size_t cores = threads > 0 ? static_cast<std::size_t>(threads) : ranks != nullptr ? 1 : usable_cores();
    const std::size_t workers = std::clamp<std::size_t>(missing.size(), 1, cores);
    const auto threads_each = static_cast<int>(std::max<std::size_t>(std::min(cores, usable_cores()) / workers, 1));
    ProcessPool pool(work_of(study, threads_each), workers);
    // A helper signs off with an empty letter.
    for (std::size_t helpers = ranks != nullptr ? ranks->count() - 1 : 0;
         helpers > 0 || journal.finished() < journal.runs();) {
        while (next != missing.end() && pool.start(*next)) ++next;
        pool.collect(ranks != nullptr ? 5ms : 100ms,
                     [&](std::size_t run, Reply reply) { journal.add(run, std::move(reply)); });
        heartbeat(journal.finished());
        while (const std::optional<links::Ranks::Letter> letter = helpers > 0 ? ranks->receive(0ms) : std::nullopt) {
            if (letter->bytes.empty()) {
                --helpers;
                continue;
            }
            take_ask(study, *letter, journal);
            ranks->send(letter->from, links::bytes_of<uint32_t>(next == missing.end() ? no_run : *next++));
        }
    }
}

void help_with_runs(const Study& study, int threads, const Heartbeat& heartbeat, links::Ranks& ranks) {
    auto workers = static_cast<std::size_t>(std::max(threads, 1));
    ProcessPool pool(work_of(study, 1), workers);
    for (std::size_t i = 0; i < workers; ++i) ranks.send(0, ask(study, no_run));
    for (std::deque<std::size_t> given; workers > 0; heartbeat(0)) {
        pool.collect(5ms, [&](std::size_t run, const Reply& reply) { ranks.send(0, ask(study, run, reply)); });
        while (const std::optional<links::Ranks::Letter> letter = ranks.receive(0ms)) {
            const auto run = links::ByteReader(letter->bytes).get<uint32_t>();
            if (run == no_run) --workers;
            if (run != no_run) given.push_back(run);
        }
        while (!given.empty() && pool.start(given.front())) given.pop_front();
    }
    ranks.send(0, "");
}

}  // namespace muster
