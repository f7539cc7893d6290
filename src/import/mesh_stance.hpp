#pragma once

#include "import/mesh_files.hpp"

namespace muster {

struct UpAxis {
    int axis = 2;
    bool reversed = false;
};

// Nothing if the flag is empty, or after an error.
std::optional<UpAxis> read_up_axis(const std::string& flag, Findings& findings);

// Brings a mesh into metres with z up, and its origin to the middle of its foot. What is not given is guessed, and
// said. Returns where that origin is in the file's own coordinates, in metres with z up.
Point3 stand_up(ConvertedMesh& converted, std::optional<double> metres_per_unit, std::optional<UpAxis> up,
                Findings& findings);

}  // namespace muster
