#include "study/processes.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <map>
#include <system_error>
#include <thread>
#include <vector>

#include "record/failure.hpp"

namespace muster {
namespace {

// A child's exit status says what it sent.
constexpr int sent_result = 0;
constexpr int sent_cause = 3;
constexpr int sent_nothing = 4;

bool send(int pipe, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = write(pipe, bytes.data(), bytes.size());
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
    return true;
}

// Never unwinds into the caller, whose destructors and buffered output are the parent's.
[[noreturn]] void be_child(const ProcessPool::Work& work, std::size_t job, int pipe, pid_t parent) noexcept {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) _exit(sent_nothing);
    static_cast<void>(std::signal(SIGTERM, SIG_DFL));
    try {
        _exit(send(pipe, work(job)) ? sent_result : sent_nothing);
    } catch (const std::bad_alloc&) {
        _exit(send(pipe, "it ran out of memory") ? sent_cause : sent_nothing);
    } catch (const std::exception& error) {
        _exit(send(pipe, error.what()) ? sent_cause : sent_nothing);
    }
}

int reap(pid_t process, int pipe) {
    close(pipe);
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
    return status;
}

Reply reply_of(int status, std::string bytes) {
    if (WIFSIGNALED(status))
        return {true, fmt::format("it was ended by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)))};
    if (WEXITSTATUS(status) == sent_result || WEXITSTATUS(status) == sent_cause)
        return {WEXITSTATUS(status) == sent_cause, std::move(bytes)};
    return {true, fmt::format("it ended with status {}", WEXITSTATUS(status))};
}

}  // namespace

ProcessPool::ProcessPool(Work work, std::size_t workers) : work_(std::move(work)), workers_(workers) {
    // If whoever started us ignores this signal, children would vanish with their statuses.
    static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
}

ProcessPool::~ProcessPool() {
    for (const Child& child : children_) {
        kill(child.process, SIGKILL);
        reap(child.process, child.pipe);
    }
}

// Where the system has no room for another process, the work goes on with those that it has.
bool ProcessPool::start(std::size_t job) {
    if (children_.size() >= workers_) return false;
    const pid_t parent = getpid();
    std::array<int, 2> ends{-1, -1};
    const pid_t pid = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    const int error = errno;
    if (pid == 0) be_child(work_, job, ends[1], parent);
    if (ends[1] >= 0) close(ends[1]);
    if (pid > 0) {
        children_.push_back({job, pid, ends[0]});
        return true;
    }
    if (ends[0] >= 0) close(ends[0]);
    if (!children_.empty()) return false;
    throw Failure("muster", "cannot start a process: " + std::generic_category().message(error),
                  "free some memory, or raise the limits on processes and open files");
}

void ProcessPool::collect(std::chrono::milliseconds longest, const Deliver& deliver) {
    std::vector<pollfd> pipes;
    pipes.reserve(children_.size());
    for (const Child& child : children_) pipes.push_back({child.pipe, POLLIN, 0});
    if (poll(pipes.data(), pipes.size(), static_cast<int>(longest.count())) <= 0) return;
    for (std::size_t i = pipes.size(); i-- > 0;) {
        if (pipes[i].revents == 0) continue;
        std::array<char, 1 << 16> piece{};
        const ssize_t size = read(pipes[i].fd, piece.data(), piece.size());
        if (size > 0) children_[i].bytes.append(piece.data(), static_cast<std::size_t>(size));
        if (size != 0) continue;
        Child ended = std::move(children_[i]);
        children_.erase(children_.begin() + static_cast<std::ptrdiff_t>(i));
        deliver(ended.job, reply_of(reap(ended.process, ended.pipe), std::move(ended.bytes)));
    }
}

void run_in_processes(const Jobs& jobs, std::size_t workers) {
    ProcessPool pool(jobs.work, workers);
    std::map<std::size_t, Reply> early;
    for (std::size_t started = 0, delivered = 0; delivered < jobs.count;) {
        while (started < jobs.count && pool.start(started)) ++started;
        pool.collect(std::chrono::milliseconds(100),
                     [&](std::size_t job, Reply reply) { early[job] = std::move(reply); });
        jobs.heartbeat(delivered + early.size());
        for (; early.contains(delivered); early.erase(delivered++)) jobs.deliver(delivered, early[delivered]);
    }
}

std::size_t usable_cores() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) return static_cast<std::size_t>(CPU_COUNT(&cores));
    return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace muster
