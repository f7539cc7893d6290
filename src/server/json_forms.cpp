#include "server/json_forms.hpp"

#include <array>

#include "command/kinds.hpp"

namespace muster::api {

Json key_json(const schema::KeyInfo& key) {
    constexpr std::array kinds{"text",   "id",  "boolean", "integer",      "number",  "choice", "point",
                               "point3", "box", "ring",    "distribution", "mapping", "command"};
    static_assert(kinds.size() == static_cast<std::size_t>(schema::Type::Kind::command) + 1);
    Json json;
    json["name"] = key.name;
    json["kind"] = kinds.at(static_cast<std::size_t>(key.type.kind));
    json["required"] = key.need == schema::Need::required;
    json["description"] = key.description;
    json["lists"] = key.type.lists;
    if (key.type.range) {
        json["low"] = key.type.range->low;
        json["high"] = key.type.range->high;
        json["unit"] = key.type.range->unit;
    }
    if (!key.type.choices.empty()) json["choices"] = key.type.choices;
    if (key.type.kind != schema::Type::Kind::mapping || key.type.section == nullptr) return json;
    json["noun"] = key.type.section->noun;
    json["named"] = key.type.named;
    for (const schema::KeyInfo& inner : key.type.section->keys) json["keys"].push_back(key_json(inner));
    return json;
}

Json commands_json() {
    Json list = Json::array();
    for (const CommandKind& kind : command_kinds()) {
        if (kind.role != CommandRole::instructor) continue;
        Json keys = Json::array();
        for (const schema::KeyInfo& key : kind.section->keys) {
            if (key.name != "speaker") keys.push_back(key_json(key));
        }
        list.push_back({{"name", kind.name}, {"description", kind.description}, {"keys", std::move(keys)}});
    }
    return list;
}

}  // namespace muster::api
