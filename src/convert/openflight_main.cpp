// muster-openflight: converts OpenFlight, as it looks from close by and at rest.

#include <fmt/core.h>

#include <osg/Billboard>
#include <osg/Geometry>
#include <osg/LOD>
#include <osg/Material>
#include <osg/ProxyNode>
#include <osg/Sequence>
#include <osg/Texture>
#include <osg/Transform>
#include <osg/TriangleIndexFunctor>
#include <osgDB/Registry>
#include <osgSim/DOFTransform>
#include <osgSim/MultiSwitch>
#include <sstream>

#include "convert/companion.hpp"
#include "mesh/signal_heads.hpp"
#include "schema/text.hpp"

namespace muster::convert {
namespace {

namespace fs = std::filesystem;
using Kind = Gatherer::Note::Kind;

constexpr int most_levels = 500;
constexpr float close_by_m = 2;

// The plugin reads what there is of a damaged file, and says nothing.
void check_records(std::string_view bytes) {
    constexpr unsigned header = 1;
    constexpr unsigned push = 10;
    constexpr unsigned pop = 11;
    constexpr unsigned swapped_pop = 0x0b00;  // with which old versions of Creator end a file
    const auto word = [&](std::size_t at) {
        return 256U * static_cast<unsigned char>(bytes[at]) + static_cast<unsigned char>(bytes[at + 1]);
    };
    if (bytes.size() < 4 || word(0) != header)
        throw mesh::Fault("it is not an OpenFlight file", "check that it is the right file, or export it again");
    int level = 0;
    for (std::size_t at = 0; at + 4 <= bytes.size(); at += word(at + 2)) {
        if (word(at) == swapped_pop || (word(at) == 0 && level == 0)) return;
        if (word(at + 2) < 4)
            throw mesh::Fault(fmt::format("it is damaged at byte {}", at), "copy it again, or export it again");
        if (at + word(at + 2) > bytes.size()) refuse_as_cut_short();
        level += static_cast<int>(word(at) == push) - static_cast<int>(word(at) == pop);
    }
    if (level > 0) refuse_as_cut_short();
}

// The plugin crashes on a face whose colour is in no palette. This white one gives way to the file's own.
void add_palette(std::string& bytes) {
    constexpr std::size_t size = 4228;
    std::string record{0, 32, static_cast<char>(size >> 8U), static_cast<char>(size & 0xffU)};
    record.resize(132, 0);
    record.resize(size, '\xff');
    bytes.insert(256U * static_cast<unsigned char>(bytes[2]) + static_cast<unsigned char>(bytes[3]), record);
}

// The plugin opens no file by itself. Each texture is a blank that carries its reference, to be read if it is used.
struct AnyName : osgDB::FindFileCallback {
    std::string findDataFile(const std::string& name, const osgDB::Options*, osgDB::CaseSensitivity) override {
        return name;
    }
};

struct Blanks : osgDB::ReadFileCallback {
    using Result = osgDB::ReaderWriter::ReadResult;

