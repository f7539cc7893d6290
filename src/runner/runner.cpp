#include "runner/runner.hpp"

#include <utility>

#include "drill/drill.hpp"
#include "drill/observe.hpp"
#include "drill/outside.hpp"
#include "frame/traffic_codec.hpp"
#include "links/traffic_link.hpp"
#include "scenario/write.hpp"

namespace muster {

Runner::Runner(World world, Script script, Traffic traffic) : world_(std::move(world)), script_(std::move(script)) {
    if (traffic == Traffic::simulated && has_traffic(world_))
        traffic_ = std::make_shared<links::TrafficLink>(traffic_opening(world_));
}

void Runner::record_to(const std::filesystem::path& path, std::string scenario_text) {
    note_arrival();
    const Premise premise{std::move(scenario_text), world_.seed, rules_version};
    recorder_ = std::make_unique<Recorder>(path, premise, take_second());
}

void Runner::apply(const Command& command, bool scripted) {
    apply_commands(world_, {command}, events_);
    if (!recorder_) return;
    stretch_.commands.push_back({world_.tick, scripted, write_command(command)});
    note_scene();
}

void Runner::advance(std::vector<BodySample> samples, const std::vector<Command>& planned) {
    for (const Command& command : script_.take_due(world_)) apply(command, true);
    for (const Command& command : planned) apply(command, true);
    take_step(std::move(samples));
}

void Runner::take_step(std::vector<BodySample> samples, std::shared_ptr<const streets::Report> recorded) {
    const bool exchanges = traffic_ && needs_traffic_now(world_);
    std::shared_ptr<const streets::Report> report = std::move(recorded);
    if (exchanges && (!report || report->failure.empty()))
        report = std::make_shared<const streets::Report>(traffic_->collect());
    if (recorder_) {
        if (report) stretch_.traffic.push_back({world_.tick, encode_report(*report, false)});
        for (const BodySample& sample : samples) stretch_.samples.push_back({world_.tick, sample});
    }
    step(world_, {.samples = std::move(samples), .traffic = std::move(report)}, events_);
    if (!has_traffic(world_)) traffic_.reset();
    if (exchanges && traffic_) traffic_->send(traffic_orders(world_));
    if (!recorder_) return;
    note_arrival();
    if (world_.tick % ticks_per_second == 0) recorder_->add(take_second());
}

void Runner::hand_over() {
    if (recorder_) recorder_->add(take_stretch());
}

void Runner::save() {
    if (!recorder_) return;
    recorder_->flush();  // first, since after a failure only this tries again
    hand_over();
    recorder_->flush();
}

void Runner::close() {
    save();
    if (recorder_) recorder_->close();
    recorder_.reset();
    traffic_.reset();
}

const std::shared_ptr<const std::string>& Runner::scene() {
    if (!scene_.encoded || scene_.revision != world_.scene_revision) {
        scene_ = {world_.scene_revision, std::make_shared<const std::string>(capture_scene(world_))};
    }
    return scene_.encoded;
}

void Runner::note_scene() {
    if (recorded_revision_ == world_.scene_revision) return;
    recorded_revision_ = world_.scene_revision;
    stretch_.scenes.push_back({world_.scene_revision, scene()});
}

// What the recording keeps of the world on reaching a tick.
void Runner::note_arrival() {
    note_scene();
    if (world_.tick % ticks_per_frame == 0) stretch_.frames.push_back(capture_frame(world_));
}

Stretch Runner::take_stretch() {
    stretch_.events.assign(events_.begin() + static_cast<std::ptrdiff_t>(recorded_events_), events_.end());
    recorded_events_ = events_.size();
    stretch_.outcome = capture_outcome(world_);
    return std::exchange(stretch_, {});
}

// On reaching a whole second, where the outcome's hash is also one for a replay to compare.
Stretch Runner::take_second() {
    Stretch stretch = take_stretch();
    stretch.hashes.push_back({world_.tick, stretch.outcome.state_hash});
    return stretch;
}

bool is_at_end(const Runner& runner, std::optional<double> duration_s) {
    const World& world = runner.world();
    if (duration_s) return world.tick >= tick_at(*duration_s);
    return world.tick >= longest_open_run || (!is_under_way(world) && runner.script().exhausted(world));
}

void run_to_end(Runner& runner, std::optional<double> duration_s, const std::function<void(const World&)>& after_step) {
    while (!is_at_end(runner, duration_s)) {
        runner.advance();
        after_step(runner.world());
    }
}

}  // namespace muster
