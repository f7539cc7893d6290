#include "links/ranks.hpp"

#include <cstdlib>
#include <stdexcept>

#include "links/bytes.hpp"

namespace muster::links {

using namespace std::chrono_literals;
using std::uint32_t;

bool is_one_of_ranks() {
    const auto exceeds_one = [](const char* name) {
        const char* count = secure_getenv(name);
        return count != nullptr && std::strtol(count, nullptr, 10) > 1;
    };
    return exceeds_one("OMPI_COMM_WORLD_SIZE") ||
           (exceeds_one("SLURM_STEP_NUM_TASKS") && secure_getenv("PMIX_RANK") != nullptr);
}

Ranks::Ranks() {
    std::optional<std::string> first;
    while (!first) first = next(1s);
    ByteReader reader(*first);
    own_ = reader.get<uint32_t>();
    count_ = reader.get<uint32_t>();
}

std::optional<std::string> Ranks::next(std::chrono::milliseconds longest) {
    Mailbox& mailbox = relay_.mailbox();
    if (std::optional<std::string> bytes = mailbox.collect()) return bytes;
    if (!mailbox.is_open()) throw std::runtime_error("muster-mpi has ended, so this rank is cut off from the others");
    mailbox.wait(longest);
    return mailbox.collect();
}

void Ranks::send(std::size_t rank, std::string_view bytes) {
    relay_.mailbox().post(bytes_of<uint32_t>(rank).append(bytes));
}

std::optional<Ranks::Letter> Ranks::receive(std::chrono::milliseconds longest) {
    const std::optional<std::string> bytes = next(longest);
    if (!bytes) return std::nullopt;
    ByteReader reader(*bytes);
    return Letter{reader.get<uint32_t>(), std::string(reader.rest())};
}

void Ranks::finish() {
    relay_.mailbox().post("");
    relay_.await_end(24h);
}

}  // namespace muster::links
