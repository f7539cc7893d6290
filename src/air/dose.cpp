#include "air/dose.hpp"

#include <algorithm>
#include <array>

#include "core/powers.hpp"

namespace muster::air {
namespace {

constexpr double seconds_per_minute = 60;  // the sources give rates by the minute

}  // namespace

double toxic_dose_per_s(const Gas& gas, Activity activity) {
    constexpr std::array co_uptake{7.048625e-6, 2.7641667e-5, 8.2925e-5};  // by activity
    constexpr double most_hcn_ppm = 2000;  // fatal within one breath; more would only overflow the exponential
    const double nox_ppm = gas.no_ppm + gas.no2_ppm;
    const double free_hcn_ppm = std::min(gas.hcn_ppm - nox_ppm, most_hcn_ppm);

    double inhaled = co_uptake[static_cast<std::size_t>(activity)] * portable::pow(gas.co_ppm, 1.036);
    if (free_hcn_ppm > 0) inhaled += (portable::exp(free_hcn_ppm / 43) - 1) / 220;
    inhaled += nox_ppm / 1500;
    inhaled += (gas.hcl_ppm + gas.hbr_ppm) / 114'000 + gas.hf_ppm / 87'000 + gas.so2_ppm / 12'000 + gas.no2_ppm / 1900 +
               gas.acrolein_ppm / 4500 + gas.hcho_ppm / 22'500;
    if (gas.co2_pct > 0) inhaled *= portable::exp(0.1903 * gas.co2_pct + 2.0004) / 7.1;  // faster breathing
    const double hypoxia = gas.o2_pct < 20 ? portable::exp(0.54 * (20.9 - gas.o2_pct) - 8.13) : 0;
    return (inhaled + hypoxia) / seconds_per_minute;
}

double heat_dose_per_s(double temperature_c, double radiation_kw_per_m2) {
    constexpr double harmless_kw_per_m2 = 2.5;
    // The standard's formula has no threshold, and would harm people in a warm office. Air cooler than the body
    // cannot heat it; that limit is ours.
    constexpr double body_c = 37;
    const double convected = temperature_c > body_c ? portable::pow(temperature_c, 3.61) / 4.1e8 : 0;
    const double radiated =
        radiation_kw_per_m2 >= harmless_kw_per_m2 ? portable::pow(radiation_kw_per_m2, 1.9) / 4.2 : 0;
    return (convected + radiated) / seconds_per_minute;
}

double visibility_m(double extinction_per_m) {
    return extinction_per_m * clear_visibility_m > reflecting_sign ? reflecting_sign / extinction_per_m
                                                                   : clear_visibility_m;
}

double speed_share_in_smoke(double extinction_per_m) { return std::max(0.1, 1 - 0.057 / 0.706 * extinction_per_m); }

}  // namespace muster::air
