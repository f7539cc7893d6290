#pragma once

#include "record/recording.hpp"

// The result files of streets, which docs/results.md describes.
namespace muster {

std::string signals_csv(const Events& events);
// These two are empty if the drill has nothing for them.
std::string trials_csv(const Events& events, const Register& attendance);
std::string driving_csv(const Recording& recording);

// The cells of a row of trials.csv after the participant's, from the detail of a `trial` event.
inline constexpr std::array<const char*, 11> trial_columns{
    "trial",         "yellow_s", "speed_m_per_s", "distance_m", "time_to_line_s", "brake_latency_s", "server_latency_s",
    "cue_latency_s", "decision", "ran_red",       "stopped_m"};
std::vector<std::string> trial_cells(const std::string& detail);

// The figures of a row of `StreetFrame::cars`, by name. Those that it lacks are empty.
std::vector<std::pair<const char*, std::string>> car_cells(std::span<const std::int32_t> row, Point origin_m);

std::string driver_name(const std::string& person, const Register& attendance);

}  // namespace muster
