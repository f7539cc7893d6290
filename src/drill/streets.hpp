#pragma once

#include <set>

#include "drill/handlers.hpp"
#include "signals/controller.hpp"
#include "signals/monitor.hpp"
#include "streets/town.hpp"

// The streets' share of a world. Outside this folder, only tests and benchmarks include this file.
namespace muster {

struct Junction {
    signals::Controller controller;
    signals::Monitor monitor;
    signals::CheckSet waived;   // for an override, until the program is back
    std::string told;           // to SUMO and to signals.csv
    bool changed = true;        // since the last exchange
    signals::LinkSet detected;  // by SUMO
    signals::LinkSet pressed;   // by the drill's own people and vehicles
    std::string preempted_by;
    Tick preempted_since = 0;
    std::set<std::string> refused;  // vehicles that have held it for too long
};

// An emergency vehicle that SUMO drives.
struct Unit {
    std::string id;
    streets::Sending sending;
    Point stop{0};
    Tick sent = 0;
    Tick arrived = never;
    std::vector<streets::Movement> ahead;
};

struct Driver {
    PersonId person{};
    std::uint32_t drive = 0;
    streets::Car car;
    streets::Controls controls;
    Tick joined = 0;
    Tick left = never;
    Tick arrived = never;
    Tick collided = never;
    std::optional<streets::StopLine> line;  // the next
    std::uint32_t jumps = 0;                // how often it has been put somewhere
    std::uint32_t trials_done = 0;
};

// The trial that is under way.
struct TrialRun {
    enum class Stage : std::uint8_t { preparing, approaching, ending };
    PersonId person{};
    Stage stage = Stage::preparing;
    Tick since = 0;
    Tick yellow = never;
    Tick cued = never;
    Tick braked = never;       // first after the yellow
    double speed_m_per_s = 0;  // at the yellow
    double distance_m = 0;
    std::optional<double> brake_latency_s;  // by the browser's clock
    std::optional<double> cue_latency_s;
    std::string decision;
    bool ran_red = false;
    std::optional<double> stopped_m;
};

// Someone who is out, and keeps to pavements and crossings on the way to their assembly point.
struct Crosser {
    std::uint32_t from = streets::Footways::nowhere;
    std::uint32_t to = streets::Footways::nowhere;
    streets::LaneId crossing = none<streets::LaneId>;  // between the two
    bool done = false;
};

struct Streets {
    std::shared_ptr<const streets::Town> town;
    bool dormant = false;  // in practice, where there is no traffic
    bool lost = false;     // SUMO is gone
    Column<streets::SignalId, Junction> junctions;
    std::shared_ptr<const streets::Report> report;  // the latest
    Tick reported = 0;
    streets::Orders gathering;  // for the next exchange
    streets::Orders orders;     // of the last
    std::vector<Unit> units;
    std::vector<Driver> drivers;
    std::optional<TrialRun> trial;
    std::map<PersonId, Crosser> crossers;

    const streets::Network& network() const { return town->network; }
    char letter_of(streets::Movement movement) const {
        return junctions[movement.signal].controller.picture()[movement.link];
    }
};

// streets.cpp
Refusal refusal_unless_streets(const World& world);

// signalling.cpp
void run_signals(World& world, Events& events);
void override_signal(World& world, streets::SignalId signal, const command::Signal& order, Events& events);

// response.cpp
void follow_units(World& world, Events& events);
void send_in_crew(World& world, const std::string& vehicle, streets::Kind kind, std::optional<std::uint32_t> crew,
                  Point from, Events& events);

// driving.cpp
void drive_cars(World& world, Events& events);
const Driver* first_driver(const World& world);
std::optional<double> time_to_stop_line(const Driver& driver);
void put_car(Driver& driver, const streets::Pose& front, double speed_m_per_s);
std::string name_of(const Driver& driver);

// trials.cpp
void run_trials(World& world, Events& events);

// crossing.cpp
void guide_crossers(World& world);

}  // namespace muster
