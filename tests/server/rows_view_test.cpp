// The tables of a fire, sent as changes.

#include "server/rows_view.hpp"

#include <gmock/gmock.h>

#include "live.pb.h"

namespace muster {
namespace {

using testing::ElementsAre;

// As proto/live.proto tells a client to.
void follow(const wire::Rows& message, Rows& copy) {
    if (copy.width != message.width()) copy = {message.width()};
    copy.values.resize(std::size_t{message.rows()} * copy.width);
    for (auto change = message.changes().begin(); change != message.changes().end();) {
        const auto row = static_cast<std::size_t>(*change++);
        for (std::size_t column = 0; column < copy.width; ++column) {
            std::int32_t& value = copy.values.at(row * copy.width + column);
            value = static_cast<std::int32_t>(std::int64_t{value} + *change++);
        }
    }
}

Rows filled(std::size_t rows, std::int32_t value) { return {2, std::vector(2 * rows, value)}; }

struct rows_view : testing::Test {
    bool send(const Rows& rows, std::size_t most_rows = 100) {
        message.Clear();
        const bool unfinished = view.update(rows, most_rows, message);
        follow(message, copy);
        return unfinished;
    }

    RowsView view;
    wire::Rows message;
    Rows copy;
};

TEST_F(rows_view, sends_only_the_rows_that_changed_and_those_as_differences) {
    send({2, {1, 2, 3, 4, 5, 6}});
    const Rows later{2, {1, 2, 3, -6, 5, 6}};
    EXPECT_TRUE(view.lacks(later));
    EXPECT_FALSE(send(later));
    EXPECT_THAT(message.changes(), ElementsAre(1, 0, -10));
    EXPECT_EQ(copy, later);
    EXPECT_FALSE(view.lacks(later));
}

TEST_F(rows_view, a_table_may_shrink_vanish_and_grow_again) {
    for (const Rows& rows : {filled(5, 7), filled(2, 7), filled(4, 0), Rows(), filled(3, 7)}) {
        EXPECT_TRUE(view.lacks(rows));
        send(rows);
        EXPECT_EQ(copy, rows);
    }
}

TEST_F(rows_view, follows_a_damaged_recording_to_any_value_and_width) {
    for (const Rows& rows : {filled(3, INT32_MIN), filled(3, INT32_MAX), Rows{3, {1, 2, 3, 4, 5, 6}}}) {
        send(rows);
        EXPECT_EQ(copy, rows);
    }
}

TEST_F(rows_view, what_exceeds_a_share_follows_in_later_frames) {
    const Rows rows = filled(10, 1);
    EXPECT_TRUE(send(rows, 4));
    EXPECT_EQ(message.changes_size(), 4 * 3);
    EXPECT_TRUE(send(rows, 4));
    EXPECT_FALSE(send(rows, 4));
    EXPECT_EQ(copy, rows);
}

TEST_F(rows_view, rows_that_never_stop_changing_do_not_starve_the_rest) {
    for (std::int32_t frame = 1; frame <= 3; ++frame) send(filled(10, frame), 4);
    EXPECT_THAT(copy.values, testing::Each(testing::Gt(0)));
}

FireFrame busy_fire() {
    FireFrame fire;
    fire.flames = fire.puffs = fire.doses = fire.heads = filled(100, 3);
    return fire;
}

TEST(fire_view, an_instructor_gets_everything_at_once_and_then_nothing) {
    FireView view;
    wire::Fire first;
    EXPECT_FALSE(view.update(busy_fire(), true, true, first));
    for (const wire::Rows& table : {first.flames(), first.puffs(), first.doses(), first.heads()}) {
        Rows copy;
        follow(table, copy);
        EXPECT_EQ(copy, filled(100, 3));
    }
    wire::Fire second;
    view.update(busy_fire(), true, true, second);
    EXPECT_EQ(second.ByteSizeLong(), 0);
}

TEST(fire_view, a_trainee_catches_up_over_frames_and_gets_nobodys_dose_or_head) {
    FireView view;
    Rows flames;
    int frames = 0;
    for (bool unfinished = true; unfinished && frames < 100; ++frames) {
        wire::Fire message;
        unfinished = view.update(busy_fire(), false, false, message);
        EXPECT_FALSE(message.has_doses() || message.has_heads());
        if (message.has_flames()) follow(message.flames(), flames);
    }
    EXPECT_THAT(frames, testing::AllOf(testing::Gt(1), testing::Lt(20)));
    EXPECT_EQ(flames, busy_fire().flames);
}

}  // namespace
}  // namespace muster
