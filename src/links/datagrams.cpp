#include "links/datagrams.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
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

std::optional<Endpoint> look_up(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    std::optional<Endpoint> endpoint = read_endpoint(text);
    if (endpoint || colon == std::string_view::npos) return endpoint;
    endpoint = read_endpoint(text.substr(colon + 1));
    const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    if (!endpoint || getaddrinfo(std::string(text.substr(0, colon)).c_str(), nullptr, &wanted, &found) != 0)
        return std::nullopt;
    std::array<char, INET_ADDRSTRLEN> address{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(found->ai_addr)->sin_addr, address.data(), address.size());
    freeaddrinfo(found);
    endpoint->address = address.data();
    return endpoint;
}

bool is_broadcast(const Endpoint& endpoint) {
    const in_addr_t address = address_of(endpoint).value().sin_addr.s_addr;
    bool found = address == INADDR_BROADCAST || IN_MULTICAST(ntohl(address));
    ifaddrs* interfaces = nullptr;
    if (getifaddrs(&interfaces) != 0) return found;
    const auto number = [](const sockaddr* any) { return reinterpret_cast<const sockaddr_in*>(any)->sin_addr.s_addr; };
    for (const ifaddrs* each = interfaces; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        const in_addr_t hosts = ~number(each->ifa_netmask);
        found = found || (ntohl(hosts) > 1 && address == (number(each->ifa_addr) | hosts));
    }
    freeifaddrs(interfaces);
    return found;
}

DatagramSocket::DatagramSocket(const Endpoint& own)
    : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)), own_(own) {
    sockaddr_in address = address_of(own).value();
    auto* any = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(socket_.number(), any, size) != 0 || getsockname(socket_.number(), any, &size) != 0)
        throw std::system_error(errno, std::generic_category());
    own_.port = ntohs(address.sin_port);
    if (!IN_MULTICAST(ntohl(address.sin_addr.s_addr))) return;
    const ip_mreq group{.imr_multiaddr = address.sin_addr};
    if (setsockopt(socket_.number(), IPPROTO_IP, IP_ADD_MEMBERSHIP, &group, sizeof group) != 0)
        throw std::system_error(errno, std::generic_category());
}

std::optional<std::string> DatagramSocket::receive() const {
    std::array<char, 65'536> bytes;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is filled next
    const ssize_t size = recv(socket_.number(), bytes.data(), bytes.size(), 0);
    return size < 0 ? std::nullopt : std::optional(std::string(bytes.data(), static_cast<std::size_t>(size)));
}

bool DatagramSocket::send(const Endpoint& to, std::string_view bytes) const {
    const sockaddr_in address = address_of(to).value();
    return sendto(socket_.number(), bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&address),
                  sizeof address) >= 0;
}

void DatagramSocket::allow_broadcast() const {
    const int yes = 1;
    setsockopt(socket_.number(), SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes);
}

}  // namespace muster::links
