#include "import/drawing_mend.hpp"

#include <fmt/core.h>

#include <map>

#include "building/building.hpp"

namespace muster::drawing {
namespace {

constexpr int narrowing_rounds = 3;
constexpr int most_rounds = 12;
constexpr double narrowest_m = 0.5;

using Causes = std::map<int, std::string>;

template <class Part>
bool leave_out(std::vector<Part>& parts, const Causes& causes, std::string_view kind, Findings& findings) {
    return std::erase_if(parts, [&](const Part& part) {
               const auto cause = causes.find(part.origin.line);
               if (cause != causes.end())
                   findings.left_out(fmt::format("The {} '{}', because {}", kind, part.id, cause->second));
               return cause != causes.end();
           }) > 0;
}

// Whatever is doubtful about one of those is not worth the user's time.
bool is_a_window(const Plan& plan, Origin origin) {
    return std::ranges::any_of(plan.floors, [&](const FloorPlan& floor) {
        return std::ranges::any_of(floor.windows,
                                   [&](const WindowPlan& window) { return window.origin.line == origin.line; });
    });
}

// Those that can be narrowed lose their cause, and get another try.
template <class Opening>
void narrow(std::vector<Opening>& openings, Causes& causes, std::map<std::string, double>& drawn_widths) {
    for (Opening& opening : openings) {
        if (opening.width_m <= narrowest_m || causes.erase(opening.origin.line) == 0) continue;
        drawn_widths.emplace(opening.id, opening.width_m);
        opening.width_m = std::max(std::floor(opening.width_m * 80) / 100, narrowest_m);
    }
}

template <class Opening>
void report_narrowed(const std::vector<Opening>& openings, const std::map<std::string, double>& drawn_widths,
                     Findings& findings) {
    for (const Opening& opening : openings) {
        const auto drawn = drawn_widths.find(opening.id);
        if (drawn != drawn_widths.end())
            findings.guessed(fmt::format("'{}' is narrowed from {:g} to {:g} m, to fit its wall", opening.id,
                                         drawn->second, opening.width_m));
    }
}

}  // namespace

void mend(Plan& plan, Findings& findings) {
    std::map<std::string, double> drawn_widths;
    for (int round = 0; round < most_rounds; ++round) {
        Diagnostics diagnostics;
        construct(plan, diagnostics);
        Causes causes;
        for (const InputError& error : diagnostics.errors) causes.emplace(error.origin.line, error.cause);
        for (const InputError& warning : diagnostics.warnings) {
            if (is_a_window(plan, warning.origin)) causes.emplace(warning.origin.line, warning.cause);
        }
        if (causes.empty()) break;
        // Rooms go first, since a faulty one makes faults of its doors.
        bool lost_a_room = false;
        for (FloorPlan& floor : plan.floors)
            lost_a_room = leave_out(floor.rooms, causes, "room", findings) || lost_a_room;
        if (lost_a_room) continue;
        leave_out(plan.stairs, causes, "stair", findings);
        for (FloorPlan& floor : plan.floors) {
            if (round < narrowing_rounds) {
                narrow(floor.doors, causes, drawn_widths);
                narrow(floor.windows, causes, drawn_widths);
            }
            leave_out(floor.doors, causes, "door", findings);
            leave_out(floor.windows, causes, "window", findings);
        }
    }
    for (const FloorPlan& floor : plan.floors) {
        report_narrowed(floor.doors, drawn_widths, findings);
        report_narrowed(floor.windows, drawn_widths, findings);
    }
}

}  // namespace muster::drawing
