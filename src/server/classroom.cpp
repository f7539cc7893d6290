// A class's drill, from attempt to attempt.

#include "server/classroom.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <utility>

#include "command/table.hpp"
#include "drill/observe.hpp"
#include "drill/outside.hpp"
#include "drill/scoring.hpp"
#include "scenario/write.hpp"

namespace muster {
namespace {

constexpr Tick absence_borne = 120 * ticks_per_second;
constexpr std::size_t most_planned = 500;
constexpr std::size_t most_attempts_kept = 100;

std::string local_time() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    std::array<char, 32> text{};
    std::string time(text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%S%z", &local));
    return time.insert(time.size() - 2, ":");
}

std::vector<TimedCommand> events_of(const Script& script) {
    std::vector<TimedCommand> events;
    for (const Script::Cue& cue : script.cues()) {
        if (!cue.cancelled) events.push_back(cue.event);
    }
    return events;
}

std::uint32_t count_fired(const Script& script) {
    return static_cast<std::uint32_t>(
        std::ranges::count_if(script.cues(), [](const Script::Cue& cue) { return cue.fired != never; }));
}

bool has_body(const Attendee& attendee, PersonId person) { return std::ranges::count(attendee.bodies, person) > 0; }

void forget_scenario(Seat& seat) {
    seat.attendee.earlier.clear();
    seat.assigned_start.clear();
    seat.chosen_start.clear();
    seat.unused_starts.clear();
}

}  // namespace

Classroom::Classroom(std::shared_ptr<const LiveSetup> setup) : drill_(std::move(setup)), starts_(*drill_.setup()) {}

Refusal Classroom::command(const Command& command) {
    const auto* announcement = std::get_if<command::Announce>(&command);
    if (role_of(command) == CommandRole::trainee || (announcement != nullptr && announcement->speaker)) {
        return InputError{.cause = fmt::format("'{}' is a trainee's own action", name_of(command)),
                          .fix = "open the trainees' link in a browser to take part"};
    }
    Refusal refusal;
    if (std::holds_alternative<command::Demonstrate>(command)) make_way_for_demonstrator();
    if (role_of(command) == CommandRole::instructor) {
        refusal = drill_.act(command);
        if (!refusal && drill_.state() == LiveState::paused) save();
        if (announcement != nullptr && practice_) practice_->act(command::Announce{announcement->text});
    }
    if (const auto* speed = std::get_if<command::Speed>(&command)) refusal = drill_.set_speed(speed->factor);
    if (std::holds_alternative<command::Start>(command)) refusal = start();
    if (std::holds_alternative<command::Reset>(command)) reset();
    if (std::holds_alternative<command::Pause>(command)) {
        record_attendance();
        drill_.pause();
    }
    note_problem();
    return refusal;
}

Refusal Classroom::start() {
    if (drill_.state() == LiveState::ready) {
        give_bodies();
        for (auto& [id, seat] : seats_) stop_practising(seat);
        attendance_.started = local_time();
    }
    unrecorded_ = true;
    record_attendance();
    changed();
    return drill_.start();
}

// A class would stand in the demonstrator's way, and be marked on a fire that it only watched.
void Classroom::make_way_for_demonstrator() {
    const auto players =
        std::ranges::count_if(seats_, [](const auto& entry) { return entry.second.connected && entry.second.plays(); });
    const bool can_play = !drill_.setup()->scenario.training.demonstration.empty();
    if (players < 2 || !can_play || audience_ || drill_.state() != LiveState::ready) return;
    audience_.emplace();
    for (auto& [id, seat] : seats_) {
        if (seat.body) audience_->push_back(id);
        take_body(seat);
    }
}

// Ends the attempt, and credits it to those who made it. Returns the seats that had a body.
std::vector<SeatId> Classroom::replace_drill(LiveDrill next) {
    close();
    give_seat_back();
    const std::vector<TraineeResult> results = capture_results(drill_.world());
    const bool took_place = drill_.world().tick > 0;
    std::vector<SeatId> embodied = std::exchange(audience_, std::nullopt).value_or(std::vector<SeatId>());
    for (auto& [id, seat] : seats_) {
        std::vector<Attempt>& earlier = seat.attendee.earlier;
        for (const TraineeResult& result : results) {
            if (took_place && has_body(seat.attendee, result.person) && (result.out_s || result.left == never))
                earlier.push_back(attempt_of(result, attendance_.attempt));
        }
        if (earlier.size() > most_attempts_kept) earlier.erase(earlier.begin(), earlier.end() - most_attempts_kept);
        if (seat.body) embodied.push_back(id);
        seat.attendee.bodies.clear();
        seat.finished.clear();
        seat.body = seat.practice_body = std::nullopt;
        seat.out = seat.attended = false;
    }
    std::erase_if(seats_, [](const auto& entry) { return entry.second.awaited; });
    plans_changed_ = timeline_revision() + 1;
    attendance_ = {.attempt = took_place ? ++attempts_begun_ : attendance_.attempt};
    drill_ = std::move(next);
    practice_.reset();
    departed_.clear();
    starts_.begin_attempt();
    changed();
    return embodied;
}

void Classroom::reset() {
    const double speed = drill_.speed();
    const std::vector<SeatId> embodied = replace_drill(LiveDrill(drill_.setup(), events_of(drill_.planned())));
    drill_.set_speed(speed);
    for (const SeatId id : embodied) {
        if (const auto seat = seats_.find(id); seat != seats_.end() && seat->second.connected) give_body(seat->second);
    }
}

Refusal Classroom::begin_turn(SeatId id, Attendee person, std::uint32_t number) {
    replace_drill(LiveDrill(drill_.setup(), events_of(drill_.planned())));
    Seat& seat = seats_.at(id);
    person.secret_digest = seat.attendee.secret_digest;
    turn_ = {id, std::exchange(seat.attendee, std::move(person))};
    if (Refusal refused = give_body(seat)) {
        give_seat_back();
        return refused;
    }
    attendance_.attempt = number;
    if (Refusal refused = start()) return refused;
    // A recording in which no time has passed is not kept, and this one may be all that holds the name.
    if (drill_.state() == LiveState::running) advance();
    save();
    return std::nullopt;
}

Refusal Classroom::end_turn() {
    if (!turn_) return InputError{.cause = "it is nobody's turn", .fix = "begin one first"};
    record_attendance();
    if (drill_.state() != LiveState::finished) drill_.finish();
    note_problem();
    return std::nullopt;
}

void Classroom::give_seat_back() {
    if (const auto seat = turn_ ? seats_.find(turn_->seat) : seats_.end(); seat != seats_.end()) {
        seat->second.attendee = std::move(turn_->own);
        seat->second.body.reset();
    }
    turn_.reset();
}

void Classroom::open(std::shared_ptr<const LiveSetup> setup) {
    replace_drill(LiveDrill(std::move(setup)));
    starts_ = Starts(*drill_.setup());
    attendance_.attempt = attempts_begun_ = 1;
    for (auto& [id, seat] : seats_) forget_scenario(seat);
}

// A branch stands in for the attempt that it came from, in the class's averages too.
void Classroom::adopt(LiveDrill branch, const DrillLog& log, const std::string& parent) {
    const bool same_scenario = branch.setup()->text == drill_.setup()->text;
    const std::uint32_t attempts_made = drill_.world().tick > 0 ? attempts_begun_ : attempts_begun_ - 1;
    replace_drill(std::move(branch));
    const Register& before = log.papers.attendance;
    attendance_ = {.started = local_time(), .attempt = before.attempt, .parent = parent, .parted = drill_.world().tick};
    attempts_begun_ = std::max(same_scenario ? attempts_made : 1, before.attempt);
    if (!same_scenario) {
        starts_ = Starts(*drill_.setup());
        for (auto& [id, seat] : seats_) forget_scenario(seat);
    }
    restore_seats(before.attendees, same_scenario);
    note_arrivals();
    give_bodies();
    save();
}

void Classroom::restore_seats(const std::vector<Attendee>& attendees, bool same_scenario) {
    std::vector<Journey> journeys = drill_.world().trainees;
    for (const auto& [person, left] : all_drivers(drill_.world())) journeys.push_back({.person = person, .left = left});
    std::vector<PersonId> claimed;
    for (Attendee attendee : attendees) {
        std::erase_if(attendee.bodies, [&](PersonId person) {
            return std::ranges::count(journeys, person, &Journey::person) == 0 ||
                   std::ranges::count(claimed, person) > 0;
        });
        std::ranges::copy(attendee.bodies, std::back_inserter(claimed));
        const auto playing = std::ranges::find_if(journeys, [&](const Journey& journey) {
            return journey.left == never && has_body(attendee, journey.person);
        });
        const auto present =
            std::ranges::find(seats_, attendee.key, [](const auto& entry) { return entry.second.attendee.key; });
        if (present == seats_.end() && (playing == journeys.end() || !make_room())) {
            if (!attendee.bodies.empty()) departed_.push_back(std::move(attendee));
            continue;
        }
        Seat& seat = present == seats_.end() ? add_seat(attendee) : present->second;
        seat.awaited = present == seats_.end();
        seat.attended = true;
        seat.absent_since = drill_.world().tick;
        seat.attendee.bodies = attendee.bodies;
        if (!same_scenario) seat.attendee.earlier = attendee.earlier;
        std::erase_if(seat.attendee.earlier,
                      [&](const Attempt& attempt) { return attempt.number == attendance_.attempt; });
        if (playing == journeys.end()) continue;
        seat.body = playing->person;
        if (!is_driving(drill_.world(), playing->person)) seat.attendee.role = playing->role;
    }
    // Nobody could ever move any other.
    for (const Journey& journey : journeys) {
        const auto owns = [&](const auto& entry) { return entry.second.body == journey.person; };
        if (journey.left == never && std::ranges::none_of(seats_, owns)) drill_.leave(journey.person);
    }
}

Refusal Classroom::plan(TimedCommand event) {
    if (drill_.planned().cues().size() >= most_planned)
        return InputError{.cause = "the timeline is full", .fix = "remove events, and reset the drill"};
    if (Refusal refusal = drill_.plan(std::move(event))) return refusal;
    ++plans_changed_;
    changed();
    return std::nullopt;
}

bool Classroom::unplan(std::size_t cue) {
    const std::vector<Script::Cue>& cues = drill_.planned().cues();
    if (cue >= cues.size() || cues[cue].cancelled) return false;
    drill_.unplan(cue);
    ++plans_changed_;
    changed();
    return true;
}

std::uint32_t Classroom::timeline_revision() const {
    return plans_changed_ + count_fired(drill_.script()) + count_fired(drill_.planned());
}

void Classroom::advance() {
    record_attendance();
    drill_.advance();
    note_arrivals();
    if (drill_.world().tick % ticks_per_second == 0) withdraw_the_absent();
    note_problem();
}

void Classroom::note_arrivals() {
    const World& world = drill_.world();
    for (auto& [id, seat] : seats_) {
        if (!seat.body || seat.out || world.people.history[*seat.body].out == never) continue;
        seat.out = true;
        seat.finished.push_back(attempt_of(capture_escape(world, *seat.body)->result, attendance_.attempt));
        ++revision_;
    }
}

// A body waits for its trainee for as long as anyone else is inside, and for two minutes in any case.
void Classroom::withdraw_the_absent() {
    std::vector<Seat*> absent;
    for (auto& [id, seat] : seats_) {
        if (seat.body && !seat.out && !seat.connected && drill_.world().tick >= seat.absent_since + absence_borne)
            absent.push_back(&seat);
    }
    const Headcount count = headcount(drill_.world());
    if (count.inside > absent.size() + count.trapped) return;
    for (Seat* seat : absent) take_body(*seat);
}

void Classroom::changed() {
    ++revision_;
    unrecorded_ = true;
}

void Classroom::record_attendance() {
    if (!std::exchange(unrecorded_, false) || attendance_.started.empty()) return;
    Register attendance = attendance_;
    attendance.attempts_planned = drill_.setup()->scenario.exercise.attempts;
    attendance.attendees = departed_;
    for (auto& [id, seat] : seats_) {
        seat.attended = seat.attended || seat.connected || seat.body;
        if (seat.attended && (!turn_ || turn_->seat == id)) attendance.attendees.push_back(seat.attendee);
    }
    for (const TimedCommand& event : events_of(drill_.planned())) attendance.timeline.push_back(write_event(event));
    drill_.record_attendance(std::move(attendance));
}

void Classroom::note_problem() {
    if (drill_.problem() == last_problem_) return;
    last_problem_ = drill_.problem();
    if (!last_problem_.empty()) problems_.push_back(last_problem_);
    ++revision_;
}

void Classroom::save() {
    record_attendance();
    drill_.save();
    note_problem();
}

void Classroom::tidy() {
    if (std::ranges::none_of(seats_, [](const auto& entry) { return entry.second.practice_body.has_value(); }))
        practice_.reset();
    if (drill_.state() != LiveState::paused || !drill_.problem().empty()) return;
    record_attendance();
    drill_.hand_over();
    note_problem();
}

void Classroom::close() {
    record_attendance();
    drill_.close();
    note_problem();
}

}  // namespace muster
