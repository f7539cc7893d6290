#include "signals/cycles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "schema/text.hpp"
#include "signals/machine.hpp"
#include "signals/selection.hpp"

namespace muster::signals {
namespace {

constexpr double stage_clearance_s = 2;
constexpr double shortest_coordinated_green_s = 5;

double timing(const Timings& timings, std::string_view name, double otherwise) {
    const auto found = std::ranges::find(timings, name, &Timings::value_type::first);
    return found == timings.end() ? otherwise : found->second;
}

bool is_a_stage(const Phase& phase) {
    return phase.letters.find_first_of("Gg") != Picture::npos && phase.letters.find_first_of("yu") == Picture::npos;
}

// Adds what leads safely from one picture to the next.
void add_change(const Layout& layout, const Picture& from, const Picture& to, const Timings& timings,
                std::vector<Phase>& phases) {
    const double yellow_s = timing(timings, "yellow", usual_yellow_s(layout));
    const double clearance_s = timing(timings, "clearance", stage_clearance_s);
    Picture flashing = from;
    Picture yellow = from;
    Picture red = from;
    Picture ready = from;
    double walk_s = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
        const bool crossing = layout.links[i].crossing;
        if (!crossing && !is_green(from[i], false) && is_green(to[i], false)) ready[i] = 'u';
        if (!is_green(from[i], crossing) || is_green(to[i], crossing)) continue;
        walk_s = std::max(walk_s, crossing ? timing(timings, "crossing", crossing_s(layout.links[i])) : 0);
        if (crossing) flashing[i] = 'R';
        yellow[i] = crossing ? 'R' : 'y';
        red[i] = ready[i] = 'r';
    }
    const double red_yellow_s = ready == red ? 0 : timing(timings, "red-yellow", 0);
    if (walk_s > yellow_s + clearance_s) phases.push_back({flashing, walk_s - yellow_s - clearance_s});
    if (yellow != from) phases.push_back({yellow, yellow_s});
    if (red != from && clearance_s > 0) phases.push_back({red, clearance_s});
    if (red_yellow_s > 0) phases.push_back({ready, red_yellow_s});
}

// Links that always show the same share a detector.
Groups groups_by_column(const Layout& layout, const std::vector<Phase>& phases) {
    std::map<std::string, Names> columns;
    for (std::size_t i = 0; i < layout.links.size(); ++i) {
        std::string column;
        for (const Phase& phase : phases) column += phase.letters[i];
        if (layout.links[i].used && !layout.links[i].crossing) columns[column].push_back(std::to_string(i));
    }
    return {columns.begin(), columns.end()};
}

// A fixed cycle begins with its longest green, which ends at its own second of the cycle and so brings it into step.
Program cyclic_program(const Layout& layout, const std::vector<Phase>& phases, const Names& names) {
    Program program{.groups = groups_by_column(layout, phases)};
    const bool actuated = program.groups.size() <= most_groups &&
                          std::ranges::any_of(phases, [](const Phase& phase) { return phase.most_s.has_value(); });
    if (!actuated) program.groups.clear();
    const auto weight = [](const Phase& phase) { return is_a_stage(phase) ? phase.seconds : 0; };
    const auto first =
        actuated ? 0 : static_cast<std::size_t>(std::ranges::max_element(phases, {}, weight) - phases.begin());
    Tick elapsed = 0;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const Phase& phase = phases[i];
        const Time lasts{seconds_at(std::max<Tick>(tick_at(phase.seconds), 1))};
        const std::string& next = names[(i + 1) % phases.size()];
        elapsed += tick_at(lasts.seconds);
        StatePlan& state = program.states.emplace_back(StatePlan{.name = names[i], .letters = phase.letters});
        if (actuated && phase.most_s) {
            state.go = {{.to = next, .after = lasts}, {.to = next, .after = Time{*phase.most_s}}};
            for (const auto& [column, links] : program.groups) {
                if (column[i] == 'G') state.go[0].idle.push_back(column);
            }
        } else if (!actuated && i == first && is_a_stage(phase)) {
            const Time least{std::min(lasts.seconds, shortest_coordinated_green_s)};
            state.go = {{.to = next, .after = least, .at = Time{seconds_at(elapsed)}}};
        } else {
            state.lasts = lasts;
        }
    }
    std::rotate(program.states.begin(), program.states.begin() + static_cast<std::ptrdiff_t>(first),
                program.states.end());
    if (!actuated) program.timings = {{"cycle", seconds_at(elapsed)}};
    return program;
}

