#pragma once

#include <cstdint>
#include <optional>

namespace muster {

// What a draw is for. The numbers are part of the rules: append, never renumber.
enum class Purpose : std::uint8_t {
    placement,
    speed,
    stair_speed,
    radius,
    delay,
    habit,
    spot,
    lift,
    making_way,
    queueing,
    temper,
    exploring,
    falling,
    profile,
    duty,
    entrance,
    damage,
    traffic
};

// A stream keyed by seed, purpose, id and tick, so that no draw depends on how many others were made before it.
// SplitMix64 (Steele, Lea and Flood, "Fast splittable pseudorandom number generators", 2014).
class Random {
public:
    Random(std::uint64_t seed, Purpose purpose, std::uint64_t id, std::uint64_t tick = 0);

    std::uint64_t bits();
    double uniform();  // [0, 1)
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    std::uint64_t below(std::uint64_t count) { return bits() % count; }
    double normal();

private:
    std::uint64_t state_;
};

// A number that may differ from person to person.
struct Distribution {
    enum class Shape : std::uint8_t { constant, uniform, normal, lognormal };

    Shape shape = Shape::constant;
    double first = 0;           // the value, the low end, the mean, or mu
    double second = 0;          // unused, the high end, the standard deviation, or sigma
    std::optional<double> min;  // the limits apply after the shift
    std::optional<double> max;
    double shift = 0;

    static Distribution constant(double value) { return {.first = value}; }

    // Draws again until the value is within the limits, so that they truncate and nothing piles up at them.
    // `lowest` and `highest` are what is physically possible, and apply as well.
    double draw(Random random, double lowest, double highest) const;
    bool operator==(const Distribution&) const = default;
};

}  // namespace muster
