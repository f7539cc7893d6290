#pragma once

#include <string>
#include <vector>

namespace muster {

// The flags of `muster import` that concern meshes, as they were typed.
struct MeshFlags {
    std::string unit;
    std::string up;
    std::vector<std::string> materials;  // each is MATERIAL or PART=MATERIAL
    std::vector<std::string> places;     // each is X,Y or X,Y,FACING
    bool as_items = false;

    // For the converted files, from the scenario's folder. If it is empty, the scenario holds them as `data`.
    std::string folder = "meshes";

    // Whether the files' names are paths on this machine, beside which textures and the like may be looked for.
    // Never for files that a browser sent: those can refer only to each other.
    bool look_beside = false;
};

}  // namespace muster
