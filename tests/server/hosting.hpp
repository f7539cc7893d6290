#pragma once

#include <gmock/gmock.h>

#include <array>
#include <list>
#include <map>
#include <nlohmann/json.hpp>

#include "record/sandbox.hpp"
#include "server/client_messages.hpp"
#include "server/host.hpp"

namespace muster {

// A browser, as far as the host can tell. It keeps the latest message of each kind.
struct FakePeer final : Peer {
    void send(Message message) override;
    bool busy() const override { return stalled; }
    void close() override { shut = true; }
    void trust() override {}
    void widen() override {}

    std::ptrdiff_t count(wire::ServerMessage::BodyCase kind) const { return std::ranges::count(kinds, kind); }
    const wire::Seat& seat() const;  // its own, in the roster

    std::vector<wire::ServerMessage::BodyCase> kinds;
    std::vector<std::string> events;
    std::map<std::uint32_t, std::array<std::int32_t, 7>> view;  // x, y, z, heading, activity, label and figure by id
    std::string scene;                                          // encoded, with every change applied
    wire::Welcome welcome;
    wire::Frame frame;
    wire::Roster roster;
    wire::Seated seated;
    wire::Escape escape;
    wire::Debrief debrief;
    wire::Notes notes;
    std::optional<wire::Goodbye::Reason> goodbye;
    std::string error;
    std::size_t bytes = 0;
    bool stalled = false;
    bool shut = false;
};

// A host on a clock that the test turns, with an instructor connected.
struct Hosting {
    explicit Hosting(const std::string& scenario, Reach reach = {});

    FakePeer& connect(const std::string& first_message, const Caller& caller = {});
    FakePeer& enrol(const std::string& name, wire::Role role = wire::OCCUPANT);
    void drop(FakePeer& peer);
    void tell(FakePeer& peer, const std::string& message);
    void order(const std::string& name) { tell(*instructor, say::command(R"({"do": ")" + name + "\"}")); }
    void walk(FakePeer& peer, float east_m);
    void pass(Clock::duration time);

    // `line` is "METHOD /path". Both wait for the answer, and the second expects 200 and JSON.
    Response request(const std::string& line, const std::string& body = "", const std::string& token = "teacher");
    nlohmann::json call(const std::string& line, const std::string& body = "");

    const LiveDrill& drill() const { return session.classroom.drill(); }
    std::string drill_path() const { return "/api/drills/" + drill().recording().filename().string(); }

    Sandbox folder;
    Session session;
    Host host{session};
    Clock::time_point now = Clock::now();
    std::list<FakePeer> peers;
    FakePeer* instructor;
};

}  // namespace muster
