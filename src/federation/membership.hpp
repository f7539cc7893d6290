#pragma once

#include <functional>
#include <map>

#include "federation/fom.hpp"
#include "links/gateway.hpp"
#include "server/allowance.hpp"
#include "server/ties.hpp"

namespace muster {

inline constexpr std::size_t most_site_characters = 40;

// A site's place in a federation: joining, who hosts, everyone's heartbeats, and joining again.
//
// When an open RTI's server dies, its federates are not told, and their calls go on succeeding. So a site joins twice,
// from two processes, and the second federate only listens for the heartbeats of the first.
class Membership {
public:
    struct Terms {
        std::string url;
        std::string federation;
        std::string site;
        std::vector<std::string> modules;
    };
    using Connect = std::function<std::unique_ptr<links::Rti>()>;

    Membership(Terms terms, Connect connect);
    Membership(const Membership&) = delete;
    Membership& operator=(const Membership&) = delete;
    ~Membership();  // resigns

    // Keeps all that up, and returns the callbacks that are for the site's part.
    std::vector<links::RtiMessage> poll(Clock::time_point now);
    void send(const links::RtiMessage& message);  // which is lost while the RTI is
    void flush();
    bool is_behind() const { return !joined_ || own_->is_behind(); }
    void set_trainees(std::uint32_t count) { trainees_ = count; }

    fom::Part part() const { return part_; }                 // `any` until it is settled, and then for good
    const std::string& failure() const { return failure_; }  // why the RTI was last lost, or the site refused
    const std::string& site() const { return terms_.site; }
    const std::string& host() const { return host_; }
    std::uint32_t life() const { return life_; }  // another after each join, for which all objects must be added anew
    std::map<std::string, std::uint32_t> spells() const;  // of the sites that are well; another after each absence
    FederationNews news() const;

private:
    struct Other {
        SiteNews news;
        std::string host;
        std::uint32_t object = 0;
        std::uint32_t life = 0;
        std::uint32_t spell = 0;
        Clock::time_point heard;
    };

    void connect(Clock::time_point now);
    void lose(std::string why, Clock::time_point now);
    void take_joined(Clock::time_point now);
    bool take(const links::RtiMessage& message, Clock::time_point now);
    void take_heartbeat(const links::RtiMessage& message, Clock::time_point now);
    void hear_watch(Clock::time_point now);
    void settle(Clock::time_point now);
    void take_part(fom::Part part, std::string host);
    void beat(bool leaving);

    Terms terms_;
    Connect connect_;
    std::unique_ptr<links::Rti> own_;
    std::unique_ptr<links::Rti> watch_;
    bool joined_ = false;
    bool created_ = false;
    fom::Part part_ = fom::Part::any;
    std::string host_;
    std::string failure_;
    std::uint32_t life_ = 0;
    std::uint32_t trainees_ = 0;
    std::uint32_t spells_ = 0;
    Clock::time_point since_;  // that it began to connect, joined, or lost the RTI
    Clock::time_point next_beat_;
    std::optional<Clock::time_point> unheard_since_;  // of a heartbeat that the watch has yet to hear
    bool watch_has_heard_ = false;
    std::map<std::string, Other> others_;
};

}  // namespace muster
