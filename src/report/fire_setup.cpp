#include "report/fire_setup.hpp"

#include <fmt/core.h>

#include <array>
#include <glm/geometric.hpp>

#include "scenario/mesh_files.hpp"
#include "scenario/read.hpp"

namespace muster {
namespace {

std::string fires_in_words(const Scenario& scenario) {
    std::string words;
    for (const fire::ItemPlan& item : scenario.fire.items) {
        if (!item.burning_for_s) continue;
        words += fmt::format("Alight: {} ({}), for {:g} s before the start. ", name_of_type(scenario, item), item.id,
                             *item.burning_for_s);
    }
    if (const double wind = glm::length(scenario.wind_m_per_s); wind > 0)
        words += fmt::format("Wind: {:.1f} m/s. ", wind);
    return words;
}

std::string units_in_words(const Scenario& scenario) {
    std::string words;
    for (const ExtinguisherPlan& unit : scenario.extinguishers) {
        if (!unit.offered) continue;
        words += (words.empty() ? "" : "; ") + scenario.catalogue.extinguisher_types.at(unit.type).name;
        if (unit.discharge_s) words += fmt::format(", lasting {:g} s", *unit.discharge_s);
        if (unit.throw_m) words += fmt::format(", reaching {:g} m", *unit.throw_m);
    }
    return words.empty() ? "no extinguisher" : words;
}

}  // namespace

std::string setup_in_words(const Scenario& scenario) {
    constexpr std::array difficulties{"easy", "normal", "hard"};
    const Training& training = scenario.training;
    return fmt::format("{}On offer: {}. Difficulty: {}. Aiming aid: {}. Smoke: {}.", fires_in_words(scenario),
                       units_in_words(scenario), difficulties.at(static_cast<std::size_t>(training.difficulty)),
                       training.aiming_aid ? "on" : "off", training.smoke ? "on" : "off");
}

FireSetup read_fire_setup(std::string_view scenario_text) {
    Diagnostics diagnostics;
    const std::optional<Scenario> scenario = read_scenario(scenario_text, diagnostics);
    if (!scenario || !diagnostics.ok()) return {};
    return {setup_in_words(*scenario), scenario->training.answer == Training::Answer::fight};
}

}  // namespace muster
