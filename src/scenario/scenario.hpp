#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "air/plan.hpp"
#include "building/damage_table.hpp"
#include "building/plan.hpp"
#include "command/command.hpp"
#include "crowd/group.hpp"
#include "crowd/tenability.hpp"
#include "fire/plan.hpp"
#include "scenario/meshes.hpp"
#include "scenario/objectives.hpp"
#include "scenario/training.hpp"

namespace muster {

inline constexpr int scenario_format_version = 1;

namespace streets {
struct Plan;
}

struct AlarmRule {
    enum class Trigger : std::uint8_t { time, detectors, manual };
    Trigger trigger = Trigger::time;
    double time_s = 0;
};

// A part of the building whose alarm sounds by itself.
struct ZonePlan {
    Origin origin;
    std::string id;
    std::string name;
    std::vector<std::string> floors;
    std::vector<std::string> rooms;
    std::optional<AlarmRule> alarm;  // absent: it follows the building's,
    double delay_s = 0;              // this much later
};

// Something that an event waits for: a trainee's entering, a count within bounds, or a driver's nearing a signal.
struct Condition {
    enum class Count : std::uint8_t { out, inside, trainees_out, trainees_inside, commanders };
    Origin origin;
    std::string enters;  // a room or a floor
    std::optional<Count> count;
    std::string in;  // a room or a floor, to which a count of those inside is confined
    std::optional<std::uint32_t> at_least;
    std::optional<std::uint32_t> at_most;
    std::optional<double> time_to_stop_line_s;
};

// An event fires once, `after_s` after the first moment from `time_s` on at which all its conditions hold.
struct TimedCommand {
    Origin origin;
    double time_s = 0;
    Command command;
    std::vector<Condition> when;
    double after_s = 0;
};

// How a class repeats the drill.
struct Exercise {
    enum class Starts : std::uint8_t { chosen, random, together };
    std::uint32_t attempts = 0;
    Starts starts = Starts::chosen;
};

struct CallPointPlan {
    Origin origin;
    std::string id;
    std::string room;
    Point at{0};
};

// How the drill meets other simulators.
struct FederationPlan {
    std::optional<Point> latitude_longitude;  // of [0, 0]
    double altitude_m = 0;
    double turn_deg = 0;
    double detonation_strength = 5;
};

// The description of a drill.
struct Scenario {
    std::string name;
    std::string briefing;  // shown to trainees before they begin
    std::optional<double> duration_s;
    AlarmRule alarm;
    Movement movement = Movement::measured;
    bool pushing = false;
    double ambient_temperature_c = 20;
    Plan building;
    std::vector<Group> people;
    std::vector<Start> starts;
    std::vector<TimedCommand> events;  // in the file's order
    std::vector<ZonePlan> zones;
    std::vector<Objectives> objectives;
    Exercise exercise;

    fire::Catalogue catalogue;  // its own entries, and once it is read, those that it takes from content/
    fire::FirePlan fire;
    double fuel_cell_m = 0.1;
    Point wind_m_per_s{0};
    std::vector<air::DetectorPlan> detectors;
    std::vector<air::SprinklerPlan> sprinklers;
    std::vector<air::FanPlan> fans;
    std::vector<CallPointPlan> call_points;
    std::optional<air::DeviceFilePlan> fds;  // only while it is being read: it becomes the rooms' atmospheres
    Tenability tenability;
    std::vector<ExtinguisherPlan> extinguishers;
    std::vector<IsolatorPlan> isolators;
    Training training;

    DamageTables damage;           // its own,
    DamageTables borrowed_damage;  // and once it is read, those that it takes from content/

    std::vector<MeshPlan> meshes;
    std::vector<SceneryPlan> scenery;

    std::shared_ptr<const streets::Plan> streets;
    FederationPlan federation;
};

DamageTables all_damage_tables(const Scenario& scenario);

bool can_burn(const Scenario& scenario);      // or has prescribed air
bool has_incident(const Scenario& scenario);  // that, or it has devices against fire

}  // namespace muster
