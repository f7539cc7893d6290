#pragma once

#include "import/findings.hpp"
#include "import/request.hpp"
#include "mesh/conversion.hpp"

namespace muster {

struct ConvertedMesh {
    std::string name;    // of its file
    std::string format;  // 3ds, obj, gltf, glb or flt
    Origin origin;
    mesh::Conversion conversion;
};

bool has_only_meshes(const std::vector<PlanFile>& files);  // and what goes with them

// Takes the meshes, and the textures and the like that go with them, out of `files`, and has each parsed by a
// companion program. A mesh that another refers to becomes part of that one.
std::vector<ConvertedMesh> convert_meshes(std::vector<PlanFile>& files, bool look_beside, Findings& findings);

}  // namespace muster
