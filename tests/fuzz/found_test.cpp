// Each target takes its seeds, and every input under found/ that once broke it.

#include <gtest/gtest.h>

#include "fuzz/target.hpp"
#include "record/files.hpp"

namespace muster::fuzz {
namespace {

TEST(fuzzed, inputs_that_once_broke_a_reader_no_longer_do) {
    for (const auto& file : std::filesystem::recursive_directory_iterator("tests/fuzz/found")) {
        if (file.is_directory()) continue;
        const Target& target = targets().at(file.path().parent_path().filename());
        EXPECT_NO_THROW(target.take(read_file(file))) << file;
    }
}

TEST(fuzzed, every_target_has_seeds_and_takes_them) {
    for (const auto& [name, target] : targets()) {
        const std::vector<std::string> seeds = target.seeds();
        EXPECT_FALSE(seeds.empty()) << name;
        for (const std::string& seed : seeds) EXPECT_NO_THROW(target.take(seed)) << name;
    }
}

}  // namespace
}  // namespace muster::fuzz
