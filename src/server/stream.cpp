#include "server/stream.hpp"

#include <algorithm>
#include <utility>

#include "core/maths.hpp"
#include "drill/observe.hpp"
#include "drill/scoring.hpp"
#include "live.pb.h"

namespace muster {
namespace {

using namespace std::chrono_literals;

constexpr auto roster_interval = 1s;
constexpr auto instructors_roster_interval = 200ms;
constexpr std::size_t most_events_in_frame = 2000;
constexpr std::size_t most_events_for_trainee = 10;

bool concerns(const Event& event, const std::string& person) {
    static constexpr std::array<std::string_view, 14> for_all{
        "cue",     "traffic_lost", "blast", "collapsed", "alarm",    "announced", "ordered_out",
        "caption", "fireball",     "burst", "spread",    "splashed", "gas_leak",  "extinguished"};
    static constexpr std::array<std::string_view, 17> own{
        "arrived", "ran_red", "collision", "trial_began",   "trial", "injured", "forced",  "joined",  "called",
        "gave_up", "checked", "escaped",   "incapacitated", "took",  "emptied", "shocked", "scorched"};
    if (event.kind == "rattled") return event.detail == person;
    return std::ranges::count(for_all, event.kind) > 0 ||
           (event.subject == person && std::ranges::count(own, event.kind) > 0);
}

void write_you(const LiveDrill& drill, PersonId body, wire::You& you) {
    const BodyPose pose = body_pose(drill.world(), body);
    you.set_person(index_of(body));
    you.set_sequence(drill.acted_sequence(body));
    you.set_x(pose.position_m.x);
    you.set_y(pose.position_m.y);
    you.set_z(pose.position_m.z);
    you.set_heading(static_cast<float>(portable::angle(Point(pose.heading))));
    you.set_patch(index_of(pose.patch));
    if (pose.speed_share < 1) you.set_speed_share(pose.speed_share);
    you.set_crouching(pose.exposure.low);
    you.set_toxic_dose(pose.exposure.toxic_dose);
    you.set_heat_dose(pose.exposure.heat_dose);
    you.set_overcome(pose.overcome);
    you.set_ducking(pose.ducking);
    if (!pose.barrier) return;
    wire::Barrier& barrier = *you.mutable_barrier();
    barrier.set_opening(pose.barrier->opening);
    barrier.set_material(pose.barrier->material);
    if (pose.barrier->seconds) barrier.set_seconds(static_cast<float>(*pose.barrier->seconds));
    if (pose.barrier->done) barrier.set_done(static_cast<float>(*pose.barrier->done));
}

}  // namespace

Source Stream::source_for(const Audience& audience, const Session& session) {
    if (session.debrief) return Source::debrief;
    return audience.seat && session.classroom.seats().at(*audience.seat).practice_body ? Source::practice
                                                                                       : Source::drill;
}

void Stream::charge(Peer& peer, Message message) {
    constexpr std::size_t framing_bytes = 4;
    bytes_.spend(static_cast<double>(message->size() + framing_bytes));
    peer.send(std::move(message));
}

void Stream::send(Peer& peer, const Audience& audience, Session& session, Pictures& pictures, SceneUpdates& scenes,
                  Clock::time_point now) {
    if (peer.busy() || (bytes_.left(now) < 0 && !audience.instructor)) return;
    if (!needs_frame_ && now - last_frame_ < longest_silence) return send_roster(peer, audience, session, false, now);
    const Source source = source_for(audience, session);
    const Picture& picture = pictures.of(source, session);
    const auto [drill, own] = session.classroom.whereabouts(audience.seat);
    const std::optional<PersonId> body = source == Source::debrief ? std::nullopt : own;

    const bool anew = std::exchange(world_, picture.world) != picture.world;
    const bool reborn = std::exchange(body_, body) != body || anew;
    if (anew) events_ = 0;
    if (reborn) verdicts_.reset();
    send_roster(peer, audience, session, reborn, now);
    if (viewport_) viewport_->send_scene(peer, picture, scenes);
    if (source == Source::debrief) send_debrief(peer, audience, session, anew);
    send_frame(peer, audience, session, picture);
    if (body && source == Source::drill) send_escape(peer, audience, *drill, *body);
    last_frame_ = now;
}

void Stream::send_roster(Peer& peer, const Audience& audience, const Session& session, bool urgent,
                         Clock::time_point now) {
    // In a small class a change costs little, and is told at once.
    constexpr std::size_t small_class = 20;
    const bool hurried = audience.instructor || session.classroom.seats().size() <= small_class;
    if (!urgent && now - last_roster_ < (hurried ? instructors_roster_interval : roster_interval)) return;
    std::array<std::uint32_t, 3> basis{session.classroom.revision()};
    if (audience.instructor) {
        basis[1] = session.classroom.timeline_revision();
        basis[2] = session.tasks.is_busy() ? 1 + static_cast<std::uint32_t>(100 * session.tasks.done()) : 0;
    }
    if (std::exchange(roster_, basis) == basis) return;
    charge(peer, roster_message(session, audience));
    last_roster_ = now;
}

void Stream::send_debrief(Peer& peer, const Audience& audience, const Session& session, bool anew) {
    const Playback& debrief = *session.debrief;
    const bool changed = std::exchange(comparisons_, debrief.comparisons()) != debrief.comparisons() || anew;
    if (changed) peer.send(debrief_message(session, audience));
    if (std::exchange(notes_, debrief.notes_revision()) != debrief.notes_revision() || changed)
        peer.send(notes_message(debrief.notes()));
}

void Stream::send_frame(Peer& peer, const Audience& audience, Session& session, const Picture& picture) {
    const bool observes = audience.seat && !session.classroom.seats().at(*audience.seat).plays();
    const bool sees_all = audience.instructor || observes;
    wire::ServerMessage message;
    wire::Frame& frame = *message.mutable_frame();
    frame.set_source(static_cast<wire::Frame::Source>(picture.source));
    frame.set_world(picture.world);
    frame.set_shows_locks(!body_ && (sees_all || picture.source == Source::debrief));
    needs_frame_ = false;
    if (picture.source == Source::debrief) {
        frame.set_jumped(std::exchange(jumps_, session.debrief->jumps()) != session.debrief->jumps());
    } else {
        const LiveDrill& drill = *session.classroom.whereabouts(audience.seat).drill;
        const std::string person = body_ ? std::to_string(index_of(*body_)) : "nobody";
        const auto most = static_cast<int>(audience.instructor ? most_events_in_frame : most_events_for_trainee);
        for (; events_ < drill.events().size() && frame.events_size() < most; ++events_) {
            const Event& event = drill.events()[events_];
            if (sees_all ? event.kind != signal_change : concerns(event, person))
                write_event(event, *frame.add_events());
        }
        needs_frame_ = events_ < drill.events().size();
        if (body_) write_you(drill, *body_, *frame.mutable_you());
    }
    const bool unfinished = viewport_ && viewport_->complete(picture, audience.instructor, frame);
    needs_frame_ = (needs_frame_ || unfinished) && picture.state != LiveState::running;
    charge(peer, encoded(message));
}

void Stream::send_escape(Peer& peer, const Audience& audience, const LiveDrill& drill, PersonId body) {
    // Someone who is still inside at the end is told their marks only if the drill was about the fire.
    const bool ended = drill.state() == LiveState::finished && is_exercise(drill.world());
    if (drill.world().people.history[body].out == never && !ended) return;
    if (verdicts_ && std::ranges::count(*verdicts_, Mark::Verdict::open) == 0) return;
    const Escape escape = capture_escape(drill.world(), body).value_or(Escape{});
    std::vector<Mark::Verdict> verdicts(escape.result.marks.size());
    std::ranges::transform(escape.result.marks, verdicts.begin(), &Mark::verdict);
    if (std::exchange(verdicts_, verdicts) != verdicts) charge(peer, escape_message(escape, audience));
}

}  // namespace muster
