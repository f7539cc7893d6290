#include "links/trackers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <glm/matrix.hpp>
#include <numbers>

namespace muster::links {
namespace {

constexpr double farthest_m = 1000;
constexpr double most_bodies = 256;

// A line's numbers. Its brackets only group them, and senders differ in where they put them.
class Numbers {
public:
    explicit Numbers(std::string_view text) : text_(text) {}

    bool failed() const { return failed_; }
    bool is_whole() {
        skip();
        return !failed_ && text_.empty();
    }

    double next(double low, double high) {
        skip();
        double value = 0;
        const auto [end, error] = std::from_chars(text_.data(), text_.data() + text_.size(), value);
        text_.remove_prefix(static_cast<std::size_t>(end - text_.data()));
        failed_ = failed_ || error != std::errc() || !(value >= low && value <= high);
        return failed_ ? 0 : value;
    }
    std::uint32_t count(double most) {
        const double value = next(0, most);
        failed_ = failed_ || value != std::floor(value);
        return static_cast<std::uint32_t>(value);
    }
    std::uint32_t bits() { return static_cast<std::uint32_t>(static_cast<std::int64_t>(next(-0x1p31, 0x1p32 - 1))); }

private:
    void skip() { text_.remove_prefix(std::min(text_.find_first_not_of(" \t[]"), text_.size())); }

    std::string_view text_;
    bool failed_ = false;
};

// Millimetres, and a matrix that comes column by column. The angles between them say the same again.
bool read_pose(Numbers& numbers, bool with_angles, TrackedBody& body) {
    for (int axis = 0; axis < 3; ++axis) body.at_m[axis] = numbers.next(-1000 * farthest_m, 1000 * farthest_m) / 1000;
    for (int angle = 0; with_angles && angle < 3; ++angle) numbers.next(-720, 720);
    for (int cell = 0; cell < 9; ++cell) body.turn[cell / 3][cell % 3] = numbers.next(-1.01, 1.01);
    return !body.seen || std::abs(glm::determinant(body.turn) - 1) < 0.05;
}

bool read_line(std::string_view kind, Numbers numbers, std::vector<TrackedBody>& bodies) {
    const bool newer = kind == "6df2";
    if (newer) numbers.count(most_bodies);  // how many there are, told or not
    for (std::uint32_t left = numbers.count(most_bodies); left > 0 && !numbers.failed(); --left) {
        TrackedBody& body = bodies.emplace_back();
        body.id = fmt::format("{} {}", kind == "6d" ? "body" : "flystick", numbers.count(most_bodies) + 1);
        body.seen = numbers.next(-1, 1) >= 0;
        if (kind == "6df") body.buttons = numbers.bits();
        const std::uint32_t buttons = newer ? numbers.count(256) : 0;
        const std::uint32_t axes = newer ? numbers.count(64) : 0;
        if (!read_pose(numbers, !newer, body)) return false;
        for (std::uint32_t word = 0; 32 * word < buttons; ++word) {
            const std::uint32_t bits = numbers.bits();
            if (word == 0) body.buttons = bits;
        }
        for (std::uint32_t axis = 0; axis < axes; ++axis) {
            const double value = numbers.next(-1, 1);
            if (axis < 2) body.stick[static_cast<int>(axis)] = value;
        }
    }
    return numbers.is_whole();
}

}  // namespace

std::optional<std::vector<TrackedBody>> read_dtrack(std::string_view packet) {
    packet = packet.substr(0, packet.find('\0'));
    std::vector<TrackedBody> bodies;
    bool known = false;
    while (!packet.empty()) {
        const std::string_view line = packet.substr(0, packet.find_first_of("\r\n"));
        packet.remove_prefix(std::min(line.size() + 1, packet.size()));
        const std::string_view kind = line.substr(0, line.find(' '));
        const bool of_bodies = kind == "6d" || kind == "6df" || kind == "6df2";
        known = known || of_bodies || kind == "fr";
        if (of_bodies && !read_line(kind, Numbers(line.substr(kind.size())), bodies)) return std::nullopt;
    }
    return known ? std::optional(bodies) : std::nullopt;
}

// Six little-endian doubles: x, y and z in centimetres, then yaw, pitch and roll in degrees.
std::optional<std::vector<TrackedBody>> read_opentrack(std::string_view packet) {
    std::array<double, 6> values{};
    if (packet.size() != sizeof values) return std::nullopt;
    for (std::size_t i = 0; i < values.size(); ++i) {
        std::uint64_t bits = 0;
        for (std::size_t byte = 8; byte-- > 0;) bits = bits << 8U | static_cast<unsigned char>(packet[8 * i + byte]);
        values.at(i) = std::bit_cast<double>(bits);
        if (!(std::abs(values.at(i)) <= (i < 3 ? 100 * farthest_m : 720))) return std::nullopt;
    }
    constexpr double degree = std::numbers::pi / 180;
    const auto [x, y, z, yaw, pitch, roll] = values;
    return {{{"opentrack", true, Point3(x, y, z) / 100.0, turn_of(-yaw * degree, pitch * degree, roll * degree)}}};
}

glm::dmat3 turn_of(double heading_rad, double pitch_rad, double roll_rad) {
    const auto about = [](int axis, double angle) {
        const int next = (axis + 1) % 3;
        const int last = (axis + 2) % 3;
        glm::dmat3 turn(1);
        turn[next][next] = turn[last][last] = std::cos(angle);
        turn[next][last] = std::sin(angle);
        turn[last][next] = -std::sin(angle);
        return turn;
    };
    return about(2, heading_rad) * about(0, pitch_rad) * about(1, roll_rad);
}

}  // namespace muster::links
