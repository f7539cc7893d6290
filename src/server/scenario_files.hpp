#pragma once

#include "scenario/read.hpp"
#include "server/library.hpp"

// The files that scenarios name, such as meshes and textures: which the server reads, and where it keeps them.
namespace muster {

// One in the data folder reads only below its own folder, and through no link.
Neighbourhood files_of(const Library::Scenario& entry);

// The same, and the meshes that were imported for a text that is not yet saved.
Neighbourhood files_in_editor(const Library& library, const Library::Scenario& entry);

// The paths in a text that lead out of the scenario's folder.
std::vector<std::string> paths_out_of(const std::string& text);

// Moves a folder of imported meshes to where `files_in_editor` finds it. Drops old ones that no draft names.
void keep_imported(const Library& library, const std::filesystem::path& folder);
std::string keep_network(const Library& library, const std::string& bytes,
                         std::string_view ending);  // returns its name

// Copies the files that a text names into the folder where it is to be saved. Throws Failure if another file is in the
// way of one.
void carry_files(const std::string& text, const Neighbourhood& from, const std::filesystem::path& to);

}  // namespace muster
