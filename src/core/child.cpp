#include "core/child.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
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

#include "core/process.hpp"

namespace muster {
namespace {

constexpr std::size_t most_error_bytes = 16'384;
constexpr int look_every_ms = 20;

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

std::optional<ChildOutput> run_child(const Child& child, Origin file, Diagnostics& diagnostics) {
    const auto refuse = [&](std::string cause, std::string fix) {
        diagnostics.error(file, std::move(cause), std::move(fix));
        return std::nullopt;
    };
    // A file in memory, so that the child can seek in its input and open it as /dev/stdin.
    const Descriptor input(memfd_create("input", MFD_CLOEXEC));
    input.fill(child.input);
    Pipe out;
    Pipe errors;
    pid_t process = 0;
    if (const int error = start_process(child.arguments, child.environment,
                                        {input.number(), out.writing.number(), errors.writing.number()}, process)) {
        return refuse(fmt::format("reading it needs the program '{}': {}", child.arguments.front(),
                                  std::generic_category().message(error)),
                      fmt::format("install it; on Debian its package is {}", child.package));
    }
    out.writing.close();
    errors.writing.close();

    Process running(process);
    // This still holds if we die first. Address space is not limited, since Node reserves gigabytes.
    const auto processor_s = static_cast<rlim_t>(4 * child.seconds) + 1;
    const rlimit processor{processor_s, processor_s};
    prlimit(process, RLIMIT_CPU, &processor, nullptr);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(child.seconds);
    std::array<pollfd, 2> streams{{{out.reading.number(), POLLIN, 0}, {errors.reading.number(), POLLIN, 0}}};
    ChildOutput output;
    // The pipes are read once more after the process has ended, since its last words may have come in between.
    for (bool ended = false; drain(streams, output) || !ended; ended = running.ending().has_value()) {
        std::string excess;
        if (std::chrono::steady_clock::now() > deadline) excess = fmt::format("takes more than {:g} s", child.seconds);
        if (!ended && resident_bytes_of(process) > child.resident_bytes)
            excess = fmt::format("takes more than {} MB of memory", child.resident_bytes >> 20U);
        if (output.out.size() > child.output_bytes)
            excess = fmt::format("yields more than {} MB of shapes", child.output_bytes >> 20U);
        if (!excess.empty()) return refuse(fmt::format("reading it {}, so it was stopped", excess), child.less);
    }
    const int ending = *running.ending();
    if (WIFSIGNALED(ending) && WTERMSIG(ending) == SIGKILL)
        return refuse("its parser was killed, probably because the machine ran out of memory", child.less);
    if (WIFSIGNALED(ending)) {
        return refuse(fmt::format("its parser crashed with signal {}, so it is probably damaged", WTERMSIG(ending)),
                      "export it again from the program that made it");
    }
    output.status = WEXITSTATUS(ending);
    return output;
}

}  // namespace muster
