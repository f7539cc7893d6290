#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

namespace muster::schema {

class Node;

// A YAML document as a flat array, each collection followed by its contents. A value costs 12 bytes and its text.
struct Document {
    enum class Kind : std::uint8_t { plain, in_quotes, list, mapping, alias };

    struct Record {
        std::uint32_t line : 29;
        Kind kind : 3;
        std::uint32_t size;   // bytes of a scalar, or children of a collection
        std::uint32_t place;  // a scalar's offset in `text`, the record after a collection's last, or an alias's target
    };

    std::deque<Record> records;
    std::string text;

    bool empty() const { return records.empty(); }
    Node root() const;
};

inline constexpr std::size_t most_depth = 64;
inline constexpr std::size_t most_keys = 10'000;  // of one mapping

// Parses the bytes of a YAML or JSON file that holds one document. What it returns has no cycle, nests no deeper
// than `most_depth`, and would fit the size limit with its aliases written out.
std::optional<Document> parse_document(std::string_view bytes, Diagnostics& diagnostics);

// A value in a document. An alias is the value that it names.
class Node {
public:
    struct Entry;

    class Iterator {
    public:
        Iterator(const Document& document, std::uint32_t index) : document_(&document), index_(index) {}
        Node operator*() const { return {*document_, index_}; }
        void operator++();
        bool operator==(const Iterator&) const = default;

    private:
        const Document* document_;
        std::uint32_t index_;
    };

    Node(const Document& document, std::uint32_t index);

    Origin origin() const { return {static_cast<int>(record_.line)}; }
    bool is_list() const { return record_.kind == Document::Kind::list; }
    bool is_mapping() const { return record_.kind == Document::Kind::mapping; }
    bool is_scalar() const { return !is_list() && !is_mapping(); }
    bool is_blank() const { return record_.kind == Document::Kind::plain && record_.size == 0; }
    bool is_null() const;  // blank, `~` or `null`, without quotes

    std::string_view text() const;  // as written; empty for a collection

    // The items of a list.
    std::size_t size() const { return is_scalar() ? 0 : record_.size; }
    Iterator begin() const { return {*document_, index_ + 1}; }
    Iterator end() const { return {*document_, is_scalar() ? index_ + 1 : record_.place}; }

    // A mapping's own entries, then those that its merge key (<<) brings in, the stronger first.
    std::vector<Entry> entries() const;
    std::optional<Node> find(std::string_view key) const;

private:
    void gather(std::vector<Entry>& entries, bool merged) const;

    const Document* document_;
    std::uint32_t index_;
    Document::Record record_;
};

struct Node::Entry {
    Node key;
    Node value;
    bool merged = false;
};

}  // namespace muster::schema
