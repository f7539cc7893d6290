#pragma once

#include <map>
#include <set>

#include "federation/membership.hpp"
#include "federation/picture_relay.hpp"
#include "server/displays.hpp"
#include "server/stream.hpp"

namespace muster {

// The pages of a site whose drill is another's. It lets them in itself, passes on what they do, and completes the
// frames that the host sends them.
class GuestPages {
public:
    GuestPages(Guard& guard, Rig& rig, Membership& membership, const PictureReceiver& pictures)
        : guard_(guard), membership_(membership), pictures_(pictures), displays_(rig) {}

    void opened(Peer& peer, const Caller& caller, Clock::time_point now);
    void received(Peer& peer, std::string_view bytes, Clock::time_point now);
    void closed(Peer& peer);

    void take_notice(const links::RtiMessage& notice, Clock::time_point now);
    void close_all();  // which the host no longer knows. They connect again by themselves
    Clock::time_point work(const Ties& ties, Clock::time_point now);

    std::set<PersonId> bodies() const;  // in the drill
    std::uint32_t seated() const;

private:
    struct Page {
        std::uint32_t number = 0;
        Caller caller;
        Clock::time_point opened;
        std::string hello;  // empty until it has come
        Admission admission = Admission::wrong_token;
        bool welcomed = false;
        bool seated = false;
        bool shut = false;
        std::uint32_t avatar_life = 0;
        Allowance messages{50, 1500};
        Message sites;
        Viewport viewport;
        std::string own;  // the host's latest frame for it, with the events that have yet to go
        std::optional<PersonId> body;
        bool needs_frame = false;
        Clock::time_point last_frame;
    };

    void greet(Peer& peer, Page& page, wire::ClientMessage& message, Clock::time_point now);
    void shut(Peer& peer, Page& page);
    void tell_host(const Page& page, fom::Turn turn, std::string body = "");
    void move_avatar(Page& page, std::string_view pose);
    void take_frame(Page& page, wire::Frame& frame);
    void send_frame(Peer& peer, Page& page, Clock::time_point now);

    Guard& guard_;
    Membership& membership_;
    const PictureReceiver& pictures_;
    Displays displays_;
    SceneUpdates scene_updates_;
    SitesMessage sites_;
    std::map<Peer*, Page> pages_;
    std::map<std::uint32_t, Peer*> numbered_;
    std::uint32_t numbers_ = 0;
};

}  // namespace muster
