#include "signals/controller.hpp"

#include <algorithm>
#include <utility>

#include "signals/passage.hpp"

namespace muster::signals {
namespace {

// Ours: the shortest green that preemption leaves, so that nobody sees one merely blink.
constexpr Tick shortest_green = 2 * ticks_per_second;

}  // namespace

Controller::Controller(const Machine& machine)
    : config_(machine.start),
      quiet_from_(machine.groups.size()),
      picture_(all_red(machine.layout)),
      since_(picture_.size()) {
    constexpr Tick cycles_to_fall_in = 3;
    show(machine, machine.picture_of(config_));
    while (now_ < cycles_to_fall_in * machine.cycle) step(machine);
    changed_ = false;
}

void Controller::override_with(std::optional<Override> order) {
    override_ = std::move(order);
    if (stage_ == Stage::failed || (stage_ == Stage::showing && override_)) stage_ = Stage::leaving;
}

void Controller::fail(const Machine& machine) {
    override_.reset();
    stage_ = Stage::failed;
    show(machine, fault_flashing(machine.layout));
    changed_ = false;
}

bool Controller::step(const Machine& machine) {
    if ((present_ | calls_) != 0) take_calls(machine);
    if (stage_ == Stage::running && !override_ && !preempted_) {
        run_program(machine);
    } else if (stage_ != Stage::failed) {
        interrupt(machine);
    }
    ++now_;
    return std::exchange(changed_, false);
}

// A call is remembered until its group is served.
void Controller::take_calls(const Machine& machine) {
    calls_ = (calls_ | present_) & ~served_;
    for (std::size_t group = 0; group < quiet_from_.size(); ++group) {
        if ((present_ >> group & 1U) != 0) quiet_from_[group] = now_ + machine.gap + 1;
    }
}

bool Controller::is_due(const Machine& machine, const Transition& transition, std::size_t ring, GroupSet busy) const {
    if (transition.at != never && (now_ - slip_ + machine.cycle - machine.offset) % machine.cycle != transition.at)
        return false;
    const auto is_there = [&](const std::vector<StateId>& states) {
        return std::ranges::count(states, config_.at(machine.states[states.front()].ring)) > 0;
    };
    return now_ - entered_.at(ring) >= transition.after && transition.suits(calls_, busy) &&
           std::ranges::all_of(transition.with, is_there);
}

// All rings look at the same moment, so two that wait for each other move together.
void Controller::run_program(const Machine& machine) {
    GroupSet busy = 0;
    for (std::size_t group = 0; group < quiet_from_.size(); ++group)
        busy |= static_cast<GroupSet>(now_ < quiet_from_[group]) << group;
    Config next = config_;
    for (std::size_t ring = 0; ring < machine.rings; ++ring) {
        for (const Transition& transition : machine.states[config_.at(ring)].transitions) {
            if (!is_due(machine, transition, ring, busy)) continue;
            next.at(ring) = transition.to;
            entered_.at(ring) = now_;
            break;
        }
    }
    if (next == config_) return;
    // From its first state a program has been proved safe at any point of its cycle, so it can catch up there.
    if (next[0] == machine.start[0] && config_[0] != next[0]) slip_ = 0;
    config_ = next;
    show(machine, machine.picture_of(config_));
}

std::optional<Picture> Controller::wanted(const Machine& machine) const {
    if (override_) return override_->picture;
    if (preempted_) return preempted_for(machine.layout, machine.layout.links[*preempted_].approach);
    return std::nullopt;
}

// Ending the opposite green alone would trap those who wait to turn across it, so a green that will do is kept whole.
bool Controller::serves_preemption(const Machine& machine) const {
    if (override_ || !preempted_) return false;
    const char letter = picture_[*preempted_];
    return letter == 'G' || (letter == 'g' && !machine.layout.links[*preempted_].across);
}

void Controller::interrupt(const Machine& machine) {
    if (stage_ == Stage::running || stage_ == Stage::holding_green) {
        if (!override_ && !preempted_) {
            stage_ = Stage::running;
            return run_program(machine);
        }
        if (serves_preemption(machine)) {
            if (picture_.find_first_of("yu") != Picture::npos) return run_program(machine);
            stage_ = Stage::holding_green;  // for the program, time stands still
            ++slip_;
            for (Tick& entered : entered_) ++entered;
            return;
        }
        stage_ = Stage::leaving;
    }
    if (stage_ == Stage::showing && override_ && now_ - stage_began_ >= override_->lasts) override_.reset();
    if (override_ && override_->at_once && stage_ != Stage::showing) return arrive(machine);
    if ((stage_ == Stage::showing || stage_ == Stage::red_yellow) && wanted(machine) != target_)
        stage_ = Stage::leaving;
    if (stage_ == Stage::leaving) leave(machine);
    const Tick yellow = override_ && override_->yellow != never ? override_->yellow : machine.usual.yellow;
    if (stage_ == Stage::yellow && all_have_lasted("y", yellow)) {
        show(machine, all_red(machine.layout));
        stage_ = Stage::red;
    }
    if (stage_ == Stage::red && now_ >= cleared_) {
        const std::optional<Picture> next = wanted(machine);
        if (!next || machine.red_yellow == 0 || preparing(machine.layout, *next) == picture_) return arrive(machine);
        target_ = *next;
        show(machine, preparing(machine.layout, target_));
        stage_ = Stage::red_yellow;
    }
    if (stage_ == Stage::red_yellow && all_have_lasted("u", machine.red_yellow)) arrive(machine);
}

void Controller::leave(const Machine& machine) {
    if (override_ && is_safe_now(machine, override_->picture)) return arrive(machine);
    if (!all_have_lasted("y", machine.usual.yellow) || (!override_ && !all_have_lasted("Gg", shortest_green))) return;
    show(machine, ending(machine.layout, picture_));
    stage_ = Stage::yellow;
}

void Controller::arrive(const Machine& machine) {
    const std::optional<Picture> next = wanted(machine);
    stage_ = next ? Stage::showing : Stage::running;
    stage_began_ = now_;
    config_ = machine.start;
    entered_.fill(now_);
    slip_ = 0;
    target_ = next.value_or("");
    show(machine, next ? target_ : machine.picture_of(config_));
}

bool Controller::is_safe_now(const Machine& machine, const Picture& next) const {
    const std::vector<Link>& links = machine.layout.links;
    for (std::size_t i = 0; i < links.size(); ++i) {
        const bool was_going = is_going(picture_[i], links[i].crossing);
        const bool yellow_is_over = picture_[i] == 'y' && now_ - since_[i] >= machine.usual.yellow;
        if (!links[i].crossing && was_going && means_stop(next[i]) && !yellow_is_over) return false;
        if (was_going || next[i] == 'r' || next[i] == picture_[i]) continue;
        if (now_ < cleared_) return false;
        for (std::size_t j = 0; j < links.size(); ++j) {
            if (links[i].conflicts[j] && is_served(picture_[j], links[j].crossing)) return false;
            if (links[i].conflicts[j] && picture_[j] == 'y') return false;
        }
    }
    return true;
}

bool Controller::all_have_lasted(std::string_view letters, Tick ticks) const {
    for (std::size_t i = 0; i < picture_.size(); ++i) {
        if (letters.find(picture_[i]) != std::string_view::npos && now_ - since_[i] < ticks) return false;
    }
    return true;
}

void Controller::show(const Machine& machine, Picture next) {
    if (next == picture_) return;
    const std::vector<Link>& links = machine.layout.links;
    LinkSet waiting;
    for (std::size_t i = 0; i < links.size(); ++i) {
        const bool crossing = links[i].crossing;
        const auto moves = [&](char letter) { return is_served(letter, crossing) || is_going(letter, crossing); };
        if (moves(picture_[i]) && !is_going(next[i], crossing) && next[i] != picture_[i])
            cleared_ = std::max(cleared_, now_ + (crossing ? machine.usual.crossing[i] : machine.usual.clearance));
        if (next[i] != picture_[i] && !(is_green(next[i], crossing) && is_green(picture_[i], crossing)))
            since_[i] = now_;
        waiting[i] = !is_served(next[i], crossing);
    }
    served_ = ~machine.groups_of(waiting);
    picture_ = std::move(next);
    changed_ = true;
}

Controller::Mode Controller::mode() const {
    if (stage_ == Stage::failed) return Mode::failed;
    if (override_) return Mode::overridden;
    if (preempted_) return Mode::preempted;
    return stage_ == Stage::running ? Mode::program : Mode::recovering;
}

void Controller::hash(Hasher& hasher) const {
    hasher.add_all(slip_, calls_, stage_, cleared_, preempted_.value_or(most_links), override_.has_value());
    for (std::size_t ring = 0; ring < most_rings; ++ring) hasher.add_all(config_.at(ring), entered_.at(ring));
    for (const char letter : picture_) hasher.add(letter);
}

}  // namespace muster::signals
