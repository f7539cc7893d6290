#pragma once

#include <functional>
#include <map>

#include "convert/pictures.hpp"
#include "mesh/conversion.hpp"

namespace muster::convert {

using Colour = std::array<float, 4>;  // linear red, green and blue, and opacity
inline constexpr Colour white{1, 1, 1, 1};

Colour from_srgb(Colour colour);

struct Look {
    std::string name;
    Colour colour = white;
    std::string texture;             // as the file refers to it
    bool texture_is_tinted = false;  // by the colour, which otherwise only stands in for it
    auto operator<=>(const Look&) const = default;
};

struct Corner {
    Point3 at{0};
    Vec2 texel{0};  // from the top left
    Colour tint = white;
};

// Takes what a parser finds, and makes a mesh of it that is within the limits.
class Gatherer {
public:
    using Note = mesh::Conversion::Note;

    // Gives a texture, or says by a note why not.
    using TextureSource = std::function<std::optional<Picture>(const std::string& reference)>;

    explicit Gatherer(std::size_t most_bytes) : most_bytes_(most_bytes) {}

    void begin_part(const std::string& name, const Look& look);
    void add(const std::array<Corner, 3>& triangle);  // to that part
    void note(Note::Kind kind, std::string text, std::string fix = "");

    // Throws mesh::Fault if there is no triangle.
    mesh::Conversion finish(const TextureSource& textures);

private:
    void merge_small_parts();
    void add_textures(const TextureSource& textures);

    std::size_t most_bytes_;
    mesh::Conversion made_;
    std::map<Look, std::uint32_t> finishes_;
    std::map<std::pair<std::string, std::uint32_t>, std::size_t> parts_;
    std::size_t part_ = 0;
    bool textured_ = false;
    std::size_t triangles_ = 0;
    std::size_t broken_ = 0;
};

}  // namespace muster::convert
