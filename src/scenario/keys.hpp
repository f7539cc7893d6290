#pragma once

#include "core/limits.hpp"
#include "scenario/scenario.hpp"
#include "schema/table.hpp"

// Every key of a scenario file. Each table's section leads to the sections inside it.
namespace muster {

inline constexpr schema::Range opening_widths{0.1, 50, "m"};  // of doors, windows, lifts and stairs
inline constexpr schema::Range drill_times{0, limits::time_s, "s"};

const schema::Table<Scenario>& scenario_keys();
const schema::Table<Plan>& building_keys();
const schema::Table<Condition>& condition_keys();
const schema::Table<Tenability>& tenability_keys();
const schema::Table<CallPointPlan>& call_point_keys();
const schema::Table<ExtinguisherPlan>& extinguisher_keys();
const schema::Table<IsolatorPlan>& isolator_keys();
const schema::Table<Training>& training_keys();
const schema::Table<Structure>& structure_keys();
const schema::Table<WallPlan>& wall_keys();
const schema::Table<RoomFinish>& room_finish_keys();
const schema::Table<Texture>& texture_keys();
schema::Codec<TimedCommand> event_codec();
schema::Codec<DamageTables> damage_tables_codec();

// One file of content/damage.
DamageTables read_damage_tables(std::string_view text, Diagnostics& diagnostics);

}  // namespace muster
