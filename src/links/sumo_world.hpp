#pragma once

#include <libsumo/libsumo.h>

#include <deque>
#include <map>
#include <set>
#include <utility>

#include "core/random.hpp"
#include "streets/traffic.hpp"

// The inside of the worker. Its network has been moved into the drill's coordinates, and SUMO's has not.
namespace muster::sumo {

using namespace streets;

inline constexpr double step_s = seconds_at(exchange_ticks);

inline bool is_stopped(const std::string& vehicle) { return (libsumo::Vehicle::getStopState(vehicle) & 1) != 0; }

// A vehicle or a pedestrian of SUMO's.
struct Body {
    Mover mover;
    Route route;
    bool present = false;  // in the network
    Pose front;
    double speed_m_per_s = 0;
    LaneId lane = none<LaneId>;  // kept while it is off the road to give way
    double along_m = 0;          // as SUMO counts

    double aside_m = 0;  // to the left, for the picture
    double wanted_aside_m = 0;
    bool pulls_over = false;
    bool rejoins = false;  // it has pulled over, and waits for a gap
    double pulled_over_at_m = 0;
    LaneId pulled_over_in = none<LaneId>;
    bool held = false;  // its speed is ours
    std::optional<std::uint64_t> crashed;

    // Of an emergency vehicle.
    std::optional<std::uint32_t> unit;
    double stop_m = 0;
    bool arrived = false;
    int stood_at_red = 0;
    bool runs_red = false;
};

// The way that something with its siren on is about to take.
struct Siren {
    Line path;
    bool comes = false;  // it moves, or is about to
};

class World {
public:
    explicit World(const Opening& opening);  // starts SUMO; this and `step` may throw
    Report step(const Orders& orders);

private:
    // sumo_world.cpp
    void define_types() const;
    void mirror(const std::vector<Mover>& driven);
    void observe(Report& report);
    void observe_vehicle(const std::string& id, Body& body, Report& report);
    void observe_walker(const std::string& id, Body& body, Report& report);
    Pose pose_of(const libsumo::TraCIPosition& at, double degrees) const;
    void add_movements(const std::string& id, double within_m, std::vector<Movement>& movements) const;
    Body& add_body(const std::string& id, Kind kind);
    void add_vehicle(const std::string& id, Kind kind, Route route, const std::string& position, const char* speed);

    // sumo_demand.cpp
    void survey_roads();
    void fill_streets();
    void add_demand();
    Route draw_route();
    void add_car(Route route, bool anywhere);
    void add_walker();

    // sumo_response.cpp
    void dispatch(const Orders::Dispatch& order);
    void crash(std::uint32_t slot);
    void respond(const Orders& orders);
    std::optional<double> drive_unit(const std::string& id, Body& body);
    bool give_way(const std::string& id, Body& body, const std::vector<Siren>& sirens);
    void hold(const std::string& id, Body& body, const std::vector<Point>& bodies, const std::vector<Siren>& sirens);
    Line path_ahead(const std::string& id, const Body& body, double length_m) const;

    Network network_;
    Placement placement_;
    Demand demand_;
    Random random_;
    std::map<std::string, LaneId, std::less<>> lane_ids_;
    std::map<std::string, SignalId, std::less<>> signal_ids_;
    std::vector<bool> before_a_signal_;  // by lane
    std::vector<RoadId> sources_;        // each as often as it is likely
    std::vector<RoadId> sinks_;
    std::vector<RoadId> pavements_;
    double next_car_s_ = 0;
    double next_walker_s_ = 0;

    std::map<std::string, Body> bodies_;
    std::vector<Orders::Dispatch> resent_;
    std::set<std::string> mirrored_;
    std::set<std::string> lifted_;                               // out of a jam, and not yet put down
    std::deque<std::pair<std::uint64_t, std::uint32_t>> freed_;  // slots, with the step at which each was
    std::uint32_t slots_ = 0;
    std::uint64_t serial_ = 0;
    std::uint64_t steps_ = 0;
    std::size_t waiting_ = 0;  // to get into the network
};

}  // namespace muster::sumo
