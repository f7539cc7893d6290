#pragma once

#include "federation/exporter.hpp"
#include "server/host.hpp"

namespace muster {

// What one link's other simulators do to the hosted drill.
class Outsiders {
public:
    // `prefix` tells its visitors from another link's. Without a `patience`, an entity stays until it is forgotten.
    Outsiders(Session& session, Host& host, std::uint16_t own_site, std::string prefix,
              std::optional<Clock::duration> patience);

    void see(const std::string& key, const links::Entity& entity, Clock::time_point now);
    void forget(const std::string& key) { entities_.erase(prefix_ + key); }
    void forget_all() { entities_.clear(); }
    void detonate(Point3 earth_m, Clock::time_point now);
    void control(bool starts);
    void work(Clock::time_point now);

    const Placing& placing();
    std::vector<Point3> take_own_blasts();  // on the Earth. They are never those that this link has brought

private:
    struct Seen {
        links::Entity entity;
        Clock::time_point heard;
        bool changed = true;
    };

    command::Visit visit_of(const std::string& id, const Seen& seen, Clock::time_point now);
    void note_own_blasts();

    Session& session_;
    Host& host_;
    std::uint16_t own_site_;
    std::string prefix_;
    std::optional<Clock::duration> patience_;
    std::map<std::string, Seen> entities_;
    std::shared_ptr<const LiveSetup> placed_;
    Placing placing_;
    BlastWatch blasts_;
    std::vector<Point3> own_blasts_;
    Allowance detonations_{5, 10};  // each takes milliseconds of a step
    Clock::time_point next_round_;
};

}  // namespace muster
