#pragma once

#include "links/entity.hpp"
#include "streets/vehicle.hpp"

// Our people and vehicles among the entity types of SISO-REF-010, for no country.
namespace muster {

inline constexpr links::EntityType firefighter_type{links::EntityType::life_form, links::EntityType::land, 0, 132};

constexpr links::EntityType entity_type(streets::Kind kind) {
    using T = links::EntityType;
    switch (kind) {
        case streets::Kind::walker:
            return {T::life_form, T::land, 0, 130};
        case streets::Kind::van:
            return {T::platform, T::land, 0, 83};
        case streets::Kind::fire_engine:
            return {T::platform, T::land, 0, 84, 10};
        case streets::Kind::ambulance:
            return {T::platform, T::land, 0, 84, 1};
        default:
            return {T::platform, T::land, 0, 81};
    }
}

// Any other land vehicle is shown as a van. Aircraft, ships and munitions are not shown.
constexpr streets::Kind kind_of(links::EntityType type) {
    if (type.kind == links::EntityType::life_form) return streets::Kind::walker;
    if (type.kind != links::EntityType::platform || type.domain != links::EntityType::land)
        return streets::Kind::nothing;
    for (const streets::Kind kind : {streets::Kind::fire_engine, streets::Kind::ambulance}) {
        if (type.category == entity_type(kind).category && type.subcategory == entity_type(kind).subcategory)
            return kind;
    }
    return type.category == entity_type(streets::Kind::car).category ? streets::Kind::car : streets::Kind::van;
}

}  // namespace muster
