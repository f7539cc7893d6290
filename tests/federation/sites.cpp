#include "federation/sites.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;

Membership::Terms terms_of(const std::string& site) { return {"", "exercise", site, {"module"}}; }

}  // namespace

Sites::Guest::Guest(StandInRti& rti, const std::string& name)
    : membership(terms_of(name), [&rti] { return rti.connect(); }),
      site({guard, rig, folder / "web", folder / "copy.yaml"}, membership) {}

Sites::Sites(const std::string& scenario, bool time_managed) : hosting(scenario) {
    membership.emplace(terms_of("north"), [this] { return rti.connect(); });
    membership->poll(hosting.now);
    EXPECT_EQ(membership->part(), fom::Part::host);
    host.emplace(hosting.session, hosting.host, *membership, 1, time_managed);
}

Sites::Guest& Sites::add_guest(const std::string& name) {
    Guest& guest = guests.emplace_back(rti, name);
    pass(1500ms);
    return guest;
}

FakePeer& Sites::connect(Guest& guest, const std::string& first_message) {
    FakePeer& peer = guest.peers.emplace_back();
    guest.site.opened(peer, {});
    tell(guest, peer, first_message);
    return peer;
}

FakePeer& Sites::enrol(Guest& guest, const std::string& name, wire::Role role) {
    FakePeer& peer = connect(guest, say::hello(guest.guard.trainee_token()));
    tell(guest, peer, say::enrol(name, role));
    return peer;
}

void Sites::tell(Guest& guest, FakePeer& peer, const std::string& message) {
    guest.site.received(peer, message);
    pass(250ms);
}

void Sites::order(const std::string& name) {
    hosting.host.received(*hosting.instructor, say::command(R"({"do": ")" + name + "\"}"));
    pass(100ms);
}

Response Sites::request(Guest& guest, const std::string& line, const std::string& body) {
    std::optional<Response> answer;
    guest.site.answer({.method = line.substr(0, line.find(' ')), .path = line.substr(line.find(' ') + 1), .body = body},
                      [&](Response response) { answer = std::move(response); });
    while (!answer) pass(5ms);
    return *answer;
}

std::unique_ptr<links::Rti> Sites::add_foreigner() {
    std::unique_ptr<links::Rti> federate = rti.connect();
    federate->send({links::RtiMessage::Kind::join});
    for (const links::RtiMessage& declaration : fom::declarations(fom::Part::host)) {
        if (!declaration.name.starts_with("Muster")) federate->send(declaration);
    }
    return federate;
}

void Sites::pass(Clock::duration time) {
    for (const Clock::time_point end = hosting.now + time; hosting.now < end; hosting.now += 5ms) {
        if (host) host->work(hosting.now);
        for (Guest& guest : guests) {
            if (!guest.hung) guest.site.work(hosting.now);
        }
    }
}

}  // namespace muster
