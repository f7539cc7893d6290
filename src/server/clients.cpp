// What the host does with its clients' messages.

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "core/limits.hpp"
#include "core/line.hpp"
#include "live.pb.h"
#include "record/failure.hpp"
#include "report/phrasebook.hpp"
#include "server/api.hpp"
#include "server/host.hpp"

namespace muster {
namespace {

using Said = wire::ClientMessage;
using Goodbye = wire::Goodbye;

// Written so that NaN fails too.
bool is_on_site(float x, float y) { return std::abs(x) <= limits::site_size_m && std::abs(y) <= limits::site_size_m; }

Limbs limbs_in(const wire::Pose& pose) {
    constexpr int most = 3200;  // more than an arm's length, and than half a turn
    Limbs limbs;
    if (pose.limbs_size() != Limbs::count || pose.limbs(0) <= 0 || pose.limbs(0) >= 2 * Limbs::unplaced) return limbs;
    std::ranges::transform(pose.limbs(), limbs.numbers.begin(),
                           [&](int value) { return std::clamp(value, -most, +most); });
    limbs.numbers[1] = std::clamp<std::int16_t>(limbs.numbers[1], 200, 2200);
    return limbs;
}

std::optional<BodySample> quantise(PersonId body, const wire::Pose& pose) {
    if (!is_on_site(pose.x(), pose.y()) || !std::isfinite(pose.heading()) || !std::isfinite(pose.pitch()))
        return std::nullopt;
    const auto thousandths = [](float share) {
        return static_cast<std::int16_t>(std::abs(share) <= 1 ? std::lround(share * 1000) : 0);
    };
    const double turns = std::fmod(pose.heading() / (2 * std::numbers::pi), 1.0);
    const double turns_up = std::clamp(pose.pitch() / (2 * std::numbers::pi), -0.25, 0.25);
    return BodySample{.person = body,
                      .x_mm = static_cast<std::int32_t>(std::lround(pose.x() * 1000.0)),
                      .y_mm = static_cast<std::int32_t>(std::lround(pose.y() * 1000.0)),
                      .heading = static_cast<std::uint8_t>(std::lround(turns * 256)),
                      .pitch = static_cast<std::int8_t>(std::lround(turns_up * 256)),
                      .squeezing = pose.squeezing(),
                      .throttle = thousandths(pose.throttle()),
                      .brake = thousandths(pose.brake()),
                      .steering = thousandths(pose.steering()),
                      .switches = static_cast<std::uint8_t>(pose.switches()),
                      .limbs = limbs_in(pose)};
}

// Of a trainee's allowance of actions. Those that everyone is told of, or that make a body, cost more.
double cost_of(const Said& message) {
    if (message.has_announce() || message.has_join() || message.has_practise()) return 4;
    return message.has_enrol() ? 2 : 1;
}

}  // namespace

void Host::opened(Peer& peer, const Caller& caller) { clients_[&peer] = {.caller = caller, .opened = now_}; }

void Host::opened_elsewhere(Peer& peer, Admission admission) {
    Client& client = clients_[&peer] = {.opened = now_, .vouched = admission};
    client.stream.leave_pictures_out();
}

std::optional<PersonId> Host::body_of(Peer& peer) const {
    const std::optional<SeatId> seat = clients_.at(&peer).audience.seat;
    return seat ? session_.classroom.seats().at(*seat).body : std::nullopt;
}

// A follower is sent what the leading page's seat is sent, and still can do nothing in its name.
Audience Host::audience_of(Peer& peer) const {
    const Audience& own = clients_.at(&peer).audience;
    Peer* leader = displays_.leader_of(peer);
    return leader == nullptr ? own : Audience{.seat = clients_.at(leader).audience.seat, .language = own.language};
}

void Host::closed(Peer& peer) {
    dismiss_the_removed();
    const std::optional<SeatId> seat = clients_.at(&peer).audience.seat;
    clients_.erase(&peer);
    displays_.remove(peer);
    if (seat) session_.classroom.set_connected(*seat, false);
}

void Host::dismiss(Peer& peer, Client& client, int reason, const std::string& text) {
    peer.send(goodbye_message(reason, text));
    peer.close();
    client.dismissed = true;
    displays_.remove(peer);
    const std::optional<SeatId> seat = std::exchange(client.audience, {}).seat;
    if (seat && session_.classroom.seats().contains(*seat)) session_.classroom.set_connected(*seat, false);
}

void Host::dismiss_the_removed() {
    for (auto& [peer, client] : clients_) {
        Audience& audience = client.audience;
        if (!audience.seat || session_.classroom.seats().contains(*audience.seat)) continue;
        audience.seat.reset();
        if (!audience.instructor) dismiss(*peer, client, Goodbye::REMOVED, "the instructor has removed you");
    }
    std::erase_if(seat_actions_, [&](const auto& entry) { return !session_.classroom.seats().contains(entry.first); });
}

void Host::received(Peer& peer, std::string_view bytes) {
    Client& client = clients_.at(&peer);
    if (client.dismissed) return;
    Said message;
    if (const google::protobuf::LogSilencer quiet;
        !message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())))
        message.Clear();
    if (displays_.take(peer, message, now_)) return;
    if (!client.messages.take(1, now_)) return dismiss(peer, client, Goodbye::TOO_FAST, "too many messages");
    if (!client.admitted) return greet(peer, client, message.hello());
    if (message.has_pose() || message.has_focus()) return take_pose(client, message);
    Actions& actions = client.audience.seat ? seat_actions_[*client.audience.seat] : client.actions;
    if (!client.audience.instructor && !actions.take(cost_of(message), now_))
        return peer.send(error_message("that was too much at once; wait a moment"));
    try {
        if (const std::optional<std::string> refusal = act_on(peer, client, message)) {
            peer.send(error_message(Phrasebook::of(client.audience.language).text(*refusal)));
        } else {
            client.stream.want_frame();
            after_change();
        }
    } catch (const Failure& failure) {
        peer.send(error_message(failure.what()));
    }
}

