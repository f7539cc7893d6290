// Each ring has a clock, which its transitions reset. One more clock watches one column at a time, from the moment at
// which it turns yellow or stops, for as long as something could come too soon.

#include "signals/exploration.hpp"

#include <algorithm>
#include <deque>

#include "signals/zone.hpp"

namespace muster::signals {
namespace {

constexpr std::size_t most_nodes = 300'000;
// Zones that do not include each other are each compared with all the rest, which the count of nodes does not bound.
constexpr std::size_t most_comparisons = 20'000'000;

struct Watch {
    enum class For : std::uint8_t { nothing, yellow, clearance };
    For what = For::nothing;
    std::size_t column = 0;
    auto operator<=>(const Watch&) const = default;
};

struct Node {
    std::size_t reached = 0;
    Watch watch;
    Zone zone;  // just after the step that led here
    std::size_t from = 0;
    bool covered = false;  // by a later one
};

Zone::Ticks ticks(Tick tick) { return static_cast<Zone::Ticks>(tick); }

class Explorer {
public:
    explicit Explorer(const Automaton& automaton)
        : automaton_(automaton), rings_(automaton.start.size() + (automaton.cycle.empty() ? 0 : 1)) {}

    Exploration run() {
        if (automaton_.cycle.empty()) add(place(automaton_.start, std::nullopt), {}, Zone(watch_clock()), 0);
        for (const StateId state : automaton_.cycle) {
            Places places = automaton_.start;
            places.push_back(state);
            Zone zone(watch_clock());
            zone.forget(rings_);
            zone.keep_at_most(rings_, ticks(transitions(state).front().after) - 1);
            add(place(places, std::nullopt), {}, zone, nodes_.size());
        }
        for (current_ = 0; current_ < nodes_.size() && !gave_up_; ++current_) {
            if (!nodes_[current_].covered) wait_and_step();
        }
        if (gave_up_) result_.flaws = {{Flaw::Kind::too_intricate}};
        return std::move(result_);
    }

private:
    std::size_t watch_clock() const { return rings_ + 1; }
    const std::vector<Transition>& transitions(StateId state) const { return automaton_.states[state].transitions; }

    std::size_t place(const Places& places, std::optional<std::size_t> from) {
        const auto [entry, is_new] = indices_.try_emplace(places, result_.reached.size());
        if (!is_new) return entry->second;
        result_.reached.push_back(
            {places, from.value_or(entry->second), letters_of(automaton_, places), situations_at(automaton_, places)});
        gave_up_ = gave_up_ || result_.reached.back().situations.empty();
        return entry->second;
    }

    Tick watched_for(Watch watch) const {
        if (watch.what != Watch::For::clearance) return automaton_.yellow;
        Tick longest = 0;
        for (const Tick needed : automaton_.columns[watch.column].clearance) {
            if (needed != never) longest = std::max(longest, needed);
        }
        return longest;
    }

    void add(std::size_t reached, Watch watch, Zone zone, std::size_t from) {
        std::vector<Zone::Ticks> limits(watch_clock() + 1);
        for (std::size_t ring = 0; ring < rings_; ++ring) {
            for (const Transition& transition : transitions(result_.reached[reached].places[ring]))
                limits[ring + 1] = std::max(limits[ring + 1], ticks(transition.after));
            if (limits[ring + 1] <= 1) zone.forget(ring + 1);  // any step comes at least a tick later
        }
        limits.back() = ticks(watched_for(watch));
        if (watch.what == Watch::For::nothing) {
            zone.forget(watch_clock());
        } else if (!zone.keep_at_most(watch_clock(), limits.back() - 1)) {
            return;
        }
        zone.blur(limits);
        std::vector<std::size_t>& known = seen_[{reached, watch}];
        comparisons_ += known.size();
        gave_up_ = gave_up_ || comparisons_ > most_comparisons;
        if (std::ranges::any_of(known, [&](std::size_t i) { return nodes_[i].zone.includes(zone); })) return;
        std::erase_if(known, [&](std::size_t i) { return nodes_[i].covered = zone.includes(nodes_[i].zone); });
        known.push_back(nodes_.size());
        nodes_.push_back({reached, watch, std::move(zone), from});
        gave_up_ = gave_up_ || nodes_.size() > most_nodes;
    }

    void note(Flaw flaw, const Places* last = nullptr) {
        if (std::ranges::count(result_.flaws, flaw.kind, &Flaw::kind) > 0) return;
        if (last != nullptr) flaw.sequence.push_back(*last);
        for (std::size_t node = current_;; node = nodes_[node].from) {
            flaw.sequence.push_back(result_.reached[nodes_[node].reached].places);
            if (nodes_[node].from == node) break;
        }
        std::ranges::reverse(flaw.sequence);
        result_.flaws.push_back(std::move(flaw));
    }

    // The next step comes after one tick, or after as many as the traffic can hold every ring back for.
    void wait_and_step() {
        const Node& node = nodes_[current_];
        const Places places = result_.reached[node.reached].places;
        const std::vector<Situation> situations = result_.reached[node.reached].situations;
        Zone soon = node.zone;
        soon.pass_a_tick();
        Zone later = soon;
        later.pass_any_time();
        bool can_wait = true;
        for (std::size_t ring = 0; ring < rings_ && can_wait; ++ring) {
            Tick deadline = 0;
            for (const Situation& situation : situations)
                deadline = std::max(deadline, first_due(places[ring], situation.open[ring]));
            if (deadline != never) can_wait = later.keep_at_most(ring + 1, ticks(deadline));
        }
        for (const Situation& situation : situations) {
            if (can_wait) choose(situation, later, places, 0, 0);
            if (!can_wait || !later.includes(soon)) choose(situation, soon, places, 0, 0);
        }
    }

