#include "import/ifc.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "core/limits.hpp"
#include "import/ifc_works.hpp"

namespace muster {
namespace {

using namespace ifc;

void find_rooms(Works& works) {
    take_spaces(works);
    split_stairwells(works);
    find_enclosures(works);  // after the spaces: it looks only where they are not
    resolve_overlaps(works);
    find_voids_and_pillars(works);
}

void join_rooms(Works& works) {
    fit_doors_and_windows(works);
    choose_exits(works);  // finds the ground, which the stairs need
    open_spaces(works);
    lay_stairs(works);
    drop_doors_to_nowhere(works);  // after the stairs: a fire escape may be behind one
}

void explain_no_rooms(const Works& works, Origin file, Diagnostics& diagnostics) {
    const std::string with_spaces =
        "export the architect's model with its rooms as spaces (in Revit, place rooms; in Archicad, zones), in 3D";
    if (!works.all(Kind::space).empty()) {
        diagnostics.error(file, "none of its spaces has a shape that can be stood in, and its walls enclose no room",
                          with_spaces + "; or give the right --unit");
    } else if (works.fabric.has_walls()) {
        diagnostics.error(file, "it has no spaces, and its walls enclose no room", with_spaces);
    } else {
        diagnostics.error(file,
                          "it has no spaces and no walls, as a model of the structure or services, or a damaged one",
                          with_spaces);
    }
}

bool is_too_large(const Works& works, Origin file, Diagnostics& diagnostics) {
    const std::size_t spaces = works.all(Kind::space).size();
    const std::size_t storeys = works.all(Kind::storey).size();
    if (spaces <= limits::rooms && storeys <= limits::floors) return false;
    diagnostics.error(file,
                      fmt::format("it has {} on {}, and the limits are {} and {}", counted(spaces, "space"),
                                  counted(storeys, "storey"), limits::rooms, limits::floors),
                      "export one building, or some of its storeys");
    return true;
}

std::optional<Plan> plan_of(const Site& site, const std::string& name, Ledger& ledger, Findings& findings) {
    Works works(site, ledger);
    if (is_too_large(works, findings.source(name), findings.diagnostics)) return std::nullopt;
    find_rooms(works);
    join_rooms(works);
    Plan plan = draw_plan(works, name, findings);
    if (!prove(plan, ledger, findings)) return std::nullopt;
    if (std::ranges::all_of(plan.floors, [](const FloorPlan& floor) { return floor.rooms.empty(); })) {
        explain_no_rooms(works, plan.origin, findings.diagnostics);
        return std::nullopt;
    }
    free_stair_ends(plan, ledger);
    summarise(works, plan, findings);
    ledger.write(findings);
    return plan;
}

}  // namespace

std::optional<Plan> read_ifc(const ImportRequest& request, std::optional<double> metres_per_unit, Findings& findings) {
    Ledger ledger;
    const std::optional<Site> site = read_site(request, metres_per_unit, ledger, findings);
    if (!site) return std::nullopt;
    const std::string& name = request.files.front().name;
    try {
        return plan_of(*site, name, ledger, findings);
    } catch (const std::runtime_error& failure) {
        findings.diagnostics.error(findings.source(name),
                                   fmt::format("its shapes cannot be worked with: {}", failure.what()),
                                   "export it again, with only the spaces, walls, slabs, doors, windows and stairs");
        return std::nullopt;
    }
}

}  // namespace muster
