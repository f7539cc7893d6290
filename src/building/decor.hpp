#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

// How rooms look. Nothing in the simulation depends on it.
namespace muster {

// The patterns that the client paints by itself.
inline constexpr std::array<std::string_view, 14> palette{"plain",   "plaster", "carpet", "vinyl", "stone",
                                                          "tiles",   "planks",  "veneer", "slats", "concrete",
                                                          "ceiling", "brick",   "paving", "grass"};

struct Finish {
    Origin origin;
    std::string texture;                  // of the palette, or one of the plan's own
    std::optional<std::uint32_t> colour;  // 0xRRGGBB, by which it is multiplied
    double turn_deg = 0;
    double scale = 1;
    bool flip = false;
};

struct RoomFinish {  // by the room's use where absent
    std::optional<Finish> floor;
    std::optional<Finish> walls;
    std::optional<Finish> ceiling;
};

// A user's own picture, which is repeated over a surface.
struct Texture {
    Origin origin;
    std::string id;
    std::string image;  // a data URL; or a path, until the scenario has been read
    double size_m = 1;
    bool from_a_file = false;
};

struct Decor {
    std::vector<RoomFinish> rooms;  // by RoomId
    std::vector<Texture> textures;
};

}  // namespace muster
