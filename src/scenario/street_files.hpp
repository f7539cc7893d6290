#pragma once

#include "scenario/read.hpp"

namespace muster {

// Takes the network, the layout and the shipped signal programs into a scenario's streets.
void borrow_street_files(Scenario& scenario, const Neighbourhood& files, Diagnostics& diagnostics);

std::vector<std::string> shipped_program_names();

}  // namespace muster
