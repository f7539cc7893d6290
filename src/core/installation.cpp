#include "core/installation.hpp"

#include <mutex>

namespace muster {
namespace {

std::mutex mutex;
std::filesystem::path chosen;

}  // namespace

std::filesystem::path installation() {
    const std::scoped_lock lock(mutex);
    if (chosen.empty()) chosen = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
    return chosen;
}

void set_installation(std::filesystem::path prefix) {
    const std::scoped_lock lock(mutex);
    chosen = std::move(prefix);
}

}  // namespace muster
