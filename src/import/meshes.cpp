#include "import/meshes.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <numbers>
#include <utility>

#include "building/overlay.hpp"
#include "core/limits.hpp"
#include "core/maths.hpp"
#include "core/utf8.hpp"
#include "import/mesh_stance.hpp"
#include "import/rounding.hpp"
#include "mesh/glb.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

using Note = mesh::Conversion::Note;

constexpr double aisle_m = 2;  // between meshes, and around them
constexpr double headroom_over_m = 0.3;
constexpr double usual_height_m = 2.7;
constexpr double highest_room_m = 30;  // a higher mesh stands in the open
constexpr double exit_width_m = 1.2;
constexpr double least_size_m = 0.01;
constexpr double fit_slack_m = 0.3;
constexpr std::size_t most_names_told = 12;

std::string stem_of(const std::string& file) {
    std::string stem = std::filesystem::path(file).stem();
    return is_utf8(stem) ? stem : "";
}

// It serves as the name of a file too.
std::string plain_id(const std::string& file) {
    std::string id;
    for (const char c : schema::lower_case(stem_of(file)).substr(0, 60)) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
        if (plain || (!id.empty() && !id.ends_with('-'))) id += plain ? c : '-';
    }
    if (id.ends_with('-')) id.pop_back();
    return id.empty() ? "mesh" : id;
}

void tell(const ConvertedMesh& converted, const mesh::Bounds& bounds, Findings& findings) {
    const std::string name = std::filesystem::path(converted.name).filename();
    const mesh::Mesh& mesh = converted.conversion.mesh;
    findings.found(fmt::format("{}: {} triangles and {} {}, {:.4g} by {:.4g} m and {:.4g} m high", name,
                               mesh::count_triangles(mesh), mesh.pictures.size(),
                               mesh.pictures.size() == 1 ? "texture" : "textures", bounds.size().x, bounds.size().y,
                               bounds.size().z));
    const std::vector<std::string_view> names = mesh::names_in(mesh);
    std::string told;
    for (std::size_t i = 0; i < std::min(names.size(), most_names_told); ++i)
        told += (i == 0 ? "" : ", ") + schema::quoted(names[i]);
    if (names.size() > most_names_told) told += fmt::format(" and {} more", names.size() - most_names_told);
    if (!names.empty()) findings.found(fmt::format("{}: parts named {}", name, told));
    for (const Note& note : converted.conversion.notes) {
        const std::string text = fmt::format("{}: {}", name, note.text);
        if (note.kind == Note::Kind::found) findings.found(text);
        if (note.kind == Note::Kind::left_out || note.kind == Note::Kind::missing) findings.left_out(text);
        if (note.kind == Note::Kind::missing) findings.diagnostics.warn(converted.origin, note.text, note.fix);
    }
}

Polygon shape_of(const RoomPlan& room) {
    Polygon shape = polygon_of(room.outline);
    for (const Ring& hole : room.holes) shape.holes.push_back(clockwise(hole));
    return shape;
}

const RoomPlan* room_holding(const FloorPlan& floor, Point at) {
    const auto room = std::ranges::find_if(floor.rooms, [&](const RoomPlan& r) { return contains(shape_of(r), at); });
    return room == floor.rooms.end() ? nullptr : &*room;
}

// The floor on which a mesh stands if it shares the plan's coordinates, as a survey's scan does.
const FloorPlan* floor_under(const Plan& plan, Point3 foot, Point size) {
    for (const FloorPlan& floor : plan.floors) {
        Box all;
        for (const RoomPlan& room : floor.rooms) {
            for (const Point corner : room.outline) all.add(corner);
        }
        all = all.grown(fit_slack_m);
        if (std::abs(floor.elevation_m.value_or(0) - foot.z) <= fit_slack_m && all.contains(Point(foot) - size / 2.0) &&
            all.contains(Point(foot) + size / 2.0) && room_holding(floor, Point(foot)) != nullptr)
            return &floor;
    }
    return nullptr;
}

}  // namespace

