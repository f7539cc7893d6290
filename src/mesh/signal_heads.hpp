#pragma once

#include <map>

#include "mesh/mesh.hpp"

namespace muster::mesh {

// How the name of a part begins that is a signal's lamps.
inline constexpr std::string_view signal_head = "signal-head";

// The middle of each. Parts of one name are one head.
inline std::vector<Point3> signal_heads_of(const Mesh& mesh) {
    std::map<std::string_view, Bounds> heads;
    for (const Part& part : mesh.parts) {
        if (!part.name.starts_with(signal_head)) continue;
        for (const Vec3 point : part.points) heads[part.name].add(Point3(point));
    }
    std::vector<Point3> middles;
    middles.reserve(heads.size());
    for (const auto& [name, bounds] : heads) middles.push_back(bounds.middle());
    return middles;
}

}  // namespace muster::mesh
