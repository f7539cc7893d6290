#include "convert/gatherer.hpp"

#include <fmt/core.h>

#include <glm/geometric.hpp>

#include "convert/thinning.hpp"
#include "core/utf8.hpp"

namespace muster::convert {
namespace {

using mesh::Part;

constexpr std::size_t most_triangles_read = 6'000'000;
constexpr std::size_t most_triangles_kept = 300'000;  // which a phone still draws
constexpr std::size_t most_finishes = 2000;
constexpr std::size_t most_parts = 4000;
constexpr std::size_t description_bytes = 900;  // of a part or a finish, at most
constexpr std::size_t most_name_bytes = 100;
constexpr double farthest = 1e11;
constexpr mesh::Tint untinted{255, 255, 255, 255};

constexpr int longest_texture_side = 2048;
constexpr int shortest_texture_side = 16;
constexpr std::size_t most_texture_pixels = std::size_t{32} << 20U;

// One line of UTF-8. Old files are in Latin-1.
std::string plain_name(std::string_view raw) {
    const bool utf8 = is_utf8(raw);
    std::string name;
    for (const char c : raw) {
        const auto byte = static_cast<unsigned char>(c);
        if (name.size() >= most_name_bytes && (!utf8 || (byte & 0xc0U) != 0x80)) break;
        if (byte < 0x20 || byte == 0x7f) continue;
        if (byte < 0x80 || utf8) {
            name += c;
        } else if (byte >= 0xa0) {
            name += {static_cast<char>(0xc0U | byte >> 6U), static_cast<char>(0x80U | (byte & 0x3fU))};
        }
    }
    return name;
}

float share(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

template <class T>
void append(std::vector<T>& to, const std::vector<T>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

}  // namespace

Colour from_srgb(Colour colour) {
    for (int i = 0; i < 3; ++i) colour[i] = std::pow(share(colour[i]), 2.2F);
    return colour;
}

void Gatherer::begin_part(const std::string& name, const Look& look) {
    mesh::Mesh& mesh = made_.mesh;
    Look plain = look;
    for (float& value : plain.colour) value = share(value);
    // Exporters disagree on whether 0 is clear or opaque, and nobody models what cannot be seen.
    if (plain.colour[3] < 0.02F) plain.colour[3] = 1;
    const auto [finish, added] = finishes_.try_emplace(plain, mesh.finishes.size());
    if (added) mesh.finishes.push_back({plain_name(look.name), plain.colour});
    if (mesh.finishes.size() > most_finishes) {
        throw mesh::Fault(fmt::format("it has more than {} materials", most_finishes),
                          "merge its materials, or export a part of it");
    }
    const auto [part, is_new] = parts_.try_emplace({plain_name(name), finish->second}, mesh.parts.size());
    if (is_new) mesh.parts.push_back({part->first.first, finish->second});
    part_ = part->second;
    textured_ = !look.texture.empty();
}

void Gatherer::add(const std::array<Corner, 3>& triangle) {
    if (!std::ranges::all_of(triangle, [](const Corner& corner) { return glm::length(corner.at) < farthest; })) {
        ++broken_;
        return;
    }
    if (triangles_++ == 0) made_.origin = triangle[0].at;
    if (triangles_ > most_triangles_read) {
        throw mesh::Fault(fmt::format("it has more than {} million triangles", most_triangles_read / 1'000'000),
                          "simplify it in the program that made it, or export a part of it");
    }
    Part& part = made_.mesh.parts[part_];
    for (const Corner& corner : triangle) {
        part.corners.push_back(static_cast<std::uint32_t>(part.points.size()));
        part.points.emplace_back(corner.at - made_.origin);
        if (textured_) part.texels.push_back(std::isfinite(corner.texel.x + corner.texel.y) ? corner.texel : Vec2(0));
        mesh::Tint& tint = part.tints.emplace_back(untinted);
        for (int i = 0; i < 3; ++i) tint[i] = static_cast<std::uint8_t>(std::lround(255 * share(corner.tint[i])));
    }
}

void Gatherer::note(Note::Kind kind, std::string text, std::string fix) {
    if (std::ranges::count(made_.notes, text, &Note::text) == 0)
        made_.notes.push_back({kind, std::move(text), std::move(fix)});
}

// The largest keep their names, and the others become one part for each finish.
void Gatherer::merge_small_parts() {
    std::vector<Part>& parts = made_.mesh.parts;
    const std::size_t most = std::min(most_parts, most_bytes_ / 4 / description_bytes);
    if (parts.size() <= most) return;
    note(Note::Kind::left_out, fmt::format("the names of its {} smallest parts", parts.size() - most / 2));
    std::ranges::stable_sort(parts, std::greater(), [](const Part& part) { return part.corners.size(); });
    std::map<std::uint32_t, Part> merged;
    for (; parts.size() > most / 2; parts.pop_back()) {
        const Part& small = parts.back();
        Part& into = merged.try_emplace(small.finish, Part{"", small.finish}).first->second;
        for (const std::uint32_t corner : small.corners)
            into.corners.push_back(corner + static_cast<std::uint32_t>(into.points.size()));
        append(into.points, small.points);
        append(into.texels, small.texels);
        append(into.tints, small.tints);
    }
    for (auto& [finish, part] : merged) parts.push_back(std::move(part));
}

void Gatherer::add_textures(const TextureSource& textures) {
    mesh::Mesh& mesh = made_.mesh;
    std::map<std::string, std::optional<std::uint32_t>> numbers;
    for (const auto& [look, finish] : finishes_) {
        if (!look.texture.empty()) numbers[look.texture];
    }
    int side = longest_texture_side;
    while (numbers.size() * side * side > most_texture_pixels) side /= 2;
    for (std::size_t bytes = most_bytes_; bytes > most_bytes_ / 2 && side >= shortest_texture_side; side /= 2) {
        bytes = 0;
        mesh.pictures.clear();
        int longest = 0;
        for (auto& [reference, number] : numbers) {
            std::optional<Picture> picture = textures(reference);
            if (!picture) continue;
            longest = std::max({longest, picture->width, picture->height});
            number = mesh.pictures.size();
            bytes += mesh.pictures.emplace_back(encode_picture(std::move(*picture), side)).size();
        }
        if (longest > side && bytes <= most_bytes_ / 2)
            note(Note::Kind::left_out, fmt::format("the detail of textures beyond {} pixels a side", side));
    }
    for (const auto& [look, number] : finishes_) {
        mesh::Finish& finish = mesh.finishes[number];
        if (look.texture.empty()) continue;
        finish.picture = numbers[look.texture];
        if (finish.picture && !look.texture_is_tinted) finish.colour = {1, 1, 1, finish.colour[3]};
    }
}

mesh::Conversion Gatherer::finish(const TextureSource& textures) {
    mesh::Mesh& mesh = made_.mesh;
    const auto expect_triangles = [&] {
        std::erase_if(mesh.parts, [](const Part& part) { return part.corners.empty(); });
        if (!mesh.parts.empty()) return;
        throw mesh::Fault("it has no faces", "export it again with its surfaces; a point cloud must be meshed first");
    };
    expect_triangles();
    if (broken_ > 0) note(Note::Kind::left_out, fmt::format("triangles whose corners are not finite: {}", broken_));
    merge_small_parts();
    add_textures(textures);
    for (Part& part : mesh.parts) {
        if (!mesh.finishes[part.finish].picture) part.texels.clear();
        if (std::ranges::count(part.tints, untinted) == std::ssize(part.tints)) part.tints.clear();
        weld(part);
    }
    std::size_t taken = description_bytes * (mesh.parts.size() + mesh.finishes.size() + 1);
    for (const std::string& picture : mesh.pictures) taken += picture.size() + description_bytes;
    if (taken >= most_bytes_)
        throw mesh::Fault("its materials alone are too large", "merge its materials, or import fewer meshes at once");
    if (thin(mesh, most_triangles_kept, most_bytes_ - taken) > 0) {
        note(Note::Kind::left_out,
             fmt::format("its finest detail: {} triangles are simplified to {}", triangles_, count_triangles(mesh)));
    }
    expect_triangles();
    return std::move(made_);
}

}  // namespace muster::convert
