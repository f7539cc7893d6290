// A class at one fire, each on their own device.

#include <cmath>
#include <numbers>

#include "record/files.hpp"
#include "runner/drills.hpp"
#include "server/hosting.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr Vec3 bin_m{107, 53, 0.3F};

struct fight : testing::Test, Hosting {
    fight()
        : Hosting(small_scenario(R"(  - {id: beside, room: hall, at: [109, 54]}
items: [{id: bin, type: waste-bin, room: hall, at: [107, 53], burning_for: 20}]
extinguishers:
  - {id: water, type: water, room: hall, at: [109.6, 53], standing: true}
  - {id: powder, type: powder, room: hall, at: [109.6, 54], standing: true}
training: {answer: fight}
)")) {
        tell(ann, say::join("by-the-exit"));
        tell(bo, say::join("beside"));
        order("start");
        pass(200ms);
    }

    void arm(FakePeer& peer, const std::string& unit) {
        tell(peer, say::handle(wire::Handle::TAKE, unit));
        tell(peer, say::handle(wire::Handle::PULL_PIN));
        pass(200ms);
    }

    void squeeze_at_the_bin(FakePeer& peer) {
        const wire::You& you = peer.frame.you();
        const Vec2 way = Vec2(bin_m) - Vec2(you.x(), you.y());
        tell(peer, say::message([&](wire::ClientMessage& message) {
                 wire::Pose& pose = *message.mutable_pose();
                 pose.set_sequence(++sequence);
                 pose.set_x(you.x());
                 pose.set_y(you.y());
                 pose.set_heading(std::atan2(way.y, way.x));
                 pose.set_pitch(std::atan2(bin_m.z - 1.6F, norm(way)));
                 pose.set_squeezing(true);
             }));
    }

    void attack_together() {
        for (int tick = 0; tick < 160; ++tick) {
            squeeze_at_the_bin(ann);
            squeeze_at_the_bin(bo);
            pass(50ms);
        }
    }

    std::ptrdiff_t told(const std::string& kind) const { return std::ranges::count(instructor->events, kind); }

    FakePeer& ann = enrol("Ann");
    FakePeer& bo = enrol("Bo");
    std::uint32_t sequence = 0;
};

std::string reason_for(const FakePeer& peer, const std::string& objective) {
    const auto& marks = peer.escape.marks();
    const auto mark = std::ranges::find(marks, objective, &wire::Mark::objective);
    return mark == marks.end() ? "" : mark->reason();
}

TEST_F(fight, two_attack_one_fire_with_different_agents_and_each_is_marked_on_their_own) {
    arm(ann, "water");
    arm(bo, "powder");
    attack_together();
    EXPECT_EQ(told("discharged"), 2);
    EXPECT_EQ(told("extinguished"), 1);
    for (FakePeer* peer : {&ann, &bo}) tell(*peer, say::handle(wire::Handle::DROP));
    pass(15s);
    ASSERT_EQ(drill().state(), LiveState::finished);
    EXPECT_THAT(reason_for(ann, "agent"), HasSubstr("Water"));
    EXPECT_THAT(reason_for(bo, "agent"), HasSubstr("powder"));
    EXPECT_EQ(replayed(drill().recording()), "same");
}

TEST_F(fight, an_extinguisher_serves_one_trainee_and_none_once_it_has_failed) {
    arm(ann, "water");
    arm(bo, "water");
    EXPECT_EQ(told("took"), 1);
    call("POST /api/commands", R"({"do": "fail", "target": "water"})");
    attack_together();
    EXPECT_EQ(told("failed"), 1);
    EXPECT_EQ(told("extinguished"), 0);
}

