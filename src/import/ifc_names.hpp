#pragma once

#include <string_view>

#include "building/plan.hpp"

// What the name of a space tells, in the languages that models commonly come in.
namespace muster::ifc {

RoomUse use_named(std::string_view name);
bool sounds_outdoor(std::string_view name);
bool sounds_like_a_shaft(std::string_view name);

}  // namespace muster::ifc
