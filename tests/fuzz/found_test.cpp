// Each target takes its seeds, and every input under found/ that once broke it.

#include <gtest/gtest.h>

#include "fuzz/target.hpp"
#include "record/files.hpp"

namespace muster::fuzz {
namespace {

TEST(fuzzed, every_target_takes_its_seeds_and_whatever_once_broke_it) {
    for (const auto& [name, target] : targets()) {
        const std::vector<std::string> seeds = target.seeds();
        EXPECT_FALSE(seeds.empty()) << name;
        for (const std::string& seed : seeds) EXPECT_NO_THROW(target.take(seed)) << name;
        std::error_code none_yet;
        for (const auto& file : std::filesystem::directory_iterator("tests/fuzz/found/" + name, none_yet))
            EXPECT_NO_THROW(target.take(read_file(file))) << file;
    }
}

}  // namespace
}  // namespace muster::fuzz
