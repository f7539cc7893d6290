#pragma once

#include <map>

#include "server/rig.hpp"
#include "server/transport.hpp"

namespace muster {

namespace wire {
class ClientMessage;
class Hello;
}  // namespace wire

// A projection room's pages: one leads, and the others show what it shows. Any page may be its wand.
class Displays {
public:
    explicit Displays(Rig& rig) : rig_(rig) {}

    void add(Peer& peer, const wire::Hello& hello, bool instructor);  // once it is let in
    void remove(Peer& peer);
    bool take(Peer& peer, const wire::ClientMessage& message, Clock::time_point now);  // false if it is not for us
    Peer* leader_of(Peer& follower) const;

    // Returns when it should next be called at the latest.
    Clock::time_point send_tracking(Clock::time_point now);

private:
    struct Page {
        bool instructor = false;
        bool leads = false;
        bool follows = false;
        Allowance pictures{250, 500};  // vantages, or a wand's poses
    };

    // A part that only one page can have at a time.
    struct Claim {
        Peer* peer = nullptr;
        Clock::time_point renewed;
    };

    bool claims(Claim& claim, Peer& peer, Clock::time_point now);

    Rig& rig_;
    std::map<Peer*, Page> pages_;
    Claim lead_;
    Claim wand_;
    Clock::time_point tracking_sent_;
    bool tracking_changed_ = false;
};

}  // namespace muster
