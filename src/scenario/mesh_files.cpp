#include "scenario/mesh_files.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "mesh/glb.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

bool stays_in_folder(const std::string& file) {
    const std::filesystem::path path(file);
    return path.is_relative() && file.find('\0') == std::string::npos &&
           std::find(path.begin(), path.end(), "..") == path.end();
}

std::string bytes_of(const std::string& file, const Neighbourhood& files) {
    if (!stays_in_folder(file)) {
        throw mesh::Fault("it lies outside the scenario's folder",
                          "move it beside the scenario or into a folder there, and write its path without '..'");
    }
    if (!files) {
        throw mesh::Fault("a scenario that is sent to the server cannot read files",
                          "name the scenario on the command line: muster serve SCENARIO");
    }
    try {
        return files(file);
    } catch (const std::runtime_error&) {
        throw mesh::Fault("it cannot be read",
                          "keep the folder of meshes beside the scenario, or make it again with muster import");
    }
}

}  // namespace

void borrow_mesh_files(Scenario& scenario, const Neighbourhood& files, Diagnostics& diagnostics) {
    std::size_t total = 0;
    for (MeshPlan& plan : scenario.meshes) {
        try {
            if (!plan.data && !plan.file.empty())
                plan.data = std::make_shared<const mesh::File>(bytes_of(plan.file, files));
        } catch (const mesh::Fault& fault) {
            diagnostics.error(plan.origin,
                              fmt::format("the file {} of mesh {} cannot be used: {}", schema::quoted(plan.file),
                                          schema::quoted(plan.id), fault.what()),
                              fault.fix);
        }
        total += plan.data ? plan.data->bytes.size() : 0;
        if (total <= mesh::most_bytes) continue;
        diagnostics.error(plan.origin,
                          fmt::format("with mesh {}, the meshes are over the limit of {} MB", schema::quoted(plan.id),
                                      mesh::most_bytes >> 20U),
                          "leave some out, or import them together, which makes them fit");
        return;
    }
}

const MeshPlan* find_mesh(const Scenario& scenario, std::string_view id) {
    const auto found = std::ranges::find(scenario.meshes, id, &MeshPlan::id);
    return found == scenario.meshes.end() ? nullptr : &*found;
}

const std::string& name_of_type(const Scenario& scenario, const fire::ItemPlan& item) {
    const MeshPlan* mesh = find_mesh(scenario, item.type);
    if (mesh == nullptr) return scenario.catalogue.item_types.at(item.type).name;
    return mesh->name.empty() ? mesh->id : mesh->name;
}

std::vector<std::string_view> materials_of(const MeshPlan& plan) {
    std::vector<std::string_view> names{plan.material};
    for (const MeshPartPlan& part : plan.parts) names.emplace_back(part.material);
    std::erase_if(names, [](std::string_view name) { return name.empty() || name == no_material; });
    return names;
}

bool has_fuel(const MeshPlan& plan, const fire::Catalogue& catalogue) {
    return std::ranges::any_of(materials_of(plan), [&](std::string_view name) {
        const auto found = catalogue.materials.find(name);
        return found != catalogue.materials.end() && !found->second.fuel.empty();
    });
}

}  // namespace muster
