#include "server/messages.hpp"

#include <algorithm>

#include "frame/headcount_codec.hpp"
#include "live.pb.h"
#include "record/participants.hpp"
#include "record/result_text.hpp"
#include "report/phrasebook.hpp"
#include "runner/replay.hpp"

namespace muster {
namespace {

using google::protobuf::RepeatedField;
using google::protobuf::RepeatedPtrField;

void write_path(const std::vector<Vec3>& path, RepeatedField<float>& xyz) {
    for (const Vec3& point : path) {
        for (const float value : {point.x, point.y, point.z}) xyz.Add(value);
    }
}

void write_marks(const std::vector<Mark>& marks, RepeatedPtrField<wire::Mark>& list) {
    for (const Mark& mark : marks) {
        wire::Mark& message = *list.Add();
        message.set_objective(mark.objective);
        message.set_verdict(static_cast<wire::Mark::Verdict>(mark.verdict));
        message.set_reason(mark.reason);
    }
}

void translate(RepeatedPtrField<wire::Mark>& marks, const Audience& audience) {
    for (wire::Mark& mark : marks) mark.set_reason(Phrasebook::of(audience.language).text(mark.reason()));
}

void write_attempt(const Attempt& attempt, wire::Attempt& message) {
    message.set_number(attempt.number);
    message.set_start(attempt.start_room);
    if (attempt.react_s) message.set_react(static_cast<float>(*attempt.react_s));
    if (attempt.out_s) message.set_out(static_cast<float>(*attempt.out_s));
    if (attempt.route_ratio) message.set_route(static_cast<float>(*attempt.route_ratio));
}

void write_seat(const Seat& seat, bool in_full, wire::Seat& message) {
    message.set_id(index_of(seat.id));
    message.set_name(seat.attendee.name);
    message.set_role(static_cast<wire::Role>(seat.attendee.role));
    message.set_connected(seat.connected);
    if (const auto body = seat.practice_body ? seat.practice_body : seat.body) message.set_person(index_of(*body));
    message.set_practising(seat.practice_body.has_value());
    message.set_out(seat.out);
    if (!in_full) return;
    message.set_role_assigned(seat.role_assigned);
    message.set_start(seat.assigned_start);
    std::vector<Attempt> attempts = seat.attendee.earlier;
    attempts.insert(attempts.end(), seat.finished.begin(), seat.finished.end());
    for (const Attempt& attempt : attempts) write_attempt(attempt, *message.add_attempts());
    if (!attempts.empty()) write_attempt(mean_of(attempts), *message.mutable_mean());
}

void write_track(const Track& track, wire::Track& message) {
    message.set_person(index_of(track.person));
    write_path(track.points_m, *message.mutable_xyz());
    message.mutable_ticks()->Add(track.ticks.begin(), track.ticks.end());
}

void write_trainees(const Reviewed& drill, bool instructor, const std::string& own_key, wire::Review& review) {
    const DrillLog& log = drill.recording.log();
    const Register& attendance = log.papers.attendance;
    for (std::size_t i = 0; i < log.outcome.trainees.size(); ++i) {
        const TraineeResult& result = log.outcome.trainees[i];
        wire::Trainee& message = *review.add_trainees();
        message.set_person(index_of(result.person));
        message.set_role(static_cast<wire::Role>(result.role));
        message.set_name(name_without_a_seat(log.outcome, result.person));
        write_track(drill.review.trainees.at(i), *message.mutable_track());
        for (const Attendee& attendee : attendance.attendees) {
            if (std::ranges::count(attendee.bodies, result.person) == 0) continue;
            message.set_name(attendee.name);
            message.set_key(attendee.key);
            message.set_you(!own_key.empty() && attendee.key == own_key);
        }
        if (!instructor && !message.you()) continue;
        write_path(result.best_path, *message.mutable_best_path_xyz());
        write_attempt(attempt_of(result, attendance.attempt), *message.mutable_figures());
        message.set_exit(result.exit);
        write_marks(result.marks, *message.mutable_marks());
    }
}

void write_review(const Reviewed& drill, bool instructor, const std::string& own_key, wire::Review& message) {
    const DrillLog& log = drill.recording.log();
    const Register& attendance = log.papers.attendance;
    message.set_drill(drill.name);
    message.set_title(drill.review.title);
    message.set_started(attendance.started.empty() ? log.created : attendance.started);
    message.set_attempt(attendance.attempt);
    message.set_end_tick(log.outcome.tick);
    if (const Tick tick = alarm_tick(log.events); tick != never) message.set_alarm_tick(tick);
    if (const Tick tick = evacuation_tick(log.outcome); tick != never) message.set_evacuation_tick(tick);
    write_headcount(log.outcome.headcount, *message.mutable_headcount());
    for (const Event& event : drill.review.markers) write_event(event, *message.add_markers());
    write_trainees(drill, instructor, own_key, message);
    for (const Track& track : drill.review.crowd) write_track(track, *message.add_crowd());
    for (const FloorDensity& floor : drill.review.density) {
        wire::Density& map = *message.add_density();
        map.set_floor(floor.floor);
        map.add_low_xy(floor.low_m.x);
        map.add_low_xy(floor.low_m.y);
        map.set_cell(floor.cell_m);
        map.set_columns(floor.columns);
        map.set_peak(floor.peak.data(), floor.peak.size());
    }
    message.mutable_safe_by_second()->Add(drill.review.safe_by_second.begin(), drill.review.safe_by_second.end());
    if (const std::optional<std::string> why = why_no_replay(log))
        message.set_cannot_branch("This recording " + *why + ".");
    message.set_parent(attendance.parent);
    message.set_parted_tick(attendance.parted);
}

}  // namespace

Message encoded(const wire::ServerMessage& message) {
    return std::make_shared<const std::string>(message.SerializeAsString());
}

void write_event(const Event& event, wire::Event& message) {
    message.set_tick(event.tick);
    message.set_kind(event.kind);
    message.set_subject(event.subject);
    message.set_detail(event.detail);
}

Message welcome_message(bool instructor, const std::string& trainee_token) {
    wire::ServerMessage message;
    message.mutable_welcome()->set_instructor(instructor);
    message.mutable_welcome()->set_trainee_token(trainee_token);
    return encoded(message);
}

std::pair<int, const char*> farewell_for(Admission admission) {
    using wire::Goodbye;
    if (admission == Admission::wrong_code) return {Goodbye::WRONG_CODE, "that is not the join code"};
    if (admission == Admission::too_many_tries) return {Goodbye::TOO_MANY_TRIES, "too many wrong tries; wait a minute"};
    if (admission == Admission::needs_https)
        return {Goodbye::NEEDS_HTTPS, "the instructor's link works only on the server's computer or over HTTPS"};
    return {Goodbye::WRONG_TOKEN, "this link is not valid for this drill; use one that the instructor shows"};
}

Message goodbye_message(int reason, const std::string& text) {
    wire::ServerMessage message;
    message.mutable_goodbye()->set_reason(static_cast<wire::Goodbye::Reason>(reason));
    message.mutable_goodbye()->set_text(text);
    return encoded(message);
}

Message seated_message(SeatId seat, const std::string& secret) {
    wire::ServerMessage message;
    message.mutable_seated()->set_seat(index_of(seat));
    message.mutable_seated()->set_secret(secret);
    return encoded(message);
}

Message scene_message(const std::string& scene) {
    wire::ServerMessage message;
    message.set_scene(scene);
    return encoded(message);
}

Message scene_change_message(const std::string& change) {
    wire::ServerMessage message;
    message.set_scene_change(change);
    return encoded(message);
}

Message escape_message(const Escape& escape, const Audience& audience) {
    const TraineeResult& result = escape.result;
    wire::ServerMessage message;
    wire::Escape& told = *message.mutable_escape();
    told.set_time(static_cast<float>(result.out_s.value_or(0)));
    told.set_exit(result.exit);
    write_path(escape.path, *told.mutable_path_xyz());
    told.set_path_length(result.path_m);
    write_path(result.best_path, *told.mutable_best_path_xyz());
    told.set_best_path_length(result.best_path_m);
    told.set_best_time(result.best_s);
    told.set_best_exit(result.best_exit);
    write_marks(result.marks, *told.mutable_marks());
    translate(*told.mutable_marks(), audience);
    return encoded(message);
}

Message error_message(const std::string& text) {
    wire::ServerMessage message;
    // An error may quote what the client sent, and many may queue up. The cut falls between two UTF-8 characters.
    std::size_t size = std::min<std::size_t>(text.size(), 2000);
    while (size > 0 && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80U) --size;
    message.set_error(text.substr(0, size));
    return encoded(message);
}

Message roster_message(const Session& session, const Audience& audience) {
    const Classroom& classroom = session.classroom;
    wire::ServerMessage message;
    wire::Roster& roster = *message.mutable_roster();
    for (const auto& [id, seat] : classroom.seats())
        write_seat(seat, audience.instructor || audience.seat == id, *roster.add_seats());
    roster.set_attempt(classroom.attempt());
    roster.set_attempts_planned(classroom.drill().setup()->scenario.exercise.attempts);
    roster.set_random_starts(classroom.has_random_starts());
    if (!audience.instructor) return encoded(message);
    roster.set_drill(classroom.drill().recording().filename().string());
    if (session.tasks.is_busy()) {
        roster.mutable_task()->set_what(session.tasks.what());
        roster.mutable_task()->set_done(static_cast<float>(session.tasks.done()));
    }
    roster.set_problem(classroom.drill().problem());
    roster.set_timeline_revision(classroom.timeline_revision());
    return encoded(message);
}

Message debrief_message(const Session& session, const Audience& audience) {
    const std::string key = audience.seat ? session.classroom.seats().at(*audience.seat).attendee.key : "";
    wire::ServerMessage message;
    write_review(session.debrief->shown(), audience.instructor, key, *message.mutable_debrief()->mutable_review());
    for (auto& trainee : *message.mutable_debrief()->mutable_review()->mutable_trainees())
        translate(*trainee.mutable_marks(), audience);
    if (const Reviewed* other = session.debrief->other())
        write_review(*other, audience.instructor, key, *message.mutable_debrief()->mutable_other());
    return encoded(message);
}

Message notes_message(const std::vector<Note>& notes) {
    wire::ServerMessage message;
    wire::Notes& list = *message.mutable_notes();
    for (const Note& note : notes) {
        wire::Notes::Note& told = *list.add_notes();
        told.set_id(note.id);
        told.set_tick(note.tick);
        told.set_text(note.text);
    }
    return encoded(message);
}

void SitesMessage::update(const Ties& ties) {
    if (!ties.federation || ties.federation == news_) return;
    news_ = ties.federation;
    const auto write = [](const SiteNews& site, wire::Sites::Site& told) {
        told.set_name(site.name);
        told.set_hosts(site.hosts);
        told.set_health(static_cast<wire::Sites::Site::Health>(site.health));
        told.set_trainees(site.trainees);
    };
    wire::ServerMessage message;
    wire::Sites& sites = *message.mutable_sites();
    sites.set_federation(news_->name);
    sites.set_rti_lost(news_->rti_lost);
    sites.set_host_lost(news_->host_lost);
    write(news_->own, *sites.mutable_own());
    for (const SiteNews& site : news_->others) write(site, *sites.add_others());
    message_ = encoded(message);
}

void SitesMessage::send(Peer& peer, Message& held) const {
    if (held != message_) peer.send(held = message_);
}

}  // namespace muster
