#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/slot.hpp"
#include "crowd/movement.hpp"
#include "drill/duties.hpp"
#include "drill/journey.hpp"
#include "frame/impact.hpp"

namespace muster {

// What a scenario fixes for the whole drill.
struct Setting {
    std::string name;
    std::string briefing;
    std::vector<Start> starts;  // at least one, unless the building has no floor to stand on
    std::vector<Refuge> refuges;
    std::vector<Shaft> shafts;  // one for each lift
    Zoning zoning;
    TargetsByRole targets;
    std::string scenery;  // the meshes' and the streets' part of the encoded scene
};

struct Roster {
    struct Entry {
        std::string id;
        std::uint8_t label = 0;
        Group::Needs needs;
    };
    Column<GroupId, Entry> groups{{{"trainees", 0}}};
    std::vector<std::string> labels{"Trainees"};
};

struct Closer {  // of a self-closing door
    OpeningId door{};
    DoorHold held = DoorHold::nothing;
    Tick used = 0;
};

// A person or a vehicle that another simulator moves. It goes straight on until it is told otherwise.
struct Visitor {
    std::string id;         // empty once it has gone, when the next to come takes its place
    std::uint8_t kind = 0;  // a `streets::Kind`
    Point3 at_m{0};
    Point velocity_m_per_s{0};
    Point heading{1, 0};
    Tick told = 0;
};

struct Incident;
struct Streets;

// The whole state of a drill: a value that can be copied and hashed.
struct World {
    std::uint64_t seed = 0;
    Tick tick = 0;
    Tick alarm_tick = never;  // the first, in any zone
    bool lights_out = false;
    std::vector<Tick> zone_alarms;  // when each zone's began or is to begin
    std::uint32_t scene_revision = 0;
    std::shared_ptr<const Setting> setting;
    Terrain terrain;
    People people;
    Roster roster;
    std::vector<Journey> trainees;  // by rising id
    std::vector<LiftCar> lifts;
    std::vector<Closer> closers;  // by rising door
    Slot<Incident> incident;      // where something can burn
    Slot<Streets> streets;
    std::vector<Visitor> visitors;
    Duties duties;
    std::uint32_t out = 0;
    std::uint32_t sheltered = 0;
    std::uint32_t incapacitated = 0;
    std::uint32_t responders = 0;
    std::uint32_t withdrawn = 0;  // trainees who quit while inside
    std::uint32_t trapped = 0;
    std::vector<std::uint32_t> exit_counts;
    std::vector<Impact> impacts;  // only for the scene

    Workspace workspace;  // holds no state
};

}  // namespace muster
