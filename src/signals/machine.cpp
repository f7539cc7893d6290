#include "signals/machine.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "schema/text.hpp"
#include "signals/selection.hpp"

namespace muster::signals {
namespace {

constexpr double usual_clearance_s = 1;
constexpr double usual_gap_s = 3;
constexpr std::size_t most_states = 1000;
constexpr std::size_t most_transitions = 16;  // of one state

class Fitter {
public:
    Fitter(const Program& program, const JunctionPlan& junction, const Layout& layout, Diagnostics& diagnostics)
        : program_(program), junction_(junction), diagnostics_(diagnostics) {
        machine_.layout = layout;
        machine_.origin = junction.origin.line > 0 ? junction.origin : program.origin;
        machine_.program = program.id;
        machine_.waived = CheckSet(junction.waive);
    }

    std::optional<Machine> fit() {
        const std::size_t errors = diagnostics_.errors.size();
        take_timings();
        take_groups();
        if (program_.states.empty() || program_.states.size() > most_states) {
            refuse(program_.origin, fmt::format("has {} states", program_.states.size()),
                   fmt::format("give it from 1 to {}", most_states));
        }
        for (const StatePlan& state : program_.states) add_state(state);
        if (diagnostics_.errors.size() > errors) return std::nullopt;
        for (std::size_t i = 0; i < program_.states.size(); ++i) add_transitions(i);
        if (diagnostics_.errors.size() > errors) return std::nullopt;
        find_intervals();
        return std::move(machine_);
    }

private:
    const Layout& layout() const { return machine_.layout; }

    void refuse(Origin origin, const std::string& cause, std::string fix) {
        diagnostics_.error(origin.line > 0 ? origin : machine_.origin,
                           fmt::format("program {} {}", schema::quoted(program_.id), cause), std::move(fix));
    }

    template <class Entries>
    void refuse_name(Origin origin, std::string_view kind, const std::string& name, const Entries& known) {
        std::vector<std::string_view> names;
        names.reserve(known.size());
        for (const auto& entry : known) names.emplace_back(entry.first);
        refuse(origin, fmt::format("has no {} {}", kind, schema::quoted(name)),
               names.empty() ? fmt::format("add it under '{}s'", kind)
                             : fmt::format("name one of its {}s, such as '{}'", kind, closest(name, names)));
    }

    void take_timings() {
        timings_ = {{"yellow", usual_yellow_s(layout())},
                    {"clearance", usual_clearance_s},
                    {"gap", usual_gap_s},
                    {"cycle", 0},
                    {"red-yellow", 0},
                    {"crossing", -1}};
        for (const auto& [name, seconds] : program_.timings) timings_[name] = seconds;
        for (const auto& [name, seconds] : junction_.timings) {
            if (!timings_.contains(name)) refuse_name(junction_.origin, "timing", name, timings_);
            timings_[name] = seconds;
        }
        machine_.cycle = tick_at(timings_["cycle"]);
        machine_.gap = tick_at(timings_["gap"]);
        machine_.red_yellow = tick_at(timings_["red-yellow"]);
        if (const auto cycle = static_cast<long>(machine_.cycle); cycle > 0) {
            const long offset = std::lround(junction_.offset_s.value_or(0) * ticks_per_second);
            machine_.offset = static_cast<Tick>((offset % cycle + cycle) % cycle);
        }
    }

    // A link belongs to the first group that selects it, and the junction's own groups come first.
    void take_groups() {
        LinkSet taken;
        for (const Groups* groups : {&junction_.groups, &program_.groups}) {
            const Origin origin = groups == &junction_.groups ? junction_.origin : program_.origin;
            for (const auto& [name, phrases] : *groups) {
                if (std::ranges::count(program_.groups, name, &Groups::value_type::first) == 0)
                    refuse_name(origin, "group", name, program_.groups);
                if (!groups_.try_emplace(name, machine_.groups.size()).second) continue;
                LinkSet& links = machine_.groups.emplace_back();
                for (const std::string& phrase : phrases) {
                    const std::optional<LinkSet> chosen = select(layout(), phrase);
                    if (chosen) links |= *chosen & ~taken;
                    if (chosen) continue;
                    refuse(origin,
                           fmt::format("puts {} into group {}, and that is no movement of junction {}",
                                       schema::quoted(phrase), schema::quoted(name), schema::quoted(layout().id)),
                           selection_advice(layout()));
                }
                taken |= links;
            }
        }
        if (machine_.groups.size() > most_groups)
            refuse(program_.origin, fmt::format("has more than {} groups", most_groups), "join some of them");
    }

    // Less those that have no movement here.
    GroupSet groups_named(const Names& names, Origin origin) {
        GroupSet set = 0;
        for (const std::string& name : names) {
            const auto group = groups_.find(name);
            if (group == groups_.end()) {
                refuse_name(origin, "group", name, groups_);
            } else if (group->second < most_groups && machine_.groups[group->second].any()) {
                set |= GroupSet{1} << group->second;
            }
        }
        return set;
    }

