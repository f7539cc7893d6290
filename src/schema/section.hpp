#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "schema/codec.hpp"

namespace muster::schema {

enum class Need : std::uint8_t { optional, required };

struct KeyInfo {
    std::string_view name;
    Type type;
    Need need = Need::optional;
    std::string_view description;
};

// The keys that one kind of mapping may have.
struct Section {
    std::string_view noun;
    std::string_view id_family;  // things of one family may not share an id; empty if it has none of its own
    std::vector<KeyInfo> keys;
};

// One mapping, matched with its section's keys. Matching reports unknown, duplicate and missing ones.
class Fields {
public:
    struct Field {
        std::optional<Node> value;
        Origin origin;
        bool broken = false;  // an error has been reported for it
    };

    // The caller reads the `foreign` keys itself.
    Fields(Reader& reader, Node mapping, const Section& section, std::span<const std::string_view> foreign);

    Field& operator[](std::size_t key) { return fields_[key]; }
    Origin origin() const { return origin_; }
    Origin origin(std::string_view key) const { return given(key) ? find(key).origin : origin_; }
    bool given(std::string_view key) const { return find(key).value.has_value(); }
    bool broken(std::string_view key) const { return find(key).broken; }
    bool any_broken(std::initializer_list<std::string_view> keys) const;
    bool required_are_read() const;

    // Whether exactly one of `keys` is given and read. Reports none, and several.
    bool one_of(Reader& reader, const std::vector<std::string_view>& keys) const;

private:
    const Field& find(std::string_view key) const;
    void match_stranger(Reader& reader, const Node::Entry& entry, const std::vector<std::string_view>& names);
    void check_presence(Reader& reader);

    const Section* section_;
    Origin origin_;
    std::vector<Field> fields_;  // the section's keys, then the foreign ones
};

// Names a mapping in messages for as long as it is being read.
class Visit {
public:
    Visit(Reader& reader, Node node, const Section& section);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit() { reader_->place = outer_; }

private:
    Reader* reader_;
    Reader::Place outer_;
};

// Rejects a node that is no mapping.
bool expect_mapping(Reader& reader, Node node, const Section& section);

}  // namespace muster::schema
