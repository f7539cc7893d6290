#pragma once

#include <string>
#include <vector>

#include "frame/scene_codec.hpp"

namespace muster {

struct EscapePlan {
    const std::string& title;
    const Building& building;
    const Guidance& guidance;
    FireScene equipment;
    std::vector<std::string> unreachable_rooms;
};

// An SVG file with these floors, each under the one before, and a legend of what they show.
std::string draw_escape_plan(const EscapePlan& plan, const std::vector<FloorId>& floors);

}  // namespace muster
