// The real people: a list of all, then each one's marks, attempts and way.

#include <fmt/core.h>

#include "report/drill_sections.hpp"
#include "report/html.hpp"

namespace muster {
namespace {

using Rows = std::vector<std::vector<std::string>>;
using Verdict = Mark::Verdict;

std::string seconds_text(std::optional<double> seconds) { return seconds ? fmt::format("{:.1f} s", *seconds) : "–"; }
std::string ratio_text(std::optional<double> ratio) { return ratio ? fmt::format("{:.2f}×", *ratio) : "–"; }

std::string role_text(TraineeRole role) {
    constexpr std::array roles{"Occupant", "Warden", "Commander", "Observer", "Responder"};
    return roles.at(static_cast<std::size_t>(role));
}

std::string verdict_tag(Verdict verdict) {
    if (verdict == Verdict::met) return html::tag("passed", "✓ Met");
    if (verdict == Verdict::missed) return html::tag("failed", "✗ Missed");
    return verdict == Verdict::open ? html::tag("default", "Unfinished") : "<small>Not marked</small>";
}

std::string score_of(const TraineeResult& body) {
    const auto count = [&](Verdict verdict) { return std::ranges::count(body.marks, verdict, &Mark::verdict); };
    const auto marked = std::ssize(body.marks) - count(Verdict::unmarked);
    if (marked == 0) return "–";
    return fmt::format("<span{}>{} of {}</span>", count(Verdict::missed) > 0 ? " class='bad'" : "", count(Verdict::met),
                       marked);
}

std::string ending_of(const DrillFacts& drill, const TraineeResult& body) {
    const Outcome::Person& person = drill.outcome.people[body.person];
    if (person.out != never && person.exit != none<ExitId>)
        return "Out by " + html::name(drill.outcome.exits[person.exit]);
    if (person.withdrawn) return "Left the drill";
    return person.sheltered ? "In a refuge" : person.incapacitated ? "Injured" : "Still inside";
}

std::string class_table(const DrillFacts& drill) {
    Rows rows;
    std::vector<Attempt> all;
    for (const Participant& attendee : drill.attendees) {
        const TraineeResult* body = main_body(attendee);
        const Attempt figures = body == nullptr ? Attempt() : attempt_of(*body, 0);
        all.push_back(figures);
        rows.push_back({std::to_string(rows.size() + 1), html::name(attendee.name), role_text(attendee.role),
                        body == nullptr ? "Watched" : ending_of(drill, *body), seconds_text(figures.react_s),
                        seconds_text(figures.out_s), ratio_text(figures.route_ratio),
                        body == nullptr ? "–" : score_of(*body)});
    }
    if (const Attempt mean = mean_of(all); drill.real.total() > 1) {
        rows.push_back({"", "<b>Mean</b>", "", "", seconds_text(mean.react_s), seconds_text(mean.out_s),
                        ratio_text(mean.route_ratio), ""});
    }
    return html::table(
               {">No.", "Name", "Role", "At the end", ">Time to react", ">Time out", ">Route", ">Objectives met"},
               rows) +
           html::note(
               "Times count from when the alarm or an order reached the trainee, or from joining if that was later. "
               "The route is the way walked as a multiple of the best way. A mean is over those who have that figure.");
}

std::string fighters_table(const DrillFacts& drill) {
    Rows rows;
    for (const Participant& attendee : drill.attendees) {
        const TraineeResult* body = main_body(attendee);
        rows.push_back({std::to_string(rows.size() + 1), html::name(attendee.name), role_text(attendee.role),
                        body == nullptr ? "–" : score_of(*body)});
    }
    return html::table({">No.", "Name", "Role", ">Objectives met"}, rows);
}

std::string marks_table(const TraineeResult& body) {
    if (body.marks.empty()) return html::note("This recording holds no marks for them.");
    Rows rows;
    for (const Mark& mark : body.marks)
        rows.push_back(
            {html::escaped(objective_title(mark.objective)), verdict_tag(mark.verdict), html::escaped(mark.reason)});
    return "<div class='marks'>" + html::table({"Objective", "Mark", "Reason"}, rows) + "</div>\n";
}

std::string attempts_table(const DrillFacts& drill, const Participant& attendee) {
    const std::uint32_t current = drill.log.papers.attendance.attempt;
    const auto is_current = [&](const Attempt& attempt) { return attempt.number == current; };
    if (attendee.attempts.size() < 2 && std::ranges::all_of(attendee.attempts, is_current)) return "";
    Rows rows;
    const auto add = [&](const std::string& label, const Attempt& attempt) {
        rows.push_back({label, drill.room(attempt.start_room), seconds_text(attempt.react_s),
                        seconds_text(attempt.out_s), ratio_text(attempt.route_ratio)});
    };
    for (const Attempt& attempt : attendee.attempts)
        add(fmt::format("{}{}", attempt.number, is_current(attempt) ? " (this one)" : ""), attempt);
    add("<b>Mean</b>", mean_of(attendee.attempts));
    return "<div class='attempts'>" + html::table({"Attempt", "Start", ">Time to react", ">Time out", ">Route"}, rows) +
           "</div>\n";
}

// Someone who joined more than once has marks for each time, and a plan of the one that counts.
std::string card(const DrillFacts& drill, std::size_t index, DrillPlans& plans) {
    const Participant& attendee = drill.attendees[index];
    std::string markup = fmt::format("<h3>{}. {} <small>{}</small></h3>\n", index + 1, html::name(attendee.name),
                                     role_text(attendee.role));
    const TraineeResult* counted = main_body(attendee);
    for (const TraineeResult* body : attendee.bodies) {
        if (!body->start_room.empty()) {
            markup += fmt::format("<p>Began in {}{}.{}</p>\n", drill.room(body->start_room),
                                  body->joined > 0 ? " at " + clock_text(body->joined) : "",
                                  attendee.bodies.size() > 1 && body == counted
                                      ? " This is the one that the list and the plan show."
                                      : "");
        }
        markup += marks_table(*body);
    }
    if (!drill.is_only_a_fight()) markup += attempts_table(drill, attendee);
    if (counted != nullptr) markup += plans.way_of(*counted);
    return fmt::format("<div class='card together'>{}</div>\n", markup);
}

}  // namespace

std::string objective_title(const std::string& objective) {
    static const std::map<std::string, std::string> titles{{"react", "Time to react"},
                                                           {"out", "Time out"},
                                                           {"route", "Route against the best"},
                                                           {"sweep", "Rooms swept"},
                                                           {"close", "Doors closed"},
                                                           {"follow", "Keeping together"},
                                                           {"alarm", "Alarm first"},
                                                           {"decision", "Leaving it alone"},
                                                           {"isolate", "Supply cut"},
                                                           {"agent", "Agent chosen"},
                                                           {"distance", "Distance"},
                                                           {"base", "Aim at the base"},
                                                           {"sweeping", "Sweep"},
                                                           {"exit", "Exit behind"},
                                                           {"put_out", "Fire out in time"},
                                                           {"used", "Agent used"},
                                                           {"watch", "Watching for relight"}};
    return name_in(titles, objective);
}

std::string trainee_section(const DrillFacts& drill, DrillPlans& plans) {
    if (drill.attendees.empty()) return "";
    std::string markup = drill.is_only_a_fight() ? fighters_table(drill) : class_table(drill);
    for (std::size_t i = 0; i < drill.attendees.size(); ++i) {
        if (!drill.attendees[i].bodies.empty() || !drill.attendees[i].attempts.empty()) markup += card(drill, i, plans);
    }
    return markup;
}

}  // namespace muster
