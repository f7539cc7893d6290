#include "mesh/base64.hpp"

#include <array>
#include <cstdint>

namespace muster::mesh {
namespace {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t stranger = 255;

constexpr std::array<std::uint8_t, 256> values = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(stranger);
    for (std::size_t i = 0; i < digits.size(); ++i)
        table[static_cast<unsigned char>(digits[i])] = static_cast<std::uint8_t>(i);
    return table;
}();

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        pending = pending << 8U | static_cast<unsigned char>(byte);
        for (bits += 8; bits >= 6; bits -= 6) text += digits[pending >> (bits - 6) & 63U];
    }
    if (bits > 0) text += digits[pending << (6 - bits) & 63U];
    text.append(-text.size() % 4, '=');
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t pending = 0;
    unsigned bits = 0;
    for (const char c : text.substr(0, text.find_last_not_of("= \n") + 1)) {
        if (c == ' ' || c == '\n') continue;
        const std::uint8_t value = values[static_cast<unsigned char>(c)];
        if (value == stranger) return std::nullopt;
        pending = pending << 6U | value;
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes += static_cast<char>(pending >> bits & 255U);
    }
    return bytes;
}

}  // namespace muster::mesh
