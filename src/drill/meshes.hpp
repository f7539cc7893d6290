#pragma once

#include <map>

#include "building/building.hpp"
#include "fire/layout.hpp"
#include "frame/mesh_codec.hpp"
#include "scenario/scenario.hpp"

// A scenario's meshes become ordinary items and obstacles, and the scene says which of those to draw as meshes.
namespace muster {

struct MeshFuel {
    fire::Named<fire::ItemType> types;  // of meshes that items name, and of each piece of scenery that burns
    std::vector<fire::ItemPlan> items;  // those pieces
};

class Furnishing {
public:
    // Adds the obstacles of scenery to the building.
    Furnishing(const Scenario& scenario, Building& building, Diagnostics& diagnostics);

    const MeshFuel& fuel() const { return fuel_; }
    std::vector<streets::HeadPlan> signal_heads() const;  // that come with the scenery

    // The meshes' part of the scene. `layout` holds `fuel`, if anything can burn.
    std::string encoded(const Building& building, const fire::Layout* layout) const;

private:
    class Maker;

    struct Scenery {
        PlacedMesh placed;
        std::vector<std::string> item_ids;
        Origin origin;
    };
    struct Type {
        PlacedMesh placed;
        Point middle{0};  // of the solid that stands for it, which an item's `at` and `size` refer to
        Point3 size_m{0};
    };

    std::vector<std::shared_ptr<const mesh::File>> files_;  // of the meshes that are used
    MeshFuel fuel_;
    std::vector<Scenery> scenery_;
    fire::Named<Type> types_;
};

}  // namespace muster
