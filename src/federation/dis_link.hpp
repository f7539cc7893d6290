#pragma once

#include <deque>

#include "federation/outsiders.hpp"
#include "links/datagrams.hpp"
#include "links/dis.hpp"

namespace muster {

// A hosted drill among simulators that speak DIS.
class DisLink {
public:
    struct Terms {
        std::optional<links::Endpoint> destination;
        std::optional<links::Endpoint> listening;
        bool broadcasts = false;
        std::uint8_t exercise = 1;
        std::uint16_t site = 1;
    };

    DisLink(Session& session, Host& host, Terms terms);  // throws std::system_error if it cannot listen
    DisLink(const DisLink&) = delete;
    DisLink& operator=(const DisLink&) = delete;
    ~DisLink();  // tells that every entity has gone

    Clock::time_point work(Clock::time_point now);  // after the host's. Returns when it should next be called
    std::optional<links::Endpoint> listening() const { return in_ ? std::optional(in_->own()) : std::nullopt; }

private:
    void take(const links::dis::Pdu& pdu, Clock::time_point now);
    void queue(const std::vector<Exporter::Change>& changes, Clock::time_point now);
    void send_some(Clock::time_point now);
    links::dis::Header header(Clock::time_point now) const;

    Host& host_;
    DisCounts& counts_;
    Terms terms_;
    std::optional<links::DatagramSocket> in_;
    std::optional<links::DatagramSocket> out_;
    Outsiders outsiders_;
    Exporter exporter_;
    std::deque<std::string> unsent_;
    Allowance packets_{20'000, 100};  // in bursts that a receiver's usual buffer holds
    std::uint32_t frames_due_ = 0;
    Clock::time_point exported_;
    std::uint16_t events_ = 0;
};

}  // namespace muster
