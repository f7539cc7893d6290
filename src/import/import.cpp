#include "import/import.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "drill/drill.hpp"
#include "import/dxf.hpp"
#include "import/formats.hpp"
#include "import/ifc.hpp"
#include "import/mesh_files.hpp"
#include "import/meshes.hpp"
#include "import/occupants.hpp"
#include "import/picture.hpp"
#include "import/rounding.hpp"
#include "import/wkt.hpp"
#include "scenario/borrow.hpp"
#include "scenario/keys.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

constexpr std::uint64_t default_seed = 1;
constexpr double near_wall_m = 0.3;    // as for any door
constexpr double farthest_exit_m = 1;  // farther from every wall, the point is more likely mistyped than rough

std::optional<double> read_unit(const std::string& unit, Findings& findings, const char* flag = "--unit") {
    constexpr std::array<std::pair<std::string_view, double>, 5> units{
        {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}}};
    if (unit.empty()) return std::nullopt;
    for (const auto& [name, metres] : units) {
        if (schema::lower_case(unit) == name) return metres;
    }
    const std::optional<double> metres = schema::parse_decimal(unit);
    if (metres > 0) return metres;
    findings.diagnostics.error(findings.source(flag), fmt::format("{} is not a unit", schema::quoted(unit)),
                               "give m, cm, mm, in, ft, or the metres in one unit, such as 0.05");
    return std::nullopt;
}

std::vector<DoorPlan> read_exits(const std::vector<std::string>& flags, Findings& findings) {
    std::vector<DoorPlan> doors;
    for (const std::string& flag : flags) {
        const Origin origin = findings.source("--exit " + flag);
        const std::vector<double> numbers = numbers_in(flag);
        if (numbers.size() != 3) {
            findings.diagnostics.error(origin, "this is not X,Y,WIDTH",
                                       "give three numbers in metres, with decimal points, such as --exit 4.5,0,1.2");
        } else if (!opening_widths.contains(numbers[2])) {
            findings.diagnostics.error(
                origin, fmt::format("the width must be from {} to {} m", opening_widths.low, opening_widths.high),
                "give it in metres, whatever the plan's unit");
        } else {
            doors.push_back({.origin = origin,
                             .id = fmt::format("exit-{}", &flag - flags.data() + 1),
                             .at = {numbers[0], numbers[1]},
                             .width_m = numbers[2],
                             .exit = true});
        }
    }
    return doors;
}

Point nearest_wall_point(const std::vector<RoomPlan>& rooms, Point from) {
    Point best = rooms.front().outline.front();
    const auto try_ring = [&](const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point point = Edge{ring[i], ring[(i + 1) % ring.size()]}.nearest(from);
            if (norm(point - from) < norm(best - from)) best = point;
        }
    };
    for (const RoomPlan& room : rooms) {
        try_ring(room.outline);
        for (const Ring& hole : room.holes) try_ring(hole);
    }
    return to_millimetres(best);
}

// False if it is too far from any.
bool move_to_wall(DoorPlan& door, const std::vector<RoomPlan>& rooms, Diagnostics& diagnostics) {
    const Point wall = nearest_wall_point(rooms, door.at);
    const double distance_m = norm(wall - door.at);
    const std::string cause = fmt::format("the nearest wall is {:.4g} m away, at {},{}", distance_m, wall.x, wall.y);
    door.at = wall;
    if (distance_m > farthest_exit_m) {
        diagnostics.error(door.origin, cause,
                          "give the middle of the opening, on a wall, in metres whatever the plan's unit");
        return false;
    }
    if (distance_m > near_wall_m)
        diagnostics.warn(door.origin, cause + ", and the exit is put there", "check that this is the wall you mean");
    return true;
}

