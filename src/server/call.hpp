#pragma once

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "report/phrasebook.hpp"
#include "server/session.hpp"

// What the handlers of the HTTP API share. Only they include this file.
namespace muster::api {

using Json = nlohmann::ordered_json;

// An instructor's call. A handler replies once, now or through a worker, or throws before it has.
struct Call {
    Session& session;
    std::vector<std::string> names;  // what stood for each '*' of its route, decoded
    const std::string& body;
    const Reply& reply;
    const Phrasebook& phrasebook;  // of the first language that the caller accepts
};

// The same of a call that any server answers by itself, whether or not the drill is its own.
struct LocalCall {
    Guard& guard;
    Rig& rig;
    std::vector<std::string> names;
    const std::string& body;
    const Reply& reply;
};

// A JSON object with only these keys. Every call throws CallRefused for what is amiss.
class Fields {
public:
    Fields(const std::string& body, std::initializer_list<std::string_view> keys);
    Fields(Json object, std::initializer_list<std::string_view> keys);

    std::optional<std::string> text(const char* key) const;
    std::optional<bool> flag(const char* key) const;
    std::optional<double> number(const char* key, double low, double high) const;
    std::optional<std::uint32_t> id(const char* key) const;
    Json list(const char* key) const;
    bool has(const char* key) const { return object_.contains(key); }
    bool is_null(const char* key) const { return has(key) && object_.at(key).is_null(); }

    template <class T>
    static T required(std::optional<T> value, const char* key) {
        if (!value) throw CallRefused(400, std::string("the call has no '") + key + "'; add it");
        return std::move(*value);
    }

private:
    const Json* find(const char* key, bool (Json::*is_right)() const noexcept, const char* kind) const;

    Json object_;
};

Response json_response(const Json& body);
Json headcount_json(const Headcount& count);
std::uint32_t id_in(const std::string& name);  // refuses with 404 what is no number
void refuse_if(const Refusal& refusal);

// api_status.cpp
Response status(const Session& session);
void get_status(const Call& call);

// api_drill.cpp
void get_commands(const Call& call);
void post_command(const Call& call);
void get_stream(const Call& call);
void get_timeline(const Call& call);
void post_timeline(const Call& call);
void delete_from_timeline(const Call& call);

// Pauses the drill for long work that is to take its place. What it returns throws CallRefused if the drill has been
// started or replaced since.
std::function<void()> hold_drill(Session& session);

// api_class.cpp
void get_lobby(const LocalCall& call);
void post_lobby(const LocalCall& call);
void get_seats(const Call& call);
void post_seat(const Call& call);
void delete_seat(const Call& call);

// api_scenarios.cpp
std::shared_ptr<const LiveSetup> load_setup(const std::string& file, std::string text, std::uint64_t seed,
                                            const std::filesystem::path& folder, const Neighbourhood& files = {});
void get_scenarios(const Call& call);
void post_scenario(const Call& call);
void open_scenario(const Call& call);

// api_editor.cpp
Library::Scenario scenario_to_edit(const Library& library, const std::string& id);  // "new" has no file yet
// What a text from the editor may read. Refuses one that names a new file outside the scenario's folder.
Neighbourhood files_for_edited(const std::string& text, const Library& library, const Library::Scenario& entry);
void get_format(const Call& call);
void get_scenario(const Call& call);
void put_scenario(const Call& call);
void put_draft(const Call& call);
void delete_draft(const Call& call);
void post_occupants(const Call& call);

// api_preview.cpp
void post_preview(const Call& call);
void post_escape_plan(const Call& call);

// api_junction.cpp
void post_junction(const Call& call);
void post_network(const Call& call);

// api_rig.cpp
void get_trackers(const LocalCall& call);
void post_tracker(const LocalCall& call);

// api_import.cpp
void post_import(const Call& call);

// api_setup.cpp
void get_setup(const Call& call);
void put_setup(const Call& call);
void delete_setup(const Call& call);

// api_station.cpp
void get_station(const Call& call);
void delete_station(const Call& call);
void get_station_sheet(const Call& call);
void get_station_csv(const Call& call);
void post_station_people(const Call& call);
void post_station_person(const Call& call);
void delete_station_person(const Call& call);
void post_station_erase(const Call& call);
void post_station_turn(const Call& call);
void delete_station_turn(const Call& call);

// api_drills.cpp
void get_drills(const Call& call);
void get_drill(const Call& call);
void get_drill_file(const Call& call);
void post_note(const Call& call);
void delete_note(const Call& call);
void post_record(const Call& call);
void post_erase(const Call& call);
void post_branch(const Call& call);
void post_debrief(const Call& call);
void delete_debrief(const Call& call);
void delete_task(const Call& call);

}  // namespace muster::api
