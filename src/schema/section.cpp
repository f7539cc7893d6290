#include "schema/section.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "schema/text.hpp"

namespace muster::schema {
namespace {

std::vector<std::string_view> names_of(const Section& section) {
    std::vector<std::string_view> names;
    names.reserve(section.keys.size() + 2);
    for (const KeyInfo& key : section.keys) names.push_back(key.name);
    return names;
}

std::size_t index_in(const std::vector<std::string_view>& names, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

// Inside braces, `width: 0,9` reads as `width: 0` and a key `9` without a value.
bool follows_decimal_comma(const Node::Entry& before, const Node::Entry& entry) {
    return entry.value.is_blank() && parse_decimal(before.value.text()) && parse_decimal(entry.key.text());
}

bool is_misspelling(std::string_view written, std::string_view name) {
    return written.size() <= 2 * name.size() &&
           edits_between(written, name) <= std::max<std::size_t>(1, name.size() / 3);
}

// A list or a mapping may be left blank, and JSON says null for any value that is absent. Text stays as written.
bool counts_as_absent(Node value, const Type& type) {
    const bool is_text = type.lists == 0 && (type.kind == Type::Kind::text || type.kind == Type::Kind::id);
    if (!value.is_blank()) return value.is_null() && !is_text;
    return type.lists > 0 || type.kind == Type::Kind::mapping;
}

}  // namespace

Fields::Fields(Reader& reader, Node mapping, const Section& section, std::span<const std::string_view> foreign)
    : section_(&section), origin_(mapping.origin()), fields_(section.keys.size() + foreign.size()) {
    std::vector<std::string_view> names = names_of(section);
    names.insert(names.end(), foreign.begin(), foreign.end());
    const std::vector<Node::Entry> entries = mapping.entries();
    std::vector<const Node::Entry*> strangers;
    const Node::Entry* before = nullptr;
    for (const Node::Entry& entry : entries) {
        const std::size_t index = index_in(names, entry.key.text());
        if (index < names.size() && !fields_[index].value) {
            fields_[index] = {entry.value, entry.key.origin()};
        } else if (index < names.size()) {
            if (entry.merged) continue;
            reader.error(entry.key.origin(),
                         fmt::format("duplicate key '{}' in {}: it is already on line {}", names[index],
                                     reader.subject(), fields_[index].origin.line),
                         "keep one of the two; if a new item starts here, put '- ' before it");
        } else if (before != nullptr && follows_decimal_comma(*before, entry)) {
            reader.error(
                entry.key.origin(),
                fmt::format("{} of {} has a comma in its number, {}", quoted(before->key.text()), reader.subject(),
                            quoted(fmt::format("{},{}", before->value.text(), entry.key.text()))),
                "write a decimal point instead of a comma, and nothing between thousands");
            if (const std::size_t cut = index_in(names, before->key.text()); cut < names.size())
                fields_[cut].broken = true;
        } else {
            strangers.push_back(&entry);
        }
        before = &entry;
    }
    // After the others, so that a misspelt key stands in only for one that is really absent.
    for (const Node::Entry* entry : strangers) match_stranger(reader, *entry, names);
    check_presence(reader);
}

void Fields::match_stranger(Reader& reader, const Node::Entry& entry, const std::vector<std::string_view>& names) {
    const std::string_view written = entry.key.text();
    const Origin origin = entry.key.origin();
    if (written == "<<") {
        reader.error(origin, "'<<' merges only mappings", "name a mapping's anchor, as in <<: *door");
        return;
    }
    std::string cause = fmt::format("unknown key {} in {}", quoted(written), reader.subject());
    const std::string_view stem = written.substr(0, written.find_first_of(":= "));
    const std::string_view nearest = closest(stem, names);
    Field& field = fields_[index_in(names, nearest)];
    if (stem == nearest && entry.value.is_blank()) {
        reader.error(origin, std::move(cause), fmt::format("put a colon and a space after '{}'", stem));
        field.broken = field.broken || !field.value;
    } else if (is_misspelling(stem, nearest)) {
        reader.error(origin, std::move(cause), fmt::format("did you mean '{}'?", nearest));
        if (!field.value) field = {entry.value, origin};
    } else if (entry.value.is_blank() && stem != written) {
        reader.error(origin, std::move(cause), "if it is part of the text before it, put that text in quotes");
    } else {
        reader.error(origin, std::move(cause),
                     fmt::format("remove it, or use one of {}; the nearest is '{}'", listed(names, "or"), nearest));
    }
}

void Fields::check_presence(Reader& reader) {
    for (std::size_t i = 0; i < section_->keys.size(); ++i) {
        const KeyInfo& key = section_->keys[i];
        Field& field = fields_[i];
        if (field.value && counts_as_absent(*field.value, key.type)) field.value.reset();
        if (field.value || field.broken || key.need == Need::optional) continue;
        reader.error(origin_, fmt::format("{} has no '{}'", reader.subject(), key.name),
                     fmt::format("add '{}': {}", key.name, key.description));
        field.broken = true;
    }
}

const Fields::Field& Fields::find(std::string_view key) const {
    const auto found = std::ranges::find(section_->keys, key, &KeyInfo::name);
    return fields_.at(found == section_->keys.end() ? fields_.size()
                                                    : static_cast<std::size_t>(found - section_->keys.begin()));
}

bool Fields::any_broken(std::initializer_list<std::string_view> keys) const {
    return std::ranges::any_of(keys, [&](std::string_view key) { return broken(key); });
}

bool Fields::required_are_read() const {
    return std::ranges::none_of(section_->keys,
                                [&](const KeyInfo& key) { return key.need == Need::required && broken(key.name); });
}

bool Fields::one_of(Reader& reader, const std::vector<std::string_view>& keys) const {
    std::vector<std::string_view> present;
    for (const std::string_view key : keys) {
        if (given(key) || broken(key)) present.push_back(key);
    }
    if (present.size() == 1) return !broken(present[0]);
    if (present.empty()) {
        reader.error(origin_, fmt::format("{} has no {}", reader.subject(), listed(keys, "or")), "add one of them");
    } else {
        reader.error(origin(present[1]), fmt::format("{} has both {}", reader.subject(), listed(present, "and")),
                     "keep one of them");
    }
    return false;
}

Visit::Visit(Reader& reader, Node node, const Section& section) : reader_(&reader), outer_(reader.place) {
    const std::optional<Node> id = section.id_family.empty() ? std::nullopt : node.find("id");
    // An entry in a mapping of names has been given its name already.
    const std::string_view name = outer_.noun == section.noun ? outer_.id : "";
    reader.place = {section.noun, id ? id->text() : name, ""};
}

bool expect_mapping(Reader& reader, Node node, const Section& section) {
    return node.is_mapping() ||
           reader.reject(node, "keys with values",
                         fmt::format("write {{{}: ...}}, with a space after each colon; the keys are {}",
                                     section.keys.front().name, listed(names_of(section), "and")));
}

}  // namespace muster::schema
