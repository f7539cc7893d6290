// A column starves if, while it keeps calling, the rings can go round or stand still for ever without serving it.
// A ring that stands still has outlasted all its times, so it cannot pass a moment at which only time holds it back.

#include <algorithm>

#include "signals/exploration.hpp"

namespace muster::signals {
namespace {

using Set = std::vector<std::size_t>;  // of what has been reached, in rising order

class Search {
public:
    Search(const Exploration& exploration, GroupSet group) : reached_(exploration.reached), group_(group) {}

    // A part of the set in which the rings can stay for ever, if there is one.
    std::optional<Set> trap_within(const Set& set) const {
        for (const Set& part : strong_parts(set)) {
            std::uint32_t moving = 0;
            for (const std::size_t index : part) {
                for (const Exploration::Move& move : reached_[index].moves)
                    moving |= stays_in(move, part) ? move.rings : 0;
            }
            Set rest = part;
            std::erase_if(rest, [&](std::size_t index) { return (forced_rings(index) & ~moving) != 0; });
            if (rest.size() == part.size()) return part;
            if (std::optional<Set> trap = trap_within(rest)) return trap;
        }
        return std::nullopt;
    }

    // The shortest way round from a trap's first member, less that one. Empty if the rings stand still there.
    Set round_of(const Set& trap) const {
        std::map<std::size_t, std::size_t> from;
        Set queue{trap.front()};
        for (std::size_t next = 0; next < queue.size() && !from.contains(trap.front()); ++next) {
            for (const Exploration::Move& move : reached_[queue[next]].moves) {
                if (stays_in(move, trap) && from.try_emplace(move.to, queue[next]).second) queue.push_back(move.to);
            }
        }
        Set round;
        for (auto step = from.find(trap.front()); step != from.end() && step->second != trap.front();
             step = from.find(step->second))
            round.insert(round.begin(), step->second);
        return round;
    }

private:
    bool admits(GroupSet called) const { return (called & group_) == group_; }
    bool stays_in(const Exploration::Move& move, const Set& set) const {
        return admits(move.called) && std::ranges::binary_search(set, move.to);
    }

    std::uint32_t forced_rings(std::size_t index) const {
        std::uint32_t forced = (1U << reached_[index].places.size()) - 1;
        for (const Situation& situation : reached_[index].situations) {
            for (std::size_t ring = 0; ring < situation.open.size(); ++ring) {
                if (admits(situation.called) && situation.open[ring] == 0) forced &= ~(1U << ring);
            }
        }
        return forced;
    }

    // The parts in which each member leads to every other, by Kosaraju's two passes.
    std::vector<Set> strong_parts(const Set& set) const {
        std::vector<Set> sources(reached_.size());
        std::vector<bool> seen(reached_.size());
        Set finished;
        for (const std::size_t root : set) {
            if (seen[root]) continue;
            seen[root] = true;
            for (std::vector<std::pair<std::size_t, std::size_t>> stack{{root, 0}}; !stack.empty();) {
                const auto [index, next] = stack.back();
                if (next == reached_[index].moves.size()) {
                    finished.push_back(index);
                    stack.pop_back();
                    continue;
                }
                const Exploration::Move& move = reached_[index].moves[stack.back().second++];
                if (!stays_in(move, set)) continue;
                sources[move.to].push_back(index);
                if (!seen[move.to]) stack.emplace_back(move.to, 0);
                seen[move.to] = true;
            }
        }
        std::vector<Set> parts;
        for (; !finished.empty(); finished.pop_back()) {
            if (!seen[finished.back()]) continue;
            seen[finished.back()] = false;
            Set& part = parts.emplace_back(1, finished.back());
            for (std::size_t next = 0; next < part.size(); ++next) {
                for (const std::size_t source : sources[part[next]]) {
                    if (seen[source]) part.push_back(source);
                    seen[source] = false;
                }
            }
            std::ranges::sort(part);
        }
        return parts;
    }

    const std::vector<Exploration::Reached>& reached_;
    GroupSet group_;
};

}  // namespace

std::optional<Flaw> find_starvation(const Automaton& automaton, const Exploration& exploration) {
    for (std::size_t column = 0; column < automaton.columns.size(); ++column) {
        Set unserved;
        for (std::size_t i = 0; i < exploration.reached.size(); ++i) {
            if (!is_served(exploration.reached[i].letters[column], automaton.columns[column].crossing))
                unserved.push_back(i);
        }
        const Search search(exploration, automaton.columns[column].group);
        const std::optional<Set> trap = search.trap_within(unserved);
        if (!trap) continue;
        Flaw flaw{Flaw::Kind::starved, exploration.way_to(trap->front()), column};
        flaw.second = flaw.sequence.size() - 1;
        for (const std::size_t index : search.round_of(*trap))
            flaw.sequence.push_back(exploration.reached[index].places);
        return flaw;
    }
    return std::nullopt;
}

}  // namespace muster::signals
