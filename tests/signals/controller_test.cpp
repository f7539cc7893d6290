#include "signals/controller.hpp"

#include "core/random.hpp"
#include "signals/crossroads.hpp"
#include "signals/monitor.hpp"
#include "signals/passage.hpp"

namespace muster::signals {
namespace {

using testing::ElementsAre;
using testing::Pair;

// A controller under its monitor.
struct Cabinet {
    explicit Cabinet(Machine given) : machine(std::move(given)) {}

    void run(double seconds) {
        for (Tick left = tick_at(seconds); left > 0; --left) {
            if (controller.step(machine)) {
                const auto fault = monitor.watch(machine.layout, machine.least, {}, controller.picture(), tick());
                if (fault) throw std::runtime_error(fault->what);
            }
            shown.push_back(controller.picture());
        }
    }
    void call(std::size_t link) {
        controller.detect(machine.groups_of(LinkSet().set(link)));
        run(0.05);
        controller.detect(0);
    }
    Tick tick() const { return static_cast<Tick>(shown.size()); }

    // Each letter that a link has had, with its seconds. The last is still on.
    std::vector<std::pair<char, double>> spells(std::size_t link, Tick from = 0) const {
        std::vector<std::pair<char, double>> all;
        for (Tick at = from, began = from; at < tick(); ++at) {
            if (at + 1 < tick() && shown[at + 1][link] == shown[at][link]) continue;
            all.emplace_back(shown[at][link], seconds_at(at + 1 - began));
            began = at + 1;
        }
        return all;
    }

