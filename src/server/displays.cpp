// A projection room's pages: one leads, and the others show what it shows.

#include "live.pb.h"
#include "server/host.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;

constexpr auto held_for = 2s;  // by a page that has gone silent
constexpr auto tracking_interval = 8ms;
constexpr auto idle_tracking_interval = 200ms;

}  // namespace

// The first to come keeps it, but the instructor may take it.
bool Host::claims(Claim& claim, Peer& peer, const Client& client) {
    const auto holder = clients_.find(claim.peer);
    const bool is_free = holder == clients_.end() || now_ - claim.renewed > held_for ||
                         (client.audience.instructor && !holder->second.audience.instructor);
    if (claim.peer != &peer && !is_free) return false;
    claim = {&peer, now_};
    return true;
}

void Host::take_from_display(Peer& peer, Client& client, const wire::ClientMessage& message) {
    if (message.has_wand()) {
        if (!claims(wand_, peer, client)) return;
        session_.rig.take_phone(message.wand(), now_);
        tracking_changed_ = true;
        return;
    }
    if (!client.leads || !claims(lead_, peer, client)) return;
    wire::ServerMessage told;
    *told.mutable_vantage() = message.vantage();
    const Message vantage = encoded(told);
    for (auto& [other, follower] : clients_) {
        if (follower.follows && !follower.dismissed && !other->busy()) other->send(vantage);
    }
}

// A follower is sent what the leading page's seat is sent, and still can do nothing in its name.
Audience Host::audience_of(const Client& client) const {
    const auto lead = clients_.find(lead_.peer);
    if (!client.follows || lead == clients_.end()) return client.audience;
    return {.seat = lead->second.audience.seat, .language = client.audience.language};
}

void Host::send_tracking(Clock::time_point now) {
    tracking_changed_ = session_.rig.poll(now) || tracking_changed_;
    if (now - tracking_sent_ < (tracking_changed_ ? tracking_interval : idle_tracking_interval)) return;
    tracking_changed_ = false;
    tracking_sent_ = now;
    Message message;
    for (auto& [peer, client] : clients_) {
        if (!client.leads || client.dismissed || peer->busy()) continue;
        if (!message) {
            wire::ServerMessage told;
            session_.rig.tell(*told.mutable_tracking(), now);
            message = encoded(told);
        }
        peer->send(message);
    }
}

}  // namespace muster
