#include "server/displays.hpp"

#include "live.pb.h"
#include "server/messages.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;

constexpr auto held_for = 2s;  // by a page that has gone silent
constexpr auto tracker_interval = 3ms;
constexpr auto tracking_interval = 8ms;
constexpr auto idle_tracking_interval = 200ms;

}  // namespace

void Displays::add(Peer& peer, const wire::Hello& hello, bool instructor) {
    pages_[&peer] = {instructor, hello.leads(), hello.follows()};
    if (hello.leads()) peer.widen();
}

void Displays::remove(Peer& peer) {
    pages_.erase(&peer);
    for (Claim* claim : {&lead_, &wand_}) claim->peer = claim->peer == &peer ? nullptr : claim->peer;
}

// The first to come keeps it, but the instructor may take it.
bool Displays::claims(Claim& claim, Peer& peer, Clock::time_point now) {
    const bool is_free = claim.peer == nullptr || now - claim.renewed > held_for ||
                         (pages_.at(&peer).instructor && !pages_.at(claim.peer).instructor);
    if (claim.peer != &peer && !is_free) return false;
    claim = {&peer, now};
    return true;
}

bool Displays::take(Peer& peer, const wire::ClientMessage& message, Clock::time_point now) {
    const auto page = pages_.find(&peer);
    if (page == pages_.end() || !(message.has_vantage() || message.has_wand()) || !page->second.pictures.take(1, now))
        return false;
    if (message.has_wand() && claims(wand_, peer, now)) {
        rig_.take_phone(message.wand(), now);
        tracking_changed_ = true;
    }
    if (message.has_wand() || !page->second.leads || !claims(lead_, peer, now)) return true;
    wire::ServerMessage told;
    *told.mutable_vantage() = message.vantage();
    const Message vantage = encoded(told);
    for (auto& [other, follower] : pages_) {
        if (follower.follows && !other->busy()) other->send(vantage);
    }
    return true;
}

Peer* Displays::leader_of(Peer& follower) const {
    const auto page = pages_.find(&follower);
    return page != pages_.end() && page->second.follows ? lead_.peer : nullptr;
}

Clock::time_point Displays::send_tracking(Clock::time_point now) {
    tracking_changed_ = rig_.poll(now) || tracking_changed_;
    if (now - tracking_sent_ >= (tracking_changed_ ? tracking_interval : idle_tracking_interval)) {
        tracking_changed_ = false;
        tracking_sent_ = now;
        Message message;
        for (auto& [peer, page] : pages_) {
            if (!page.leads || peer->busy()) continue;
            if (!message) {
                wire::ServerMessage told;
                rig_.tell(*told.mutable_tracking(), now);
                message = encoded(told);
            }
            peer->send(message);
        }
    }
    return tracking_changed_ || rig_.is_busy(now) ? now + tracker_interval : Clock::time_point::max();
}

}  // namespace muster
