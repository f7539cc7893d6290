#pragma once

#include <memory>

#include "building/plan.hpp"
#include "signals/program.hpp"
#include "streets/vehicle.hpp"

// The streets as a scenario's author describes them. docs/streets.md gives the meaning of each key.
namespace muster::streets {

struct Network;

struct Neighbour {
    Ring outline;
    double height_m = 9;
};

struct HeadPlan {
    Origin origin;
    Point3 at{0};
    std::optional<double> facing_deg;
};

struct Sending {  // of an emergency vehicle
    Origin origin;
    Kind vehicle = Kind::fire_engine;
    std::string from;
    std::string to;
    bool preempt = true;
    std::optional<std::uint32_t> crew;
    double delay_s = 0;
};

struct DrivePlan {
    Origin origin;
    std::string id;
    std::string name;
    Kind vehicle = Kind::car;
    std::string from;
    std::string to;
    bool preempt = true;
};

struct TrialPlan {
    Origin origin;
    std::string id;
    std::string from;
    double speed_m_per_s = 0;
    std::optional<double> yellow_at_s;
    std::optional<double> yellow_s;
    std::optional<double> cue_at_s;
    std::string cue;
    std::vector<signals::Check> waive;
};

struct Plan {
    Origin origin;
    std::string network;  // once the scenario is read, a data URL
    bool left_hand = false;
    std::optional<Point> at;
    std::optional<Point> latitude_longitude;  // once it is read, this has become `at`
    std::optional<double> turn_deg;
    double vehicles_per_hour = 600;
    std::optional<double> pedestrians_per_hour;
    std::vector<signals::Program> programs;  // once it is read, with the shipped ones that it uses
    std::vector<signals::JunctionPlan> junctions;
    std::string layout;  // once it is read, this has become programs, junctions and heads
    std::vector<HeadPlan> heads;
    std::vector<Neighbour> neighbours;
    std::vector<Sending> response;
    std::vector<DrivePlan> drives;
    std::vector<TrialPlan> trials;

    std::shared_ptr<const Network> map;  // once it is read, unless that failed
};

}  // namespace muster::streets
