// What libFuzzer calls, in a program that holds one target.

#include <array>
#include <filesystem>
#include <random>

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

extern "C" std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t most);

// Changing bytes seldom turns one number of a text into another, so every other change does just that.
extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t most, unsigned seed) {
    static constexpr std::array extremes{"0",  "-1",   "1e-9",  "0.001", "0.05",      "0.1",
                                         "50", "1000", "86400", "1e8",   "4294967295"};
    std::minstd_rand random(seed);
    std::string text(bytes, size);
    const std::size_t digit = text.find_first_of("0123456789", random() % (size + 1));
    if (random() % 2 == 0 || digit == std::string::npos || text.find('\0') != std::string::npos)
        return LLVMFuzzerMutate(bytes, size, most);
    const std::size_t first = text.find_last_not_of("0123456789.", digit) + 1;
    text.replace(first, text.find_first_not_of("0123456789.", digit) - first,
                 random() % 2 == 0 ? extremes.at(random() % extremes.size())
                                   : std::to_string(random() % 10) + '.' + std::to_string(random() % 10));
    return text.copy(bytes, most);
}
