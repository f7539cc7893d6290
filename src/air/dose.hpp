#pragma once

#include <cstdint>

#include "air/gas.hpp"

// What smoke and heat do to a person. A dose of 1 incapacitates; the toxic dose and the heat dose are kept apart.
namespace muster::air {

enum class Activity : std::uint8_t { rest, light, heavy };

// The fractional effective dose of asphyxiants, irritants and lack of oxygen. Source: Purser, as FDS codes it.
double toxic_dose_per_s(const Gas& gas, Activity activity = Activity::light);

// Of a clothed person, from the air around them and the radiation on them. Source: ISO 13571, as CFAST gives it.
double heat_dose_per_s(double temperature_c, double radiation_kw_per_m2);

// Visibility times extinction, for things that reflect light. Source: Jin, as FDS uses him.
inline constexpr double reflecting_sign = 3;
inline constexpr double clear_visibility_m = 1000;  // stands for any distance
double visibility_m(double extinction_per_m);

// What is left of a walking speed. Source: Frantzich and Nilsson, as FDS+Evac fits them.
double speed_share_in_smoke(double extinction_per_m);

}  // namespace muster::air
