// The calls that describe the format, and read and store the scenario that is being edited.

#include <fmt/core.h>

#include "command/group_keys.hpp"
#include "core/base64.hpp"
#include "import/occupants.hpp"
#include "record/files.hpp"
#include "scenario/content.hpp"
#include "scenario/keys.hpp"
#include "schema/text.hpp"
#include "server/json_forms.hpp"
#include "server/scenario_files.hpp"

namespace muster::api {
namespace {

constexpr std::size_t most_list_bytes = std::size_t{4} << 20U;

template <class Named>
Json names_in(const Named& entries) {
    Json names = Json::array();
    for (const auto& entry : entries) names.push_back(entry.first);
    return names;
}

Json keys_json(const schema::Section& section) {
    Json keys = Json::array();
    for (const schema::KeyInfo& key : section.keys) keys.push_back(key_json(key));
    return keys;
}

std::string stored_text(const Library::Scenario& entry) { return entry.path.empty() ? "" : read_file(entry.path); }

// Tells whether a file has changed between two calls.
std::string revision_of(const std::string& text) { return fmt::format("{:016x}", std::hash<std::string>{}(text)); }

// Browsers speak UTF-8 alone.
std::string as_text(const std::string& bytes, const Library::Scenario& entry) {
    Diagnostics diagnostics;
    const std::optional<std::string> text = schema::decode_text(bytes, diagnostics);
    if (!text) throw CallRefused(400, describe(entry.path.filename().string(), diagnostics.errors));
    return *text;
}

}  // namespace

Library::Scenario scenario_to_edit(const Library& library, const std::string& id) {
    if (id == "new") return {id, id, {}};
    const std::vector<Library::Scenario> scenarios = library.scenarios();
    const auto entry = std::ranges::find(scenarios, id, &Library::Scenario::id);
    if (entry == scenarios.end()) throw CallRefused(404, "there is no such scenario");
    return *entry;
}

Neighbourhood files_for_edited(const std::string& text, const Library& library, const Library::Scenario& entry) {
    std::vector<std::string> names = paths_out_of(text);
    if (!names.empty() && entry.origin == "given") {
        for (const std::string& allowed : paths_out_of(stored_text(entry))) std::erase(names, allowed);
        if (!names.empty()) {
            throw CallRefused(400, schema::quoted(names.front()) +
                                       " lies outside the scenario's folder; put the file in that folder, or below it");
        }
    }
    return files_in_editor(library, entry);
}

void get_format(const Call& call) {
    const auto job = [](const Worker::Progress& /*progress*/) {
        const Content content = installed_content();
        return answer(json_response({{"keys", keys_json(scenario_keys().section())},
                                     {"commands", commands_json()},
                                     {"condition", keys_json(condition_keys().section())},
                                     {"content",
                                      {{"materials", names_in(content.catalogue.materials)},
                                       {"fuels", names_in(content.catalogue.fuels)},
                                       {"item_types", names_in(content.catalogue.item_types)},
                                       {"extinguisher_types", names_in(content.catalogue.extinguisher_types)},
                                       {"damage", names_in(content.damage)},
                                       {"textures", palette}}}}));
    };
    call.session.files.submit("", job, call.reply);
}

void get_scenario(const Call& call) {
    const auto job = [library = call.session.library, id = call.names[0]](const Worker::Progress& /*progress*/) {
        const Library::Scenario entry = scenario_to_edit(library, id);
        const std::string stored = stored_text(entry);
        const std::optional<std::string> draft = library.draft(entry);
        return answer(json_response({{"file", entry.path.filename().string()},
                                     {"origin", entry.origin},
                                     {"revision", revision_of(stored)},
                                     {"text", as_text(stored, entry)},
                                     {"draft", draft ? Json(*draft) : Json()}}));
    };
    call.session.files.submit("", job, call.reply);
}

void put_scenario(const Call& call) {
    const auto job = [library = call.session.library, id = call.names[0],
                      body = call.body](const Worker::Progress& /*progress*/) {
        const Fields fields(body, {"text", "revision", "file"});
        const std::string text = Fields::required(fields.text("text"), "text");
        const Library::Scenario entry = scenario_to_edit(library, id);
        const Neighbourhood files = files_for_edited(text, library, entry);
        std::string stored_as = id;
        if (entry.origin == "new" || entry.origin == "shipped" || fields.has("file")) {
            carry_files(text, files, library.data / "scenarios");
            stored_as = library.keep_scenario(fields.text("file").value_or(entry.path.filename().string()), text);
        } else if (fields.has("revision") && fields.text("revision") != revision_of(stored_text(entry))) {
            throw CallRefused(409, entry.path.filename().string() + " has been changed since it was opened");
        } else {
            carry_files(text, files, entry.path.parent_path());
            write_file(entry.path, text);
        }
        library.drop_draft(entry);
        return answer(json_response({{"id", stored_as}, {"revision", revision_of(text)}}));
    };
    call.session.files.submit("", job, call.reply);
}

void put_draft(const Call& call) {
    const auto job = [library = call.session.library, id = call.names[0],
                      body = call.body](const Worker::Progress& /*progress*/) {
        const Fields fields(body, {"text"});
        library.keep_draft(scenario_to_edit(library, id), Fields::required(fields.text("text"), "text"));
        return answer(json_response(Json::object()));
    };
    call.session.files.submit("", job, call.reply);
}

void delete_draft(const Call& call) {
    const auto job = [library = call.session.library, id = call.names[0]](const Worker::Progress& /*progress*/) {
        library.drop_draft(scenario_to_edit(library, id));
        return answer(json_response(Json::object()));
    };
    call.session.files.submit("", job, call.reply);
}

void post_occupants(const Call& call) {
    const auto job = [body = call.body](const Worker::Progress& /*progress*/) {
        const Fields fields(body, {"text", "name", "base64"});
        const std::optional<std::string> bytes = from_base64(Fields::required(fields.text("base64"), "base64"));
        if (!bytes || bytes->size() > most_list_bytes)
            throw CallRefused(400, "the list is not in Base64, or is larger than 4 MB; save just its sheet as CSV");
        Diagnostics diagnostics;
        const auto scenario = read_scenario(Fields::required(fields.text("text"), "text"), diagnostics);
        if (!scenario) throw CallRefused(400, "the scenario cannot be read; mend its errors first");
        Findings findings;
        const std::vector<Group> groups =
            read_occupants({fields.text("name").value_or("list"), *bytes}, *scenario, findings);
        if (!findings.diagnostics.ok()) throw CallRefused(400, findings.describe());
        const std::string people = schema::to_json(schema::list(group_keys().codec()).write(groups));
        return answer(json_response({{"people", Json::parse(people, nullptr, false)}, {"remarks", findings.list()}}));
    };
    call.session.previews.submit("", job, call.reply);
}

}  // namespace muster::api