    Result readImage(const std::string& name, const osgDB::Options*) override {
        const osg::ref_ptr<osg::Image> image = new osg::Image;
        image->allocateImage(1, 1, 1, GL_RGB, GL_UNSIGNED_BYTE);
        image->setFileName(name);
        return image.get();
    }
    Result readObject(const std::string&, const osgDB::Options*) override { return Result::FILE_NOT_FOUND; }
    Result readNode(const std::string&, const osgDB::Options*) override { return Result::FILE_NOT_FOUND; }
    Result readShader(const std::string&, const osgDB::Options*) override { return Result::FILE_NOT_FOUND; }
};

// SGI's format, which most OpenFlight textures have.
std::optional<Picture> decode_sgi(const fs::path& file) {
    std::string bytes = bytes_of(file);
    const osgDB::ReaderWriter* plugin = osgDB::Registry::instance()->getReaderWriterForExtension("rgb");
    if (!bytes.starts_with("\x01\xda") || plugin == nullptr) return std::nullopt;
    std::istringstream stream(std::move(bytes));
    const osg::ref_ptr<osg::Image> image = plugin->readImage(stream).takeImage();
    if (!image || !image->valid()) return std::nullopt;
    Picture picture{image->s(), image->t()};
    for (int y = picture.height; y-- > 0;) {
        for (int x = 0; x < picture.width; ++x) {
            const osg::Vec4 colour = image->getColor(x, y);
            for (int i = 0; i < 4; ++i) picture.rgba.push_back(static_cast<std::uint8_t>(std::lround(255 * colour[i])));
        }
    }
    return picture;
}

float nearest_range_of(const osg::Node& node) {
    float nearest = std::numeric_limits<float>::max();
    if (const auto* levels = dynamic_cast<const osg::LOD*>(&node)) {
        for (const auto& [from, to] : levels->getRangeList()) nearest = std::min(nearest, from);
    }
    return nearest;
}

// By the custom of driving simulators: a switch of red, yellow and green, each plain and with three arrows.
bool is_signal_head(const osg::Group& group) {
    return dynamic_cast<const osgSim::MultiSwitch*>(&group) != nullptr && group.getNumChildren() == 12;
}

struct Survey : osg::NodeVisitor {
    explicit Survey(std::string name) : osg::NodeVisitor(TRAVERSE_ALL_CHILDREN), wanted(std::move(name)) {}

    void apply(osg::Node& node) override {
        nearest_m = std::min(nearest_m, nearest_range_of(node));
        if (found == nullptr && (wanted.empty() || node.getName() == wanted)) found = &node;
        traverse(node);
    }

    std::string wanted;
    const osg::Node* found = nullptr;
    float nearest_m = std::numeric_limits<float>::max();
};

struct Corners {
    void operator()(unsigned a, unsigned b, unsigned c) { all.push_back({a, b, c}); }
    std::vector<std::array<unsigned, 3>> all;
};

Colour linear(const osg::Vec4& colour) { return from_srgb({colour.r(), colour.g(), colour.b(), colour.a()}); }

class Walker {
public:
    explicit Walker(Job& job) : job_(job) {}

    mesh::Conversion convert() {
        enter(job_.file, "", nullptr, {});
        const auto tell = [&](std::size_t count, std::string_view what) {
            if (count > 0) job_.gatherer.note(Kind::found, fmt::format("{}: {}", what, count));
        };
        tell(references_, "external references, which are now part of it");
        tell(switches_, "switches, each in its saved state");
        tell(heads_, "signal heads among those, which streets will light");
        tell(joints_, "degree-of-freedom nodes, each in its saved position");
        if (far_levels_ > 0)
            job_.gatherer.note(Kind::left_out, fmt::format("coarser levels of detail: {}", far_levels_));
        return job_.gatherer.finish([this](const std::string& name) { return job_.texture(name, decode_sgi); });
    }

private:
    // What a node takes from those above it.
    struct Context {
        osg::Matrixd placed;
        std::string name;
        const osg::Material* material = nullptr;
        std::string texture;
        float nearest_in_file_m = 0;
        float nearest_beside_m = 0;  // of the levels of detail in its group
        int level = 0;
    };

    // `palettes` are those that the referring file passes on.
    static osg::ref_ptr<osg::Node> parse(const fs::path& file, const osg::Referenced* palettes) {
        const osgDB::ReaderWriter* plugin = osgDB::Registry::instance()->getReaderWriterForExtension("flt");
        if (plugin == nullptr) {
            throw mesh::Fault("reading it needs OpenSceneGraph's OpenFlight plugin",
                              "install it; on Debian its package is libopenscenegraph-dev");
        }
        std::string bytes = bytes_of(file);
        check_records(bytes);
        add_palette(bytes);
        std::istringstream stream(std::move(bytes));
        const osg::ref_ptr<osgDB::Options> options = new osgDB::Options("keepExternalReferences preserveObject");
        options->setUserData(const_cast<osg::Referenced*>(palettes));
        const osg::ref_ptr<osg::Node> root = plugin->readNode(stream, options).takeNode();
        if (!root)
            throw mesh::Fault("it cannot be read as OpenFlight", "export it again from the program that made it");
        return root;
    }

