#pragma once

#include <optional>

#include "links/entity.hpp"
#include "links/rti_message.hpp"

// The classes and encodings of the RPR FOM 2.0, SISO-STD-001-2015.
namespace muster::links::rpr {

inline constexpr const char* human = "BaseEntity.PhysicalEntity.Lifeform.Human";
inline constexpr const char* ground_vehicle = "BaseEntity.PhysicalEntity.Platform.GroundVehicle";
inline constexpr const char* detonation = "MunitionDetonation";
inline constexpr const char* start_resume = "StartResume";
inline constexpr const char* stop_freeze = "StopFreeze";

std::string write_spatial(const Motion& motion);
std::optional<Motion> read_spatial(std::string_view bytes);  // of any algorithm, less its accelerations and turning

inline const char* class_of(const Entity& entity) { return entity.is_person() ? human : ground_vehicle; }
Values attributes_of(const Entity& entity);
bool take_attributes(const Values& values, Entity& entity);  // false if one is malformed

Values detonation_parameters(std::uint16_t event, Point3 at_m);
std::optional<Point3> read_detonation(const Values& values);  // nothing for a dud, or if it is malformed

}  // namespace muster::links::rpr
