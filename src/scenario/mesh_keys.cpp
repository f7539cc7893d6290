#include "scenario/mesh_keys.hpp"

#include <fmt/core.h>

#include "core/base64.hpp"
#include "mesh/glb.hpp"
#include "schema/table.hpp"

namespace muster {
namespace {

using namespace schema;
using enum Need;
using Data = std::shared_ptr<const mesh::File>;

constexpr std::size_t most_meshes = 1000;
constexpr std::size_t most_part_entries = 10'000;
constexpr std::size_t most_scenery = 2000;

bool read_data(Reader& reader, Node node, Data& data) {
    std::optional<std::string> bytes = from_base64(node.text());
    if (!bytes || bytes->empty()) return reader.reject(node, "base 64", "remove 'data', and name the mesh's 'file'");
    try {
        data = std::make_shared<const mesh::File>(std::move(*bytes));
    } catch (const mesh::Fault& fault) {
        reader.error(node.origin(), fmt::format("'data' of {} cannot be used: {}", reader.subject(), fault.what()),
                     fault.fix);
    }
    return data != nullptr;
}

Value write_data(const Data& data) { return data ? Value::of_text(to_base64(data->bytes)) : Value{}; }

const Table<MeshPartPlan>& mesh_part_keys() {
    using P = MeshPartPlan;
    static const Table<P> table(
        {"mesh part"}, {
                           {"name", &P::name, id(), required,
                            "of objects or materials in the file, in any letter case; `*` stands for any characters"},
                           {"material", &P::material, id(), required, "what they are made of, or `none`"},
                       });
    return table;
}

// A faulty one is kept, so that its users are not reported as well.
bool settle_mesh(Reader& reader, const Fields& fields, MeshPlan& plan) {
    reader.count(fields.origin(), "meshes", 1, most_meshes);
    reader.count(fields.origin(), "parts of meshes", static_cast<double>(plan.parts.size()), most_part_entries);
    if (fields.broken("data")) {
        plan.file.clear();
    } else if (plan.file.empty() && !plan.data && !fields.broken("file")) {
        reader.error(fields.origin(), fmt::format("{} has no 'file'", reader.subject()),
                     "add 'file': the .glb that muster import wrote, from the scenario's folder");
    }
    return fields.required_are_read();
}

const Table<MeshPlan>& mesh_keys() {
    using M = MeshPlan;
    static const Table<M> table(
        {"mesh", "#mesh"},
        {
            {"id", &M::id, id(), required, "the name by which scenery knows it, and items as their type"},
            {"name", &M::name, text(), optional, "shown to people; the id by default"},
            {"file", &M::file, text(), optional,
             "a .glb that `muster import` wrote, in or below the scenario's folder"},
            {"material", &M::material, id(), optional, "what it is made of; by default it is only seen"},
            {"parts", &M::parts, list(mesh_part_keys().codec()), optional,
             "parts of another material; a later entry wins"},
            {"data", &M::data, Codec<Data>{{Type::Kind::text}, read_data, write_data}, optional,
             "the file's bytes in base 64, which are used in its place"},
        },
        settle_mesh);
    return table;
}

bool settle_scenery(Reader& reader, const Fields& fields, SceneryPlan&) {
    reader.count(fields.origin(), "pieces of scenery", 1, most_scenery);
    return fields.required_are_read();
}

const Table<SceneryPlan>& scenery_keys() {
    using S = SceneryPlan;
    static const Table<S> table(
        {"scenery", "fuel"},  // the family of items and fires, since `ignite` takes it too
        {
            {"id", &S::id, id(), required, "the name by which commands and results know it"},
            {"mesh", &S::mesh, id(), required, "one of `meshes`"},
            {"floor", &S::floor, id(), optional, "the floor that it stands on; the ground floor by default"},
            {"at", &S::at, point(), required, "where the mesh's origin is, which import puts in its middle"},
            {"base", &S::base_m, number({-1000, 1000, "m"}), optional, "its height above the floor; 0 by default"},
            {"facing", &S::facing_deg, number({-360, 360, "degrees"}), optional,
             "where the mesh's y axis looks, anticlockwise from the x axis; 90 by default"},
            {"scale", &S::scale, number({0.001, 1000, ""}), optional, "1 by default"},
        },
        settle_scenery);
    return table;
}

}  // namespace

Codec<std::vector<MeshPlan>> meshes_codec() { return list(mesh_keys().codec()); }
Codec<std::vector<SceneryPlan>> scenery_codec() { return list(scenery_keys().codec()); }

}  // namespace muster
