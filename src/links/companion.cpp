#include "links/companion.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstring>
#include <thread>
#include <utility>

#include "core/installation.hpp"

namespace muster::links {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t batch_bytes = 1U << 16U;
constexpr std::size_t most_unsent_bytes = std::size_t{512} << 20U;

bool is_passing(ssize_t result) { return result < 0 && (errno == EAGAIN || errno == EINTR); }

std::array<int, 2> socket_pair() {
    std::array ends{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    return ends;
}

}  // namespace

void Mailbox::post(std::string_view bytes) {
    open_ = open_ && unsent_bytes() < most_unsent_bytes;
    if (!open_) return;
    const auto size = static_cast<std::uint32_t>(bytes.size());
    const std::size_t batches = unsent_bytes() / batch_bytes;
    out_.append(reinterpret_cast<const char*>(&size), sizeof size).append(bytes);
    if (unsent_bytes() / batch_bytes > batches) flush();
}

void Mailbox::flush() {
    while (unsent_bytes() > 0) {
        const ssize_t moved = send(socket_, &out_[sent_], unsent_bytes(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (is_passing(moved)) break;
        sent_ = moved < 0 ? out_.size() : sent_ + static_cast<std::size_t>(moved);  // `collect` finds it closed
    }
    if (sent_ >= unsent_bytes()) out_.erase(0, std::exchange(sent_, 0));
}

std::optional<std::string> Mailbox::next_whole() {
    std::uint32_t size = 0;
    if (in_.size() - taken_ < sizeof size) return std::nullopt;
    std::memcpy(&size, &in_[taken_], sizeof size);
    if (in_.size() - taken_ - sizeof size < size) return std::nullopt;
    taken_ += sizeof size + size;
    return in_.substr(taken_ - size, size);
}

std::optional<std::string> Mailbox::collect() {
    for (;;) {
        if (std::optional<std::string> message = next_whole()) return message;
        flush();
        in_.erase(0, std::exchange(taken_, 0));
        std::array<char, batch_bytes> piece;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is filled next
        const ssize_t moved = recv(socket_, piece.data(), piece.size(), MSG_DONTWAIT);
        if (moved <= 0) {
            open_ = open_ && is_passing(moved);
            return std::nullopt;
        }
        in_.append(piece.data(), static_cast<std::size_t>(moved));
    }
}

void Mailbox::wait(std::chrono::milliseconds longest) const {
    pollfd wanted{socket_, static_cast<short>(unsent_bytes() > 0 ? POLLIN | POLLOUT : POLLIN), 0};
    poll(&wanted, 1, static_cast<int>(longest.count()));
}

bool has_companion(const char* name) { return access(muster_program().replace_filename(name).c_str(), X_OK) == 0; }

Companion::Companion(const char* name) : Companion(name, socket_pair()) {}

Companion::Companion(const char* name, std::array<int, 2> ends) : socket_(ends[0]), mailbox_(ends[0]) {
    const Descriptor far_end(ends[1]);
    int process = 0;
    const std::string program = muster_program().replace_filename(name);
    if (start_process({program}, {}, {ends[1], STDERR_FILENO, STDERR_FILENO}, process) == 0) process_.emplace(process);
}

void Companion::await_end(std::chrono::milliseconds longest) {
    const auto deadline = std::chrono::steady_clock::now() + longest;
    while (process_ && !process_->ending() && std::chrono::steady_clock::now() < deadline) {
        if (!mailbox_.collect()) std::this_thread::sleep_for(2ms);
    }
}

}  // namespace muster::links
