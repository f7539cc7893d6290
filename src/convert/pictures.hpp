#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace muster::convert {

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;  // from the top left
};

inline constexpr std::size_t most_pixels = std::size_t{1} << 28U;

// TGA, PNG, JPEG, BMP, GIF or PSD. Nothing if it is none of these, damaged, or too large.
std::optional<Picture> decode_picture(std::string_view bytes);

// As PNG if it has clear pixels, and else as JPEG. It is halved until no side is longer than `most_side`.
std::string encode_picture(Picture picture, int most_side);

}  // namespace muster::convert
