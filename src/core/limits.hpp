#pragma once

#include <cstddef>

// What Muster accepts. Input past a limit is refused before any costly work. docs/limits.md lists them for users.
namespace muster::limits {

inline constexpr std::size_t file_bytes = std::size_t{64} << 20;
inline constexpr std::size_t floors = 500;
inline constexpr std::size_t rooms = 20'000;
inline constexpr std::size_t obstacles = 200'000;
inline constexpr std::size_t people = 1'000'000;
inline constexpr std::size_t visitors = 2'000;  // other simulators' entities

inline constexpr double coordinate_m = 1e8;  // admits any map projection
// Bodies move in single precision around the middle of the site, which resolves 0.25 mm out to here.
inline constexpr double site_size_m = 5'000;
inline constexpr double elevation_m = 10'000;
inline constexpr double time_s = 86'400;

inline constexpr std::size_t network_bytes = std::size_t{256} << 20;  // as XML
inline constexpr double network_size_m = 30'000;

inline constexpr double least_speed_m_per_s = 0.05;
inline constexpr double most_speed_m_per_s = 10;
inline constexpr double least_radius_m = 0.1;
inline constexpr double most_radius_m = 0.6;

}  // namespace muster::limits
