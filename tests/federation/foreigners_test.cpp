#include "drill/observe.hpp"
#include "federation/dis_link.hpp"
#include "federation/entity_types.hpp"
#include "federation/sites.hpp"
#include "runner/drills.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;
using Kind = links::RtiMessage::Kind;
namespace rpr = links::rpr;

const std::string in_berlin = "federation: {lat_lon: [52.5, 13.4], altitude: 40, turn: 30, detonation_strength: 8}\n";
const links::Globe berlin({52.5, 13.4, 40, 30});  // in the scenario's own coordinates

links::Entity stranger(Point3 at_m, Point3 velocity_m_per_s) {
    return {{7, 7, 7},
            entity_type(streets::Kind::walker),
            "",
            {berlin.to_earth(at_m), berlin.turned_to_earth(velocity_m_per_s)}};
}

Point in_scenario(const LiveDrill& drill, double x_m, double y_m) {
    return drill.world().terrain.building().origin_m + Point(x_m, y_m);
}

std::ptrdiff_t blasts_in(const LiveDrill& drill) { return std::ranges::count(drill.events(), "blast", &Event::kind); }

TEST(foreigners, dead_reckoning_keeps_everyone_in_place_with_few_updates_and_one_owner_each) {
    Sites sites(small_scenario(five_staff + in_berlin));
    Sites::Guest& south = sites.add_guest("south");
    sites.enrol(south, "Ann");
    const std::unique_ptr<links::Rti> foreigner = sites.add_foreigner();
    std::map<std::uint32_t, std::pair<links::Entity, Tick>> seen;
    std::size_t updates = 0;
    sites.order("start");
    for (int frame = 0; frame < 150; ++frame) {
        for (const std::uint32_t due = sites.hosting.host.frames_due(); sites.hosting.host.frames_due() == due;)
            sites.pass(5ms);
        const Frame truth = capture_frame(sites.drill().world());
        while (const auto message = foreigner->receive()) {
            if (message->kind == Kind::remove) seen.erase(message->object);
            if (message->kind != Kind::update) continue;
            updates += frame > 0 ? 1 : 0;
            ASSERT_TRUE(rpr::take_attributes(message->values, seen[message->object].first));
            seen[message->object].second = truth.tick;
        }
        ASSERT_EQ(seen.size(),
                  std::ranges::count_if(truth.people.activity, [](auto a) { return Activity{a} != Activity::gone; }));
        for (const auto& [object, told] : seen) {
            const links::Motion& motion = told.first.motion;
            const Point3 at =
                berlin.to_plan(motion.at_m + motion.velocity_m_per_s * seconds_at(truth.tick - told.second));
            const std::size_t row = told.first.id.number - 1U;
            const Point wanted =
                in_scenario(sites.drill(), truth.people.x_mm.at(row) / 1000.0, truth.people.y_mm.at(row) / 1000.0);
            EXPECT_LT(norm(Point(at) - wanted), 0.201) << truth.tick;
        }
    }
    EXPECT_GT(updates, 10);
    EXPECT_LT(updates, 6 * 150 / 5);
}

TEST(foreigners, their_people_appear_and_their_detonations_are_blasts_that_replay) {
    Sites sites(small_scenario(five_staff + in_berlin));
    Sites::Guest& south = sites.add_guest("south");
    FakePeer& ann = sites.enrol(south, "Ann", wire::OBSERVER);
    sites.order("start");
    const std::unique_ptr<links::Rti> foreigner = sites.add_foreigner();
    foreigner->send({Kind::add, rpr::human, {}, 1});
    foreigner->send({Kind::update, "", rpr::attributes_of(stranger({108, 54, 0}, {1, 0, 0})), 1});
    sites.pass(1s);
    const Rows visitors = capture_frame(sites.drill().world()).streets.visitors;
    ASSERT_EQ(visitors.size(), 1);
    EXPECT_LT(norm(in_scenario(sites.drill(), visitors[0][1] / 100.0, visitors[0][2] / 100.0) - Point(109, 54)), 0.11);
    EXPECT_EQ(ann.frame.traffic().visitors().rows(), 1);

    foreigner->send({Kind::interaction, rpr::detonation, rpr::detonation_parameters(1, berlin.to_earth({101, 51, 1}))});
    foreigner->send({Kind::interaction, rpr::detonation, rpr::detonation_parameters(2, berlin.to_earth({900, 51, 1}))});
    foreigner->send({Kind::remove, "", {}, 1});
    sites.pass(200ms);
    EXPECT_EQ(blasts_in(sites.drill()), 1);
    EXPECT_TRUE(sites.drill().world().visitors.empty());
    sites.hosting.call("POST /api/commands",
                       R"({"do": "blast", "floor": "ground", "at": [111, 55, 1], "strength": 1})");
    sites.order("pause");
    std::vector<Point3> heard;
    while (const auto message = foreigner->receive()) {
        if (message->name == rpr::detonation)
            heard.push_back(berlin.to_plan(rpr::read_detonation(message->values).value()));
    }
    ASSERT_EQ(heard.size(), 1) << "its own must not come back";
    EXPECT_LT(norm(Point(heard[0]) - Point(111, 55)), 0.01);
    EXPECT_THAT(Recording(sites.drill().recording()).log().commands,
                testing::Contains(testing::Field(&StampedCommand::json, testing::ContainsRegex("strength.: ?8"))));
    EXPECT_EQ(replayed(sites.drill().recording()), "same");
}

TEST(foreigners, a_dis_entity_outlasts_a_reset_but_not_its_silence_and_other_exercises_are_ignored) {
    Hosting hosting(small_scenario(five_staff + in_berlin));
    DisLink link(hosting.session, hosting.host, {.listening = links::Endpoint(), .exercise = 3});
    const links::DatagramSocket sender({});
    const auto pass = [&](Clock::duration time) {
        hosting.pass(time);
        link.work(hosting.now);
    };
    sender.send(*link.listening(), links::dis::write_entity_state({4}, stranger({108, 54, 0}, Point3(0))));
    sender.send(*link.listening(), "no PDU");
    pass(200ms);
    EXPECT_TRUE(hosting.drill().world().visitors.empty());
    sender.send(*link.listening(), links::dis::write_entity_state({3}, stranger({108, 54, 0}, Point3(0))));
    pass(200ms);
    hosting.order("reset");
    pass(11s);
    const nlohmann::json status = hosting.call("GET /api/status");
    EXPECT_EQ(status["visitors"], 1);
    EXPECT_EQ(status["dis"]["received"], 2);
    EXPECT_EQ(status["dis"]["malformed"], 1);
    pass(2s);
    EXPECT_TRUE(hosting.drill().world().visitors.empty());
}

TEST(foreigners, a_map_puts_the_building_on_the_earth) {
    Diagnostics diagnostics;
    const std::string streets = "streets: {network: millbrook.osm, lat_lon: [10.0005, -32.999], turn: 20}\n";
    const auto loaded =
        load_scenario(small_scenario(streets), 1, diagnostics, files_beside("content/scenarios/any.yaml"));
    ASSERT_TRUE(loaded) << describe("", diagnostics.errors);
    const links::Anchor anchor = placing_of(*loaded).anchor;
    const Point3 zero = links::Globe(anchor).to_earth({-loaded->world.terrain.building().origin_m, 0});
    EXPECT_LT(norm(Point(links::Globe({10.0005, -32.999}).to_plan(zero))), 0.15);  // UTM's metres are up to 0.1% off
    EXPECT_NEAR(anchor.turn_deg, 20, 3);                                           // and its north by up to 3 degrees
}

}  // namespace
}  // namespace muster
