#include "runner/live.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <ctime>
#include <random>
#include <utility>

#include "core/limits.hpp"
#include "drill/conditions.hpp"
#include "drill/drill.hpp"
#include "drill/observe.hpp"
#include "drill/outside.hpp"
#include "record/failure.hpp"
#include "runner/replay.hpp"
#include "scenario/read.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;

// Time for the last person out to walk about 60 m to an assembly point.
constexpr Tick run_on = 45 * ticks_per_second;

// By the local time, so that names sort by date; the random part keeps two drills of one second apart.
fs::path unused_recording_path(const fs::path& folder) {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    std::array<char, 32> text{};
    const std::string_view date(text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d-%H%M%S", &local));
    std::random_device random;
    for (;;) {
        fs::path path = folder / fmt::format("drill-{}-{:04x}.muster", date, random() & 0xffffU);
        if (std::error_code unreadable; !fs::exists(path, unreadable)) return path;
    }
}

// A class does not wait for the fire to burn out.
bool is_lively(const World& world) {
    return world.trainees.empty() ? is_under_way(world) : is_occupied(world) || is_responding(world);
}

InputError refusal(std::string cause, std::string fix) { return {.cause = std::move(cause), .fix = std::move(fix)}; }

}  // namespace

std::uint32_t LiveDrill::next_serial() {
    static std::atomic<std::uint32_t> issued = 0;
    return ++issued;
}

LiveDrill::LiveDrill(std::shared_ptr<const LiveSetup> setup, Runner runner)
    : setup_(std::move(setup)), runner_(std::move(runner)) {}

LiveDrill::LiveDrill(std::shared_ptr<const LiveSetup> setup, const std::vector<TimedCommand>& planned)
    : setup_(std::move(setup)),
      runner_(setup_->world, Script(setup_->scenario)),
      recording_(unused_recording_path(setup_->folder)) {
    runner_.record_to(recording_, setup_->text);
    for (const TimedCommand& event : planned) planned_.add(event);
}

LiveDrill LiveDrill::practice(std::shared_ptr<const LiveSetup> setup) {
    Runner runner(emptied(setup->world), Script());
    LiveDrill drill(std::move(setup), std::move(runner));
    drill.state_ = LiveState::running;
    return drill;
}

LiveDrill LiveDrill::branch(std::shared_ptr<const LiveSetup> setup, const DrillLog& log, Tick at,
                            const std::function<void(Tick)>& on_step) {
    std::vector<TimedCommand> planned;
    for (const std::string& json : log.papers.attendance.timeline) {
        Diagnostics diagnostics;
        const std::optional<TimedCommand> event = read_event(json, diagnostics);
        if (event && !check_event(setup->world, *event)) planned.push_back(*event);
    }
    LiveDrill drill(std::move(setup), planned);
    try {
        const std::optional<Difference> difference = replay(log, drill.runner_, at, [&](const World& world) {
            drill.planned_.take_due(world);  // what it gave is among the recorded commands
            if (is_lively(world)) drill.last_occupied_ = world.tick;
            on_step(world.tick);
        });
        if (difference) {
            throw Failure("the recording",
                          fmt::format("does not replay as it was recorded; at {} s {}", seconds_at(difference->tick),
                                      difference->what),
                          "use an unchanged copy, or branch from an earlier moment");
        }
        drill.runner_.save();
    } catch (...) {
        std::error_code ignored;
        fs::remove(drill.recording_, ignored);
        throw;
    }
    if (drill.world().tick > 0) drill.state_ = LiveState::paused;
    return drill;
}

Refusal LiveDrill::start() {
    if (!problem_.empty() && recorded([&] { runner_.save(); })) problem_.clear();
    if (Refusal over = refuse_if_over()) return over;
    state_ = LiveState::running;
    if (is_over()) finish();
    return std::nullopt;
}

void LiveDrill::pause() {
    if (state_ != LiveState::running) return;
    state_ = LiveState::paused;
    save();
}

Refusal LiveDrill::set_speed(double factor) {
    if (factor != 1 && state_ != LiveState::finished && has_trainee_inside()) {
        return refusal("the speed is held at 1 while a trainee is inside",
                       "wait until every trainee is out or has left");
    }
    speed_ = factor;
    return std::nullopt;
}

