#include <gmock/gmock.h>

#include <numbers>

#include "links/dis.hpp"
#include "links/globe.hpp"
#include "links/rpr.hpp"

namespace muster::links {
namespace {

using std::numbers::pi;

std::string bytes(std::string hex) {
    std::erase(hex, ' ');
    std::string found;
    for (std::size_t i = 0; i < hex.size(); i += 2)
        found += static_cast<char>(std::stoi(hex.substr(i, 2), nullptr, 16));
    return found;
}

std::string zeros(std::size_t count) { return std::string(2 * count, '0'); }

const Entity walker{{1, our_application, 258}, {3, 1, 0, 130},  "P257", {{1, -2, 0.5}, {1.5, 0, -1}, {0.25, 0.5, -0.5}},
                    Stance::walking,           Damage::moderate};
const std::string place = "3ff0000000000000 c000000000000000 3fe0000000000000";
const std::string angles = "3e800000 3f000000 bf000000";
const std::string velocity = "3fc00000 00000000 bf800000";
const std::string marking = "01 50323537 00000000000000";

void expect_near(Point3 found, Point3 wanted, double within) {
    for (int i = 0; i < 3; ++i) EXPECT_NEAR(found[i], wanted[i], within) << "axis " << i;
}

TEST(rpr, a_person_has_the_standards_bytes) {
    const Values wanted{{"Spatial", bytes("02" + zeros(7) + place + "00 000000" + angles + velocity)},
                        {"EntityType", bytes("03 01 0000 82 00 00 00")},
                        {"EntityIdentifier", bytes("0001 4d55 0102")},
                        {"Marking", bytes(marking)},
                        {"ForceIdentifier", bytes("03")},
                        {"DamageState", bytes("00000002")},
                        {"StanceCode", bytes("00000002")}};
    EXPECT_EQ(rpr::attributes_of(walker), wanted);
    Entity read;
    ASSERT_TRUE(rpr::take_attributes(wanted, read));
    EXPECT_TRUE(read.id == walker.id && read.type == walker.type && read.motion == walker.motion);
}

TEST(rpr, reads_a_spatial_that_stands_or_is_by_the_bodys_axes_and_no_broken_one) {
    EXPECT_EQ(rpr::read_spatial(bytes("01" + zeros(7) + place + "01 000000" + angles)).value(),
              (Motion{walker.motion.at_m, Point3(0), walker.motion.angles_rad, true}));
    // Forward at 1.5 m/s, while it faces along the Earth's y axis.
    const std::string by_body =
        bytes("06" + zeros(7) + place + zeros(4) + "3fc90fdb" + zeros(8) + "3fc00000" + zeros(8));
    expect_near(rpr::read_spatial(by_body).value().velocity_m_per_s, {0, 1.5, 0}, 1e-6);
    EXPECT_FALSE(rpr::read_spatial(by_body.substr(0, 59)));
    EXPECT_FALSE(rpr::read_spatial('\x0a' + by_body.substr(1)));
    EXPECT_FALSE(rpr::read_spatial(bytes("02" + zeros(7) + "7ff8" + zeros(50))));
}

TEST(rpr, a_detonation_has_the_standards_bytes_and_a_dud_is_none) {
    Values values{{"DetonationLocation", bytes(place)},
                  {"DetonationResultCode", bytes("05")},
                  {"EventIdentifier", bytes("0007 00")}};
    EXPECT_EQ(rpr::detonation_parameters(7, walker.motion.at_m), values);
    EXPECT_EQ(rpr::read_detonation(values), walker.motion.at_m);
    values[1].second = bytes("06");
    EXPECT_FALSE(rpr::read_detonation(values));
    EXPECT_FALSE(rpr::read_detonation({}));
}

const std::string entity_state =
    bytes("06 09 01 01 80000000 0090 0000  0001 4d55 0102 03 00  0301000082000000 0301000082000000" + velocity + place +
          angles + "00020010 02" + zeros(39) + marking + zeros(4));
const std::string detonation = bytes("06 09 03 02 40000000 0068 0000" + zeros(18) + "0001 4d55 0007" + zeros(12) +
                                     place + zeros(12) + "0001 0000" + zeros(12) + "05 00 0000");
const std::string stop = bytes("07 09 0e 05 00000000 0028 0000  000200030004 ffffffffffff" + zeros(16));

TEST(dis, pdus_have_the_standards_bytes) {
    EXPECT_EQ(dis::write_entity_state({9, 3600 + 1800}, walker), entity_state);
    EXPECT_EQ(dis::write_detonation({9, 900}, {{1, our_application, 7}, walker.motion.at_m}), detonation);
}

TEST(dis, reads_a_bundle_and_passes_over_other_kinds) {
    const std::vector<dis::Pdu> pdus =
        dis::read_packet(entity_state + bytes("06 09 19 04 00000000 000c 0000") + detonation + stop).value();
    ASSERT_EQ(pdus.size(), 3);
    EXPECT_EQ(std::get<Entity>(pdus[0].body).motion, walker.motion);
    EXPECT_EQ(std::get<dis::Detonation>(pdus[1].body).at_m, walker.motion.at_m);
    EXPECT_FALSE(std::get<dis::Control>(pdus[2].body).starts);
    EXPECT_EQ(pdus[2].exercise, 9);
}

TEST(dis, a_packet_that_is_cut_short_or_lies_is_malformed) {
    for (const std::string& whole : {entity_state, detonation, stop}) {
        for (std::size_t size = 0; size < whole.size(); ++size) {
            std::string cut = whole.substr(0, size);
            EXPECT_FALSE(dis::read_packet(cut)) << size;
            if (size > 9) cut[9] = static_cast<char>(size);
            EXPECT_FALSE(dis::read_packet(cut)) << size << ", which its header admits";
        }
    }
    // Its version, a count of parts that are not there, and a coordinate that is no number.
    for (const auto& [at, lie] : {std::pair{0, "09"}, {19, "01"}, {48, "7ff8"}})
        EXPECT_FALSE(dis::read_packet(std::string(entity_state).replace(at, bytes(lie).size(), bytes(lie)))) << at;
}

TEST(globe, has_the_ellipsoids_axes_and_a_known_point) {
    expect_near(Globe({0, 0}).to_earth({1, 2, 3}), {6'378'140, 1, 2}, 1e-6);
    expect_near(Globe({90, 0}).to_earth(Point3(0)), {0, 0, 6'356'752.3142}, 1e-3);
    expect_near(Globe({45, 90}).to_earth(Point3(0)), {0, 4'517'590.8788, 4'487'348.4089}, 1e-3);
    // Turned a quarter, the x axis points north; and the anchor is of [10, 0].
    expect_near(Globe({0, 0, 5, 90, {10, 0}}).to_earth({11, 0, 0}), {6'378'142, 0, 1}, 1e-6);
}

TEST(globe, headings_and_places_come_back_as_they_went) {
    expect_near(Globe({0, 0}).angles_of(0), {pi / 2, 0, -pi / 2}, 1e-9);  // east, with its head away from the Earth
    for (const Anchor& anchor : {Anchor{0, 0}, {52.5, 13.4, 40, 30}, {-33.9, 151.2, 0, -100}}) {
        const Globe globe(anchor);
        expect_near(globe.to_plan(globe.to_earth({120, -45, 7})), {120, -45, 7}, 1e-6);
        for (const double heading : {0.0, pi / 2, -pi / 2, 2.5})
            EXPECT_NEAR(globe.heading_of(globe.angles_of(heading)), heading, 1e-6);
    }
}

}  // namespace
}  // namespace muster::links
