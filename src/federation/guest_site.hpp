#pragma once

#include "federation/exporter.hpp"
#include "federation/guest_pages.hpp"

namespace muster {

// The server of a site that has joined another's drill. It simulates and records nothing.
class GuestSite final : public Listener {
public:
    struct Venue {
        Guard& guard;
        Rig& rig;
        std::filesystem::path web_folder;
        std::filesystem::path scenario_copy;  // where the host's scenario is kept
    };

    GuestSite(Venue venue, Membership& membership);

    Clock::time_point work(Clock::time_point now);  // as a host's
    bool has_drill() const { return pictures_.latest(Source::drill) != nullptr; }
    const Ties& ties() const { return ties_; }

    std::optional<Response> screen(const Request& request) override;
    void answer(const Request& request, Reply reply) override;
    void opened(Peer& peer, const Caller& caller) override { pages_.opened(peer, caller, now_); }
    void received(Peer& peer, std::string_view bytes) override { pages_.received(peer, bytes, now_); }
    void closed(Peer& peer) override { pages_.closed(peer); }

private:
    struct Waiting {
        Reply reply;
        Clock::time_point deadline;
    };

    void take(const links::RtiMessage& message);
    void take_scenario(const links::RtiMessage& message);
    void take_answer(const links::RtiMessage& message);
    void send_entities();

    Venue venue_;
    Membership& membership_;
    Ties ties_;
    PictureReceiver pictures_;
    GuestPages pages_;
    std::string title_;
    Placing placing_;
    std::uint16_t site_number_ = 1;  // the host's, so that an entity keeps its id when it changes hands
    std::optional<Exporter> exporter_;
    std::uint32_t life_ = 0;
    bool pictured_ = false;  // since the last export
    std::map<std::uint32_t, Waiting> calls_;
    std::uint32_t calls_made_ = 0;
    Clock::time_point now_ = Clock::now();
};

}  // namespace muster
