#pragma once

#include <map>
#include <vector>

#include "core/grid.hpp"
#include "import/ifc_shapes.hpp"

namespace muster::ifc {

// Answers where a model has walls and slabs. It works each shape out when it is first needed.
class Fabric {
public:
    explicit Fabric(const std::vector<Element>& elements);

    bool has_walls() const { return has_walls_; }

    // Whether a wall, column, door or window stands across a line at this elevation.
    bool crosses(const Edge& line, double z_m);
    // Whether one stands in the way of someone on a floor at this elevation.
    bool blocks(const Edge& line, double floor_m);
    // All of them that stand on a floor, seen from above, so that doorways are closed.
    Region standing_on(double floor_m);

    // The slabs near `box` whose tops lie in `tops_m`.
    Region slabs(const Box& box, Interval tops_m);
    Region floor_at(const Box& box, double floor_m) { return slabs(box, {floor_m - 0.4, floor_m + 0.15}); }
    // The underside of the lowest slab or roof over someone who stands at this point.
    std::optional<double> ceiling_over(Point p, double floor_m);

private:
    struct Section {
        std::vector<Edge> edges;
        BoxIndex index;
    };
    const Region& shadow_of(const Element& element);

    std::vector<const Element*> uprights_;
    std::vector<const Element*> slabs_;
    bool has_walls_ = false;
    BoxIndex slab_index_;
    std::map<long, Section> sections_;  // by centimetres of elevation
    std::map<const Element*, Region> shadows_;
};

}  // namespace muster::ifc
