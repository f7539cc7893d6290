#pragma once

#include "fire/catalogue.hpp"
#include "schema/table.hpp"
#include "schema/text.hpp"

// What the readers of a catalogue's sections share.
namespace muster::fire {

inline constexpr std::string_view about_source = "where each figure comes from";

// A mapping from names to entries. A faulty entry is kept, so that its users are not reported as well.
template <class T>
schema::Codec<Named<T>> named(const schema::Table<T>& table) {
    using namespace schema;
    const auto read = [&table](Reader& reader, Node node, Named<T>& entries) {
        if (!node.is_mapping())
            return reader.reject(node, "a mapping of names", "write each entry as 'name: {key: value, ...}'");
        bool whole = true;
        for (const Node::Entry& entry : node.entries()) {
            std::string name;
            if (!id().read(reader, entry.key, name)) {
                whole = false;
            } else if (const auto [place, added] = entries.try_emplace(name); added) {
                const Reader::Place outer = reader.place;
                reader.place = {table.section().noun, entry.key.text(), outer.key};
                whole = table.read(reader, entry.value, place->second) && whole;
                reader.place = outer;
            } else if (!entry.merged) {
                reader.error(entry.key.origin(),
                             std::string(table.section().noun) + " " + quoted(name) + " is already described on line " +
                                 std::to_string(place->second.origin.line),
                             "give one of them another name");
            }
        }
        return whole;
    };
    const auto write = [&table](const Named<T>& entries) {
        Value mapping{Value::Kind::mapping};
        for (const auto& [name, entry] : entries) mapping.add(name, table.write(entry));
        return mapping;
    };
    return {{.kind = Type::Kind::mapping, .section = &table.section(), .named = true}, read, write};
}

}  // namespace muster::fire
