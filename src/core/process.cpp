#include "core/process.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>
#include <utility>

namespace muster {
namespace {

[[noreturn]] void fail() { throw std::system_error(errno, std::generic_category(), "starting a process"); }

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

Descriptor::Descriptor(int number) : number_(number) {
    if (number < 0) fail();
}

void Descriptor::fill(std::string_view bytes) const {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t written = pwrite(number_, &bytes[done], bytes.size() - done, static_cast<off_t>(done));
        if (written < 0) fail();
        done += static_cast<std::size_t>(written);
    }
}

void Descriptor::close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
}

int start_process(std::vector<std::string> arguments, std::vector<std::string> environment, std::array<int, 3> streams,
                  int& process) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int stream = 0; stream < 3; ++stream) posix_spawn_file_actions_adddup2(&files, streams.at(stream), stream);
    posix_spawn_file_actions_addclosefrom_np(&files, 3);  // a server's sockets, say
    const std::vector<std::string> own = environment;
    for (char* const* entry = environ; *entry != nullptr; ++entry) {
        const std::string_view name(*entry, std::string_view(*entry).find('=') + 1);
        const auto replaces = [&](const std::string& given) { return given.starts_with(name); };
        if (std::ranges::none_of(own, replaces)) environment.emplace_back(*entry);
    }
    const int error = posix_spawnp(&process, arguments.front().c_str(), &files, nullptr, pointers_to(arguments).data(),
                                   pointers_to(environment).data());
    posix_spawn_file_actions_destroy(&files);
    const rlimit nothing{0, 0};
    if (error == 0) prlimit(process, RLIMIT_CORE, &nothing, nullptr);
    return error;
}

Process::~Process() {
    if (ending_) return;
    kill(id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::optional<int> Process::ending() {
    int status = 0;
    if (!ending_ && waitpid(id_, &status, WNOHANG) != 0) ending_ = status;
    return ending_;
}

}  // namespace muster
