#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/process.hpp"

namespace muster::links {

struct Endpoint {
    std::string address = "127.0.0.1";
    std::uint16_t port = 0;

    std::string text() const { return address + ':' + std::to_string(port); }
};

// "PORT", which is on loopback, or "ADDRESS:PORT" with an IPv4 address or `localhost`.
std::optional<Endpoint> read_endpoint(std::string_view text);

// The same, where ADDRESS may also be a name.
std::optional<Endpoint> look_up(std::string_view text);

bool is_broadcast(const Endpoint& endpoint);  // or multicast

// A UDP socket that never waits.
class DatagramSocket {
public:
    explicit DatagramSocket(const Endpoint& own);  // port 0 picks a free one. Throws std::system_error

    const Endpoint& own() const { return own_; }
    std::optional<std::string> receive() const;
    bool send(const Endpoint& to, std::string_view bytes) const;
    void allow_broadcast() const;

private:
    Descriptor socket_;
    Endpoint own_;
};

}  // namespace muster::links
