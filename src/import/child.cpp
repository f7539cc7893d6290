#include "import/child.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <system_error>
#include <utility>

namespace muster {
namespace {

constexpr std::size_t most_error_bytes = 16'384;
constexpr int look_every_ms = 20;

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {
        if (number < 0) throw std::system_error(errno, std::generic_category(), "starting a parser");
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor(Descriptor&&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    Descriptor& operator=(Descriptor&&) = delete;
    ~Descriptor() { close(); }

    int number() const { return number_; }
    void close() {
        if (number_ >= 0) ::close(std::exchange(number_, -1));
    }

private:
    int number_;
};

struct Pipe {
    Pipe() : Pipe(ends()) {}
    Descriptor reading;
    Descriptor writing;

private:
    explicit Pipe(std::array<int, 2> numbers) : reading(numbers[0]), writing(numbers[1]) {}
    static std::array<int, 2> ends() {
        std::array numbers{-1, -1};
        return pipe2(numbers.data(), O_CLOEXEC) == 0 ? numbers : std::array{-1, -1};
    }
};

// A file in memory, so that the child can seek in its input and open it as /dev/stdin.
void fill(const Descriptor& file, const std::string& bytes) {
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t written = pwrite(file.number(), &bytes[done], bytes.size() - done, static_cast<off_t>(done));
        if (written < 0) throw std::system_error(errno, std::generic_category(), "starting a parser");
        done += static_cast<std::size_t>(written);
    }
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

// The number of the error, or 0.
int start(const Child& child, std::array<int, 3> streams, pid_t& process) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int stream = 0; stream < 3; ++stream) posix_spawn_file_actions_adddup2(&files, streams.at(stream), stream);
    posix_spawn_file_actions_addclosefrom_np(&files, 3);  // a server's sockets, say
    std::vector<std::string> arguments = child.arguments;
    std::vector<std::string> environment = child.environment;
    for (char* const* entry = environ; *entry != nullptr; ++entry) {
        const std::string_view name(*entry, std::string_view(*entry).find('=') + 1);
        const auto replaces = [&](const std::string& own) { return own.starts_with(name); };
        if (std::ranges::none_of(child.environment, replaces)) environment.emplace_back(*entry);
    }
    const int error = posix_spawnp(&process, arguments.front().c_str(), &files, nullptr, pointers_to(arguments).data(),
                                   pointers_to(environment).data());
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) return error;
    // These still hold if this process dies first. Address space is not limited, since Node reserves gigabytes.
    const auto processor_s = static_cast<rlim_t>(4 * child.seconds) + 1;
    const rlimit processor{processor_s, processor_s};
    const rlimit nothing{0, 0};
    prlimit(process, RLIMIT_CPU, &processor, nullptr);
    prlimit(process, RLIMIT_CORE, &nothing, nullptr);
    return 0;
}

// Kills and reaps a process that is given up on, whether by a limit or by an exception.
class Process {
public:
    explicit Process(pid_t id) : id_(id) {}
    Process(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(const Process&) = delete;
    Process& operator=(Process&&) = delete;
    ~Process() {
        if (ending_) return;
        kill(id_, SIGKILL);
        while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
        }
    }

    // As `waitpid` gives it; nothing while the process runs.
    std::optional<int> ending() {
        int status = 0;
        if (!ending_ && waitpid(id_, &status, WNOHANG) != 0) ending_ = status;
        return ending_;
    }

private:
    pid_t id_;
    std::optional<int> ending_;
};

std::size_t resident_bytes_of(pid_t process) {
    std::size_t reserved = 0;
    std::size_t pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> reserved >> pages;
    return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

// Reads what has come, and returns whether there was any. A stream that has ended is polled no more.
bool drain(std::array<pollfd, 2>& streams, ChildOutput& output) {
    if (poll(streams.data(), streams.size(), streams[0].fd < 0 && streams[1].fd < 0 ? 1 : look_every_ms) <= 0)
        return false;
    std::array<char, 65'536> buffer{};
    for (pollfd& stream : streams) {
        if (stream.revents == 0) continue;
        const ssize_t count = read(stream.fd, buffer.data(), buffer.size());
        if (count == 0 || (count < 0 && errno != EINTR)) stream.fd = -1;
        if (count > 0) (&stream == streams.data() ? output.out : output.errors).append(buffer.data(), count);
    }
    if (output.errors.size() > most_error_bytes) output.errors.erase(0, output.errors.size() - most_error_bytes);
    return true;
}

}  // namespace

std::optional<ChildOutput> run_child(const Child& child, Origin file, Findings& findings) {
    const auto refuse = [&](std::string cause, std::string fix) {
        findings.diagnostics.error(file, std::move(cause), std::move(fix));
        return std::nullopt;
    };
    const Descriptor input(memfd_create("input", MFD_CLOEXEC));
    fill(input, child.input);
    Pipe out;
    Pipe errors;
    pid_t process = 0;
    if (const int error = start(child, {input.number(), out.writing.number(), errors.writing.number()}, process)) {
        return refuse(fmt::format("reading it needs the program '{}': {}", child.arguments.front(),
                                  std::generic_category().message(error)),
                      fmt::format("install it; on Debian its package is {}", child.package));
    }
    out.writing.close();
    errors.writing.close();

    Process running(process);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(child.seconds);
    std::array<pollfd, 2> streams{{{out.reading.number(), POLLIN, 0}, {errors.reading.number(), POLLIN, 0}}};
    const std::string export_less =
        "export less: only the floors, walls, doors and stairs, without furniture and services";
    ChildOutput output;
    // The pipes are read once more after the process has ended, since its last words may have come in between.
    for (bool ended = false; drain(streams, output) || !ended; ended = running.ending().has_value()) {
        std::string excess;
        if (std::chrono::steady_clock::now() > deadline) excess = fmt::format("takes more than {:g} s", child.seconds);
        if (!ended && resident_bytes_of(process) > child.resident_bytes)
            excess = fmt::format("takes more than {} MB of memory", child.resident_bytes >> 20U);
        if (output.out.size() > child.output_bytes)
            excess = fmt::format("yields more than {} MB of shapes", child.output_bytes >> 20U);
        if (!excess.empty()) return refuse(fmt::format("reading it {}, so it was stopped", excess), export_less);
    }
    const int ending = *running.ending();
    if (WIFSIGNALED(ending) && WTERMSIG(ending) == SIGKILL)
        return refuse("its parser was killed, probably because the machine ran out of memory", export_less);
    if (WIFSIGNALED(ending)) {
        return refuse(fmt::format("its parser crashed with signal {}, so it is probably damaged", WTERMSIG(ending)),
                      "export it again from the program that made it");
    }
    output.status = WEXITSTATUS(ending);
    return output;
}

}  // namespace muster