class Mender {
public:
    Mender(const Layout& layout, std::vector<Phase>& phases, std::vector<std::string>& mended)
        : layout_(layout), links_(layout.links), phases_(phases), mended_(mended) {}

    void serve_all() {
        for (std::size_t i = 0; i < links_.size(); ++i) {
            const auto serves = [&](const Phase& phase) { return is_served(phase.letters[i], links_[i].crossing); };
            if (!links_[i].used || std::ranges::any_of(phases_, serves)) continue;
            mended_.push_back(fmt::format("{} had no green, and gets a phase of its own", layout_.describe(i)));
            const Picture own = green_for(layout_, LinkSet().set(i));
            add_change(layout_, Picture(phases_.back().letters), own, {}, phases_);
            phases_.push_back({own, 2 * shortest_coordinated_green_s});
            add_change(layout_, own, Picture(phases_.front().letters), {}, phases_);
        }
    }

    void delay_early_greens() {
        for (std::size_t at = 0; at < phases_.size(); ++at) {
            Picture& letters = phases_[at].letters;
            for (std::size_t i = 0; i < links_.size(); ++i) {
                const bool starts = going(letters, i) && !going(before(at), i);
                const auto is_yellow = [&](std::size_t j) { return letters[j] == 'y' && going(before(at), j); };
                if (!starts || !(letters[i] == 'y' || any_conflict(i, is_yellow))) continue;
                if (letters[i] != 'y')
                    mended_.push_back(fmt::format("{} now waits for a yellow to end", layout_.describe(i)));
                letters[i] = 'r';
            }
        }
    }

    void add_missing_yellows() {
        for (std::size_t at = 0; at < phases_.size(); ++at) {
            const Picture from = before(at);
            const Picture& to = phases_[at].letters;
            Picture between = from;
            std::optional<std::size_t> skipped;
            for (std::size_t i = 0; i < links_.size(); ++i) {
                if (!going(from, i) || !means_stop(to[i])) continue;
                between[i] = links_[i].crossing || from[i] == 'y' ? 'r' : 'y';
                const bool hurried = links_[i].crossing && any_conflict(i, [&](std::size_t j) { return going(to, j); });
                if (links_[i].used && (between[i] == 'y' || hurried)) skipped = i;
            }
            if (!skipped) continue;
            mended_.push_back(
                fmt::format("{} had no time to clear, and gets {:g} s", layout_.describe(*skipped), least_yellow_s));
            phases_.insert(phases_.begin() + static_cast<std::ptrdiff_t>(at++), {between, least_yellow_s});
        }
    }

    void lengthen_yellows() {
        for (std::size_t at = 0; at < phases_.size(); ++at) {
            for (std::size_t i = 0; i < links_.size(); ++i) {
                if (before(at)[i] != 'y' || !means_stop(phases_[at].letters[i]) || links_[i].crossing) continue;
                double lasted_s = 0;
                for (std::size_t back = at; before(back)[i] == 'y'; back = previous(back))
                    lasted_s += phases_[previous(back)].seconds;
                if (lasted_s >= least_yellow_s) continue;
                mended_.push_back(fmt::format("a yellow of {:g} s now lasts {:g} s", lasted_s, least_yellow_s));
                phases_[previous(at)].seconds += least_yellow_s - lasted_s;
            }
        }
    }

private:
    std::size_t previous(std::size_t at) const { return (at + phases_.size() - 1) % phases_.size(); }
    const Picture& before(std::size_t at) const { return phases_[previous(at)].letters; }
    bool going(const Picture& picture, std::size_t link) const {
        return is_going(picture[link], links_[link].crossing);
    }

    template <class Holds>
    bool any_conflict(std::size_t link, Holds holds) const {
        for (std::size_t other = 0; other < links_.size(); ++other) {
            if (links_[link].conflicts[other] && holds(other)) return true;
        }
        return false;
    }

