// The calls that list, add and open scenarios.

#include <algorithm>

#include "record/failure.hpp"
#include "record/files.hpp"
#include "scenario/write.hpp"
#include "server/call.hpp"
#include "server/scenario_files.hpp"

namespace muster::api {
namespace {

[[noreturn]] void refuse_scenario(const std::string& file, std::vector<InputError> errors) {
    constexpr std::size_t most_told = 20;
    errors.resize(std::min(errors.size(), most_told));
    throw CallRefused(400, describe(file, std::move(errors)));
}

Json scenario_json(const Library::Scenario& entry, const std::string& current_text) {
    Json json{{"id", entry.id},  {"name", entry.path.stem().string()},
              {"briefing", ""},  {"origin", entry.origin},
              {"attempts", 0},   {"training", false},
              {"current", false}};
    try {
        const std::string text = read_file(entry.path);
        Diagnostics diagnostics;
        const std::optional<Scenario> scenario = read_scenario(text, diagnostics, files_of(entry));
        if (!diagnostics.ok()) refuse_scenario(entry.path.filename().string(), diagnostics.errors);
        if (!scenario->name.empty()) json["name"] = scenario->name;
        json["briefing"] = scenario->briefing;
        json["attempts"] = scenario->exercise.attempts;
        json["training"] = scenario->training.answer.has_value();
        json["current"] = standing_alone(*scenario, text) == current_text;
    } catch (const std::runtime_error& failure) {
        json["error"] = failure.what();
    }
    return json;
}

}  // namespace

std::shared_ptr<const LiveSetup> load_setup(const std::string& file, std::string text, std::uint64_t seed,
                                            const std::filesystem::path& folder, const Neighbourhood& files) {
    Diagnostics diagnostics;
    std::optional<LoadedScenario> loaded = load_scenario(std::move(text), seed, diagnostics, files);
    if (!loaded) refuse_scenario(file, diagnostics.errors);
    return std::make_shared<const LiveSetup>(LiveSetup{std::move(*loaded), folder});
}

void get_scenarios(const Call& call) {
    const auto opened = call.session.origin.as_opened(call.session.classroom.drill().setup());
    const auto job = [library = call.session.library, current = opened->text](const Worker::Progress& /*progress*/) {
        Json list = Json::array();
        for (const Library::Scenario& entry : library.scenarios()) list.push_back(scenario_json(entry, current));
        return answer(json_response(list));
    };
    call.session.files.submit("", job, call.reply);
}

void post_scenario(const Call& call) {
    const Fields fields(call.body, {"file", "text"});
    const auto job = [library = call.session.library, file = Fields::required(fields.text("file"), "file"),
                      text = Fields::required(fields.text("text"), "text")](const Worker::Progress& progress) {
        Diagnostics diagnostics;
        if (!load_scenario(text, 1, diagnostics)) refuse_scenario(file, diagnostics.errors);
        progress(1);
        Json warnings = Json::array();
        for (const InputError& warning : diagnostics.warnings) warnings.push_back(describe(file, {warning}));
        return answer(json_response({{"id", library.keep_scenario(file, text)}, {"warnings", warnings}}));
    };
    call.session.tasks.submit("Checking the scenario", job, call.reply);
}

void open_scenario(const Call& call) {
    Session& session = call.session;
    const std::vector<Library::Scenario> scenarios = session.library.scenarios();
    const auto entry = std::ranges::find(scenarios, call.names[0], &Library::Scenario::id);
    if (entry == scenarios.end()) throw CallRefused(404, "there is no such scenario");
    const auto job = [&session, path = entry->path, files = files_of(*entry), seed = session.seed,
                      folder = session.library.data,
                      still_held = hold_drill(session)](const Worker::Progress& progress) -> Worker::Ending {
        const auto setup = load_setup(path.filename().string(), read_file(path), seed, folder, files);
        progress(1);
        return [&session, setup, still_held] {
            still_held();
            session.classroom.open(setup);
            session.debrief.reset();
            return status(session);
        };
    };
    session.tasks.submit("Opening the scenario", job, call.reply);
}

}  // namespace muster::api
