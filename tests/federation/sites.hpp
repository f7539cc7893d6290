#pragma once

#include "federation/guest_site.hpp"
#include "federation/host_site.hpp"
#include "federation/stand_in_rti.hpp"
#include "server/hosting.hpp"

namespace muster {

// A host and its guests on one clock, which the test turns.
struct Sites {
    struct Guest {
        Guest(StandInRti& rti, const std::string& name);

        Sandbox folder;
        Guard guard{"their-teacher", {}};
        Rig rig;
        Membership membership;
        std::list<FakePeer> peers;
        GuestSite site;
        bool hung = false;
    };

    explicit Sites(const std::string& scenario, bool time_managed = false);

    Guest& add_guest(const std::string& name);
    FakePeer& connect(Guest& guest, const std::string& first_message);
    FakePeer& enrol(Guest& guest, const std::string& name, wire::Role role = wire::OCCUPANT);
    void tell(Guest& guest, FakePeer& peer, const std::string& message);
    void order(const std::string& name);  // as the host's instructor
    Response request(Guest& guest, const std::string& line, const std::string& body = "");
    std::unique_ptr<links::Rti> add_foreigner();  // which declares what a host does, of the RPR classes alone
    void pass(Clock::duration time);

    const LiveDrill& drill() const { return hosting.drill(); }
    const FederationNews& news() const { return *hosting.session.ties.federation; }

    StandInRti rti;
    Hosting hosting;
    std::optional<Membership> membership;
    std::optional<HostSite> host;
    std::list<Guest> guests;
};

}  // namespace muster
