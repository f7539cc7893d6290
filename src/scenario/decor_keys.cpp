// The keys of finishes and textures.

#include <fmt/core.h>

#include <charconv>

#include "scenario/keys.hpp"

namespace muster {
namespace {

using namespace schema;
using enum Need;

bool read_colour(Reader& reader, Node node, std::uint32_t& colour) {
    const std::string_view digits = node.text().substr(node.text().starts_with('#') ? 1 : 0);
    return (digits.size() == 6 && std::from_chars(digits.begin(), digits.end(), colour, 16).ptr == digits.end()) ||
           reader.reject(node, "a colour", "write six hexadecimal digits in quotes, as in \"#d4ac7c\"");
}

Codec<std::uint32_t> colour() {
    return {{Type::Kind::text}, read_colour, [](std::uint32_t value) {
                return Value::of_text(fmt::format("#{:06x}", value));
            }};
}

const Table<Finish>& finish_keys() {
    static const Table<Finish> table(
        {"finish"},
        {
            {"texture", &Finish::texture, id(), required, "one of the palette, or of `textures`"},
            {"colour", &Finish::colour, maybe(colour()), optional, "tints it, as in \"#d4ac7c\"; white by default"},
            {"turn", &Finish::turn_deg, number({-360, 360, "degrees"}), optional, "anticlockwise; 0 by default"},
            {"scale", &Finish::scale, number({0.05, 50, ""}), optional, "times its usual size; 1 by default"},
            {"flip", &Finish::flip, boolean(), optional, "whether it is mirrored; false by default"},
        });
    return table;
}

bool settle_texture(Reader& reader, const Fields& fields, Texture& /*texture*/) {
    constexpr std::size_t most_textures = 32;
    reader.count(fields.origin(), "textures", 1, most_textures);
    return !fields.broken("id");
}

}  // namespace

const Table<RoomFinish>& room_finish_keys() {
    static const Table<RoomFinish> table(
        {"look"}, {{"floor", &RoomFinish::floor, maybe(finish_keys().codec()), optional, "of its floor"},
                   {"walls", &RoomFinish::walls, maybe(finish_keys().codec()), optional, "of its walls"},
                   {"ceiling", &RoomFinish::ceiling, maybe(finish_keys().codec()), optional, "of its ceiling"}});
    return table;
}

const Table<Texture>& texture_keys() {
    static const Table<Texture> table(
        {"texture", "#texture"},
        {
            {"id", &Texture::id, id(), required, "the name by which finishes know it"},
            {"size", &Texture::size_m, number({0.02, 100, "m"}), optional, "the side of one repeat; 1 by default"},
            {"image", &Texture::image, text(), required, "a PNG or JPEG of up to 1 MB: its path, or a data URL"},
        },
        settle_texture);
    return table;
}

}  // namespace muster
