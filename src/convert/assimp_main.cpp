// muster-assimp: converts 3DS, OBJ and glTF.

#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <assimp/Importer.hpp>
#include <cstring>
#include <set>

#include "convert/companion.hpp"
#include "schema/text.hpp"

namespace muster::convert {
namespace {

using Kind = Gatherer::Note::Kind;
using Matrix = aiMatrix4x4t<double>;

constexpr int most_levels = 500;

// All that assimp can open: the mesh, under a name that tells its format, and its neighbours.
class Files : public Assimp::IOSystem {
public:
    explicit Files(Job& job) : job_(job), own_name_("muster-mesh." + job.format) {
        contents_[job.file] = bytes_of(job.file);
    }

    const std::string& own_name() const { return own_name_; }
    std::string_view own_bytes() const { return contents_.at(job_.file); }
    const std::vector<std::string>& missing() const { return missing_; }

    bool Exists(const char* name) const override { return name == own_name_ || job_.neighbours.find(name); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        // In place of a missing material library, assimp asks for the one that is named like the mesh.
        const bool guess = std::string_view(name).ends_with("muster-mesh.mtl");
        const std::optional<std::filesystem::path> file =
            name == own_name_ ? job_.file : job_.neighbours.find(guess ? job_.file.stem().string() + ".mtl" : name);
        if (!file) {
            if (!guess) missing_.emplace_back(name);
            return nullptr;
        }
        if (guess) missing_.clear();
        if (!contents_.contains(*file)) contents_[*file] = bytes_of(*file);
        const std::string& bytes = contents_[*file];
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }

private:
    Job& job_;
    std::string own_name_;
    std::map<std::filesystem::path, std::string> contents_;
    std::vector<std::string> missing_;
};

// The binary formats state their length. assimp reads what there is of a 3DS file, and says nothing.
void check_length(std::string_view format, std::string_view bytes) {
    if (format != "3ds" && format != "glb") return;
    const std::size_t offset = format == "3ds" ? 2 : 8;
    std::uint32_t stated = 0;
    if (bytes.size() < offset + sizeof stated) refuse_as_cut_short();
    std::memcpy(&stated, &bytes[offset], sizeof stated);
    if (stated > bytes.size()) refuse_as_cut_short();
}

// Or it would try its dozens of other parsers on a file that it does not recognise.
std::vector<std::unique_ptr<Assimp::BaseImporter>> remove_other_parsers(Assimp::Importer& importer,
                                                                        const std::string& format) {
    std::vector<std::unique_ptr<Assimp::BaseImporter>> removed;
    for (std::size_t i = importer.GetImporterCount(); i-- > 0;) {
        Assimp::BaseImporter* parser = importer.GetImporter(i);
        std::set<std::string> endings;
        parser->GetExtensionList(endings);
        if (!endings.contains(format) && importer.UnregisterLoader(parser) == aiReturn_SUCCESS)
            removed.emplace_back(parser);
    }
    return removed;
}

class Walker {
public:
    Walker(Job& job, const aiScene& scene) : job_(job), scene_(scene), is_gltf_(job.format.starts_with("gl")) {}

