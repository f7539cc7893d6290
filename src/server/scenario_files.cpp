#include "server/scenario_files.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include "core/hash.hpp"
#include "record/failure.hpp"
#include "record/files.hpp"
#include "runner/load.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;

// Undo may bring back a mesh that the draft has lost, for as long as a page stays open.
constexpr std::chrono::days imports_last{7};

bool leads_out(const std::string& name) {
    const fs::path path = fs::path(name).lexically_normal();
    return path.is_absolute() || path.empty() || *path.begin() == ".." || name.find('\0') != std::string::npos;
}

fs::path path_within(fs::path folder, const std::string& name) {
    bool escapes = leads_out(name) || fs::is_symlink(folder);
    for (const fs::path& part : fs::path(name).lexically_normal()) escapes = escapes || fs::is_symlink(folder /= part);
    if (escapes) throw Failure(name, "leads out of the scenario's folder", "put the file in that folder, or below it");
    return folder;
}

Neighbourhood files_within(const fs::path& folder) {
    return [folder](const std::string& name) { return read_file(path_within(folder, name)); };
}

void read_through(const std::string& text, const Neighbourhood& see) {
    Diagnostics ignored;
    read_scenario(text, ignored, see);
}

void drop_forgotten(const fs::path& imports, const fs::path& drafts) {
    std::string named;
    std::error_code absent;
    for (const fs::directory_entry& draft : fs::directory_iterator(drafts, absent)) {
        if (fs::is_regular_file(draft.symlink_status())) named += read_file(draft.path());
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(imports, absent)) {
        const bool old = entry.last_write_time() + imports_last < fs::file_time_type::clock::now();
        if (old && named.find(entry.path().filename().string()) == std::string::npos) fs::remove_all(entry.path());
    }
}

}  // namespace

Neighbourhood files_of(const Library::Scenario& entry) {
    return entry.origin == "own" ? files_within(entry.path.parent_path()) : files_beside(entry.path);
}

Neighbourhood files_in_editor(const Library& library, const Library::Scenario& entry) {
    const fs::path folder = entry.path.empty() ? library.data / "scenarios" : entry.path.parent_path();
    const Neighbourhood own = entry.origin == "given" ? files_beside(entry.path) : files_within(folder);
    return [own, imported = files_within(library.data / "imports")](const std::string& name) {
        try {
            return own(name);
        } catch (const std::runtime_error&) {
            return imported(name);
        }
    };
}

std::vector<std::string> paths_out_of(const std::string& text) {
    std::vector<std::string> names;
    read_through(text, [&](const std::string& name) {
        if (leads_out(name)) names.push_back(name);
        return std::string();
    });
    return names;
}

void keep_imported(const Library& library, const fs::path& folder) {
    const fs::path imports = library.data / "imports";
    const fs::path kept = path_within(imports, folder.filename());
    drop_forgotten(imports, library.data / "drafts");
    make_folder(kept);
    for (const fs::directory_entry& file : fs::directory_iterator(folder))
        write_file(path_within(kept, file.path().filename()), read_file(file.path()));
}

std::string keep_network(const Library& library, const std::string& bytes, std::string_view ending) {
    const fs::path imports = library.data / "imports";
    const std::string name = "streets-" + hash_text(std::hash<std::string>()(bytes)).substr(8) + std::string(ending);
    drop_forgotten(imports, library.data / "drafts");
    make_folder(imports);
    write_file(path_within(imports, name), bytes);
    return name;
}

void carry_files(const std::string& text, const Neighbourhood& from, const fs::path& to) {
    std::map<std::string, std::string> files;
    read_through(text, [&](const std::string& name) { return files.emplace(name, from(name)).first->second; });
    for (const auto& [name, bytes] : files) {
        if (leads_out(name) || (fs::exists(to / name) && read_file(to / name) == bytes)) continue;
        const fs::path path = path_within(to, name);
        if (fs::exists(path)) throw Failure(path.string(), "is another scenario's file", "give yours another name");
        make_folder(path.parent_path());
        write_file(path, bytes);
    }
}

}  // namespace muster
