#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace muster::signals {

// A set of readings of some clocks, as a bound on the difference of each two (Dill, "Timing assumptions and
// verification of finite-state concurrent systems", 1989). Clocks count ticks, and are numbered from 1.
class Zone {
public:
    using Ticks = std::int32_t;
    static constexpr Ticks unbounded = std::numeric_limits<Ticks>::max() / 4;

    explicit Zone(std::size_t clocks);  // all at 0

    Ticks least(std::size_t clock) const { return -at(0, clock); }
    Ticks most(std::size_t clock) const { return at(clock, 0); }
    bool includes(const Zone& other) const;

    // These two return false if nothing is left.
    bool keep_at_least(std::size_t clock, Ticks ticks) { return tighten(0, clock, -ticks); }
    bool keep_at_most(std::size_t clock, Ticks ticks) { return tighten(clock, 0, ticks); }

    void pass_a_tick();
    void pass_any_time();
    void reset(std::size_t clock);
    void forget(std::size_t clock);

    // Blurs the readings past each clock's limit, which no guard tells apart. That keeps the number of zones finite.
    void blur(const std::vector<Ticks>& limits);

private:
    Ticks at(std::size_t i, std::size_t j) const { return bounds_[i * size_ + j]; }
    Ticks& at(std::size_t i, std::size_t j) { return bounds_[i * size_ + j]; }
    bool tighten(std::size_t i, std::size_t j, Ticks bound);

    std::size_t size_;
    std::vector<Ticks> bounds_;  // row i, column j: the most that clock i less clock j can be. Clock 0 is always 0
};

}  // namespace muster::signals
