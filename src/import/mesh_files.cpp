#include "import/mesh_files.hpp"

#include <fmt/core.h>

#include <set>

#include "core/child.hpp"
#include "core/installation.hpp"
#include "mesh/glb.hpp"
#include "record/files.hpp"
#include "record/scratch_folder.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using Note = mesh::Conversion::Note;

// Standing a mesh up may lengthen the figures that describe it.
constexpr std::size_t all_bytes = mesh::most_bytes - (std::size_t{1} << 20U);
constexpr int no_library_status = 127;  // as the dynamic loader ends a program

constexpr std::array mesh_endings{"3ds"sv, "obj"sv, "gltf"sv, "glb"sv, "flt"sv};
constexpr std::array foreign_endings{"fbx"sv,  "dae"sv, "stl"sv, "ply"sv, "blend"sv, "max"sv,
                                     "usdz"sv, "3mf"sv, "e57"sv, "las"sv, "laz"sv};
constexpr std::array side_endings{"mtl"sv,  "bin"sv, "attr"sv, "png"sv, "jpg"sv,  "jpeg"sv, "tga"sv,
                                  "bmp"sv,  "gif"sv, "psd"sv,  "rgb"sv, "rgba"sv, "sgi"sv,  "int"sv,
                                  "inta"sv, "bw"sv,  "dds"sv,  "tif"sv, "tiff"sv, "webp"sv};

std::string ending_of(const PlanFile& file) {
    const std::string ending = schema::lower_case(fs::path(file.name).extension().string());
    return ending.empty() ? ending : ending.substr(1);
}

// By what it holds, and only then by its name. Empty if it is no mesh.
std::string mesh_format_of(const PlanFile& file) {
    const std::string_view bytes = file.bytes;
    std::string ending = ending_of(file);
    if (std::ranges::count(side_endings, ending) > 0) return "";
    if (bytes.starts_with("glTF")) return "glb";
    const std::string_view first_chunk = bytes.substr(std::min<std::size_t>(6, bytes.size()), 2);
    if (bytes.starts_with("MM") && (first_chunk == "\x02\0"sv || first_chunk == "==")) return "3ds";
    if (bytes.starts_with("\0\x01\x01"sv)) return "flt";
    if (ending == "glb" && bytes.starts_with('{')) return "gltf";
    return std::ranges::count(mesh_endings, ending) > 0 ? ending : "";
}

bool is_plan(const PlanFile& file) {
    return mesh_format_of(file).empty() && std::ranges::count(side_endings, ending_of(file)) == 0;
}

// A copy of a file, under its own last name and no other part of its path.
fs::path put_into(const fs::path& folder, const PlanFile& file) {
    std::string name = file.name.substr(file.name.find_last_of("/\\") + 1);
    name = name.substr(0, std::min<std::size_t>(name.find('\0'), 200));
    const fs::path path = folder / (name.find_first_not_of('.') == std::string::npos ? "file" : name);
    make_folder(folder);
    write_file(path, file.bytes);
    return path;
}

struct Source {
    const PlanFile* file = nullptr;
    std::string format;
    fs::path copy;
};

std::optional<ConvertedMesh> convert(const Source& source, std::vector<std::string> folders, std::size_t most_bytes,
                                     Findings& findings) {
    const bool flt = source.format == "flt";
    const fs::path program = installation() / "bin" / (flt ? "muster-openflight" : "muster-assimp");
    Child child{.arguments = {program.lexically_normal(), source.format, source.copy, std::to_string(most_bytes)},
                .package = fmt::format("{}, with libstb-dev; then run scripts/build",
                                       flt ? "libopenscenegraph-dev" : "libassimp-dev")};
    child.arguments.insert(child.arguments.end(), folders.begin(), folders.end());
    const Origin origin = findings.source(source.file->name);
    std::vector<InputError>& errors = findings.diagnostics.errors;
    if (source.file->bytes.empty()) {
        errors.push_back({origin, "the file is empty", "copy or download it again, or export it again"});
        return std::nullopt;
    }
    const std::optional<ChildOutput> output = run_child(child, origin, findings.diagnostics);
    if (!output) {
        if (errors.back().fix.starts_with("export less"))
            errors.back().fix = "simplify the model in the program that made it, or export a part of it";
        return std::nullopt;
    }
    try {
        if (output->status == no_library_status) {
            throw mesh::Fault(fmt::format("reading it needs a library that {} lacks", program.filename().string()),
                              "install it; on Debian its package is " + child.package);
        }
        return ConvertedMesh{source.file->name, source.format, origin, mesh::decode_conversion(output->out)};
    } catch (const mesh::Fault& fault) {
        errors.push_back({origin, fault.what(), fault.fix});
        return std::nullopt;
    }
}

}  // namespace

