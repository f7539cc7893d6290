#pragma once

#include <glm/ext/vector_int3.hpp>

#include "mesh/mesh.hpp"

namespace muster::mesh {

// What each part of a mesh is made of, as a number that the caller chooses. Parts of `no_substance` are passed over.
using Substances = std::vector<std::uint32_t>;
inline constexpr std::uint32_t no_substance = 0xffffffff;

// The cubes of a grid that a mesh passes through, or encloses.
class Voxels {
public:
    using Place = glm::ivec3;
    struct Voxel {
        Place place{0};
        Bounds bounds;           // of the matter in it
        std::uint32_t part = 0;  // that has most of the surface in it
        float lead_m2 = 0;       // of that part over the others
    };

    // The least pitch, from `wanted_m` up, that keeps time and memory bounded.
    static double affordable_pitch(const Mesh& mesh, const Substances& substances, double scale, double wanted_m);

    Voxels(const Mesh& mesh, const Substances& substances, double scale, double pitch_m);

    const std::vector<Voxel>& all() const { return voxels_; }
    std::optional<std::uint32_t> find(Place place) const;  // its index in `all`

private:
    struct Shard;

    bool has(Place place) const;
    std::size_t slot_of(Place place) const;
    Bounds cube_at(Place place) const;
    void cut(const Shard& shard, std::uint32_t part, int axis, Place place);
    void add(const Shard& shard, std::uint32_t part, Place place);
    std::vector<Place> flood(Place from, std::vector<bool>& seen) const;
    void fill_cavities();
    void fill(std::vector<Place> cavity);

    double pitch_m_;
    Point3 origin_{0};
    Place size_{0};
    std::vector<std::uint32_t> slots_;  // for each place, 1 + its voxel's index, or 0
    std::vector<Voxel> voxels_;
};

}  // namespace muster::mesh
