#include <algorithm>
#include <tuple>

#include "core/limits.hpp"
#include "frame/codec.hpp"
#include "frame/headcount_codec.hpp"
#include "frame/packing.hpp"
#include "recording.pb.h"

namespace muster {
namespace {

// Seeking decodes at most this much. A keyframe takes about as many bytes as five frames of a walking crowd.
constexpr Tick keyframe_interval = 10 * ticks_per_second;

// A damaged file may not make us allocate more than this.
constexpr std::size_t most_rows = 4 * limits::people;
constexpr int most_frames = ticks_per_second;

constexpr std::size_t column_count = 12;  // before the tables

constexpr std::size_t table_count = 17;

// In the order of their stored kinds.
auto tables_of(auto& frame) {
    auto& fire = frame.fire;
    auto& streets = frame.streets;
    const std::array tables{&fire.air,      &fire.flames,     &fire.scorch,     &fire.items,     &fire.devices,
                            &fire.doses,    &fire.rooms,      &fire.units,      &fire.puffs,     &fire.heads,
                            &fire.training, &streets.signals, &streets.spelled, &streets.movers, &streets.cars,
                            &frame.limbs,   &streets.visitors};
    static_assert(tables.size() == table_count);
    return tables;
}

enum class Motion : std::uint8_t { holds, moves };

struct LiftColumns {
    std::vector<std::int32_t> z_mm;
    std::vector<std::uint8_t> in_service;
};

// The one list of columns, for both directions.
template <class AnyFrame, class Visit>
void each_column(AnyFrame& frame, LiftColumns& lifts, stored::Frame& message, FrameHistory& history, Visit visit) {
    history.resize(column_count + table_count);
    auto past = history.begin();
    visit(frame.exit_counts, *message.mutable_exit_counts(), *past++, Motion::holds);
    visit(frame.openings, *message.mutable_openings(), *past++, Motion::holds);
    visit(lifts.z_mm, *message.mutable_lift_z_mm(), *past++, Motion::holds);
    visit(lifts.in_service, *message.mutable_lift_in_service(), *past++, Motion::holds);
    visit(frame.people.x_mm, *message.mutable_x_mm(), *past++, Motion::moves);
    visit(frame.people.y_mm, *message.mutable_y_mm(), *past++, Motion::moves);
    visit(frame.people.z_mm, *message.mutable_z_mm(), *past++, Motion::moves);
    visit(frame.people.heading, *message.mutable_heading(), *past++, Motion::holds);
    visit(frame.people.activity, *message.mutable_activity(), *past++, Motion::holds);
    visit(frame.people.label, *message.mutable_label(), *past++, Motion::holds);
    visit(frame.people.figure, *message.mutable_figure(), *past++, Motion::holds);
    visit(frame.sounding, *message.mutable_sounding(), *past++, Motion::holds);
}

// Calls `settle(row, prediction)` for each row's true value, and learns from it.
template <class Settle>
void predict(ColumnHistory& past, std::size_t rows, Motion motion, Settle settle) {
    const std::size_t moving_rows = motion == Motion::moves ? past.value.size() : 0;
    past.value.resize(rows);
    past.change.resize(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        const std::uint32_t value = settle(row, past.value[row] + past.change[row]);
        if (row < moving_rows) past.change[row] = value - past.value[row];
        past.value[row] = value;
    }
}

template <class T>
void write_column(const std::vector<T>& values, stored::Column& column, ColumnHistory& past, Motion motion) {
    column.set_rows(static_cast<std::uint32_t>(values.size()));
    auto& residuals = *column.mutable_residuals();
    residuals.Reserve(static_cast<int>(values.size()));
    predict(past, values.size(), motion, [&](std::size_t row, std::uint32_t prediction) {
        const auto value = static_cast<std::uint32_t>(values[row]);
        residuals.AddAlreadyReserved(static_cast<std::int32_t>(value - prediction));
        return value;
    });
    while (!residuals.empty() && *residuals.rbegin() == 0) residuals.RemoveLast();
}

template <class T>
bool read_column(std::vector<T>& values, const stored::Column& column, ColumnHistory& past, Motion motion) {
    const auto given = static_cast<std::size_t>(column.residuals_size());
    if (column.rows() > most_rows || given > column.rows()) return false;
    values.resize(column.rows());
    predict(past, values.size(), motion, [&](std::size_t row, std::uint32_t prediction) {
        const std::int32_t residual = row < given ? column.residuals(static_cast<int>(row)) : 0;
        const std::uint32_t value = prediction + static_cast<std::uint32_t>(residual);
        values[row] = static_cast<T>(value);
        return value;
    });
    return true;
}

void write_frame(const Frame& frame, stored::Frame& message, FrameHistory& history) {
    message.set_tick(frame.tick);
    message.set_scene_revision(frame.scene_revision);
    message.set_lights_out(frame.lights_out);
    if (frame.alarm_tick != never) message.set_alarm_tick(frame.alarm_tick);
    write_headcount(frame.headcount, *message.mutable_headcount());
    LiftColumns lifts;
    for (const LiftFrame& lift : frame.lifts) {
        lifts.z_mm.push_back(lift.z_mm);
        lifts.in_service.push_back(lift.in_service ? 1 : 0);
    }
    each_column(frame, lifts, message, history, [](auto&&... column) { write_column(column...); });
    for (std::size_t i = 0; i < table_count; ++i) {
        const Rows& rows = *tables_of(frame).at(i);
        if (rows.values.empty()) continue;
        stored::Table& table = *message.add_fire();
        table.set_kind(static_cast<std::uint32_t>(i));
        table.set_width(rows.width);
        write_column(rows.values, *table.mutable_values(), history[column_count + i], Motion::holds);
    }
}

bool has_even_rows(const PeopleFrame& people) {
    return std::ranges::all_of(
        std::initializer_list<std::size_t>{people.y_mm.size(), people.z_mm.size(), people.heading.size(),
                                           people.activity.size(), people.label.size(), people.figure.size()},
        [&](std::size_t rows) { return rows == people.x_mm.size(); });
}

std::optional<Frame> read_frame(stored::Frame& message, FrameHistory& history) {
    Frame frame{.tick = message.tick(),
                .scene_revision = message.scene_revision(),
                .alarm_tick = message.has_alarm_tick() ? message.alarm_tick() : never,
                .headcount = read_headcount(message.headcount()),
                .lights_out = message.lights_out()};
    LiftColumns lifts;
    bool sound = true;
    each_column(frame, lifts, message, history, [&](auto&&... column) { sound = sound && read_column(column...); });
    for (const stored::Table& table : message.fire()) {
        if (table.kind() >= table_count) continue;
        Rows& rows = *tables_of(frame).at(table.kind());
        rows.width = table.width();
        sound = sound &&
                read_column(rows.values, table.values(), history[column_count + table.kind()], Motion::holds) &&
                rows.width > 0 && rows.values.size() % rows.width == 0;
    }
    if (frame.people.figure.empty()) frame.people.figure.resize(frame.people.x_mm.size());
    if (!sound || !has_even_rows(frame.people) || lifts.z_mm.size() != lifts.in_service.size()) return std::nullopt;
    for (std::size_t i = 0; i < lifts.z_mm.size(); ++i)
        frame.lifts.push_back({lifts.z_mm[i], lifts.in_service[i] != 0});
    return frame;
}

auto all_but_tick(const Frame& frame) {
    return std::tie(frame.scene_revision, frame.alarm_tick, frame.headcount, frame.exit_counts, frame.openings,
                    frame.lifts, frame.people, frame.sounding, frame.fire, frame.streets, frame.limbs,
                    frame.lights_out);
}

}  // namespace

std::optional<Block> FrameEncoder::encode(const std::vector<Frame>& frames) {
    stored::Block message;
    const Frame* previous = last_ ? &*last_ : nullptr;
    for (const Frame& frame : frames) {
        if (previous != nullptr && all_but_tick(frame) == all_but_tick(*previous)) continue;
        if (message.frames().empty() && (!keyframe_tick_ || frame.tick - *keyframe_tick_ >= keyframe_interval)) {
            message.set_keyframe(true);
            keyframe_tick_ = frame.tick;
            history_.clear();
        }
        write_frame(frame, *message.add_frames(), history_);
        previous = &frame;
    }
    if (message.frames().empty()) return std::nullopt;
    last_ = frames.back();
    return Block{message.frames(0).tick(), message.keyframe(), compress(message.SerializeAsString())};
}

std::optional<std::vector<Frame>> FrameDecoder::decode(std::string_view block) {
    const std::optional<std::string> bytes = decompress(block);
    stored::Block message;
    if (!bytes || !message.ParseFromString(*bytes) || message.frames_size() > most_frames) return std::nullopt;
    if (message.keyframe()) {
        history_.clear();
    } else if (!last_tick_) {
        return std::nullopt;
    }
    std::vector<Frame> frames;
    for (stored::Frame& stored_frame : *message.mutable_frames()) {
        std::optional<Frame> frame = read_frame(stored_frame, history_);
        if (!frame || (last_tick_ && frame->tick <= *last_tick_)) return std::nullopt;
        last_tick_ = frame->tick;
        frames.push_back(std::move(*frame));
    }
    return frames;
}

}  // namespace muster