void Host::greet(Peer& peer, Client& client, const wire::Hello& hello) {
    Guard& guard = session_.guard;
    const std::optional<SeatId> seat = session_.classroom.seat_with(hello.seat());
    const Admission admission =
        client.vouched ? *client.vouched : guard.admit(hello.token(), seat ? "" : hello.code(), client.caller, now_);
    if (!lets_in(admission) && !seat) {
        const auto [reason, text] = farewell_for(admission);
        return dismiss(peer, client, reason, text);
    }
    const bool instructor = admission == Admission::instructor;
    if (!instructor && !seat && !session_.guard.is_open())
        return dismiss(peer, client, Goodbye::CLOSED, "the instructor lets nobody new in just now");

    for (auto& [other, earlier] : clients_) {
        if (seat && earlier.audience.seat == seat)
            dismiss(*other, earlier, Goodbye::REPLACED, "you have connected again somewhere else");
    }
    client.admitted = true;
    client.audience = {instructor, seat, Phrasebook::of(hello.language()).language()};
    if (!client.vouched) displays_.add(peer, hello, instructor);
    if (instructor) peer.trust();
    // A seat's secret does not earn the token that has been renewed to keep others out.
    peer.send(welcome_message(instructor, lets_in(admission) && !client.vouched ? guard.trainee_token() : ""));
    changed_ = true;
    if (!seat) return;
    session_.classroom.set_connected(*seat, true);
    peer.send(seated_message(*seat, hello.seat()));
}

// Poses are still under way when a reset takes the body, and earn no error.
void Host::take_pose(Client& client, const Said& message) {
    if (const wire::Focus& at = message.focus(); message.has_focus())
        return client.stream.look_at({at.x(), at.y(), at.z()});
    const auto [drill, body] = session_.classroom.whereabouts(client.audience.seat);
    if (const auto sample = body ? quantise(*body, message.pose()) : std::nullopt)
        drill->pose(*sample, message.pose().sequence());
}

std::optional<std::string> Host::enrol(Peer& peer, Client& client, const std::string& name, TraineeRole role) {
    std::optional<SeatId>& seat = client.audience.seat;
    const bool is_new = !seat;
    if (is_new && !client.audience.instructor && !session_.guard.is_open())
        return "the instructor lets nobody new in just now";
    if (is_new && !client.audience.instructor && new_seats_.left(now_) < 1)
        return "too many are joining at once; wait a moment";
    const Refusal refusal = session_.classroom.enrol(seat, name, role);
    if (is_new && seat) {
        new_seats_.spend(1);
        peer.send(seated_message(*seat, session_.classroom.issue_secret(*seat)));
    }
    return in_words(refusal);
}

