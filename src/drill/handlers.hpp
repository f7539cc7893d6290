#pragma once

#include <optional>

#include "command/command.hpp"
#include "drill/world.hpp"
#include "frame/frame.hpp"
#include "scenario/scenario.hpp"

// For each command, why it would be refused, and what it does if it is not. Only this folder includes this file.
namespace muster {

using Refusal = std::optional<InputError>;

// structure.cpp
Refusal refusal(const World& world, const command::SetOpening& order);
Refusal refusal(const World& world, const command::SetObstacle& order);
void carry_out(World& world, const command::SetOpening& order, Events& events);
void carry_out(World& world, const command::SetObstacle& order, Events& events);
Refusal refusal_unless_opening(const Building& building, const std::string& target);
void set_opening(World& world, OpeningId opening, OpeningState state, Events& events);

// breaching.cpp
Refusal refusal(const World& world, const command::Breach& order);
Refusal refusal(const World& world, const command::Blast& order);
void carry_out(World& world, const command::Breach& order, Events& events);
void carry_out(World& world, const command::Blast& order, Events& events);

// forcing.cpp
Refusal refusal(const World& world, const command::Force& order);
void carry_out(World& world, const command::Force& order, Events& events);

// closers.cpp
std::vector<Closer> fit_closers(const Plan& plan, Building& building);  // and shuts the doors that nothing holds
void hold_door(World& world, OpeningId door, DoorHold hold);
void swing_closers(World& world, Events& events);

// incident.cpp
Refusal refusal(const World& world, const command::Ignite& order);
Refusal refusal(const World& world, const command::SetFan& order);
void carry_out(World& world, const command::Ignite& order, Events& events);
void carry_out(World& world, const command::SetFan& order, Events& events);

// spraying.cpp
Refusal refusal(const World& world, const command::Spray& order);
Refusal refusal(const World& world, const command::Isolate& order);
Refusal refusal(const World& world, const command::Relight& order);
void carry_out(World& world, const command::Spray& order, Events& events);
void carry_out(World& world, const command::Isolate& order, Events& events);
void carry_out(World& world, const command::Relight& order, Events& events);

// alarms.cpp
Refusal refusal(const World& world, const command::Alarm& order);
void carry_out(World& world, const command::Alarm& order, Events& events);
Refusal refusal(const World& world, const command::SetLights& order);
void carry_out(World& world, const command::SetLights& order, Events& events);
Zoning make_zoning(const std::vector<ZonePlan>& plans, const Building& building, Diagnostics& diagnostics);
void sound_zones(World& world, Events& events);
bool hears_alarm(const World& world, PlaceId place);

// occupants.cpp
Refusal refusal(const World& world, const command::AddPeople& order);
void carry_out(World& world, const command::AddPeople& order, Events& events);
void add_groups(World& world, const std::vector<Group>& groups, Diagnostics& diagnostics);
void note_happenings(World& world, const Happenings& happenings, Events& events);

// trainees.cpp
inline constexpr double trailing_m = 0.7;  // by which the server's body may lag the client's
Refusal refusal_unless_playing(const World& world, PersonId person);
Refusal refusal(const World& world, const command::Crouch& order);
void carry_out(World& world, const command::Crouch& order, Events& events);
Refusal refusal(const World& world, const command::Join& order);
Refusal refusal(const World& world, const command::Leave& order);
Refusal refusal(const World& world, const command::UseDoor& order);
void carry_out(World& world, const command::Join& order, Events& events);
void carry_out(World& world, const command::Leave& order, Events& events);
void carry_out(World& world, const command::UseDoor& order, Events& events);
Refusal refusal(const World& world, const command::Call& order);
void carry_out(World& world, const command::Call& order, Events& events);
Refusal refusal(const World& world, const command::Assign& order);
void carry_out(World& world, const command::Assign& order, Events& events);
Refusal refusal(const World& world, const command::Announce& order);
void carry_out(World& world, const command::Announce& order, Events& events);
std::vector<Start> checked_starts(std::vector<Start> starts, const Terrain& terrain, Diagnostics& diagnostics);
void take_samples(World& world, const std::vector<BodySample>& samples);

// journeys.cpp
Journey& journey_of(World& world, PersonId trainee);
void start_clock(const World& world, Journey& journey);
void alert(const World& world, Journey& journey);
void alert_trainees(World& world);  // those who hear the alarm
void trace_trainees(World& world, Events& events);
void hash_journey(Hasher& hasher, const Journey& journey);

// response.cpp, signalling.cpp and trials.cpp
Refusal refusal(const World& world, const command::Dispatch& order);
Refusal refusal(const World& world, const command::Signal& order);
Refusal refusal(const World& world, const command::Cue& order);
Refusal refusal(const World& world, const command::Marker& order);
Refusal refusal(const World& world, const command::React& order);
void carry_out(World& world, const command::Dispatch& order, Events& events);
void carry_out(World& world, const command::Signal& order, Events& events);
void carry_out(World& world, const command::Cue& order, Events& events);
void carry_out(World& world, const command::Marker& order, Events& events);
void carry_out(World& world, const command::React& order, Events& events);

// visitors.cpp
Refusal refusal(const World& world, const command::Visit& order);
void carry_out(World& world, const command::Visit& order, Events& events);
Point3 place_of(const Visitor& visitor, Tick now);
void hash_visitors(Hasher& hasher, const World& world);
Rows capture_visitors(const World& world);

// lifts.cpp
std::vector<Shaft> make_shafts(const Plan& plan, const Terrain& terrain, Diagnostics& diagnostics);
std::vector<LiftCar> lift_cars(const Building& building, const std::vector<Shaft>& shafts);
void run_lifts(World& world, Events& events);

}  // namespace muster
