#include "server/library.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "record/failure.hpp"
#include "record/files.hpp"

namespace muster {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_in(const fs::path& folder, std::initializer_list<std::string_view> extensions) {
    std::vector<fs::path> files;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        const fs::path& path = entry.path();
        if (fs::is_regular_file(entry.symlink_status(unreadable)) && !path.filename().string().starts_with('.') &&
            std::ranges::count(extensions, path.extension().string()) > 0) {
            files.push_back(path);
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string plain_stem(const std::string& name) {
    constexpr std::size_t longest = 60;
    std::string stem;
    for (const char c : fs::path(name).stem().string()) {
        const bool plain = std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
        if (plain || (!stem.empty() && !stem.ends_with('-'))) stem += plain ? c : '-';
    }
    return stem.empty() ? "scenario" : stem.substr(0, longest);
}

fs::path real_folder(const fs::path& folder) {
    if (fs::is_symlink(folder)) throw Failure(folder.string(), "is a link", "make it a real folder");
    return folder;
}

// The scenario of the command line is another from one start to the next, so its draft goes by its path.
fs::path draft_path(const fs::path& data, const Library::Scenario& scenario) {
    const std::string name = scenario.origin == "given"
                                 ? fmt::format("given-{:016x}", fs::hash_value(fs::absolute(scenario.path)))
                                 : scenario.id;
    return real_folder(data / "drafts") / (name + ".draft");
}

}  // namespace

std::vector<Library::Scenario> Library::scenarios() const {
    std::vector<Scenario> found;
    const auto add = [&](const std::string& origin, const fs::path& folder) {
        for (const fs::path& path : files_in(folder, {".yaml", ".yml", ".json"}))
            found.push_back({origin + "-" + path.filename().string(), origin, path});
    };
    if (!fs::is_symlink(data / "scenarios")) add("own", data / "scenarios");
    add("shipped", shipped);
    const auto is_given = [&](const Scenario& scenario) {
        std::error_code absent;
        return fs::equivalent(scenario.path, given_scenario, absent);
    };
    if (!given_scenario.empty() && std::ranges::none_of(found, is_given))
        found.insert(found.begin(), {"given", "given", given_scenario});
    return found;
}

std::vector<fs::path> Library::recordings() const {
    std::vector<fs::path> files = files_in(data, {".muster"});
    if (!given_recording.empty()) {
        std::erase_if(files, [&](const fs::path& file) { return file.filename() == given_recording.filename(); });
        files.push_back(given_recording);
    }
    // Ours are named by their time, which a later note does not change.
    std::ranges::sort(files, std::greater(), [](const fs::path& file) { return file.filename(); });
    return files;
}

std::optional<fs::path> Library::recording(const std::string& name) const {
    for (const fs::path& file : recordings()) {
        if (file.filename().string() == name) return file;
    }
    return std::nullopt;
}

std::string Library::keep_scenario(const std::string& name, const std::string& text) const {
    const fs::path folder = real_folder(data / "scenarios");
    make_folder(folder);
    for (int copy = 1;; ++copy) {
        const fs::path file = folder / (plain_stem(name) + (copy == 1 ? "" : fmt::format("-{}", copy)) + ".yaml");
        const fs::file_status status = fs::symlink_status(file);
        if (fs::exists(status) && !(fs::is_regular_file(status) && read_file(file) == text)) continue;
        write_file(file, text);
        return "own-" + file.filename().string();
    }
}

std::optional<std::string> Library::draft(const Scenario& scenario) const {
    const fs::path file = draft_path(data, scenario);
    return fs::is_regular_file(fs::symlink_status(file)) ? std::optional(read_file(file)) : std::nullopt;
}

void Library::keep_draft(const Scenario& scenario, const std::string& text) const {
    const fs::path file = draft_path(data, scenario);
    make_folder(file.parent_path());
    if (fs::is_symlink(file)) fs::remove(file);
    write_file(file, text);
}

void Library::drop_draft(const Scenario& scenario) const { fs::remove(draft_path(data, scenario)); }

}  // namespace muster
