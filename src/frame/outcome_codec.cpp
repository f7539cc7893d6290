#include "core/limits.hpp"
#include "core/utf8.hpp"
#include "frame/codec.hpp"
#include "frame/headcount_codec.hpp"
#include "frame/packing.hpp"
#include "recording.pb.h"

namespace muster {
namespace {

void write_trainee(const TraineeResult& result, stored::Trainee& row) {
    row.set_person(index_of(result.person));
    row.set_role(static_cast<std::uint32_t>(result.role));
    row.set_start_room(result.start_room);
    row.set_joined_tick(result.joined);
    if (result.left != never) row.set_left_tick(result.left);
    if (result.react_s) row.set_react_s(*result.react_s);
    if (result.out_s) row.set_out_s(*result.out_s);
    row.set_exit(result.exit);
    row.set_path_m(result.path_m);
    for (const Vec3 point : result.best_path) {
        for (const float value : {point.x, point.y, point.z}) row.add_best_path_xyz(value);
    }
    row.set_best_path_m(result.best_path_m);
    row.set_best_s(result.best_s);
    row.set_best_exit(result.best_exit);
    for (const std::string& room : result.swept) row.add_swept(room);
    for (const std::string& door : result.closed) row.add_closed(door);
    for (const Mark& mark : result.marks) {
        stored::Trainee::Mark& entry = *row.add_marks();
        entry.set_objective(mark.objective);
        entry.set_verdict(static_cast<std::uint32_t>(mark.verdict));
        entry.set_reason(mark.reason);
    }
}

// False for NaN too.
bool is_in_range(double value) { return std::abs(value) <= 2 * limits::coordinate_m; }

bool is_sound(const stored::Trainee& row) {
    const auto is_sound_mark = [](const stored::Trainee::Mark& mark) {
        return mark.verdict() <= static_cast<std::uint32_t>(Mark::Verdict::open) && is_utf8(mark.objective()) &&
               is_utf8(mark.reason());
    };
    const std::array<double, 5> figures{row.react_s(), row.out_s(), row.path_m(), row.best_path_m(), row.best_s()};
    return row.role() < trainee_role_names.size() && row.best_path_xyz_size() % 3 == 0 &&
           std::ranges::all_of(figures, is_in_range) && std::ranges::all_of(row.best_path_xyz(), is_in_range) &&
           is_utf8(row.start_room()) && is_utf8(row.exit()) && is_utf8(row.best_exit()) &&
           std::ranges::all_of(row.swept(), is_utf8) && std::ranges::all_of(row.closed(), is_utf8) &&
           std::ranges::all_of(row.marks(), is_sound_mark);
}

TraineeResult read_trainee(const stored::Trainee& row) {
    TraineeResult result{.person = id_at<PersonId>(row.person()),
                         .role = static_cast<TraineeRole>(row.role()),
                         .start_room = row.start_room(),
                         .joined = row.joined_tick(),
                         .left = row.has_left_tick() ? row.left_tick() : never,
                         .exit = row.exit(),
                         .path_m = row.path_m(),
                         .best_path_m = row.best_path_m(),
                         .best_s = row.best_s(),
                         .best_exit = row.best_exit(),
                         .swept = {row.swept().begin(), row.swept().end()},
                         .closed = {row.closed().begin(), row.closed().end()}};
    if (row.has_react_s()) result.react_s = row.react_s();
    if (row.has_out_s()) result.out_s = row.out_s();
    for (int i = 0; i < row.best_path_xyz_size(); i += 3)
        result.best_path.emplace_back(row.best_path_xyz(i), row.best_path_xyz(i + 1), row.best_path_xyz(i + 2));
    for (const stored::Trainee::Mark& mark : row.marks())
        result.marks.push_back({mark.objective(), static_cast<Mark::Verdict>(mark.verdict()), mark.reason()});
    return result;
}

bool read_trainees(const stored::Outcome& message, Outcome& outcome) {
    for (const stored::Trainee& row : message.trainees()) {
        const bool in_order = outcome.trainees.empty() || row.person() > index_of(outcome.trainees.back().person);
        if (!in_order || row.person() >= outcome.people.size() || !is_sound(row)) return false;
        outcome.trainees.push_back(read_trainee(row));
    }
    return true;
}

void write_fire(const FireOutcome& fire, stored::FireOutcome& message) {
    message.set_peak_kw(fire.peak_kw);
    message.set_final_kw(fire.final_kw);
    message.set_prescribed_air(fire.prescribed_air);
    message.set_head_height_m(fire.limits.head_height_m);
    message.set_breathing_height_m(fire.limits.breathing_height_m);
    message.set_visibility_m(fire.limits.visibility_m);
    message.set_temperature_c(fire.limits.temperature_c);
    message.set_radiation_kw_per_m2(fire.limits.radiation_kw_per_m2);
    message.set_dose(fire.limits.dose);
    message.set_incapacitation(fire.limits.incapacitation);
    for (const RoomMargin& room : fire.rooms) {
        stored::FireOutcome::Room& row = *message.add_rooms();
        row.set_room(room.room);
        if (room.untenable != never) row.set_untenable_tick(room.untenable);
        row.set_limit(static_cast<std::uint32_t>(room.limit));
        if (room.alarmed != never) row.set_alarmed_tick(room.alarmed);
        if (room.set_off != never) row.set_set_off_tick(room.set_off);
        if (room.left != never) row.set_left_tick(room.left);
        row.set_remaining(room.remaining);
    }
}

std::optional<FireOutcome> read_fire(const stored::FireOutcome& message) {
    FireOutcome fire{
        message.peak_kw(),
        message.final_kw(),
        message.prescribed_air(),
        {message.head_height_m(), message.breathing_height_m(), message.visibility_m(), message.temperature_c(),
         message.radiation_kw_per_m2(), message.dose(), message.incapacitation()}};
    if (!std::isfinite(fire.peak_kw) || !std::isfinite(fire.final_kw)) return std::nullopt;
    for (const stored::FireOutcome::Room& row : message.rooms()) {
        if (!is_utf8(row.room()) || row.limit() >= limit_names.size()) return std::nullopt;
        fire.rooms.push_back({row.room(), row.has_untenable_tick() ? row.untenable_tick() : never,
                              static_cast<Limit>(row.limit()), row.has_alarmed_tick() ? row.alarmed_tick() : never,
                              row.has_set_off_tick() ? row.set_off_tick() : never,
                              row.has_left_tick() ? row.left_tick() : never, row.remaining()});
    }
    return fire;
}

}  // namespace

std::string encode_outcome(const Outcome& outcome) {
    stored::Outcome message;
    message.set_seed(outcome.seed);
    message.set_has_streets(outcome.has_streets);
    message.set_tick(outcome.tick);
    message.set_state_hash(outcome.state_hash);
    message.set_origin_x(outcome.origin_m.x);
    message.set_origin_y(outcome.origin_m.y);
    write_headcount(outcome.headcount, *message.mutable_headcount());
    for (const std::string& group : outcome.groups) message.add_groups(group);
    for (const std::string& exit : outcome.exits) message.add_exits(exit);
    for (const Outcome::Person& person : outcome.people) {
        stored::Outcome::Person& row = *message.add_people();
        row.set_group(index_of(person.group));
        if (person.start != never) row.set_start_tick(person.start);
        if (person.out != never) row.set_out_tick(person.out);
        if (person.arrived != never) row.set_arrived_tick(person.arrived);
        if (person.exit != none<ExitId>) row.set_exit(index_of(person.exit));
        row.set_trapped(person.trapped);
        row.set_withdrawn(person.withdrawn);
        row.set_walked_m(person.walked_m);
        row.set_sheltered(person.sheltered);
        row.set_incapacitated(person.incapacitated);
        row.set_toxic_dose(person.toxic_dose);
        row.set_heat_dose(person.heat_dose);
    }
    if (outcome.fire) write_fire(*outcome.fire, *message.mutable_fire());
    for (const TraineeResult& result : outcome.trainees) write_trainee(result, *message.add_trainees());
    return compress(message.SerializeAsString());
}

std::optional<Outcome> decode_outcome(std::string_view bytes) {
    const std::optional<std::string> unpacked = decompress(bytes);
    stored::Outcome message;
    if (!unpacked || !message.ParseFromString(*unpacked)) return std::nullopt;
    if (!is_in_range(message.origin_x()) || !is_in_range(message.origin_y()) ||
        !std::ranges::all_of(message.groups(), is_utf8) || !std::ranges::all_of(message.exits(), is_utf8)) {
        return std::nullopt;
    }
    Outcome outcome{.seed = message.seed(),
                    .tick = message.tick(),
                    .state_hash = message.state_hash(),
                    .origin_m = {message.origin_x(), message.origin_y()},
                    .headcount = read_headcount(message.headcount())};
    outcome.has_streets = message.has_streets();
    for (const std::string& group : message.groups()) outcome.groups.add(group);
    for (const std::string& exit : message.exits()) outcome.exits.add(exit);
    for (const stored::Outcome::Person& row : message.people()) {
        const Outcome::Person person{.group = id_at<GroupId>(row.group()),
                                     .start = row.has_start_tick() ? row.start_tick() : never,
                                     .out = row.has_out_tick() ? row.out_tick() : never,
                                     .arrived = row.has_arrived_tick() ? row.arrived_tick() : never,
                                     .exit = row.has_exit() ? id_at<ExitId>(row.exit()) : none<ExitId>,
                                     .trapped = row.trapped(),
                                     .withdrawn = row.withdrawn(),
                                     .walked_m = row.walked_m(),
                                     .sheltered = row.sheltered(),
                                     .incapacitated = row.incapacitated(),
                                     .toxic_dose = row.toxic_dose(),
                                     .heat_dose = row.heat_dose()};
        if (!outcome.groups.has(person.group) || (row.has_exit() && !outcome.exits.has(person.exit)) ||
            !is_in_range(person.walked_m) || !is_in_range(person.toxic_dose) || !is_in_range(person.heat_dose)) {
            return std::nullopt;
        }
        outcome.people.add(person);
    }
    if (message.has_fire()) outcome.fire = read_fire(message.fire());
    if (!read_trainees(message, outcome) || message.has_fire() != outcome.fire.has_value()) return std::nullopt;
    return outcome;
}

}  // namespace muster