    Picture picture_of(const StatePlan& plan) {
        Picture picture = plan.letters.empty() ? Picture(layout().links.size(), ' ') : plan.letters;
        if (picture.size() != layout().links.size()) {
            refuse(plan.origin,
                   fmt::format("has {} letters in state {}, and junction {} has {} movements", picture.size(),
                               schema::quoted(plan.name), schema::quoted(layout().id), layout().links.size()),
                   "give one letter for each");
            return picture;
        }
        for (const auto& [names, letter] : {std::pair{&plan.dark, 'O'},
                                            {&plan.flashing_red, 'R'},
                                            {&plan.flashing_yellow, 'o'},
                                            {&plan.flashing_green, 'F'},
                                            {&plan.red_yellow, 'u'},
                                            {&plan.give_way, 'g'},
                                            {&plan.yellow, 'y'},
                                            {&plan.green, 'G'}}) {
            const GroupSet groups = groups_named(*names, plan.origin);
            for (std::size_t i = 0; i < picture.size(); ++i) {
                if ((machine_.groups_of(LinkSet().set(i)) & groups) != 0) picture[i] = letter;
            }
        }
        return picture;
    }

    void add_state(const StatePlan& plan) {
        const auto id = static_cast<StateId>(machine_.states.size());
        const auto [ring, is_new] = rings_.try_emplace(plan.ring, rings_.size());
        if (rings_.size() > most_rings) {
            if (is_new) refuse(plan.origin, fmt::format("has more than {} rings", most_rings), "join some of them");
            return;
        }
        if (is_new) machine_.start.at(machine_.rings++) = id;
        if (!states_.try_emplace(plan.name, id).second)
            refuse(plan.origin, fmt::format("has two states named {}", schema::quoted(plan.name)), "rename one");
        machine_.states.push_back({plan.origin, plan.name, static_cast<std::uint8_t>(ring->second), picture_of(plan)});
    }

    // `crossing` is the time for the longest crossing that flashes in the state, or if none can, for the longest of
    // all.
    Tick ticks_of(const Time& time, const State& state, Origin origin) {
        if (time.name.empty()) return tick_at(time.seconds);
        const auto timing = timings_.find(time.name);
        if (timing == timings_.end()) {
            refuse_name(origin, "timing", time.name, timings_);
            return 0;
        }
        if (timing->second >= 0) return tick_at(timing->second);
        const StatePlan& plan = program_.states[states_.at(state.name)];
        const bool flashes = !plan.flashing_red.empty() || !plan.flashing_green.empty();
        double longest_s = 0;
        for (std::size_t i = 0; i < layout().links.size(); ++i) {
            if (!flashes || state.picture[i] == 'R' || state.picture[i] == 'F')
                longest_s = std::max(longest_s, crossing_s(layout().links[i]));
        }
        return tick_at(longest_s);
    }

    std::optional<StateId> state_named(const std::string& name, const State& from, bool same_ring, Origin origin) {
        const auto found = states_.find(name);
        if (found == states_.end()) {
            refuse_name(origin, "state", name, states_);
        } else if ((machine_.states[found->second].ring == from.ring) != same_ring) {
            refuse(origin,
                   fmt::format("{} {} {} from {}", same_ring ? "goes to" : "waits for", schema::quoted(name),
                               same_ring ? "in another ring" : "in the same ring", schema::quoted(from.name)),
                   "'to' and 'then' stay within a ring, and 'with' looks at the others");
        } else {
            return found->second;
        }
        return std::nullopt;
    }

    Transition transition_of(const TransitionPlan& plan, const State& from) {
        Transition made{.to = state_named(plan.to, from, true, plan.origin).value_or(0),
                        .after = std::max<Tick>(ticks_of(plan.after.value_or(Time{}), from, plan.origin), 1),
                        .uncalled = groups_named(plan.uncalled, plan.origin),
                        .idle = groups_named(plan.idle, plan.origin)};
        if (!plan.called.empty()) made.called = groups_named(plan.called, plan.origin);
        if (!plan.busy.empty()) made.busy = groups_named(plan.busy, plan.origin);
        if (plan.at) {
            made.at = ticks_of(*plan.at, from, plan.origin);
            if (machine_.cycle > 0 && made.at == machine_.cycle) made.at = 0;
            if (made.at >= machine_.cycle) {
                refuse(plan.origin,
                       fmt::format("leaves state {} at {:g} s, and its cycle lasts {:g} s", schema::quoted(from.name),
                                   seconds_at(made.at), seconds_at(machine_.cycle)),
                       "give it a timing 'cycle' that is longer");
            }
        }
        std::map<std::uint8_t, std::vector<StateId>> by_ring;
        for (const std::string& name : plan.with) {
            if (const std::optional<StateId> other = state_named(name, from, false, plan.origin))
                by_ring[machine_.states[*other].ring].push_back(*other);
        }
        for (auto& [ring, states] : by_ring) made.with.push_back(std::move(states));
        return made;
    }

