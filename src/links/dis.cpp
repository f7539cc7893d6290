#include "links/dis.hpp"

namespace muster::links::dis {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint8_t;

struct Kind {
    uint8_t type;
    uint8_t family;
    uint16_t bytes;  // without any articulated parts
};
constexpr Kind entity_state{1, 1, 144};
constexpr Kind detonation_kind{3, 2, 104};
constexpr Kind start_resume{13, 5, 44};
constexpr Kind stop_freeze{14, 5, 40};

constexpr std::size_t header_bytes = 12;
constexpr std::size_t part_bytes = 16;
constexpr uint8_t standing_still = 1;  // two algorithms of dead reckoning
constexpr uint8_t constant_velocity = 2;

// The lowest bit of each part of an appearance.
constexpr unsigned damage_bit = 3;
constexpr unsigned brake_lights_bit = 14;
constexpr unsigned stance_bit = 16;
constexpr unsigned frozen_bit = 21;
constexpr unsigned engine_bit = 22;
constexpr unsigned deactivated_bit = 23;

ByteWriter begun(const Header& header, Kind kind) {
    constexpr uint8_t version = 6;
    // An hour has 2^31 units, and a lowest bit of 0 says that the clock is the sender's own.
    const auto units = static_cast<uint32_t>(std::fmod(header.seconds / 3600, 1.0) * 0x1p31);
    ByteWriter writer;
    writer.put<uint8_t>(version).put<uint8_t>(header.exercise).put<uint8_t>(kind.type).put<uint8_t>(kind.family);
    return writer.put<uint32_t>(units << 1U).put<uint16_t>(kind.bytes).pad(2);
}

uint32_t appearance_of(const Entity& entity) {
    const auto at = [](auto value, unsigned bit) { return static_cast<uint32_t>(value) << bit; };
    return at(entity.damage, damage_bit) | at(entity.motion.frozen, frozen_bit) | at(entity.gone, deactivated_bit) |
           (entity.is_person() ? at(entity.stance, stance_bit)
                               : at(entity.braking, brake_lights_bit) | at(true, engine_bit));
}

Entity read_entity(ByteReader& reader) {
    Entity entity{.id = get_id(reader)};
    reader.take(1);
    const auto parts = reader.get<uint8_t>();
    entity.type = get_type(reader);
    reader.take(8);
    entity.motion.velocity_m_per_s = reader.get_three<float>();
    entity.motion.at_m = reader.get_three<double>();
    entity.motion.angles_rad = reader.get_three<float>();
    const auto appearance = reader.get<uint32_t>();
    entity.motion.frozen = (appearance >> frozen_bit & 1U) != 0;
    entity.gone = (appearance >> deactivated_bit & 1U) != 0;
    if (reader.get<uint8_t>() == standing_still) entity.motion.velocity_m_per_s = Point3(0);
    reader.take(39 + 12 + 4 + parts * part_bytes);
    return entity;
}

Detonation read_detonation(ByteReader& reader) {
    reader.take(18);
    Detonation detonation{.event = get_id(reader)};
    reader.take(12);
    detonation.at_m = reader.get_three<double>();
    reader.take(16 + 12);
    detonation.result = reader.get<uint8_t>();
    reader.take(reader.get<uint8_t>() * part_bytes + 2);
    return detonation;
}

Control read_control(ByteReader& reader, Kind kind) {
    reader.take(6);
    const Control control{get_id(reader), kind.type == start_resume.type};
    reader.take(kind.bytes - header_bytes - 12);
    return control;
}

}  // namespace

std::string write_entity_state(const Header& header, const Entity& entity) {
    ByteWriter writer = begun(header, entity_state);
    put_id(writer, entity.id);
    writer.put<uint8_t>(Entity::neutral).pad(1);
    put_type(writer, entity.type);
    put_type(writer, entity.type);
    const Motion& motion = entity.motion;
    writer.put_three<float>(motion.velocity_m_per_s).put_three<double>(motion.at_m).put_three<float>(motion.angles_rad);
    writer.put<uint32_t>(appearance_of(entity)).put<uint8_t>(constant_velocity).pad(39);
    put_marking(writer, entity.marking);
    return writer.pad(4).bytes;
}

std::string write_detonation(const Header& header, const Detonation& detonation) {
    ByteWriter writer = begun(header, detonation_kind);
    writer.pad(18);  // nobody fired, at nobody, with no munition
    put_id(writer, detonation.event);
    writer.pad(12).put_three<double>(detonation.at_m);
    writer.pad(12).put<uint16_t>(1).pad(2 + 12);  // one, of no type
    return writer.put<uint8_t>(detonation.result).pad(3).bytes;
}

std::optional<std::vector<Pdu>> read_packet(std::string_view packet) {
    std::vector<Pdu> pdus;
    do {
        ByteReader header(packet);
        const auto version = header.get<uint8_t>();
        const auto exercise = header.get<uint8_t>();
        const auto type = header.get<uint8_t>();
        header.take(5);
        const std::size_t length = header.get<uint16_t>();
        if (version < 4 || version > 7 || length < header_bytes || length > packet.size()) return std::nullopt;
        ByteReader body(packet.substr(header_bytes, length - header_bytes));
        if (type == entity_state.type) pdus.push_back({exercise, read_entity(body)});
        if (type == detonation_kind.type) pdus.push_back({exercise, read_detonation(body)});
        for (const Kind kind : {start_resume, stop_freeze}) {
            if (type == kind.type) pdus.push_back({exercise, read_control(body, kind)});
        }
        if (!body.is_sound()) return std::nullopt;
        // Version 7 begins each PDU of a bundle at a multiple of 8 bytes.
        packet.remove_prefix(std::min(version == 7 ? (length + 7) / 8 * 8 : length, packet.size()));
    } while (!packet.empty());
    return pdus;
}

}  // namespace muster::links::dis
