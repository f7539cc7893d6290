#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "core/process.hpp"

namespace muster::links {

// The messages of channel.hpp, over a socket for which nobody waits.
class Mailbox {
public:
    explicit Mailbox(int socket) : socket_(socket) {}

    void post(std::string_view bytes);
    void flush();
    std::optional<std::string> collect();                // and sends what it can
    void wait(std::chrono::milliseconds longest) const;  // until `collect` has something to do

    bool is_open() const { return open_; }  // not once the other end has gone, or has left too much unread
    std::size_t unsent_bytes() const { return out_.size() - sent_; }

private:
    std::optional<std::string> next_whole();

    int socket_;
    bool open_ = true;
    std::string out_;
    std::size_t sent_ = 0;
    std::string in_;
    std::size_t taken_ = 0;
};

bool has_companion(const char* name);

// One of the programs beside `muster`, whose standard input is a socket to this process. It is killed with this object.
// If it cannot start, its mailbox is closed.
class Companion {
public:
    explicit Companion(const char* name);  // throws std::system_error

    Mailbox& mailbox() { return mailbox_; }
    const Mailbox& mailbox() const { return mailbox_; }
    void await_end(std::chrono::milliseconds longest);

private:
    Companion(const char* name, std::array<int, 2> ends);

    Descriptor socket_;
    Mailbox mailbox_;
    std::optional<Process> process_;
};

}  // namespace muster::links
