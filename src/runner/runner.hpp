#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "drill/world.hpp"
#include "record/recorder.hpp"
#include "runner/script.hpp"

namespace muster {

namespace links {
class TrafficLink;
}

// Where a scenario gives no `duration`, those who are still inside by now are the result.
inline constexpr Tick longest_open_run = 1800 * ticks_per_second;

// The only caller of `step` and `apply_commands`, so that whatever reaches the world also reaches the recording.
// A call that fails to record throws Failure once its work on the world is done. Nothing is lost by that: `save` and
// `close` try again.
class Runner {
public:
    // With `Traffic::recorded` it starts no SUMO, and each step that needs a report must be given one.
    enum class Traffic : std::uint8_t { simulated, recorded };
    Runner(World world, Script script, Traffic traffic = Traffic::simulated);

    // Before the first step. Without it the runner captures no frames and computes no hashes.
    void record_to(const std::filesystem::path& path, std::string scenario_text);
    void record_attendance(Register attendance) { stretch_.attendance = std::move(attendance); }

    void apply(const Command& command, bool scripted = false);  // at once, without time passing
    // One tick, after the script's commands for it and any others that were planned.
    void advance(std::vector<BodySample> samples = {}, const std::vector<Command>& planned = {});

    // The same in a replay, where the script's commands are among the recorded ones: `pass_script` moves the script on
    // without obeying it.
    void pass_script() { script_.take_due(world_); }
    // A SUMO that runs is believed rather than `recorded`, unless that tells of its failure.
    void take_step(std::vector<BodySample> samples, std::shared_ptr<const streets::Report> recorded = nullptr);

    void hand_over();  // sends the drill as it stands to the recording, as happens anyway on each whole second
    void save();       // the same, and waits until it is there
    void close();      // saves, and ends the recording

    const World& world() const { return world_; }
    const Events& events() const { return events_; }
    const Script& script() const { return script_; }
    const std::shared_ptr<const std::string>& scene();  // encoded, for the world as it stands

private:
    void note_scene();
    void note_arrival();
    Stretch take_stretch();
    Stretch take_second();

    World world_;
    Script script_;
    Events events_;
    SceneRevision scene_;
    std::shared_ptr<links::TrafficLink> traffic_;  // never shared

    std::unique_ptr<Recorder> recorder_;
    Stretch stretch_;
    std::size_t recorded_events_ = 0;
    std::optional<std::uint32_t> recorded_revision_;
};

// After `duration_s` if there is one, or else once nothing is under way and the script is exhausted.
bool is_at_end(const Runner& runner, std::optional<double> duration_s);

// `after_step` may throw to stop it.
void run_to_end(Runner& runner, std::optional<double> duration_s, const std::function<void(const World&)>& after_step);

}  // namespace muster
