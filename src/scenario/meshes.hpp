#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/vec.hpp"

// Meshes, and where they stand, as a scenario's author describes them. docs/meshes.md gives the meaning of each key.
namespace muster {

namespace mesh {
struct File;
}

inline constexpr std::string_view no_material = "none";

struct MeshPartPlan {
    Origin origin;
    std::string name;  // a pattern
    std::string material;
};

// Its id is also an item type.
struct MeshPlan {
    Origin origin;
    std::string id;
    std::string name;
    std::string file;
    std::string material;
    std::vector<MeshPartPlan> parts;
    std::shared_ptr<const mesh::File> data;  // once the scenario is read, unless that failed
};

struct SceneryPlan {
    Origin origin;
    std::string id;
    std::string mesh;
    std::string floor;  // empty: the first
    Point at{0};
    double base_m = 0;
    double facing_deg = 90;
    double scale = 1;
};

}  // namespace muster
