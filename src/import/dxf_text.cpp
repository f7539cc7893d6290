#include "import/dxf_text.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "core/utf8.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view binary_start = "AutoCAD Binary DXF\r\n\x1a\0"sv;
constexpr double most_copies = 200'000;
constexpr std::size_t longest_value = 250;  // GDAL refuses lines of more than 256 bytes

struct Group {
    int code = 0;
    std::string value;
};

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

std::optional<int> whole_number(std::string_view text, int base = 10) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number, base);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

// The pairs of a code and a value that a DXF file consists of.
class Groups {
public:
    explicit Groups(std::string_view bytes) : rest_(bytes), binary_(bytes.starts_with(binary_start)) {
        if (binary_) rest_.remove_prefix(binary_start.size());
        short_codes_ = binary_ && rest_.size() > 1 && rest_[1] != 0;  // as in release 12
        if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
        if (!binary_ && rest_.find('\n') == std::string_view::npos) line_end_ = '\r';
    }

    // Nothing at the end of the file, or at a fault.
    std::optional<Group> next() { return binary_ ? next_binary() : next_text(); }
    bool at_end() const { return rest_.empty(); }
    const std::string& fault() const { return fault_; }

private:
    std::string_view take(std::size_t bytes, std::size_t then_skip = 0) {
        const std::string_view taken = rest_.substr(0, bytes);
        rest_.remove_prefix(std::min(taken.size() + then_skip, rest_.size()));
        return taken;
    }

    std::string_view take_line() {
        ++line_;
        return trimmed(take(rest_.find(line_end_), 1));
    }

    template <class Number>
    Number take_number() {
        Number number = 0;
        const std::string_view bytes = take(sizeof number);
        std::memcpy(&number, bytes.data(), bytes.size());
        return number;
    }

    std::optional<Group> next_text() {
        std::string_view code;
        while (code.empty() && !rest_.empty()) code = take_line();
        if (code.empty()) return std::nullopt;
        if (const std::optional<int> number = whole_number(code)) return Group{*number, std::string(take_line())};
        fault_ = fmt::format(
            "line {} has {} where a group code belongs", line_,
            is_utf8(code) && code.find('\0') == std::string_view::npos ? schema::quoted(code) : "binary data");
        return std::nullopt;
    }

    std::optional<Group> next_binary() {
        if (rest_.empty()) return std::nullopt;
        int code = short_codes_ ? take_number<std::uint8_t>() : take_number<std::uint16_t>();
        if (short_codes_ && code == 255) code = take_number<std::uint16_t>();
        const auto in = [&](int low, int high) { return code >= low && code <= high; };
        if (in(10, 59) || in(110, 149) || in(210, 239) || in(460, 469) || in(1010, 1059))
            return Group{code, fmt::format("{}", take_number<double>())};
        if (in(60, 79) || in(170, 179) || in(270, 289) || in(370, 389) || in(400, 409) || in(1060, 1070))
            return Group{code, std::to_string(take_number<std::int16_t>())};
        if (in(90, 99) || in(420, 429) || in(440, 459) || code == 1071)
            return Group{code, std::to_string(take_number<std::int32_t>())};
        if (in(160, 169)) return Group{code, std::to_string(take_number<std::int64_t>())};
        if (in(290, 299)) return Group{code, std::to_string(take_number<std::uint8_t>())};
        if (in(310, 319) || code == 1004) {
            take(take_number<std::uint8_t>());
            return Group{code, ""};
        }
        return Group{code, std::string(take(rest_.find('\0'), 1))};
    }

    std::string_view rest_;
    bool binary_;
    bool short_codes_ = false;
    char line_end_ = '\n';
    int line_ = 0;
    std::string fault_;
};

std::optional<std::string> recoded(std::string text, const std::string& encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string result(4 * text.size(), '\0');
    char* from = text.data();
    char* to = result.data();
    std::size_t left = text.size();
    std::size_t room = result.size();
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    result.resize(result.size() - room);
    return left == 0 ? std::optional(result) : std::nullopt;
}

