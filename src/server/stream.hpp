#pragma once

#include <array>
#include <optional>

#include "server/viewport.hpp"

namespace muster {

inline constexpr std::chrono::milliseconds longest_silence{1500};  // by which a client knows that the line is alive
inline constexpr std::chrono::seconds hello_patience{10};

// What one client has been sent. A slow one has no frames queued: it gets the newest once it is free.
class Stream {
public:
    void want_frame() { needs_frame_ = true; }
    void look_at(Vec3 focus_m) { needs_frame_ = (viewport_ && viewport_->look_at(focus_m)) || needs_frame_; }
    void leave_pictures_out() { viewport_.reset(); }  // for a client at another site, which adds them

    // Sends what the client lacks, unless it is still taking the last or has had its share of the network.
    void send(Peer& peer, const Audience& audience, Session& session, Pictures& pictures, SceneUpdates& scenes,
              Clock::time_point now);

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
    std::optional<Viewport> viewport_{std::in_place};
    std::size_t events_ = 0;
    std::optional<std::array<std::uint32_t, 3>> roster_;  // what it depended on
    std::optional<std::vector<Mark::Verdict>> verdicts_;  // of the result that was sent
    std::uint32_t jumps_ = 0;
    std::uint32_t comparisons_ = 0;
    std::uint32_t notes_ = 0;
};

}  // namespace muster