// In proportion to area. Rounding the running total makes the counts add up.
std::vector<Group> spread_people(std::uint32_t people, const Survey& survey, Origin origin) {
    double total_m2 = 0;
    for (const Survey::Room& room : survey.room_list) total_m2 += room.escapable_m2;
    std::vector<Group> groups;
    double covered_m2 = 0;
    std::uint32_t placed = 0;
    for (const Survey::Room& room : survey.room_list) {
        if (room.escapable_m2 <= 0) continue;
        covered_m2 += room.escapable_m2;
        const auto due = static_cast<std::uint32_t>(std::round(people * (covered_m2 / total_m2)));
        if (due == placed) continue;
        groups.push_back({.origin = origin,
                          .id = "people-in-" + room.id,
                          .label = "People",
                          .room = room.id,
                          .count = due - placed});
        placed = due;
    }
    return groups;
}

std::optional<World> prove(Scenario scenario, Diagnostics& diagnostics) {
    if (!scenario.meshes.empty()) borrow_content(scenario, diagnostics);
    return make_world(scenario, default_seed, diagnostics);
}

// The fixes that `make_world` gives are for a scenario's keys, and the user has typed flags.
void adopt(const Diagnostics& found, Findings& findings) {
    const auto in_terms_of_flags = [&](InputError error) {
        const std::string& source = findings.name_of(error.origin);
        if (source.starts_with("--exit ")) {
            error.fix =
                "give the middle of a straight stretch of outer wall that is at least WIDTH long and has no other exit";
        } else if (source.starts_with("--people ")) {
            error.fix = "ask for fewer people, or check the plan's --unit";
        }
        return error;
    };
    for (const InputError& error : found.errors) findings.diagnostics.errors.push_back(in_terms_of_flags(error));
    for (const InputError& warning : found.warnings)
        findings.diagnostics.warnings.push_back(in_terms_of_flags(warning));
}

std::string title_of(const PlanFile& file) {
    Diagnostics not_text;
    return schema::decode_text(std::filesystem::path(file.name).stem().string(), not_text).value_or("");
}

std::optional<Plan> read_plan(const ImportRequest& request, std::optional<double> unit, Findings& findings) {
    const std::optional<PlanFormat> format = format_of(request.files, findings);
    if (!format) return std::nullopt;
    if (format == PlanFormat::dxf) return read_dxf(request, unit, findings);
    if (!request.layers.empty() || !request.crops.empty() || !request.aligns.empty()) {
        findings.diagnostics.error({}, "--layer, --crop and --align are for DXF drawings", "leave them out");
        return std::nullopt;
    }
    if (format == PlanFormat::ifc) return read_ifc(request, unit, findings);
    FloorPlan floor{.id = "ground", .rooms = read_wkt_rooms(request.files, unit, findings)};
    return floor.rooms.empty() ? std::nullopt : std::optional(Plan{.floors = {std::move(floor)}});
}

// The one with rooms that is nearest to elevation 0.
FloorPlan& ground_floor(Plan& plan) {
    return *std::ranges::min_element(plan.floors, {}, [](const FloorPlan& floor) {
        return std::pair(floor.rooms.empty(), std::abs(floor.elevation_m.value_or(0)));
    });
}

// A door that the drawing has there becomes the exit.
void add_exit(FloorPlan& floor, DoorPlan exit, Findings& findings) {
    const auto is_there = [&](const DoorPlan& door) {
        return !findings.name_of(door.origin).starts_with("--exit ") &&
               norm(door.at - exit.at) < (door.width_m + exit.width_m) / 2;
    };
    if (const auto door = std::ranges::find_if(floor.doors, is_there); door != floor.doors.end()) {
        door->exit = true;
        findings.guessed(fmt::format("{} is the door '{}', which keeps its width of {:g} m",
                                     findings.name_of(exit.origin), door->id, door->width_m));
    } else if (move_to_wall(exit, floor.rooms, findings.diagnostics)) {
        while (std::ranges::count(floor.doors, exit.id, &DoorPlan::id) > 0) exit.id += "-added";
        floor.doors.push_back(std::move(exit));
    }
}

