#include "import/sheet.hpp"

#include <algorithm>
#include <utility>

#include "core/utf8.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u16string_view unlike_latin_1 = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    static_assert(unlike_latin_1.size() == 32);
    std::string text;
    for (const unsigned char byte : bytes) {
        const unsigned code = byte >= 0x80 && byte < 0xa0 ? unlike_latin_1[byte - 0x80U] : byte;
        if (code >= 0x800) text += static_cast<char>(0xe0U | code >> 12U);
        if (code >= 0x80) text += static_cast<char>((code >= 0x800 ? 0x80U : 0xc0U) | (code >> 6U & 63U));
        text += static_cast<char>(code >= 0x80 ? 0x80U | (code & 63U) : code);
    }
    return text;
}

std::string tidied(std::string cell) {
    for (const std::string_view space : {"\u00a0", "\u202f", "\u2009", "\t", "\r", "\n", "  "}) {
        for (std::size_t at = cell.find(space); at != std::string::npos; at = cell.find(space, at))
            cell.erase(at, space.size() - 1)[at] = ' ';
    }
    cell.erase(0, cell.find_first_not_of(' '));
    cell.erase(cell.find_last_not_of(' ') + 1);
    return cell;
}

}  // namespace

std::vector<SheetRow> read_sheet(std::string_view bytes, char separator) {
    Diagnostics not_unicode;
    const std::optional<std::string> decoded = schema::decode_text(bytes, not_unicode);
    std::string text = (decoded ? *decoded : is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes)) + '\n';
    std::erase_if(text, [](char c) { return (c >= 0 && c < '\t') || (c > '\r' && c < ' '); });
    std::vector<SheetRow> rows;
    SheetRow row{1};
    std::string cell;
    bool in_quotes = false;
    int line = 1;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        const bool ends_line = letter == '\n' || (letter == '\r' && text[i + 1] != '\n');
        line += ends_line ? 1 : 0;
        if (letter == '"' && in_quotes && text[i + 1] == '"') {
            cell += text[++i];
        } else if (letter == '"' && (in_quotes || cell.find_first_not_of(' ') == std::string::npos)) {
            in_quotes = !in_quotes;
        } else if ((in_quotes && i + 1 < text.size()) || (letter != separator && !ends_line)) {
            cell += letter;
        } else {
            row.cells.push_back(tidied(std::exchange(cell, {})));
            if (!ends_line) continue;
            if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(row);
            row = {line};
        }
    }
    return rows;
}

}  // namespace muster
