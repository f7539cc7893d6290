#include <fmt/core.h>
#include <yaml.h>

#include <algorithm>
#include <charconv>
#include <new>
#include <unordered_map>

#include "core/limits.hpp"
#include "schema/document.hpp"
#include "schema/syntax.hpp"
#include "schema/text.hpp"

namespace muster::schema {
namespace {

using Kind = Document::Kind;

std::string_view view(const void* text) { return text != nullptr ? static_cast<const char*>(text) : ""; }
int line_of(const yaml_mark_t& mark) { return static_cast<int>(mark.line) + 1; }

// libyaml's events, one at a time.
class Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {
        if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    }
    Parser(const Parser&) = delete;
    Parser& operator=(const Parser&) = delete;
    ~Parser() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    // Null after a syntax error.
    const yaml_event_t* next() {
        yaml_event_delete(&event_);
        return yaml_parser_parse(&parser_, &event_) != 0 ? &event_ : nullptr;
    }

    SyntaxFault fault() const {
        if (parser_.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
        const bool undecodable = parser_.error == YAML_READER_ERROR;
        return {.problem = view(parser_.problem),
                .context = view(parser_.context),
                .line = undecodable ? line_at(text_, parser_.problem_offset) : line_of(parser_.problem_mark),
                .context_line = line_of(parser_.context_mark)};
    }

private:
    std::string_view text_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
};

// Turns events into a document. It knows what each anchor would cost if written out, and so refuses a bomb
// without expanding it.
class Builder {
public:
    std::optional<InputError> take(const yaml_event_t& event) {
        line_ = line_of(event.start_mark);
        const auto& data = event.data;
        switch (event.type) {
            case YAML_SCALAR_EVENT:
                return scalar(event);
            case YAML_ALIAS_EVENT:
                return alias(view(data.alias.anchor));
            case YAML_SEQUENCE_START_EVENT:
                return open(Kind::list, view(data.sequence_start.anchor), view(data.sequence_start.tag),
                            data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE ? '[' : '\0');
            case YAML_MAPPING_START_EVENT:
                // A lone `key: value` inside brackets is a mapping that has no brace of its own.
                return open(
                    Kind::mapping, view(data.mapping_start.anchor), view(data.mapping_start.tag),
                    event.end_mark.index > event.start_mark.index && data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                        ? '{'
                        : '\0');
            case YAML_SEQUENCE_END_EVENT:
            case YAML_MAPPING_END_EVENT:
                close();
                return std::nullopt;
            default:
                return std::nullopt;
        }
    }

    SyntaxFault locate(SyntaxFault fault) const {
        fault.last_value_line = line_;
        for (const Open& open : open_) {
            if (open.bracket == 0) continue;
            fault.open_bracket = open.bracket;
            fault.open_line = static_cast<int>(document_.records[open.index].line);
        }
        return fault;
    }

    Document finish() { return std::move(document_); }

private:
    struct Anchor {
        std::uint32_t index = 0;
        std::size_t bytes = 0;   // with aliases written out
        std::size_t height = 0;  // levels of collections
        bool complete = false;
    };
    struct Open {
        std::uint32_t index = 0;
        std::size_t bytes_before = 0;
        std::size_t height = 1;
        Anchor* anchor = nullptr;
        char bracket = 0;
    };

    std::uint32_t count() const { return static_cast<std::uint32_t>(document_.records.size()); }
    InputError error(std::string cause, std::string fix) const { return {{line_}, std::move(cause), std::move(fix)}; }

    InputError too_deep() const {
        return error(fmt::format("values nest deeper than the limit of {} levels", most_depth),
                     "look for brackets that are not closed, or aliases built on aliases");
    }

    std::optional<InputError> add(Kind kind, std::size_t size, std::size_t place, std::string_view tag = "") {
        if (!tag.empty() && !tag.starts_with("tag:yaml.org,2002:")) {
            return error(fmt::format("{} is a YAML tag, which Muster does not use", quoted(tag)),
                         "write the value itself, and put text that starts with ! in quotes");
        }
        if (!open_.empty()) {
            Document::Record& parent = document_.records[open_.back().index];
            if (++parent.size > 2 * most_keys && parent.kind == Kind::mapping) {
                return error(fmt::format("a mapping has more keys than the limit of {}", most_keys),
                             "write the items of a list in [ ], or each after '- '");
            }
        } else if (count() > 0) {
            return error("a second YAML document starts here", "keep one to a file: delete the '---' line above");
        }
        document_.records.push_back(Document::Record{static_cast<std::uint32_t>(line_), kind,
                                                     static_cast<std::uint32_t>(size),
                                                     static_cast<std::uint32_t>(place)});
        return std::nullopt;
    }

    std::optional<InputError> scalar(const yaml_event_t& event) {
        const auto& scalar = event.data.scalar;
        const bool plain = scalar.style == YAML_PLAIN_SCALAR_STYLE;
        if (plain && scalar.length == 0 && open_.empty()) return std::nullopt;  // a '---' with nothing after it
        if (scalar.anchor != nullptr)
            anchors_[std::string(view(scalar.anchor))] = {count(), scalar.length + 1, 0, true};
        const std::size_t offset = document_.text.size();
        document_.text.append(reinterpret_cast<const char*>(scalar.value), scalar.length);
        bytes_ += scalar.length + 1;
        return add(plain ? Kind::plain : Kind::in_quotes, scalar.length, offset, view(scalar.tag));
    }

