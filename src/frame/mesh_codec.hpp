#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "building/plan.hpp"
#include "core/ids.hpp"

namespace muster {

// proto/scene.proto describes the fields.
struct PlacedMesh {
    std::uint32_t mesh = 0;
    FloorId floor{};
    Point3 at{0};
    double turn = 0;
    Point3 scale{1};
    std::vector<std::uint32_t> items;
    std::string burning_parts;
    std::vector<std::pair<FloorId, Ring>> footprints;
};

// A `Scene` that has only its meshes. Appending it to an encoded scene adds them to that.
std::string encode_meshes(const std::vector<std::string_view>& files, const std::vector<PlacedMesh>& placed);

}  // namespace muster
