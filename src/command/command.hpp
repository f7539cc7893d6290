#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "building/plan.hpp"
#include "command/limbs.hpp"
#include "command/trainee_role.hpp"
#include "core/ids.hpp"
#include "crowd/group.hpp"
#include "streets/plan.hpp"

// Everything that can be done to a drill from outside. The comment on each gives its `do`.
namespace muster {

namespace streets {
struct Report;
}

namespace command {

struct Alarm {         // alarm
    std::string zone;  // empty: the building's own
};

struct SetOpening {  // open, close, lock
    std::string target;
    OpeningState state = OpeningState::open;
};

struct SetObstacle {  // place, remove
    std::string target;
    bool present = true;
};

struct Breach {  // breach
    enum class Through : std::uint8_t { wall, floor, ceiling };
    std::string floor;
    Point3 at{0};                    // x, y and the height above the floor
    std::optional<double> radius_m;  // either this
    Ring outline;                    // or this, around `at`
    Through through = Through::wall;
};

struct Blast {  // blast
    std::string floor;
    Point3 at{0};
    double strength = 0;
    bool ignites = true;
};

struct Ignite {          // ignite
    std::string target;  // an item or a prescribed fire
};

struct SetFan {  // fan
    std::string target;
    bool on = true;
};

struct Spray {                 // spray
    std::string extinguisher;  // a type
    Point from{0};
    std::string target;  // an item
    double seconds = 0;
};

struct Isolate {         // isolate
    std::string target;  // an item
    bool isolated = true;
};

struct Relight {         // relight
    std::string target;  // an item
};

struct Fail {            // fail
    std::string target;  // an extinguisher
};

struct SetWind {  // wind
    Point m_per_s{0};
};

struct SetAids {  // aids
    std::optional<bool> aiming_aid;
    std::optional<bool> smoke;
};

struct Demonstrate {};  // demonstrate

struct AddPeople {  // add, with the keys of a group. Their delay counts from now, if the alarm has sounded.
    Group group;
};

inline constexpr std::size_t most_announced_characters = 200;

struct Announce {  // announce: over the loudspeakers
    std::string text;
    bool evacuate = false;            // it is also an order to leave, which simulated people obey
    std::optional<PersonId> speaker;  // a commander, for whom the server issues it
};

struct SetLights {  // lights
    bool on = true;
};

struct Dispatch {  // dispatch
    streets::Sending sending;
};

struct Signal {            // signal
    std::string junction;  // or `all`, or `ahead` of the first driver
    std::string show;
    bool at_once = false;
    std::optional<double> yellow_s;
    std::optional<double> seconds;
    std::vector<signals::Check> waive;
};

struct Cue {  // cue
    std::string text;
};

struct Marker {  // mark
    std::string label;
    std::string stamp;  // by the sender's own clock
};

// The server issues the next nine on a trainee's behalf.
struct Join {           // join
    std::string start;  // the id of a start, a room or a floor; empty for the scenario's first start
    TraineeRole role = TraineeRole::occupant;
};

struct Assign {  // assign
    PersonId person{};
    TraineeRole role = TraineeRole::occupant;
};

struct Leave {  // leave
    PersonId person{};
};

struct UseDoor {  // use: opens a closed door within reach, closes an open one, or works a call point or an isolator
    PersonId person{};
    std::string target;
};

struct Call {  // call: those within earshot follow the trainee
    PersonId person{};
};

struct Crouch {  // crouch
    PersonId person{};
    bool down = true;
};

struct Handle {  // handle
    enum class Action : std::uint8_t { take, drop, pull_pin, strike };
    PersonId person{};
    Action action = Action::take;
    std::string target;  // the extinguisher to take
};

struct Force {  // force: a responder sets to work on the door, the window or the wall before them
    PersonId person{};
    bool working = true;
};

struct React {  // react: a driver's browser has timed their braking
    enum class To : std::uint8_t { yellow, cue };
    PersonId person{};
    To to = To::yellow;
    double seconds = 0;
};

// The server issues this for an entity of another simulator.
struct Visit {                                                                          // visit
    enum class Kind : std::uint8_t { gone, car, van, fire_engine, ambulance, person };  // as `streets::Kind`
    std::string id;
    Kind kind = Kind::gone;
    Point3 at{0};
    Point velocity_m_per_s{0};
    double facing_deg = 0;
    bool operator==(const Visit&) const = default;
};

// The last four control a live drill's runner, and never reach the world.
struct Start {};  // start
struct Pause {};  // pause
struct Reset {};  // reset

struct Speed {  // speed
    double factor = 1;
};

}  // namespace command

using Command =
    std::variant<command::Alarm, command::SetOpening, command::SetObstacle, command::Breach, command::AddPeople,
                 command::Announce, command::Join, command::Assign, command::Leave, command::UseDoor, command::Call,
                 command::Ignite, command::SetFan, command::Crouch, command::Spray, command::Isolate, command::Relight,
                 command::Fail, command::SetWind, command::SetAids, command::Demonstrate, command::Handle,
                 command::Blast, command::Force, command::Dispatch, command::Signal, command::Cue, command::Marker,
                 command::React, command::SetLights, command::Visit, command::Start, command::Pause, command::Reset,
                 command::Speed>;

// Where a body that is moved from outside says it is, relative to the building's origin.
struct BodySample {
    PersonId person{};
    std::int32_t x_mm = 0;
    std::int32_t y_mm = 0;
    std::uint8_t heading = 0;  // 256ths of a turn, anticlockwise from the x axis
    std::int8_t pitch = 0;     // of the head, in 256ths of a turn, upward
    bool squeezing = false;    // the lever of the extinguisher that they hold
    // Of a driver, in place of the above. Thousandths of each travel, and the bits of `streets::lights`.
    std::int16_t throttle = 0;
    std::int16_t brake = 0;
    std::int16_t steering = 0;
    std::uint8_t switches = 0;
    Limbs limbs;
};

// All that enters one step. A body keeps walking toward its last sample until it gets there or gets a newer one.
struct Inputs {
    std::vector<Command> commands;
    std::vector<BodySample> samples;
    std::shared_ptr<const streets::Report> traffic;  // in a step that begins an exchange with SUMO
};

}  // namespace muster
