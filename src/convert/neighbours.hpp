#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace muster::convert {

// The files that a mesh may refer to. A reference is only ever compared with these, so none leads anywhere else.
class Neighbours {
public:
    // Those in the folders and a few levels below them. Links are not followed.
    explicit Neighbours(const std::vector<std::filesystem::path>& folders);

    // The file of that name in any letter case, with either kind of slash. Of several, the one whose folders agree
    // best, and then the nearest.
    std::optional<std::filesystem::path> find(std::string_view reference);

    // Failing that, a picture that differs only in its ending.
    std::optional<std::filesystem::path> find_picture(std::string_view reference);

    const std::set<std::filesystem::path>& used() const { return used_; }

private:
    std::multimap<std::string, std::filesystem::path> files_;  // by their names in lower case
    std::set<std::filesystem::path> used_;
};

// Throws mesh::Fault.
std::string bytes_of(const std::filesystem::path& file);

}  // namespace muster::convert
