#include "study/study.hpp"

#include <fmt/core.h>

#include <fstream>
#include <limits>
#include <set>

#include "core/hash.hpp"
#include "core/parallel.hpp"
#include "drill/drill.hpp"
#include "record/failure.hpp"
#include "scenario/read.hpp"
#include "scenario/write.hpp"
#include "study/assumptions.hpp"
#include "study/limits.hpp"
#include "study/statistics.hpp"
#include "study/tally.hpp"

namespace muster {
namespace {

std::optional<Variant> load_variant(std::string_view text, std::uint64_t seed, Diagnostics& diagnostics,
                                    const Neighbourhood& files = {}) {
    std::optional<Scenario> scenario = read_scenario(text, diagnostics, files);
    if (!scenario) return std::nullopt;
    std::optional<World> world;
    // On one thread, because a process that is to fork must have no others.
    with_threads(1, [&] { world = make_world(*scenario, seed, diagnostics); });
    if (!world) return std::nullopt;
    Variant variant{std::make_shared<const Scenario>(std::move(*scenario)),
                    {.name = "baseline", .building = std::make_shared<const Building>(world->terrain.building())}};
    for (const InputError& warning : diagnostics.warnings) variant.heading.warnings.push_back(warning.cause);
    return variant;
}

Variant with_value(const Study& study, const Scenario& scenario, const Variation& variation, const std::string& value) {
    const std::string name = variation.key() + '=' + value;
    Diagnostics diagnostics;
    std::optional<Variant> variant =
        load_variant(variation.applied(scenario, value), study.heading.first_seed, diagnostics);
    if (!variant) throw BadInput("--vary " + name, diagnostics.errors.at(0).cause, diagnostics.errors.at(0).fix);
    variant->heading.name = name;
    variant->heading.value = value;
    const std::set<std::string> known(study.heading.warnings.begin(), study.heading.warnings.end());
    std::erase_if(variant->heading.warnings, [&](const std::string& warning) { return known.contains(warning); });
    return std::move(*variant);
}

void add_variant(Study& study, Variant variant, std::size_t reference) {
    if (study.variants.size() == most_variants) {
        throw BadInput("muster study", fmt::format("the study has more than {} variants", most_variants),
                       "give fewer values, or split it into several studies");
    }
    if (reference != study.variants.size()) variant.heading.reference = reference;
    study.variants.push_back(std::move(variant));
}

void add_with_closures(Study& study, const Variant& open, bool close_each_exit) {
    const std::size_t index = study.variants.size();
    add_variant(study, open, 0);
    if (!close_each_exit) return;
    std::set<std::string> seen;
    for (const Exit& exit : open.heading.building->exits) {
        if (!seen.insert(exit.id).second) continue;
        Variant closed = open;
        closed.heading.name = (open.heading.value ? open.heading.name + ", " : "") + exit.id + " closed";
        closed.heading.closed_exit = exit.id;
        closed.heading.warnings.clear();
        add_variant(study, std::move(closed), index);
    }
}

std::optional<MeanEstimate> change_between(const VariantResults& reference, const VariantResults& variant) {
    std::vector<double> changes_s;
    for (std::size_t i = 0; i < variant.runs.size(); ++i) {
        const Tick before = reference.runs[i].figures.evacuation;
        const Tick after = variant.runs[i].figures.evacuation;
        if (before != never && after != never) changes_s.push_back(seconds_at(after) - seconds_at(before));
    }
    return estimate_mean(changes_s);
}

std::uint64_t signature_of(const StudyRequest& request, const Scenario& scenario) {
    Hasher hasher;
    hasher.add_all(request.first_seed, request.runs, request.close_each_exit);
    for (const char c : request.vary.value_or("") + '\n' + write_scenario(scenario)) hasher.add(c);
    std::ifstream program("/proc/self/exe", std::ios::binary);
    for (std::uint64_t word = 0; program.read(reinterpret_cast<char*>(&word), sizeof word);) hasher.add(word);
    return hasher.finish();
}

}  // namespace

std::optional<Study> plan_study(const StudyRequest& request, Diagnostics& diagnostics) {
    if (request.runs - 1 > std::numeric_limits<std::uint64_t>::max() - request.first_seed) {
        throw BadInput("--seed", fmt::format("{} runs from {} pass the largest seed", request.runs, request.first_seed),
                       "start from a lower one");
    }
    std::optional<Variant> baseline = load_variant(request.text, request.first_seed, diagnostics, request.files);
    if (!baseline) return std::nullopt;
    const Scenario& scenario = *baseline->scenario;
    std::optional<Variation> variation;
    if (request.vary) variation.emplace(*request.vary, scenario);

    Study study{{.name = scenario.name,
                 .file = request.file,
                 .rules_version = rules_version,
                 .first_seed = request.first_seed,
                 .runs = request.runs,
                 .assumptions = list_assumptions(request.text, scenario, variation),
                 .warnings = std::exchange(baseline->heading.warnings, {})}};
    if (variation) {
        study.heading.varied_key = variation->key();
        for (const std::string& value : variation->values()) {
            add_with_closures(study, with_value(study, scenario, *variation, value), request.close_each_exit);
        }
    } else {
        add_with_closures(study, *baseline, request.close_each_exit);
    }
    if (request.close_each_exit) {
        study.heading.assumptions.general.insert(
            study.heading.assumptions.general.begin(),
            {"Closed exits",
             {"each in turn, for the whole run, and known to everyone from the start", Assumption::Source::varied}});
    }
    if (study.run_count() > most_study_runs) {
        throw BadInput("--runs",
                       fmt::format("{} variants make {} runs, over the limit of {}", study.variants.size(),
                                   study.run_count(), most_study_runs),
                       "ask for fewer runs or fewer variants");
    }
    study.signature = signature_of(request, scenario);
    return study;
}

StudyResults sum_up(const Study& study, const Journal& journal) {
    StudyResults results = study.heading;
    std::size_t run = 0;
    for (const Variant& variant : study.variants) {
        Tally tally(variant.heading);
        for (const std::size_t end = run + study.heading.runs; run < end; ++run) {
            if (const Reply reply = journal.read(run); reply.failed) {
                tally.add_failure(study.seed_of(run), reply.bytes);
            } else {
                tally.add(study.seed_of(run), unpack(reply.bytes));
            }
        }
        results.variants.push_back(std::move(tally).finish());
    }
    for (VariantResults& variant : results.variants) {
        if (variant.reference) variant.change = change_between(results.variants[*variant.reference], variant);
    }
    return results;
}

}  // namespace muster
