// The calls about who may come in, and who has.

#include <algorithm>

#include "server/call.hpp"
#include "server/network.hpp"

namespace muster::api {
namespace {

SeatId seat_in(const Call& call) {
    const SeatId id{id_in(call.names[0])};
    if (!call.session.classroom.seats().contains(id)) throw CallRefused(404, "there is no such seat");
    return id;
}

TraineeRole role_named(const std::string& name) {
    const auto* found = std::ranges::find(trainee_role_names, name);
    if (found == trainee_role_names.end())
        throw CallRefused(400, "there is no such role; use occupant, warden, commander, responder or observer");
    return static_cast<TraineeRole>(found - trainee_role_names.begin());
}

}  // namespace

void get_lobby(const LocalCall& call) {
    const Guard& guard = call.guard;
    const Reach& reach = guard.reach();
    Json lobby;
    lobby["lan"] = reach.lan;
    lobby["open"] = guard.is_open();
    lobby["code"] = guard.code();
    lobby["doors"] = lobby["instructor_addresses"] = Json::array();
    for (const Door& door : guard.doors()) {
        const std::string nozzle_link = std::string(door.link).insert(door.link.find('#'), "?nozzle");
        lobby["doors"].push_back({{"address", door.address},
                                  {"link", door.link},
                                  {"qr", qr_code(door.link)},
                                  {"nozzle_link", nozzle_link},
                                  {"nozzle_qr", qr_code(nozzle_link)},
                                  {"secure", door.secure},
                                  {"interface", door.interface}});
        if (door.secure && reach.lan) lobby["instructor_addresses"].push_back(door.address);
    }
    lobby["fingerprint"] = reach.fingerprint.empty() ? Json() : Json(reach.fingerprint);
    lobby["visitors"] = guard.visitors();
    lobby["port"] = reach.port;
    lobby["https_port"] = reach.fingerprint.empty() ? Json() : Json(reach.port);
    call.reply(json_response(lobby));
}

void post_lobby(const LocalCall& call) {
    const Fields fields(call.body, {"open", "renew"});
    const std::optional<bool> open = fields.flag("open");
    if (fields.flag("renew").value_or(false)) call.guard.renew();
    if (open) call.guard.set_open(*open);
    get_lobby(call);
}

void get_seats(const Call& call) {
    Json list = Json::array();
    for (const auto& [id, seat] : call.session.classroom.seats()) {
        list.push_back({{"id", index_of(id)},
                        {"name", seat.attendee.name},
                        {"role", name_of(seat.attendee.role)},
                        {"start", seat.assigned_start},
                        {"connected", seat.connected},
                        {"practising", seat.practice_body.has_value()},
                        {"person", seat.body ? Json(index_of(*seat.body)) : Json()}});
    }
    call.reply(json_response(list));
}

void post_seat(const Call& call) {
    const SeatId seat = seat_in(call);
    const Fields fields(call.body, {"role", "start"});
    const std::optional<std::string> role = fields.text("role");
    refuse_if(call.session.classroom.assign(seat, role ? std::optional(role_named(*role)) : std::nullopt,
                                            fields.text("start")));
    get_seats(call);
}

void delete_seat(const Call& call) {
    call.session.classroom.remove(seat_in(call));
    get_seats(call);
}

}  // namespace muster::api
