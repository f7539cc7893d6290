// The host's clock: when steps are taken and frames are sent.

#include "server/host.hpp"

#include <utility>

#include "record/failure.hpp"
#include "server/api.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;

constexpr auto step_budget = 20ms;  // a drill that is behind still hears its clients this often
constexpr auto round_interval = 50ms;
constexpr auto job_interval = 5ms;

}  // namespace

std::optional<Response> Host::screen(const Request& request) { return screen_request(session_.guard, request, now_); }

void Host::answer(const Request& request, Reply reply) {
    route(session_, request, reply);
    if (request.method != "GET" && request.method != "HEAD") after_change();
}

void Host::begin() {
    if (std::exchange(session_.ties.starting, false)) obey(session_, command::Start{});
    after_change();
}

void Host::after_change() {
    if (!session_.ties.starting) answer_starters(session_);
    pictures_.expire();
    dismiss_the_removed();
    changed_ = true;
    const LiveDrill& drill = session_.classroom.drill();
    session_.log.pour(drill);
    if (drill.state() != LiveState::running || drill.speed() != paced_speed_) pace_.reset();
    // Where time runs, the next frame is near enough.
    if (!pace_) want_frames(Source::drill);
    if (!practice_pace_) want_frames(Source::practice);
    want_frames(Source::debrief);
}

void Host::want_frames(Source source) {
    if (source == Source::drill) ++frames_due_;
    for (auto& [peer, client] : clients_) {
        if (Stream::source_for(audience_of(*peer), session_) == source) client.stream.want_frame();
    }
    changed_ = true;
}

void Host::keep_time(Clock::time_point now) {
    Classroom& classroom = session_.classroom;
    const auto is_running = [&] { return classroom.drill().state() == LiveState::running; };
    if (is_running()) {
        paced_speed_ = classroom.drill().speed();
        if (!pace_) pace_.emplace(now, paced_speed_);
        const Clock::time_point enough = Clock::now() + step_budget;
        while (is_running() && Clock::now() < enough && pace_->take_step(now)) {
            if (classroom.drill().world().tick >= session_.ties.held_at.value_or(never)) continue;
            pictures_.expire();
            session_.load.begin_step();
            classroom.advance();
            session_.log.pour(classroom.drill());
        }
        if (pace_->take_frame(now)) want_frames(Source::drill);
        if (!is_running()) after_change();
    } else {
        session_.load.rest();
    }

    if (LiveDrill* practice = session_.debrief ? nullptr : classroom.practice()) {
        if (!practice_pace_) practice_pace_.emplace(now, 1);
        while (practice_pace_->take_step(now)) practice->advance();
        if (practice_pace_->take_frame(now)) want_frames(Source::practice);
    } else {
        practice_pace_.reset();
    }

    if (!session_.debrief || !session_.debrief->is_playing()) return debrief_pace_.reset();
    if (!debrief_pace_) debrief_pace_.emplace(played_until_ = now, 1);
    while (debrief_pace_->take_step(now)) {
    }
    if (!debrief_pace_->take_frame(now)) return;
    session_.debrief->advance(std::chrono::duration<double>(now - std::exchange(played_until_, now)).count());
    want_frames(Source::debrief);
}

void Host::send_streams(Clock::time_point now) {
    pictures_.expire();
    sites_.update(session_.ties);
    for (auto& [peer, client] : clients_) {
        if (client.dismissed) continue;
        if (client.admitted) {
            if (!client.vouched) sites_.send(*peer, client.sites);
            client.stream.send(*peer, audience_of(*peer), session_, pictures_, scene_updates_, now);
        } else if (now - client.opened > hello_patience) {
            peer->close();
        }
    }
}

Clock::time_point Host::work(Clock::time_point now) {
    now_ = now;
    session_.load.begin_work();
    for (Worker* worker : {&session_.files, &session_.tasks, &session_.previews}) {
        if (worker->collect()) after_change();
    }
    keep_time(now);
    const Clock::time_point next_tracking = displays_.send_tracking(now);
    if (now >= next_round_) {
        session_.classroom.tidy();
        next_round_ = now + round_interval;
        changed_ = true;
    }
    try {
        if (std::exchange(changed_, false)) send_streams(now);
    } catch (const Failure& failure) {  // the debrief's file has been spoilt under us
        session_.debrief.reset();
        for (const auto& [peer, client] : clients_) {
            if (client.audience.instructor) peer->send(error_message(failure.what()));
        }
        after_change();
    }
    session_.load.end_work();

    Clock::time_point next = std::min(next_round_, next_tracking);
    if (session_.files.is_busy() || session_.tasks.is_busy() || session_.previews.is_busy())
        next = std::min(next, now + job_interval);
    for (const std::optional<Pace>* pace : {&pace_, &practice_pace_, &debrief_pace_}) {
        if (*pace) next = std::min(next, (*pace)->next());
    }
    return next;
}

}  // namespace muster
