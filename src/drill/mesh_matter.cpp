#include "drill/mesh_matter.hpp"

#include <fmt/core.h>

#include "mesh/glb.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

// Ours: about a waste bin that burns against it, as for the shipped desk. A match would not light a board.
constexpr double igniter_kw = 20;
constexpr double igniter_s = 120;
constexpr double igniter_height_m = 0.1;

double surface_m2(const mesh::Bounds& box) {
    const Point3 size = box.size();
    return 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
}

// Each face has the material's thickness behind it, but the two faces of a thin board share theirs.
double load_kg_per_m2(const fire::Material& material, Point3 size_m) {
    const double depth_m = std::min({size_m.x, size_m.y, size_m.z}) / 2;
    return material.density_kg_per_m3 * std::clamp(depth_m, material.thickness_m / 2, material.thickness_m);
}

}  // namespace

MeshMatter::MeshMatter(const MeshPlan& plan, const fire::Catalogue& catalogue, Diagnostics& diagnostics) {
    const mesh::Mesh& mesh = plan.data->mesh;
    const std::string subject = fmt::format("mesh {}", schema::quoted(plan.id));
    std::map<std::string_view, std::uint32_t> numbers;
    const auto substance_for = [&](Origin origin, const std::string& name) {
        if (name.empty() || name == no_material) return mesh::no_substance;
        const auto found = catalogue.materials.find(name);
        if (found == catalogue.materials.end()) {
            fire::report_unknown(diagnostics, origin, subject, "material", name, fire::names_in(catalogue.materials));
            return mesh::no_substance;
        }
        const auto [number, added] = numbers.try_emplace(name, materials_.size());
        if (added) materials_.push_back(found->second);
        return number->second;
    };
    substances_.assign(mesh.parts.size(), substance_for(plan.origin, plan.material));
    for (const MeshPartPlan& entry : plan.parts) {
        const std::uint32_t substance = substance_for(entry.origin, entry.material);
        bool found = false;
        for (std::size_t i = 0; i < mesh.parts.size(); ++i) {
            if (!mesh::is_named(mesh, mesh.parts[i], entry.name)) continue;
            substances_[i] = substance;
            found = true;
        }
        if (found) continue;
        const std::vector<std::string_view> names = mesh::names_in(mesh);
        diagnostics.error(entry.origin, fmt::format("{} has no part {}", subject, schema::quoted(entry.name)),
                          names.empty() ? "its parts have no names, so give the whole mesh a material"
                                        : fmt::format("name one of its objects or materials, such as {}",
                                                      schema::quoted(closest(entry.name, names))));
    }
}

bool MeshMatter::burns(std::uint32_t substance) const {
    return substance < materials_.size() && !materials_[substance].fuel.empty();
}

mesh::Substances MeshMatter::all_solid() const {
    mesh::Substances all = substances_;
    std::ranges::replace(all, mesh::no_substance, static_cast<std::uint32_t>(materials_.size()));
    return all;
}

std::string MeshMatter::burning_parts() const {
    std::string bytes;
    for (const std::uint32_t substance : substances_) bytes += static_cast<char>(burns(substance));
    return bytes;
}

double MeshMatter::fuel_m2(const mesh::Solid& solid) const {
    double sum = 0;
    for (const mesh::Block& block : solid.blocks) sum += burns(block.substance) ? surface_m2(block.bounds) : 0;
    return sum;
}

fire::ItemType MeshMatter::item_type(const mesh::Solid& solid, Point3 origin, std::string name) const {
    fire::ItemType type{.name = std::move(name), .igniter = {.power_kw = igniter_kw, .duration_s = igniter_s}};
    double largest_m2 = 0;
    for (const auto& [box, substance] : solid.blocks) {
        fire::Part& part = type.parts.emplace_back();
        part.at = Point3(Point(box.middle()), box.low.z) - origin;
        part.size_m = box.size();
        if (!burns(substance)) continue;
        part.fuel = materials_[substance].fuel;
        part.load_kg_per_m2 = load_kg_per_m2(materials_[substance], part.size_m);
        // It is lit low on the front of its largest block, from where flame can climb.
        if (surface_m2(box) <= largest_m2) continue;
        largest_m2 = surface_m2(box);
        type.igniter.at = part.at + Point3(0, part.size_m.y / 2, std::min(igniter_height_m, part.size_m.z));
    }
    return type;
}

}  // namespace muster
