#pragma once

#include "building/polygon.hpp"
#include "mesh/solids.hpp"

namespace muster {

struct MeshFootprint {
    Ring outline;  // anticlockwise, in the mesh's own frame
    double top_m = 0;
};

// What of some solids is in the way of people whose floor is at this height in the mesh.
std::vector<MeshFootprint> footprints_of(const std::vector<mesh::Solid>& solids, double floor_m);

}  // namespace muster
