// What libFuzzer calls, in a program that holds one target.

#include <filesystem>

#include "fuzz/target.hpp"
#include "record/files.hpp"

// A first argument that is a folder is the corpus, and gets the seeds.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    if (*count < 2 || !std::filesystem::is_directory((*arguments)[1])) return 0;
    int number = 0;
    for (const std::string& seed : muster::fuzz::targets().begin()->second.seeds())
        muster::write_file(std::filesystem::path((*arguments)[1]) / ("seed-" + std::to_string(++number)), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    muster::fuzz::targets().begin()->second.take({bytes, size});
    return 0;
}
