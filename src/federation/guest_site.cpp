#include "federation/guest_site.hpp"

#include <iostream>
#include <utility>

#include "frame/packing.hpp"
#include "record/failure.hpp"
#include "record/files.hpp"
#include "server/api.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;
using Kind = links::RtiMessage::Kind;
using links::value_of;

constexpr auto poll_interval = 3ms;
constexpr auto call_patience = 10s;

Response without_host() {
    return error_response(503, "the site that hosts the drill cannot be reached; try again when it is back");
}

}  // namespace

GuestSite::GuestSite(Venue venue, Membership& membership)
    : venue_(std::move(venue)),
      membership_(membership),
      ties_{membership.news()},
      pages_(venue_.guard, venue_.rig, membership, pictures_) {}

std::optional<Response> GuestSite::screen(const Request& request) {
    return screen_request(venue_.guard, request, now_);
}

void GuestSite::answer(const Request& request, Reply reply) {
    if (route_locally(venue_.guard, venue_.rig, venue_.web_folder, request, reply)) return;
    if (request.path == "/api/status") {
        const Picture* picture = pictures_.latest(Source::drill);
        return reply(request.method == "GET" ? guest_status(picture != nullptr ? *picture : Picture(), title_, ties_)
                                             : wrong_method("GET"));
    }
    if (!fom::is_for_the_host(request.path))
        return reply(
            error_response(409, "only the site that hosts the drill can do that; ask at " + membership_.host()));
    if (ties_.federation->host_lost) return reply(without_host());
    calls_[++calls_made_] = {std::move(reply), now_ + call_patience};
    membership_.send({Kind::interaction,
                      fom::call,
                      {{"Site", membership_.site()},
                       {"Number", links::bytes_of<std::uint32_t>(calls_made_)},
                       {"Method", request.method},
                       {"Path", request.path},
                       {"Body", request.body}}});
}

void GuestSite::take_answer(const links::RtiMessage& message) {
    const auto call = calls_.extract(fom::number_in<std::uint32_t>(message, "Number"));
    const int status = std::clamp<int>(fom::number_in<std::uint16_t>(message, "Status"), 200, 599);
    if (call) call.mapped().reply(make_response(status, "application/json", value_of(message.values, "Body")));
}

void GuestSite::take_scenario(const links::RtiMessage& message) {
    const std::string& site = value_of(message.values, "Site");
    if (!site.empty() && site != membership_.site()) return;
    if (!site.empty()) pages_.close_all();
    title_ = value_of(message.values, "Title");
    links::ByteReader place(value_of(message.values, "Anchor"));
    const auto next = [&] { return place.get<double>(); };
    placing_ = {{next(), next(), next(), next(), Point{next(), next()}}, next()};
    site_number_ = static_cast<std::uint16_t>(std::clamp(next(), 1.0, 65'534.0));
    try {
        make_folder(venue_.scenario_copy.parent_path());
        if (const auto text = decompress(value_of(message.values, "Text"))) write_file(venue_.scenario_copy, *text);
    } catch (const Failure& failure) {  // the drill does not need the copy
        std::cerr << failure.what() << '\n';
    }
}

void GuestSite::take(const links::RtiMessage& message) {
    if (message.kind == Kind::provide && exporter_ && message.object < fom::first_avatar)
        exporter_->want(message.object);
    if (message.kind != Kind::interaction) return;
    if (value_of(message.values, "Host") == membership_.host()) {
        if (message.name == fom::scenario) take_scenario(message);
        if (message.name == fom::picture) pictured_ = pictures_.decode(message.values) != nullptr || pictured_;
    } else if (value_of(message.values, "Site") == membership_.site()) {
        if (message.name == fom::notice) pages_.take_notice(message, now_);
        if (message.name == fom::answer) take_answer(message);
    }
}

void GuestSite::send_entities() {
    const Picture* picture = pictures_.latest(Source::drill);
    if (picture == nullptr || membership_.is_behind()) return;
    if (std::exchange(life_, membership_.life()) != membership_.life())
        exporter_.emplace(Exporter::Terms{site_number_});
    if (!std::exchange(pictured_, false) && !exporter_->has_more() && !ties_.federation->host_lost) return;
    const std::set<PersonId> bodies = ties_.federation->host_lost ? std::set<PersonId>() : pages_.bodies();
    const auto owns = [&](std::optional<PersonId> person) { return person && bodies.contains(*person); };
    for (const links::RtiMessage& call : calls_for(exporter_->update(*picture, placing_, owns, now_)))
        membership_.send(call);
}

Clock::time_point GuestSite::work(Clock::time_point now) {
    now_ = now;
    for (const links::RtiMessage& message : membership_.poll(now)) take(message);
    membership_.set_trainees(pages_.seated());
    ties_.federation = membership_.news();
    while (!calls_.empty() && (calls_.begin()->second.deadline <= now || ties_.federation->host_lost))
        calls_.extract(calls_.begin()).mapped().reply(without_host());
    const Clock::time_point next = pages_.work(ties_, now);
    send_entities();
    membership_.flush();
    return std::min(next, now + poll_interval);
}

}  // namespace muster