    void enter(const fs::path& file, const std::string& node, const osg::Referenced* palettes, Context context) {
        osg::ref_ptr<osg::Node>& root = files_[file];
        if (!root) root = parse(file, palettes);
        Survey survey(node);
        root->accept(survey);
        if (survey.found == nullptr) {
            throw mesh::Fault(fmt::format("it has no node {}", schema::quoted(node)),
                              "use the version of it that the model was made with");
        }
        context.nearest_in_file_m = survey.nearest_m;
        context.nearest_beside_m = nearest_range_of(*survey.found);
        open_.push_back(file);
        walk(*survey.found, std::move(context));
        open_.pop_back();
    }

    // A reference is a path, and may end in <node>.
    void follow(const osg::ProxyNode& proxy, const std::string& reference, const Context& context) {
        const std::size_t bracket = reference.ends_with('>') ? reference.find('<') : std::string::npos;
        const std::string path = reference.substr(0, bracket);
        const std::string node =
            bracket == std::string::npos ? "" : reference.substr(bracket + 1, reference.size() - bracket - 2);
        const std::optional<fs::path> file = job_.neighbours.find(path);
        if (!file) {
            job_.note_missing("external reference", path);
            return;
        }
        const std::string subject = "the external reference " + schema::quoted(file->filename().string());
        // The first file is read from a copy.
        const bool is_first =
            fs::file_size(*file) == fs::file_size(job_.file) && bytes_of(*file) == bytes_of(job_.file);
        if (is_first || std::ranges::count(open_, *file) > 0) {
            job_.gatherer.note(Kind::missing, subject + " leads back to itself", "remove that reference");
            return;
        }
        const std::size_t depth = open_.size();
        try {
            enter(*file, node, proxy.getUserData(), context);
            ++references_;
        } catch (const mesh::Fault& fault) {
            if (open_.size() > depth) throw;  // it was read, and the whole has met a limit
            job_.gatherer.note(Kind::missing, fmt::format("{} cannot be used: {}", subject, fault.what()), fault.fix);
        }
    }

    bool shows(const osg::Group& group, unsigned child, const Context& context) {
        if (const auto* levels = dynamic_cast<const osg::LOD*>(&group)) {
            const float limit_m = std::min(context.nearest_beside_m, std::max(context.nearest_in_file_m, close_by_m));
            const bool near = child < levels->getNumRanges() && levels->getMinRange(child) <= limit_m;
            far_levels_ += near ? 0 : 1;
            return near;
        }
        if (is_signal_head(group)) return child < 3;  // its plain red, yellow and green
        if (const auto* choice = dynamic_cast<const osgSim::MultiSwitch*>(&group))
            return choice->getValue(choice->getActiveSwitchSet(), child);
        return child == 0 || dynamic_cast<const osg::Sequence*>(&group) == nullptr;
    }

    static void take_state(const osg::StateSet* state, Context& context) {
        if (state == nullptr) return;
        if (const auto* material =
                dynamic_cast<const osg::Material*>(state->getAttribute(osg::StateAttribute::MATERIAL)))
            context.material = material;
        const auto* texture =
            dynamic_cast<const osg::Texture*>(state->getTextureAttribute(0, osg::StateAttribute::TEXTURE));
        if (texture != nullptr && texture->getImage(0) != nullptr)
            context.texture = texture->getImage(0)->getFileName();
    }