// Headers misstate the code page, so text that is valid UTF-8 is taken as that.
std::string as_utf8(std::string text, const std::string& code_page) {
    if (!is_utf8(text)) {
        const std::optional<std::string> stated = recoded(text, code_page);
        text = stated ? *stated : recoded(text, "ISO-8859-1").value_or("");
    }
    for (std::size_t at = 0; text.size() <= 4 * longest_value && (at = text.find("\\U+", at)) != std::string::npos;
         ++at) {
        if (const std::optional<int> letter = whole_number(std::string_view(text).substr(at + 3, 4), 16)) {
            text.replace(
                at, 7, recoded({static_cast<char>(*letter >> 8), static_cast<char>(*letter)}, "UTF-16BE").value_or(""));
        }
    }
    std::erase_if(text, [](char c) { return c >= 0 && c < ' '; });
    text.resize(std::min(text.size(), longest_value));
    while (!is_utf8(text)) text.pop_back();
    return text;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

// A group of code 0, and those up to the next.
struct Record {
    std::string kind;
    std::vector<Group> groups;

    std::string text(int code) const {
        const auto group = std::ranges::find(groups, code, &Group::code);
        return group == groups.end() ? "" : group->value;
    }
    int number(int code) const { return whole_number(text(code)).value_or(0); }
};

class Rewriter {
public:
    std::string code_page = "CP1252";

    void add(Record record) {
        if (record.kind == "SECTION") {
            section_ = record.text(2);
            if (section_ == "HEADER") read_header(record);
            has_entities = has_entities || section_ == "ENTITIES";
        } else if (record.kind == "ENDSEC") {
            section_.clear();
        } else if (record.kind == "LAYER" && (record.number(62) < 0 || record.number(70) % 2 == 1)) {
            result_.hidden_layers.insert(schema::lower_case(record.text(2)));
        } else if (section_ == "BLOCKS" || section_ == "ENTITIES") {
            add_entity(std::move(record));
        }
    }

    // GDAL chooses its driver by the first bytes of a file, and some drivers open the files and addresses that are
    // named there. Comments keep anything of the user's out of those bytes.
    DxfText finish() {
        result_.text = "0\nSECTION\n2\nHEADER\n0\nENDSEC\n";
        for (int i = 0; i < 400; ++i) result_.text += "999\n" + std::string(200, '-') + "\n";
        result_.text += fmt::format(
            "0\nSECTION\n2\nBLOCKS\n{}0\nENDSEC\n0\nSECTION\n2\nENTITIES\n{}0\nENDSEC\n0\nEOF\n", blocks_, entities_);
        return std::move(result_);
    }

    bool cut_short() const { return section_ == "ENTITIES" || (!has_entities && !section_.empty()); }
    bool past_the_entities() const { return has_entities && !is_one_of(section_, {"ENTITIES", "BLOCKS"}); }
    bool has_entities = false;
    double copies = 0;  // of blocks in arrays, which GDAL would write out one by one

private:
    void read_header(const Record& header) {
        constexpr std::array<double, 15> units_m{0, 0.0254, 0.3048, 0, 0.001, 0.01, 1, 0, 0, 0, 0.9144, 0, 0, 0, 0.1};
        for (std::size_t i = 1; i < header.groups.size(); ++i) {
            const std::string& name = header.groups[i - 1].value;
            const std::string& value = header.groups[i].value;
            const auto unit = static_cast<std::size_t>(whole_number(value).value_or(0));
            if (name == "$INSUNITS" && unit < units_m.size() && units_m.at(unit) > 0) result_.unit_m = units_m.at(unit);
            const std::size_t digits = value.find_first_of("123456789");
            if (name == "$DWGCODEPAGE" && digits != std::string::npos && whole_number(value.substr(digits)))
                code_page = "CP" + value.substr(digits);
        }
    }

    void add_entity(Record record) {
        const std::string kind = record.kind;
        if (kind == "VERTEX" || kind == "SEQEND") {
            if (in_polyline_) write(record);
            in_polyline_ = in_polyline_ && kind == "VERTEX";
            return;
        }
        if (std::exchange(in_polyline_, false)) write({"SEQEND", {}});
        if (kind == "BLOCK" && (record.number(70) & 4) != 0) result_.references.insert(record.text(2));
        if (section_ == "ENTITIES" && (is_one_of(kind, {"3DSOLID", "REGION", "MESH", "IMAGE", "PDFUNDERLAY"}) ||
                                       kind.starts_with("AEC") || kind == "ACAD_PROXY_ENTITY")) {
            ++result_.unread[kind.substr(0, 40)];
        }
        if (kind == "ATTRIB" && record.number(70) % 2 == 0) record.kind = "TEXT";  // or GDAL would drop its place
        if (record.number(60) == 1 ||
            !is_one_of(record.kind,
                       {"BLOCK", "ENDBLK", "INSERT", "LINE", "LWPOLYLINE", "POLYLINE", "ARC", "CIRCLE", "ELLIPSE",
                        "SPLINE", "MLINE", "HATCH", "SOLID", "TRACE", "3DFACE", "TEXT", "MTEXT"})) {
            return;
        }
        in_polyline_ = kind == "POLYLINE";
        if (kind == "INSERT")
            copies += std::max(record.number(70), 1) * static_cast<double>(std::max(record.number(71), 1)) - 1;
        // Names of blocks match in any letter case.
        for (Group& group : record.groups) {
            if (group.code != 2 || (kind != "BLOCK" && kind != "INSERT")) continue;
            group.value = spellings_.emplace(schema::lower_case(group.value), group.value).first->second;
        }
        write(record);
    }

    void write(const Record& record) {
        std::string& text = section_ == "BLOCKS" ? blocks_ : entities_;
        text += "0\n" + record.kind + "\n";
        for (const Group& group : record.groups) {
            if (group.code == 101) break;  // an embedded object, whose codes mean something else
            // Thickness would make solids of lines, and 66 announces attributes. A hatch counts its 330s.
            const bool needless = group.code == 39 || group.code == 66 || group.code == 5 ||
                                  (group.code >= 300 && !(group.code == 330 && record.kind == "HATCH"));
            if (!needless && group.code > 0) text += std::to_string(group.code) + "\n" + group.value + "\n";
        }
    }

    DxfText result_;
    std::string section_;
    std::string blocks_;
    std::string entities_;
    std::map<std::string, std::string> spellings_;
    bool in_polyline_ = false;
};

// NaN, or a word where a coordinate belongs.
bool is_bad_number(Group& group) {
    if (group.code < 10 || group.code > 29) return false;
    std::ranges::replace(group.value, ',', '.');
    return !schema::parse_decimal(group.value);
}

}  // namespace

