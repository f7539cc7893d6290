// A stair that builds can still have an end that nobody can step off: too near a corner, say. This tries such ends a
// little farther out and in, and keeps what frees them.

#include "building/building.hpp"
#include "crowd/terrain.hpp"
#include "import/ifc_works.hpp"
#include "import/rounding.hpp"

namespace muster::ifc {
namespace {

// The elevations of each stair's blocked ends, by its id. Nothing if the plan does not build.
using Blocked = std::map<std::string, std::vector<double>>;

std::optional<Blocked> blocked_ends(const Plan& plan) {
    Diagnostics diagnostics;
    Building building = construct(plan, diagnostics);
    if (!diagnostics.ok()) return std::nullopt;
    const Terrain terrain(std::move(building));
    const Atlas& atlas = terrain.routes().atlas();
    Blocked blocked;
    for (const PlaceId place : terrain.surface().places.ids()) {
        const RunId id = terrain.surface().places[place].run;
        if (id == none<RunId>) continue;
        const StairRun& run = terrain.building().runs[id];
        for (const std::uint32_t end : {0U, 1U}) {
            const auto is_here = [&](WayId way) { return atlas.gate(way).run_end == end; };
            const bool leads_on = is_room(run.ends.at(end).room) || run.ends.at(end).exit != none<ExitId>;
            if (leads_on && std::ranges::none_of(atlas.sheet(place).ways, is_here))
                blocked[run.id].push_back(run.ends.at(end).z_m);
        }
    }
    return blocked;
}

void move_end(Point3& end, Point3 inner, double by_m) {
    const Point piece(end - inner);
    const double least_m = std::max(std::abs(end.z - inner.z) / 1.9, 0.1);
    const Point at = Point(inner) + unit(piece) * std::max(norm(piece) + by_m, least_m);
    end = {to_millimetres(at), end.z};
}

}  // namespace

void free_stair_ends(Plan& plan, Ledger& ledger) {
    if (plan.stairs.empty()) return;
    Blocked blocked = blocked_ends(plan).value_or(Blocked{});
    for (const double by_m : {0.1, -0.2, 0.35, -0.5}) {
        if (blocked.empty()) return;
        Plan trial = plan;
        for (StairPlan& stair : trial.stairs) {
            const auto ends = blocked.find(stair.id);
            if (ends == blocked.end()) continue;
            std::vector<Point3>& path = stair.path;
            for (const double z_m : ends->second) {
                if (std::abs(z_m - path.front().z) < stair_reach_m) move_end(path.front(), path[1], by_m);
                if (std::abs(z_m - path.back().z) < stair_reach_m) move_end(path.back(), path[path.size() - 2], by_m);
            }
        }
        std::optional<Blocked> after = blocked_ends(trial);
        for (std::size_t i = 0; after && i < plan.stairs.size(); ++i) {
            const std::string& id = plan.stairs[i].id;
            const auto ends = blocked.find(id);
            if (ends == blocked.end() || (*after)[id].size() >= ends->second.size()) continue;
            plan.stairs[i] = trial.stairs[i];
            ledger.guessed("stair", "with an end moved so that people can step off", id);
            ends->second = (*after)[id];
            if (ends->second.empty()) blocked.erase(ends);
        }
    }
}

}  // namespace muster::ifc
