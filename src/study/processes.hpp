#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace muster {

struct Reply {
    bool failed = false;
    std::string bytes;  // what the job returned, or why it failed
};

// Does each job in a fork of this process, so that one that crashes or is killed for its memory loses only itself.
// The caller must have no other thread. No child outlives the pool.
class ProcessPool {
public:
    using Work = std::function<std::string(std::size_t job)>;
    using Deliver = std::function<void(std::size_t job, Reply reply)>;

    ProcessPool(Work work, std::size_t workers);
    ProcessPool(const ProcessPool&) = delete;
    ProcessPool& operator=(const ProcessPool&) = delete;
    ~ProcessPool();

    bool start(std::size_t job);  // false if there is no room for it now
    void collect(std::chrono::milliseconds longest, const Deliver& deliver);
    std::size_t running() const { return children_.size(); }

private:
    struct Child {
        std::size_t job = 0;
        int process = 0;
        int pipe = -1;
        std::string bytes;
    };

    Work work_;
    std::size_t workers_;
    std::vector<Child> children_;
};

struct Jobs {
    std::size_t count = 0;
    std::function<std::string(std::size_t job)> work;            // in a child process
    std::function<void(std::size_t job, const Reply&)> deliver;  // in this one, in the order of the jobs
    std::function<void(std::size_t finished)> heartbeat;         // several times a second; it may throw to stop all
};

// Does them all in a pool.
void run_in_processes(const Jobs& jobs, std::size_t workers);

std::size_t usable_cores();

}  // namespace muster
