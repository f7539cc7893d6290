#pragma once

#include <array>
#include <deque>
#include <optional>

#include "server/crowd_view.hpp"
#include "server/messages.hpp"
#include "server/rows_view.hpp"
#include "server/traffic_view.hpp"

namespace muster {

enum class Source : std::uint8_t { drill, practice, debrief };

// One source as it stands, captured once for all who watch it.
struct Picture {
    Source source = Source::drill;
    std::uint32_t world = 0;
    LiveState state = LiveState::ready;
    double speed = 1;
    float past_tick = 0;
    Frame frame;
    std::vector<CrowdRow> rows;
    Message scene;  // encoded; the same object for as long as it has the same bytes
};

// The pictures that clients need at one moment.
class Pictures {
public:
    void expire() { pictures_ = {}; }
    const Picture& of(Source source, Session& session);

    // What takes a client from the scene that it holds, if any, to another: a change where one can.
    const Message& scene_update(const Message& held, const Message& wanted);

private:
    struct Update {
        Message held;
        Message wanted;
        Message message;
    };

    Message known_as(const Message& scene) const;

    std::array<std::optional<Picture>, 3> pictures_;
    std::array<std::pair<Message, Message>, 3> scenes_;  // as each source last had it, and as clients know it
    std::deque<Update> updates_;                         // the last few, which a whole class needs alike
    std::uint32_t first_world_ = 0;
};

// What one client has been sent. A slow one has no frames queued: it gets the newest once it is free.
class Stream {
public:
    void want_frame() { needs_frame_ = true; }
    void look_at(Vec3 focus_m);

    // Sends what the client lacks, unless it is still taking the last or has had its share of the network.
    void send(Peer& peer, const Audience& audience, Session& session, Pictures& pictures, Clock::time_point now);

    static Source source_for(const Audience& audience, const Session& session);

private:
    void send_roster(Peer& peer, const Audience& audience, const Session& session, bool urgent, Clock::time_point now);
    void send_debrief(Peer& peer, const Audience& audience, const Session& session, bool anew);
    void send_frame(Peer& peer, const Audience& audience, Session& session, const Picture& picture);
    void send_escape(Peer& peer, const Audience& audience, const LiveDrill& drill, PersonId body);
    void charge(Peer& peer, Message message);

    Allowance bytes_{45'000, 5'000};  // of a trainee; the scene and the debrief's paths come on top, once
    Clock::time_point last_frame_;
    Clock::time_point last_roster_;
    bool needs_frame_ = true;
    std::optional<std::uint32_t> world_;
    std::optional<PersonId> body_;
    Message scene_;
    CrowdView crowd_;
    FireView fire_;
    TrafficView traffic_;
    RowsView limbs_;
    Vec3 focus_m_{0};
    std::size_t events_ = 0;
    std::optional<std::array<std::uint32_t, 3>> roster_;  // what it depended on
    std::optional<std::vector<Mark::Verdict>> verdicts_;  // of the result that was sent
    std::uint32_t jumps_ = 0;
    std::uint32_t comparisons_ = 0;
    std::uint32_t notes_ = 0;
};

}  // namespace muster
