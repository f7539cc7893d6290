// Traffic, engines and evacuees in the streets, and the recordings of them.

#include <unistd.h>

#include <csignal>
#include <fstream>

#include "record/sandbox.hpp"
#include "runner/town.hpp"

namespace muster {
namespace {

using streets::Kind;
using streets::Mover;
using testing::HasSubstr;
using testing::IsEmpty;

command::Dispatch engine(bool preempt = true) { return {{.from = "1#0", .to = "1#4", .preempt = preempt}}; }

Point place_of(const Mover& mover) { return mover.footprint().middle.at; }

TEST(response, preemption_shortens_the_trip_at_any_point_of_the_cycle) {
    double saved_s = 0;
    for (const int sent_s : {0, 30, 60}) {
        std::array<double, 2> took_s{};
        for (const bool preempt : {false, true}) {
            StreetRun drill(in_town("  vehicles_per_hour: 1200\n"));
            drill.run(sent_s);
            drill.runner.apply(engine(preempt));
            took_s.at(preempt ? 1 : 0) = std::stod(drill.await("arrived").detail);
            EXPECT_EQ(drill.all("preempted").size(), preempt ? 4U : 0U);
            drill.run(30);
            for (const Junction& junction : drill.streets().junctions)
                EXPECT_EQ(junction.controller.mode(), signals::Controller::Mode::program);
            EXPECT_THAT(drill.all("monitor_tripped"), IsEmpty());
        }
        EXPECT_LT(took_s[1], took_s[0]) << sent_s;
        saved_s += (took_s[0] - took_s[1]) / 3;
    }
    EXPECT_GT(saved_s, 10);
}

TEST(response, traffic_obeys_the_state_that_the_lamps_show) {
    StreetRun drill(in_town("  vehicles_per_hour: 2000\n  pedestrians_per_hour: 0\n"));
    const Point middle = drill.streets().network().signals[drill.streets().network().find_signal("2").value()].at;
    const auto seconds_in_use = [&] {
        int count = 0;
        for (int second = 0; second < 90; ++second) {
            drill.run(1);
            const auto is_within = [&](const Mover& mover) { return norm(place_of(mover) - middle) < 6; };
            count += std::ranges::any_of(drill.streets().report->all, is_within) ? 1 : 0;
        }
        return count;
    };
    drill.runner.apply(command::Signal{.junction = "2", .show = "red"});
    drill.run(15);
    EXPECT_EQ(seconds_in_use(), 0);
    drill.runner.apply(command::Signal{.junction = "2", .show = "program"});
    EXPECT_GT(seconds_in_use(), 20);
}

TEST(response, the_monitor_drops_a_junction_to_flashing_says_why_and_latches) {
    StreetRun drill(in_town(""));
    const streets::SignalId id = drill.streets().network().find_signal("2").value();
    const std::size_t links = drill.streets().network().signals[id].layout.links.size();
    drill.runner.apply(command::Signal{.junction = "2", .show = std::string(links, 'G'), .at_once = true});
    const Event tripped = drill.await("monitor_tripped");
    EXPECT_EQ(tripped.subject, "2");
    EXPECT_THAT(tripped.detail, HasSubstr("conflict: movement"));
    drill.run(200);
    EXPECT_EQ(drill.streets().letter_of({id, 0}), 'R');
    for (const Event& change : drill.all(signal_change))
        EXPECT_TRUE(change.subject != "2" || change.detail.find('G') == std::string::npos) << change.detail;
    drill.runner.apply(command::Signal{.junction = "2", .show = "program"});
    drill.run(30);
    EXPECT_EQ(drill.streets().junctions[id].controller.mode(), signals::Controller::Mode::program);
}

TEST(response, cars_pull_over_and_the_engine_passes_them) {
    StreetRun drill("muster: 1\nstreets: {network: own.xml, vehicles_per_hour: 1500}\n",
                    {{"own.xml", crossroads_network()}});
    drill.runner.apply(command::Signal{.junction = "A0", .show = "red"});
    drill.run(90);
    const auto queue = [&] {
        return std::ranges::count_if(drill.streets().report->all, [](const Mover& mover) {
            return mover.kind != Kind::fire_engine && mover.x_cm < 19'400 && mover.heading == 0;
        });
    };
    const auto before = queue();
    ASSERT_GT(before, 4);
    drill.runner.apply(command::Dispatch{{.from = "left0A0", .to = "A0right0", .preempt = false}});
    EXPECT_LT(std::stod(drill.await("arrived").detail), 90);
    EXPECT_GE(queue(), before);
    for (const Mover& mover : drill.streets().report->all) {
        if (mover.kind == Kind::fire_engine || mover.heading != 0) continue;
        EXPECT_EQ(mover.y_cm, 19'840) << "it is back in its lane";
    }
}

TEST(response, the_alarm_sends_an_engine_whose_crew_goes_in_while_evacuees_cross_by_the_signals) {
    StreetRun drill(high_street());
    const World& world = drill.runner.world();
    const streets::Network& network = drill.streets().network();
    const streets::SignalId signal = network.find_signal("3").value();
    std::set<PersonId> crossed;
    drill.run_until([&] {
        for (const PersonId person : world.people.present) {
            const Point at(world.people.body[person].at_m);
            if (world.people.history[person].out == never || !network.is_on_carriageway(at, -1)) continue;
            for (const Mover& mover : drill.streets().report->all) {
                if (mover.kind == Kind::walker || mover.speed_cm_per_s < 50) continue;
                EXPECT_GT(mover.footprint().distance_to(at), 0.3) << drill.time_s();
            }
            if (!crossed.insert(person).second) continue;
            const std::string& letters = drill.streets().junctions[signal].controller.picture();
            EXPECT_LT(norm(at - network.signals[signal].at), 16);
            EXPECT_EQ(letters.substr(0, letters.size() - 4).find_first_of("Gg"), std::string::npos) << drill.time_s();
        }
        return drill.time_s() >= 400;
    });
    EXPECT_EQ(crossed.size(), 47U);
    EXPECT_THAT(drill.all("crush"), IsEmpty());
    EXPECT_EQ(drill.all("dispatched").at(0).tick, world.alarm_tick + tick_at(15));
    EXPECT_GT(drill.all("entering").at(0).tick, drill.all("arrived").at(0).tick);
    EXPECT_EQ(drill.all("reached").size(), 4U);
    EXPECT_EQ(headcount(world).total, 47U);
}

TEST(response, a_wrong_edge_or_junction_is_refused_with_the_nearest) {
    const World world = loaded_streets(in_town("")).world;
    EXPECT_THAT(check_command(world, command::Dispatch{{.from = "1#9"}}).value().cause, HasSubstr("no edge '1#9'"));
    EXPECT_THAT(check_command(world, command::Signal{"33", "red"}).value().fix, HasSubstr("'3'"));
    EXPECT_THAT(check_command(world, command::Signal{"3", "GG"}).value().fix, HasSubstr("letters"));
    EXPECT_THAT(check_command(setup_of(small_scenario()).world, engine()).value().cause, HasSubstr("has none"));
}

// The only child that this process has.
void kill_worker() {
    pid_t child = 0;
    std::ifstream("/proc/self/task/" + std::to_string(getpid()) + "/children") >> child;
    ASSERT_GT(child, 0);
    kill(child, SIGKILL);
}

TEST(response, if_the_worker_dies_the_drill_goes_on_indoors_says_so_and_still_replays) {
    const Sandbox sandbox;
    StreetRun drill(high_street());
    drill.runner.record_to(sandbox / "drill.muster", drill.loaded.text);
    drill.run(50);
    kill_worker();
    EXPECT_THAT(drill.await("traffic_lost").detail, HasSubstr("ended"));
    drill.run(100);
    EXPECT_EQ(headcount(drill.runner.world()).out, 47U);
    EXPECT_THAT(drill.streets().report->all, IsEmpty());
    EXPECT_TRUE(check_command(drill.runner.world(), engine()));
    drill.runner.close();
    EXPECT_EQ(replayed(sandbox / "drill.muster"), "same");
}

TEST(response, a_street_drill_replays_from_its_log_alone_and_branches_with_a_fresh_sumo) {
    const Sandbox sandbox;
    StreetRun drill(high_street());
    drill.runner.record_to(sandbox / "drill.muster", drill.loaded.text);
    drill.runner.apply(command::Join{"engine"});
    drill.run(20,
              {{.person = drill.streets().drivers.at(0).person, .throttle = 700, .switches = streets::lights::siren}});
    drill.runner.apply(command::Signal{.junction = "all", .show = "flashing", .seconds = 10});
    drill.run(40);
    const std::uint64_t at_a_minute = state_hash(drill.runner.world());
    const StreetFrame shown = capture_frame(drill.runner.world()).streets;
    drill.run(10);
    drill.runner.close();

    const Recording recording(sandbox / "drill.muster");
    const auto setup = std::make_shared<const LiveSetup>(setup_of(recording.log().premise.scenario, sandbox.path()));
    Runner from_the_log(setup->world, Script(), Runner::Traffic::recorded);
    EXPECT_FALSE(replay(recording.log(), from_the_log, never, [](const World&) {}));
    const LiveDrill branch = LiveDrill::branch(setup, recording.log(), tick_at(60), [](Tick) {});
    EXPECT_EQ(state_hash(branch.world()), at_a_minute);
    EXPECT_TRUE(capture_frame(branch.world()).streets == shown);
    StreetFrame stored;
    recording.each_frame([&](const Frame& frame) { stored = frame.tick == tick_at(60) ? frame.streets : stored; });
    EXPECT_TRUE(stored == shown);
}

}  // namespace
}  // namespace muster
