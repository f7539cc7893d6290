// The scenario format as a JSON Schema, of draft 7, which text editors know best.

#include <nlohmann/json.hpp>

#include "cli/describe.hpp"
#include "command/kinds.hpp"
#include "scenario/keys.hpp"

namespace muster::cli {
namespace {

using Json = nlohmann::ordered_json;
using Kind = schema::Type::Kind;

Json any_of(std::vector<Json> forms) { return forms.size() == 1 ? forms.front() : Json{{"anyOf", std::move(forms)}}; }

Json number(const schema::Type& type) {
    Json json{{"type", type.kind == Kind::integer ? "integer" : "number"}};
    if (type.range) json.update({{"minimum", type.range->low}, {"maximum", type.range->high}});
    return json;
}

Json numbers(int count) {
    return {{"type", "array"}, {"items", {{"type", "number"}}}, {"minItems", count}, {"maxItems", count}};
}

class Writer {
public:
    Json whole() {
        Json json{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Muster scenario"}};
        json.update(mapping(scenario_keys().section()));
        json["definitions"] = definitions_;
        return json;
    }

private:
    Json mapping(const schema::Section& section) {
        Json json{{"type", "object"}, {"additionalProperties", false}, {"properties", Json::object()}};
        for (const schema::KeyInfo& key : section.keys) {
            Json value = listed(key.type, key.type.lists);
            const bool is_needed = key.need == schema::Need::required;
            if (is_needed) json["required"].push_back(key.name);
            // A reference would hide a description beside it, and any other key may be left blank.
            value = is_needed ? Json{{"allOf", {value}}} : any_of({value, {{"type", "null"}}});
            const bool has_unit = key.type.range && !key.type.range->unit.empty();
            value["description"] =
                std::string(key.description) + (has_unit ? " (" + std::string(key.type.range->unit) + ')' : "");
            json["properties"][key.name] = std::move(value);
        }
        return json;
    }

    Json reference(const schema::Section& section) {
        auto [entry, is_new] = names_.try_emplace(&section, section.noun);
        std::string& name = entry->second;
        if (is_new) {
            std::ranges::replace(name, ' ', '-');
            while (definitions_.contains(name)) name += '_';
            definitions_[name] = nullptr;
            Json defined = mapping(section);
            definitions_[name] = std::move(defined);
        }
        return {{"$ref", "#/definitions/" + name}};
    }

    Json event() {
        const schema::Type time{Kind::number, drill_times};
        const Json condition = reference(condition_keys().section());
        Json json{{"type", "object"}, {"required", {"do"}}};
        Json& shared = json["properties"];
        shared["time"] = shared["after"] = number(time);
        shared["when"] = any_of({condition, {{"type", "array"}, {"items", condition}}});
        Json rules = Json::array();
        for (const CommandKind& kind : command_kinds()) {
            if (kind.role != CommandRole::instructor) continue;
            shared["do"]["oneOf"].push_back({{"const", kind.name}, {"description", kind.description}});
            Json keys = mapping(*kind.section);
            for (const char* key : {"do", "time", "when", "after"}) keys["properties"][key] = true;
            rules.push_back(
                {{"if", {{"properties", {{"do", {{"const", kind.name}}}}}, {"required", {"do"}}}}, {"then", keys}});
        }
        json["allOf"] = std::move(rules);
        return json;
    }

    // Where a list holds plain values, one of them may stand by itself.
    Json listed(const schema::Type& type, int levels) {
        if (levels == 0) return single(type);
        Json item = listed(type, levels - 1);
        Json list{{"type", "array"}, {"items", item}};
        return type.kind == Kind::mapping || type.kind == Kind::command ? list : any_of({list, item});
    }

    Json single(const schema::Type& type) {
        std::vector<Json> forms;
        switch (type.kind) {
            case Kind::text:
            case Kind::id:
                forms.push_back({{"type", {"string", "number", "boolean"}}});  // any scalar is text as it is written
                break;
            case Kind::boolean:
                return {{"type", "boolean"}};
            case Kind::integer:
            case Kind::number:
            case Kind::distribution:
                forms.push_back(number(type));
                break;
            case Kind::point:
            case Kind::point3:
            case Kind::box:
                forms.push_back(numbers(type.kind == Kind::point ? 2 : type.kind == Kind::point3 ? 3 : 4));
                break;
            case Kind::ring:
                return {{"type", "array"}, {"items", numbers(2)}, {"minItems", 3}};
            case Kind::command:
                definitions_["event"] = event();
                return {{"$ref", "#/definitions/event"}};
            case Kind::choice:
            case Kind::mapping:
                break;
        }
        if (!type.choices.empty()) forms.push_back({{"enum", type.choices}});
        if (type.section != nullptr) {
            const Json keys = reference(*type.section);
            forms.push_back(type.named ? Json{{"type", "object"}, {"additionalProperties", keys}} : keys);
        }
        return forms.empty() ? Json{{"type", "object"}} : any_of(std::move(forms));
    }

    Json definitions_ = Json::object();
    std::map<const schema::Section*, std::string> names_;
};

// A line for each key of the format.
std::string laid_out(const Json& json, const std::string& indent, bool holds_keys) {
    if (!json.is_object() || json.empty()) return json.dump();
    std::string text;
    for (const auto& [name, value] : json.items()) {
        text += (text.empty() ? "{\n " : ",\n ") + indent + Json(name).dump() + ": ";
        text += holds_keys ? value.dump() : laid_out(value, indent + ' ', name == "properties");
    }
    return text + '\n' + indent + '}';
}

}  // namespace

std::string scenario_json_schema() { return laid_out(Writer().whole(), "", false) + '\n'; }

}  // namespace muster::cli
