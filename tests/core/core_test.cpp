#include <gtest/gtest.h>

#include <cmath>

#include "core/diagnostics.hpp"
#include "core/hash.hpp"
#include "core/maths.hpp"
#include "core/random.hpp"
#include "core/time.hpp"
#include "core/vec.hpp"

namespace muster {
namespace {

TEST(maths, agrees_with_the_c_library) {
    for (int i = -400; i <= 400; ++i) {
        const double x = i * 0.0371;
        EXPECT_NEAR(portable::exp(x) / std::exp(x), 1, 1e-13);
        EXPECT_NEAR(portable::log(std::exp(x)), x, 1e-13);
        EXPECT_NEAR(portable::direction(x).x, std::cos(x), 1e-13);
        EXPECT_NEAR(portable::direction(x).y, std::sin(x), 1e-13);
        EXPECT_NEAR(portable::angle({std::cos(x), std::sin(x)}), std::atan2(std::sin(x), std::cos(x)), 1e-13);
    }
}

TEST(random, each_key_gives_its_own_stream) {
    const auto first = Random(1, Purpose::speed, 2, 3).bits();
    EXPECT_EQ(first, Random(1, Purpose::speed, 2, 3).bits());
    EXPECT_NE(first, Random(2, Purpose::speed, 2, 3).bits());
    EXPECT_NE(first, Random(1, Purpose::delay, 2, 3).bits());
    EXPECT_NE(first, Random(1, Purpose::speed, 3, 2).bits());
}

TEST(random, a_lognormal_has_the_mean_that_its_parameters_imply) {
    const Distribution delay{.shape = Distribution::Shape::lognormal, .first = 3, .second = 0.5, .shift = 10};
    double sum = 0;
    for (int id = 0; id < 20000; ++id) sum += delay.draw(Random(1, Purpose::delay, id), 0, 1e6);
    EXPECT_NEAR(sum / 20000, 10 + std::exp(3.125), 0.3);
}

TEST(random, limits_truncate_and_nothing_piles_up_at_them) {
    const Distribution speed{.shape = Distribution::Shape::normal, .first = 1, .second = 1, .min = 0.5, .max = 1.5};
    for (int id = 0; id < 1000; ++id) {
        const double value = speed.draw(Random(1, Purpose::speed, id), 0, 10);
        EXPECT_GT(value, 0.5);
        EXPECT_LT(value, 1.5);
    }
}

TEST(time, a_decimal_time_falls_on_its_own_tick) {
    EXPECT_EQ(tick_at(0.15), 3U);
    EXPECT_EQ(tick_at(0.16), 4U);
    EXPECT_EQ(tick_at(1e30), never);
}

TEST(hash, depends_on_order) {
    Hasher a;
    Hasher b;
    a.add_all(1, 2);
    b.add_all(2, 1);
    EXPECT_NE(a.finish(), b.finish());
}

TEST(segments, do_not_cross_where_they_lie_apart_on_one_line) {
    const Edge edge{{2.23, -0.228}, {2.158, -0.3}};
    EXPECT_FALSE(edge.crossing({{2.15, -0.308}, {2.077, -0.381}}));
    EXPECT_TRUE(edge.crossing({{2.158, -0.3}, {3, -0.3}}));
}

TEST(diagnostics, are_listed_by_line_with_their_fixes) {
    EXPECT_EQ(describe("a.yaml", {{{9}, "late", "mend"}, {{2}, "early", ""}}),
              "a.yaml:2: early\na.yaml:9: late\n  fix: mend\n");
    EXPECT_EQ(closest("Widht", {"height", "width", "with"}), "width");
}

}  // namespace
}  // namespace muster
