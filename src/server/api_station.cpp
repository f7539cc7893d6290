// The calls of station mode: a queue of people who take turns at one screen.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/line.hpp"
#include "record/amend.hpp"
#include "record/listing.hpp"
#include "report/fire_setup.hpp"
#include "schema/text.hpp"
#include "server/call.hpp"
#include "server/secrets.hpp"
#include "server/station.hpp"

namespace muster::api {
namespace {

namespace fs = std::filesystem;
using Person = Station::Person;

std::string digest_of_fire(const std::string& text, std::uint64_t seed) {
    return digest_of(fmt::format("{}\n{}", seed, text));
}

bool has_its_fire_loaded(const Station& station, const LiveSetup& setup) {
    return station.fire.digest.empty() || station.fire.digest == digest_of_fire(setup.text, setup.world.seed);
}

Person& person_with(Station& station, std::uint32_t id) {
    const auto person = std::ranges::find(station.people, id, &Person::id);
    if (person == station.people.end()) throw CallRefused(404, "there is no such person in the queue");
    return *person;
}

bool is_waiting(const Person& person) { return person.drills.empty() && !person.skipped; }

bool has_the_drill(const Person& person, const Session& session) {
    return std::ranges::count(person.drills, session.classroom.drill().recording().filename().string()) > 0;
}

Json person_json(const Person& person, const ClassSheet::Row& row, const Phrasebook& phrasebook) {
    constexpr std::array verdicts{"unmarked", "met", "missed", "open"};
    Json marks = Json::array();
    for (const Mark& mark : row.marks) {
        marks.push_back({{"objective", mark.objective},
                         {"verdict", verdicts.at(static_cast<std::size_t>(mark.verdict))},
                         {"reason", phrasebook.text(mark.reason)}});
    }
    return {{"id", person.id},    {"name", row.name},          {"skipped", row.skipped}, {"turns", row.turns},
            {"drill", row.drill}, {"marks", std::move(marks)}, {"problem", row.problem}};
}

// Reads the queue as it stands, and its recordings off the drill's thread.
void answer_from_sheet(const Call& call, const Station& station, std::function<Response(const ClassSheet&)> write) {
    Session& session = call.session;
    if (session.classroom.drill().state() == LiveState::paused) session.classroom.save();
    const auto job = [library = session.library, station, write = std::move(write)](
                         const Worker::Progress& /*progress*/) { return answer(write(sheet_of(library, station))); };
    session.files.submit("", job, call.reply);
}

void change(const Call& call, const std::function<void(Station&)>& edit) {
    Station station = read_station(call.session.library);
    edit(station);
    write_station(call.session.library, station);
    get_station(call);
}

std::string name_in(const Json& entry) {
    if (!entry.is_string()) throw CallRefused(400, "'names' holds something that is not text; give a list of names");
    const auto& typed = entry.get_ref<const std::string&>();
    const std::size_t first = std::min(typed.find_first_not_of(' '), typed.size());
    std::string name = typed.substr(first, typed.find_last_not_of(' ') + 1 - first);
    if (is_short_line(name, most_name_characters)) return name;
    throw CallRefused(400, fmt::format("{} is not one line of 1 to {} characters; change it", schema::quoted(name),
                                       most_name_characters));
}

SeatId seat_at_the_screen(const Session& session, std::uint32_t id) {
    const auto seat = session.classroom.seats().find(SeatId{id});
    if (seat == session.classroom.seats().end() || !seat->second.connected)
        throw CallRefused(400, "'seat' is not a seat that is connected; give one from GET /api/seats");
    return seat->first;
}

Response begin_turn(Session& session, std::uint32_t seat, std::uint32_t id) {
    Station station = read_station(session.library);
    Person& person = person_with(station, id);
    const std::string name = row_of(person, session.library.recordings()).name;
    if (name.empty()) throw CallRefused(400, "their recordings are gone, and their name with them; add them again");
    Classroom& classroom = session.classroom;
    refuse_if(classroom.begin_turn(seat_at_the_screen(session, seat),
                                   {.key = fmt::format("{}-{}", station.key, id), .name = name},
                                   static_cast<std::uint32_t>(person.drills.size() + 1)));
    session.debrief.reset();
    const LiveSetup& setup = *classroom.drill().setup();
    station.fire = {digest_of_fire(setup.text, setup.world.seed), setup.scenario.name, setup_in_words(setup.scenario)};
    person.drills.push_back(classroom.drill().recording().filename().string());
    person.name.clear();
    person.skipped = false;
    write_station(session.library, station);
    return status(session);
}

// From any recording of the queue, each of which holds the scenario and the seed.
std::shared_ptr<const LiveSetup> load_fire(const Library& library, const Station& station) {
    const std::vector<fs::path> all = library.recordings();
    for (const Person& person : station.people) {
        for (const fs::path& path : recordings_of(person, all)) {
            try {
                const Premise premise = Recording(path).log().premise;
                return load_setup(path.filename().string(), premise.scenario, premise.seed, library.data);
            } catch (const BadInput&) {
                continue;
            }
        }
    }
    throw CallRefused(400, "no recording of this queue's fire is left; clear the queue, and begin another");
}

void erase_from(const fs::path& recording) {
    const Register attendance = read_listing(recording).papers.attendance;
    if (!attendance.attendees.empty()) erase_name(recording, attendance.attendees.front().name);
}

void take_off(Station& station, std::uint32_t id) {
    std::erase_if(station.people, [&](const Person& person) { return person.id == id; });
    if (std::ranges::all_of(station.people, [](const Person& person) { return person.drills.empty(); }))
        station.fire = {};
}

}  // namespace

void get_station(const Call& call) {
    const Session& session = call.session;
    const Station station = read_station(session.library);
    const auto first = [&](const auto& wanted) {
        const auto person = std::ranges::find_if(station.people, wanted);
        return person == station.people.end() ? Json() : Json(person->id);
    };
    Json json{{"fire", nullptr},
              {"current", first([&](const Person& person) { return has_the_drill(person, session); })},
              {"next", first(is_waiting)},
              {"people", Json::array()}};
    if (!station.fire.digest.empty()) {
        json["fire"] = {{"title", station.fire.title},
                        {"setup", station.fire.words},
                        {"loaded", has_its_fire_loaded(station, *session.classroom.drill().setup())}};
    }
    answer_from_sheet(call, station,
                      [json, people = station.people, &phrasebook = call.phrasebook](const ClassSheet& sheet) mutable {
                          for (std::size_t i = 0; i < people.size(); ++i)
                              json["people"].push_back(person_json(people[i], sheet.rows[i], phrasebook));
                          return json_response(json);
                      });
}

void get_station_sheet(const Call& call) {
    answer_from_sheet(
        call, read_station(call.session.library), [&phrasebook = call.phrasebook](const ClassSheet& sheet) {
            return make_response(200, "text/html; charset=utf-8", phrasebook.page(class_sheet_html(sheet)));
        });
}

void get_station_csv(const Call& call) {
    answer_from_sheet(call, read_station(call.session.library), [](const ClassSheet& sheet) {
        return make_response(200, "text/csv; charset=utf-8", class_sheet_csv(sheet));
    });
}

void delete_station(const Call& call) {
    clear_station(call.session.library);
    get_station(call);
}

void post_station_people(const Call& call) {
    const Json names = Fields(call.body, {"names"}).list("names");
    if (names.empty()) throw CallRefused(400, "the call has no 'names'; give a list of them");
    change(call, [&](Station& station) {
        if (station.people.size() + names.size() > most_seats)
            throw CallRefused(400, fmt::format("a queue holds {} people; begin another for the rest", most_seats));
        for (const Json& name : names) station.people.push_back({++station.ids_issued, name_in(name)});
    });
}

void post_station_person(const Call& call) {
    const bool skipped = Fields::required(Fields(call.body, {"skipped"}).flag("skipped"), "skipped");
    change(call, [&](Station& station) {
        Person& person = person_with(station, id_in(call.names[0]));
        if (skipped && !person.drills.empty()) throw CallRefused(400, "they have had a turn; skip only those who wait");
        person.skipped = skipped;
    });
}

void delete_station_person(const Call& call) {
    change(call, [&](Station& station) { take_off(station, person_with(station, id_in(call.names[0])).id); });
}

void post_station_erase(const Call& call) {
    Session& session = call.session;
    Station station = read_station(session.library);
    const Person& person = person_with(station, id_in(call.names[0]));
    if (person.drills.empty()) {
        take_off(station, person.id);
        write_station(session.library, station);
        return call.reply(json_response({{"recordings", 0}}));
    }
    // Their seat and an open debrief would go on showing the name.
    if (has_the_drill(person, session)) session.classroom.command(command::Reset{});
    session.debrief.reset();
    const auto job = [own = recordings_of(person, session.library.recordings())](const Worker::Progress& /*progress*/) {
        for (const fs::path& recording : own) erase_from(recording);
        return answer(json_response({{"recordings", own.size()}}));
    };
    session.files.submit("", job, call.reply);
}

void post_station_turn(const Call& call) {
    Session& session = call.session;
    const Fields fields(call.body, {"seat", "person"});
    const std::uint32_t seat = Fields::required(fields.id("seat"), "seat");
    Station station = read_station(session.library);
    const auto next = std::ranges::find_if(station.people, is_waiting);
    const std::optional<std::uint32_t> named = fields.id("person");
    if (!named && next == station.people.end())
        throw CallRefused(400, "nobody is waiting; add a name, or give a 'person'");
    const std::uint32_t id = named ? person_with(station, *named).id : next->id;
    seat_at_the_screen(session, seat);
    if (has_its_fire_loaded(station, *session.classroom.drill().setup()))
        return call.reply(begin_turn(session, seat, id));

    const auto job = [&session, seat, id, station, library = session.library,
                      still_held = hold_drill(session)](const Worker::Progress& progress) -> Worker::Ending {
        const auto setup = load_fire(library, station);
        progress(1);
        return [&session, seat, id, setup, still_held] {
            still_held();
            session.classroom.open(setup);
            return begin_turn(session, seat, id);
        };
    };
    session.tasks.submit("Opening the queue's fire", job, call.reply);
}

void delete_station_turn(const Call& call) {
    refuse_if(call.session.classroom.end_turn());
    get_status(call);
}

}  // namespace muster::api
