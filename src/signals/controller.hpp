#pragma once

#include "core/hash.hpp"
#include "signals/machine.hpp"

namespace muster::signals {

// Runs one junction: by its program, or for an override, or else for an emergency vehicle. Whatever takes it out of
// its program or back finishes each yellow and passes through red for all. Every call is given the same machine.
class Controller {
public:
    enum class Mode : std::uint8_t { program, preempted, overridden, recovering, failed };  // stored in recordings

    struct Override {
        Picture picture;
        bool at_once = false;
        Tick yellow = never;  // on the way there; the usual by default
        Tick lasts = never;   // from when it shows
    };

    explicit Controller(const Machine& machine);  // in step with its cycle

    // Vehicles over the detectors of these groups, or buttons pressed. It holds until the next call.
    void detect(GroupSet groups) { present_ = groups; }
    void preempt(std::optional<std::size_t> link) { preempted_ = link; }
    void override_with(std::optional<Override> order);  // it also ends a failure
    void fail(const Machine& machine);                  // drops to flashing at once

    bool step(const Machine& machine);  // one tick. Returns whether the picture has changed

    const Picture& picture() const { return picture_; }
    Mode mode() const;
    bool is_settled() const { return stage_ == Stage::showing; }  // on an override's picture, or preemption's
    void hash(Hasher& hasher) const;

private:
    enum class Stage : std::uint8_t { running, holding_green, leaving, yellow, red, red_yellow, showing, failed };

    void take_calls(const Machine& machine);
    void run_program(const Machine& machine);
    bool is_due(const Machine& machine, const Transition& transition, std::size_t ring, GroupSet busy) const;
    void interrupt(const Machine& machine);
    void leave(const Machine& machine);
    void arrive(const Machine& machine);
    std::optional<Picture> wanted(const Machine& machine) const;  // nothing for the program
    bool serves_preemption(const Machine& machine) const;
    bool is_safe_now(const Machine& machine, const Picture& next) const;
    bool all_have_lasted(std::string_view letters, Tick ticks) const;
    void show(const Machine& machine, Picture next);

    Tick now_ = 0;   // its own clock, which began some cycles before the drill
    Tick slip_ = 0;  // by which its cycle has fallen behind
    Config config_{};
    std::array<Tick, most_rings> entered_{};
    GroupSet present_ = 0;
    GroupSet calls_ = 0;
    GroupSet served_ = 0;
    std::vector<Tick> quiet_from_;  // by group: when its detectors count as idle

    Stage stage_ = Stage::running;
    Tick stage_began_ = 0;
    std::optional<std::size_t> preempted_;
    std::optional<Override> override_;
    Picture target_;  // while it is about to show, or shows

    Picture picture_;
    std::vector<Tick> since_;  // by link: when it took its letter
    Tick cleared_ = 0;         // when all that has stopped will have left the junction
    bool changed_ = false;
};

}  // namespace muster::signals
