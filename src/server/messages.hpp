#pragma once

#include <optional>
#include <string>

#include "server/session.hpp"
#include "server/transport.hpp"

// The server's messages of proto/live.proto, encoded. Frames are in stream.hpp.
namespace muster {

namespace wire {
class Event;
class ServerMessage;
}  // namespace wire

// Whom a message is for, which decides what it may hold.
struct Audience {
    bool instructor = false;
    std::optional<SeatId> seat;
    std::string language;
};

Message encoded(const wire::ServerMessage& message);
void write_event(const Event& event, wire::Event& message);

Message welcome_message(bool instructor, const std::string& trainee_token);
std::pair<int, const char*> farewell_for(Admission admission);  // a reason and a text for the next
Message goodbye_message(int reason, const std::string& text);   // a wire::Goodbye::Reason
Message seated_message(SeatId seat, const std::string& secret);
Message scene_message(const std::string& scene);
Message scene_change_message(const std::string& change);
Message escape_message(const Escape& escape, const Audience& audience);
Message error_message(const std::string& text);
Message roster_message(const Session& session, const Audience& audience);
Message debrief_message(const Session& session, const Audience& audience);
Message notes_message(const std::vector<Note>& notes);

// A federation's health, encoded once for all clients.
class SitesMessage {
public:
    void update(const Ties& ties);
    void send(Peer& peer, Message& held) const;  // unless it holds that

private:
    std::optional<FederationNews> news_;
    Message message_;
};

}  // namespace muster
