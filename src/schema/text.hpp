#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

namespace muster::schema {

// The text of a file as UTF-8, without a byte-order mark. Takes UTF-8, and UTF-16 with a mark. Refuses what is
// past the size limit, binary, or in another encoding.
std::optional<std::string> decode_text(std::string_view bytes, Diagnostics& diagnostics);

// The line on which a byte stands, counting from 1.
int line_at(std::string_view text, std::size_t offset);

// A user's text for a message: in single quotes, on one line, cut short if it is long, and with its false spaces named.
// It is an object, since a function's call with a std::string would prefer std::quoted wherever that is declared.
struct Quoter {
    std::string operator()(std::string_view text) const;
};
inline constexpr Quoter quoted;

// Text copied from a web page or a word processor brings characters that only look like a space, or like nothing.
// The name of one that is in `text`, or nothing.
std::optional<std::string_view> false_space_in(std::string_view text);

// "a, b or c"
std::string listed(const std::vector<std::string_view>& words, std::string_view conjunction);

// A finite decimal number, such as 12, -0.5 or 1e3, and nothing else. Leading zeros mean nothing: 010 is ten.
std::optional<double> parse_decimal(std::string_view text);

// The shortest decimal that reads back as the same bits.
std::string format_decimal(double value);

std::string lower_case(std::string_view text);  // of ASCII letters only

}  // namespace muster::schema
