#include "federation/guest_pages.hpp"

#include <utility>

#include "live.pb.h"

namespace muster {
namespace {

using Kind = links::RtiMessage::Kind;

constexpr int most_events_kept = 2000;  // for a page that is too slow to take them

template <class Parsed>
Parsed parsed(std::string_view bytes) {
    Parsed message;
    if (const google::protobuf::LogSilencer quiet;
        !message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
        message.Clear();
    return message;
}

}  // namespace

void GuestPages::opened(Peer& peer, const Caller& caller, Clock::time_point now) {
    pages_[&peer] = {.number = ++numbers_, .caller = caller, .opened = now};
    numbered_[numbers_] = &peer;
}

void GuestPages::tell_host(const Page& page, fom::Turn turn, std::string body) {
    membership_.send(fom::page_message(fom::action, membership_.site(), page.number, turn, std::move(body)));
}

void GuestPages::shut(Peer& peer, Page& page) {
    page.shut = true;
    displays_.remove(peer);
    peer.close();
}

void GuestPages::closed(Peer& peer) {
    const Page& page = pages_.at(&peer);
    if (page.avatar_life == membership_.life())
        membership_.send({.kind = Kind::remove, .object = fom::first_avatar + page.number});
    if (!page.hello.empty()) tell_host(page, fom::Turn::closes);
    displays_.remove(peer);
    numbered_.erase(page.number);
    pages_.erase(&peer);
}

void GuestPages::close_all() {
    for (auto& [peer, page] : pages_) {
        if (!page.hello.empty()) shut(*peer, page);
    }
}

// Only the host knows whether a seat's secret is good. This site's tokens and its code stay here.
void GuestPages::greet(Peer& peer, Page& page, wire::ClientMessage& message, Clock::time_point now) {
    wire::Hello& hello = *message.mutable_hello();
    page.admission = guard_.admit(hello.token(), hello.code(), page.caller, now);
    const bool is_kept_out = page.admission == Admission::trainee && !guard_.is_open();
    if (hello.seat().empty() && (is_kept_out || !lets_in(page.admission))) {
        const auto [reason, text] = farewell_for(page.admission);
        peer.send(is_kept_out ? goodbye_message(wire::Goodbye::CLOSED, "the instructor lets nobody new in just now")
                              : goodbye_message(reason, text));
        return shut(peer, page);
    }
    if (is_kept_out) page.admission = Admission::wrong_token;
    hello.clear_token();
    hello.clear_code();
    page.hello = message.SerializeAsString();
    tell_host(page, fom::Turn::opens, static_cast<char>(page.admission) + page.hello);
}

void GuestPages::move_avatar(Page& page, std::string_view pose) {
    if (membership_.is_behind()) return;
    const std::uint32_t object = fom::first_avatar + page.number;
    if (std::exchange(page.avatar_life, membership_.life()) != membership_.life())
        membership_.send({Kind::add, fom::avatar, {}, object});
    membership_.send({Kind::update,
                      fom::avatar,
                      {{"Site", membership_.site()},
                       {"Page", links::bytes_of<std::uint32_t>(page.number)},
                       {"Pose", std::string(pose)}},
                      object});
}

void GuestPages::received(Peer& peer, std::string_view bytes, Clock::time_point now) {
    Page& page = pages_.at(&peer);
    auto message = parsed<wire::ClientMessage>(bytes);
    if (page.shut || displays_.take(peer, message, now)) return;
    if (!page.messages.take(1, now)) {
        peer.send(goodbye_message(wire::Goodbye::TOO_FAST, "too many messages"));
        return shut(peer, page);
    }
    if (page.hello.empty()) return greet(peer, page, message, now);
    if (message.has_pose()) return page.welcomed ? move_avatar(page, bytes) : void();
    if (const wire::Focus& at = message.focus(); message.has_focus()) {
        page.needs_frame = page.viewport.look_at({at.x(), at.y(), at.z()}) || page.needs_frame;
    } else if (!message.has_vantage() && !message.has_wand()) {
        page.seated = page.seated && !message.has_quit();
        tell_host(page, fom::Turn::says, std::string(bytes));
    }
}

void GuestPages::take_frame(Page& page, wire::Frame& frame) {
    if (auto before = parsed<wire::Frame>(page.own); before.world() == frame.world()) {
        if (before.events_size() < most_events_kept) before.mutable_events()->MergeFrom(frame.events());
        frame.mutable_events()->Swap(before.mutable_events());
        frame.set_jumped(frame.jumped() || before.jumped());
    }
    page.own = frame.SerializeAsString();
    page.needs_frame = true;
    const bool is_embodied = frame.has_you() && frame.source() == wire::Frame::DRILL;
    page.body = is_embodied ? std::optional(PersonId{frame.you().person()}) : std::nullopt;
}

void GuestPages::take_notice(const links::RtiMessage& notice, Clock::time_point now) {
    const auto found = numbered_.find(fom::number_in<std::uint32_t>(notice, "Page"));
    if (found == numbered_.end() || pages_.at(found->second).shut) return;
    Peer& peer = *found->second;
    Page& page = pages_.at(&peer);
    if (fom::number_in<fom::Turn>(notice, "Turn") == fom::Turn::closes) return shut(peer, page);
    const std::string& bytes = links::value_of(notice.values, "Body");
    auto message = parsed<wire::ServerMessage>(bytes);
    if (message.has_frame()) return take_frame(page, *message.mutable_frame());
    if (message.has_welcome()) {
        const bool instructor = page.admission == Admission::instructor;
        page.welcomed = true;
        displays_.add(peer, parsed<wire::ClientMessage>(page.hello).hello(), instructor);
        if (instructor) peer.trust();
        peer.send(welcome_message(instructor, lets_in(page.admission) ? guard_.trainee_token() : ""));
        return sites_.send(peer, page.sites);
    }
    if (message.has_escape() && page.needs_frame) send_frame(peer, page, now);  // which has its body
    page.seated = page.seated || message.has_seated();
    peer.send(std::make_shared<const std::string>(bytes));
}

void GuestPages::send_frame(Peer& peer, Page& page, Clock::time_point now) {
    Peer* leader = displays_.leader_of(peer);
    auto own = parsed<wire::Frame>(page.own);
    wire::ServerMessage message;
    wire::Frame& frame = *message.mutable_frame() = own;
    if (leader != nullptr) {
        frame = parsed<wire::Frame>(pages_.at(leader).own);
        *frame.mutable_events() = own.events();
        frame.set_jumped(own.jumped());
    }
    const Picture* picture =
        wire::Frame::Source_IsValid(frame.source()) ? pictures_.latest(static_cast<Source>(frame.source())) : nullptr;
    if (picture == nullptr || picture->world != frame.world()) return;
    page.viewport.send_scene(peer, *picture, scene_updates_);
    const bool instructor = page.admission == Admission::instructor && leader == nullptr;
    page.needs_frame = page.viewport.complete(*picture, instructor, frame) && picture->state != LiveState::running;
    peer.send(encoded(message));
    page.last_frame = now;
    own.clear_events();
    own.clear_jumped();
    page.own = own.SerializeAsString();
}

Clock::time_point GuestPages::work(const Ties& ties, Clock::time_point now) {
    constexpr std::chrono::milliseconds shortest_gap{40};
    sites_.update(ties);
    for (auto& [peer, page] : pages_) {
        if (page.shut) continue;
        if (page.hello.empty() && now - page.opened > hello_patience) shut(*peer, page);
        if (page.welcomed && !peer->busy() &&
            now - page.last_frame >= (page.needs_frame ? shortest_gap : longest_silence))
            send_frame(*peer, page, now);
        if (page.welcomed || lets_in(page.admission)) sites_.send(*peer, page.sites);
    }
    return displays_.send_tracking(now);
}

std::set<PersonId> GuestPages::bodies() const {
    std::set<PersonId> bodies;
    for (const auto& [peer, page] : pages_) {
        if (page.body && !page.shut) bodies.insert(*page.body);
    }
    return bodies;
}

std::uint32_t GuestPages::seated() const {
    return static_cast<std::uint32_t>(
        std::ranges::count_if(pages_, [](const auto& entry) { return entry.second.seated && !entry.second.shut; }));
}

}  // namespace muster
