#include <fmt/core.h>
#include <gtest/gtest.h>

#include "drill/drill_run.hpp"

namespace muster {
namespace {

std::string plan(const std::string& rooms, const std::string& doors, const std::string& people, bool signs = true) {
    return fmt::format("building:\n  signs: {}\n  floors:\n    - {{id: g, rooms: [{}], doors: [{}]}}\npeople: [{}]\n",
                       signs, rooms, doors, people);
}

// The near exit lies round the corner of a corridor, and the far one at its other end.
std::string corridor_with_a_locked_end(const std::string& people) {
    return plan("{id: c, outline: [[0, 0], [60, 0], [60, 8], [58, 8], [58, 2], [0, 2]]}",
                "{id: far, at: [0, 1], width: 1.2}, {id: near, at: [59, 8], width: 1.2, state: locked}", people);
}

std::vector<float> farthest_east(DrillRun& run) {
    std::vector<float> farthest(run.world.people.size());
    run.on_move = [&](PersonId p, Vec3, Vec3 to) { farthest[index_of(p)] = std::max(farthest[index_of(p)], to.x); };
    EXPECT_GT(run.run_until_empty(300), 0);
    return farthest;
}

TEST(locks, are_learned_on_seeing_the_door) {
    DrillRun run(corridor_with_a_locked_end("{id: p, room: c, at: [[40, 1]], speed: 1.3}"));
    const float turned_at = farthest_east(run)[0];
    EXPECT_GT(turned_at, 57);
    EXPECT_EQ(run.through("far"), 1U);
}

TEST(locks, are_learned_from_someone_who_has_turned_back) {
    DrillRun run(corridor_with_a_locked_end(
        "{id: first, room: c, at: [[55, 1]], speed: 1.3}, {id: second, room: c, at: [[36, 1]], speed: 1}"));
    const std::vector<float> turned_at = farthest_east(run);
    EXPECT_GT(turned_at[0], 57);
    EXPECT_GT(turned_at[1], 40);
    EXPECT_LT(turned_at[1], 51);
}

TEST(locks, someone_who_has_tried_every_door_is_trapped_until_one_opens) {
    for (const std::string familiar : {"true", "false"}) {
        DrillRun run(
            corridor_with_a_locked_end("{id: p, room: c, at: [[50, 1]], speed: 1.3, familiar: " + familiar + "}"));
        run.command(R"({"do": "lock", "target": "far"})");
        run.run_for(3);
        EXPECT_EQ(headcount(run.world).trapped, 0U);
        run.run_for(60);
        EXPECT_EQ(headcount(run.world).trapped, 1U) << familiar;
        run.command(R"({"do": "open", "target": "near"})");
        EXPECT_GT(run.run_until_empty(200), 0) << familiar;
    }
}

// From a lobby, three doors lead to corridors. Only the northern one ends at an exit, out of sight.
std::string lobby(const std::string& people, bool signs) {
    return plan(
        "{id: lobby, rect: [0, 0, 10, 10]}, {id: w, rect: [-14, 4, -0.2, 6]}, {id: e, rect: [10.2, 4, 24, 6]}, "
        "{id: n, outline: [[4, 10.2], [6, 10.2], [6, 18], [16, 18], [16, 20], [4, 20]]}",
        "{id: dw, at: [-0.1, 5], width: 1}, {id: de, at: [10.1, 5], width: 1}, {id: dn, at: [5, 10.1], width: 1}, "
        "{id: x, at: [16, 19], width: 1.2}",
        people, signs);
}

// Which of the people ever left the lobby by a wrong door.
std::set<PersonId> strays(DrillRun& run) {
    std::set<PersonId> strayed;
    run.on_move = [&](PersonId p, Vec3, Vec3 to) {
        if (to.y < 7 && (to.x < -0.1F || to.x > 10.1F) && run.world.people.history[p].out == never) strayed.insert(p);
    };
    EXPECT_GT(run.run_until_empty(300), 0);
    return strayed;
}

const std::string visitor_by_the_west_door = "{id: v, room: lobby, at: [[2, 4]], familiar: false, courage: 0}";

TEST(unfamiliar, follow_a_sign) {
    DrillRun run(lobby(visitor_by_the_west_door, true));
    EXPECT_TRUE(strays(run).empty());
}

TEST(unfamiliar, follow_a_sign_that_the_author_hangs_even_if_it_is_wrong) {
    const auto with_sign = [](const std::string& sign, bool others) {
        std::string text = lobby(visitor_by_the_west_door, others);
        return text.insert(text.find("doors:"), "signs: [" + sign + "], ");
    };
    DrillRun right(with_sign("{at: [4, 7]}", false));
    EXPECT_TRUE(strays(right).empty());
    DrillRun wrong(with_sign("{at: [5, 4], to: de}", true));
    EXPECT_EQ(strays(wrong).size(), 1U);
}

TEST(unfamiliar, with_no_sign_try_the_nearest_door_and_turn_back_from_a_dead_end) {
    DrillRun run(lobby(visitor_by_the_west_door, false));
    EXPECT_EQ(strays(run).size(), 1U);
}

TEST(unfamiliar, disregard_signs_to_an_exit_that_they_have_heard_is_locked) {
    DrillRun run(corridor_with_a_locked_end(
        "{id: first, room: c, at: [[56, 1]], speed: 1.3}, {id: v, room: c, at: [[36, 1]], speed: 1, familiar: false}"));
    EXPECT_LT(farthest_east(run)[1], 51);
}

TEST(unfamiliar, find_an_exit_that_they_know) {
    DrillRun run(lobby("{id: v, room: lobby, at: [[2, 4]], familiar: false, knows: x}", false));
    EXPECT_TRUE(strays(run).empty());
}

TEST(unfamiliar, most_follow_the_others_and_the_bold_part_from_them) {
    const auto strayed = [](const std::string& courage) {
        DrillRun run(
            lobby("{id: staff, room: lobby, count: 60}, {id: v, room: lobby, count: 40, delay: 2, familiar: false, "
                  "courage: " +
                      courage + "}",
                  false));
        return strays(run).size();
    };
    EXPECT_EQ(strayed("0"), 0U);
    const std::size_t bold = strayed("1");
    EXPECT_GT(bold, 5U);
    EXPECT_LT(bold, 20U);
}

TEST(unfamiliar, never_circle_in_a_grid_of_rooms) {
    constexpr int side = 5;
    std::string rooms;
    std::string doors = "{id: x, at: [25, 22], width: 1}";
    for (int i = 0; i < side * side; ++i) {
        const int x = 5 * (i % side);
        const int y = 5 * (i / side);
        rooms += fmt::format("{{id: r{}, rect: [{}, {}, {}, {}]}},", i, x, y, x + 5, y + 5);
        if (x > 0) doors += fmt::format(", {{id: w{}, at: [{}, {}], width: 1, state: closed}}", i, x, y + 1 + i % 4);
        if (y > 0) doors += fmt::format(", {{id: s{}, at: [{}, {}], width: 1, state: closed}}", i, x + 1 + i % 3, y);
    }
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        DrillRun run(plan(rooms, doors, "{id: v, room: r0, count: 12, familiar: false}", false), seed);
        ASSERT_GT(run.run_until_empty(), 0);
        // No room is entered more than a few times.
        for (const History& history : run.world.people.history) EXPECT_LT(history.walked_inside_m, 2 * side * side * 5);
    }
}

TEST(unfamiliar, take_stairs_toward_the_ground) {
    DrillRun run(R"(
building:
  signs: false
  floors:
    - {id: g, rooms: [{id: a, rect: [0, 0, 12, 5]}], doors: [{id: x, at: [0, 2], width: 1}]}
    - {id: f1, elevation: 3, rooms: [{id: b, rect: [0, 0, 12, 5]}]}
    - {id: f2, elevation: 6, rooms: [{id: c, rect: [0, 0, 12, 5]}]}
  stairs:
    - {id: down, width: 1.2, path: [[8, 5, 0], [8, 8, 1.5], [9.5, 8, 1.5], [9.5, 5, 3]]}
    - {id: up, width: 1.2, path: [[1, 5, 3], [1, 8, 4.5], [2.5, 8, 4.5], [2.5, 5, 6]]}
people: [{id: v, room: b, at: [[1, 3]], familiar: false}]
)");
    run.on_move = [&](PersonId, Vec3, Vec3 to) { EXPECT_LT(to.z, 3.01); };
    EXPECT_GT(run.run_until_empty(60), 0);
}

}  // namespace
}  // namespace muster
