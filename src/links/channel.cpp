#include "links/channel.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>

namespace muster::links {
namespace {

constexpr std::uint32_t most_bytes = 512U << 20U;

template <class Move>
bool move_all(int socket, short event, std::size_t size, Deadline deadline, Move move) {
    for (std::size_t done = 0; done < size;) {
        const ssize_t moved = move(done);
        if (moved > 0) {
            done += static_cast<std::size_t>(moved);
            continue;
        }
        const auto left =
            std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now()).count();
        if (moved == 0 || (errno != EAGAIN && errno != EINTR) || left <= 0) return false;
        pollfd wanted{socket, event, 0};
        poll(&wanted, 1, static_cast<int>(std::min<long long>(left, 60'000)));
    }
    return true;
}

bool receive_all(int socket, char* into, std::size_t size, Deadline deadline) {
    return move_all(socket, POLLIN, size, deadline,
                    [&](std::size_t done) { return recv(socket, into + done, size - done, MSG_DONTWAIT); });
}

}  // namespace

bool send_message(int socket, std::string_view bytes, Deadline deadline) {
    const auto size = static_cast<std::uint32_t>(bytes.size());
    const std::string whole = std::string(reinterpret_cast<const char*>(&size), sizeof size).append(bytes);
    return move_all(socket, POLLOUT, whole.size(), deadline, [&](std::size_t done) {
        return send(socket, &whole[done], whole.size() - done, MSG_DONTWAIT | MSG_NOSIGNAL);
    });
}

std::optional<std::string> receive_message(int socket, Deadline deadline) {
    std::uint32_t size = 0;
    if (!receive_all(socket, reinterpret_cast<char*>(&size), sizeof size, deadline) || size > most_bytes)
        return std::nullopt;
    std::string bytes(size, '\0');
    return receive_all(socket, bytes.data(), size, deadline) ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace muster::links
