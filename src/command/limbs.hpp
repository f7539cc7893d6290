#pragma once

#include <array>
#include <cstdint>

#include "core/vec.hpp"

namespace muster {

// What a headset, a tracker or a phone knows of a trainee's head and hands. `Pose.limbs` in proto/live.proto gives the
// numbers, which recordings store: all are 0 for someone who is not tracked.
struct Limbs {
    enum Flag : std::uint8_t { head = 1, left = 2, right = 4, aims_left = 8, aims_right = 16, unplaced = 32 };
    static constexpr std::size_t count = 13;
    std::array<std::int16_t, count> numbers{};

    bool has(Flag flag) const { return (numbers[0] & flag) != 0; }
    bool any() const { return numbers[0] != 0; }
    bool aims() const { return has(aims_left) || has(aims_right); }
    float eyes_m() const { return static_cast<float>(numbers[1]) / 1000; }

    // Of the hand that aims: from the feet, and its heading and pitch.
    Vec3 hand_m() const { return Vec3(aiming(0), aiming(1), aiming(2)) / 1000.0F; }
    Point angles_rad() const { return Point(aiming(3), aiming(4)) / 1000.0; }

private:
    std::int16_t aiming(std::size_t column) const { return numbers.at((has(aims_left) ? 3 : 8) + column); }
};

}  // namespace muster
