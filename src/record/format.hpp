#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "command/command.hpp"
#include "frame/frame.hpp"

// What the writer and the reader of a recording agree on. docs/results.md describes the tables.
namespace muster {

inline constexpr std::uint32_t recording_application_id = 0x4d535452;  // "MSTR"

// Rises only when a reader of the version before would misread a file. New tables, columns and fields need no rise.
inline constexpr std::uint32_t recording_format_version = 1;

// What a drill starts from.
struct Premise {
    std::string scenario;  // the text of its file
    std::uint64_t seed = 0;
    std::uint32_t rules_version = 0;
};

struct StampedCommand {
    Tick tick = 0;          // it acts before the step that starts here
    bool scripted = false;  // it came from the scenario, not from someone at a live drill
    std::string json;
};

struct StampedSample {
    Tick tick = 0;
    BodySample body;
};

// What SUMO reported for the step that starts at a tick, encoded.
struct StampedReport {
    Tick tick = 0;
    std::string bytes;
};

// The state's hash on reaching a tick, before that tick's commands.
struct StampedHash {
    Tick tick = 0;
    std::uint64_t hash = 0;
};

std::string encode_samples(const std::vector<StampedSample>& samples);
bool decode_samples(std::string_view bytes, std::vector<StampedSample>& appended_to);

std::string encode_reports(const std::vector<StampedReport>& reports);
bool decode_reports(std::string_view bytes, std::vector<StampedReport>& appended_to);

// A running checksum of rows that are stored as plain text, which SQLite does not guard.
class Checksum {
public:
    void add(const Premise& premise);
    void add(const StampedCommand& command);
    void add(const Event& event);
    std::string text() const;

private:
    void mix(std::string_view bytes);

    std::uint64_t value_ = 0;
};

std::string inputs_checksum(const Premise& premise, const std::vector<StampedCommand>& commands);
std::string events_checksum(const Events& events);

}  // namespace muster
