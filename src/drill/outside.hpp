#pragma once

#include "drill/world.hpp"
#include "frame/frame.hpp"
#include "scenario/scenario.hpp"

// What the rest of a drill asks of its streets. Each call may be made of a world that has none.
namespace muster {

namespace streets {
struct HeadPlan;
struct Opening;
struct Orders;
}  // namespace streets

// Returns their part of the encoded scene.
std::string add_streets(World& world, const Scenario& scenario, std::vector<streets::HeadPlan> heads,
                        Diagnostics& diagnostics);
void still_streets(World& world);  // for practice: no traffic, no response and no trials

void take_traffic(World& world, const std::shared_ptr<const streets::Report>& report, Events& events);
void run_streets(World& world, Events& events);
void hash_streets(Hasher& hasher, const World& world);
StreetFrame capture_streets(const World& world);

// A world that has traffic needs a report in each step that begins an exchange, and has orders after it.
bool has_traffic(const World& world);
bool needs_traffic_now(const World& world);
streets::Opening traffic_opening(const World& world);
const streets::Orders& traffic_orders(const World& world);

bool is_responding(const World& world);  // an emergency vehicle is on its way, or about to be
bool has_drivers(const World& world);
bool is_driving(const World& world, PersonId person);
std::vector<std::pair<PersonId, Tick>> all_drivers(const World& world);  // each with when they left, if they have
bool is_drive(const World& world, const std::string& start);
void start_driving(World& world, const std::string& start, Events& events);
void stop_driving(World& world, PersonId person);
void take_controls(World& world, const BodySample& sample);
bool nears_stop_line(const World& world, double within_s);  // the first driver does

struct StreetSurvey {
    std::size_t roads = 0;
    std::size_t signals = 0;
    Point at{0};  // of the scenario's origin, in the network
    double turn_deg = 0;
};
std::optional<StreetSurvey> survey_streets(const World& world);

// Of a place relative to the building's origin, if the streets come from a map.
std::optional<Point> latitude_longitude(const World& world, Point at_m);

}  // namespace muster
