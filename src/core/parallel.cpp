#include "core/parallel.hpp"

#include <tbb/blocked_range.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <future>
#include <optional>

namespace muster {

void parallel_for(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    if (count < 2 * grain || tbb::this_task_arena::max_concurrency() == 1) {
        work(0, count);
        return;
    }
#ifdef MUSTER_PLAIN_THREADS  // for ThreadSanitizer, which cannot see how oneTBB hands work over
    std::future<void> other_half = std::async(std::launch::async, work, count / 2, count);
    work(0, count / 2);
    other_half.get();
#else
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, 2 * grain),
                      [&](const auto& range) { work(range.begin(), range.end()); });
#endif
}

void with_threads(int threads, const std::function<void()>& work) {
    // Without this, asking for more threads than there are cores only earns a warning.
    std::optional<tbb::global_control> allowance;
    if (threads > tbb::info::default_concurrency())
        allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena arena(threads > 0 ? threads : tbb::task_arena::automatic);
    arena.execute(work);
}

}  // namespace muster
