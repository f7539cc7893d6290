#include "links/trackers.hpp"

#include <gmock/gmock.h>

#include <array>
#include <bit>
#include <cmath>
#include <random>

#include "links/datagrams.hpp"

namespace muster::links {
namespace {

// Turned a quarter to the left about z.
constexpr std::string_view two_bodies =
    "fr 21753\r\nts 39596.024831\r\n6dcal 3\r\n"
    "6d 2 [0 1.000][326.848 -187.216 109.503 0 0 90][0 1 0 -1 0 0 0 0 1] "
    "[2 1.000][1.0 2.0 3.0 0 0 0][1 0 0 0 1 0 0 0 1]\r\n"
    "3d 1 [79 1.000][210.730 -90.669 -108.554]\r\n";

std::string packed(std::array<double, 6> values) {
    const auto bytes = std::bit_cast<std::array<char, 48>>(values);
    return {bytes.begin(), bytes.end()};
}

TEST(immersion_dtrack, gives_bodies_in_metres_and_passes_over_other_lines) {
    const auto bodies = read_dtrack(two_bodies).value_or(std::vector<TrackedBody>{});
    ASSERT_EQ(bodies.size(), 2);
    EXPECT_EQ(bodies[0].id, "body 1");
    EXPECT_EQ(bodies[1].id, "body 3");
    EXPECT_NEAR(glm::distance(bodies[0].at_m, Point3(0.326848, -0.187216, 0.109503)), 0, 1e-12);
    EXPECT_EQ(bodies[0].turn * Point3(1, 0, 0), Point3(0, 1, 0));
}

TEST(immersion_dtrack, a_hidden_flystick_still_has_its_buttons_and_its_stick) {
    const auto bodies =
        read_dtrack("fr 1\n6df2 1 1 [0 -1.000 6 2][0.000 0.000 0.000][0 0 0 0 0 0 0 0 0][5 0.25 -1.00]\n")
            .value_or(std::vector<TrackedBody>{});
    ASSERT_EQ(bodies.size(), 1);
    EXPECT_EQ(bodies[0].id, "flystick 1");
    EXPECT_FALSE(bodies[0].seen);
    EXPECT_EQ(bodies[0].buttons, 5);
    EXPECT_EQ(bodies[0].stick, Point(0.25, -1));
}

TEST(immersion_dtrack, a_fault_anywhere_drops_the_whole_packet) {
    EXPECT_TRUE(read_dtrack("fr 7\r\n6d 0\r\n"));
    for (const char* packet :
         {"", "hello", "6d 2 [0 1][1 2 3 0 0 0][1 0 0 0 1 0 0 0 1]", "6d 1 [0 1][1 2 3 0 0 0][1 0 0]",
          "6d 1 [0 1][nan 2 3 0 0 0][1 0 0 0 1 0 0 0 1]", "6d 1 [0 1][1e30 2 3 0 0 0][1 0 0 0 1 0 0 0 1]",
          "6d 1 [0 1][1 2 3 0 0 0][0 0 0 0 0 0 0 0 0]", "6d 1 [0 1][1 2 3 0 0 0][1 0 0 0 1 0 0 0 1] 9",
          "6d 99999999999", "6d -1"})
        EXPECT_FALSE(read_dtrack(packet)) << packet;
}

TEST(immersion_dtrack, whatever_is_taken_of_a_garbled_packet_is_a_pose) {
    std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
    int taken = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string packet(two_bodies);
        for (int change = 0; change <= round % 3; ++change)
            packet[random() % packet.size()] = static_cast<char>(random());
        for (const TrackedBody& body : read_dtrack(packet).value_or(std::vector<TrackedBody>{})) {
            ++taken;
            ASSERT_LT(glm::length(body.at_m), 2000) << packet;
            ASSERT_TRUE(!body.seen || std::abs(glm::determinant(body.turn) - 1) < 0.05) << packet;
        }
    }
    EXPECT_GT(taken, 100);
}

TEST(immersion_opentrack, gives_centimetres_as_metres_and_yaw_to_the_right) {
    const auto bodies = read_opentrack(packed({10, -20, 30, 90, 0, 0})).value_or(std::vector<TrackedBody>{});
    ASSERT_EQ(bodies.size(), 1);
    EXPECT_EQ(bodies[0].at_m, Point3(0.1, -0.2, 0.3));
    EXPECT_NEAR(glm::distance(bodies[0].turn * Point3(0, 1, 0), Point3(1, 0, 0)), 0, 1e-12);
    EXPECT_FALSE(read_opentrack(packed({}).substr(1)));
    EXPECT_FALSE(read_opentrack(packed({0, 0, std::nan(""), 0, 0, 0})));
}

TEST(immersion_endpoint, a_bare_port_is_on_loopback) {
    const auto text_of = [](const std::string& given) {
        const std::optional<Endpoint> endpoint = read_endpoint(given);
        return endpoint ? endpoint->text() : "none";
    };
    EXPECT_EQ(text_of("5000"), "127.0.0.1:5000");
    EXPECT_EQ(text_of("192.168.0.2:4242"), "192.168.0.2:4242");
    for (const char* given : {"", "70000", "5000x", "1.2.3:5", ":"}) EXPECT_EQ(text_of(given), "none") << given;
}

}  // namespace
}  // namespace muster::links
