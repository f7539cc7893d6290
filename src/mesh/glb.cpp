#include "mesh/glb.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstring>
#include <nlohmann/json.hpp>
#include <numbers>

namespace muster::mesh {
namespace {

using Json = nlohmann::json;

static_assert(std::endian::native == std::endian::little, "as GLB is");

constexpr std::uint32_t glb_magic = 0x46546c67;
constexpr std::uint32_t json_chunk = 0x4e4f534a;
constexpr std::uint32_t binary_chunk = 0x004e4942;
constexpr std::size_t json_start = 20;
constexpr std::size_t most_json_bytes = std::size_t{8} << 20U;
constexpr int subset_version = 1;
constexpr float farthest = 1e12F;  // so that areas stay finite

// glTF's names for a kind of element.
struct Element {
    int component;
    const char* type;
};
constexpr Element point_element{5126, "VEC3"};
constexpr Element texel_element{5126, "VEC2"};
constexpr Element tint_element{5121, "VEC4"};
constexpr Element corner_element{5125, "SCALAR"};

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

template <class T>
std::string_view bytes_of(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

class Writer {
public:
    explicit Writer(const Mesh& mesh) {
        json_["asset"] = {{"version", "2.0"}, {"generator", "Muster"}, {"extras", {{"muster", subset_version}}}};
        Json children = Json::array();
        for (const Part& part : mesh.parts) {
            json_["nodes"].push_back({{"name", part.name}, {"mesh", children.size()}});
            children.push_back(children.size());
            add_part(part);
        }
        // In glTF y is up, so other programs are told to turn it.
        constexpr double half = std::numbers::sqrt2 / 2;
        json_["nodes"].push_back({{"rotation", {-half, 0, 0, half}}, {"children", children}});
        json_["scenes"][0]["nodes"][0] = children.size();
        json_["scene"] = 0;
        for (const Finish& finish : mesh.finishes) add_finish(finish, mesh);
        for (const std::string& picture : mesh.pictures) {
            json_["textures"].push_back({{"source", json_["images"].size()}});
            const std::size_t view = add_view(picture);
            json_["images"].push_back(
                {{"bufferView", view}, {"mimeType", is_png(picture) ? "image/png" : "image/jpeg"}});
        }
        json_["buffers"][0]["byteLength"] = binary_.size();
    }

    std::string bytes() const {
        std::string text = json_.dump(-1, ' ', false, Json::error_handler_t::replace);
        text.append(-text.size() % 4, ' ');
        const auto size = [](std::size_t bytes) { return static_cast<std::uint32_t>(bytes); };
        const std::vector<std::uint32_t> head{glb_magic, 2, size(json_start + text.size() + 8 + binary_.size()),
                                              size(text.size()), json_chunk};
        const std::vector<std::uint32_t> between{size(binary_.size()), binary_chunk};
        return std::string(bytes_of(head)).append(text).append(bytes_of(between)).append(binary_);
    }

private:
    std::size_t add_view(std::string_view bytes) {
        Json& views = json_["bufferViews"];
        views.push_back({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}});
        binary_.append(bytes).append(-bytes.size() % 4, '\0');
        return views.size() - 1;
    }

    template <class T>
    std::size_t add_accessor(const std::vector<T>& values, Element element) {
        const std::size_t view = add_view(bytes_of(values));
        Json& accessors = json_["accessors"];
        accessors.push_back({{"bufferView", view},
                             {"count", values.size()},
                             {"componentType", element.component},
                             {"type", element.type}});
        return accessors.size() - 1;
    }

    void add_part(const Part& part) {
        Json primitive{{"material", part.finish}};
        Json& attributes = primitive["attributes"];
        attributes["POSITION"] = add_accessor(part.points, point_element);
        Bounds bounds;
        for (const Vec3 point : part.points) bounds.add(point);
        json_["accessors"].back()["min"] = {bounds.low.x, bounds.low.y, bounds.low.z};
        json_["accessors"].back()["max"] = {bounds.high.x, bounds.high.y, bounds.high.z};
        if (!part.texels.empty()) attributes["TEXCOORD_0"] = add_accessor(part.texels, texel_element);
        if (!part.tints.empty()) {
            attributes["COLOR_0"] = add_accessor(part.tints, tint_element);
            json_["accessors"].back()["normalized"] = true;
        }
        primitive["indices"] = add_accessor(part.corners, corner_element);
        json_["meshes"].push_back({{"name", part.name}, {"primitives", Json::array({primitive})}});
    }

    void add_finish(const Finish& finish, const Mesh& mesh) {
        Json surface{{"baseColorFactor", finish.colour}, {"metallicFactor", 0}};
        if (finish.picture) surface["baseColorTexture"]["index"] = *finish.picture;
        const bool cut_out = finish.picture && is_png(mesh.pictures.at(*finish.picture));
        json_["materials"].push_back({{"name", finish.name},
                                      {"doubleSided", true},
                                      {"alphaMode", finish.colour[3] < 1 ? "BLEND"
                                                    : cut_out            ? "MASK"
                                                                         : "OPAQUE"},
                                      {"pbrMetallicRoughness", surface}});
    }

    Json json_;
    std::string binary_;
};

void expect(bool holds, std::string_view what) {
    if (!holds) throw Fault(fmt::format("it is damaged: {}", what), "make it again with muster import");
}

[[noreturn]] void refuse_foreign() {
    throw Fault("it is not a mesh that Muster has converted",
                "convert it with 'muster import FILE -o SCENARIO', and name the .glb file that this writes");
}

std::size_t word_at(std::string_view bytes, std::size_t offset) {
    expect(offset + 4 <= bytes.size(), "it is cut short");
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], sizeof word);
    return word;
}

