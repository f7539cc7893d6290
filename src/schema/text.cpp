#include "schema/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/limits.hpp"

namespace muster::schema {
namespace {

constexpr std::string_view save_as_utf8 = "save the file as UTF-8 (in most editors: Save As, then Encoding)";

struct FalseSpace {
    std::string_view bytes;
    std::string_view name;
};
constexpr std::array<FalseSpace, 6> false_spaces{{{"\u00a0", "no-break space"},
                                                  {"\u202f", "no-break space"},
                                                  {"\u2009", "thin space"},
                                                  {"\u200b", "zero-width space"},
                                                  {"\u3000", "full-width space"},
                                                  {"\ufeff", "byte-order mark"}}};

bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xc0U) == 0x80; }
bool is_control(char c) { return static_cast<unsigned char>(c) < 0x20 || c == 0x7f; }
bool is_binary(char c) { return is_control(c) && c != '\t' && c != '\n' && c != '\r'; }

// How many bytes the character at the start of `text` has; 0 if they are no UTF-8.
std::size_t character_bytes(std::string_view text) {
    const auto first = static_cast<unsigned char>(text[0]);
    if (first < 0x80) return 1;
    if (first < 0xc2 || first > 0xf4) return 0;
    const std::size_t size = 2 + (first >= 0xe0 ? 1 : 0) + (first >= 0xf0 ? 1 : 0);
    if (text.size() < size || !std::ranges::all_of(text.substr(1, size - 1), continues_character)) return 0;
    const auto second = static_cast<unsigned char>(text[1]);
    const bool overlong = (first == 0xe0 && second < 0xa0) || (first == 0xf0 && second < 0x90);
    const bool no_character = (first == 0xed && second >= 0xa0) || (first == 0xf4 && second >= 0x90);
    return overlong || no_character ? 0 : size;
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xff80U >> following) | (code >> (6 * following)));
    for (unsigned i = following; i-- > 0;) text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3fU));
}

// Half of a surrogate pair, or of a unit, comes out as bytes that are no UTF-8, which the caller reports.
std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t i) -> char32_t {
        return static_cast<unsigned char>(bytes[big_endian ? i : i + 1]) * 256U +
               static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unit_at(i);
        if ((code & 0xfc00U) == 0xd800 && i + 3 < bytes.size() && (unit_at(i + 2) & 0xfc00U) == 0xdc00) {
            i += 2;
            code = 0x10000 + ((code & 0x3ffU) << 10U) + (unit_at(i) & 0x3ffU);
        }
        append_utf8(text, code);
    }
    if (bytes.size() % 2 != 0) text += '\xff';
    return text;
}

std::string without_mark(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes.substr(2), true);
    while (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
    return std::string(bytes);
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes, Diagnostics& diagnostics) {
    if (bytes.size() > limits::file_bytes) {
        diagnostics.error({}, fmt::format("the file is larger than the limit of {} MB", limits::file_bytes >> 20U),
                          "split the site into several files, or draw its outlines with fewer points");
        return std::nullopt;
    }
    std::string text = without_mark(bytes);
    if (text.ends_with('\x1a')) text.pop_back();  // how DOS ends a file
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        diagnostics.error({line_at(text, zero)}, "the file is binary, or text in an encoding other than UTF-8",
                          fmt::format("check that this is the right file; if it is, {}", save_as_utf8));
        return std::nullopt;
    }
    for (std::size_t i = 0; i < text.size();) {
        const std::size_t size = character_bytes(std::string_view(text).substr(i));
        if (size == 0 || is_binary(text[i])) {
            const auto byte = static_cast<unsigned char>(text[i]);
            diagnostics.error({line_at(text, i)},
                              size == 0 ? fmt::format("this line is not valid UTF-8 (byte 0x{:02x})", byte)
                                        : fmt::format("this line holds a control character (0x{:02x})", byte),
                              std::string(size == 0 ? save_as_utf8 : "delete that character, or type the line again"));
            return std::nullopt;
        }
        i += size;
    }
    return text;
}

int line_at(std::string_view text, std::size_t offset) {
    int line = 1;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n")) ++line;
    }
    return line;
}

std::string Quoter::operator()(std::string_view text) const {
    constexpr std::size_t shown_bytes = 60;
    std::size_t size = std::min(text.size(), shown_bytes);
    while (size < text.size() && continues_character(text[size])) ++size;
    std::string shown(text.substr(0, size));
    std::ranges::replace_if(shown, is_control, ' ');
    for (const auto& [bytes, name] : false_spaces) {
        for (std::size_t at = shown.find(bytes); at != std::string::npos; at = shown.find(bytes, at)) {
            shown.replace(at, bytes.size(), fmt::format("<{}>", name));
        }
    }
    return fmt::format("'{}{}'", shown, size < text.size() ? "..." : "");
}

std::optional<std::string_view> false_space_in(std::string_view text) {
    for (const auto& [bytes, name] : false_spaces) {
        if (text.find(bytes) != std::string_view::npos) return name;
    }
    return std::nullopt;
}

std::string listed(const std::vector<std::string_view>& words, std::string_view conjunction) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) text += i + 1 < words.size() ? ", " : fmt::format(" {} ", conjunction);
        text += words[i];
    }
    return text;
}

std::optional<double> parse_decimal(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
    return value;
}

std::string format_decimal(double value) { return fmt::format("{}", value); }

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

}  // namespace muster::schema
