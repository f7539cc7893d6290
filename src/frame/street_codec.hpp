#pragma once

#include <string>

#include "streets/town.hpp"

namespace muster {

// An encoded `Scene` that has only its streets, and so can be appended to one that has the rest.
std::string encode_streets(const streets::Town& town);

}  // namespace muster
