#pragma once

#include "mesh/solids.hpp"
#include "scenario/scenario.hpp"

namespace muster {

// What the parts of a mesh are made of, and so what its solids burn as.
class MeshMatter {
public:
    // The plan has its data. Reports unknown materials, and names that fit no part.
    MeshMatter(const MeshPlan& plan, const fire::Catalogue& catalogue, Diagnostics& diagnostics);

    const mesh::Substances& substances() const { return substances_; }
    mesh::Substances all_solid() const;  // with the parts that have no material as one more, which does not burn
    std::string burning_parts() const;   // a byte for each
    double fuel_m2(const mesh::Solid& solid) const;

    // Its parts lie about `origin`.
    fire::ItemType item_type(const mesh::Solid& solid, Point3 origin, std::string name) const;

private:
    bool burns(std::uint32_t substance) const;

    std::vector<fire::Material> materials_;  // for each substance
    mesh::Substances substances_;
};

}  // namespace muster
