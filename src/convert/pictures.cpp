#include "convert/pictures.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <memory>

namespace muster::convert {
namespace {

constexpr int channels = 4;
constexpr int jpeg_quality = 88;

Picture halved(const Picture& picture) {
    Picture half{(picture.width + 1) / 2, (picture.height + 1) / 2};
    half.rgba.reserve(static_cast<std::size_t>(half.width) * half.height * channels);
    const auto at = [&](int x, int y) {
        const auto row = static_cast<std::size_t>(std::min(y, picture.height - 1));
        return &picture.rgba[(row * picture.width + std::min(x, picture.width - 1)) * channels];
    };
    for (int y = 0; y < picture.height; y += 2) {
        for (int x = 0; x < picture.width; x += 2) {
            for (int c = 0; c < channels; ++c)
                half.rgba.push_back((at(x, y)[c] + at(x + 1, y)[c] + at(x, y + 1)[c] + at(x + 1, y + 1)[c] + 2) / 4);
        }
    }
    return half;
}

// Many TGA files have a fourth channel that is all zero, and mean nothing by it.
bool has_cut_outs(const Picture& picture) {
    std::size_t clear = 0;
    for (std::size_t i = 3; i < picture.rgba.size(); i += channels) clear += picture.rgba[i] < 128 ? 1 : 0;
    return clear > 0 && clear < picture.rgba.size() / channels;
}

void append(void* bytes, void* more, int count) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(more), static_cast<std::size_t>(count));
}

}  // namespace

std::optional<Picture> decode_picture(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    Picture picture;
    int own_channels = 0;
    if (stbi_info_from_memory(data, size, &picture.width, &picture.height, &own_channels) == 0) return std::nullopt;
    if (static_cast<double>(picture.width) * std::abs(picture.height) > most_pixels) return std::nullopt;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &picture.width, &picture.height, &own_channels, channels), stbi_image_free);
    if (!pixels || picture.width <= 0 || picture.height <= 0) return std::nullopt;
    picture.rgba.assign(pixels.get(),
                        pixels.get() + static_cast<std::size_t>(picture.width) * picture.height * channels);
    return picture;
}

std::string encode_picture(Picture picture, int most_side) {
    while (std::max(picture.width, picture.height) > most_side) picture = halved(picture);
    std::string bytes;
    if (has_cut_outs(picture)) {
        stbi_write_png_to_func(append, &bytes, picture.width, picture.height, channels, picture.rgba.data(), 0);
    } else {
        stbi_write_jpg_to_func(append, &bytes, picture.width, picture.height, channels, picture.rgba.data(),
                               jpeg_quality);
    }
    return bytes;
}

}  // namespace muster::convert
