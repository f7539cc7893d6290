#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/diagnostics.hpp"

// Signal programs as their authors write them. docs/signals.md gives the meaning of each key.
namespace muster::signals {

enum class Check : std::uint8_t { conflict, yellow, clearance, service };
inline constexpr std::array<std::string_view, 4> check_names{"conflict", "yellow", "clearance", "service"};

// Seconds, or the name of a timing.
struct Time {
    double seconds = 0;
    std::string name;
};

using Names = std::vector<std::string>;
using Groups = std::vector<std::pair<std::string, Names>>;  // each with the phrases that select its movements
using Timings = std::vector<std::pair<std::string, double>>;

struct TransitionPlan {
    Origin origin;
    std::string to;
    std::optional<Time> after;
    std::optional<Time> at;
    Names called;
    Names uncalled;
    Names idle;
    Names busy;
    Names with;
};

struct StatePlan {
    Origin origin;
    std::string name;
    std::string ring;
    Names green;
    Names give_way;
    Names yellow;
    Names red_yellow;
    Names flashing_green;
    Names flashing_yellow;
    Names flashing_red;
    Names dark;
    std::string letters;
    std::optional<Time> lasts;
    std::string then;
    std::vector<TransitionPlan> go;
};

struct Program {
    Origin origin;
    std::string id;
    Groups groups;
    Timings timings;
    std::vector<StatePlan> states;
};

struct StagePlan {
    Origin origin;
    Names green;  // phrases
    double seconds = 20;
};

// What a scenario says of one junction, or with no id, of all the others.
struct JunctionPlan {
    Origin origin;
    std::string id;
    std::string program;
    std::vector<StagePlan> stages;
    std::optional<double> offset_s;
    Groups groups;
    Timings timings;
    std::vector<Check> waive;
};

// One of a `tlLogic`.
struct Phase {
    std::string letters;
    double seconds = 0;
    std::optional<double> most_s;  // to which traffic may extend it
};

}  // namespace muster::signals
