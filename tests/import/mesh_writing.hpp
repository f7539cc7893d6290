#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "core/vec.hpp"

// Small files of each format of meshes, written from their specifications.
namespace muster::writing {

template <class... T>
std::string little(T... values) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
    return bytes;
}

template <class... T>
std::string big(T... values) {
    std::string bytes;
    const auto add = [&](std::string one) { bytes.append(one.rbegin(), one.rend()); };
    (add(little(values)), ...);
    return bytes;
}

inline std::string padded(std::string bytes, std::size_t size) {
    bytes.resize(size);
    return bytes;
}

using U16 = std::uint16_t;

// Red, and as clear as `alpha` says in its first pixel and `rest` in the others.
inline std::string tga(U16 side = 2, char alpha = '\xff', char rest = '\xff') {
    std::string bytes = padded({0, 0, 2}, 12) + little(side, side) + "\x20\x08";
    for (int i = 0; i < side * side; ++i) bytes += {0, 0, '\xff', i == 0 ? alpha : rest};
    return bytes;
}

inline std::string sgi() {
    return padded(big(U16{474}, '\0', '\1', U16{3}, U16{2}, U16{2}, U16{3}, 0, 255), 512) + std::string(12, 'x');
}

// A named box, for a file of any number of them.
inline std::string obj_box(const std::string& name, Point3 low, Point3 high) {
    std::string text = "o " + name + "\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    for (unsigned i = 0; i < 8; ++i)
        text += fmt::format("v {} {} {}\n", (i & 1U ? high : low).x, (i & 2U ? high : low).y, (i & 4U ? high : low).z);
    for (const std::string face : {"0231", "4576", "0154", "2673", "0462", "1375"}) {
        text += 'f';
        for (int i = 0; i < 4; ++i) text += fmt::format(" {}/{}", face[i] - '0' - 8, i - 4);
        text += '\n';
    }
    return text;
}

// One triangle named Panel, 100 wide, 50 deep and 200 high, with a texture.
inline std::string three_ds(const std::string& texture) {
    const auto chunk = [](U16 id, const std::string& body) {
        return little(id, static_cast<std::uint32_t>(body.size() + 6)) + body;
    };
    const std::string zero(1, '\0');
    const std::string material = chunk(0xa000, "Oak" + zero) + chunk(0xa200, chunk(0xa300, texture + zero));
    const std::string triangles = chunk(0x4110, little(U16{3}, 0.F, 0.F, 0.F, 100.F, 0.F, 0.F, 0.F, 50.F, 200.F)) +
                                  chunk(0x4140, little(U16{3}, 0.F, 0.F, 1.F, 0.F, 0.F, 1.F)) +
                                  chunk(0x4120, little(U16{1}, U16{0}, U16{1}, U16{2}, U16{0}) +
                                                    chunk(0x4130, "Oak" + zero + little(U16{1}, U16{0})));
    return chunk(0x4d4d,
                 chunk(2, little(3)) +
                     chunk(0x3d3d, chunk(0xafff, material) + chunk(0x4000, "Panel" + zero + chunk(0x4100, triangles))) +
                     chunk(0xb000, chunk(0xb002, chunk(0xb010, "Panel" + zero + little(U16{0}, U16{0}, U16{0xffff})))));
}

// One triangle, 1 wide and 2 high, which two nodes show 3 apart.
inline std::string gltf_data() { return little(0.F, 0.F, 0.F, 1.F, 0.F, 0.F, 0.F, 2.F, 0.F); }
inline std::string gltf(const std::string& uri) {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
      "nodes": [{"name": "Left", "mesh": 0}, {"name": "Right", "mesh": 0, "translation": [3, 0, 0]}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
      "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": ")" +
           uri + "\"}]}";
}

namespace flt {

inline std::string record(U16 opcode, const std::string& body, std::size_t size = 0) {
    return big(opcode, static_cast<U16>(std::max(size, body.size() + 4))) +
           padded(body, std::max(size, body.size() + 4) - 4);
}
inline std::string holding(const std::string& children) { return record(10, "") + children + record(11, ""); }

// A triangle that is 1 wide and 1 high, as many times over.
inline std::string object(const std::string& name, int triangles, std::int16_t texture = -1) {
    constexpr std::int16_t no = -1;
    const std::string face = record(5, padded("p", 14) + big('\1') + padded("", 7) + big(no, texture, no), 80) +
                             holding(record(72, big(8, 56, 104)));
    std::string faces;
    for (int i = 0; i < triangles; ++i) faces += face;
    return record(4, padded(name, 8), 28) + holding(faces);
}

inline std::string level(double from, double to, const std::string& children) {
    return record(73, padded("lod", 12) + big(to, from), 80) + holding(children);
}
inline std::string choice(int mask, const std::string& children) {
    return record(96, padded("sw", 12) + big(0, 1, 1, mask)) + holding(children);
}

// Each of its nine freedoms has a least, a most and a current value, and a step. The first is along z.
inline std::string raised_joint(double z, const std::string& children) {
    const std::string frame = big(0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0);
    const std::string unscaled = big(1.0, 1.0, 1.0, 0.0);
    return record(14, padded(padded("dof", 12) + frame + big(0.0, 10.0, z, 0.0), 276) + unscaled + unscaled + unscaled,
                  384) +
           holding(children);
}

inline std::string external(const std::string& path, float x) {
    return record(63, padded(path, 204) + big(-1), 216) +
           record(49, big(1.F, 0.F, 0.F, 0.F, 0.F, 1.F, 0.F, 0.F, 0.F, 0.F, 1.F, 0.F, x, 0.F, 0.F, 1.F));
}

inline constexpr char metres = 0;
inline constexpr char feet = 4;

inline std::string file(const std::string& nodes, char unit = metres, const std::string& texture = "") {
    const auto point = [](double x, double z) {
        return record(71, big(0, x, 0.0, z, static_cast<float>(x), static_cast<float>(z)), 48);
    };
    return record(1, padded(padded("db", 8) + big(1610), 56) + big(U16{1}, unit), 324) +
           (texture.empty() ? "" : record(64, texture, 216)) + record(67, big(152)) + point(0, 0) + point(1, 0) +
           point(0, 1) + holding(record(2, "top", 44) + holding(nodes));
}

}  // namespace flt
}  // namespace muster::writing
