#pragma once

#include <string>
#include <string_view>

#include "mesh/mesh.hpp"

// The one file format of meshes that `muster` itself reads: a small subset of binary glTF, which any viewer opens.
namespace muster::mesh {

// Of all a scenario's meshes together. As base 64 they must fit in a scenario, and each client is sent them.
inline constexpr std::size_t most_bytes = std::size_t{24} << 20U;

std::string write_glb(const Mesh& mesh);

// Throws Fault unless `write_glb` could have written it.
Mesh read_glb(std::string_view bytes);

struct File {
    explicit File(std::string glb) : bytes(std::move(glb)), mesh(read_glb(bytes)) {}

    std::string bytes;
    Mesh mesh;
};

}  // namespace muster::mesh
