#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "links/bytes.hpp"

// What DIS and the RPR FOM say alike of a person or a vehicle. The numbers are those of SISO-REF-010.
namespace muster::links {

inline constexpr std::uint16_t our_application = 0x4D55;  // "MU"

struct EntityId {
    std::uint16_t site = 0;
    std::uint16_t application = 0;
    std::uint16_t number = 0;
    auto operator<=>(const EntityId&) const = default;
};

constexpr bool is_ours(EntityId id, std::uint16_t site) { return id.site == site && id.application == our_application; }

// Whether a start or a stop with this receiver is meant for us. 0 names nobody in particular, and 0xFFFF all.
constexpr bool is_for(EntityId receiver, std::uint16_t site) {
    const auto names = [](std::uint16_t given, std::uint16_t own) {
        return given == own || given == 0 || given == 0xFFFF;
    };
    return names(receiver.site, site) && names(receiver.application, our_application);
}

struct EntityType {
    static constexpr std::uint8_t platform = 1;
    static constexpr std::uint8_t life_form = 3;
    static constexpr std::uint8_t land = 1;

    std::uint8_t kind = 0;
    std::uint8_t domain = 0;
    std::uint16_t country = 0;
    std::uint8_t category = 0;
    std::uint8_t subcategory = 0;
    std::uint8_t specific = 0;
    std::uint8_t extra = 0;
    bool operator==(const EntityType&) const = default;
};

enum class Stance : std::uint8_t { none = 0, standing = 1, walking = 2, prone = 5, crawling = 6, sitting = 10 };
enum class Damage : std::uint8_t { none = 0, moderate = 2 };

// Earth-centred.
struct Motion {
    Point3 at_m{0};
    Point3 velocity_m_per_s{0};
    Point3 angles_rad{0};
    bool frozen = false;
    bool operator==(const Motion&) const = default;
};

struct Entity {
    static constexpr std::uint8_t neutral = 3;

    EntityId id;
    EntityType type;
    std::string marking;  // up to 11 characters of ASCII
    Motion motion;
    Stance stance = Stance::none;
    Damage damage = Damage::none;
    bool braking = false;
    bool gone = false;

    bool is_person() const { return type.kind == EntityType::life_form; }
};

inline constexpr std::uint8_t detonated = 5;  // two results of a detonation
inline constexpr std::uint8_t dud = 6;

void put_id(ByteWriter& writer, EntityId id);
void put_type(ByteWriter& writer, EntityType type);
void put_marking(ByteWriter& writer, const std::string& marking);
EntityId get_id(ByteReader& reader);
EntityType get_type(ByteReader& reader);

}  // namespace muster::links