MeshImport::MeshImport(ImportRequest& request, std::optional<double> metres_per_unit, Findings& findings)
    : flags_(request.mesh) {
    const std::optional<UpAxis> up = read_up_axis(flags_.up, findings);
    if (!findings.diagnostics.ok()) return;
    for (ConvertedMesh& converted : convert_meshes(request.files, flags_.look_beside, findings)) {
        const Point3 own_place = stand_up(converted, metres_per_unit, up, findings);
        const mesh::Bounds bounds = mesh::bounds_of(converted.conversion.mesh);
        const double longest_m = bounds.longest();
        if (!(longest_m >= least_size_m && longest_m < 0.8 * limits::site_size_m)) {
            findings.diagnostics.error(converted.origin, fmt::format("it would be {:.3g} m across", longest_m),
                                       "give its unit with --mesh-unit: m, cm, mm, in, ft, or the metres in one unit");
            continue;
        }
        tell(converted, bounds, findings);
        std::string id = plain_id(converted.name);
        const auto is_taken = [&](const Entry& entry) { return entry.plan.id == id; };
        for (int copy = 2; std::ranges::any_of(entries_, is_taken); ++copy)
            id = fmt::format("{}_{}", plain_id(converted.name), copy);
        MeshPlan plan{.origin = converted.origin,
                      .id = id,
                      .file = flags_.folder.empty() ? "" : fmt::format("{}/{}.glb", flags_.folder, id),
                      .data = std::make_shared<const mesh::File>(mesh::write_glb(converted.conversion.mesh))};
        entries_.push_back({std::move(plan), bounds, own_place});
    }
    if (!findings.diagnostics.ok()) return;
    if (!entries_.empty()) {
        read_places(findings);
        read_materials(findings);
    } else if (up || flags_.as_items || !flags_.unit.empty() || !flags_.materials.empty() || !flags_.places.empty()) {
        findings.diagnostics.error({}, "--mesh-unit, --up, --material, --place and --items are for meshes",
                                   "leave them out, or add a 3DS, OBJ, glTF or OpenFlight file");
    }
}

void MeshImport::read_places(Findings& findings) {
    for (std::size_t i = 0; i < flags_.places.size(); ++i) {
        const std::string& flag = flags_.places[i];
        std::vector<double> numbers = numbers_in(flag);
        if (numbers.size() == 2) numbers.push_back(90);
        if (numbers.size() != 3 || std::max(std::abs(numbers[0]), std::abs(numbers[1])) > limits::coordinate_m ||
            std::abs(numbers[2]) > 360) {
            findings.diagnostics.error(findings.source("--place " + flag), "this is not X,Y or X,Y,FACING",
                                       "give metres and degrees, with decimal points, such as --place 4.5,2,90");
        } else if (i >= entries_.size()) {
            findings.diagnostics.error(findings.source("--place " + flag), "there are more places than meshes",
                                       "give one for each mesh, in their order");
        } else {
            entries_[i].at = Point(numbers[0], numbers[1]);
            entries_[i].facing_deg = numbers[2];
        }
    }
}

void MeshImport::read_materials(Findings& findings) {
    for (const std::string& flag : flags_.materials) {
        const Origin origin = findings.source("--material " + flag);
        const std::size_t equals = flag.rfind('=');
        if (flag.empty() || equals == 0 || flag.ends_with('=')) {
            findings.diagnostics.error(origin, "this is not MATERIAL or PART=MATERIAL",
                                       "write it as in --material wood or --material 'sofa*=upholstery'");
        } else if (equals == std::string::npos) {
            for (Entry& entry : entries_) entry.plan.material = flag;
        } else {
            const MeshPartPlan part{origin, flag.substr(0, equals), flag.substr(equals + 1)};
            const auto has_it = [&](const Entry& entry) {
                const mesh::Mesh& mesh = entry.plan.data->mesh;
                return std::ranges::any_of(mesh.parts, [&](const auto& one) { return is_named(mesh, one, part.name); });
            };
            // If none has it, making the world says so, and suggests a name.
            if (std::ranges::none_of(entries_, has_it)) entries_.front().plan.parts.push_back(part);
            for (Entry& entry : entries_) {
                if (has_it(entry)) entry.plan.parts.push_back(part);
            }
        }
    }
}

// Those that have no place yet stand side by side.
void MeshImport::line_up(Point middle) {
    double width_m = -aisle_m;
    for (const Entry& entry : entries_) width_m += entry.at ? 0 : entry.bounds.size().x + aisle_m;
    double x = middle.x - width_m / 2;
    for (Entry& entry : entries_) {
        if (entry.at) continue;
        entry.at = to_millimetres({x + entry.bounds.size().x / 2, middle.y});
        x += entry.bounds.size().x + aisle_m;
    }
}

