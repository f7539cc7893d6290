// muster-mpi: carries messages between the ranks of a study. Each rank's `muster` is at its standard input.

#include <mpi.h>
#include <unistd.h>

#include <csignal>
#include <list>

#include "links/bytes.hpp"
#include "links/companion.hpp"

namespace {

using namespace muster::links;
using namespace std::chrono_literals;
using std::uint32_t;

struct Sending {
    std::string bytes;
    MPI_Request request = MPI_REQUEST_NULL;

    bool is_done() {
        int done = 0;
        MPI_Test(&request, &done, MPI_STATUS_IGNORE);
        return done != 0;
    }
};

bool pass_on_arrival(Mailbox& study) {
    int arrived = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &arrived, &status);
    if (arrived == 0) return false;
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    MPI_Recv(bytes.data(), size, MPI_BYTE, status.MPI_SOURCE, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    study.post(bytes_of<uint32_t>(status.MPI_SOURCE) + bytes);
    return true;
}

}  // namespace

// It first tells its rank and their number. After that each message begins with a rank, and an empty one ends all.
int main(int argc, char** argv) {
    std::signal(SIGINT, SIG_IGN);
    MPI_Init(&argc, &argv);
    int rank = 0;
    int count = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    Mailbox study(STDIN_FILENO);
    study.post(bytes_of<uint32_t>(rank) + bytes_of<uint32_t>(count));
    std::list<Sending> sendings;
    for (bool ending = false; !ending || !sendings.empty();) {
        // MPI's own ways to wait would keep a core from the runs.
        if (!pass_on_arrival(study)) study.wait(sendings.empty() ? 5ms : 1ms);
        while (const std::optional<std::string> message = study.collect()) {
            ending = message->empty();
            if (ending) break;
            ByteReader reader(*message);
            const auto to = static_cast<int>(reader.get<uint32_t>());
            Sending& sending = sendings.emplace_back(Sending{std::string(reader.rest())});
            MPI_Isend(sending.bytes.data(), static_cast<int>(sending.bytes.size()), MPI_BYTE, to, 0, MPI_COMM_WORLD,
                      &sending.request);
        }
        if (!study.is_open()) _exit(1);
        sendings.remove_if([](Sending& sending) { return sending.is_done(); });
    }
    MPI_Finalize();
    _exit(0);  // Open MPI leaves memory behind, which a leak checker would charge to us
}
