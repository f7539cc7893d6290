#pragma once

#include "streets/network.hpp"

namespace muster::streets {

// The pavements and crossings within a box, and the shortest way along them to each of some goals.
class Footways {
public:
    static constexpr std::uint32_t nowhere = 0xffffffff;

    struct Hop {
        std::uint32_t to = nowhere;  // from the goal's own point, and from where no way leads there
        LaneId crossing = none<LaneId>;
    };

    Footways() = default;
    Footways(const Network& network, const Box& within, const std::vector<Point>& goals);

    Point at(std::uint32_t point) const { return points_[point]; }
    Hop hop(std::size_t goal, std::uint32_t from) const { return hops_[goal][from]; }
    // The nearest point, within some metres, from which a way leads to the goal.
    std::uint32_t nearest(std::size_t goal, Point p, double within_m) const;

private:
    std::vector<Point> points_;
    std::vector<std::vector<Hop>> hops_;  // by goal, then by point
};

}  // namespace muster::streets
