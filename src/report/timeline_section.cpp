// What happened, in order, with the instructor's notes.

#include <fmt/core.h>

#include "report/drill_sections.hpp"
#include "report/event_words.hpp"
#include "report/html.hpp"
#include "report/markers.hpp"

namespace muster {
namespace {

struct Line {
    Tick tick = 0;
    std::string markup;
};

bool is_turning_point(const Event& event) {
    constexpr std::array<std::string_view, 9> kinds{"flashover", "alarm",    "announced", "ordered_out", "locked",
                                                    "placed",    "breached", "blast",     "collapsed"};
    return std::ranges::find(kinds, event.kind) != kinds.end();
}

// Of a kind that would fill pages, only the first and the last are told.
bool is_folded(const Event& event, std::size_t count) {
    return !is_turning_point(event) && count > (is_routine(event) || event.kind == "joined" ? 4 : 12);
}

std::vector<Line> event_lines(const DrillFacts& drill) {
    std::map<std::string_view, std::size_t> marked;
    std::map<std::string_view, std::size_t> logged;
    for (const Event& event : drill.review.markers) ++marked[event.kind];
    for (const Event& event : drill.log.events) {
        if (is_routine(event) || drill.review.markers.size() == most_markers) ++logged[event.kind];
    }
    std::map<std::string_view, std::size_t> told;
    std::vector<Line> lines;
    for (const Event& event : drill.review.markers) {
        const std::size_t number = ++told[event.kind];
        const std::size_t count = std::max(marked[event.kind], logged[event.kind]);
        const bool folded = is_folded(event, count);
        if (folded && number != 1 && number != marked[event.kind]) continue;
        std::string markup = event_in_words(event, drill);
        if (is_turning_point(event)) markup = fmt::format("<b>{}</b>", markup);
        if (folded) markup += fmt::format(" <i>The {} of {} like it.</i>", number == 1 ? "first" : "last", count);
        lines.push_back({event.tick, std::move(markup)});
    }
    return lines;
}

}  // namespace

std::string timeline_section(const DrillFacts& drill) {
    const DrillLog& log = drill.log;
    std::vector<Line> lines = event_lines(drill);
    if (const Register& attendance = log.papers.attendance; !attendance.parent.empty())
        lines.emplace_back(attendance.parted, "<b>The drill was taken up again from here.</b>");
    for (const Note& note : log.papers.notes)
        lines.push_back(
            {note.tick, fmt::format("<div class='remark'><b>Instructor’s note</b>{}</div>", html::lines(note.text))});
    lines.emplace_back(log.outcome.tick, log.complete ? "The drill ended." : "<b>The recording stops here.</b>");
    std::ranges::stable_sort(lines, {}, &Line::tick);

    std::vector<std::vector<std::string>> rows;
    rows.reserve(lines.size());
    for (Line& line : lines) rows.push_back({clock_text(line.tick), std::move(line.markup)});
    return "<div class='timeline'>" + html::table({">Time", "What happened"}, rows) + "</div>\n" +
           html::note("These are the main events. The result file events.csv has them all.");
}

}  // namespace muster
