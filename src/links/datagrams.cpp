#include "links/datagrams.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>

#include <charconv>
#include <system_error>

namespace muster::links {
namespace {

std::optional<sockaddr_in> address_of(const Endpoint& endpoint) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(endpoint.port)};
    return inet_pton(AF_INET, endpoint.address.c_str(), &address.sin_addr) == 1 ? std::optional(address) : std::nullopt;
}

}  // namespace

std::optional<Endpoint> read_endpoint(std::string_view text) {
    Endpoint endpoint;
    if (const std::size_t colon = text.rfind(':'); colon != std::string_view::npos) {
        if (text.substr(0, colon) != "localhost") endpoint.address = text.substr(0, colon);
        text.remove_prefix(colon + 1);
    }
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), endpoint.port);
    const bool sound = error == std::errc() && end == text.data() + text.size() && address_of(endpoint);
    return sound ? std::optional(endpoint) : std::nullopt;
}

DatagramSocket::DatagramSocket(const Endpoint& own)
    : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)), own_(own) {
    sockaddr_in address = address_of(own).value();
    auto* any = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(socket_.number(), any, size) != 0 || getsockname(socket_.number(), any, &size) != 0)
        throw std::system_error(errno, std::generic_category());
    own_.port = ntohs(address.sin_port);
}

std::optional<std::string> DatagramSocket::receive() const {
    std::array<char, 65'536> bytes;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is filled next
    const ssize_t size = recv(socket_.number(), bytes.data(), bytes.size(), 0);
    return size < 0 ? std::nullopt : std::optional(std::string(bytes.data(), static_cast<std::size_t>(size)));
}

}  // namespace muster::links
