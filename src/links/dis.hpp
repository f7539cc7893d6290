#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "links/entity.hpp"

// The protocol data units of IEEE 1278.1. They are written in version 6, and read in 4 to 7.
namespace muster::links::dis {

struct Header {
    std::uint8_t exercise = 1;
    double seconds = 0;  // on the sender's own clock
};

struct Detonation {
    EntityId event;
    Point3 at_m{0};
    std::uint8_t result = detonated;
};

struct Control {  // Start/Resume, or Stop/Freeze
    EntityId receiver;
    bool starts = false;
};

struct Pdu {
    std::uint8_t exercise = 0;
    std::variant<Entity, Detonation, Control> body;
};

std::string write_entity_state(const Header& header, const Entity& entity);
std::string write_detonation(const Header& header, const Detonation& detonation);

// The PDUs of a packet, less those of other kinds. Nothing if it is malformed anywhere.
std::optional<std::vector<Pdu>> read_packet(std::string_view packet);

}  // namespace muster::links::dis
