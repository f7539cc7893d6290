#pragma once

#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "core/grid.hpp"
#include "core/interval.hpp"

namespace muster::drawing {

// Straight lines, indexed by where they are.
class Lines {
public:
    struct Hit {
        std::uint32_t line = 0;
        double distance = 0;
    };
    enum class Onto : std::uint8_t { left, right };

    Lines() = default;
    explicit Lines(std::vector<Edge> edges);

    const Edge& operator[](std::size_t line) const { return edges_[line]; }
    const std::vector<Edge>& all() const { return edges_; }
    // Those within `reach`, and some farther ones.
    std::vector<std::uint32_t> near(const Edge& edge, double reach) const {
        return index_.meeting(Box::around(edge, reach));
    }
    double distance(Point p, double most) const;
    // The first line that a ray crosses onto that side of it.
    std::optional<Hit> cast(Point from, Point direction, double most, Onto side) const;

private:
    std::vector<Edge> edges_;
    BoxIndex index_;
};

// The numbers of the boxes, in groups that touch.
std::vector<std::vector<std::uint32_t>> groups_of(const std::vector<Box>& boxes);

inline bool parallel(const Edge& a, const Edge& b) { return std::abs(cross(a.direction(), b.direction())) < 0.1; }

// How far to the left of the endless line through `base`.
inline double offset_from(const Edge& base, Point p) { return cross(base.direction(), p - base.a); }

// The stretch of `base` that `other` lies beside, as distances from its start.
inline Interval beside(const Edge& base, const Edge& other) {
    const Point along = base.direction();
    return Interval::between(dot(other.a - base.a, along), dot(other.b - base.a, along)).within({0, base.length()});
}

inline Edge part_of(const Edge& base, Interval stretch) {
    return {base.a + base.direction() * stretch.low, base.a + base.direction() * stretch.high};
}

inline Edge lengthened(const Edge& edge, double each_end) {
    return part_of(edge, {-each_end, edge.length() + each_end});
}

}  // namespace muster::drawing
