#pragma once

#include <filesystem>

namespace muster {

// The folder that holds bin/ and share/. It is that of the running program, unless another has been set.
std::filesystem::path installation();
void set_installation(std::filesystem::path prefix);

// The client in web/, and data in content/.
inline std::filesystem::path shared_folder() { return installation() / "share" / "muster"; }

inline std::filesystem::path muster_program() { return installation() / "bin" / "muster"; }

}  // namespace muster
