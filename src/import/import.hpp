#pragma once

#include <optional>

#include "drill/observe.hpp"
#include "import/findings.hpp"
#include "import/request.hpp"
#include "scenario/scenario.hpp"

namespace muster {

struct Imported {
    Scenario scenario;
    Survey survey;
    std::string picture;          // SVG
    std::vector<PlanFile> files;  // that the scenario names, by their paths from its folder
};

// Makes a scenario, and proves it by making its world. Nothing if there is an error.
std::optional<Imported> import_scenario(const ImportRequest& whole, Findings& findings);

}  // namespace muster
