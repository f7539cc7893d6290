// The call that imports plans. The whole of `muster import` runs as a child, so that no file can harm the server.

#include <fmt/core.h>

#include "core/base64.hpp"
#include "core/child.hpp"
#include "core/installation.hpp"
#include "import/findings.hpp"
#include "record/files.hpp"
#include "record/scratch_folder.hpp"
#include "server/call.hpp"
#include "server/scenario_files.hpp"

namespace muster::api {
namespace {

namespace fs = std::filesystem;

// Returns their paths.
std::vector<std::string> store_files(const Json& files, const fs::path& folder) {
    constexpr std::size_t most_files = 200;
    constexpr std::size_t longest_name = 200;
    if (files.empty() || files.size() > most_files)
        throw CallRefused(400, fmt::format("there are {} files; send 1 to {}", files.size(), most_files));
    make_folder(folder);
    std::vector<std::string> paths;
    for (const Json& file : files) {
        const Fields fields(file, {"name", "base64"});
        const std::string name = Fields::required(fields.text("name"), "name");
        const std::optional<std::string> bytes = from_base64(Fields::required(fields.text("base64"), "base64"));
        const bool plain = name.find_first_of(std::string_view("/\0", 2)) == std::string::npos;
        if (name.empty() || name.starts_with('.') || !plain || name.size() > longest_name || fs::exists(folder / name))
            throw CallRefused(400, "a file's name is unusable or taken; give each a plain name of its own");
        if (!bytes) throw CallRefused(400, name + " is not in Base64; encode it as RFC 4648 does");
        write_file(folder / name, *bytes);
        paths.push_back((folder / name).string());
    }
    return paths;
}

std::vector<std::string> flags_of(const Fields& fields) {
    std::vector<std::string> flags;
    for (const char* key : {"unit", "mesh-unit", "up"}) {
        if (const std::string text = fields.text(key).value_or(""); !text.empty())
            flags.push_back(fmt::format("--{}={}", key, text));
    }
    if (fields.flag("lines").value_or(false)) flags.emplace_back("--lines");
    if (fields.has("people")) flags.push_back(fmt::format("--people={}", fields.id("people").value_or(0)));
    for (const char* key : {"exit", "layer", "crop", "align", "material"}) {
        for (const Json& value : fields.list(key)) {
            if (!value.is_string() || value.get_ref<const std::string&>().empty())
                throw CallRefused(400, fmt::format("'{}' is not a list of texts; make it so", key));
            flags.push_back(fmt::format("--{}={}", key, value.get<std::string>()));
        }
    }
    return flags;
}

// Users know their files by name alone.
std::string without(std::string text, const fs::path& folder) {
    const std::string path = (folder / "").string();
    for (std::size_t at = text.find(path); at != std::string::npos; at = text.find(path, at))
        text.erase(at, path.size());
    return text;
}

Response import_files(const Library& library, const std::string& body) {
    const Fields fields(
        body, {"files", "unit", "people", "exit", "layer", "crop", "align", "lines", "mesh-unit", "up", "material"});
    const ScratchFolder scratch(fs::temp_directory_path());
    const fs::path sent = scratch.path() / "sent";
    // Its meshes' folder is named after it, and must differ from that of any other import.
    const std::string stem = fmt::format("{:016x}", std::hash<std::string>{}(body));
    const fs::path scenario = scratch.path() / (stem + ".yaml");
    const fs::path picture = scratch.path() / "picture.svg";
    Child child{.arguments = {muster_program(), "import", "--json", "-o", scenario, "--picture", picture},
                .seconds = 180};
    std::ranges::copy(flags_of(fields), std::back_inserter(child.arguments));
    std::ranges::copy(store_files(fields.list("files"), sent), std::back_inserter(child.arguments));

    Findings findings;
    const std::optional<ChildOutput> output = run_child(child, {}, findings.diagnostics);
    if (!output) throw CallRefused(400, findings.describe());
    Json json = Json::parse(without(output->out, sent), nullptr, false);
    if (!json.is_object()) throw CallRefused(400, without(output->errors, sent));
    if (output->status == 0) {
        json["text"] = read_file(scenario);
        json["picture"] = read_file(picture);
        if (const fs::path meshes = scratch.path() / (stem + "-meshes"); fs::exists(meshes))
            keep_imported(library, meshes);
    }
    return json_response(json);
}

}  // namespace

void post_import(const Call& call) {
    const auto job = [library = call.session.library, body = call.body](const Worker::Progress& progress) {
        Response response = import_files(library, body);
        progress(1);
        return answer(std::move(response));
    };
    call.session.tasks.submit("Importing", job, call.reply);
}

}  // namespace muster::api