    void add_transitions(std::size_t index) {
        const StatePlan& plan = program_.states[index];
        std::vector<TransitionPlan> plans = plan.go;
        if (plan.lasts) {
            std::size_t next = (index + 1) % program_.states.size();
            while (program_.states[next].ring != plan.ring) next = (next + 1) % program_.states.size();
            plans.push_back({plan.origin, plan.then.empty() ? program_.states[next].name : plan.then, plan.lasts});
        }
        if (plans.size() > most_transitions)
            refuse(plan.origin, fmt::format("has more than {} transitions in a state", most_transitions), "split it");
        State& state = machine_.states[index];
        for (const TransitionPlan& each : plans) state.transitions.push_back(transition_of(each, state));
    }

    // The longest stretch of timed states, one after the other, of which `holds` is true.
    template <class Holds>
    Tick longest_run(Holds holds) const {
        Tick longest = 0;
        for (const State& first : machine_.states) {
            Tick sum = 0;
            const State* state = &first;
            for (std::size_t i = 0; i < machine_.states.size() && holds(*state) && !state->transitions.empty(); ++i) {
                sum += state->transitions.back().after;
                state = &machine_.states[state->transitions.back().to];
            }
            if (!holds(*state)) longest = std::max(longest, sum);
        }
        return longest;
    }

    void find_intervals() {
        Intervals& least = machine_.least;
        Intervals& usual = machine_.usual;
        least.yellow = usual.yellow = tick_at(std::max(timings_["yellow"], least_yellow_s));
        least.clearance = tick_at(timings_["clearance"]);
        usual.clearance = std::max(least.clearance, tick_at(usual_clearance_s));
        const std::vector<Link>& links = layout().links;
        for (std::size_t i = 0; i < links.size(); ++i) {
            const double given_s = timings_["crossing"];
            const double needed_s = crossing_s(links[i]);
            least.crossing.push_back(tick_at(given_s < 0 ? needed_s : std::max(given_s, least_yellow_s)));
            usual.crossing.push_back(std::max(least.crossing.back(), tick_at(needed_s)));
            usual.yellow = std::max(usual.yellow, longest_run([&](const State& s) { return s.picture[i] == 'y'; }));
        }
        // An all-red that waits for a crossing is no clearance for traffic, and the MUTCD allows none above this.
        constexpr Tick longest_clearance = 6 * ticks_per_second;
        const Tick red = longest_run([](const State& s) { return s.picture.find_first_not_of("r ") == Picture::npos; });
        usual.clearance = std::max(usual.clearance, std::min(red, longest_clearance));
    }

    const Program& program_;
    const JunctionPlan& junction_;
    Diagnostics& diagnostics_;
    Machine machine_;
    std::map<std::string, double> timings_;
    std::map<std::string, std::size_t> groups_;
    std::map<std::string, std::size_t> rings_;
    std::map<std::string, StateId> states_;
};

}  // namespace

void overlay(Picture& picture, const Picture& part) {
    constexpr std::string_view precedence = "GygFoORusr ";
    for (std::size_t i = 0; i < picture.size(); ++i) {
        if (precedence.find(part[i]) < precedence.find(picture[i])) picture[i] = part[i];
    }
}

Picture Machine::picture_of(const Config& config) const {
    Picture picture(layout.links.size(), 'r');
    for (std::size_t ring = 0; ring < rings; ++ring) overlay(picture, states[config.at(ring)].picture);
    return with_give_way(layout, std::move(picture));
}

GroupSet Machine::groups_of(const LinkSet& links) const {
    GroupSet set = 0;
    for (std::size_t group = 0; group < std::min(groups.size(), most_groups); ++group) {
        if ((groups[group] & links).any()) set |= GroupSet{1} << group;
    }
    return set;
}

std::optional<Machine> fit(const Program& program, const JunctionPlan& junction, const Layout& layout,
                           Diagnostics& diagnostics) {
    return Fitter(program, junction, layout, diagnostics).fit();
}

// 3, 4 and 5 s for 50, 60 and 70 km/h. Source: VwV-StVO on section 37, margin number 17.
double usual_yellow_s(const Layout& layout) {
    double fastest_km_per_h = 0;
    for (const Link& link : layout.links) {
        if (!link.crossing) fastest_km_per_h = std::max(fastest_km_per_h, link.speed_m_per_s * 3.6);
    }
    return fastest_km_per_h < 51 ? 3 : fastest_km_per_h < 61 ? 4 : 5;
}

// At 3.5 feet a second. Source: MUTCD 2009, 4E.06.
double crossing_s(const Link& link) {
    return link.crossing ? std::max(std::ceil(link.length_m / 1.07), least_yellow_s) : 0;
}

}  // namespace muster::signals
