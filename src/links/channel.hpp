#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// Whole messages over a socket between two of our processes, each behind its length.
namespace muster::links {

using Deadline = std::chrono::steady_clock::time_point;

// They fail if the other end has gone, or at the deadline.
bool send_message(int socket, std::string_view bytes, Deadline deadline = Deadline::max());
std::optional<std::string> receive_message(int socket, Deadline deadline = Deadline::max());

}  // namespace muster::links
