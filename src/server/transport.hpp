#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "server/allowance.hpp"
#include "server/certificate.hpp"
#include "server/http.hpp"

namespace muster {

// Of a request's body or a WebSocket message. Only the instructor may send more than the lesser.
inline constexpr std::size_t most_message_bytes = std::size_t{1} << 20;
inline constexpr std::size_t most_untrusted_bytes = 4096;
// Of the calls that bring scenarios and plans: the largest file, in Base64.
inline constexpr std::size_t most_upload_bytes = std::size_t{96} << 20;

using Message = std::shared_ptr<const std::string>;

// An open WebSocket. No call waits for the network.
class Peer {
public:
    virtual ~Peer() = default;

    // A peer that lets too much pile up is disconnected.
    virtual void send(Message message) = 0;
    virtual bool busy() const = 0;  // some message has yet to leave
    virtual void close() = 0;       // after what was sent; nothing more is received
    virtual void trust() = 0;       // with long messages
    virtual void widen() = 0;       // for a message with each picture
};

// What the transport reports, always from inside `poll`. A peer is valid from `opened` until `closed`.
class Listener {
public:
    virtual ~Listener() = default;

    // Sees a request before its body is read, and refuses it by returning an answer.
    virtual std::optional<Response> screen(const Request& request) = 0;
    virtual void answer(const Request& request, Reply reply) = 0;
    virtual void opened(Peer& peer, const Caller& caller) = 0;
    virtual void received(Peer& peer, std::string_view message) = 0;
    virtual void closed(Peer& peer) = 0;
};

// Moves the bytes of HTTP and WebSocket connections, on its caller's thread.
class Transport {
public:
    Transport();
    ~Transport();
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    // From now on the same port also speaks HTTPS. Throws Failure if OpenSSL refuses the certificate.
    void use(const Certificate& certificate);

    // On each of these IPv4 addresses or on none. Port 0 picks a free one. After an error it may be called again.
    std::error_code listen(const std::vector<std::string>& addresses, std::uint16_t port);
    std::uint16_t port() const;

    // Waits until something has happened or `deadline` has come, and handles what is ready for a few milliseconds.
    void poll(Listener& listener, Clock::time_point deadline);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace muster