std::optional<Plan> read_building(const ImportRequest& request, MeshImport& meshes, Findings& findings) {
    const std::optional<double> unit = read_unit(request.unit, findings);
    const bool unit_is_known = findings.diagnostics.ok();
    std::vector<DoorPlan> exits = read_exits(request.exits, findings);
    if (!unit_is_known) return std::nullopt;
    std::optional<Plan> plan = request.files.empty() ? meshes.room_around(request.exits.empty(), findings)
                                                     : read_plan(request, unit, findings);
    if (!plan) return std::nullopt;
    for (DoorPlan& exit : exits) add_exit(ground_floor(*plan), std::move(exit), findings);
    return plan;
}

// The middle of the longest outer edge, as a flag that would work.
std::string example_exit(const std::vector<RoomPlan>& rooms) {
    Edge longest;
    for (const RoomPlan& room : rooms) {
        for (std::size_t i = 0; i < room.outline.size(); ++i) {
            const Edge edge{room.outline[i], room.outline[(i + 1) % room.outline.size()]};
            if (edge.length() > longest.length()) longest = edge;
        }
    }
    return fmt::format("add --exit X,Y,WIDTH for each way out, in metres, such as --exit {:.2f},{:.2f},1.2",
                       longest.middle().x, longest.middle().y);
}

}  // namespace

std::optional<Imported> import_scenario(const ImportRequest& whole, Findings& findings) {
    ImportRequest request = whole;
    std::erase_if(request.files, is_occupant_list);
    if (request.files.empty()) {
        findings.diagnostics.error(findings.source(whole.files.front().name), "a list of occupants needs a building",
                                   "give its plan too, or drop the list on the editor");
        return std::nullopt;
    }
    const std::string first_title = title_of(request.files.front());
    // Where there is no plan, --unit can mean only the meshes.
    const bool shares_unit = whole.mesh.unit.empty() && has_only_meshes(request.files);
    MeshImport meshes(
        request, shares_unit ? read_unit(whole.unit, findings) : read_unit(whole.mesh.unit, findings, "--mesh-unit"),
        findings);
    if (!findings.diagnostics.ok()) return std::nullopt;
    std::optional<Plan> plan = read_building(request, meshes, findings);
    if (!plan) return std::nullopt;
    Scenario scenario{.name = request.files.empty() ? first_title : title_of(request.files.front())};
    scenario.building = std::move(*plan);
    meshes.add_to(scenario, ground_floor(scenario.building), findings);
    const std::vector<RoomPlan>& rooms = ground_floor(scenario.building).rooms;
    for (const PlanFile& file : whole.files) {
        if (is_occupant_list(file))
            std::ranges::move(read_occupants(file, scenario, findings), std::back_inserter(scenario.people));
    }

    Diagnostics found;
    std::optional<World> world = prove(scenario, found);
    if (world && request.people > 0 && findings.diagnostics.ok()) {
        const Origin origin = findings.source(fmt::format("--people {}", request.people));
        const std::vector<Group> groups = spread_people(request.people, survey(*world), origin);
        if (groups.empty()) {
            findings.diagnostics.error(origin, "people go into rooms that have a way out, and there is none",
                                       example_exit(rooms));
        } else {
            scenario.people.insert(scenario.people.end(), groups.begin(), groups.end());
            found = {};
            world = prove(scenario, found);
        }
    }
    const bool has_no_exit = world && world->terrain.building().exits.rows.empty();
    if (has_no_exit && request.people == 0 && request.exits.empty()) {
        findings.diagnostics.warn({}, "the plan marks no exits, so nobody can leave this building yet",
                                  example_exit(rooms));
    }
    // Without exits, every warning would only repeat that.
    if (has_no_exit) found.warnings.clear();
    adopt(found, findings);
    if (!world || !findings.diagnostics.ok()) return std::nullopt;
    std::vector<PlanFile> files = MeshImport::take_files(scenario);
    return Imported{std::move(scenario), survey(*world), picture_of(*world, std::nullopt), std::move(files)};
}

}  // namespace muster
