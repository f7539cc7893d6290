#pragma once

#include "core/base64.hpp"
#include "mesh/glb.hpp"

namespace muster::mesh {

inline Part box(std::string name, Vec3 low, Vec3 high) {
    Part part{std::move(name)};
    for (unsigned i = 0; i < 8; ++i)
        part.points.emplace_back((i & 1U ? high : low).x, (i & 2U ? high : low).y, (i & 4U ? high : low).z);
    part.corners = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                    2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    return part;
}

inline Mesh mesh_of(std::vector<Part> parts) { return {std::move(parts), {{"Paint"}}}; }

// As a scenario's key.
inline std::string data_of(std::vector<Part> parts) {
    return "data: \"" + to_base64(write_glb(mesh_of(std::move(parts)))) + '"';
}

}  // namespace muster::mesh
