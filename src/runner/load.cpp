#include "runner/load.hpp"

#include "drill/drill.hpp"
#include "drill/outside.hpp"
#include "links/traffic_link.hpp"
#include "record/files.hpp"
#include "scenario/write.hpp"

namespace muster {
namespace {

std::optional<LoadedScenario> load(std::string text, std::uint64_t seed, Diagnostics& diagnostics,
                                   const Neighbourhood& files) {
    std::optional<Scenario> scenario = read_scenario(text, diagnostics, files);
    if (!scenario) return std::nullopt;
    std::optional<World> world = make_world(*scenario, seed, diagnostics);
    if (!world) return std::nullopt;
    text = standing_alone(*scenario, std::move(text));
    return LoadedScenario{std::move(text), std::move(*scenario), std::move(*world)};
}

}  // namespace

std::optional<LoadedScenario> load_scenario(std::string text, std::uint64_t seed, Diagnostics& diagnostics,
                                            const Neighbourhood& files) {
    std::optional<LoadedScenario> loaded = load(std::move(text), seed, diagnostics, files);
    if (!loaded || !has_traffic(loaded->world)) return loaded;
    streets::Opening empty = traffic_opening(loaded->world);
    empty.demand = {};
    const std::string failure = links::TrafficLink(empty).collect().failure;
    if (failure.empty()) return loaded;
    diagnostics.error(loaded->scenario.streets->origin, "the streets cannot run: " + failure,
                      "if it is the network that SUMO refuses, make it again with netconvert 1.15 or later");
    return std::nullopt;
}

std::optional<LoadedScenario> load_recorded_scenario(std::string text, std::uint64_t seed, Diagnostics& diagnostics) {
    return load(std::move(text), seed, diagnostics, {});
}

Neighbourhood files_beside(const std::filesystem::path& scenario) {
    return [folder = scenario.parent_path()](const std::string& path) { return read_file(folder / path); };
}

}  // namespace muster
