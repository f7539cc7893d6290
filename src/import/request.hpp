#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "import/mesh_flags.hpp"

namespace muster {

struct PlanFile {
    std::string name;  // its path, as it was typed
    std::string bytes;
};

// The files and flags of `muster import`, as they were typed.
struct ImportRequest {
    std::vector<PlanFile> files;
    std::string unit;
    std::vector<std::string> exits;
    std::uint32_t people = 0;
    std::vector<std::string> layers;  // each is NAME=ROLE
    std::vector<std::string> crops;   // each is X0,Y0,X1,Y1: one floor of a sheet
    std::vector<std::string> aligns;  // each is X0,Y0,X1,Y1: two points that all floors have in common
    MeshFlags mesh;
};

// Those of a flag such as "4.5, 0,1.2". None if any is not a number.
std::vector<double> numbers_in(std::string text);

}  // namespace muster
