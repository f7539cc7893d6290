// Trainees at the wheel, and experiments on them.

#include "record/street_results.hpp"
#include "runner/town.hpp"

namespace muster {
namespace {

using streets::Kind;
using streets::Mover;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string empty_town = in_town("  vehicles_per_hour: 0\n  drives: [{id: car, from: '1#0'}]\n");

// The first driver's pedals. Nobody else has a body, so they are person 0.
std::vector<BodySample> pedals(std::int16_t throttle, std::int16_t brake = 0, std::uint8_t switches = 0) {
    return {{.throttle = throttle, .brake = brake, .switches = switches}};
}

struct Driving : StreetRun {
    explicit Driving(const std::string& text, const Files& files = {}) : StreetRun(text, files) {
        runner.apply(command::Join{});
    }
    const streets::Car& car() const { return streets().drivers.at(0).car; }
};

TEST(driving, each_vehicle_stops_from_50_km_per_h_in_its_documented_distance) {
    for (const auto& [kind, metres] :
         {std::pair{Kind::car, 12.1}, {Kind::van, 14.8}, {Kind::ambulance, 14.8}, {Kind::fire_engine, 17.5}}) {
        streets::Car car{.kind = kind, .speed_m_per_s = 50 / 3.6};
        for (int tick = 0; tick < 100; ++tick) car.drive({.brake = 1}, 0.05);
        EXPECT_NEAR(car.at.x, metres, 0.06);
        EXPECT_EQ(car.speed_m_per_s, 0);
    }
}

TEST(driving, a_red_light_is_logged_and_a_green_one_is_not) {
    for (const std::string show : {"red", "1#0"}) {
        Driving drill(empty_town);
        drill.runner.apply(command::Signal{.junction = "1", .show = show});
        drill.run_until([&] { return drill.car().at.x > 380; }, pedals(400));
        EXPECT_EQ(drill.all("ran_red").size(), show == "red" ? 1U : 0U);
    }
}

TEST(driving, a_building_stops_the_car) {
    Driving drill(empty_town);
    drill.run(5, pedals(1000));
    drill.run(1, {{.throttle = 500, .steering = -1000}});
    EXPECT_THAT(drill.await("collision", pedals(500)).detail, HasSubstr("building at"));
    EXPECT_EQ(drill.car().speed_m_per_s, 0);
}

TEST(driving, a_siren_takes_the_signals_over_and_arrival_is_timed) {
    Driving drill(
        in_town("  vehicles_per_hour: 0\n  drives: [{id: e, vehicle: fire-engine, from: '1#0', to: '1#2'}]\n"));
    drill.run(45);
    drill.run_until([&] { return drill.car().at.x > 720; }, pedals(450, 0, streets::lights::siren));
    EXPECT_EQ(drill.await("arrived", pedals(0, 1000)).subject, "0");
    EXPECT_GE(drill.all("preempted").size(), 2U);
    EXPECT_THAT(drill.all("ran_red"), IsEmpty());
}

const std::string busy_crossroads =
    "muster: 1\nstreets: {network: own.xml, vehicles_per_hour: 1500, drives: [{id: car, from: left0A0}]}\n";

TEST(driving, traffic_queues_behind_a_trainee_who_stands_in_the_lane) {
    Driving drill(busy_crossroads, {{"own.xml", crossroads_network()}});
    drill.run(8, pedals(400));
    drill.run(120, pedals(0, 1000));
    ASSERT_THAT(drill.all("collision"), IsEmpty());
    const auto& movers = drill.streets().report->all;
    EXPECT_GE(std::ranges::count_if(movers,
                                    [&](const Mover& mover) {
                                        return mover.heading == 0 && mover.speed_cm_per_s == 0 &&
                                               mover.x_cm / 100.0 < drill.car().at.x - 4.5;
                                    }),
              3);
    for (const Mover& mover : movers) EXPECT_FALSE(mover.footprint().meets(drill.car().footprint()));
}

TEST(driving, a_crashed_car_stays_put_for_an_ambulance) {
    Driving drill(busy_crossroads, {{"own.xml", crossroads_network()}});
    drill.runner.apply(command::Signal{.junction = "A0", .show = "red"});
    drill.run(10);
    EXPECT_THAT(drill.await("collision", pedals(400)).detail, HasSubstr("vehicle at"));
    drill.run(1, pedals(0, 1000));
    const auto wreck = [&] {
        const int hazards = streets::lights::left | streets::lights::right;
        const auto& movers = drill.streets().report->all;
        const auto found = std::ranges::find(movers, hazards, &Mover::lights);
        return found == movers.end() ? std::pair(0, 0) : std::pair(found->x_cm, found->y_cm);
    };
    const auto place = wreck();
    ASSERT_GT(place.first, 0);
    drill.runner.apply(command::Leave{PersonId{0}});
    drill.runner.apply(command::Signal{.junction = "A0", .show = "program"});
    drill.runner.apply(command::Dispatch{{.vehicle = Kind::ambulance, .from = "left0A0", .to = "A0right0"}});
    drill.run(90);
    EXPECT_EQ(wreck(), place);
}

TEST(experiment, an_event_fires_on_the_time_to_the_stop_line_and_its_waiver_is_logged) {
    Driving drill(empty_town + R"(events:
  - {time: 0, do: signal, junction: "1", show: "1#0"}
  - {when: {time_to_stop_line: 3}, do: cue, text: Now}
  - {when: {time_to_stop_line: 3}, do: signal, junction: ahead, show: red, yellow: 1, waive: yellow}
)");
    drill.await("cue", pedals(400));
    EXPECT_NEAR(time_to_stop_line(drill.streets().drivers.at(0)).value(), 2.93, 0.05);
    EXPECT_EQ(drill.all("waived").at(0).detail, "yellow");
    drill.await("ran_red", pedals(400));
    EXPECT_THAT(drill.all("monitor_tripped"), IsEmpty());
    EXPECT_THAT(
        check_command(drill.runner.world(), command::Signal{.junction = "1", .show = "red", .yellow_s = 1})->fix,
        HasSubstr("waive: yellow"));
}

TEST(experiment, each_trial_gives_one_row) {
    Driving drill(read_file("content/scenarios/yellow-light.yaml"));
    const auto is_yellow = [&] {
        const auto& line = drill.streets().drivers.at(0).line;
        return line && drill.streets().letter_of(line->movement) == 'y';
    };
    constexpr std::int16_t cruising = 118;  // it just makes up for the drag at 50 km/h
    drill.await("trial_began");
    drill.run_until(is_yellow, pedals(cruising));
    drill.run(0.7, pedals(cruising));
    drill.runner.apply(command::React{.seconds = 0.6543});
    drill.await("trial", pedals(0, 400));
    for (int trial = 1; trial < 6; ++trial) drill.await("trial", pedals(cruising));

    std::vector<std::vector<std::string>> rows;
    for (const Event& event : drill.all("trial")) rows.push_back(trial_cells(event.detail));
    const auto cell = [&](std::size_t row, std::string_view column) {
        return rows.at(row).at(std::ranges::find(trial_columns, column) - trial_columns.begin());
    };
    EXPECT_NEAR(std::stod(cell(0, "speed_m_per_s")), 13.9, 0.1);
    EXPECT_NEAR(std::stod(cell(0, "distance_m")), 5 * 13.9, 1);
    EXPECT_EQ(cell(0, "brake_latency_s"), "0.6543");
    EXPECT_NEAR(std::stod(cell(0, "server_latency_s")), 0.75, 0.01);
    EXPECT_EQ(cell(0, "decision"), "stop");
    EXPECT_EQ(cell(1, "decision") + cell(1, "ran_red"), "go0");
    EXPECT_EQ(cell(2, "decision") + cell(2, "distance_m"), "go");
    EXPECT_EQ(cell(3, "decision") + cell(3, "ran_red"), "go1");
    EXPECT_EQ(drill.all("cue").size(), 1U);
    EXPECT_EQ(drill.all("waived").size(), 1U);
    EXPECT_THAT(drill.all("monitor_tripped"), IsEmpty());
    EXPECT_EQ(std::ranges::count(trials_csv(drill.runner.events(), {}), '\n'), 7);
}

}  // namespace
}  // namespace muster
