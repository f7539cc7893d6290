#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mesh/mesh.hpp"

namespace muster::mesh {

// What a companion program makes of a file, and hands to `muster import` on its standard output.
struct Conversion {
    struct Note {
        // `used` names a file that the mesh refers to. After `refused` there is no mesh.
        enum class Kind : char { found = 'f', left_out = 'l', missing = 'm', used = 'u', refused = 'r' };
        Kind kind = Kind::found;
        std::string text;
        std::string fix;
    };

    std::vector<Note> notes;
    Point3 origin{0};  // in the file's coordinates, which may be too large for single precision
    Mesh mesh;         // from there, in the file's unit and axes
};

std::string encode(const Conversion& conversion);
Conversion decode_conversion(std::string_view bytes);  // throws Fault

}  // namespace muster::mesh
