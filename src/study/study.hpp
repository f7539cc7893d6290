#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "report/study_results.hpp"
#include "scenario/read.hpp"
#include "study/journal.hpp"
#include "study/variant.hpp"

namespace muster {

struct StudyRequest {
    std::string file;  // the scenario's name in the report
    std::string text;
    std::uint64_t first_seed = 1;
    std::uint32_t runs = 1;
    std::optional<std::string> vary;  // "KEY=V1,V2,..."
    bool close_each_exit = false;
    Neighbourhood files;
};

struct Study {
    StudyResults heading;  // with no variants
    std::vector<Variant> variants;
    std::uint64_t signature = 0;  // of all that decides its runs, and of the program that packs them

    std::size_t run_count() const { return variants.size() * heading.runs; }
    const Variant& variant_of(std::size_t run) const { return variants[run / heading.runs]; }
    std::uint64_t seed_of(std::size_t run) const { return heading.first_seed + run % heading.runs; }
};

// Loads the scenario and every variant with the first seed, so that bad input shows before anything runs. Returns
// nothing if the scenario has errors, and throws BadInput for what is wrong with the rest of the request.
std::optional<Study> plan_study(const StudyRequest& request, Diagnostics& diagnostics);

StudyResults sum_up(const Study& study, const Journal& journal);  // which holds every run

}  // namespace muster
