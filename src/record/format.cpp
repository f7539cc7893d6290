#include "record/format.hpp"

#include <xxhash.h>

#include <unordered_map>

#include "core/hash.hpp"
#include "frame/packing.hpp"
#include "recording.pb.h"
#include "traffic.pb.h"

namespace muster {
namespace {

// Predicts one column of samples, modulo 2^32.
struct Predictor {
    bool moves = false;
    bool begun = false;
    std::uint32_t value = 0;
    std::uint32_t change = 0;

    std::int32_t residual_of(std::uint32_t next) {
        const auto residual = static_cast<std::int32_t>(next - value - change);
        restore(residual);
        return residual;
    }
    std::uint32_t restore(std::int32_t residual) {
        const std::uint32_t step = change + static_cast<std::uint32_t>(residual);
        if (moves && begun) change = step;
        begun = true;
        return value += step;
    }
};

struct Predictors {
    struct Body {
        Predictor x{.moves = true};
        Predictor y{.moves = true};
        Predictor heading;
        Predictor pitch;
        Predictor squeezing;
        std::array<Predictor, 4> controls;
        std::array<Predictor, Limbs::count> limbs;
    };
    Predictor tick;
    Predictor person;
    std::unordered_map<std::uint32_t, Body> bodies;
};

}  // namespace

std::string encode_samples(const std::vector<StampedSample>& samples) {
    stored::Samples message;
    Predictors past;
    const bool any_drives = std::ranges::any_of(samples, [](const StampedSample& sample) {
        return (sample.body.throttle | sample.body.brake | sample.body.steering | sample.body.switches) != 0;
    });
    const bool any_tracked =
        std::ranges::any_of(samples, [](const StampedSample& sample) { return sample.body.limbs.any(); });
    for (const auto& [tick, body] : samples) {
        Predictors::Body& own = past.bodies[index_of(body.person)];
        message.add_tick(past.tick.residual_of(tick));
        message.add_person(past.person.residual_of(index_of(body.person)));
        message.add_x_mm(own.x.residual_of(static_cast<std::uint32_t>(body.x_mm)));
        message.add_y_mm(own.y.residual_of(static_cast<std::uint32_t>(body.y_mm)));
        message.add_heading(own.heading.residual_of(body.heading));
        message.add_pitch(own.pitch.residual_of(static_cast<std::uint32_t>(body.pitch)));
        message.add_squeezing(own.squeezing.residual_of(body.squeezing ? 1 : 0));
        for (std::size_t i = 0; any_tracked && i < Limbs::count; ++i)
            message.add_limbs(own.limbs.at(i).residual_of(static_cast<std::uint32_t>(body.limbs.numbers.at(i))));
        if (!any_drives) continue;
        message.add_throttle(own.controls[0].residual_of(static_cast<std::uint32_t>(body.throttle)));
        message.add_brake(own.controls[1].residual_of(static_cast<std::uint32_t>(body.brake)));
        message.add_steering(own.controls[2].residual_of(static_cast<std::uint32_t>(body.steering)));
        message.add_switches(own.controls[3].residual_of(body.switches));
    }
    return compress(message.SerializeAsString());
}

bool decode_samples(std::string_view bytes, std::vector<StampedSample>& appended_to) {
    const std::optional<std::string> unpacked = decompress(bytes);
    stored::Samples message;
    if (!unpacked || !message.ParseFromString(*unpacked)) return false;
    for (const stored::Samples::Sample& row : message.samples()) {
        const auto heading = static_cast<std::uint8_t>(row.heading());
        appended_to.push_back({row.tick(), {id_at<PersonId>(row.person()), row.x_mm(), row.y_mm(), heading}});
    }
    const int rows = message.tick_size();
    for (const int size : {message.person_size(), message.x_mm_size(), message.y_mm_size(), message.heading_size()}) {
        if (size != rows) return false;
    }
    const bool aimed = message.pitch_size() > 0;
    if (aimed && (message.pitch_size() != rows || message.squeezing_size() != rows)) return false;
    const bool driven = message.throttle_size() > 0;
    for (const int size :
         {message.throttle_size(), message.brake_size(), message.steering_size(), message.switches_size()}) {
        if (size != (driven ? rows : 0)) return false;
    }
    const bool tracked = message.limbs_size() > 0;
    if (tracked && static_cast<std::size_t>(message.limbs_size()) != Limbs::count * rows) return false;
    Predictors past;
    for (int row = 0; row < rows; ++row) {
        const std::uint32_t person = past.person.restore(message.person(row));
        Predictors::Body& own = past.bodies[person];
        appended_to.push_back({past.tick.restore(message.tick(row)),
                               {id_at<PersonId>(person), static_cast<std::int32_t>(own.x.restore(message.x_mm(row))),
                                static_cast<std::int32_t>(own.y.restore(message.y_mm(row))),
                                static_cast<std::uint8_t>(own.heading.restore(message.heading(row)))}});
        for (std::size_t i = 0; tracked && i < Limbs::count; ++i) {
            const std::int32_t residual = message.limbs(static_cast<int>(Limbs::count * row + i));
            appended_to.back().body.limbs.numbers.at(i) = static_cast<std::int16_t>(own.limbs.at(i).restore(residual));
        }
        if (!aimed) continue;
        appended_to.back().body.pitch = static_cast<std::int8_t>(own.pitch.restore(message.pitch(row)));
        appended_to.back().body.squeezing = own.squeezing.restore(message.squeezing(row)) != 0;
        if (!driven) continue;
        BodySample& body = appended_to.back().body;
        body.throttle = static_cast<std::int16_t>(own.controls[0].restore(message.throttle(row)));
        body.brake = static_cast<std::int16_t>(own.controls[1].restore(message.brake(row)));
        body.steering = static_cast<std::int16_t>(own.controls[2].restore(message.steering(row)));
        body.switches = static_cast<std::uint8_t>(own.controls[3].restore(message.switches(row)));
    }
    return true;
}

std::string encode_reports(const std::vector<StampedReport>& reports) {
    traffic::Reports message;
    for (const auto& [tick, bytes] : reports) {
        message.add_ticks(tick);
        message.add_reports(bytes);
    }
    return compress(message.SerializeAsString());
}

bool decode_reports(std::string_view bytes, std::vector<StampedReport>& appended_to) {
    const std::optional<std::string> unpacked = decompress(bytes);
    traffic::Reports message;
    if (!unpacked || !message.ParseFromString(*unpacked) || message.ticks_size() != message.reports_size())
        return false;
    for (int i = 0; i < message.ticks_size(); ++i) appended_to.push_back({message.ticks(i), message.reports(i)});
    return true;
}

void Checksum::add(const Premise& premise) {
    mix(premise.scenario);
    mix(std::to_string(premise.seed));
}

void Checksum::add(const StampedCommand& command) {
    mix(std::to_string(command.tick));
    mix(command.json);
}

void Checksum::add(const Event& event) {
    mix(std::to_string(event.tick));
    mix(event.kind);
    mix(event.subject);
    mix(event.detail);
}

std::string Checksum::text() const { return hash_text(value_); }

std::string inputs_checksum(const Premise& premise, const std::vector<StampedCommand>& commands) {
    Checksum checksum;
    checksum.add(premise);
    for (const StampedCommand& command : commands) checksum.add(command);
    return checksum.text();
}

std::string events_checksum(const Events& events) {
    Checksum checksum;
    for (const Event& event : events) checksum.add(event);
    return checksum.text();
}

// Not the state's Hasher, which may change with the rules: old recordings must keep their checksums.
void Checksum::mix(std::string_view bytes) { value_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), value_); }

}  // namespace muster
