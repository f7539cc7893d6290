#include "record/street_results.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <numbers>

#include "record/result_text.hpp"
#include "streets/vehicle.hpp"

namespace muster {

std::string signals_csv(const Events& events) {
    std::string rows;
    for (const Event& event : events) {
        if (event.kind == signal_change)
            rows +=
                fmt::format("{},{},{}\n", seconds_cell(event.tick), csv_cell(event.subject), csv_cell(event.detail));
    }
    return "time_s,junction,state\n" + rows;
}

std::string driver_name(const std::string& person, const Register& attendance) {
    for (const Attendee& attendee : attendance.attendees) {
        if (std::ranges::any_of(attendee.bodies,
                                [&](PersonId body) { return std::to_string(index_of(body)) == person; }))
            return attendee.name;
    }
    return "Unnamed trainee " + person;
}

std::vector<std::string> trial_cells(const std::string& detail) {
    const auto row = nlohmann::json::parse(detail, nullptr, false);
    std::vector<std::string> cells;
    for (const char* column : trial_columns) {
        const auto cell = row.is_object() ? row.find(column) : row.end();
        cells.push_back(cell == row.end() ? "" : cell->is_string() ? cell->get<std::string>() : cell->dump());
    }
    return cells;
}

std::string trials_csv(const Events& events, const Register& attendance) {
    std::string rows;
    for (const Event& event : events) {
        if (event.kind != "trial") continue;
        rows += fmt::format("{},{}", csv_cell(driver_name(event.subject, attendance)), csv_cell(event.subject));
        const std::vector<std::string> cells = trial_cells(event.detail);
        // Only the first is the user's text, and the others may be negative.
        for (const std::string& cell : cells) rows += ',' + (&cell == cells.data() ? csv_cell(cell) : cell);
        rows += '\n';
    }
    std::string heading = "participant,id";
    for (const char* column : trial_columns) heading += fmt::format(",{}", column);
    return rows.empty() ? "" : heading + '\n' + rows;
}

std::vector<std::pair<const char*, std::string>> car_cells(std::span<const std::int32_t> row, Point origin_m) {
    using enum CarColumn;
    const auto at = [&](CarColumn column) {
        return static_cast<std::size_t>(column) < row.size() ? row[static_cast<std::size_t>(column)] : 0;
    };
    const auto milli = [&](CarColumn column, double more = 0) {
        return fmt::format("{:.3f}", at(column) / 1000.0 + more);
    };
    const auto on = [&](int light) { return std::string((at(switches) & light) != 0 ? "1" : "0"); };
    const bool has_line = at(stop_line_cm) >= 0;
    return {
        {"id", std::to_string(at(person))},
        {"x_m", milli(x_mm, origin_m.x)},
        {"y_m", milli(y_mm, origin_m.y)},
        {"heading_deg", fmt::format("{:.2f}", at(heading) / car_headings_per_radian * 180 / std::numbers::pi)},
        {"speed_m_per_s", milli(speed)},
        {"forward_m_per_s2", milli(forward)},
        {"leftward_m_per_s2", milli(leftward)},
        {"throttle", milli(throttle)},
        {"brake", milli(brake)},
        {"steering", milli(steering)},
        {"left", on(streets::lights::left)},
        {"right", on(streets::lights::right)},
        {"siren", on(streets::lights::siren)},
        {"stop_line_m", has_line ? fmt::format("{:.2f}", at(stop_line_cm) / 100.0) : ""},
        {"signal",
         has_line && std::isalpha(at(letter) & 0x7f) != 0 ? std::string(1, static_cast<char>(at(letter) & 0x7f)) : ""}};
}

std::string driving_csv(const Recording& recording) {
    if (std::ranges::count(recording.log().events, "driving", &Event::kind) == 0) return "";
    std::string text = "time_s";
    for (const auto& [name, cell] : car_cells({}, Point(0))) text += fmt::format(",{}", name);
    text += '\n';
    recording.each_frame([&](const Frame& frame) {
        for (std::size_t i = 0; i < frame.streets.cars.size(); ++i) {
            text += seconds_cell(frame.tick);
            for (const auto& [name, cell] : car_cells(frame.streets.cars[i], recording.log().outcome.origin_m))
                text += ',' + cell;
            text += '\n';
        }
    });
    return text;
}

}  // namespace muster