    Machine machine;
    Controller controller{machine};
    Monitor monitor{controller.picture()};
    std::vector<Picture> shown;
};

TEST(controller, a_fixed_cycle_keeps_its_times_and_its_offset) {
    Cabinet first(machine_of(shipped("fixed-time")));
    Cabinet later(machine_of(shipped("fixed-time"), {.offset_s = 12}));
    first.run(270);
    later.run(270);
    for (Tick at = 0; at < tick_at(180); ++at) {
        ASSERT_EQ(first.shown[at], first.shown[at + tick_at(90)]);
        ASSERT_EQ(first.shown[at], later.shown[at + tick_at(12)]);
    }
    EXPECT_THAT(first.spells(0).at(0), Pair('G', 38));
    EXPECT_THAT(first.spells(0).at(1), Pair('y', 3));
}

TEST(controller, an_actuated_one_rests_until_called_then_gaps_out_or_maxes_out) {
    Cabinet cabinet(machine_of(shipped("actuated")));
    cabinet.run(300);
    EXPECT_THAT(cabinet.spells(4), ElementsAre(Pair('r', 300)));
    cabinet.call(4);
    cabinet.run(60);
    EXPECT_THAT(cabinet.spells(4).at(1), Pair('G', 8));
    EXPECT_EQ(cabinet.spells(9).size(), 1U) << "nobody pressed the button";
    cabinet.controller.detect(cabinet.machine.groups_of(LinkSet().set(4)));
    cabinet.run(45);
    EXPECT_THAT(cabinet.spells(4).at(4), Pair('G', 26));
}

TEST(controller, a_button_brings_a_walk_beside_the_traffic) {
    Cabinet cabinet(machine_of(shipped("actuated")));
    cabinet.call(9);
    cabinet.run(60);
    EXPECT_THAT(cabinet.spells(9), ElementsAre(testing::_, Pair('G', 7), Pair('R', 8), Pair('r', testing::_)));
}

TEST(controller, red_and_amber_come_before_green_in_britain_and_germany) {
    for (const auto& [name, seconds] : {std::pair{"uk", 2}, {"german", 1}}) {
        Cabinet cabinet(machine_of(shipped(name)));
        cabinet.call(4);
        cabinet.run(90);
        EXPECT_THAT(cabinet.spells(4), ElementsAre(Pair('r', testing::_), Pair('u', seconds), Pair('G', testing::_),
                                                   Pair('y', 3), Pair('r', testing::_)));
    }
}

TEST(controller, a_pelican_flashes_amber_with_the_green_man) {
    Cabinet cabinet(machine_of(shipped("pelican"), {}, lone_crossing()));
    cabinet.run(100);
    cabinet.call(9);
    cabinet.run(30);
    EXPECT_THAT(cabinet.spells(0), ElementsAre(Pair('G', 100), Pair('y', 3), Pair('r', 8), Pair('o', 8), testing::_));
    EXPECT_THAT(cabinet.spells(9), ElementsAre(Pair('r', 105), Pair('G', 6), Pair('F', 8), testing::_));
}

TEST(controller, at_night_the_side_road_stops_and_the_main_road_takes_care) {
    EXPECT_EQ(Cabinet(machine_of(shipped("night"))).controller.picture(), "ooooRRRRoo");
}

TEST(controller, of_two_rings_with_unequal_yellows_the_earlier_waits_in_red) {
    std::string text = shipped("nema");
    const std::string yellow = "yellow: [6, 1], for: yellow";
    Cabinet cabinet(machine_of(text.replace(text.find(yellow), yellow.size(), "yellow: [6, 1], for: 5")));
    cabinet.run(20);
    cabinet.call(4);
    cabinet.run(12);
    EXPECT_THAT(cabinet.spells(0).at(1), Pair('y', 3));
    EXPECT_THAT(cabinet.spells(2).at(1), Pair('y', 5));
    EXPECT_NEAR(cabinet.spells(4).at(0).second - cabinet.spells(0).at(0).second, 5 + 2, 0.1);
    EXPECT_EQ(cabinet.controller.picture().substr(0, 8), "rrrrGgGg");
}

TEST(controller, preemption_keeps_yellow_and_clearance_whenever_it_comes_and_then_falls_back_into_step) {
    const Machine machine = machine_of(shipped("fixed-time"), {.offset_s = 7});
    Cabinet undisturbed(machine);
    undisturbed.run(450);
    for (int half = 0; half < 180; ++half) {
        const double second = half / 2.0;
        Cabinet cabinet(machine);
        cabinet.run(second);
        cabinet.controller.preempt(4);
        cabinet.run(20);
        ASSERT_EQ(cabinet.controller.picture()[4], 'G') << second;
        cabinet.controller.preempt(std::nullopt);
        cabinet.run(430 - second);
        for (Tick at = tick_at(second + 20 + 180); at < cabinet.tick(); ++at)
            ASSERT_EQ(cabinet.shown[at], undisturbed.shown[at]) << second;
    }
}

TEST(controller, an_override_goes_through_yellow_unless_it_is_to_show_at_once) {
    Cabinet cabinet(machine_of(shipped("actuated")));
    cabinet.run(10);
    cabinet.controller.override_with({{.picture = "rrrrGgGgrr", .lasts = tick_at(10)}});
    cabinet.run(30);
    EXPECT_THAT(cabinet.spells(4), ElementsAre(Pair('r', 15), Pair('G', 10), Pair('y', 3), Pair('r', 12)));
    EXPECT_EQ(cabinet.controller.mode(), Controller::Mode::program);
    cabinet.controller.override_with({{.picture = "rrrrGgGgrr", .at_once = true}});
    EXPECT_THROW(cabinet.run(0.05), std::runtime_error);
    EXPECT_EQ(cabinet.controller.picture(), "rrrrGgGgrr");
}

TEST(controller, no_calls_preemptions_or_safe_overrides_trip_the_monitor_or_outlast_their_cause) {
    for (const char* name : {"fixed-time", "actuated", "nema", "uk", "german", "night", "pelican"}) {
        const Machine machine = machine_of(shipped(name), {}, name[0] == 'p' ? lone_crossing() : crossroads());
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            SCOPED_TRACE(std::string(name) + " " + std::to_string(seed));
            Random random(seed, Purpose::traffic, 0);
            Cabinet cabinet(machine);
            for (int turn = 0; turn < 300; ++turn) {
                const std::size_t link = random.below(8);
                const std::vector<Picture> pictures{
                    all_red(machine.layout), night_flashing(machine.layout), darkness(machine.layout),
                    shown_in(machine, machine.states[random.below(machine.states.size())])};
                const std::uint64_t what = random.below(10);
                if (what == 0 && machine.layout.links[link].used) cabinet.controller.preempt(link);
                if (what == 1) cabinet.controller.override_with({{pictures[random.below(pictures.size())]}});
                if (what == 2 || what == 3) cabinet.controller.preempt(std::nullopt);
                if (what == 4 || what == 5) cabinet.controller.override_with(std::nullopt);
                cabinet.controller.detect(random.bits() & random.bits());
                cabinet.run(random.uniform(0.05, 6));
                ASSERT_TRUE(machine.pictures.contains(cabinet.controller.picture())) << cabinet.controller.picture();
            }
            cabinet.controller.preempt(std::nullopt);
            cabinet.controller.override_with(std::nullopt);
            cabinet.run(30);
            EXPECT_EQ(cabinet.controller.mode(), Controller::Mode::program);
        }
    }
}

}  // namespace
}  // namespace muster::signals
