#pragma once

#include <glm/mat3x3.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/vec.hpp"

// The packets of tracking systems.
namespace muster::links {

struct TrackedBody {
    std::string id;    // "body 1", "flystick 1" or "opentrack"; DTrack shows its own ids counted from 1
    bool seen = true;  // a Flystick that is hidden still has its buttons
    Point3 at_m{0};
    glm::dmat3 turn{1};  // DTrack's in its own axes; OpenTrack's with x to the right, y ahead and z up
    std::uint32_t buttons = 0;
    Point stick{0};
};

// Each gives nothing for a packet that is malformed anywhere.
std::optional<std::vector<TrackedBody>> read_dtrack(std::string_view packet);  // its lines 6d, 6df and 6df2
std::optional<std::vector<TrackedBody>> read_opentrack(std::string_view packet);

// To the left about z, then upward about x, then clockwise about y, for something that faces along y.
glm::dmat3 turn_of(double heading_rad, double pitch_rad, double roll_rad = 0);

}  // namespace muster::links