std::optional<DxfText> plain_dxf(std::string_view bytes, Origin file, Diagnostics& diagnostics) {
    const std::string unpacked =
        bytes.starts_with("\xff\xfe") ? recoded(std::string(bytes), "UTF-16").value_or("") : "";
    Groups groups(unpacked.empty() ? bytes : unpacked);
    Rewriter rewriter;
    Record record;
    std::string fault;
    while (std::optional<Group> group = groups.next()) {
        group->value = as_utf8(std::move(group->value), rewriter.code_page);
        if (group->code == 0) {
            rewriter.add(std::exchange(record, {group->value, {}}));
            if (group->value == "EOF") break;
            continue;
        }
        if (!groups.at_end() && is_bad_number(*group) &&
            is_one_of(record.kind, {"LINE", "LWPOLYLINE", "VERTEX", "ARC", "INSERT"})) {
            fault = fmt::format("one {} has {} for a coordinate", record.kind, schema::quoted(group->value));
            break;
        }
        record.groups.push_back(std::move(*group));
    }
    const bool ended = record.kind == "EOF";
    if (!ended) rewriter.add(std::move(record));
    if (fault.empty()) fault = groups.fault();
    const std::string again = "export it again from the CAD program, as DXF";
    if (!fault.empty() && !rewriter.past_the_entities()) {
        diagnostics.error(file, "this is a damaged DXF file, or none: " + fault, again);
    } else if (rewriter.cut_short() && !ended) {
        diagnostics.error(file, "the drawing is cut short: the file ends in the middle of it",
                          "copy or download the whole file, or " + again);
    } else if (!rewriter.has_entities) {
        diagnostics.error(file, bytes.empty() ? "the file is empty" : "the file has no section of DXF entities", again);
    } else if (rewriter.copies > most_copies) {
        diagnostics.error(file, fmt::format("its arrays of blocks make more than {:.0f} copies", most_copies),
                          "export only the walls, doors, windows and stairs");
    } else {
        return rewriter.finish();
    }
    return std::nullopt;
}

std::vector<std::string> remove_entities_at(std::string& text, const std::set<std::size_t>& lines) {
    std::vector<std::string> kinds;
    std::string kept;
    std::size_t start = 0;
    std::size_t first_line = 1;
    for (std::size_t at = 0, line = 1; at < text.size(); line += 2) {
        at = text.find('\n', text.find('\n', at) + 1) + 1;
        if (at < text.size() && text.compare(at, 2, "0\n") != 0) continue;
        // A parser may have read the start of the next entity before it objects.
        const auto fault = lines.lower_bound(first_line + 2);
        const std::string kind = text.substr(start + 2, text.find('\n', start + 2) - start - 2);
        if (fault != lines.end() && *fault <= line + 3 &&
            !is_one_of(kind, {"SECTION", "ENDSEC", "BLOCK", "ENDBLK", "SEQEND"})) {
            kinds.push_back(kind);
        } else {
            kept.append(text, start, at - start);
        }
        start = at;
        first_line = line + 2;
    }
    text = std::move(kept);
    return kinds;
}

}  // namespace muster
