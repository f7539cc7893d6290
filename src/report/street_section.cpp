// Response times, how trainees drove, faults of the signals, and trials.

#include <fmt/core.h>

#include "record/street_results.hpp"
#include "report/drill_sections.hpp"
#include "report/html.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

using Table = std::vector<std::vector<std::string>>;

std::vector<const Event*> all_of(const Events& events, std::string_view kind, std::string Event::* cell,
                                 const std::string& wanted) {
    std::vector<const Event*> found;
    for (const Event& event : events) {
        if (event.kind == kind && event.*cell == wanted) found.push_back(&event);
    }
    return found;
}

std::string response_time(const Events& events, const std::string& subject, std::string_view otherwise) {
    const std::vector<const Event*> arrivals = all_of(events, "arrived", &Event::subject, subject);
    return arrivals.empty() ? std::string(otherwise)
                            : duration_text(schema::parse_decimal(arrivals.front()->detail).value_or(0));
}

std::vector<std::string> driver_row(const DrillFacts& drill, const Event& took) {
    const Events& events = drill.log.events;
    const auto count = [&](std::string_view kind) { return all_of(events, kind, &Event::subject, took.subject); };
    std::vector<std::string> collisions;
    for (const Event* event : count("collision")) collisions.push_back(html::escaped(event->detail));
    double sum_s = 0;
    const std::vector<const Event*> reactions = count("braked_for_yellow");
    for (const Event* event : reactions) sum_s += schema::parse_decimal(event->detail).value_or(0);
    return {html::name(driver_name(took.subject, drill.log.papers.attendance)),
            html::name(took.detail),
            response_time(events, took.subject, "–"),
            std::to_string(count("ran_red").size()),
            collisions.empty() ? "None" : html::some_of(collisions, 5),
            reactions.empty() ? "–" : fmt::format("{:.2f} s", sum_s / static_cast<double>(reactions.size()))};
}

std::vector<std::string> trial_row(const DrillFacts& drill, const Event& event) {
    const std::vector<std::string> cells = trial_cells(event.detail);
    const auto figure = [&](std::size_t column, double factor, int digits) {
        const std::optional<double> value = schema::parse_decimal(cells.at(column));
        return value ? fmt::format("{:.{}f}", *value * factor, digits) : "–";
    };
    return {html::name(driver_name(event.subject, drill.log.papers.attendance)),
            html::name(cells.at(0)),
            figure(2, 3.6, 1),
            figure(3, 1, 1),
            figure(5, 1, 3),
            html::escaped(cells.at(8)) + (cells.at(9) == "1" ? ", over the line at red" : "")};
}

}  // namespace

std::string street_section(const DrillFacts& drill) {
    const Events& events = drill.log.events;
    std::string markup;
    Table units;
    Table drivers;
    Table trials;
    for (const Event& event : events) {
        if (event.kind == "dispatched") {
            units.push_back({html::name(event.subject), clock_text(event.tick),
                             response_time(events, event.subject, "Did not arrive"),
                             std::to_string(all_of(events, "preempted", &Event::detail, event.subject).size())});
        }
        const auto left_at_once = [&](const Event* left) { return left->tick == event.tick; };
        if (event.kind == "driving" &&
            std::ranges::none_of(all_of(events, "left", &Event::subject, event.subject), left_at_once))
            drivers.push_back(driver_row(drill, event));
        if (event.kind == "trial") trials.push_back(trial_row(drill, event));
        if (event.kind == "traffic_lost")
            markup += html::alert(fmt::format("<b>The traffic stopped at {}</b>: {}. The drill went on indoors.",
                                              clock_text(event.tick), html::escaped(event.detail)));
    }
    if (!units.empty())
        markup += html::table({"Simulated vehicle", ">Sent", ">Response time", ">Signals preempted"}, units);
    if (!drivers.empty()) {
        markup += html::table(
            {"Driver", "Drive", ">Response time", ">Red lights run", "Collisions", ">Mean time to brake for yellow"},
            drivers);
        markup += html::note("A red light counts even with the siren on. Times to brake are by the browser’s clock.");
    }
    if (!trials.empty())
        markup += html::table(
            {"Participant", "Trial", ">Speed at yellow, km/h", ">Distance, m", ">Brake latency, s", "Decision"},
            trials);
    return markup;
}

}  // namespace muster
