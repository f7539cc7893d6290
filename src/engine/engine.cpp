#include "engine/engine.hpp"

#include <stdexcept>

#include "command/table.hpp"
#include "core/hash.hpp"
#include "core/installation.hpp"
#include "drill/drill.hpp"
#include "drill/observe.hpp"
#include "record/files.hpp"
#include "runner/load.hpp"
#include "runner/runner.hpp"

namespace muster {

struct Engine::State {
    Runner runner;
    std::optional<double> duration_s;
};

Engine::Engine(const std::filesystem::path& scenario, std::uint64_t seed, const std::filesystem::path& prefix) {
    if (!prefix.empty()) set_installation(prefix);
    Diagnostics diagnostics;
    std::optional<LoadedScenario> loaded =
        load_scenario(read_file(scenario), seed, diagnostics, files_beside(scenario));
    if (!loaded) throw std::runtime_error(describe(scenario.string(), diagnostics.errors));
    state_ = std::make_unique<State>(
        State{Runner(std::move(loaded->world), Script(loaded->scenario)), loaded->scenario.duration_s});
}

Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

bool Engine::step() {
    if (is_at_end(state_->runner, state_->duration_s)) return false;
    state_->runner.advance();
    return true;
}

void Engine::command(std::string_view json) {
    Diagnostics diagnostics;
    const std::optional<Command> order = read_command(json, diagnostics);
    if (order && role_of(*order) != CommandRole::instructor) {
        diagnostics.error({}, "this command is only for a live drill", "give one that an event can");
    } else if (const std::optional<InputError> refusal =
                   order ? check_command(state_->runner.world(), *order) : std::nullopt) {
        diagnostics.errors.push_back(*refusal);
    }
    if (!diagnostics.ok()) throw std::runtime_error(describe("the command", diagnostics.errors));
    state_->runner.apply(*order);
}

double Engine::time_s() const { return seconds_at(state_->runner.world().tick); }

Engine::Counts Engine::counts() const {
    const Headcount count = headcount(state_->runner.world());
    return {count.total, count.out, count.sheltered, count.inside, count.incapacitated};
}

std::vector<Engine::Person> Engine::people() const {
    const World& world = state_->runner.world();
    const Point origin_m = world.terrain.building().origin_m;
    const PeopleFrame rows = capture_frame(world).people;
    std::vector<Person> people;
    for (std::uint32_t id = 0; id < rows.activity.size(); ++id) {
        const auto activity = static_cast<Activity>(rows.activity[id]);
        if (activity == Activity::gone) continue;
        people.push_back({id, origin_m.x + rows.x_mm[id] / 1000.0, origin_m.y + rows.y_mm[id] / 1000.0,
                          rows.z_mm[id] / 1000.0, is_inside(activity)});
    }
    return people;
}

std::string Engine::state_hash() const { return hash_text(muster::state_hash(state_->runner.world())); }

}  // namespace muster
