// The people of a class: their seats, roles and bodies.

#include <fmt/core.h>

#include <algorithm>

#include "core/line.hpp"
#include "drill/drill.hpp"
#include "drill/outside.hpp"
#include "schema/text.hpp"
#include "server/classroom.hpp"
#include "server/secrets.hpp"

namespace muster {
namespace {

constexpr std::size_t most_bodies = 200;  // of one seat in one attempt
// A body that was given up keeps its row, and its owner a place in the recording's list of attendees.
constexpr std::size_t most_bodies_of_the_class = 5000;

InputError refusal(std::string cause, std::string fix) { return {.cause = std::move(cause), .fix = std::move(fix)}; }

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

}  // namespace

Seat& Classroom::add_seat(Attendee attendee) {
    const SeatId id{++seats_issued_};
    return seats_[id] = {.id = id, .attendee = std::move(attendee)};
}

std::optional<SeatId> Classroom::seat_named(const std::string& name) const {
    const std::string wanted = schema::lower_case(name);
    for (const auto& [id, seat] : seats_) {
        if (schema::lower_case(seat.attendee.name) == wanted) return id;
    }
    return std::nullopt;
}

// A full class lets go of someone who has gone and has no body.
bool Classroom::make_room() {
    if (seats_.size() < most_seats) return true;
    const auto gone =
        std::ranges::find_if(seats_, [](const auto& entry) { return !entry.second.connected && !entry.second.body; });
    if (gone != seats_.end()) remove(gone->first);
    return seats_.size() < most_seats;
}

Refusal Classroom::enrol(std::optional<SeatId>& seat, const std::string& typed, TraineeRole role) {
    const std::string name = trimmed(typed);
    if (!is_short_line(name, most_name_characters)) {
        return refusal(fmt::format("a name is one line of 1 to {} characters", most_name_characters), "type another");
    }
    if (turn_ && turn_->seat == seat)
        return refusal("the station gives this seat its name", "wait for the next attempt");
    if (const std::optional<SeatId> namesake = seat_named(name); namesake && namesake != seat) {
        if (seat || !seats_.at(*namesake).awaited)
            return refusal("someone in the class has that name",
                           "add an initial, or ask the instructor to remove them");
        seat = namesake;
        set_connected(*seat, true);
        return std::nullopt;
    }

    const bool may_choose = !seat || !seats_.at(*seat).role_assigned;
    const bool changes = may_choose && (!seat || seats_.at(*seat).attendee.role != role);
    const auto commands = [](const auto& entry) {
        return entry.second.attendee.role == TraineeRole::commander && (entry.second.connected || entry.second.body);
    };
    if (changes && role == TraineeRole::commander && std::ranges::any_of(seats_, commands))
        return refusal("the class has a commander", "take another role, or ask the instructor");
    if (changes && seat && seats_.at(*seat).body && drill_.state() != LiveState::ready &&
        drill_.state() != LiveState::finished) {
        return refusal("only the instructor can change a role during the drill",
                       "ask them, or wait for the next attempt");
    }
    if (!seat) {
        if (!make_room()) return refusal(fmt::format("the class is full, with {}", most_seats), "tell the instructor");
        seat = add_seat({.key = random_token(), .role = role}).id;
        set_connected(*seat, true);
    }
    Seat& own = seats_.at(*seat);
    own.attendee.name = name;
    own.resting = false;
    changed();
    return changes ? change_role(own, role) : std::nullopt;
}

std::string Classroom::issue_secret(SeatId id) {
    std::string secret = random_token();
    seats_.at(id).attendee.secret_digest = digest_of(secret);
    changed();
    return secret;
}

std::optional<SeatId> Classroom::seat_with(std::string_view secret) const {
    const std::string digest = digest_of(secret);
    std::optional<SeatId> found;
    for (const auto& [id, seat] : seats_) {
        if (same_secret(digest, seat.attendee.secret_digest)) found = id;
    }
    return found;
}

void Classroom::set_connected(SeatId id, bool connected) {
    Seat& seat = seats_.at(id);
    seat.connected = connected;
    seat.awaited = seat.awaited && !connected;
    seat.absent_since = drill_.world().tick;
    if (const auto [drill, body] = whereabouts(id); body) {
        drill->forget_poses(*body);
        if (!connected && is_driving(drill->world(), *body)) drill->pose({.person = *body, .brake = 500}, 0);
    }
    changed();
}

Refusal Classroom::change_role(Seat& seat, TraineeRole role) {
    const bool observed = !seat.plays();
    if (seat.attendee.role == role) return std::nullopt;
    if (seat.body && !is_driving(drill_.world(), *seat.body) && role != TraineeRole::observer &&
        drill_.state() != LiveState::finished) {
        if (Refusal refused = drill_.act(command::Assign{*seat.body, role})) return refused;
    }
    seat.attendee.role = role;
    changed();
    if (!seat.plays()) take_body(seat);
    const bool under_way = drill_.state() == LiveState::running || drill_.state() == LiveState::paused;
    return observed && under_way && seat.connected ? give_body(seat) : std::nullopt;
}

Refusal Classroom::assign(SeatId id, std::optional<TraineeRole> role, const std::optional<std::string>& start) {
    Seat& seat = seats_.at(id);
    if (start && !start->empty()) {
        if (Refusal refused = check_command(drill_.world(), command::Join{*start})) return refused;
    }
    if (start) seat.assigned_start = *start;
    changed();
    if (role) {
        if (Refusal refused = change_role(seat, *role)) return refused;
        seat.role_assigned = true;
    }
    return start && seat.body && drill_.state() == LiveState::ready ? give_body(seat) : std::nullopt;
}

void Classroom::remove(SeatId id) {
    Seat& seat = seats_.at(id);
    take_body(seat);
    stop_practising(seat);
    if (!seat.attendee.bodies.empty() && drill_.world().tick > 0) {
        departed_.push_back(std::move(seat.attendee));
        departed_.back().secret_digest.clear();
    }
    seats_.erase(id);
    changed();
}

Refusal Classroom::give_body(Seat& seat) {
    if (turn_ && turn_->seat != seat.id) return refusal("it is someone's turn at the station", "wait for your own");
    if (audience_) return refusal("this attempt is a demonstration", "watch it, and wait for the next");
    if (seat.attendee.bodies.size() >= most_bodies)
        return refusal("you have begun too often in this attempt", "wait for the next");
    if (drill_.world().trainees.size() >= most_bodies_of_the_class)
        return refusal("the class has begun too often in this attempt", "wait for the next");
    Refusal refused = drill_.join({starts_.next_for(seat), seat.attendee.role}, seat.body);
    // Where a room is full, anywhere is better than nowhere.
    for (const Start& start : drill_.world().setting->starts) {
        if (refused && !seat.body) refused = drill_.join({start.id, seat.attendee.role}, seat.body);
    }
    if (refused) return refused;
    seat.attendee.bodies.push_back(*seat.body);
    seat.out = seat.resting = false;
    stop_practising(seat);
    changed();
    return std::nullopt;
}

void Classroom::give_bodies() {
    for (auto& [id, seat] : seats_) {
        if (seat.connected && seat.plays() && !seat.resting && !seat.body) give_body(seat);
    }
}

void Classroom::take_body(Seat& seat) {
    if (!seat.body) return;
    drill_.leave(*seat.body);
    seat.body.reset();
    seat.out = false;
    changed();
}

void Classroom::stop_practising(Seat& seat) {
    if (!seat.practice_body) return;
    practice_->leave(*seat.practice_body);
    seat.practice_body.reset();
    ++revision_;
}

Refusal Classroom::join(SeatId id, const std::string& start) {
    Seat& seat = seats_.at(id);
    if (!seat.plays()) return refusal("an observer has no body in the drill", "take another role");
    if (Refusal refused = start.empty() ? Refusal() : check_command(drill_.world(), command::Join{start}))
        return refused;
    seat.chosen_start = start;
    return give_body(seat);
}

Refusal Classroom::practise(SeatId id, const std::string& floor) {
    if (drill_.state() != LiveState::ready)
        return refusal("practice comes before the drill starts", "join the drill, or wait for the next attempt");
    if (!practice_) practice_.emplace(LiveDrill::practice(drill_.setup()));
    if (practice_->world().trainees.size() >= most_bodies_of_the_class)
        return refusal("the class has begun to practise too often", "join the drill, or wait for the next attempt");
    Seat& seat = seats_.at(id);
    if (Refusal refused =
            practice_->join({floor, seat.plays() ? seat.attendee.role : TraineeRole::occupant}, seat.practice_body))
        return refused;
    take_body(seat);
    seat.resting = false;
    ++revision_;
    return std::nullopt;
}

void Classroom::leave(SeatId id) {
    Seat& seat = seats_.at(id);
    take_body(seat);
    stop_practising(seat);
    seat.resting = true;
}

Classroom::Whereabouts Classroom::whereabouts(std::optional<SeatId> id) {
    if (!id) return {&drill_};
    const Seat& seat = seats_.at(*id);
    return seat.practice_body ? Whereabouts{&*practice_, seat.practice_body} : Whereabouts{&drill_, seat.body};
}

}  // namespace muster
