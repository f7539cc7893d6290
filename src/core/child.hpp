#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/diagnostics.hpp"

namespace muster {

// A parser of other people's files. It runs in a process of its own, and is killed at any of these limits.
struct Child {
    std::vector<std::string> arguments;    // the first is the program, which is looked for on PATH
    std::vector<std::string> environment;  // NAME=VALUE, on top of this process's
    std::string input;                     // for its standard input
    std::string package;                   // of Debian, to name if the program is missing
    double seconds = 60;
    std::size_t resident_bytes = std::size_t{2} << 30U;
    std::size_t output_bytes = std::size_t{512} << 20U;
    std::string less = "export less: only the floors, walls, doors and stairs, without furniture and services";
};

struct ChildOutput {
    int status = 0;  // its exit status
    std::string out;
    std::string errors;  // the last 16 kB
};

// Nothing, and an error at `file`, if it could not start, crashed or met a limit.
std::optional<ChildOutput> run_child(const Child& child, Origin file, Diagnostics& diagnostics);

}  // namespace muster