Plan MeshImport::room_around(bool with_exit, Findings& findings) {
    line_up(Point(0));
    Box box;
    double height_m = usual_height_m;
    for (const Entry& entry : entries_) {
        const Point front = portable::direction(entry.facing_deg * std::numbers::pi / 180);
        const Point half = Point(entry.bounds.size()) / 2.0;
        for (const Point corner : {half, -half, Point(half.x, -half.y), Point(-half.x, half.y)})
            box.add(*entry.at - left_of(front) * corner.x + front * corner.y);
        height_m = std::max(height_m, std::ceil(10 * (entry.bounds.high.z + headroom_over_m)) / 10);
    }
    const auto outward = [](Point p) { return Point(std::ceil(10 * p.x - 0.01), std::ceil(10 * p.y - 0.01)) / 10.0; };
    const Point low = -outward(aisle_m - box.low) + 0.0;
    const Point high = outward(box.high + aisle_m);
    const bool outdoor = height_m > highest_room_m;
    const Origin origin = entries_.front().plan.origin;
    FloorPlan floor{.id = "ground",
                    .height_m = outdoor ? usual_height_m : height_m,
                    .rooms = {{.origin = origin,
                               .id = outdoor ? "yard" : "room",
                               .outline = {low, {high.x, low.y}, high, {low.x, high.y}},
                               .outdoor = outdoor}}};
    if (with_exit) {
        floor.doors.push_back({.origin = origin,
                               .id = "exit",
                               .at = to_millimetres({(low.x + high.x) / 2, low.y}),
                               .width_m = exit_width_m,
                               .exit = true});
    }
    findings.guessed(fmt::format("{} of {:g} by {:g} m{}, since there is no plan", outdoor ? "a yard" : "a room",
                                 high.x - low.x, high.y - low.y, with_exit ? " with one exit" : ""));
    return {.floors = {std::move(floor)}};
}

void MeshImport::add_to(Scenario& scenario, const FloorPlan& ground, Findings& findings) {
    if (entries_.empty()) return;
    const RoomPlan& largest =
        *std::ranges::max_element(ground.rooms, {}, [](const RoomPlan& room) { return area(shape_of(room)); });
    for (Entry& entry : entries_) {
        if (entry.at) continue;
        entry.floor = floor_under(scenario.building, entry.own_place, Point(entry.bounds.size()));
        if (entry.floor != nullptr) entry.at = to_millimetres(Point(entry.own_place));
        findings.guessed(fmt::format(
            "mesh '{}' stands {} (--place changes that)", entry.plan.id,
            entry.at ? "where its own coordinates put it" : fmt::format("in the largest room, '{}'", largest.id)));
    }
    line_up(point_well_inside(shape_of(largest)));
    for (const Entry& entry : entries_) {
        const MeshPlan& plan = scenario.meshes.emplace_back(entry.plan);
        const FloorPlan& floor = entry.floor != nullptr ? *entry.floor : ground;
        const RoomPlan* room = room_holding(floor, *entry.at);
        if (flags_.as_items) {
            scenario.fire.items.push_back(
                {plan.origin, plan.id, plan.id, (room != nullptr ? *room : largest).id, *entry.at, entry.facing_deg});
            continue;
        }
        const double level_m = floor.elevation_m.value_or(0);
        const double base_m = room != nullptr ? room->elevation_m.value_or(level_m) - level_m : 0;
        scenario.scenery.push_back({plan.origin, plan.id, plan.id, floor.id, *entry.at, base_m, entry.facing_deg});
        if (plan.material.empty() && plan.parts.empty()) {
            findings.guessed(
                fmt::format("mesh '{}' is only seen; --material wood, say, makes it solid and lets it burn", plan.id));
        }
    }
}

std::vector<PlanFile> MeshImport::take_files(Scenario& scenario) {
    std::vector<PlanFile> files;
    for (MeshPlan& plan : scenario.meshes) {
        if (!plan.file.empty()) files.push_back({plan.file, std::exchange(plan.data, nullptr)->bytes});
    }
    return files;
}

}  // namespace muster
