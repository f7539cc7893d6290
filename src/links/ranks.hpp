#pragma once

#include "links/companion.hpp"

namespace muster::links {

inline constexpr const char* ranks_program = "muster-mpi";

// Whether `mpirun`, or `srun` with PMIx, has started this process as one of several.
bool is_one_of_ranks();

// The way to the other ranks. MPI stays in a process of its own, so that this one may fork.
// Each call throws std::runtime_error if that process has ended.
class Ranks {
public:
    struct Letter {
        std::size_t from = 0;
        std::string bytes;
    };

    Ranks();  // waits for the others

    std::size_t own() const { return own_; }
    std::size_t count() const { return count_; }
    void send(std::size_t rank, std::string_view bytes);
    std::optional<Letter> receive(std::chrono::milliseconds longest);
    void finish();  // waits for the others. Without it, the launcher takes the job to have failed

private:
    std::optional<std::string> next(std::chrono::milliseconds longest);

    Companion relay_{ranks_program};
    std::size_t own_ = 0;
    std::size_t count_ = 1;
};

}  // namespace muster::links
