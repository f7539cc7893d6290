#pragma once

#include "streets/network.hpp"
#include "streets/plan.hpp"

// The files that a scenario's streets come from.
namespace muster::streets {

// Takes the bytes of a SUMO network or an OpenStreetMap extract into a plan: its `network`, `map` and `neighbours`, and
// its `at` from `latitude_longitude`. Returns false after an error.
bool take_network(std::string bytes, Plan& plan, Diagnostics& diagnostics);

// traf_data.cpp: takes the bytes of a TRAF_DATA file into a plan that has its `map`.
void take_layout(std::string_view bytes, Plan& plan, Diagnostics& diagnostics);

// geography.cpp: the network's coordinates of a place. Nothing unless it is projected by UTM, as netconvert does.
std::optional<Point> projected(const Network& network, double latitude_deg, double longitude_deg);
std::optional<Point> unprojected(const Network& network, Point at);  // as [latitude, longitude]

}  // namespace muster::streets