    mesh::Conversion convert() {
        // assimp turns a 3DS model so that y is up. This turns it back.
        const Matrix back(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
        walk(*scene_.mRootNode, job_.format == "3ds" ? back : Matrix(), "", 0);
        if (lines_ > 0) job_.gatherer.note(Kind::left_out, fmt::format("points and lines: {}", lines_));
        if (scene_.HasAnimations()) job_.gatherer.note(Kind::left_out, "its animation");
        return job_.gatherer.finish([this](const std::string& reference) { return texture(reference); });
    }

private:
    void walk(const aiNode& node, const Matrix& outer, const std::string& outer_name, int level) {
        if (level > most_levels) throw mesh::Fault("its objects are nested too deeply", "export it flattened");
        const Matrix placed = outer * static_cast<Matrix>(node.mTransformation);
        const std::string_view own = node.mName.C_Str();
        const bool made_up = own.empty() || own.starts_with("muster-mesh") || own.starts_with("nodes[") ||
                             own.starts_with("$$$") || own.starts_with("<3DS") || own == "defaultobject" ||
                             own == "ROOT" || own.starts_with("3DSMesh_");
        const std::string name = made_up ? outer_name : std::string(own);
        for (const unsigned number : std::span(node.mMeshes, node.mNumMeshes)) {
            if (number < scene_.mNumMeshes) add(*scene_.mMeshes[number], placed, name);
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) walk(*child, placed, name, level + 1);
    }

    Colour linear(const aiColor4D& colour) const {
        const Colour given{colour.r, colour.g, colour.b, colour.a};
        return is_gltf_ ? given : from_srgb(given);
    }

    Look look_of(const aiMesh& mesh, unsigned& channel) const {
        if (mesh.mMaterialIndex >= scene_.mNumMaterials) return {};
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        aiString name;
        material.Get(AI_MATKEY_NAME, name);
        const bool is_default = name == aiString(AI_DEFAULT_MATERIAL_NAME) || name == aiString("%%%DEFAULT");
        aiColor4D colour(1, 1, 1, 1);
        if (!is_default || !mesh.HasVertexColors(0)) material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        material.Get(AI_MATKEY_OPACITY, colour.a);
        aiString texture;
        material.GetTexture(aiTextureType_DIFFUSE, 0, &texture, nullptr, &channel);
        if (!mesh.HasTextureCoords(channel)) channel = 0;
        return {is_default ? "" : name.C_Str(), linear(colour), mesh.HasTextureCoords(channel) ? texture.C_Str() : "",
                is_gltf_};
    }

    void add(const aiMesh& mesh, const Matrix& placed, const std::string& name) {
        unsigned channel = 0;
        job_.gatherer.begin_part(name, look_of(mesh, channel));
        const auto corner = [&](unsigned i) {
            if (i >= mesh.mNumVertices)
                throw mesh::Fault("a face has a corner that does not exist", "export the model again");
            const aiVector3D& own = mesh.mVertices[i];
            const aiVector3t<double> at = placed * aiVector3t<double>(own.x, own.y, own.z);
            Corner made{{at.x, at.y, at.z}};
            if (mesh.HasTextureCoords(channel))
                made.texel = {mesh.mTextureCoords[channel][i].x, 1 - mesh.mTextureCoords[channel][i].y};
            if (mesh.HasVertexColors(0)) made.tint = linear(mesh.mColors[0][i]);
            return made;
        };
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices == 3) {
                job_.gatherer.add({corner(face.mIndices[0]), corner(face.mIndices[1]), corner(face.mIndices[2])});
            } else {
                ++lines_;
            }
        }
    }

    std::optional<Picture> texture(const std::string& reference) {
        const aiTexture* embedded = scene_.GetEmbeddedTexture(reference.c_str());
        if (embedded == nullptr) return job_.texture(reference);
        // These formats embed whole files, for which the width is the number of bytes.
        std::optional<Picture> picture =
            decode_picture({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
        if (!picture) job_.note_unreadable(reference);
        return picture;
    }

    Job& job_;
    const aiScene& scene_;
    bool is_gltf_;
    std::size_t lines_ = 0;
};

mesh::Conversion convert_file(Job& job) {
    Assimp::Importer importer;
    auto* files = new Files(job);
    importer.SetIOHandler(files);  // which owns it
    check_length(job.format, files->own_bytes());
    const auto other_parsers = remove_other_parsers(importer, job.format);
    const aiScene* scene = importer.ReadFile(files->own_name(), aiProcess_Triangulate | aiProcess_TransformUVCoords);
    if (scene != nullptr && scene->mRootNode != nullptr) {
        for (const std::string& name : files->missing()) job.note_missing("file", name);
        return Walker(job, *scene).convert();
    }
    if (job.format != "obj" && !files->missing().empty()) {
        throw mesh::Fault(fmt::format("its data is in {}, which was not found", schema::quoted(files->missing()[0])),
                          "put that file beside the mesh, or import it together with the mesh");
    }
    std::string reason = std::string(importer.GetErrorString()).substr(0, 200);
    if (reason.starts_with("No suitable reader")) reason = "it is not of the format that its name says";
    std::ranges::replace_if(reason, [](char c) { return c < ' ' || c > '~'; }, ' ');
    throw mesh::Fault(fmt::format("it cannot be read as a mesh: {}", reason),
                      "export it again from the program that made it, best as an uncompressed .glb");
}

}  // namespace
}  // namespace muster::convert

int main(int argc, char** argv) {
    return muster::convert::run_companion({argv, static_cast<std::size_t>(argc)}, muster::convert::convert_file);
}
