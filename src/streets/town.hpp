#pragma once

#include <variant>

#include "building/polygon.hpp"
#include "signals/check.hpp"
#include "streets/footways.hpp"
#include "streets/heads.hpp"
#include "streets/traffic.hpp"

namespace muster::streets {

// What the streets need to know of the building, relative to its origin.
struct Premises {
    Point origin_m{0};
    std::vector<Polygon> built;  // its rooms; none if there is no building
    Box walkable;
    std::vector<Point> exits;
    std::vector<Point> assembly_points;
    std::vector<HeadPlan> heads;  // that come with its meshes
};

// The way of an emergency vehicle, or of a trainee's.
struct Trip {
    Route route;
    double stop_m = 0;  // along its last road's kerb lane
    Point stop{0};
};

struct Drive {
    DrivePlan plan;
    RoadId from{};
    std::optional<Trip> trip;
};

struct Trial {
    TrialPlan plan;
    Pose start;  // of the vehicle's front
    StopLine line;
};

// All of the streets that a drill does not change, relative to the building's origin.
struct Town {
    std::shared_ptr<const Plan> plan;
    Placement placement;  // from the network's coordinates
    Network network;
    Column<SignalId, signals::Machine> machines;
    std::vector<Head> heads;
    std::vector<Neighbour> neighbours;
    std::vector<Edge> walls;  // of the neighbours and the building
    BoxIndex wall_index;
    Footways footways;  // to each assembly point
    std::vector<Point> exits;
    std::vector<Drive> drives;
    std::vector<Trial> trials;

    Opening opening(std::uint64_t seed) const;
};

// Checks each signal's program. Nothing after an error.
std::optional<Town> make_town(const std::shared_ptr<const Plan>& plan, const Premises& premises,
                              Diagnostics& diagnostics);

// programs.cpp: fits and checks what the plan gives a signal to run. Nothing after an error.
std::optional<signals::Machine> machine_for(const Plan& plan, const Signal& signal, signals::Checker& checker,
                                            Diagnostics& diagnostics);
signals::JunctionPlan junction_for(const Plan& plan, const Signal& signal);
void check_junction_names(const Plan& plan, Diagnostics& diagnostics);

// trips.cpp. An empty `from` or `to` has its default.
std::variant<Trip, InputError> plan_trip(const Town& town, const std::string& from, const std::string& to,
                                         Kind vehicle);
std::variant<RoadId, InputError> road_named(const Network& network, const std::string& id, Kind vehicle);

}  // namespace muster::streets
