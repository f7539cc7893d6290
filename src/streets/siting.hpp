#pragma once

#include "streets/network.hpp"
#include "streets/plan.hpp"

namespace muster::streets {

// From the network's coordinates to the scenario's. `building` is its box in the scenario's; it is empty if there is
// none. Without `at`, a building stays where it is drawn if that is beside the streets and on none of them, and is
// otherwise put by a street near the middle.
Placement site_building(const Plan& plan, const Box& building);

bool stands_on_a_lane(const Network& network, const Footprint& footprint, bool Lane::* user);

Footprint footprint_of(const Box& box, const Placement& placement);  // of a box of the scenario's, in the network

}  // namespace muster::streets
