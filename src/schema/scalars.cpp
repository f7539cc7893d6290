#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "schema/codec.hpp"
#include "schema/text.hpp"

namespace muster::schema {
namespace {

constexpr std::size_t most_id_bytes = 256;

std::string spelled(const Range& range) {
    return fmt::format("from {} to {}{}{}", range.low, range.high, range.unit.empty() ? "" : " ", range.unit);
}

std::string fix_for_no_number(Node node, const Range& range) {
    const std::string word = lower_case(node.text());
    const auto has = [&](std::string_view part) { return word.find(part) != std::string::npos; };
    if (has("nan") || has("inf")) return "write a finite number; if a program wrote this one, check its arithmetic";
    if (has("0x") || has("0o") || has("0b")) return "write it in decimal digits";
    if (has("\u2212") || has("\u2013")) return "write the minus sign as a plain hyphen (-)";
    std::string with_point = word;
    std::ranges::replace(with_point, ',', '.');
    if (has(",") && parse_decimal(with_point)) {
        return "write a decimal point instead of a comma, and nothing between thousands";
    }
    if (word.find_first_of("0123456789") != std::string::npos && !range.unit.empty()) {
        return fmt::format("write digits alone, such as 12 or 0.5, without a unit: it is in {}", range.unit);
    }
    return "write a decimal number, such as 12 or 0.5";
}

std::string fix_for_range(double value, const Range& range) {
    const auto hint = [&](std::string_view unit, double converted) {
        return fmt::format("the unit is {}: if this is in {}, write {:.6g}", range.unit, unit, converted);
    };
    if (value > range.high) {
        if (range.unit == "m" && value >= 600 && range.contains(value / 1000)) return hint("millimetres", value / 1000);
        if (range.unit == "m" && range.contains(value / 100)) return hint("centimetres", value / 100);
        if (range.unit == "m/s" && range.contains(value / 100)) return hint("cm/s", value / 100);
        if (range.unit == "°C" && range.contains(value - 273.15)) return hint("kelvin", value - 273.15);
    }
    return "write a value in that range";
}

bool read_number(Reader& reader, Node node, const Range& range, double& value) {
    const std::optional<double> number = parse_decimal(node.text());
    if (!number) return reader.reject(node, "a number", fix_for_no_number(node, range));
    if (!range.contains(*number)) {
        return reader.reject(node, "a number " + spelled(range), fix_for_range(*number, range));
    }
    value = *number;
    return true;
}

bool read_text(Reader& reader, Node node, std::string& value) {
    if (!node.is_scalar())
        return reader.reject(node, "text", "write one piece of text, in quotes if it holds , : [ or {");
    value = node.text();
    return true;
}

bool read_id(Reader& reader, Node node, std::string& value) {
    const std::string_view written = node.text();
    if (written.empty()) return reader.reject(node, "an id", "write one short name, such as hall or door-2");
    if (written.size() > most_id_bytes ||
        std::ranges::any_of(written, [](unsigned char c) { return c < 0x20 || c == 0x7f; })) {
        return reader.reject(node, fmt::format("an id of one line and at most {} bytes", most_id_bytes),
                             "write a short name, without tabs or line breaks");
    }
    value = written;
    return true;
}

bool read_boolean(Reader& reader, Node node, bool& value) {
    const std::string word = lower_case(node.text());
    const bool yes = word == "true" || word == "yes" || word == "on";
    if (!yes && word != "false" && word != "no" && word != "off") {
        return reader.reject(node, "true or false", "write true or false");
    }
    value = yes;
    return true;
}

}  // namespace

Codec<std::string> text() { return {{Type::Kind::text}, read_text, Value::of_text}; }

Codec<std::string> id() { return {{Type::Kind::id}, read_id, Value::of_text}; }

Codec<std::vector<std::string>> ids() {
    Codec<std::vector<std::string>> codec = list(id());
    codec.read = [read_list = codec.read](Reader& reader, Node node, std::vector<std::string>& values) {
        if (!node.is_scalar()) return read_list(reader, node, values);
        if (!read_id(reader, node, values.emplace_back())) values.clear();
        return !values.empty();
    };
    return codec;
}

Codec<bool> boolean() {
    return {{Type::Kind::boolean}, read_boolean, [](bool value) {
                return Value{Value::Kind::literal, value ? "true" : "false"};
            }};
}

Codec<double> number(Range range) {
    return {{Type::Kind::number, range},
            [range](Reader& reader, Node node, double& value) { return read_number(reader, node, range, value); },
            Value::of_number};
}

Codec<std::uint32_t> integer(Range range) {
    return {{Type::Kind::integer, range},
            [range](Reader& reader, Node node, std::uint32_t& value) {
                double number = 0;
                if (!read_number(reader, node, range, number)) return false;
                if (number != std::floor(number)) return reader.reject(node, "a whole number", "round it");
                if (node.text().ends_with(".000") && number > 0 && number < 1000) {
                    reader.warn(node.origin(),
                                fmt::format("'{}' of {} is {}, and is read as {}", reader.place.key, reader.subject(),
                                            node.text(), number),
                                fmt::format("write {0}, or {0}000 if the point marks thousands", number));
                }
                value = static_cast<std::uint32_t>(number);
                return true;
            },
            [](std::uint32_t value) { return Value::of_number(value); }};
}

Codec<std::size_t> word(std::vector<std::string_view> words) {
    return {{Type::Kind::choice, std::nullopt, words},
            [words](Reader& reader, Node node, std::size_t& index) {
                const auto found = std::ranges::find(words, node.text());
                if (found == words.end()) {
                    return reader.reject(node, listed(words, "or"),
                                         fmt::format("write one of those, such as '{}'", closest(node.text(), words)));
                }
                index = static_cast<std::size_t>(found - words.begin());
                return true;
            },
            [words](std::size_t index) { return Value::of_text(words.at(index)); }};
}

bool read_numbers(Reader& reader, Node node, std::string_view form, const Range& range, std::span<double> values) {
    if (!node.is_list() || node.size() != values.size()) {
        const bool too_many = node.is_list() && node.size() > values.size() && (*node.begin()).is_scalar();
        return reader.reject(node, form,
                             fmt::format("write {} numbers in square brackets, with commas between them{}",
                                         values.size(), too_many ? " and points for decimals (2.5, not 2,5)" : ""));
    }
    bool all_read = true;
    auto value = values.begin();
    for (const Node item : node) all_read = read_number(reader, item, range, *value++) && all_read;
    return all_read;
}

Value write_numbers(std::initializer_list<double> values) {
    Value written = Value::of_list({});
    written.items.reserve(values.size());
    for (const double value : values) written.items.push_back(Value::of_number(value));
    return written;
}

bool expect_list(Reader& reader, Node node) {
    return node.is_list() ||
           reader.reject(node, "a list", "start each item on its own line with '- ', or put the items in [ ]");
}

}  // namespace muster::schema
