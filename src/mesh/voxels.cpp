#include "mesh/voxels.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <tuple>

namespace muster::mesh {
namespace {

constexpr double most_places = 4e6;
constexpr double most_cuts = 8e6;

// The grid starts this share of a cube before the mesh, so that faces at round figures do not lie between two cubes.
constexpr double stagger = 0.37;

// A cavity this high and this large is a room that was scanned, and not the inside of a thing.
constexpr double room_height_m = 1.9;
constexpr double room_m3 = 15;

constexpr std::array<Voxels::Place, 6> sides{{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

template <class Visit>
void for_solid_triangles(const Mesh& mesh, const Substances& substances, double scale, const Visit& visit) {
    for (std::uint32_t part = 0; part < mesh.parts.size(); ++part) {
        if (substances[part] == no_substance) continue;
        for_triangles(mesh.parts[part],
                      [&](const Triangle& t) { visit(Triangle{t[0] * scale, t[1] * scale, t[2] * scale}, part); });
    }
}

Bounds solid_bounds(const Mesh& mesh, const Substances& substances, double scale) {
    Bounds bounds;
    for_solid_triangles(mesh, substances, scale, [&](const Triangle& triangle, std::uint32_t) {
        for (const Point3 corner : triangle) bounds.add(corner);
    });
    return bounds;
}

}  // namespace

// What is left of a triangle after cuts across the axes.
struct Voxels::Shard {
    std::array<Point3, 12> corners;
    std::size_t count = 0;

    void add(Point3 corner) {
        if (count < corners.size()) corners[count++] = corner;
    }

    // Returns the part below a level, and keeps the rest.
    Shard take_below(int axis, double level) {
        Shard below;
        Shard above;
        for (std::size_t i = 0; i < count; ++i) {
            const Point3 a = corners[i];
            const Point3 b = corners[i + 1 < count ? i + 1 : 0];
            (a[axis] < level ? below : above).add(a);
            if ((a[axis] < level) == (b[axis] < level)) continue;
            Point3 crossing = blend(a, b, (level - a[axis]) / (b[axis] - a[axis]));
            crossing[axis] = level;
            below.add(crossing);
            above.add(crossing);
        }
        *this = above;
        return below;
    }
};

double Voxels::affordable_pitch(const Mesh& mesh, const Substances& substances, double scale, double wanted_m) {
    const Bounds bounds = solid_bounds(mesh, substances, scale);
    if (bounds.empty()) return wanted_m;
    double area_m2 = 0;
    double edges_m = 0;
    for_solid_triangles(mesh, substances, scale, [&](const Triangle& t, std::uint32_t) {
        area_m2 += area_of(t);
        edges_m += std::max(glm::distance(t[0], t[1]), glm::distance(t[0], t[2]));
    });
    double pitch_m = wanted_m;
    while (true) {
        const Point3 places = bounds.size() / pitch_m + 4.0;
        if (places.x * places.y * places.z <= most_places && (area_m2 / pitch_m + edges_m) / pitch_m <= most_cuts)
            return pitch_m;
        pitch_m *= 1.25;
    }
}

Voxels::Voxels(const Mesh& mesh, const Substances& substances, double scale, double pitch_m) : pitch_m_(pitch_m) {
    const Bounds bounds = solid_bounds(mesh, substances, scale);
    if (bounds.empty()) return;
    // Air surrounds it, except below: the floor closes what has no underside, as scanned things do not.
    origin_ = bounds.low - pitch_m * (Point3(1, 1, 0) + stagger);
    size_ = Place((bounds.high - origin_) / pitch_m) + 2;
    slots_.resize(static_cast<std::size_t>(size_.x) * size_.y * size_.z);
    for_solid_triangles(mesh, substances, scale, [&](const Triangle& triangle, std::uint32_t part) {
        Shard shard;
        for (const Point3 corner : triangle) shard.add(corner);
        cut(shard, part, 0, Place(0));
    });
    fill_cavities();
}

bool Voxels::has(Place p) const {
    return p.x >= 0 && p.y >= 0 && p.z >= 0 && p.x < size_.x && p.y < size_.y && p.z < size_.z;
}

std::size_t Voxels::slot_of(Place p) const { return (static_cast<std::size_t>(p.z) * size_.y + p.y) * size_.x + p.x; }

Bounds Voxels::cube_at(Place place) const {
    return {origin_ + Point3(place) * pitch_m_, origin_ + Point3(place + 1) * pitch_m_};
}

std::optional<std::uint32_t> Voxels::find(Place place) const {
    if (!has(place) || slots_[slot_of(place)] == 0) return std::nullopt;
    return slots_[slot_of(place)] - 1;
}

void Voxels::cut(const Shard& shard, std::uint32_t part, int axis, Place place) {
    if (shard.count < 3) return;
    if (axis == 3) {
        add(shard, part, place);
        return;
    }
    double low = shard.corners[0][axis];
    double high = low;
    for (std::size_t i = 1; i < shard.count; ++i) {
        low = std::min(low, shard.corners[i][axis]);
        high = std::max(high, shard.corners[i][axis]);
    }
    const auto layer_at = [&](double level) {
        return std::clamp(static_cast<int>((level - origin_[axis]) / pitch_m_), 0, size_[axis] - 1);
    };
    Shard rest = shard;
    const int last = layer_at(high);
    for (place[axis] = layer_at(low); place[axis] < last; ++place[axis])
        cut(rest.take_below(axis, origin_[axis] + (place[axis] + 1) * pitch_m_), part, axis + 1, place);
    cut(rest, part, axis + 1, place);
}

void Voxels::add(const Shard& shard, std::uint32_t part, Place place) {
    float area_m2 = 0;
    for (std::size_t i = 2; i < shard.count; ++i)
        area_m2 += static_cast<float>(area_of({shard.corners[0], shard.corners[i - 1], shard.corners[i]}));
    if (area_m2 == 0) return;
    std::uint32_t& slot = slots_[slot_of(place)];
    if (slot == 0) {
        voxels_.push_back({.place = place, .part = part});
        slot = static_cast<std::uint32_t>(voxels_.size());
    }
    Voxel& voxel = voxels_[slot - 1];
    for (std::size_t i = 0; i < shard.count; ++i) voxel.bounds.add(shard.corners[i]);
    voxel.lead_m2 += voxel.part == part ? area_m2 : -area_m2;
    if (voxel.lead_m2 < 0) {
        voxel.part = part;
        voxel.lead_m2 = -voxel.lead_m2;
    }
}

std::vector<Voxels::Place> Voxels::flood(Place from, std::vector<bool>& seen) const {
    std::vector<Place> reached{from};
    seen[slot_of(from)] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Place side : sides) {
            const Place place = reached[next] + side;
            if (!has(place) || seen[slot_of(place)] || slots_[slot_of(place)] != 0) continue;
            seen[slot_of(place)] = true;
            reached.push_back(place);
        }
    }
    return reached;
}

void Voxels::fill_cavities() {
    std::vector<bool> seen(slots_.size());
    flood(Place(0), seen);
    for (Place place(0); place.z < size_.z; ++place.z) {
        for (place.y = 0; place.y < size_.y; ++place.y) {
            for (place.x = 0; place.x < size_.x; ++place.x) {
                if (seen[slot_of(place)] || slots_[slot_of(place)] != 0) continue;
                std::vector<Place> cavity = flood(place, seen);
                const int layers = std::ranges::max(cavity, {}, [](Place p) { return p.z; }).z - place.z + 2;
                const double m3 = static_cast<double>(cavity.size()) * pitch_m_ * pitch_m_ * pitch_m_;
                if (layers * pitch_m_ < room_height_m || m3 < room_m3) fill(std::move(cavity));
            }
        }
    }
}

void Voxels::fill(std::vector<Place> cavity) {
    // In this order each place has a voxel on its left, whose matter it takes.
    std::ranges::sort(cavity, {}, [](Place p) { return std::tuple(p.z, p.y, p.x); });
    for (const Place place : cavity) {
        const Bounds cube = cube_at(place);
        voxels_.push_back({place, cube, voxels_[find(place + sides[0]).value()].part});
        slots_[slot_of(place)] = static_cast<std::uint32_t>(voxels_.size());
        for (const Place side : sides) {
            const std::optional<std::uint32_t> beside = find(place + side);
            if (!beside) continue;
            const Bounds other = cube_at(place + side);
            voxels_[*beside].bounds.add({glm::max(cube.low, other.low), glm::min(cube.high, other.high)});
        }
    }
    // The lowest layer of cubes reaches below the mesh.
    for (const Place place : cavity) {
        if (place.z > 0) break;
        for (const Place side : {Place(0), sides[0], sides[1], sides[2], sides[3]}) {
            if (const auto beside = find(place + side)) voxels_[*beside].bounds.low.z = origin_.z + stagger * pitch_m_;
        }
    }
}

}  // namespace muster::mesh
