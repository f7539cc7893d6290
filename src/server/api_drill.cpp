// The calls that watch and steer the live drill.

#include "scenario/read.hpp"
#include "scenario/write.hpp"
#include "server/api.hpp"
#include "server/json_forms.hpp"

namespace muster::api {

void get_commands(const Call& call) { call.reply(json_response(commands_json())); }

void post_command(const Call& call) {
    if (const std::optional<std::string> refusal = obey(call.session, call.body)) throw CallRefused(400, *refusal);
    if (call.session.ties.starting) return call.session.ties.awaiting_start.push_back(call.reply);
    get_status(call);
}

void get_stream(const Call& call) {
    Response response = make_response(200, "application/x-ndjson", "");
    response.stream = [&session = call.session](std::shared_ptr<Outlet> outlet) {
        session.log.add(std::move(outlet), session.classroom.drill());
    };
    call.reply(std::move(response));
}

void get_timeline(const Call& call) {
    const LiveDrill& drill = call.session.classroom.drill();
    Json list = Json::array();
    for (const Script* script : {&drill.script(), &drill.planned()}) {
        for (std::size_t i = 0; i < script->cues().size(); ++i) {
            const Script::Cue& cue = script->cues()[i];
            if (cue.cancelled) continue;
            Json entry;
            if (script == &drill.planned()) entry["id"] = i + 1;
            entry["event"] = Json::parse(write_event(cue.event));
            entry["fired_s"] = cue.fired == never ? Json() : Json(seconds_at(cue.fired));
            list.push_back(std::move(entry));
        }
    }
    call.reply(json_response(list));
}

void post_timeline(const Call& call) {
    Diagnostics diagnostics;
    std::optional<TimedCommand> event = read_event(call.body, diagnostics);
    if (!event) throw CallRefused(400, in_words(diagnostics));
    refuse_if(call.session.classroom.plan(std::move(*event)));
    get_timeline(call);
}

void delete_from_timeline(const Call& call) {
    if (!call.session.classroom.unplan(id_in(call.names[0]) - 1U)) throw CallRefused(404, "there is no such event");
    get_timeline(call);
}

std::function<void()> hold_drill(Session& session) {
    session.classroom.command(command::Pause{});
    return [&session, held = session.classroom.drill().serial()] {
        const LiveDrill& drill = session.classroom.drill();
        if (drill.serial() != held || drill.state() == LiveState::running)
            throw CallRefused(409, "the drill was started or replaced meanwhile; try again");
    };
}

}  // namespace muster::api
