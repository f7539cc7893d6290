#pragma once

#include <filesystem>

namespace muster {

// share/muster beside the folder that holds the running program: the client in web/, and data in content/.
inline std::filesystem::path shared_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "muster";
}

inline std::filesystem::path muster_program() { return shared_folder().parent_path().parent_path() / "bin" / "muster"; }

}  // namespace muster
