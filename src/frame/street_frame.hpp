#pragma once

#include "frame/fire_frame.hpp"

namespace muster {

// What the world shows of its streets. `Traffic` in proto/live.proto gives the columns.
struct StreetFrame {
    Rows signals;  // for each: the number of its picture plus 1, and its mode
    Rows spelled;  // for a signal whose picture has no number: the signal, and then each letter in a row of its own
    Rows movers;
    Rows cars;
    Rows visitors;  // also where there are no streets
    bool operator==(const StreetFrame&) const = default;
};

enum class CarColumn : std::uint8_t {
    person,
    drive,
    kind,
    x_mm,
    y_mm,
    heading,
    speed,
    forward,
    leftward,
    throttle,
    brake,
    steering,
    switches,
    stop_line_cm,
    signal,
    link,
    letter,
    trial,
    jumps,
    count
};
inline constexpr double car_headings_per_radian = 10'000;

// The kind of event that signals.csv lists. There are too many for events.csv or for anyone's eyes.
inline constexpr const char* signal_change = "signal";

}  // namespace muster
