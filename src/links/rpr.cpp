#include "links/rpr.hpp"

namespace muster::links::rpr {
namespace {

using std::uint32_t;
using std::uint8_t;

enum Algorithm : uint8_t { standing_still = 1, constant_velocity = 2, first_by_body_axes = 6, last = 9 };

Point3 from_body_axes(Point3 vector, Point3 angles_rad) {
    const auto turn = [](double& a, double& b, double angle) {
        const Point turned = Point(std::cos(angle), std::sin(angle)) * a + Point(-std::sin(angle), std::cos(angle)) * b;
        a = turned.x;
        b = turned.y;
    };
    turn(vector.y, vector.z, angles_rad.z);
    turn(vector.z, vector.x, angles_rad.y);
    turn(vector.x, vector.y, angles_rad.x);
    return vector;
}

template <class Put, class Part>
std::string written(Put put, const Part& part) {
    ByteWriter writer;
    put(writer, part);
    return std::move(writer.bytes);
}

}  // namespace

std::string write_spatial(const Motion& motion) {
    ByteWriter writer;
    writer.put<uint8_t>(constant_velocity).pad(7).put_three<double>(motion.at_m);
    writer.put<uint8_t>(motion.frozen ? 1 : 0).pad(3);
    return writer.put_three<float>(motion.angles_rad).put_three<float>(motion.velocity_m_per_s).bytes;
}

std::optional<Motion> read_spatial(std::string_view bytes) {
    ByteReader reader(bytes);
    const auto algorithm = reader.get<uint8_t>();
    reader.take(7);
    Motion motion{.at_m = reader.get_three<double>(), .frozen = reader.get<uint8_t>() != 0};
    reader.take(3);
    motion.angles_rad = reader.get_three<float>();
    if (algorithm != standing_still) motion.velocity_m_per_s = reader.get_three<float>();
    if (algorithm >= first_by_body_axes)
        motion.velocity_m_per_s = from_body_axes(motion.velocity_m_per_s, motion.angles_rad);
    return reader.is_sound() && algorithm >= standing_still && algorithm <= last ? std::optional(motion) : std::nullopt;
}

Values attributes_of(const Entity& entity) {
    Values values{{"Spatial", write_spatial(entity.motion)},
                  {"EntityType", written(put_type, entity.type)},
                  {"EntityIdentifier", written(put_id, entity.id)},
                  {"Marking", written(put_marking, entity.marking)},
                  {"ForceIdentifier", bytes_of<uint8_t>(Entity::neutral)},
                  {"DamageState", bytes_of<uint32_t>(static_cast<uint32_t>(entity.damage))}};
    if (entity.is_person()) {
        values.emplace_back("StanceCode", bytes_of<uint32_t>(static_cast<uint32_t>(entity.stance)));
    } else {
        values.emplace_back("BrakeLightsOn", bytes_of<uint8_t>(entity.braking ? 1 : 0));
    }
    return values;
}

bool take_attributes(const Values& values, Entity& entity) {
    for (const auto& [name, bytes] : values) {
        ByteReader reader(bytes);
        if (name == "EntityType") entity.type = get_type(reader);
        if (name == "EntityIdentifier") entity.id = get_id(reader);
        const std::optional<Motion> motion = name == "Spatial" ? read_spatial(bytes) : entity.motion;
        if (!reader.is_sound() || !motion) return false;
        entity.motion = *motion;
    }
    return true;
}

Values detonation_parameters(std::uint16_t event, Point3 at_m) {
    return {{"DetonationLocation", ByteWriter().put_three<double>(at_m).bytes},
            {"DetonationResultCode", bytes_of<uint8_t>(detonated)},
            {"EventIdentifier", ByteWriter().put<std::uint16_t>(event).pad(1).bytes}};  // by no object
}

std::optional<Point3> read_detonation(const Values& values) {
    ByteReader place(value_of(values, "DetonationLocation"));
    const Point3 at_m = place.get_three<double>();
    const bool is_dud = ByteReader(value_of(values, "DetonationResultCode")).get<uint8_t>() == dud;
    return place.is_sound() && !is_dud ? std::optional(at_m) : std::nullopt;
}

}  // namespace muster::links::rpr
