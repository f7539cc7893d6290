#include "core/base64.hpp"

#include <gtest/gtest.h>

namespace muster {
namespace {

TEST(base64, agrees_with_the_examples_of_rfc_4648) {
    for (const auto& [bytes, text] : std::initializer_list<std::pair<const char*, const char*>>{
             {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foo", "Zm9v"}, {"foobar", "Zm9vYmFy"}, {"\xff\xef", "/+8="}}) {
        EXPECT_EQ(to_base64(bytes), text);
        EXPECT_EQ(from_base64(text), bytes);
    }
    EXPECT_EQ(from_base64("Zm9v\n YmFy"), "foobar");
    EXPECT_EQ(from_base64("Zm\"9"), std::nullopt);
}

}  // namespace
}  // namespace muster
