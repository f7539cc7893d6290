#include "server/stream.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "core/maths.hpp"
#include "drill/observe.hpp"
#include "drill/scoring.hpp"
#include "frame/headcount_codec.hpp"
#include "frame/scene_change.hpp"
#include "live.pb.h"

namespace muster {
namespace {

using namespace std::chrono_literals;

constexpr auto heartbeat = 1500ms;  // by which a client knows that the line is alive
constexpr auto roster_interval = 1s;
constexpr auto instructors_roster_interval = 200ms;
constexpr std::size_t crowd_bytes = 4000;  // in each of a trainee's ten frames a second
constexpr std::size_t most_events_in_frame = 2000;
constexpr std::size_t most_events_for_trainee = 10;
constexpr std::size_t most_limbs_for_trainee = 30;

template <class T>
std::string as_bytes(const std::vector<T>& column) {
    static_assert(sizeof(T) == 1);
    return {reinterpret_cast<const char*>(column.data()), column.size()};
}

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

void write_picture(const Picture& picture, bool shows_locks, wire::Frame& message) {
    const Frame& frame = picture.frame;
    message.set_source(static_cast<wire::Frame::Source>(picture.source));
    message.set_world(picture.world);
    message.set_state(static_cast<wire::Frame::State>(picture.state));
    message.set_speed(static_cast<float>(picture.speed));
    message.set_tick(frame.tick);
    message.set_past_tick(picture.past_tick);
    message.set_scene_revision(frame.scene_revision);
    if (frame.alarm_tick != never) message.set_alarm_tick(frame.alarm_tick);
    write_headcount(frame.headcount, *message.mutable_headcount());
    message.mutable_exit_counts()->Add(frame.exit_counts.begin(), frame.exit_counts.end());
    std::vector<OpeningState> openings = frame.openings;
    if (!shows_locks) std::ranges::replace(openings, OpeningState::locked, OpeningState::closed);
    message.set_openings(as_bytes(openings));
    for (const LiftFrame& lift : frame.lifts) {
        wire::LiftState& state = *message.add_lifts();
        state.set_z(static_cast<float>(lift.z_mm) / 1000);
        state.set_in_service(lift.in_service);
    }
    message.set_sounding(as_bytes(frame.sounding));
    message.set_lights_out(frame.lights_out);
}

}  // namespace

const Picture& Pictures::of(Source source, Session& session) {
    const auto index = static_cast<std::size_t>(source);
    if (pictures_.at(index)) return *pictures_.at(index);
    // A client that outlives the server must not take the next one's first world for its own.
    while (first_world_ == 0) first_world_ = std::random_device()() >> 1U;
    Picture picture{source};
    Message scene;
    if (source == Source::debrief) {
        Playback& debrief = *session.debrief;
        picture.world = first_world_ + 2 * session.debriefs + 1;
        picture.state = debrief.is_playing() ? LiveState::running : LiveState::paused;
        picture.speed = debrief.speed();
        picture.frame = debrief.frame();
        picture.past_tick = static_cast<float>(debrief.tick() - picture.frame.tick);
        scene = debrief.scene(picture.frame.scene_revision);
    } else {
        LiveDrill& drill = source == Source::drill ? session.classroom.drill() : *session.classroom.practice();
        picture.world = first_world_ + 2 * drill.serial();
        picture.state = drill.state();
        picture.speed = drill.speed();
        picture.frame = capture_frame(drill.world());
        scene = drill.scene();
    }
    picture.rows = crowd_rows(picture.frame.people);
    if (scenes_.at(index).first != scene) scenes_.at(index) = {scene, known_as(scene)};
    picture.scene = scenes_.at(index).second;
    return pictures_.at(index).emplace(std::move(picture));
}

// After a reset, in practice and in the debrief, the building is usually the one that clients have drawn already.
Message Pictures::known_as(const Message& scene) const {
    for (const auto& [own, known] : scenes_) {
        if (own && *own == *scene) return known;
    }
    return scene;
}

const Message& Pictures::scene_update(const Message& held, const Message& wanted) {
    constexpr std::size_t most_kept = 6;
    for (const Update& update : updates_) {
        if (update.held == held && update.wanted == wanted) return update.message;
    }
    const std::optional<std::string> change = held ? scene_change(*held, *wanted) : std::nullopt;
    if (updates_.size() == most_kept) updates_.pop_front();
    return updates_.emplace_back(Update{held, wanted, change ? scene_change_message(*change) : scene_message(*wanted)})
        .message;
}

Source Stream::source_for(const Audience& audience, const Session& session) {
    if (session.debrief) return Source::debrief;
    return audience.seat && session.classroom.seats().at(*audience.seat).practice_body ? Source::practice
                                                                                       : Source::drill;
}

void Stream::look_at(Vec3 focus_m) {
    focus_m_ = focus_m;
    needs_frame_ = needs_frame_ || crowd_.is_partial();
}

void Stream::charge(Peer& peer, Message message) {
    constexpr std::size_t framing_bytes = 4;
    bytes_.spend(static_cast<double>(message->size() + framing_bytes));
    peer.send(std::move(message));
}

void Stream::send(Peer& peer, const Audience& audience, Session& session, Pictures& pictures, Clock::time_point now) {
    if (peer.busy() || (bytes_.left(now) < 0 && !audience.instructor)) return;
    if (!needs_frame_ && now - last_frame_ < heartbeat) return send_roster(peer, audience, session, false, now);
    const Source source = source_for(audience, session);
    const Picture& picture = pictures.of(source, session);
    const auto [drill, own] = session.classroom.whereabouts(audience.seat);
    const std::optional<PersonId> body = source == Source::debrief ? std::nullopt : own;

    const bool anew = std::exchange(world_, picture.world) != picture.world;
    const bool reborn = std::exchange(body_, body) != body || anew;
    if (anew) {
        crowd_.forget();
        fire_ = {};
        traffic_ = {};
        limbs_ = {};
        events_ = 0;
    }
    if (reborn) verdicts_.reset();
    send_roster(peer, audience, session, reborn, now);
    if (scene_ != picture.scene) peer.send(pictures.scene_update(std::exchange(scene_, picture.scene), picture.scene));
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
    write_picture(picture, !body_ && (sees_all || picture.source == Source::debrief), frame);
    needs_frame_ = false;
    if (picture.source == Source::debrief) {
        frame.set_jumped(std::exchange(jumps_, session.debrief->jumps()) != session.debrief->jumps());
        if (frame.jumped() && !audience.instructor) crowd_.forget();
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
        if (body_) focus_m_ = {frame.you().x(), frame.you().y(), frame.you().z()};
    }
    const Rows& cars = picture.frame.streets.cars;
    for (std::size_t i = 0; i < cars.size() && body_; ++i) {
        const auto at = [&](CarColumn column) { return cars[i][static_cast<std::size_t>(column)]; };
        if (id_at<PersonId>(at(CarColumn::person)) == body_)
            focus_m_ = Vec3(at(CarColumn::x_mm), at(CarColumn::y_mm), 0) / 1000.0F;
    }
    wire::Traffic traffic;
    traffic_.update(picture.frame.streets, audience.instructor ? std::nullopt : std::optional(focus_m_), traffic);
    if (traffic.ByteSizeLong() > 0) frame.mutable_traffic()->Swap(&traffic);
    if (const Rows& limbs = picture.frame.limbs; limbs_.lacks(limbs))
        limbs_.update(limbs, audience.instructor ? limbs.size() : most_limbs_for_trainee, *frame.mutable_limbs());
    wire::Fire fire;
    const bool fire_left = fire_.update(picture.frame.fire, audience.instructor,
                                        audience.instructor || picture.source == Source::debrief, fire);
    if (fire.ByteSizeLong() > 0) frame.mutable_fire()->Swap(&fire);
    std::optional<CrowdView::Share> share;
    // What else the frame holds comes out of the crowd's share, down to half of it.
    if (!audience.instructor) share = {focus_m_, crowd_bytes - std::min(frame.ByteSizeLong(), crowd_bytes / 2)};
    const bool unfinished = crowd_.update(picture.rows, share, *frame.mutable_crowd());
    needs_frame_ = (needs_frame_ || unfinished || fire_left) && picture.state != LiveState::running;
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
