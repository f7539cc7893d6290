#include "convert/thinning.hpp"

#include <bit>
#include <glm/common.hpp>
#include <unordered_map>

namespace muster::convert {
namespace {

using mesh::Part;
using Key = std::array<std::uint32_t, 6>;

struct KeyHash {
    std::size_t operator()(const Key& key) const {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(key.data()), sizeof key});
    }
};

Key key_of(Vec3 point, Vec2 texel = Vec2(0), mesh::Tint tint = {}) {
    const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value + 0.0F); };
    return {bits(point.x), bits(point.y), bits(point.z),
            bits(texel.x), bits(texel.y), std::bit_cast<std::uint32_t>(tint)};
}

// Keeps the first point of each key.
template <class KeyOf>
void merge_points(Part& part, const KeyOf& key_at) {
    Part merged{part.name, part.finish};
    std::unordered_map<Key, std::uint32_t, KeyHash> numbers;
    numbers.reserve(part.corners.size() / 4);
    merged.corners.reserve(part.corners.size());
    for (const std::uint32_t old : part.corners) {
        const auto [known, added] = numbers.try_emplace(key_at(old), merged.points.size());
        merged.corners.push_back(known->second);
        if (!added) continue;
        merged.points.push_back(part.points[old]);
        if (!part.texels.empty()) merged.texels.push_back(part.texels[old]);
        if (!part.tints.empty()) merged.tints.push_back(part.tints[old]);
    }
    part = std::move(merged);
}

// Each point moves to the first in its cube, of whatever part, so that no cracks open.
std::vector<Part> clustered(std::vector<Part> parts, float pitch) {
    // Points that are far apart in a texture stay apart, or its seams would smear.
    constexpr float texel_steps = 64;
    std::unordered_map<Key, Vec3, KeyHash> firsts;
    for (Part& part : parts) {
        for (Vec3& point : part.points)
            point = firsts.try_emplace(key_of(glm::floor(point / pitch)), point).first->second;
        std::vector<std::uint32_t> kept;
        for (auto corner = part.corners.begin(); corner != part.corners.end(); corner += 3) {
            const auto meet = [&](int a, int b) { return part.points[corner[a]] == part.points[corner[b]]; };
            if (!meet(0, 1) && !meet(1, 2) && !meet(2, 0)) kept.insert(kept.end(), corner, corner + 3);
        }
        part.corners = std::move(kept);
        merge_points(part, [&](std::uint32_t i) {
            return key_of(part.points[i], part.texels.empty() ? Vec2(0) : glm::floor(part.texels[i] * texel_steps));
        });
    }
    std::erase_if(parts, [](const Part& part) { return part.corners.empty(); });
    return parts;
}

}  // namespace

void weld(Part& part) {
    merge_points(part, [&](std::uint32_t i) {
        return key_of(part.points[i], part.texels.empty() ? Vec2(0) : part.texels[i],
                      part.tints.empty() ? mesh::Tint{} : part.tints[i]);
    });
}

double thin(mesh::Mesh& mesh, std::size_t most_triangles, std::size_t most_bytes) {
    const auto excess = [&] {
        std::size_t bytes = 0;
        for (const Part& part : mesh.parts) {
            bytes += sizeof(Vec3) * part.points.size() + sizeof(Vec2) * part.texels.size() +
                     sizeof(mesh::Tint) * part.tints.size() + sizeof(std::uint32_t) * part.corners.size();
        }
        return std::max(1.0 * count_triangles(mesh) / most_triangles, 1.0 * bytes / most_bytes);
    };
    if (excess() <= 1) return 0;
    // A few large faces must not set the pitch, so it starts from the size of the median triangle.
    std::vector<float> areas;
    for (const Part& part : mesh.parts)
        mesh::for_triangles(part,
                            [&](const mesh::Triangle& t) { areas.push_back(static_cast<float>(mesh::area_of(t))); });
    const auto median = areas.begin() + static_cast<std::ptrdiff_t>(areas.size() / 2);
    std::ranges::nth_element(areas, median);
    double pitch = std::max({std::sqrt(2.0 * *median), bounds_of(mesh).longest() * 1e-5, 1e-20});
    while (excess() > 1) {
        pitch *= std::max(std::sqrt(excess()), 1.15);
        mesh.parts = clustered(std::move(mesh.parts), static_cast<float>(pitch));
    }
    return pitch;
}

}  // namespace muster::convert
