#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "streets/line.hpp"

namespace muster::streets {

// The numbers are stored in recordings: append, never renumber.
enum class Kind : std::uint8_t { nothing, car, van, fire_engine, ambulance, walker };

// Lights and switches, as bits.
namespace lights {
inline constexpr std::uint8_t left = 1;
inline constexpr std::uint8_t right = 2;
inline constexpr std::uint8_t brake = 4;
inline constexpr std::uint8_t siren = 8;  // with the beacons
inline constexpr std::uint8_t reverse = 16;
inline constexpr std::uint8_t beacons = 32;
}  // namespace lights

struct VehicleType {
    std::string_view name;
    double length_m = 0;
    double width_m = 0;
    double wheelbase_m = 0;
    double pull_m_per_s2 = 0;  // from rest
    double power_w_per_kg = 0;
    double braking_m_per_s2 = 0;
    double grip_m_per_s2 = 0;  // sideways
    double top_m_per_s = 0;
    double tightest_turn_m = 0;  // a radius
};

// Ours, and typical of each class on a dry road. The brakes pass UNECE Regulations 13-H (6.43 m/s2 for cars) and 13
// (5.0 m/s2 for lorries).
inline constexpr std::array<VehicleType, 6> vehicle_types{{
    {},
    {"car", 4.5, 1.8, 2.7, 3.2, 60, 8.0, 7.5, 50, 4.6},
    {"van", 5.6, 2.0, 3.5, 2.2, 35, 6.5, 6.0, 40, 5.8},
    {"fire-engine", 8.0, 2.5, 4.3, 1.8, 15, 5.5, 4.5, 28, 7.0},
    {"ambulance", 6.2, 2.1, 3.7, 2.2, 30, 6.5, 5.5, 36, 6.0},
    {"walker", 0.5, 0.5},
}};

constexpr const VehicleType& type_of(Kind kind) { return vehicle_types.at(static_cast<std::size_t>(kind)); }
constexpr bool is_emergency(Kind kind) { return kind == Kind::fire_engine || kind == Kind::ambulance; }

struct Controls {
    double throttle = 0;  // 0 to 1
    double brake = 0;
    double steering = 0;  // -1 to 1, to the left
    std::uint8_t switches = 0;
};

// One that a trainee drives. web/src/drive/car.ts predicts it by the same rules.
struct Car {
    Kind kind = Kind::car;
    Point at{0};  // its middle
    double heading_rad = 0;
    double speed_m_per_s = 0;  // negative in reverse
    double forward_m_per_s2 = 0;
    double leftward_m_per_s2 = 0;

    void drive(const Controls& controls, double seconds);
    Footprint footprint() const;
    Pose front() const;
};

}  // namespace muster::streets
