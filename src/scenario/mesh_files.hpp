#pragma once

#include "scenario/read.hpp"

namespace muster {

// Gives each mesh the `data` of its file.
void borrow_mesh_files(Scenario& scenario, const Neighbourhood& files, Diagnostics& diagnostics);

const MeshPlan* find_mesh(const Scenario& scenario, std::string_view id);

// Of an item's type, which is a mesh or in the catalogue.
const std::string& name_of_type(const Scenario& scenario, const fire::ItemPlan& item);

// Those that it names, without `none`.
std::vector<std::string_view> materials_of(const MeshPlan& plan);

bool has_fuel(const MeshPlan& plan, const fire::Catalogue& catalogue);

}  // namespace muster
