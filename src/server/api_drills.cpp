// The calls about recordings: listing, annotating, reporting, debriefing and branching.

#include "core/limits.hpp"
#include "drill/drill.hpp"
#include "record/amend.hpp"
#include "record/failure.hpp"
#include "record/fire_results.hpp"
#include "record/listing.hpp"
#include "record/result_text.hpp"
#include "record/street_results.hpp"
#include "report/drill_report.hpp"
#include "runner/replay.hpp"
#include "server/call.hpp"

namespace muster::api {
namespace {

namespace fs = std::filesystem;

// Of the live attempt, the file is first brought up to date unless it is running.
fs::path recording_named(Session& session, const std::string& name) {
    const std::optional<fs::path> path = session.library.recording(name);
    if (!path) throw CallRefused(404, "there is no such drill");
    const LiveDrill& drill = session.classroom.drill();
    if (*path == drill.recording() && drill.state() != LiveState::running) session.classroom.save();
    return *path;
}

Json summary_json(const fs::path& path, const Listing& listing, const fs::path& current) {
    const Register& attendance = listing.papers.attendance;
    Json names = Json::array();
    for (const Attendee& attendee : attendance.attendees) names.push_back(attendee.name);
    return {{"name", path.filename().string()},
            {"bytes", fs::file_size(path)},
            {"title", listing.title},
            {"started", attendance.started.empty() ? listing.created : attendance.started},
            {"attempt", attendance.attempt},
            {"parent", attendance.parent},
            {"duration_s", seconds_at(listing.end)},
            {"evacuation_s", listing.evacuation == never ? Json() : Json(seconds_at(listing.evacuation))},
            {"people", headcount_json(listing.headcount)},
            {"attendees", std::move(names)},
            {"complete", listing.complete},
            {"current", path == current},
            {"can_branch", listing.rules_version == rules_version}};
}

constexpr std::array<std::pair<const char*, std::string DrillRecord::*>, 6> record_fields{
    {{"conducted_by", &DrillRecord::conducted_by},
     {"notified_by", &DrillRecord::notified_by},
     {"staff", &DrillRecord::staff},
     {"conditions", &DrillRecord::conditions},
     {"problems", &DrillRecord::problems},
     {"weather", &DrillRecord::weather}}};

Json details_json(const fs::path& path, const Listing& listing, const fs::path& current) {
    Json json = summary_json(path, listing, current);
    json["notes"] = Json::array();
    for (const Note& note : listing.papers.notes)
        json["notes"].push_back({{"id", note.id}, {"time_s", seconds_at(note.tick)}, {"text", note.text}});
    Json record;
    for (const auto& [key, field] : record_fields) record[key] = listing.papers.record.*field;
    record["actions"] = Json::array();
    for (const DrillRecord::Action& action : listing.papers.record.actions)
        record["actions"].push_back({{"what", action.what}, {"owner", action.owner}, {"due", action.due}});
    json["record"] = std::move(record);
    return json;
}

// Changes a recording, and answers with what it then holds.
void amend(const Call& call, const std::function<void(const fs::path&)>& change) {
    Session& session = call.session;
    const auto job = [&session, change, path = recording_named(session, call.names[0]),
                      current = session.classroom.drill().recording()](const Worker::Progress& /*progress*/) {
        change(path);
        const Listing listing = read_listing(path);
        return [&session, path, notes = listing.papers.notes,
                response = json_response(details_json(path, listing, current))] {
            if (session.debrief && session.debrief->shown().name == path.filename() &&
                session.debrief->notes() != notes)
                session.debrief->set_notes(notes);
            return response;
        };
    };
    session.files.submit("", job, call.reply);
}

std::shared_ptr<const Reviewed> reviewed(const fs::path& path, const Worker::Progress& progress) {
    return path.empty() ? nullptr : std::make_shared<const Reviewed>(path.filename().string(), path, progress);
}

void steer(Session& session, const Fields& fields) {
    if (!session.debrief) throw CallRefused(400, "no debrief is open; name a 'drill'");
    const std::optional<double> time_s = fields.number("time_s", 0, limits::time_s);
    const std::optional<double> speed = fields.number("speed", 0.05, 100);
    const std::optional<bool> playing = fields.flag("playing");
    if (time_s) session.debrief->seek(*time_s);
    if (speed) session.debrief->set_speed(*speed);
    if (playing) session.debrief->play(*playing);
}

Response debrief_state(const Session& session) {
    if (!session.debrief) return json_response({{"drill", nullptr}});
    const Playback& debrief = *session.debrief;
    return json_response({{"drill", debrief.shown().name},
                          {"compare", debrief.other() != nullptr ? debrief.other()->name : ""},
                          {"time_s", debrief.tick() / ticks_per_second},
                          {"playing", debrief.is_playing()},
                          {"speed", debrief.speed()}});
}

// Reads the debrief's recordings again, as they now are, and leaves its playhead where it is.
Worker::Job reopening(Session& session, Worker::Ending ending) {
    const Playback& debrief = *session.debrief;
    const auto path_of = [&](const Reviewed* one) {
        return one == nullptr ? fs::path() : session.library.recording(one->name).value_or(fs::path());
    };
    return [&session, ending = std::move(ending), opened = session.debriefs, shown = path_of(&debrief.shown()),
            other = path_of(debrief.other())](const Worker::Progress& progress) -> Worker::Ending {
        return [&session, ending, opened, first = reviewed(shown, progress), second = reviewed(other, progress)] {
            if (session.debrief && session.debriefs == opened && first) {
                const double time_s = session.debrief->tick() / ticks_per_second;
                session.debrief.emplace(first).compare_with(second);
                session.debrief->seek(time_s);
                ++session.debriefs;
            }
            return ending();
        };
    };
}

std::string table_of(const Recording& recording, const std::string& file) {
    const DrillLog& log = recording.log();
    if (file == "trainees.csv") return trainees_csv(log.outcome, log.papers.attendance);
    if (file == "people.csv") return people_csv(log.outcome);
    if (file == "signals.csv") return signals_csv(log.events);
    if (file == "trials.csv") return trials_csv(log.events, log.papers.attendance);
    if (file == "driving.csv") return driving_csv(recording);
    if (file == "events.csv") return events_csv(log.events);
    const FireOutcome fire = log.outcome.fire.value_or(FireOutcome{});
    return file == "rooms.csv" ? rooms_csv(fire, room_history(recording)) : margins_csv(fire);
}

}  // namespace

void get_drills(const Call& call) {
    const LiveDrill& drill = call.session.classroom.drill();
    const auto job = [library = call.session.library, current = drill.recording(),
                      begun = drill.world().tick > 0](const Worker::Progress& /*progress*/) {
        Json list = Json::array();
        for (const fs::path& path : library.recordings()) {
            if (path == current && !begun) continue;
            try {
                // One that was killed before its start holds nothing.
                if (const Listing listing = read_listing(path); listing.end > 0 || listing.complete || path == current)
                    list.push_back(summary_json(path, listing, current));
            } catch (const std::runtime_error& failure) {
                std::error_code gone;
                const std::uintmax_t bytes = fs::file_size(path, gone);
                if (!gone)
                    list.push_back({{"name", path.filename().string()}, {"bytes", bytes}, {"error", failure.what()}});
            }
        }
        return answer(json_response(list));
    };
    call.session.files.submit("", job, call.reply);
}

void get_drill(const Call& call) {
    amend(call, [](const fs::path& /*path*/) {});
}

void get_drill_file(const Call& call) {
    const std::string& file = call.names[1];
    constexpr std::array files{"report",      "trainees.csv", "people.csv", "events.csv", "rooms.csv",
                               "margins.csv", "signals.csv",  "trials.csv", "driving.csv"};
    if (std::ranges::find(files, file) == files.end()) throw CallRefused(404, "there is no such file");
    const auto job = [file, &phrasebook = call.phrasebook,
                      path = recording_named(call.session, call.names[0])](const Worker::Progress& progress) {
        if (file == "report") {
            const auto drill = reviewed(path, progress);
            return answer(make_response(200, "text/html; charset=utf-8",
                                        phrasebook.page(drill_report(drill->recording, drill->review))));
        }
        return answer(make_response(200, "text/csv; charset=utf-8", table_of(Recording(path), file)));
    };
    call.session.tasks.submit(file == "report" ? "Writing the report" : "Writing the results", job, call.reply);
}

void post_note(const Call& call) {
    const Fields fields(call.body, {"time_s", "text"});
    amend(call,
          [tick = tick_at(Fields::required(fields.number("time_s", 0, limits::time_s), "time_s")),
           text = Fields::required(fields.text("text"), "text")](const fs::path& path) { add_note(path, tick, text); });
}

void delete_note(const Call& call) {
    amend(call, [id = id_in(call.names[1])](const fs::path& path) { remove_note(path, id); });
}

void post_record(const Call& call) {
    const Fields fields(call.body,
                        {"conducted_by", "notified_by", "staff", "conditions", "problems", "weather", "actions"});
    DrillRecord record;
    for (const auto& [key, field] : record_fields) record.*field = fields.text(key).value_or("");
    for (const Json& item : fields.list("actions")) {
        const Fields action(item, {"what", "owner", "due"});
        record.actions.push_back(
            {action.text("what").value_or(""), action.text("owner").value_or(""), action.text("due").value_or("")});
    }
    amend(call, [record](const fs::path& path) { set_drill_record(path, record); });
}

void post_erase(const Call& call) {
    Session& session = call.session;
    const std::string name = Fields::required(Fields(call.body, {"name"}).text("name"), "name");
    const LiveDrill& drill = session.classroom.drill();
    if (recording_named(session, call.names[0]) == drill.recording() && drill.state() != LiveState::finished)
        throw CallRefused(400, "this attempt is still being recorded; let it finish, or reset the drill");
    // An open debrief would go on showing the name.
    const Reply refresh = [&session, reply = call.reply](const Response& response) {
        if (response.status != 200 || !session.debrief) return reply(response);
        session.tasks.submit("Opening the debrief", reopening(session, answer(response)), reply);
    };
    amend({session, call.names, call.body, refresh, call.phrasebook},
          [name](const fs::path& path) { erase_name(path, name); });
}

void post_branch(const Call& call) {
    Session& session = call.session;
    const std::optional<double> time_s = Fields(call.body, {"time_s"}).number("time_s", 0, limits::time_s);
    recording_named(session, call.names[0]);
    const std::function<void()> still_held = hold_drill(session);
    const auto job = [&session, still_held, time_s, path = recording_named(session, call.names[0]),
                      folder = session.library.data](const Worker::Progress& progress) -> Worker::Ending {
        const auto log = std::make_shared<const DrillLog>(Recording(path).log());
        const std::string name = path.filename().string();
        if (const std::optional<std::string> why = why_no_replay(*log))
            throw BadInput(name, *why, "play its debrief, or branch it with the Muster that made it");
        const Tick at = std::min(time_s ? tick_at(*time_s) : never, log->outcome.tick);
        const auto branch = std::make_shared<LiveDrill>(
            LiveDrill::branch(load_setup(name, log->premise.scenario, log->premise.seed, folder), *log, at,
                              [&](Tick tick) { progress(static_cast<double>(tick) / (at + 1)); }));
        return [&session, still_held, branch, log, name] {
            try {
                still_held();
            } catch (const CallRefused&) {
                std::error_code ignored;
                fs::remove(branch->recording(), ignored);
                throw;
            }
            session.classroom.adopt(std::move(*branch), *log, name);
            session.debrief.reset();
            return status(session);
        };
    };
    session.tasks.submit("Running the drill up to that moment", job, call.reply);
}

void post_debrief(const Call& call) {
    Session& session = call.session;
    const Fields fields(call.body, {"drill", "compare", "time_s", "playing", "speed"});
    const std::optional<std::string> drill = fields.text("drill");
    const std::optional<std::string> compare = fields.text("compare");
    if (!drill && (!compare || !session.debrief)) {
        steer(session, fields);
        return call.reply(debrief_state(session));
    }
    const auto path_of = [&](const std::optional<std::string>& name) {
        return name && (name == drill || !name->empty()) ? recording_named(session, *name) : fs::path();
    };
    const auto job = [&session, fields, shown = path_of(drill), other = path_of(compare),
                      still_held = hold_drill(session)](const Worker::Progress& progress) -> Worker::Ending {
        return [&session, fields, still_held, first = reviewed(shown, progress), second = reviewed(other, progress)] {
            still_held();
            if (first) {
                session.debrief.emplace(first);
                ++session.debriefs;
            }
            if (session.debrief) session.debrief->compare_with(second);
            steer(session, fields);
            return debrief_state(session);
        };
    };
    session.tasks.submit("Opening the debrief", job, call.reply);
}

void delete_debrief(const Call& call) {
    call.session.debrief.reset();
    call.reply(debrief_state(call.session));
}

void delete_task(const Call& call) {
    call.session.tasks.cancel();
    call.reply(json_response(Json::object()));
}

}  // namespace muster::api