Refusal LiveDrill::refuse_if_over() const {
    if (!problem_.empty())
        return refusal("the drill is paused because it cannot be recorded", "free disk space, then resume it");
    if (state_ == LiveState::finished) return refusal("the drill has finished", "reset it to begin another");
    return std::nullopt;
}

Refusal LiveDrill::act(const Command& command) {
    if (Refusal over = refuse_if_over()) return over;
    if (Refusal refused = check_command(world(), command)) return refused;
    runner_.apply(command);
    unsent_ = true;
    return std::nullopt;
}

Refusal LiveDrill::plan(TimedCommand event) {
    if (event.when.empty() && tick_at(event.time_s) < world().tick && state_ != LiveState::finished) {
        return refusal(fmt::format("the drill is past {:g} s", event.time_s), "give a later time, or do it now");
    }
    if (Refusal refused = check_event(world(), event)) return refused;
    planned_.add(std::move(event));
    return std::nullopt;
}

Refusal LiveDrill::join(const command::Join& order, std::optional<PersonId>& body) {
    // Checked before the old body goes, so that a refusal does not cost it.
    if (Refusal over = refuse_if_over()) return over;
    if (Refusal refused = check_command(world(), order)) return refused;
    if (body) leave(*body);
    body.reset();
    const auto person = id_at<PersonId>(person_rows(world()));
    if (Refusal refused = act(order)) return refused;
    body = person;
    speed_ = 1;
    return std::nullopt;
}

// Even while the disk is full, or the body would stand there for good.
void LiveDrill::leave(PersonId body) {
    poses_.erase(body);
    if (state_ == LiveState::finished) return;
    runner_.apply(command::Leave{body});
    unsent_ = true;
}

void LiveDrill::pose(const BodySample& sample, std::uint32_t sequence) {
    Poses& poses = poses_[sample.person];
    poses.next = sample;
    poses.sent_sequence = sequence;
}

std::uint32_t LiveDrill::acted_sequence(PersonId body) const {
    const auto poses = poses_.find(body);
    return poses == poses_.end() ? 0 : poses->second.acted_sequence;
}

void LiveDrill::record_attendance(Register attendance) {
    runner_.record_attendance(std::move(attendance));
    unsent_ = true;
}

void LiveDrill::advance() {
    std::vector<BodySample> samples;
    for (auto& [body, poses] : poses_) {
        if (poses.next) samples.push_back(*poses.next);
        poses.next.reset();
        poses.acted_sequence = poses.sent_sequence;
    }
    if (is_lively(world())) last_occupied_ = world().tick;
    unsent_ = true;
    if (!recorded([&] { runner_.advance(std::move(samples), planned_.take_due(world())); })) return;
    // Twice a second, so that with the time that the disk takes, a kill still loses under one.
    if (world().tick % ticks_per_second == ticks_per_second / 2) hand_over();
    if (problem_.empty() && is_over()) finish();
}

void LiveDrill::hand_over() {
    if (std::exchange(unsent_, false)) recorded([&] { runner_.hand_over(); });
}

void LiveDrill::save() {
    unsent_ = false;
    recorded([&] { runner_.save(); });
}

bool LiveDrill::has_trainee_inside() const {
    return has_drivers(world()) || std::ranges::any_of(world().trainees, [&](const Journey& trainee) {
               return trainee.left == never && world().people.history[trainee.person].out == never &&
                      !body_pose(world(), trainee.person).overcome;
           });
}

bool LiveDrill::is_over() const {
    const Tick now = world().tick;
    if (recording_.empty()) return false;
    if (is_exercise_over(world())) return true;
    if (setup_->scenario.duration_s) return now >= tick_at(*setup_->scenario.duration_s);
    if (now >= tick_at(limits::time_s)) return true;
    if (!last_occupied_ || has_trainee_inside() || world().terrain.building().rooms.size() == 0) return false;
    if (is_lively(world())) return now >= longest_open_run;
    return now > *last_occupied_ + run_on &&
           (now >= longest_open_run || (script().exhausted(world()) && planned_.exhausted(world())));
}

void LiveDrill::finish() {
    if (recorded([&] { runner_.close(); })) state_ = LiveState::finished;
}

void LiveDrill::close() {
    recorded([&] { runner_.close(); });
    if (std::error_code ignored; world().tick == 0) fs::remove(recording_, ignored);
}

bool LiveDrill::recorded(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        problem_ = failure.what();
        if (state_ == LiveState::running) state_ = LiveState::paused;
        return false;
    }
}

}  // namespace muster