    void walk(const osg::Node& node, Context context) {
        if (node.getNodeMask() == 0) return;
        if (++context.level > most_levels) throw mesh::Fault("its nodes are nested too deeply", "export it flattened");
        take_state(node.getStateSet(), context);
        if (const osg::Geometry* geometry = node.asGeometry()) add(*geometry, context);
        const osg::Group* group = node.asGroup();
        if (group == nullptr) return;
        // The name of a geode is that of one of its faces.
        if (node.asGeode() == nullptr && !node.getName().empty() && !context.name.starts_with(mesh::signal_head))
            context.name = node.getName();
        if (is_signal_head(*group)) context.name = fmt::format("{} {}", mesh::signal_head, ++heads_);
        if (const osg::Transform* move = node.asTransform()) move->computeLocalToWorldMatrix(context.placed, nullptr);
        switches_ += dynamic_cast<const osgSim::MultiSwitch*>(group) != nullptr ? 1 : 0;
        joints_ += dynamic_cast<const osgSim::DOFTransform*>(group) != nullptr ? 1 : 0;
        if (const auto* proxy = dynamic_cast<const osg::ProxyNode*>(group)) {
            for (unsigned i = 0; i < proxy->getNumFileNames(); ++i) follow(*proxy, proxy->getFileName(i), context);
        }
        Context inner = context;
        inner.nearest_beside_m = std::numeric_limits<float>::max();
        for (unsigned i = 0; i < group->getNumChildren(); ++i)
            inner.nearest_beside_m = std::min(inner.nearest_beside_m, nearest_range_of(*group->getChild(i)));
        const auto* billboard = dynamic_cast<const osg::Billboard*>(group);
        for (unsigned i = 0; i < group->getNumChildren(); ++i) {
            if (billboard != nullptr)
                inner.placed = osg::Matrixd::translate(billboard->getPosition(i)) * context.placed;
            if (shows(*group, i, context)) walk(*group->getChild(i), inner);
        }
    }

    void add(const osg::Geometry& geometry, const Context& context) {
        const auto* points = dynamic_cast<const osg::Vec3Array*>(geometry.getVertexArray());
        const auto* texels = dynamic_cast<const osg::Vec2Array*>(geometry.getTexCoordArray(0));
        const auto* colours = dynamic_cast<const osg::Vec4Array*>(geometry.getColorArray());
        if (points == nullptr) return;
        if (texels != nullptr && texels->size() < points->size()) texels = nullptr;
        Look look{.texture = texels != nullptr ? context.texture : "", .texture_is_tinted = true};
        if (context.material != nullptr) {
            look.name = context.material->getName();
            look.colour = linear(context.material->getDiffuse(osg::Material::FRONT));
            if (context.material->getColorMode() == osg::Material::OFF) colours = nullptr;
        }
        job_.gatherer.begin_part(context.name, look);
        const auto corner = [&](unsigned i) {
            const osg::Vec3d at = osg::Vec3d(points->at(i)) * context.placed;
            Corner made{{at.x(), at.y(), at.z()}};
            if (texels != nullptr) made.texel = {texels->at(i).x(), 1 - texels->at(i).y()};
            if (colours != nullptr && !colours->empty()) made.tint = linear(colours->at(i < colours->size() ? i : 0));
            return made;
        };
        osg::TriangleIndexFunctor<Corners> triangles;
        geometry.accept(triangles);
        for (const auto& [a, b, c] : triangles.all) job_.gatherer.add({corner(a), corner(b), corner(c)});
    }

    Job& job_;
    std::map<fs::path, osg::ref_ptr<osg::Node>> files_;
    std::vector<fs::path> open_;
    std::size_t references_ = 0;
    std::size_t switches_ = 0;
    std::size_t joints_ = 0;
    std::size_t heads_ = 0;
    std::size_t far_levels_ = 0;
};

mesh::Conversion convert_file(Job& job) {
    osg::setNotifyLevel(osg::FATAL);
    osgDB::Registry::instance()->setFindFileCallback(new AnyName);
    osgDB::Registry::instance()->setReadFileCallback(new Blanks);
    return Walker(job).convert();
}

}  // namespace
}  // namespace muster::convert

int main(int argc, char** argv) {
    return muster::convert::run_companion({argv, static_cast<std::size_t>(argc)}, muster::convert::convert_file);
}