    Tick first_due(StateId state, std::uint32_t open) const {
        Tick first = never;
        for (std::size_t i = 0; i < transitions(state).size(); ++i) {
            if ((open >> i & 1U) != 0) first = std::min(first, transitions(state)[i].after);
        }
        return first;
    }

    // Tries all that one ring can do in this step, and with each, all that the later rings can.
    void choose(const Situation& situation, Zone zone, Places places, std::size_t ring, std::uint32_t moved) {
        if (ring == rings_) {
            if (moved != 0) arrive(situation, std::move(zone), places, moved);
            return;
        }
        const StateId state = places[ring];
        const std::vector<Transition>& all = transitions(state);
        for (std::size_t i = 0; i < all.size(); ++i) {
            if ((situation.open[ring] >> i & 1U) == 0) continue;
            if (Zone due = zone; due.keep_at_least(ring + 1, ticks(all[i].after))) {
                for (std::size_t j = i + 1; j < all.size(); ++j) {
                    const bool rivals = (situation.open[ring] >> j & 1U) != 0 && all[j].to != all[i].to;
                    if (rivals && due.most(ring + 1) >= ticks(all[j].after))
                        note({Flaw::Kind::two_due, {}, all[i].to, all[j].to, state});
                }
                places[ring] = all[i].to;
                choose(situation, std::move(due), places, ring + 1, moved | 1U << ring);
            }
            if (!zone.keep_at_most(ring + 1, ticks(all[i].after) - 1)) return;
        }
        places[ring] = state;
        choose(situation, std::move(zone), std::move(places), ring + 1, moved);
    }

    void note_move(std::size_t from, const Exploration::Move& move) {
        std::vector<Exploration::Move>& moves = result_.reached[from].moves;
        const auto known = std::ranges::find_if(
            moves, [&](const Exploration::Move& other) { return other.to == move.to && other.rings == move.rings; });
        if (known == moves.end()) {
            moves.push_back(move);
        } else {
            known->called |= move.called;
        }
    }

    void arrive(const Situation& situation, Zone zone, const Places& places, std::uint32_t moved) {
        const std::size_t from = nodes_[current_].reached;
        const Watch watch = nodes_[current_].watch;
        const std::size_t to = place(places, from);
        for (std::size_t ring = 0; ring < rings_; ++ring) {
            if ((moved >> ring & 1U) != 0) zone.reset(ring + 1);
        }
        if (watch.what != Watch::For::nothing) {
            if (keeps_watching(watch, zone, from, to)) add(to, watch, std::move(zone), current_);
            return;
        }
        note_move(from, {to, moved, situation.called});
        add(to, {}, zone, current_);
        zone.reset(watch_clock());
        for (std::size_t column = 0; column < automaton_.columns.size(); ++column) {
            const bool crossing = automaton_.columns[column].crossing;
            const char before = result_.reached[from].letters[column];
            const char after = result_.reached[to].letters[column];
            if (!crossing && is_green(before, false) && means_stop(after))
                note({Flaw::Kind::no_yellow, {}, column}, &places);
            if (!crossing && is_green(before, false) && after == 'y')
                add(to, {Watch::For::yellow, column}, zone, current_);
            const Watch clearing{Watch::For::clearance, column};
            if (is_going(before, crossing) && keeps_watching(clearing, zone, from, to))
                add(to, clearing, zone, current_);
        }
    }

    bool keeps_watching(Watch watch, const Zone& zone, std::size_t from, std::size_t to) {
        const std::string& before = result_.reached[from].letters;
        const std::string& after = result_.reached[to].letters;
        const Places* places = &result_.reached[to].places;
        const auto soonest = static_cast<Tick>(zone.least(watch_clock()));
        if (watch.what == Watch::For::yellow) {
            if (means_stop(after[watch.column]) && soonest < automaton_.yellow)
                note({Flaw::Kind::short_yellow, {}, watch.column, 0, soonest}, places);
            return after[watch.column] == 'y';
        }
        const Column& stopped = automaton_.columns[watch.column];
        if (is_going(after[watch.column], stopped.crossing)) return false;
        for (std::size_t other = 0; other < after.size(); ++other) {
            const bool crossing = automaton_.columns[other].crossing;
            const bool starts = is_going(after[other], crossing) && !is_going(before[other], crossing);
            if (starts && stopped.clearance[other] != never && soonest < stopped.clearance[other])
                note({Flaw::Kind::short_clearance, {}, watch.column, other, soonest}, places);
        }
        return true;
    }

    const Automaton& automaton_;
    std::size_t rings_;
    Exploration result_;
    std::map<Places, std::size_t> indices_;
    std::deque<Node> nodes_;
    std::map<std::pair<std::size_t, Watch>, std::vector<std::size_t>> seen_;
    std::size_t current_ = 0;
    std::size_t comparisons_ = 0;
    bool gave_up_ = false;
};

}  // namespace

std::vector<Places> Exploration::way_to(std::size_t index) const {
    std::vector<Places> way{reached[index].places};
    for (; reached[index].from != index; index = reached[index].from)
        way.push_back(reached[reached[index].from].places);
    std::ranges::reverse(way);
    return way;
}

Exploration explore(const Automaton& automaton) {
    Exploration exploration = Explorer(automaton).run();
    if (std::ranges::count(exploration.flaws, Flaw::Kind::too_intricate, &Flaw::kind) > 0) return exploration;
    if (std::optional<Flaw> starved = find_starvation(automaton, exploration))
        exploration.flaws.push_back(std::move(*starved));
    return exploration;
}

}  // namespace muster::signals
