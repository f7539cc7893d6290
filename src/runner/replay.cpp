#include "runner/replay.hpp"

#include <fmt/core.h>

#include <span>

#include "core/hash.hpp"
#include "drill/drill.hpp"
#include "drill/observe.hpp"
#include "drill/outside.hpp"
#include "frame/traffic_codec.hpp"
#include "scenario/read.hpp"

namespace muster {
namespace {

// Removes the leading rows that bear this tick, and returns them.
template <class Row>
std::span<const Row> take_at(std::span<const Row>& rows, Tick tick) {
    std::size_t count = 0;
    while (count < rows.size() && rows[count].tick == tick) ++count;
    const std::span<const Row> taken = rows.first(count);
    rows = rows.subspan(count);
    return taken;
}

std::optional<Difference> compare_hash(const World& world, std::uint64_t recorded) {
    const std::uint64_t replayed = state_hash(world);
    if (replayed == recorded) return std::nullopt;
    return Difference{
        world.tick, fmt::format("the state hash is {}, but {} was recorded", hash_text(replayed), hash_text(recorded))};
}

std::optional<Difference> apply_recorded(Runner& runner, std::span<const StampedCommand> commands) {
    for (const StampedCommand& recorded : commands) {
        Diagnostics diagnostics;
        const std::optional<Command> command = read_command(recorded.json, diagnostics);
        if (!command || !diagnostics.ok()) return Difference{recorded.tick, "a recorded command cannot be read"};
        runner.apply(*command, recorded.scripted);
    }
    return std::nullopt;
}

std::optional<Difference> compare_ending(const World& world, const Outcome& recorded) {
    if (auto difference = compare_hash(world, recorded.state_hash)) return difference;
    const Outcome replayed = capture_outcome(world);
    if (replayed.headcount == recorded.headcount && replayed.people.rows == recorded.people.rows) return std::nullopt;
    return Difference{world.tick, "the people's results are not the recorded ones"};
}

}  // namespace

std::optional<Difference> replay(const DrillLog& log, Runner& runner, Tick until,
                                 const std::function<void(const World&)>& before_step) {
    std::span hashes(log.hashes);
    std::span commands(log.commands);
    std::span samples(log.samples);
    std::span traffic(log.traffic);
    for (Tick tick = 0;; ++tick) {
        for (const StampedHash& recorded : take_at(hashes, tick)) {
            if (auto difference = compare_hash(runner.world(), recorded.hash)) return difference;
        }
        // Trainees who join before the start belong to any branch from it.
        if (tick == until && tick > 0 && tick < log.outcome.tick) return std::nullopt;
        // The script looks at the world after people's commands of that tick, and its own come last.
        const std::span<const StampedCommand> given = take_at(commands, tick);
        const auto scripted = std::ranges::find_if(given, &StampedCommand::scripted);
        if (auto difference = apply_recorded(runner, {given.begin(), scripted})) return difference;
        if (tick == log.outcome.tick) break;
        if (tick == until) return std::nullopt;
        before_step(runner.world());
        runner.pass_script();
        if (auto difference = apply_recorded(runner, {scripted, given.end()})) return difference;

        std::vector<BodySample> bodies;
        for (const StampedSample& sample : take_at(samples, tick)) {
            if (index_of(sample.body.person) >= person_rows(runner.world())) {
                return Difference{tick, "a recorded movement is of someone who is not there"};
            }
            bodies.push_back(sample.body);
        }
        std::shared_ptr<const streets::Report> report;
        for (const StampedReport& recorded : take_at(traffic, tick)) {
            if (auto read = decode_report(recorded.bytes))
                report = std::make_shared<const streets::Report>(std::move(*read));
        }
        if (needs_traffic_now(runner.world()) != (report != nullptr))
            return Difference{tick, "the traffic is not as it was recorded"};
        runner.take_step(std::move(bodies), std::move(report));
    }
    if (!hashes.empty() || !commands.empty() || !samples.empty() || !traffic.empty()) {
        return Difference{log.outcome.tick,
                          "the recording holds inputs or hashes that are out of order or past its end"};
    }
    return compare_ending(runner.world(), log.outcome);
}

std::optional<std::string> why_no_replay(const DrillLog& log) {
    if (log.premise.rules_version == rules_version) return std::nullopt;
    return fmt::format("was made under rules version {}, and this Muster simulates by version {}",
                       log.premise.rules_version, rules_version);
}

}  // namespace muster
