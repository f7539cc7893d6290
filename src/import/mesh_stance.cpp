#include "import/mesh_stance.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "schema/text.hpp"

namespace muster {
namespace {

// Ours: things from a bin to a hall are most likely, so the unit is the one that makes a model 0.15 to 15 m high.
constexpr double highest_in_metres = 15;
constexpr double highest_in_centimetres = 470;
constexpr double highest_gltf_m = 100;  // which is in metres by its standard, unless the exporter ignored that

// A higher model that reaches below zero is a ship or a site, and zero is its ground.
constexpr double highest_thing_m = 30;

struct Guess {
    double value = 0;
    std::string_view what;
    std::string_view why;
};

// A turn, and never a mirror image.
Point3 turned(Point3 p, UpAxis up) {
    const Point3 upright = up.axis == 0 ? Point3(-p.z, p.y, p.x) : up.axis == 1 ? Point3(p.x, -p.z, p.y) : p;
    return up.reversed ? Point3(upright.x, -upright.y, -upright.z) : upright;
}

// The share of the plan that lies flat at its lowest level along an axis.
double flat_share(const mesh::Mesh& mesh, const mesh::Bounds& bounds, int axis) {
    const Point3 size = bounds.size();
    const double level = bounds.low[axis] + 0.02 * size[axis];
    double flat = 0;
    for (const mesh::Part& part : mesh.parts) {
        mesh::for_triangles(part, [&](const mesh::Triangle& t) {
            if (std::max({t[0][axis], t[1][axis], t[2][axis]}) <= level) flat += mesh::area_of(t);
        });
    }
    return flat > 0 ? flat / (size[(axis + 1) % 3] * size[(axis + 2) % 3]) : 0;
}

Guess guess_up(const ConvertedMesh& converted) {
    if (converted.format.starts_with("gl")) return {1, "y", "as in all glTF"};
    if (converted.format != "obj") return {2, "z", "as is usual in its format"};
    const mesh::Mesh& mesh = converted.conversion.mesh;
    const mesh::Bounds bounds = mesh::bounds_of(mesh);
    const auto stands = [&](int axis) {
        return std::abs(converted.conversion.origin[axis] + bounds.low[axis]) <= 0.01 * bounds.size()[axis];
    };
    if (stands(1) != stands(2))
        return stands(1) ? Guess{1, "y", "since it stands on y = 0"} : Guess{2, "z", "since it stands on z = 0"};
    const double y_share = flat_share(mesh, bounds, 1);
    const double z_share = flat_share(mesh, bounds, 2);
    constexpr double floor_share = 0.3;
    const bool spreads = bounds.size().y > 1.5 * bounds.size().z && bounds.size().x > 1.5 * bounds.size().z;
    if (z_share > floor_share && (z_share > 2 * y_share || spreads)) return {2, "z", "since that gives it a floor"};
    return {1, "y", "as is usual in its format"};
}

Guess guess_unit(const std::string& format, Point3 size) {
    if (format == "flt") return {1, "that of its header", "converted to metres"};
    const double height = std::max(size.z, std::max(size.x, size.y) / 20);
    if (format.starts_with("gl") && height <= highest_gltf_m) return {1, "metres", "as in all glTF"};
    constexpr std::string_view why = "judging by its size";
    if (height <= highest_in_metres) return {1, "metres", why};
    return height <= highest_in_centimetres ? Guess{0.01, "centimetres", why} : Guess{0.001, "millimetres", why};
}

}  // namespace

std::optional<UpAxis> read_up_axis(const std::string& flag, Findings& findings) {
    if (flag.empty()) return std::nullopt;
    const std::string word = schema::lower_case(flag.substr(flag[0] == '-' || flag[0] == '+' ? 1 : 0));
    if (word == "x" || word == "y" || word == "z") return UpAxis{word[0] - 'x', flag[0] == '-'};
    findings.diagnostics.error(findings.source("--up"), fmt::format("{} is not an axis", schema::quoted(flag)),
                               "give x, y or z, or one with a minus, as in --up=-y");
    return std::nullopt;
}

Point3 stand_up(ConvertedMesh& converted, std::optional<double> metres_per_unit, std::optional<UpAxis> up,
                Findings& findings) {
    const std::string name = std::filesystem::path(converted.name).filename();
    mesh::Mesh& mesh = converted.conversion.mesh;
    if (!up) {
        const Guess guess = guess_up(converted);
        up = UpAxis{static_cast<int>(guess.value)};
        findings.guessed(fmt::format("{}: {} is up, {} (--up changes that)", name, guess.what, guess.why));
    }
    const mesh::Bounds own = mesh::bounds_of(mesh);
    mesh::Bounds bounds;
    for (const Point3 corner : {own.low, own.high}) bounds.add(turned(corner, *up));
    if (!metres_per_unit) {
        const Guess guess = guess_unit(converted.format, bounds.size());
        metres_per_unit = guess.value;
        findings.guessed(fmt::format("{}: its unit is {}, {} (--mesh-unit changes that)", name, guess.what, guess.why));
    }
    const Point3 origin = turned(converted.conversion.origin, *up);
    Point3 foot(Point(bounds.middle()), bounds.low.z);
    if (bounds.size().z * *metres_per_unit > highest_thing_m && origin.z + bounds.low.z < 0 &&
        origin.z + bounds.high.z > 0) {
        foot.z = -origin.z;
        findings.guessed(fmt::format("{}: its zero is the ground, and what lies below is buried", name));
    }
    for (mesh::Part& part : mesh.parts) {
        for (Vec3& point : part.points) point = (turned(point, *up) - foot) * *metres_per_unit;
    }
    return (origin + foot) * *metres_per_unit;
}

}  // namespace muster
