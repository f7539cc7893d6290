#include "report/markers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

namespace muster {
namespace {

constexpr std::size_t most_of_a_routine_kind = 10;
constexpr Tick repeat_ticks = 10 * ticks_per_second;

// Leaves out doors being opened unless they had been locked, a trainee's tries and calls in quick succession, and
// bodies that were given up before any time passed.
Events without_noise(const Events& events, const std::set<PersonId>& trainees) {
    Events kept;
    std::set<std::string> locked;
    std::map<std::array<std::string, 3>, Tick> latest;
    for (const Event& event : events) {
        if (event.kind == signal_change || event.kind == "trial" || event.kind.starts_with("braked_")) continue;
        if (event.kind == "locked") locked.insert(event.subject);
        const bool unlocks = (event.kind == "opened" || event.kind == "closed") && locked.erase(event.subject) > 0;
        if (event.kind == "opened" && !unlocks) continue;
        if (event.kind == "closed" && !event.detail.empty()) continue;  // by itself
        const bool of_a_body = event.kind == "joined" || event.kind == "left" || event.kind == "assigned";
        if (of_a_body && !trainees.contains(person_in(event.subject).value_or(none<PersonId>))) continue;
        if (event.kind == "rattled" || event.kind == "called") {
            const auto [entry, first] = latest.try_emplace({event.kind, event.subject, event.detail}, event.tick);
            if (!first && event.tick - entry->second < repeat_ticks) continue;
            entry->second = event.tick;
        }
        kept.push_back(event);
    }
    return kept;
}

// A result holds times since the trainee was alerted. That moment follows from their time out, or else from the
// alarm, if everyone had the same.
void add_reactions(const Events& events, const Outcome& outcome, Events& markers) {
    std::set<Tick> signals;
    for (const Event& event : events) {
        if (event.kind == "alarm" || event.kind == "ordered_out") signals.insert(event.tick);
    }
    for (const TraineeResult& result : outcome.trainees) {
        if (!result.react_s || (!result.out_s && signals.size() != 1)) continue;
        const double alerted_s = result.out_s ? seconds_at(outcome.people[result.person].out) - *result.out_s
                                              : seconds_at(std::max(*signals.begin(), result.joined));
        markers.push_back({std::min(tick_at(alerted_s + *result.react_s), outcome.tick), "reacted",
                           std::to_string(index_of(result.person))});
    }
}

void add_first_and_last(const Outcome& outcome, const std::set<PersonId>& trainees, Events& markers) {
    const Outcome::Person* first = nullptr;
    const Outcome::Person* last = nullptr;
    for (const PersonId id : outcome.people.ids()) {
        const Outcome::Person& person = outcome.people[id];
        if (person.withdrawn || person.out == never || person.exit == none<ExitId> || trainees.contains(id)) continue;
        if (first == nullptr || person.out < first->out) first = &person;
        if (last == nullptr || person.out >= last->out) last = &person;
    }
    if (first != nullptr) markers.push_back({first->out, "first_out", outcome.exits[first->exit]});
    if (last != first) markers.push_back({last->out, "last_out", outcome.exits[last->exit]});
}

// Every kind gets an equal share of the room, and what the rarer ones leave goes to the rest.
Events thinned(const Events& events) {
    std::map<std::string_view, std::vector<std::size_t>> by_kind;
    for (std::size_t i = 0; i < events.size(); ++i) by_kind[events[i].kind].push_back(i);
    std::vector<std::vector<std::size_t>> kinds;
    kinds.reserve(by_kind.size());
    for (auto& [kind, rows] : by_kind) kinds.push_back(std::move(rows));
    const auto wanted = [&](const std::vector<std::size_t>& rows) {
        return is_routine(events[rows.front()]) ? std::min(rows.size(), most_of_a_routine_kind) : rows.size();
    };
    std::ranges::stable_sort(kinds, {}, wanted);

    std::set<std::size_t> chosen;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const std::vector<std::size_t>& rows = kinds[kind];
        const std::size_t count = std::min(wanted(rows), (most_markers - chosen.size()) / (kinds.size() - kind));
        for (std::size_t i = 0; i < count; ++i) chosen.insert(rows[i == 0 ? 0 : i * (rows.size() - 1) / (count - 1)]);
    }
    Events kept;
    for (const std::size_t row : chosen) kept.push_back(events[row]);
    return kept;
}

}  // namespace

bool is_routine(const Event& event) {
    constexpr std::array<std::string_view, 12> kinds{"preempted", "jammed",  "burnt_out", "detected",
                                                     "swept",     "woken",   "helped",    "sheltered",
                                                     "lift_trip", "reached", "fell",      "entering"};
    return std::ranges::find(kinds, event.kind) != kinds.end();
}

std::optional<PersonId> person_in(std::string_view cell) {
    std::uint32_t index = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), index);
    if (error != std::errc() || end != cell.data() + cell.size()) return std::nullopt;
    return PersonId{index};
}

std::set<PersonId> trainees_in(const Events& events, const Outcome& outcome) {
    std::set<PersonId> trainees;
    for (const TraineeResult& result : outcome.trainees) trainees.insert(result.person);
    for (const Event& event : events) {
        const std::optional<PersonId> body = event.kind == "joined" ? person_in(event.subject) : std::nullopt;
        if (body && outcome.people.has(*body) && !outcome.people[*body].withdrawn) trainees.insert(*body);
    }
    return trainees;
}

Events choose_markers(const Events& events, const Outcome& outcome) {
    const std::set<PersonId> trainees = trainees_in(events, outcome);
    Events markers = without_noise(events, trainees);
    add_reactions(events, outcome, markers);
    add_first_and_last(outcome, trainees, markers);
    std::ranges::stable_sort(markers, {}, &Event::tick);
    return thinned(markers);
}

}  // namespace muster
