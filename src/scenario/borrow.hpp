#pragma once

#include "scenario/read.hpp"

// What a scenario takes from other files. It is copied in, so that the scenario stands alone from then on.
namespace muster {

// Adds the materials, fuels and item types that it names and does not describe, and every extinguisher type if
// something can burn.
void borrow_content(Scenario& scenario, Diagnostics& diagnostics);

// Replaces `fds` with the atmospheres that the device file gives.
void borrow_device_file(Scenario& scenario, const Neighbourhood& files, Diagnostics& diagnostics);

// Turns the paths of textures into data URLs, and checks that each is a picture.
void borrow_images(Scenario& scenario, const Neighbourhood& files, Diagnostics& diagnostics);

}  // namespace muster
