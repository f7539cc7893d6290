#pragma once

#include <algorithm>
#include <cmath>
#include <glm/ext/vector_double2.hpp>
#include <glm/ext/vector_double3.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <limits>
#include <optional>

namespace muster {

// Plans are drawn in double precision. Bodies move in single precision, relative to the building's origin.
using Point = glm::dvec2;
using Point3 = glm::dvec3;
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;

template <class T>
using Pair = glm::vec<2, T>;

template <class T>
T dot(Pair<T> a, Pair<T> b) {
    return a.x * b.x + a.y * b.y;
}

// Positive when b points to the left of a.
template <class T>
T cross(Pair<T> a, Pair<T> b) {
    return a.x * b.y - a.y * b.x;
}

template <class T>
T norm(Pair<T> a) {
    return std::sqrt(dot(a, a));
}

template <class T>
Pair<T> left_of(Pair<T> a) {
    return {-a.y, a.x};
}

// The zero vector stays zero.
template <class T>
Pair<T> unit(Pair<T> a) {
    const T length = norm(a);
    return length > T(1e-9) ? a / length : Pair<T>(0);
}

template <class V, class T>
V blend(V a, V b, T share) {
    return a + (b - a) * share;
}

template <class T>
struct SegmentOf {
    Pair<T> a{0};
    Pair<T> b{0};

    T length() const { return norm(b - a); }
    Pair<T> direction() const { return unit(b - a); }
    Pair<T> at(T share) const { return blend(a, b, share); }
    Pair<T> middle() const { return at(T(0.5)); }

    T share_nearest(Pair<T> p) const {
        const T squared = dot(b - a, b - a);
        return squared > 0 ? std::clamp(dot(p - a, b - a) / squared, T(0), T(1)) : T(0);
    }
    Pair<T> nearest(Pair<T> p) const { return at(share_nearest(p)); }
    T distance(Pair<T> p) const { return norm(p - nearest(p)); }

    // How far along this segment the other one crosses it, as a share of its length. Touching counts.
    std::optional<T> crossing(const SegmentOf& other) const {
        const T denominator = cross(b - a, other.b - other.a);
        if (denominator == 0) return std::nullopt;
        const T here = cross(other.a - a, other.b - other.a) / denominator;
        const T there = cross(other.a - a, b - a) / denominator;
        if (here < 0 || here > 1 || there < 0 || there > 1) return std::nullopt;
        // For segments that lie apart on one line, both shares are one rounding error over another.
        const T whole = dot(b - a, b - a);
        if (std::abs(denominator) < T(1e-4) * whole) {
            const T from = dot(other.a - a, b - a);
            const T to = dot(other.b - a, b - a);
            if (std::max(from, to) < 0 || std::min(from, to) > whole) return std::nullopt;
        }
        return here;
    }
    bool operator==(const SegmentOf&) const = default;
};
using Edge = SegmentOf<double>;
using Segment = SegmentOf<float>;

inline Segment to_segment(const Edge& edge) { return {Vec2(edge.a), Vec2(edge.b)}; }

template <class T>
struct BoxOf {
    Pair<T> low{std::numeric_limits<T>::max()};
    Pair<T> high{std::numeric_limits<T>::lowest()};

    static BoxOf around(Pair<T> p, T reach) { return {p - reach, p + reach}; }
    static BoxOf around(const SegmentOf<T>& segment, T reach) {
        BoxOf box;
        box.add(segment.a);
        box.add(segment.b);
        return box.grown(reach);
    }

    void add(Pair<T> p) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    bool empty() const { return low.x > high.x; }
    Pair<T> size() const { return high - low; }
    Pair<T> middle() const { return blend(low, high, T(0.5)); }
    BoxOf grown(T by) const { return {low - by, high + by}; }
    bool contains(Pair<T> p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    bool meets(const BoxOf& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
};
using Box = BoxOf<double>;
using Box2f = BoxOf<float>;

}  // namespace muster
