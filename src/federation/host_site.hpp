#pragma once

#include "federation/guest_list.hpp"
#include "federation/outsiders.hpp"
#include "federation/picture_relay.hpp"

namespace muster {

// The site that runs a federation's drill.
class HostSite {
public:
    HostSite(Session& session, Host& host, Membership& membership, std::uint16_t site_number, bool time_managed);

    // One turn of the server's loop, in place of the host's own. Returns when it should next be called.
    Clock::time_point work(Clock::time_point now);

private:
    void begin_life();
    void welcome_guests();
    void send_scenario(const std::string& site);
    void take(const links::RtiMessage& message, Clock::time_point now);
    void take_entity(const links::RtiMessage& message, Clock::time_point now);
    void start_together(Clock::time_point now);
    void send_pictures(Clock::time_point now);
    void send_entities(Clock::time_point now);
    std::optional<double> time_to_advance_to();

    Session& session_;
    Host& host_;
    Membership& membership_;
    Exporter::Terms export_terms_;
    GuestList guests_;
    Outsiders outsiders_;
    Exporter exporter_;
    PictureSender pictures_;
    std::uint32_t life_ = 0;
    std::map<std::string, std::uint32_t> welcomed_;  // each site's spell
    std::shared_ptr<const LiveSetup> told_setup_;
    std::map<std::uint32_t, links::Entity> foreign_;  // by object

    std::uint32_t pictured_frames_ = 0;
    std::uint32_t exported_frames_ = 0;
    Clock::time_point pictured_;
    std::uint16_t detonations_ = 0;

    std::string point_;  // of synchronisation, while a start waits for it
    std::uint32_t points_ = 0;
    Clock::time_point point_deadline_;

    // Under time management.
    std::optional<double> granted_s_;  // nothing while it waits for a grant
    Tick granted_tick_ = 0;
    std::uint32_t timed_drill_ = 0;
};

}  // namespace muster
