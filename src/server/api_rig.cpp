// The calls that set trackers up.

#include <fmt/core.h>

#include "schema/text.hpp"
#include "server/call.hpp"

namespace muster::api {
namespace {

template <class Choice, std::size_t count>
Choice choice_in(const std::string& given, const std::array<std::string_view, count>& names, int status) {
    const auto found = std::ranges::find(names, given);
    if (found != names.end()) return static_cast<Choice>(found - names.begin());
    throw CallRefused(status, fmt::format("{} is unknown; give {}", schema::quoted(given),
                                          schema::listed({names.begin(), names.end()}, "or")));
}

}  // namespace

void get_trackers(const LocalCall& call) {
    const Rig& rig = call.rig;
    Json json{{"ports", Json::array()}, {"bodies", Json::array()}};
    for (const Rig::Port& port : rig.ports()) {
        json["ports"].push_back({{"protocol", Rig::protocol_names.at(static_cast<std::size_t>(port.protocol))},
                                 {"address", port.socket.own().text()},
                                 {"packets", port.packets},
                                 {"malformed", port.malformed}});
    }
    for (const auto& [id, sighting] : rig.bodies()) {
        const Point3 at = rig.in_room(sighting);
        json["bodies"].push_back({{"id", id},
                                  {"tracked", rig.is_in_view(sighting)},
                                  {"calibrated", rig.is_calibrated(sighting.protocol)},
                                  {"at", {at.x, at.y, at.z}}});
    }
    for (std::size_t role = 0; role < Rig::role_names.size(); ++role)
        json["roles"][Rig::role_names.at(role)] = rig.fitting(static_cast<Rig::Role>(role)).body;
    call.reply(json_response(json));
}

void post_tracker(const LocalCall& call) {
    constexpr double usual_eye_height_m = 1.62;
    Rig& rig = call.rig;
    const auto role = choice_in<Rig::Role>(call.names[0], Rig::role_names, 404);
    const Fields fields(call.body, {"body", "step", "eye_height"});
    const double eye_height_m = fields.number("eye_height", 0.3, 2.5).value_or(usual_eye_height_m);
    if (const std::optional<std::string> body = fields.text("body")) {
        if (!body->empty() && !rig.bodies().contains(*body))
            throw CallRefused(400, "no tracker has told of that body; name one of `bodies`");
        rig.assign(role, *body);
    }
    if (const std::optional<std::string> step = fields.text("step")) {
        if (const auto fault = rig.calibrate(role, choice_in<Rig::Step>(*step, Rig::step_names, 400), eye_height_m))
            throw CallRefused(400, *fault);
    }
    get_trackers(call);
}

}  // namespace muster::api