std::optional<std::string> Host::seat_unnamed(Peer& peer, Client& client) {
    if (client.audience.seat) return std::nullopt;
    const std::string kind = client.audience.instructor ? "Instructor" : "Trainee";
    for (int number = 1;; ++number) {
        const std::string name = number == 1 && client.audience.instructor ? kind : fmt::format("{} {}", kind, number);
        if (session_.classroom.is_free(name)) return enrol(peer, client, name, TraineeRole::occupant);
    }
}

std::optional<std::string> Host::act_on(Peer& peer, Client& client, const Said& message) {
    Classroom& classroom = session_.classroom;
    std::optional<SeatId>& seat = client.audience.seat;
    const auto [drill, body] = classroom.whereabouts(seat);
    const bool would_play = message.has_join() || message.has_practise() ||
                            (message.has_enrol() && message.enrol().role() != wire::OBSERVER);
    if (would_play && session_.ties.held_at)
        return "this drill runs on a federation's logical time, so you can only observe";
    // Nothing is done behind the back of an instructor who has stopped the clock.
    const bool may_act = body && drill->state() == LiveState::running && !session_.debrief;
    const char* why_not = body ? "wait until the drill is running" : "join the drill first";
    switch (message.body_case()) {
        case Said::kCommand:
            if (!client.audience.instructor) return "only the instructor may give commands";
            return obey(session_, message.command());
        case Said::kEnrol:
            if (!wire::Role_IsValid(message.enrol().role())) return "there is no such role";
            return enrol(peer, client, message.enrol().name(), static_cast<TraineeRole>(message.enrol().role()));
        case Said::kJoin:
            if (auto refusal = seat_unnamed(peer, client)) return refusal;
            return in_words(classroom.join(*seat, message.join().start()));
        case Said::kPractise:
            if (auto refusal = seat_unnamed(peer, client)) return refusal;
            return in_words(classroom.practise(*seat, message.practise()));
        case Said::kLeave:
            if (seat) classroom.leave(*seat);
            return std::nullopt;
        case Said::kQuit:
            if (seat) classroom.remove(*std::exchange(seat, std::nullopt));
            return std::nullopt;
        case Said::kUse:
            return may_act ? in_words(drill->act(command::UseDoor{*body, message.use()})) : why_not;
        case Said::kCall:
            return may_act ? in_words(drill->act(command::Call{*body})) : why_not;
        case Said::kCrouch:
            return may_act ? in_words(drill->act(command::Crouch{*body, message.crouch()})) : why_not;
        case Said::kForce:
            return may_act ? in_words(drill->act(command::Force{*body, message.force()})) : why_not;
        case Said::kReaction: {
            const double seconds = message.reaction().seconds();
            if (!(seconds >= 0 && seconds <= 60)) return "that is no reaction time";
            const auto to = message.reaction().to_cue() ? command::React::To::cue : command::React::To::yellow;
            return may_act ? in_words(drill->act(command::React{*body, to, seconds})) : why_not;
        }
        case Said::kHandle: {
            if (!wire::Handle::Action_IsValid(message.handle().action())) return "there is no such action";
            const auto action = static_cast<command::Handle::Action>(message.handle().action());
            return may_act ? in_words(drill->act(command::Handle{*body, action, message.handle().target()})) : why_not;
        }
        case Said::kAnnounce: {
            const wire::Announce& said = message.announce();
            if (!seat || classroom.seats().at(*seat).attendee.role != TraineeRole::commander)
                return "only a commander may announce";
            if (!is_short_line(said.text(), command::most_announced_characters))
                return fmt::format("an announcement is one line of 1 to {} characters",
                                   command::most_announced_characters);
            return may_act ? in_words(drill->act(command::Announce{said.text(), said.evacuate(), body})) : why_not;
        }
        default:
            return "the server does not expect this message";
    }
}

}  // namespace muster
