#include "scenario/write.hpp"

#include "command/kinds.hpp"
#include "scenario/keys.hpp"

namespace muster {

namespace {

// Whether a key stands at the very start of a line, as those of the top level do in block style.
bool begins_a_line(const std::string& text, const std::string& start) {
    return text.starts_with(start) || text.find('\n' + start) != std::string::npos;
}

}  // namespace

std::string write_scenario(const Scenario& scenario) { return schema::to_yaml(scenario_keys().write(scenario)); }

std::string standing_alone(const Scenario& scenario, std::string text) {
    const bool keeps_its_text = !has_incident(scenario) && scenario.catalogue.materials.empty() &&
                                scenario.meshes.empty() && !scenario.streets &&
                                std::ranges::none_of(scenario.building.textures, &Texture::from_a_file);
    if (keeps_its_text && scenario.borrowed_damage.empty()) return text;
    if (keeps_its_text && begins_a_line(text, "muster:") && !begins_a_line(text, "damage") &&
        !begins_a_line(text, "...") && !begins_a_line(text, "{") && scenario.damage.empty()) {
        schema::Value tables{schema::Value::Kind::mapping};
        tables.add("damage", damage_tables_codec().write(scenario.borrowed_damage));
        return text + (text.ends_with('\n') ? "" : "\n") + schema::to_yaml(tables);
    }
    Scenario whole = scenario;
    whole.damage = all_damage_tables(scenario);
    return write_scenario(whole);
}

std::string write_command(const Command& command) {
    schema::Value mapping{schema::Value::Kind::mapping};
    write_command_keys(command, mapping);
    return schema::to_json(mapping);
}

std::string write_event(const TimedCommand& event) { return schema::to_json(event_codec().write(event)); }

}  // namespace muster
