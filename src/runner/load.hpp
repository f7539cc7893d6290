#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "drill/world.hpp"
#include "scenario/read.hpp"

namespace muster {

struct LoadedScenario {
    std::string text;  // which needs no other file
    Scenario scenario;
    World world;  // before its first step
};

// Reads a scenario's text and makes its world, gathering every error and warning. Nothing if there is an error.
std::optional<LoadedScenario> load_scenario(std::string text, std::uint64_t seed, Diagnostics& diagnostics,
                                            const Neighbourhood& files = {});

// The same without trying whether SUMO takes its network, for a replay that needs no SUMO.
std::optional<LoadedScenario> load_recorded_scenario(std::string text, std::uint64_t seed, Diagnostics& diagnostics);

Neighbourhood files_beside(const std::filesystem::path& scenario);

}  // namespace muster