class Reader {
public:
    Reader(const Json& json, std::string_view binary) : json_(json), binary_(binary), unread_(binary.size()) {}

    Mesh mesh() {
        Mesh mesh;
        if (json_.contains("images")) {
            for (const Json& image : json_.at("images")) {
                const std::string& picture = mesh.pictures.emplace_back(view(image));
                expect(is_png(picture) || picture.starts_with("\xff\xd8"), "a picture is neither PNG nor JPEG");
            }
        }
        for (const Json& material : json_.at("materials")) {
            const Json& surface = material.at("pbrMetallicRoughness");
            Finish finish{material.at("name"), surface.at("baseColorFactor")};
            if (surface.contains("baseColorTexture")) finish.picture = whole(surface.at("baseColorTexture"), "index");
            expect(!finish.picture || *finish.picture < mesh.pictures.size(), "a picture is missing");
            mesh.finishes.push_back(std::move(finish));
        }
        for (const Json& entry : json_.at("meshes")) {
            mesh.parts.push_back(part(entry));
            expect(mesh.parts.back().finish < mesh.finishes.size(), "a material is missing");
        }
        expect(!mesh.parts.empty(), "it has no triangles");
        return mesh;
    }

private:
    static std::uint32_t whole(const Json& object, const char* key) {
        const Json& value = object.at(key);
        expect(value.is_number_unsigned() && value.get<std::uint64_t>() >> 32U == 0, "a count is out of range");
        return value;
    }

    // Views do not overlap, so a small file cannot stand for a large mesh.
    std::string_view view(const Json& user) {
        const Json& entry = json_.at("bufferViews").at(whole(user, "bufferView"));
        const std::size_t start = whole(entry, "byteOffset");
        const std::size_t length = whole(entry, "byteLength");
        expect(start % 4 == 0 && start + length <= binary_.size() && length <= unread_, "some of its data is missing");
        unread_ -= length;
        return binary_.substr(start, length);
    }

    template <class T>
    std::vector<T> values(const Json& user, const char* key, Element element) {
        if (!user.contains(key)) return {};
        const Json& accessor = json_.at("accessors").at(whole(user, key));
        const std::string_view bytes = view(accessor);
        expect(accessor.at("componentType") == element.component && accessor.at("type") == element.type &&
                   !bytes.empty() && bytes.size() == whole(accessor, "count") * sizeof(T),
               "a list is not of the size that it states");
        std::vector<T> read(bytes.size() / sizeof(T));
        std::memcpy(static_cast<void*>(read.data()), bytes.data(), bytes.size());
        return read;
    }

    Part part(const Json& entry) {
        const Json& primitive = entry.at("primitives").at(0);
        const Json& attributes = primitive.at("attributes");
        Part part{entry.at("name"),
                  whole(primitive, "material"),
                  values<Vec3>(attributes, "POSITION", point_element),
                  values<Vec2>(attributes, "TEXCOORD_0", texel_element),
                  values<Tint>(attributes, "COLOR_0", tint_element),
                  values<std::uint32_t>(primitive, "indices", corner_element)};
        const std::size_t count = part.points.size();
        expect((part.texels.empty() || part.texels.size() == count) &&
                   (part.tints.empty() || part.tints.size() == count) && !part.corners.empty() &&
                   part.corners.size() % 3 == 0 && std::ranges::max(part.corners) < count,
               "a part's lists do not fit each other");
        for (const Vec3 p : part.points)
            expect(std::abs(p.x) + std::abs(p.y) + std::abs(p.z) < farthest, "a point is not finite");
        return part;
    }

    const Json& json_;
    std::string_view binary_;
    std::size_t unread_;
};

}  // namespace

std::string write_glb(const Mesh& mesh) { return Writer(mesh).bytes(); }

Mesh read_glb(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) refuse_foreign();
    expect(word_at(bytes, 8) == bytes.size(), "it is not as long as it states");
    const std::size_t json_bytes = word_at(bytes, 12);
    if (json_bytes > most_json_bytes) refuse_foreign();
    expect(json_start + json_bytes <= bytes.size(), "it is cut short");
    const Json json = Json::parse(bytes.substr(json_start, json_bytes), nullptr, false);
    expect(json.is_object(), "its description is not JSON");
    try {
        const Json::json_pointer mark("/asset/extras/muster");
        if (!json.contains(mark) || json.at(mark) != subset_version) refuse_foreign();
        const std::size_t end = json_start + json_bytes;
        expect(word_at(bytes, end + 4) == binary_chunk, "it has no data");
        return Reader(json, bytes.substr(end + 8)).mesh();
    } catch (const Json::exception&) {
        expect(false, "its description is incomplete");
        return {};
    }
}

}  // namespace muster::mesh
