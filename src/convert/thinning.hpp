#pragma once

#include "mesh/mesh.hpp"

namespace muster::convert {

// Makes one point of those that are alike in every way.
void weld(mesh::Part& part);

// Merges points that lie close together, and drops the triangles that this flattens, until the parts are within
// both limits. Returns how far apart merged points may have been, or 0 if nothing had to go.
double thin(mesh::Mesh& mesh, std::size_t most_triangles, std::size_t most_bytes);

}  // namespace muster::convert
