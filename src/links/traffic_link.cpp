#include "links/traffic_link.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <system_error>
#include <utility>

#include "core/installation.hpp"
#include "core/utf8.hpp"
#include "frame/traffic_codec.hpp"

namespace muster::links {
namespace {

using namespace std::chrono_literals;

// A drill stands still for this long before it gives a silent SUMO up.
constexpr auto patience_at_first = 120s;
constexpr auto patience_later = 10s;

Deadline in(std::chrono::seconds patience) { return std::chrono::steady_clock::now() + patience; }

}  // namespace

TrafficLink::TrafficLink(const streets::Opening& opening) : patience_(patience_at_first) {
    try {
        std::array ends{-1, -1};
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
        socket_.emplace(ends[0]);
        const Descriptor far_end(ends[1]);
        complaints_.emplace(memfd_create("complaints", MFD_CLOEXEC));
        int process = 0;
        const std::string program = muster_program().replace_filename("muster-sumo");
        if (start_process({program}, {"LC_ALL=C"}, {ends[1], complaints_->number(), complaints_->number()}, process) !=
            0) {
            failure_ = "the program muster-sumo is missing; install Debian's package sumo, and build Muster again";
            return;
        }
        worker_.emplace(process);
    } catch (const std::system_error& error) {
        failure_ = error.what();
        return;
    }
    if (!send_message(socket_->number(), encode_opening(opening), in(patience_))) fail("SUMO did not start");
}

streets::Report TrafficLink::collect() {
    if (!failure_.empty()) return {failure_};
    const Deadline deadline = in(std::exchange(patience_, patience_later));
    const std::optional<std::string> bytes = receive_message(socket_->number(), deadline);
    std::optional<streets::Report> report = bytes ? decode_report(*bytes) : std::nullopt;
    if (report && report->failure.empty()) return std::move(*report);
    const bool silent = std::chrono::steady_clock::now() >= deadline;
    fail(report ? report->failure.c_str() : silent ? "SUMO stopped answering" : "SUMO's process ended");
    return {failure_};
}

void TrafficLink::send(const streets::Orders& orders) {
    if (failure_.empty() && !send_message(socket_->number(), encode_orders(orders), in(patience_)))
        fail("SUMO's process ended");
}

// What it throws while it loads says little, and what it has printed says why.
void TrafficLink::fail(const char* otherwise) {
    worker_.reset();
    std::string said(4096, '\0');
    said.resize(
        static_cast<std::size_t>(std::max<ssize_t>(pread(complaints_->number(), said.data(), said.size(), 0), 0)));
    failure_ = otherwise;
    if (const std::size_t start = said.find("Error: "); start != std::string::npos)
        failure_ = "SUMO says: " + said.substr(start + 7, said.find('\n', start) - start - 7);
    if (!is_utf8(failure_)) failure_ = "SUMO has failed";
}

}  // namespace muster::links
