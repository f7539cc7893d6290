#include "report/drill_report.hpp"

#include <fmt/core.h>

#include "report/drill_sections.hpp"
#include "report/html.hpp"

namespace muster {
namespace {

std::string cautions(const DrillFacts& drill) {
    const DrillLog& log = drill.log;
    const Register& attendance = log.papers.attendance;
    std::string markup;
    if (!log.complete) {
        markup +=
            html::alert(fmt::format("<b>Not finished.</b> The drill was cut off, or was still going on when this page "
                                    "was made. Everything here "
                                    "is as it stood at {}.",
                                    clock_text(log.outcome.tick)));
    }
    if (!attendance.parent.empty()) {
        markup += html::alert(fmt::format(
            "<b>Taken up again at {}</b> from the recording {}. Up to then it repeats that drill, so it was not "
            "made in one go.",
            clock_text(attendance.parted), html::name(attendance.parent)));
    }
    if (drill.demonstrator != nullptr)
        markup += html::alert("<b>A demonstration.</b> The demonstrator follows a script, and is no real person.");
    if (!log.inputs_intact) {
        markup += html::alert(
            "<b>Changed afterwards.</b> The scenario, the seed or a command in this recording is not what was "
            "recorded.");
    }
    return markup;
}

}  // namespace

std::string drill_report(const Recording& recording, const Review& review) {
    const DrillFacts drill(recording, review);
    DrillPlans plans(drill);
    std::string links;
    std::string sections;
    const auto add = [&](std::string_view id, std::string_view heading, const std::string& markup, bool whole) {
        if (markup.empty()) return;
        links += fmt::format("<a href='#{}'>{}</a> ", id, heading);
        sections += fmt::format("<section{}><h2 id='{}'>{}</h2>\n{}</section>\n", whole ? " class='together'" : "", id,
                                heading, markup);
    };
    add("record", "Drill record", record_section(drill), false);
    add("people", "Who got out", headcount_section(drill), false);
    add("fire", "Fire and smoke", fire_section(drill), false);
    add("streets", "In the streets", street_section(drill), false);
    add("timeline", "Timeline", timeline_section(drill), false);
    add("plans", "Plans", plans.overview(), false);
    add("trainees", "Attendees", trainee_section(drill, plans), false);
    add("actions", "Actions", actions_section(drill), true);
    add("signatures", "Signatures", signature_section(drill), true);

    const std::string title = review.title.empty() ? "Evacuation drill" : review.title;
    return html::page(
        "Training record: " + title,
        fmt::format(
            "<div class='record'><h1>Training record</h1>\n<p class='subject'>{} · {}</p>\n"
            "<p class='notice'>This records training in a simulation. <b>It replaces no required drill</b>, and "
            "certifies neither the building nor anyone in it.</p>\n{}<nav>{}</nav>\n{}{}</div>\n",
            html::name(title), html::escaped(date_text(drill.log)), cautions(drill), links, plans.definitions(),
            sections));
}

}  // namespace muster
