#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace muster {

// An open file, pipe or socket. Failures throw std::system_error.
class Descriptor {
public:
    explicit Descriptor(int number);
    Descriptor(const Descriptor&) = delete;
    Descriptor(Descriptor&&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    Descriptor& operator=(Descriptor&&) = delete;
    ~Descriptor() { close(); }

    int number() const { return number_; }
    void fill(std::string_view bytes) const;  // a file, from its start
    void close();

private:
    int number_;
};

// Starts a program, looked for on PATH, with these three streams and no other open file. `environment` holds
// NAME=VALUE, on top of this process's. Returns the number of the error, or 0.
int start_process(std::vector<std::string> arguments, std::vector<std::string> environment, std::array<int, 3> streams,
                  int& process);

// Kills and reaps a process that is given up on, whether by a limit or by an exception.
class Process {
public:
    explicit Process(int id) : id_(id) {}
    Process(const Process&) = delete;
    Process(Process&&) = delete;
    Process& operator=(const Process&) = delete;
    Process& operator=(Process&&) = delete;
    ~Process();

    std::optional<int> ending();  // as `waitpid` gives it; nothing while the process runs

private:
    int id_;
    std::optional<int> ending_;
};

}  // namespace muster
