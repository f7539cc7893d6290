#include "links/entity.hpp"

namespace muster::links {

using std::uint16_t;
using std::uint8_t;

void put_id(ByteWriter& writer, EntityId id) {
    writer.put<uint16_t>(id.site).put<uint16_t>(id.application).put<uint16_t>(id.number);
}

void put_type(ByteWriter& writer, EntityType type) {
    writer.put<uint8_t>(type.kind).put<uint8_t>(type.domain).put<uint16_t>(type.country);
    for (const uint8_t part : {type.category, type.subcategory, type.specific, type.extra}) writer.put<uint8_t>(part);
}

void put_marking(ByteWriter& writer, const std::string& marking) {
    constexpr uint8_t ascii = 1;
    constexpr std::size_t length = 11;
    writer.put<uint8_t>(ascii).bytes += marking.substr(0, length);
    writer.pad(length - std::min(marking.size(), length));
}

EntityId get_id(ByteReader& reader) { return {reader.get<uint16_t>(), reader.get<uint16_t>(), reader.get<uint16_t>()}; }

EntityType get_type(ByteReader& reader) {
    return {reader.get<uint8_t>(), reader.get<uint8_t>(), reader.get<uint16_t>(), reader.get<uint8_t>(),
            reader.get<uint8_t>(), reader.get<uint8_t>(), reader.get<uint8_t>()};
}

}  // namespace muster::links