bool has_only_meshes(const std::vector<PlanFile>& files) { return std::ranges::none_of(files, is_plan); }

std::vector<ConvertedMesh> convert_meshes(std::vector<PlanFile>& files, bool look_beside, Findings& findings) {
    for (const PlanFile& file : files) {
        if (std::ranges::count(foreign_endings, ending_of(file)) == 0 || !mesh_format_of(file).empty()) continue;
        findings.diagnostics.error(
            findings.source(file.name),
            fmt::format("this is a .{} model, and meshes are read from 3DS, OBJ, glTF or OpenFlight", ending_of(file)),
            "open it in the program that made it or in Blender, and export it as glTF (.glb)");
    }
    const auto is_mesh = [](const PlanFile& file) { return !mesh_format_of(file).empty(); };
    if (!findings.diagnostics.ok() || std::ranges::none_of(files, is_mesh)) return {};

    const ScratchFolder scratch(fs::temp_directory_path());
    std::vector<Source> sources;
    std::vector<PlanFile> plans;
    for (const PlanFile& file : files) {
        if (is_plan(file)) {
            plans.push_back(file);
            continue;
        }
        const fs::path copy = put_into(scratch.path() / std::to_string(&file - files.data()), file);
        if (is_mesh(file)) sources.push_back({&file, mesh_format_of(file), copy});
    }

    const auto convert_within = [&](const Source& source, std::size_t most_bytes) {
        std::vector<std::string> folders{scratch.path()};
        if (look_beside) folders.push_back(fs::absolute(source.file->name).parent_path());
        return convert(source, std::move(folders), most_bytes, findings);
    };
    // The first conversion shows which files are part of others, and whether the rest must share the limit.
    std::vector<std::pair<const Source*, ConvertedMesh>> tried;
    std::set<std::string> used;
    for (const Source& source : sources) {
        if (used.contains(source.copy.filename())) continue;
        std::optional<ConvertedMesh> mesh = convert_within(source, all_bytes);
        if (!mesh) continue;
        for (const Note& note : mesh->conversion.notes) {
            const fs::path name = fs::path(note.text).filename();
            if (note.kind == Note::Kind::used && name != source.copy.filename()) used.insert(name);
        }
        tried.emplace_back(&source, std::move(*mesh));
    }
    std::erase_if(tried, [&](const auto& one) { return used.contains(one.first->copy.filename()); });

    // The smallest come first, and leave what they do not need to the others.
    std::set<std::pair<std::size_t, std::size_t>> sizes;
    for (std::size_t i = 0; i < tried.size(); ++i)
        sizes.emplace(mesh::write_glb(tried[i].second.conversion.mesh).size(), i);
    std::size_t left = all_bytes;
    for (std::size_t waiting = sizes.size(); const auto& [bytes, i] : sizes) {
        const std::size_t share = left / waiting--;
        left -= std::min(bytes, share);
        if (bytes <= share) continue;
        if (std::optional<ConvertedMesh> mesh = convert_within(*tried[i].first, share))
            tried[i].second = std::move(*mesh);
    }

    std::vector<ConvertedMesh> meshes;
    meshes.reserve(tried.size());
    for (auto& [source, mesh] : tried) meshes.push_back(std::move(mesh));
    files = std::move(plans);
    return meshes;
}

}  // namespace muster
