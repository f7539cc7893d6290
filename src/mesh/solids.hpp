#pragma once

#include "mesh/voxels.hpp"

// A mesh as boxes along its axes, which is what burns and what people walk round. The same mesh gives the same bits.
namespace muster::mesh {

struct Block {
    Bounds bounds;
    std::uint32_t substance = no_substance;  // none: it only covers a face that another solid touches
};

// Blocks that are few and small enough to be one item.
struct Solid {
    std::vector<Block> blocks;
    Bounds bounds;
    std::uint32_t part = 0;  // of which most of it is
};

// The whole mesh, as coarsely as it takes. It has no blocks if no triangle has any area.
Solid one_solid(const Mesh& mesh, const Substances& substances);

// A solid for each thing that stands apart, and several for a large one. Throws Fault if the mesh is too large.
std::vector<Solid> solids_of(const Mesh& mesh, const Substances& substances, double scale);

}  // namespace muster::mesh
