// The calls that set the fire up before an attempt. They edit the scenario and load it again, so that a recording's
// scenario holds every choice.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "drill/observe.hpp"
#include "fire/quantities.hpp"
#include "scenario/content.hpp"
#include "scenario/mesh_files.hpp"
#include "scenario/write.hpp"
#include "schema/text.hpp"
#include "server/api.hpp"
#include "server/call.hpp"

namespace muster::api {
namespace {

using Types = fire::Named<fire::ExtinguisherType>;
using Words = std::vector<std::string_view>;

constexpr std::array<std::string_view, 3> difficulties{"easy", "normal", "hard"};
constexpr std::array<std::string_view, 2> labellings{"european", "us"};
constexpr std::array<std::string_view, 2> answers{"fight", "leave"};

// In place of one that tells of another fire, or gives away another answer.
constexpr std::string_view plain_briefing =
    "Something has caught fire. Raise the alarm, and decide whether to fight it or to leave. If you fight it, choose "
    "an extinguisher by its label, and keep your way out behind you.";

Types types_for(const Scenario& scenario) {
    return fire::merged(installed_content().catalogue, scenario.catalogue).extinguisher_types;
}

bool is_lit(const fire::ItemPlan& item) { return item.burning_for_s.has_value(); }

bool can_be_lit(const Scenario& scenario, const fire::ItemPlan& item) {
    if (const MeshPlan* mesh = find_mesh(scenario, item.type)) return has_fuel(*mesh, scenario.catalogue);
    return std::ranges::any_of(scenario.catalogue.item_types.at(item.type).parts,
                               [](const fire::Part& part) { return !part.fuel.empty(); });
}

const fire::ItemPlan* first_lit(const Scenario& scenario) {
    const auto lit = std::ranges::find_if(scenario.fire.items, is_lit);
    return lit == scenario.fire.items.end() ? nullptr : &*lit;
}

std::string lit_id(const Scenario& scenario) {
    const fire::ItemPlan* lit = first_lit(scenario);
    return lit == nullptr ? "" : lit->id;
}

Json or_null(const std::optional<double>& value) { return value ? Json(*value) : Json(); }

Json choices_json(const Scenario& scenario) {
    Json choices{{"items", Json::array()}, {"types", Json::array()}};
    for (const fire::ItemPlan& item : scenario.fire.items) {
        if (can_be_lit(scenario, item))
            choices["items"].push_back({{"id", item.id}, {"name", name_of_type(scenario, item)}});
    }
    for (const auto& [id, type] : types_for(scenario)) {
        choices["types"].push_back(
            {{"id", id}, {"name", type.name}, {"discharge", type.discharge_s}, {"throw", type.throw_m}});
    }
    return choices;
}

Response setup_response(const Session& session) {
    const auto& live = session.classroom.drill().setup();
    const Scenario& scenario = live->scenario;
    const fire::ItemPlan* lit = first_lit(scenario);
    const std::optional<Training::Answer> answer = scenario.training.answer;
    Json units = Json::array();
    for (const ExtinguisherPlan& unit : scenario.extinguishers) {
        units.push_back({{"id", unit.id},
                         {"type", unit.type},
                         {"offered", unit.offered},
                         {"discharge", or_null(unit.discharge_s)},
                         {"throw", or_null(unit.throw_m)}});
    }
    return json_response({{"item", lit == nullptr ? Json() : Json(lit->id)},
                          {"burning_for", lit == nullptr ? Json() : or_null(lit->burning_for_s)},
                          {"wind", {scenario.wind_m_per_s.x, scenario.wind_m_per_s.y}},
                          {"answer", answer ? Json(answers.at(static_cast<std::size_t>(*answer))) : Json()},
                          {"difficulty", difficulties.at(static_cast<std::size_t>(scenario.training.difficulty))},
                          {"labels", labellings.at(static_cast<std::size_t>(scenario.training.labels))},
                          {"aiming_aid", scenario.training.aiming_aid},
                          {"smoke", scenario.training.smoke},
                          {"extinguishers", std::move(units)},
                          {"changed", session.origin.as_opened(live)->text != live->text},
                          {"choices", choices_json(scenario)}});
}

// Where a word stands among those that `key` may have.
std::size_t place_of(const std::string& word, const Words& known, std::string_view key) {
    constexpr std::size_t most_listed = 12;
    const auto found = std::ranges::find(known, word);
    if (found != known.end()) return static_cast<std::size_t>(found - known.begin());
    const std::string fix = known.empty()                ? "the scenario has none"
                            : known.size() > most_listed ? fmt::format("the nearest is '{}'", closest(word, known))
                                                         : "give " + schema::listed(known, "or");
    throw CallRefused(400, fmt::format("'{}' cannot be {}; {}", key, schema::quoted(word), fix));
}

template <class Choice, std::size_t Count>
void choose(const Fields& fields, const char* key, const std::array<std::string_view, Count>& words, Choice& choice) {
    if (const auto word = fields.text(key))
        choice = static_cast<Choice>(place_of(*word, {words.begin(), words.end()}, key));
}

// The fire moves to the item that is named. Any other that the scenario lights goes on burning.
void set_ignition(const Fields& fields, Scenario& scenario) {
    const std::optional<std::string> named = fields.is_null("item") ? std::nullopt : fields.text("item");
    const std::optional<double> burning_for_s =
        fields.is_null("burning_for") ? std::nullopt : fields.number("burning_for", 0, fire::most_preburn_s);
    std::vector<fire::ItemPlan>& items = scenario.fire.items;
    const auto lit = std::ranges::find_if(items, is_lit);
    const std::optional<double> so_far = lit == items.end() ? std::nullopt : std::exchange(lit->burning_for_s, {});
    if (!named && (!so_far || fields.is_null("item"))) {
        if (burning_for_s) throw CallRefused(400, "'burning_for' is given, but nothing is alight; name an 'item'");
        return;
    }
    Words ids;
    for (const fire::ItemPlan& item : items) {
        if (can_be_lit(scenario, item)) ids.emplace_back(item.id);
    }
    const auto chosen = named ? std::ranges::find(items, ids[place_of(*named, ids, "item")], &fire::ItemPlan::id) : lit;
    chosen->burning_for_s = burning_for_s.value_or(so_far.value_or(0));
}

void set_wind(const Fields& fields, Scenario& scenario) {
    constexpr double most_m_per_s = 40;
    if (!fields.has("wind")) return;
    const Json wind = fields.list("wind");
    const auto is_sound = [](const Json& part) {
        return part.is_number() && std::abs(part.get<double>()) <= most_m_per_s;
    };
    if (wind.size() != 2 || !std::all_of(wind.begin(), wind.end(), is_sound))
        throw CallRefused(400,
                          fmt::format("'wind' is not [x, y] in m/s; give two numbers from -{0} to {0}", most_m_per_s));
    scenario.wind_m_per_s = {wind[0].get<double>(), wind[1].get<double>()};
}

void set_extinguishers(const Fields& fields, Scenario& scenario) {
    const Types types = types_for(scenario);
    Words ids;
    for (const ExtinguisherPlan& unit : scenario.extinguishers) ids.emplace_back(unit.id);
    for (const Json& entry : fields.list("extinguishers")) {
        const Fields given(entry, {"id", "type", "offered", "discharge", "throw"});
        ExtinguisherPlan& unit = scenario.extinguishers[place_of(Fields::required(given.text("id"), "id"), ids, "id")];
        if (const std::optional<std::string> type = given.text("type")) {
            place_of(*type, fire::names_in(types), "type");
            unit.type = *type;
        }
        unit.offered = given.flag("offered").value_or(unit.offered);
        const auto set = [&](const char* key, double low, double high, std::optional<double>& figure) {
            if (given.has(key)) figure = given.is_null(key) ? std::nullopt : given.number(key, low, high);
        };
        set("discharge", 1, 600, unit.discharge_s);
        set("throw", 0.5, 20, unit.throw_m);
    }
}

bool has_the_same_task(const Scenario& opened, const Scenario& scenario) {
    return lit_id(scenario) == lit_id(opened) && scenario.training.answer == opened.training.answer;
}

// A demonstration walks to one fire from one side with one kind of extinguisher, and its captions say so.
bool suits_demonstration(const Scenario& opened, const Scenario& scenario) {
    const auto is_as_it_was = [&](const DemonstrationStep& step) {
        const auto before = std::ranges::find(opened.extinguishers, step.take, &ExtinguisherPlan::id);
        const auto now = std::ranges::find(scenario.extinguishers, step.take, &ExtinguisherPlan::id);
        return before == opened.extinguishers.end() || (now->offered && now->type == before->type);
    };
    return has_the_same_task(opened, scenario) && dot(opened.wind_m_per_s, scenario.wind_m_per_s) >= 0 &&
           std::ranges::all_of(opened.training.demonstration, is_as_it_was);
}

Scenario edited(Scenario scenario, const Scenario& opened, const Fields& fields) {
    Training& training = scenario.training;
    set_ignition(fields, scenario);
    set_wind(fields, scenario);
    set_extinguishers(fields, scenario);
    if (fields.has("answer") && !fields.is_null("answer")) choose(fields, "answer", answers, training.answer.emplace());
    choose(fields, "difficulty", difficulties, training.difficulty);
    choose(fields, "labels", labellings, training.labels);
    training.aiming_aid = fields.flag("aiming_aid").value_or(training.aiming_aid);
    training.smoke = fields.flag("smoke").value_or(training.smoke);
    scenario.briefing = !training.answer || has_the_same_task(opened, scenario) ? opened.briefing : plain_briefing;
    training.demonstration.clear();
    if (suits_demonstration(opened, scenario)) training.demonstration = opened.training.demonstration;
    return scenario;
}

void refuse_if_burnt_out(const LoadedScenario& loaded) {
    constexpr double catching_s = 5;  // until then, a fire may give no heat yet
    const fire::ItemPlan* lit = first_lit(loaded.scenario);
    const double burning_for_s = lit == nullptr ? 0 : lit->burning_for_s.value_or(0);
    if (burning_for_s > catching_s && capture_outcome(loaded.world).fire.value_or(FireOutcome{}).final_kw == 0)
        throw CallRefused(400,
                          fmt::format("nothing is burning any more after {:g} s; give a shorter time", burning_for_s));
}

void refuse_while_running(const Session& session) {
    if (session.classroom.drill().state() == LiveState::running)
        throw CallRefused(400, "the drill is running; pause or reset it first");
}

}  // namespace

void get_setup(const Call& call) { call.reply(setup_response(call.session)); }

void put_setup(const Call& call) {
    Session& session = call.session;
    // The last two are only told, and are taken so that an answer can be sent back.
    const Fields fields(call.body, {"item", "burning_for", "wind", "answer", "difficulty", "labels", "aiming_aid",
                                    "smoke", "extinguishers", "changed", "choices"});
    const auto live = session.classroom.drill().setup();
    const auto opened = session.origin.as_opened(live);
    std::string text = write_scenario(edited(live->scenario, opened->scenario, fields));
    refuse_while_running(session);
    const auto job = [&session, opened, text = std::move(text), seed = live->world.seed,
                      still_held = hold_drill(session)](const Worker::Progress& progress) -> Worker::Ending {
        Diagnostics diagnostics;
        std::optional<LoadedScenario> loaded = load_scenario(text, seed, diagnostics);
        if (!loaded) throw CallRefused(400, in_words(diagnostics));
        refuse_if_burnt_out(*loaded);
        progress(1);
        return [&session, opened, still_held,
                setup = std::make_shared<const LiveSetup>(LiveSetup{std::move(*loaded), opened->folder})] {
            still_held();
            session.classroom.open(setup);
            session.origin.note(opened, setup);
            session.debrief.reset();
            return setup_response(session);
        };
    };
    session.tasks.submit("Setting the fire up", job, call.reply);
}

void delete_setup(const Call& call) {
    Session& session = call.session;
    refuse_while_running(session);
    session.classroom.open(session.origin.as_opened(session.classroom.drill().setup()));
    session.debrief.reset();
    get_setup(call);
}

}  // namespace muster::api
