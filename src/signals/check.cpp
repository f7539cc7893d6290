#include "signals/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "schema/text.hpp"
#include "signals/passage.hpp"

namespace muster::signals {
namespace {

std::optional<std::pair<std::size_t, std::size_t>> conflict_in(const Layout& layout, const Picture& picture) {
    const auto going = [&](std::size_t i) { return is_going(picture[i], layout.links[i].crossing); };
    for (std::size_t i = 0; i < picture.size(); ++i) {
        for (std::size_t j = 0; going(i) && j < picture.size(); ++j) {
            // A dark signal has the right of way.
            if (layout.links[i].conflicts[j] && (going(j) || picture[j] == 'O')) return std::pair(i, j);
        }
    }
    return std::nullopt;
}

class Teller {
public:
    Teller(const Machine& machine, const std::vector<std::size_t>& column_of, Diagnostics& diagnostics)
        : machine_(machine), column_of_(column_of), diagnostics_(diagnostics) {}

    void tell_conflict(std::pair<std::size_t, std::size_t> links, const std::vector<Places>& sequence) {
        tell(Check::conflict,
             fmt::format("lets {} and {} go together, and they conflict", layout().describe(links.first),
                         layout().describe(links.second)),
             sequence, "give them different states or stages");
    }

    void tell(const Flaw& flaw) {
        const double got_s = seconds_at(flaw.ticks);
        switch (flaw.kind) {
            case Flaw::Kind::no_yellow:
                return tell(Check::yellow, fmt::format("takes {} from green to red with no yellow", name(flaw.first)),
                            flaw.sequence, "put a state between them that shows it yellow");
            case Flaw::Kind::short_yellow:
                return tell(Check::yellow,
                            fmt::format("can show {} yellow for {:g} s, and it needs {:g} s", name(flaw.first), got_s,
                                        seconds_at(machine_.least.yellow)),
                            flaw.sequence, "lengthen that state, as with 'for: yellow'");
            case Flaw::Kind::short_clearance:
                return tell_clearance(flaw);
            case Flaw::Kind::two_due:
                return tell(std::nullopt,
                            fmt::format("can have two transitions due at once in state {}, to {} and to {}",
                                        state(flaw.ticks), state(flaw.first), state(flaw.second)),
                            flaw.sequence, "let their guards exclude each other, as 'called' and 'uncalled' do");
            case Flaw::Kind::starved:
                return tell_starved(flaw);
            case Flaw::Kind::too_intricate:
                return tell(std::nullopt, "has too many courses to check", {},
                            "use fewer rings or guards, or tie the rings together with 'with'");
        }
    }

private:
    const Layout& layout() const { return machine_.layout; }
    std::string state(std::size_t id) const { return schema::quoted(machine_.states[id].name); }
    std::string name(std::size_t column) const {
        return layout().describe(static_cast<std::size_t>(std::ranges::find(column_of_, column) - column_of_.begin()));
    }

    // "a > b + x > c", of the last few. A step of the cycle's own ring shows nothing new.
    std::string in_words(std::span<const Places> sequence) const {
        constexpr std::size_t most_told = 14;
        std::vector<std::string> steps;
        for (const Places& places : sequence) {
            std::string step;
            for (std::size_t ring = 0; ring < machine_.rings; ++ring)
                step += (ring > 0 ? " + " : "") + machine_.states[places[ring]].name;
            if (steps.empty() || steps.back() != step) steps.push_back(std::move(step));
        }
        const std::size_t first = steps.size() - std::min(steps.size(), most_told);
        std::string text = first > 0 ? "..." : "";
        for (std::size_t i = first; i < steps.size(); ++i) text += (text.empty() ? "" : " > ") + steps[i];
        return text;
    }

    void tell_clearance(const Flaw& flaw) {
        std::pair<std::size_t, std::size_t> worst;
        Tick needed = 0;
        for (std::size_t i = 0; i < column_of_.size(); ++i) {
            const Tick own = layout().links[i].crossing ? machine_.least.crossing[i] : machine_.least.clearance;
            for (std::size_t j = 0; j < column_of_.size(); ++j) {
                const bool meant = column_of_[i] == flaw.first && column_of_[j] == flaw.second;
                if (!meant || !layout().links[i].conflicts[j] || own <= needed) continue;
                needed = own;
                worst = {i, j};
            }
        }
        const bool crossing = layout().links[worst.first].crossing;
        tell(Check::clearance,
             fmt::format("can start {} {:g} s after {} has stopped, and that needs {:g} s to clear",
                         layout().describe(worst.second), seconds_at(flaw.ticks), layout().describe(worst.first),
                         seconds_at(needed)),
             flaw.sequence,
             crossing ? "let the crossing flash first, with 'for: crossing'"
                      : "put a state of red between them, with 'for: clearance'");
    }

    void tell_starved(const Flaw& flaw) {
        const std::span sequence(flaw.sequence);
        tell(Check::service,
             fmt::format("can leave {} waiting for ever, by keeping to {}", name(flaw.first),
                         in_words(sequence.subspan(flaw.second))),
             sequence.first(flaw.second + 1),
             "give it green in a state, and a way there that its own call or a time limit is enough for");
    }

    void tell(std::optional<Check> check, const std::string& cause, std::span<const Places> sequence, std::string fix) {
        if (check && machine_.waived.has(*check)) return;
        const Origin own = sequence.empty() ? Origin{} : machine_.states[sequence.back().front()].origin;
        diagnostics_.error(own.line > 0 ? own : machine_.origin,
                           fmt::format("at junction {}, program {} {}{}{}", schema::quoted(layout().id),
                                       schema::quoted(machine_.program), cause,
                                       sequence.empty() ? "" : ". The sequence: ", in_words(sequence)),
                           std::move(fix));
    }

    const Machine& machine_;
    const std::vector<std::size_t>& column_of_;
    Diagnostics& diagnostics_;
};

}  // namespace

bool Checker::check(Machine& machine, Diagnostics& diagnostics) {
    const std::size_t errors = diagnostics.errors.size();
    std::vector<std::size_t> column_of;
    const auto [entry, is_new] = explored_.try_emplace(automaton_of(machine, column_of));
    if (is_new) entry->second = explore(entry->first);
    const Exploration& exploration = entry->second;

    Teller teller(machine, column_of, diagnostics);
    std::vector<Picture> shown;
    bool conflict = false;
    for (std::size_t i = 0; i < exploration.reached.size(); ++i) {
        Config config{};
        std::copy_n(exploration.reached[i].places.begin(), machine.rings, config.begin());
        Picture picture = machine.picture_of(config);
        if (std::ranges::count(shown, picture) > 0) continue;
        if (const auto links = conflict ? std::nullopt : conflict_in(machine.layout, picture)) {
            teller.tell_conflict(*links, exploration.way_to(i));
            conflict = true;
        }
        shown.push_back(std::move(picture));
    }
    for (const Flaw& flaw : exploration.flaws) teller.tell(flaw);
    for (Picture& picture : with_passages(machine, std::move(shown))) machine.pictures.try_emplace(std::move(picture));
    std::uint16_t number = 0;
    for (auto& [picture, own] : machine.pictures) own = number++;
    return diagnostics.errors.size() == errors;
}

}  // namespace muster::signals