    std::optional<InputError> alias(std::string_view name) {
        const auto found = anchors_.find(std::string(name));
        if (found == anchors_.end()) {
            return error(fmt::format("the alias {} names no anchor above it", quoted(fmt::format("*{}", name))),
                         "mark the value to repeat with & and that name, or put text that starts with * in quotes");
        }
        const Anchor& anchor = found->second;
        if (!anchor.complete) {
            return error(
                fmt::format("the alias {} is inside the value that it names", quoted(fmt::format("*{}", name))),
                "move the alias out of that value");
        }
        bytes_ += anchor.bytes;
        if (bytes_ > limits::file_bytes) {
            return error(fmt::format("with its aliases written out, the file is larger than the limit of {} MB",
                                     limits::file_bytes >> 20U),
                         "use fewer aliases of aliases");
        }
        if (open_.size() + anchor.height > most_depth) return too_deep();
        note_child(anchor.height);
        return add(Kind::alias, 0, anchor.index);
    }

    std::optional<InputError> open(Kind kind, std::string_view anchor, std::string_view tag, char bracket) {
        if (open_.size() == most_depth) return too_deep();
        Open entry{.index = count(), .bytes_before = bytes_++, .bracket = bracket};
        if (!anchor.empty()) entry.anchor = &(anchors_[std::string(anchor)] = {count()});
        std::optional<InputError> refusal = add(kind, 0, 0, tag);
        open_.push_back(entry);
        return refusal;
    }

    void close() {
        const Open closed = open_.back();
        open_.pop_back();
        document_.records[closed.index].place = count();
        // A value inside may have taken the anchor's name since.
        if (closed.anchor != nullptr && closed.anchor->index == closed.index) {
            *closed.anchor = {closed.index, bytes_ - closed.bytes_before, closed.height, true};
        }
        note_child(closed.height);
    }

    void note_child(std::size_t height) {
        if (!open_.empty()) open_.back().height = std::max(open_.back().height, height + 1);
    }

    Document document_;
    std::vector<Open> open_;
    std::unordered_map<std::string, Anchor> anchors_;
    std::size_t bytes_ = 0;
    int line_ = 0;
};

// The value of an escape such as \ud83d at the start of `text`, or 0.
unsigned escaped_unit(std::string_view text) {
    unsigned unit = 0;
    if (text.size() < 6 || !text.starts_with("\\u")) return 0;
    return std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr == text.data() + 6 ? unit : 0;
}

// JSON writes a character past U+FFFF as two escapes, and libyaml takes only YAML's single one.
std::string join_surrogates(std::string_view json) {
    std::string joined;
    joined.reserve(json.size());
    while (!json.empty()) {
        const unsigned high = escaped_unit(json);
        const unsigned low = (high & 0xfc00U) == 0xd800 ? escaped_unit(json.substr(6)) : 0;
        if ((low & 0xfc00U) == 0xdc00) {
            joined += fmt::format("\\U{:08x}", 0x10000 + ((high & 0x3ffU) << 10U) + (low & 0x3ffU));
            json.remove_prefix(12);
        } else {
            const std::string_view part = json.substr(0, json.starts_with('\\') ? 2 : json.find('\\'));
            joined += part;
            json.remove_prefix(part.size());
        }
    }
    return joined;
}

// Editors leave tabs on blank lines and before comments, where YAML allows them and libyaml does not.
void blank_idle_tabs(std::string& text) {
    for (std::size_t tab = text.find('\t'); tab != std::string::npos;) {
        const std::size_t before = text.find_last_not_of(' ', tab == 0 ? 0 : tab - 1);
        const std::size_t after = std::min(text.find_first_not_of(" \t", tab), text.size());
        const bool leads = tab == 0 || before == std::string::npos || text[before] == '\n' || text[before] == '\r';
        if (leads && (after == text.size() || std::string_view("\r\n#").find(text[after]) != std::string_view::npos)) {
            text.replace(tab, after - tab, after - tab, ' ');
        }
        tab = text.find('\t', after);
    }
}

}  // namespace

std::optional<Document> parse_document(std::string_view bytes, Diagnostics& diagnostics) {
    std::optional<std::string> text = decode_text(bytes, diagnostics);
    if (!text) return std::nullopt;
    blank_idle_tabs(*text);
    const std::size_t first = text->find_first_not_of(" \r\n");
    if (first != std::string::npos && (*text)[first] == '{') text = join_surrogates(*text);

    Parser parser(*text);
    Builder builder;
    while (true) {
        const yaml_event_t* event = parser.next();
        if (event != nullptr && event->type == YAML_STREAM_END_EVENT) return builder.finish();
        std::optional<InputError> error =
            event != nullptr ? builder.take(*event) : explain(builder.locate(parser.fault()), *text);
        if (error) {
            diagnostics.errors.push_back(std::move(*error));
            return std::nullopt;
        }
    }
}

}  // namespace muster::schema
