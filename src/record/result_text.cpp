#include "record/result_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/hash.hpp"
#include "core/utf8.hpp"
#include "record/participants.hpp"

namespace muster {
namespace {

using Json = nlohmann::ordered_json;

Json seconds_or_null(Tick tick) { return tick == never ? Json() : Json(seconds_at(tick)); }

Json exit_counts(const Outcome& outcome) {
    std::vector<std::uint32_t> counts(outcome.exits.size());
    for (const Outcome::Person& person : outcome.people) {
        if (!person.withdrawn && person.out != never && person.exit != none<ExitId>) ++counts[index_of(person.exit)];
    }
    Json exits = Json::object();
    for (const ExitId exit : outcome.exits.ids()) {
        // Both ends of a stair may be exits, under its one id.
        exits[outcome.exits[exit]] = exits.value(outcome.exits[exit], 0U) + counts[index_of(exit)];
    }
    return exits;
}

Json limits_json(const Tenability& limits) {
    return {{"head_height", limits.head_height_m},     {"breathing_height", limits.breathing_height_m},
            {"visibility", limits.visibility_m},       {"temperature", limits.temperature_c},
            {"radiation", limits.radiation_kw_per_m2}, {"dose", limits.dose},
            {"incapacitation", limits.incapacitation}};
}

std::string dose_cell(float dose) { return dose == 0 ? "0" : fmt::format("{:.6f}", dose); }

std::string_view outcome_name(const Outcome::Person& person) {
    if (person.out != never) return "out";
    if (person.sheltered) return "sheltered";
    return person.incapacitated ? "incapacitated" : "inside";
}

// Spaces of any width, and characters that show nothing.
bool is_blank(char32_t c) {
    return c <= ' ' || (c >= 0x7f && c <= 0xa0) || c == 0xad || c == 0x1680 || (c >= 0x2000 && c <= 0x200f) ||
           (c >= 0x2028 && c <= 0x202f) || (c >= 0x205f && c <= 0x2069) || c == 0x3000 || c == 0xfeff;
}

bool looks_like_formula(std::string_view text) {
    constexpr std::u32string_view signs = U"=+-@\uff1d\uff0b\uff0d\uff20\ufe66\ufe62\ufe63\ufe6b\u2212";
    if (text.starts_with('\t') || text.starts_with('\r')) return true;
    const bool negative_number =
        text.size() > 1 && text[0] == '-' && text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    while (!negative_number && !text.empty()) {
        const std::optional<char32_t> c = take_character(text);
        if (!c || !is_blank(*c)) return c && signs.find(*c) != std::u32string_view::npos;
    }
    return false;
}

std::string figure_cell(std::optional<double> value) { return value ? fmt::format("{:.2f}", *value) : ""; }

std::string list_cell(const std::vector<std::string>& ids) {
    std::string text;
    for (const std::string& id : ids) text += (text.empty() ? "" : " | ") + id;
    return csv_cell(text);
}

constexpr std::array<std::string_view, 6> objectives{"react", "out", "route", "sweep", "close", "follow"};
constexpr std::array<std::string_view, 11> fire_objectives{
    "alarm", "decision", "isolate", "agent", "distance", "base", "sweeping", "exit", "put_out", "used", "watch"};

// Each begins with its comma.
std::string mark_cells(std::span<const Mark> marks, std::span<const std::string_view> names) {
    constexpr std::array<std::string_view, 4> verdicts{"", "met", "missed", "unfinished"};
    std::string text;
    for (const std::string_view objective : names) {
        const auto mark = std::ranges::find(marks, objective, &Mark::objective);
        text += ',';
        if (mark != marks.end()) text += verdicts.at(static_cast<std::size_t>(mark->verdict));
    }
    return text;
}

// From `id` to `reasons`.
std::string body_cells(const TraineeResult& result) {
    const bool compared = result.route_ratio().has_value();
    std::string text =
        fmt::format("{},{},{},{},{},{},{},{:.2f},{},{},{},{},{}", index_of(result.person), csv_cell(result.start_room),
                    seconds_cell(result.joined), seconds_cell(result.left), figure_cell(result.react_s),
                    figure_cell(result.out_s), csv_cell(result.exit), result.path_m,
                    compared ? figure_cell(result.best_path_m) : "", csv_cell(result.best_exit),
                    figure_cell(result.route_ratio()), list_cell(result.swept), list_cell(result.closed));
    text += mark_cells(result.marks, objectives);
    std::string reasons;
    for (const Mark& mark : result.marks) reasons += (reasons.empty() ? "" : " ") + mark.reason;
    return text + ',' + csv_cell(reasons);
}

// Trajectories run to gigabytes, and integers print several times faster than floating-point numbers.
void append_number(std::string& text, std::int64_t value) {
    std::array<char, 20> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

void append_metres(std::string& text, std::int64_t mm) {
    text += mm < 0 ? " -" : " ";
    const std::int64_t size = std::abs(mm);
    append_number(text, size / 1000);
    text += '.';
    for (const int place : {100, 10, 1}) text += static_cast<char>('0' + size / place % 10);
}

}  // namespace

OutTimes out_times(const Outcome& outcome) {
    OutTimes times;
    for (const Outcome::Person& person : outcome.people) {
        if (person.withdrawn || person.out == never) continue;
        times.first = std::min(times.first, person.out);
        times.last = times.last == never ? person.out : std::max(times.last, person.out);
    }
    return times;
}

Tick evacuation_tick(const Outcome& outcome) {
    const Headcount& count = outcome.headcount;
    if (count.out + count.sheltered != count.total) return never;
    const Tick last = out_times(outcome).last;
    Tick safe = last == never ? 0 : last;
    for (const Outcome::Person& person : outcome.people) {
        if (person.sheltered) safe = std::max(safe, person.arrived);
    }
    return safe;
}

Tick alarm_tick(const Events& events) {
    const auto alarm = std::ranges::find(events, "alarm", &Event::kind);
    return alarm == events.end() ? never : alarm->tick;
}

std::vector<std::pair<const char*, std::uint32_t>> named_counts(const Headcount& count) {
    return {{"total", count.total},
            {"out", count.out},
            {"sheltered", count.sheltered},
            {"inside", count.inside},
            {"incapacitated", count.incapacitated}};
}

std::string summary_json(const Outcome& outcome, const Events& events) {
    const Headcount& count = outcome.headcount;
    const OutTimes times = out_times(outcome);

    Json summary;
    summary["seed"] = outcome.seed;
    summary["simulated_s"] = seconds_at(outcome.tick);
    summary["state_hash"] = hash_text(outcome.state_hash);
    for (const auto& [key, value] : named_counts(count)) summary["people"][key] = value;
    summary["trapped"] = count.trapped;
    summary["alarm_s"] = seconds_or_null(alarm_tick(events));
    summary["evacuation_s"] = seconds_or_null(evacuation_tick(outcome));
    summary["first_out_s"] = seconds_or_null(times.first);
    summary["last_out_s"] = seconds_or_null(times.last);
    summary["exits"] = exit_counts(outcome);
    const FireOutcome fire = outcome.fire.value_or(FireOutcome{});
    const auto rounded = [](double kw) { return std::round(kw * 1000) / 1000; };
    summary["fire"] = {{"peak_kw", rounded(fire.peak_kw)}, {"final_kw", rounded(fire.final_kw)}};
    if (fire.mattered()) summary["tenability"] = limits_json(fire.limits);
    return summary.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string people_csv(const Outcome& outcome) {
    std::string text = "id,group,start_s,out_s,arrived_s,exit,dose,outcome,trapped,walked_m,heat_dose\n";
    for (const PersonId id : outcome.people.ids()) {
        const Outcome::Person& person = outcome.people[id];
        if (person.withdrawn) continue;
        const bool out = person.out != never;
        text += fmt::format("{},{},{},{},{},{},{},{},{:d},{:.2f},{}\n", index_of(id),
                            csv_cell(outcome.groups[person.group]), seconds_cell(person.start),
                            seconds_cell(person.out), seconds_cell(person.arrived),
                            out && person.exit != none<ExitId> ? csv_cell(outcome.exits[person.exit]) : "",
                            dose_cell(person.toxic_dose), outcome_name(person), person.trapped, person.walked_m,
                            dose_cell(person.heat_dose));
    }
    return text;
}

std::string events_csv(const Events& events) {
    std::string text = "time_s,kind,subject,detail\n";
    for (const Event& event : events) {
        if (event.kind == signal_change) continue;
        text += fmt::format("{},{},{},{}\n", seconds_cell(event.tick), csv_cell(event.kind), csv_cell(event.subject),
                            csv_cell(event.detail));
    }
    return text;
}

std::string trainees_csv(const Outcome& outcome, const Register& attendance) {
    constexpr std::string_view body_columns =
        "id,start_room,joined_s,left_s,react_s,out_s,exit,walked_m,best_m,best_exit,route_ratio,swept,closed,"
        "react_mark,out_mark,route_mark,sweep_mark,close_mark,follow_mark,reasons";
    std::string text =
        fmt::format("name,role,attempt,{},attempts,mean_react_s,mean_out_s,mean_route_ratio", body_columns);
    for (const std::string_view objective : fire_objectives) text += fmt::format(",{}_mark", objective);
    text += '\n';
    for (const Participant& participant : participants(outcome, attendance)) {
        const Attempt mean = mean_of(participant.attempts);
        const auto add_row = [&](TraineeRole role, const std::string& cells, std::span<const Mark> marks = {}) {
            text +=
                fmt::format("{},{},{},{},{},{},{},{}{}\n", csv_cell(participant.name), name_of(role),
                            attendance.attempt, cells, participant.attempts.size(), figure_cell(mean.react_s),
                            figure_cell(mean.out_s), figure_cell(mean.route_ratio), mark_cells(marks, fire_objectives));
        };
        for (const TraineeResult* body : participant.bodies) add_row(body->role, body_cells(*body), body->marks);
        if (participant.bodies.empty())
            add_row(participant.role,
                    std::string(static_cast<std::size_t>(std::ranges::count(body_columns, ',')), ','));
    }
    return text;
}

std::string trajectory_rows(const Frame& frame, Point origin_m) {
    const std::int64_t origin_x_mm = std::llround(origin_m.x * 1000);
    const std::int64_t origin_y_mm = std::llround(origin_m.y * 1000);
    const std::string frame_number = fmt::format(" {}", frame.tick / ticks_per_frame);
    const PeopleFrame& people = frame.people;
    std::string text;
    for (std::size_t row = 0; row < people.activity.size(); ++row) {
        if (!is_inside(static_cast<Activity>(people.activity[row]))) continue;
        append_number(text, static_cast<std::int64_t>(row));
        text += frame_number;
        append_metres(text, origin_x_mm + people.x_mm[row]);
        append_metres(text, origin_y_mm + people.y_mm[row]);
        append_metres(text, people.z_mm[row]);
        text += '\n';
    }
    return text;
}

std::string seconds_cell(Tick tick) { return tick == never ? "" : fmt::format("{:.2f}", seconds_at(tick)); }

std::string csv_cell(std::string_view text) {
    // Spreadsheets in many countries split at semicolons or tabs. They then miss the quotes of any column but the
    // first, and a cell of theirs can begin inside ours.
    constexpr std::string_view breaks = ";\t\r\n";
    std::string cell = looks_like_formula(text) ? "'" : "";
    for (std::size_t i = 0; i < text.size(); ++i) {
        cell.append(text[i] == '"' ? 2 : 1, text[i]);
        if (breaks.find(text[i]) == std::string_view::npos) continue;
        const std::string_view rest = text.substr(i + 1, text.find_first_of(breaks, i + 1) - i - 1);
        if (looks_like_formula(rest.substr(std::min(rest.find_first_not_of("\" "), rest.size())))) cell += '\'';
    }
    return cell.find_first_of(",;\t\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

}  // namespace muster
