#pragma once

#include <map>
#include <optional>

#include "server/displays.hpp"
#include "server/pace.hpp"
#include "server/stream.hpp"

namespace muster {

// Stands between a session and its clients: admits them, obeys each as far as their role goes, keeps the pace, and
// streams the frames. It all happens on one thread, between steps, so a command has taken effect by the time it is
// answered.
class Host final : public Listener {
public:
    explicit Host(Session& session) : session_(session) {}

    // Takes the steps that are due and sends what clients lack. Returns when it should next be called at the latest.
    // What clients send until the next call counts as sent at `now`.
    Clock::time_point work(Clock::time_point now);

    std::optional<Response> screen(const Request& request) override;
    void answer(const Request& request, Reply reply) override;
    void opened(Peer& peer, const Caller& caller) override;
    void received(Peer& peer, std::string_view bytes) override;
    void closed(Peer& peer) override;

    // For the links to other sites and simulators.
    void opened_elsewhere(Peer& peer, Admission admission);  // which its own site has given
    std::optional<PersonId> body_of(Peer& peer) const;       // in the drill
    void begin();         // once the sites are ready for the start that was asked for
    void after_change();  // to the class, the drill's state or its speed
    const Picture& picture() { return pictures_.of(Source::drill, session_); }
    const Pictures& pictures() const { return pictures_; }
    std::uint32_t frames_due() const { return frames_due_; }  // rises whenever clients need the drill's picture anew

private:
    // What a trainee may do besides moving.
    struct Actions : Allowance {
        Actions() : Allowance(3, 30) {}
    };

    struct Client {
        Caller caller;
        Clock::time_point opened;
        bool admitted = false;
        bool dismissed = false;
        Audience audience;
        Stream stream;
        // A page sends 20 poses a second, and after a stall in the network a minute of them comes at once.
        Allowance messages{50, 1500};
        Actions actions;                   // until it has a seat
        std::optional<Admission> vouched;  // by the site that it is at
        Message sites;                     // as it was last told
    };

    // clients.cpp
    Audience audience_of(Peer& peer) const;
    void greet(Peer& peer, Client& client, const wire::Hello& hello);
    void dismiss(Peer& peer, Client& client, int reason, const std::string& text);
    std::optional<std::string> act_on(Peer& peer, Client& client, const wire::ClientMessage& message);
    std::optional<std::string> enrol(Peer& peer, Client& client, const std::string& name, TraineeRole role);
    std::optional<std::string> seat_unnamed(Peer& peer, Client& client);
    void take_pose(Client& client, const wire::ClientMessage& message);
    void dismiss_the_removed();

    // host.cpp
    void keep_time(Clock::time_point now);
    void want_frames(Source source);
    void send_streams(Clock::time_point now);

    Session& session_;
    std::map<Peer*, Client> clients_;
    // Neither connecting again nor taking seat after seat earns fresh actions without end.
    std::map<SeatId, Actions> seat_actions_;
    Allowance new_seats_{1, 500};
    Pictures pictures_;
    SceneUpdates scene_updates_;
    SitesMessage sites_;
    Displays displays_{session_.rig};
    std::uint32_t frames_due_ = 0;
    Clock::time_point now_ = Clock::now();
    Clock::time_point next_round_;  // of sending and tidying, when nothing has changed
    bool changed_ = true;

    std::optional<Pace> pace_;  // while the drill runs
    double paced_speed_ = 1;
    std::optional<Pace> practice_pace_;
    std::optional<Pace> debrief_pace_;
    Clock::time_point played_until_;
};

}  // namespace muster
