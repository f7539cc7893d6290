#pragma once

#include <functional>
#include <map>

#include "links/entity.hpp"
#include "links/gateway.hpp"
#include "links/globe.hpp"
#include "server/picture.hpp"

namespace muster {

// Where frames' coordinates lie on the Earth.
struct Placing {
    links::Anchor anchor;
    double ground_m = 0;  // the streets' elevation
};
Placing placing_of(const LoadedScenario& loaded);

// A drill's people and vehicles as other simulators' entities. One is told again only when dead reckoning from what
// was last told would put it in the wrong place.
class Exporter {
public:
    struct Terms {
        std::uint16_t site = 1;
        std::optional<Clock::duration> heartbeat;  // after which each is told again in any case
        bool in_real_time = true;                  // so velocities grow with the drill's speed
    };
    struct Change {
        links::Entity entity;
        bool is_new = false;
    };
    using Owns = std::function<bool(std::optional<PersonId>)>;  // given nothing for SUMO's traffic

    explicit Exporter(Terms terms) : terms_(terms) {}

    // At most `most_new` entities are added in one call.
    std::vector<Change> update(const Picture& picture, const Placing& placing, const Owns& owns, Clock::time_point now);
    void want(std::uint16_t number);  // in the next update
    bool has_more() const { return has_more_; }
    std::vector<Change> withdraw_all();

    static constexpr std::size_t most_new = 1000;

    // As a frame has it.
    struct Body {
        std::uint16_t number = 0;
        links::EntityType type;
        char letter = 'P';  // of its marking
        std::int32_t look = 0;
        Point3 at_m{0};
        double heading_rad = 0;
        std::optional<double> speed_m_per_s;
        links::Stance stance = links::Stance::none;
        links::Damage damage = links::Damage::none;
        bool braking = false;
    };

private:
    struct Known {
        links::Entity entity;  // as it was told,
        Body told;             // and in the plan
        Point3 told_velocity_m_per_s{0};
        Tick told_tick = 0;
        double told_pace = 0;
        Clock::time_point told_at;
        Point3 at_m{0};  // at the last update
        Point3 velocity_m_per_s{0};
        bool wanted = true;
        bool present = true;
    };

    bool is_due(const Known& known, const Body& body, double pace, Clock::time_point now) const;

    Terms terms_;
    std::map<std::uint16_t, Known> known_;
    std::uint32_t world_ = 0;
    Tick tick_ = 0;
    bool has_more_ = false;
};

// The RTI's calls that make these changes.
std::vector<links::RtiMessage> calls_for(const std::vector<Exporter::Change>& changes,
                                         double time = links::RtiMessage::untimed);

// The blasts of a live drill, each once.
class BlastWatch {
public:
    std::vector<Point3> fresh(const LiveDrill& drill);

private:
    std::uint32_t serial_ = 0;
    std::size_t events_ = 0;
};

}  // namespace muster