    const Layout& layout_;
    const std::vector<Link>& links_;
    std::vector<Phase>& phases_;
    std::vector<std::string>& mended_;
};

StagePlan stage_for(const LinkSet& links, double seconds) {
    StagePlan stage{.seconds = seconds};
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (links[i]) stage.green.push_back(std::to_string(i));
    }
    return stage;
}

}  // namespace

std::optional<Program> program_of_stages(const Layout& layout, const JunctionPlan& junction, Diagnostics& diagnostics) {
    std::vector<Picture> greens;
    for (const StagePlan& stage : junction.stages) {
        Picture& picture = greens.emplace_back(all_red(layout));
        for (const std::string& phrase : stage.green) {
            const std::optional<LinkSet> links = select(layout, phrase);
            if (!links) {
                diagnostics.error(
                    stage.origin,
                    fmt::format("{} is no movement of junction {}", schema::quoted(phrase), schema::quoted(layout.id)),
                    selection_advice(layout));
                return std::nullopt;
            }
            for (std::size_t i = 0; i < picture.size(); ++i) picture[i] = (*links)[i] ? 'G' : picture[i];
        }
    }
    std::vector<Phase> phases;
    Names names;
    for (std::size_t i = 0; i < greens.size(); ++i) {
        phases.push_back({greens[i], junction.stages[i].seconds});
        names.push_back(fmt::format("stage-{}", i + 1));
        add_change(layout, greens[i], greens[(i + 1) % greens.size()], junction.timings, phases);
        for (char part = 'a'; names.size() < phases.size(); ++part)
            names.push_back(fmt::format("after-{}{}", i + 1, part));
    }
    Program program = cyclic_program(layout, phases, names);
    program.id = "stages";
    program.timings.emplace_back("clearance", stage_clearance_s);
    return program;
}

std::vector<StagePlan> stages_in_turn(const Layout& layout) {
    constexpr double green_s = 15;
    std::vector<LinkSet> stages;
    for (std::size_t approach = 0; approach <= layout.approaches.size(); ++approach) {
        const std::size_t first = stages.size();
        for (std::size_t i = 0; i < layout.links.size(); ++i) {
            const Link& link = layout.links[i];
            if (!link.used || (link.crossing ? layout.approaches.size() : link.approach) != approach) continue;
            std::size_t stage = first;
            while (stage < stages.size() && (stages[stage] & link.conflicts).any()) ++stage;
            stages.resize(std::max(stages.size(), stage + 1));
            stages[stage].set(i);
        }
    }
    std::vector<StagePlan> plans;
    plans.reserve(stages.size());
    for (const LinkSet& links : stages) plans.push_back(stage_for(links, green_s));
    return plans;
}

std::vector<StagePlan> stages_of(const Layout& layout, const std::vector<Phase>& phases) {
    std::vector<StagePlan> stages;
    LinkSet last;
    for (const Phase& phase : phases) {
        LinkSet links;
        for (std::size_t i = 0; i < layout.links.size(); ++i)
            links[i] = layout.links[i].used && is_green(phase.letters[i], layout.links[i].crossing);
        // A phase that only takes greens away is a part of the change to the next stage.
        if (!is_a_stage(phase) || (links & ~last).none()) continue;
        stages.push_back(stage_for(links, std::max(phase.seconds, 1.0)));
        last = links;
    }
    return stages.empty() ? stages_in_turn(layout) : stages;
}

Program program_of_phases(const Layout& layout, std::vector<Phase> phases, std::vector<std::string>& mended) {
    Mender mender(layout, phases, mended);
    mender.delay_early_greens();
    mender.serve_all();
    mender.add_missing_yellows();
    mender.lengthen_yellows();
    Names names;
    for (std::size_t i = 0; i < phases.size(); ++i) names.push_back(fmt::format("phase-{}", i));
    Program program = cyclic_program(layout, phases, names);
    program.id = "network";
    // Such a program states no intervals of its own, so it is held to the least that any may have.
    program.timings.insert(program.timings.end(), {{"yellow", least_yellow_s}, {"clearance", 0}, {"crossing", 0}});
    return program;
}

}  // namespace muster::signals
