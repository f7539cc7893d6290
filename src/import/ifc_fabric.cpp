#include "import/ifc_fabric.hpp"

namespace muster::ifc {

Fabric::Fabric(const std::vector<Element>& elements) {
    std::vector<Box> boxes;
    for (const Element& element : elements) {
        if (!element.has_shape()) continue;
        const Kind kind = element.kind;
        has_walls_ |= kind == Kind::wall;
        if (kind == Kind::wall || kind == Kind::column || kind == Kind::door || kind == Kind::window)
            uprights_.push_back(&element);
        if (kind != Kind::slab) continue;
        slabs_.push_back(&element);
        boxes.push_back(element.box);
    }
    slab_index_ = BoxIndex(std::move(boxes));
}

bool Fabric::crosses(const Edge& line, double z_m) {
    const auto [entry, is_new] = sections_.try_emplace(std::lround(z_m * 100));
    Section& cut = entry->second;
    if (is_new) {
        std::vector<Box> boxes;
        for (const Element* element : uprights_) {
            for (const Edge& edge : section(*element, z_m)) {
                cut.edges.push_back(edge);
                boxes.push_back(Box::around(edge, 0));
            }
        }
        cut.index = BoxIndex(std::move(boxes));
    }
    return std::ranges::any_of(cut.index.meeting(Box::around(line, 0)),
                               [&](std::uint32_t i) { return line.crossing(cut.edges[i]).has_value(); });
}

bool Fabric::blocks(const Edge& line, double floor_m) {
    return crosses(line, floor_m + 0.473) || crosses(line, floor_m + 1.273);  // off the round heights of sills
}

Region Fabric::standing_on(double floor_m) {
    Region all;
    for (const Element* element : uprights_) {
        if (element->heights_m.low > floor_m + 1.2 || element->heights_m.high < floor_m + 0.6) continue;
        if (element->kind != Kind::wall && element->owner != 0) continue;  // its wall covers it
        const Region& shape = shadow_of(*element);
        all.insert(all.end(), shape.begin(), shape.end());
    }
    return all;
}

Region Fabric::slabs(const Box& box, Interval tops_m) {
    Region all;
    for (const std::uint32_t i : slab_index_.meeting(box)) {
        if (!tops_m.contains(slabs_[i]->heights_m.high)) continue;
        const Region& shape = shadow_of(*slabs_[i]);
        all.insert(all.end(), shape.begin(), shape.end());
    }
    return all;
}

std::optional<double> Fabric::ceiling_over(Point p, double floor_m) {
    constexpr double lowest_m = 1.5;
    std::optional<double> ceiling_m;
    for (const std::uint32_t i : slab_index_.meeting(Box::around(p, 0))) {
        for (const Triangle& t : slabs_[i]->triangles) {
            if (std::abs(plan_area(t)) < 1e-6 || !contains(ring_of(t), p)) continue;
            double z_m = 0;
            for (std::size_t k = 0; k < 3; ++k)
                z_m += t.at(k).z * plan_area({Point3(p, 0), t.at((k + 1) % 3), t.at((k + 2) % 3)}) / plan_area(t);
            if (z_m >= floor_m + lowest_m) ceiling_m = std::min(ceiling_m.value_or(z_m), z_m);
        }
    }
    return ceiling_m;
}

const Region& Fabric::shadow_of(const Element& element) {
    constexpr double straight_wall_m = 0.65;
    const auto [entry, is_new] = shadows_.try_emplace(&element);
    if (!is_new) return entry->second;
    const Ring hull = corners_of(element);
    const Slot slot = tightest_slot(hull);
    if (slot.depth_m < 0.01) return entry->second = {slot.shape()};
    if (slot.depth_m < straight_wall_m && element.kind != Kind::slab) return entry->second = {polygon_of(hull)};
    return entry->second = shadow(element.triangles);
}

}  // namespace muster::ifc
