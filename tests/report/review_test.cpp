#include "report/review.hpp"

#include <gmock/gmock.h>

#include "record/failure.hpp"
#include "record/sandbox.hpp"
#include "report/density_meter.hpp"
#include "report/markers.hpp"
#include "report/recorded_class.hpp"
#include "report/site.hpp"
#include "report/track_simplifier.hpp"
#include "runner/drills.hpp"

namespace muster {
namespace {

using testing::Contains;
using testing::ElementsAre;

std::vector<std::string> kinds_of(const Events& events) {
    std::vector<std::string> kinds;
    for (const Event& event : events) kinds.push_back(event.kind);
    return kinds;
}

Vec3 spot_at(const Track& track, Tick tick) {
    const std::size_t to = std::max<std::size_t>(std::ranges::lower_bound(track.ticks, tick) - track.ticks.begin(), 1);
    return blend(track.points_m[to - 1], track.points_m[to],
                 static_cast<float>(tick - track.ticks[to - 1]) / (track.ticks[to] - track.ticks[to - 1]));
}

double density_at(const FloorDensity& map, Point at) {
    const Point cell = (at - Point(map.low_m)) / double{map.cell_m};
    if (cell.x < 0 || cell.y < 0) return 0;
    const std::size_t index = static_cast<std::size_t>(cell.y) * map.columns + static_cast<std::size_t>(cell.x);
    return cell.x >= map.columns || index >= map.peak.size() ? 0 : map.peak[index] / 10.0;
}

TEST(markers, no_flood_of_events_crowds_out_the_rare_ones) {
    Events events{{0, "alarm"}};
    for (Tick tick = 1; tick <= 3000; ++tick) {
        for (const char* kind : {"opened", "swept", "sheltered", "closed", "injured"})
            events.push_back({tick, kind, std::to_string(tick)});
    }
    for (const char* kind : {"announced", "locked", "breached", "a-later-kind"}) events.push_back({3001, kind});
    for (Tick tick = 3002; tick < 3102; ++tick) events.push_back({tick, "escaped", std::to_string(tick)});

    const Events markers = choose_markers(events, {});
    EXPECT_EQ(markers.size(), most_markers);
    EXPECT_TRUE(std::ranges::is_sorted(markers, {}, &Event::tick));
    for (const char* kind : {"alarm", "announced", "locked", "breached", "a-later-kind"})
        EXPECT_THAT(kinds_of(markers), Contains(kind).Times(1));
    EXPECT_THAT(kinds_of(markers), Contains("escaped").Times(100));
    EXPECT_THAT(kinds_of(markers), Contains("swept").Times(10));
    EXPECT_THAT(kinds_of(markers), Contains("opened").Times(0));
    EXPECT_THAT(markers, testing::IsSupersetOf(Events{{1, "injured", "1"}, {3000, "injured", "3000"}}));
}

TEST(markers, a_door_is_marked_when_unlocked_and_once_for_a_burst_of_tries) {
    const Events events{{0, "opened", "a"},       {1, "locked", "a"},         {2, "rattled", "a", "7"},
                        {9, "rattled", "a", "7"}, {500, "rattled", "a", "7"}, {600, "opened", "a"},
                        {601, "opened", "a"}};
    EXPECT_THAT(choose_markers(events, {}), ElementsAre(events[1], events[2], events[4], events[5]));
}

TEST(track_simplifier, a_long_restless_walk_stays_within_its_points_and_keeps_its_corner) {
    TrackSimplifier simplifier(PersonId{0}, 64);
    for (Tick tick = 0; tick <= 20'000; ++tick) {
        const float along = static_cast<float>(tick) / 100;
        const float jitter = tick % 2 == 0 ? 0 : 0.3F;
        simplifier.add(tick, {std::min(along, 100.0F) + jitter, std::max(along - 100, 0.0F), 0});
    }
    const Track track = simplifier.finish();
    EXPECT_LE(track.ticks.size(), 64);
    EXPECT_EQ(track.ticks.back(), 20'000);
    EXPECT_LT(norm(Vec2(spot_at(track, 10'000)) - Vec2(100, 0)), 1.5);
}

class density : public testing::Test {
protected:
    void add_room(Point low, Point high, std::uint32_t floor = 0) {
        while (building.floors.size() <= floor) building.floors.add({.elevation_m = 3.0 * building.floors.size()});
        building.rooms.add(
            {.floor = FloorId{floor}, .elevation_m = 3.0 * floor, .floor_shape = {rectangle(low, high)}});
    }

    // Four people on each square metre.
    void fill(Point low, Point high, int z_mm = 0, Activity activity = Activity::waiting) {
        for (int y = static_cast<int>(low.y * 1000) + 250; y < high.y * 1000; y += 500) {
            for (int x = static_cast<int>(low.x * 1000) + 250; x < high.x * 1000; x += 500) {
                frame.people.x_mm.push_back(x);
                frame.people.y_mm.push_back(y);
                frame.people.z_mm.push_back(z_mm);
                frame.people.activity.push_back(static_cast<std::uint8_t>(activity));
            }
        }
    }

    std::vector<FloorDensity> measured(Tick ticks = 200) {
        DensityMeter meter(building);
        for (frame.tick = 0; frame.tick < ticks; frame.tick += ticks_per_frame) meter.add(frame);
        return meter.finish();
    }

    Building building;
    Frame frame;
};

TEST_F(density, is_that_of_the_crowd_right_up_to_a_wall_and_does_not_pass_it) {
    add_room({-4, -4}, {0, 0});
    add_room({0, -4}, {4, 0});
    fill({-4, -4}, {0, 0});
    const FloorDensity map = measured().at(0);
    for (const Point at : {Point(-2.2, -2.2), Point(-0.2, -2.2), Point(-3.8, -3.8)}) EXPECT_EQ(density_at(map, at), 4);
    EXPECT_EQ(density_at(map, {0.2, -2.2}), 0);
}

TEST_F(density, is_over_the_floor_that_obstacles_leave_free) {
    add_room({0, 0}, {4, 4});
    building.obstacles.add({.outline = rectangle({0, 2}, {4, 4}).outline});
    fill({0, 0}, {4, 2});
    const FloorDensity map = measured().at(0);
    EXPECT_EQ(density_at(map, {2.2, 1.8}), 4);
    EXPECT_EQ(density_at(map, {2.2, 2.2}), 0);
}

TEST_F(density, is_over_the_true_area_beside_a_slanting_wall) {
    add_room({0, 0}, {4, 4});
    building.rooms.rows[0].floor_shape = {polygon_of({{0, 0}, {4, 0}, {0, 4}})};
    fill({1, 1.5}, {2, 2});
    fill({1, 1}, {2.5, 1.5});
    // The square from (1, 1) to (2.5, 2.5) lacks a corner of 0.5 m2.
    EXPECT_EQ(density_at(measured().at(0), {1.7, 1.7}), std::floor(10 * 5 / 1.75) / 10);
}

TEST_F(density, keeps_floors_apart_and_counts_nobody_who_is_out) {
    for (const std::uint32_t floor : {0, 1, 2}) add_room({0, 0}, {4, 4}, floor);
    fill({0, 0}, {4, 4}, 0, Activity::assembled);
    fill({0, 0}, {4, 4}, 6000);
    const std::vector<FloorDensity> maps = measured();
    ASSERT_EQ(maps.size(), 1);
    EXPECT_EQ(maps[0].floor, 2);
    EXPECT_EQ(density_at(maps[0], {2, 2}), 4);
}

TEST_F(density, on_a_stair_belongs_to_the_floor_that_it_rises_from) {
    add_room({10, 0}, {14, 4}, 1);
    building.runs.add({.sections = {{{{0, 0}, {2, 0}}, 0}, {{{0, 4}, {2, 4}}, 3}}});
    fill({0, 0}, {2, 4}, 2500);
    const FloorDensity map = measured().at(0);
    EXPECT_EQ(map.floor, 0);
    EXPECT_EQ(density_at(map, {1, 2}), 4);
}

TEST_F(density, a_recording_that_ends_at_once_makes_no_false_peak) {
    add_room({0, 0}, {4, 4});
    fill({0, 0}, {4, 4});
    EXPECT_EQ(density_at(measured(50).at(0), {2, 2}), 2);
}

TEST_F(density, of_the_largest_site_fits_a_small_map_that_keeps_its_peaks) {
    add_room({-2500, -2500}, {2500, 2500});
    fill({-2500, -2500}, {-2496, -2496});
    fill({2496, 2496}, {2500, 2500});
    const FloorDensity map = measured().at(0);
    EXPECT_LE(map.peak.size(), DensityMeter::most_cells);
    EXPECT_EQ(density_at(map, {-2498, -2498}), 4);
    EXPECT_EQ(density_at(map, {2498, 2498}), 4);
    EXPECT_EQ(density_at(map, {0, 0}), 0);
}

class review : public testing::Test {
protected:
    Sandbox sandbox;
    std::string path = sandbox / "drill.muster";
};

TEST_F(review, marks_what_a_trainee_did_and_the_first_and_last_of_the_crowd) {
    const Recording recording(record_class(path, {small_scenario(five_staff + "name: Small\nalarm: 1\n"), {{"Ann"}}}));
    const Review found = review_recording(recording, {});
    EXPECT_EQ(found.title, "Small");
    EXPECT_THAT(kinds_of(found.markers), ElementsAre("joined", "alarm", "reacted", "escaped", "first_out", "last_out"));
    EXPECT_EQ(found.markers.at(2).tick, tick_at(1 + *recording.log().outcome.trainees.at(0).react_s));
    EXPECT_EQ(found.safe_by_second.front(), 0);
    EXPECT_EQ(found.safe_by_second.back(), 6);
}

TEST_F(review, tracks_stay_within_14_cm_of_the_frames_and_end_at_the_exit) {
    const Recording recording(record_class(path, {small_scenario(five_staff), {{"Ann"}}}));
    const Review found = review_recording(recording, {});
    ASSERT_EQ(found.crowd.size(), 5);
    ASSERT_EQ(found.trainees.size(), 1);
    std::vector<Track> tracks = found.crowd;
    tracks.push_back(found.trainees[0]);
    for (const Track& track : tracks) {
        EXPECT_NEAR(track.ticks.back(), recording.log().outcome.people[track.person].out, ticks_per_frame);
        const std::size_t row = index_of(track.person);
        recording.each_frame([&](const Frame& frame) {
            if (frame.tick < track.ticks.front() || frame.tick > track.ticks.back()) return;
            const Vec2 truth = Vec2(frame.people.x_mm[row], frame.people.y_mm[row]) / 1000.0F;
            EXPECT_LT(norm(Vec2(spot_at(track, frame.tick)) - truth), 0.14);
        });
    }
}

TEST_F(review, finds_the_queue_at_the_door_of_a_building_far_from_the_origin) {
    const Recording recording(record_class(path, {R"(muster: 1
building:
  floors:
    - id: ground
      rooms: [{id: hall, rect: [5400000, 700000, 5400020, 700010]}]
      doors: [{id: main, at: [5400020, 700005], width: 0.9}]
people: [{id: all, room: hall, count: 80, delay: 0}]
)"}));
    const FloorDensity map = review_recording(recording, {}).density.at(0);
    const Point door = Point(5'400'020, 700'005) - recording.log().outcome.origin_m;
    EXPECT_GT(density_at(map, door - Point(1, 0)), 2);
    EXPECT_LT(density_at(map, door - Point(18, 0)), 1);
}

TEST_F(review, of_a_drill_that_was_cut_off_ends_where_it_does) {
    for (const double seconds : {0.0, 0.05, 2.7}) {
        const Recording recording(
            record_class(path + std::to_string(seconds), {small_scenario(five_staff), {{"Ann"}}, seconds, true}));
        const Review found = review_recording(recording, {});
        EXPECT_EQ(found.safe_by_second.size(), std::ceil(seconds_at(recording.log().outcome.tick)) + 1);
        EXPECT_EQ(found.trainees.size(), recording.log().outcome.trainees.size());
        EXPECT_THAT(kinds_of(found.markers), Contains("last_out").Times(0));
    }
}

TEST_F(review, the_first_release_has_its_building_and_its_crowd) {
    const Recording recording("tests/cli/released/format-1.muster");
    EXPECT_FALSE(read_site(recording).building.slabs.rows.empty());
    const Review found = review_recording(recording, {});
    EXPECT_EQ(found.safe_by_second.back(), 28);
    EXPECT_GE(std::ranges::max(found.density.at(0).peak), 10);
}

}  // namespace
}  // namespace muster
