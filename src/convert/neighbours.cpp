#include "convert/neighbours.hpp"

#include <charconv>
#include <deque>
#include <fstream>

#include "mesh/mesh.hpp"
#include "schema/text.hpp"

namespace muster::convert {
namespace {

namespace fs = std::filesystem;

constexpr int most_levels = 4;
constexpr std::size_t most_entries = 50'000;  // the mesh may lie in a home folder
constexpr std::uintmax_t most_file_bytes = std::uintmax_t{512} << 20U;

// Its names in lower case, the last first.
std::vector<std::string> steps_of(std::string_view path) {
    std::vector<std::string> steps(1);
    for (const char c : schema::lower_case(path)) {
        if (c == '/' || c == '\\' || c == ':') {
            steps.emplace_back();
        } else if (c != '"') {
            steps.back() += c;
        }
    }
    std::erase_if(steps, [](const std::string& step) { return step.empty() || step == "."; });
    std::ranges::reverse(steps);
    return steps;
}

// glTF writes a space as %20.
std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned code = 0;
        const char* const digits = text.data() + i + 1;
        const bool escape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
        plain += escape ? static_cast<char>(code) : text[i];
        if (escape) i += 2;
    }
    return plain;
}

}  // namespace

Neighbours::Neighbours(const std::vector<fs::path>& folders) {
    std::deque<std::pair<fs::path, int>> waiting;
    for (const fs::path& folder : folders) waiting.emplace_back(folder, 1);
    for (std::size_t seen = 0; !waiting.empty() && seen < most_entries; waiting.pop_front()) {
        const auto& [folder, level] = waiting.front();
        std::error_code unreadable;
        std::set<fs::directory_entry> entries;
        for (fs::directory_iterator next(folder, unreadable); next != fs::directory_iterator() && seen < most_entries;
             next.increment(unreadable), ++seen)
            entries.insert(*next);
        for (const fs::directory_entry& entry : entries) {
            const std::string name = entry.path().filename();
            const fs::file_status status = entry.symlink_status(unreadable);
            if (fs::is_regular_file(status)) files_.emplace(schema::lower_case(name), entry.path());
            if (fs::is_directory(status) && level < most_levels && !name.starts_with('.'))
                waiting.emplace_back(entry.path(), level + 1);
        }
    }
}

std::optional<fs::path> Neighbours::find(std::string_view reference) {
    for (const std::string& spelling : {std::string(reference), unescaped(reference)}) {
        const std::vector<std::string> wanted = steps_of(spelling);
        if (wanted.empty()) continue;
        const auto [first, last] = files_.equal_range(wanted.front());
        if (first == last) continue;
        const auto agreement = [&](const auto& file) {
            return std::pair(std::ranges::mismatch(wanted, steps_of(file.second.string())).in1 - wanted.begin(),
                             spelling.ends_with(file.second.filename().string()));
        };
        return *used_.insert(std::ranges::max_element(first, last, {}, agreement)->second).first;
    }
    return std::nullopt;
}

std::optional<fs::path> Neighbours::find_picture(std::string_view reference) {
    std::optional<fs::path> file = find(reference);
    for (const char* ending : {".png", ".jpg", ".jpeg", ".tga", ".bmp"}) {
        if (!file) file = find(fs::path(reference).replace_extension(ending).string());
    }
    return file;
}

std::string bytes_of(const fs::path& file) {
    const std::string name = schema::quoted(file.filename().string());
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    if (!failure && size > most_file_bytes)
        throw mesh::Fault(name + " is over the limit of 512 MB", "export a coarser model, or a part of it");
    std::string bytes(failure ? 0 : size, '\0');
    if (failure || !std::ifstream(file, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        throw mesh::Fault(name + " cannot be read", "check that you may read the file");
    return bytes;
}

}  // namespace muster::convert
