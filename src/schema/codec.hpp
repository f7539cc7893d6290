#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "core/vec.hpp"
#include "schema/reader.hpp"
#include "schema/value.hpp"

// The kinds of value that a key can have. Each knows how to read, write and describe itself.
namespace muster::schema {

struct Section;

struct Range {
    double low = 0;
    double high = 0;
    std::string_view unit;

    bool contains(double value) const { return value >= low && value <= high; }
};

// What a form or a reference needs to know of a value.
struct Type {
    enum class Kind : std::uint8_t {
        text,
        id,
        boolean,
        integer,
        number,
        choice,
        point,
        point3,
        box,
        ring,
        distribution,
        mapping,
        command
    };

    Kind kind = Kind::text;
    std::optional<Range> range;
    std::vector<std::string_view> choices;  // the words that it takes, beside a number if it has a range
    const Section* section = nullptr;       // its keys, if it has any
    int lists = 0;                          // how many levels of list are around it
    bool named = false;                     // it is a mapping of names, each with the section's keys
};

template <class V>
struct Codec {
    Type type;
    std::function<bool(Reader&, Node, V&)> read;  // false once it has reported why not
    std::function<Value(const V&)> write;
};

Codec<std::string> text();
Codec<std::string> id();                // of this thing or of another
Codec<std::vector<std::string>> ids();  // a list, or one by itself
Codec<bool> boolean();
Codec<double> number(Range range);
Codec<std::uint32_t> integer(Range range);
Codec<std::size_t> word(std::vector<std::string_view> words);  // as an index

Codec<Point> point();
Codec<Point3> point3();
Codec<Box> box();                                // [x0, y0, x1, y1]
Codec<std::vector<Point>> ring();                // its first point may be repeated at the end
Codec<std::vector<std::vector<Point>>> rings();  // a list, or one by itself
Codec<std::vector<Point>> points();              // a list, or one by itself

// A number, or the keys of a distribution whose typical values lie in `range`.
Codec<Distribution> distribution(Range range);

// Reads a list of exactly `values.size()` numbers. `form` shows it, as in "[x, y]".
bool read_numbers(Reader& reader, Node node, std::string_view form, const Range& range, std::span<double> values);
Value write_numbers(std::initializer_list<double> values);

// Rejects a node that is no list.
bool expect_list(Reader& reader, Node node);

// A value that is kept as another type than it is read as.
template <class V, class Read, class To, class From>
Codec<V> converted(const Codec<Read>& codec, const To& to, const From& from) {
    return {codec.type,
            [read = codec.read, to](Reader& reader, Node node, V& value) {
                Read plain{};
                if (!read(reader, node, plain)) return false;
                value = to(std::move(plain));
                return true;
            },
            [write = codec.write, from](const V& value) { return write(from(value)); }};
}

// An enumerator, by the words for each in their order.
template <class Enum>
Codec<Enum> choice(std::vector<std::string_view> words) {
    return converted<Enum>(
        word(std::move(words)), [](std::size_t index) { return static_cast<Enum>(index); },
        [](Enum value) { return static_cast<std::size_t>(value); });
}

template <class V>
Codec<std::optional<V>> maybe(const Codec<V>& codec) {
    return {codec.type,
            [read = codec.read](Reader& reader, Node node, std::optional<V>& value) {
                if (!read(reader, node, value.emplace())) value.reset();
                return value.has_value();
            },
            [write = codec.write](const std::optional<V>& value) { return value ? write(*value) : Value{}; }};
}

// Keeps the items that it can read, and fails if there are others.
template <class V>
Codec<std::vector<V>> list(const Codec<V>& item) {
    Type type = item.type;
    ++type.lists;
    return {type,
            [read = item.read](Reader& reader, Node node, std::vector<V>& values) {
                if (!expect_list(reader, node)) return false;
                for (const Node child : node) {
                    V value{};
                    if (read(reader, child, value)) values.push_back(std::move(value));
                }
                return values.size() == node.size();
            },
            [write = item.write](const std::vector<V>& values) {
                Value written = Value::of_list({});
                for (const V& value : values) written.items.push_back(write(value));
                return written;
            }};
}

}  // namespace muster::schema