struct immersion_fight : fight {
    // She looks away from the bin, and her right hand points at it, or by so much beside it.
    void aim_by_hand(int flags, float aside_rad = 0) {
        arm(ann, "water");
        for (int tick = 0; tick < 200; ++tick) {
            const wire::You& you = ann.frame.you();
            const Vec2 way = Vec2(bin_m) - Vec2(you.x() - 0.3F, you.y());
            const auto milli = [](float value) { return static_cast<int>(1000 * value); };
            const int heading =
                milli(std::remainder(std::atan2(way.y, way.x) + aside_rad, 2 * std::numbers::pi_v<float>));
            const int pitch = milli(std::atan2(bin_m.z + 0.1F - 1.2F, norm(way)));
            tell(ann, say::message([&](wire::ClientMessage& message) {
                     wire::Pose& pose = *message.mutable_pose();
                     pose.set_sequence(++sequence);
                     pose.set_x(you.x());
                     pose.set_y(you.y());
                     pose.set_heading(2.2F);
                     pose.set_squeezing(true);
                     for (const int number : {flags, 1620, 0, 0, 0, 0, 0, 0, -300, 0, 1200, heading, pitch})
                         pose.add_limbs(number);
                 }));
            pass(50ms);
        }
    }

    void finish() {
        tell(ann, say::handle(wire::Handle::DROP));
        pass(15s);
        ASSERT_EQ(drill().state(), LiveState::finished);
    }

    static constexpr int tracked = Limbs::head | Limbs::right | Limbs::aims_right;
};

TEST_F(immersion_fight, a_tracked_nozzle_aims_where_it_points_and_the_recording_verifies) {
    aim_by_hand(tracked);
    EXPECT_EQ(told("extinguished"), 1);
    finish();
    EXPECT_THAT(reason_for(ann, "distance"), HasSubstr(" m"));
    EXPECT_THAT(reason_for(ann, "distance"), testing::Not(HasSubstr("phone")));
    EXPECT_EQ(replayed(drill().recording()), "same");
}

TEST_F(immersion_fight, a_tracked_nozzle_that_points_beside_the_fire_leaves_it_burning) {
    aim_by_hand(tracked, 0.7F);
    EXPECT_EQ(told("discharged"), 1);
    EXPECT_EQ(told("extinguished"), 0);
}

TEST_F(immersion_fight, what_a_phone_cannot_measure_is_not_marked) {
    aim_by_hand(Limbs::right | Limbs::aims_right | Limbs::unplaced);
    finish();
    for (const wire::Mark& mark : ann.escape.marks()) {
        const bool of_place =
            mark.objective() == "distance" || mark.objective() == "exit" || mark.objective() == "watch";
        EXPECT_EQ(mark.reason().find("phone") != std::string::npos, of_place) << mark.objective();
        EXPECT_TRUE(!of_place || mark.verdict() == wire::Mark::UNMARKED);
    }
    EXPECT_THAT(reason_for(ann, "distance"), HasSubstr("phone"));
    EXPECT_THAT(reason_for(ann, "agent"), HasSubstr("Water"));
}

TEST(demonstration, a_class_of_thirty_makes_way_for_it_and_gets_its_places_back) {
    for (const std::string name : {"bin", "boiler", "fryer", "lab", "pan", "server", "too-big"}) {
        Hosting hosting(read_file("content/scenarios/train-" + name + ".yaml"));
        for (int i = 0; i < 30; ++i) hosting.tell(hosting.enrol("Person " + std::to_string(i)), say::join());
        for (const char* order : {"reset", "demonstrate", "start"})
            hosting.call("POST /api/commands", nlohmann::json{{"do", order}}.dump());
        hosting.pass(40s);
        EXPECT_THAT(hosting.instructor->events,
                    testing::AllOf(testing::Contains("pressed"), testing::Not(testing::Contains("refused"))))
            << name;
        const FakePeer& last = hosting.peers.back();
        EXPECT_FALSE(last.frame.has_you());
        EXPECT_THAT(last.events, testing::Contains("caption"));
        EXPECT_THAT(hosting.request("GET " + hosting.drill_path() + "/report").body,
                    HasSubstr("30 real people, of whom 30 only watched"));
        hosting.order("reset");
        hosting.pass(200ms);
        EXPECT_TRUE(last.frame.has_you());
    }
}

}  // namespace
}  // namespace muster
