#include "cli/load.hpp"
#include "cli/subcommands.hpp"
#include "import/picture.hpp"
#include "record/failure.hpp"
#include "record/files.hpp"
#include "schema/text.hpp"

namespace muster::cli {

Status plan(const PlanOptions& options) {
    constexpr std::uint64_t default_seed = 1;
    if (std::error_code absent; std::filesystem::equivalent(options.scenario, options.output, absent))
        throw BadInput(options.output, "is the scenario itself", "give -o another name, such as plan.svg");
    Diagnostics diagnostics;
    const std::optional<LoadedScenario> loaded =
        load_scenario(read_file(options.scenario), default_seed, diagnostics, files_beside(options.scenario));
    print_diagnostics(options.scenario, diagnostics);
    if (!loaded) return Status::bad_input;
    const Building& building = loaded->world.terrain.building();
    const std::optional<FloorId> floor = find_floor(building, options.floor);
    if (!floor && !options.floor.empty()) {
        throw BadInput("--floor", "there is no floor " + schema::quoted(options.floor),
                       suggest_floor(building, options.floor));
    }
    write_file(options.output, picture_of(loaded->world, floor));
    return Status::done;
}

}  // namespace muster::cli
