#include "import/drawing_building.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "core/limits.hpp"
#include "import/drawing_dimensions.hpp"
#include "import/drawing_floor.hpp"
#include "import/drawing_mend.hpp"
#include "import/drawing_roles.hpp"
#include "import/drawing_stairs.hpp"
#include "import/drawing_walls.hpp"
#include "import/drawing_words.hpp"
#include "import/rounding.hpp"

namespace muster::drawing {
namespace {

constexpr double storey_m = 3;

// A sheet whose rooms have been found. They lie around zero, where geometry is most exact.
struct Level {
    Sketch sketch;
    std::vector<Flight> flights;
    WallChoice walls;
    Point shift{0};

    std::vector<Point> corners() const {
        std::vector<Point> points;
        for (const Space& space : walls.layout.spaces) {
            if (space.kind != Space::Kind::room) continue;
            for (const Point p : space.shape.outline) points.push_back(p + shift);
        }
        return points;
    }

    StairSigns stair_signs() const {
        StairSigns signs{flights};
        for (Flight& flight : signs.flights) flight.line = {flight.line.a + shift, flight.line.b + shift};
        for (std::size_t i = 0; i < sketch.pieces.size(); ++i) {
            if (sketch.pieces[i].role == Role::stair)
                signs.lines.push_back({sketch.lines[i].a + shift, sketch.lines[i].b + shift});
        }
        return signs;
    }
};

Level level_of(const Sheet& sheet, Findings& findings) {
    const Point middle = sheet.move(middle_of(sheet.drawing));
    Level level{.shift = {std::round(middle.x), std::round(middle.y)}};
    const Drawing whole = moved(sheet.drawing, {sheet.move.x, sheet.move.shift - level.shift});
    const Drawing near = cropped(whole, Box::around(Point(0), limits::site_size_m / 2 - 100));
    if (near.strokes.size() < whole.strokes.size()) {
        findings.left_out(fmt::format("{} of {}, kilometres from the rest",
                                      counted(whole.strokes.size() - near.strokes.size(), "line"), sheet.file));
    }
    level.sketch = sketch_of(near);
    ignore_dimensions(level.sketch);
    level.flights = take_flights(level.sketch);
    level.walls = choose_walls(level.sketch, near.layers);
    return level;
}

bool has_rooms(const Level& level, const Sheet& sheet, Findings& findings) {
    if (!level.corners().empty()) return true;
    const Origin origin = findings.source(sheet.source);
    if (level.walls.layout.too_dense) {
        findings.diagnostics.error(
            origin, "it has too many lines, or crossings of lines, to find rooms among them",
            "leave out hatching and furniture with --layer NAME=ignore, or take a part with --crop");
        return false;
    }
    std::vector<Findings::Layer> fullest = findings.layers;
    std::ranges::stable_sort(fullest, std::greater(), &Findings::Layer::entities);
    std::vector<std::string> names;
    names.reserve(fullest.size());
    for (const Findings::Layer& layer : fullest) names.push_back(fmt::format("'{}' ({})", layer.name, layer.role));
    findings.diagnostics.error(
        origin, fmt::format("its walls enclose no room, with a unit of {:g} m", norm(sheet.move.x)),
        fmt::format("check the unit (--unit), and name the layers of walls with --layer NAME=wall; it has {}",
                    some_of(names)));
    return false;
}

// Floors that were cut from one sheet, or that do not lie over each other, are matched by their rooms' corners.
void stack(Level& level, const Level& below, const Sheet& sheet, const std::string& prefix, Findings& findings) {
    const std::vector<Point> own = level.corners();
    const std::vector<Point> others = below.corners();
    const Box box = bounds(own);
    if (sheet.aligned || bounds(others).contains(box.middle()) || box.contains(bounds(others).middle())) return;
    const Point shift = to_millimetres(best_shift(own, others));
    level.shift += shift;
    findings.guessed(
        fmt::format("{}Moved by ({:g}, {:g}) m, where its corners best match those below; --align sets this", prefix,
                    shift.x, shift.y));
}

bool is_basement(const Sheet& sheet) {
    const std::vector<Label>& labels = sheet.drawing.labels;
    const auto title = std::ranges::max_element(labels, {}, &Label::height);
    return speaks_of_a_basement(std::filesystem::path(sheet.file).stem().string()) ||
           (title != labels.end() && speaks_of_a_basement(title->text));
}

std::vector<Storey> storeys_of(const std::vector<Sheet>& sheets, Ids& ids) {
    int basements = 0;
    while (basements + 1 < std::ssize(sheets) && is_basement(sheets[basements])) ++basements;
    std::vector<Storey> storeys;
    for (int i = 0; i < std::ssize(sheets); ++i) {
        const int number = i - basements;
        const std::string id = ids.named(
            number == 0 ? "ground" : fmt::format("{}-{}", number < 0 ? "basement" : "floor", std::abs(number)));
        storeys.push_back(
            {id, sheets[i].file, sheets.size() > 1 ? fmt::format("Floor '{}': ", id) : "", number * storey_m});
    }
    return storeys;
}

void point_out_separate_plans(const FloorPlan& floor, const Sheet& sheet, Findings& findings) {
    constexpr double margin_m = 0.8;
    std::vector<Box> boxes;
    boxes.reserve(floor.rooms.size());
    for (const RoomPlan& room : floor.rooms) boxes.push_back(bounds(room.outline).grown(margin_m));
    std::vector<std::string> flags;
    std::vector<Box> plans;
    for (const std::vector<std::uint32_t>& group : groups_of(boxes)) {
        Box box;
        for (const std::uint32_t i : group) {
            box.add(sheet.move.undone(boxes[i].low));
            box.add(sheet.move.undone(boxes[i].high));
        }
        if (group.size() == 1) continue;
        plans.push_back(box);
        flags.push_back(
            fmt::format("--crop {:.1f},{:.1f},{:.1f},{:.1f}", box.low.x, box.low.y, box.high.x, box.high.y));
    }
    if (flags.size() > 1) {
        findings.separate_plans = plans;
        findings.guessed(
            fmt::format("The sheet's {} separate plans are all on the ground. If they are floors, give these from the "
                        "lowest up: {}",
                        flags.size(), some_of(flags)));
    }
}

void add_stairs(Plan& plan, const std::vector<Level>& levels, Ids& ids, Findings& findings) {
    constexpr std::array<std::string_view, 3> reasons{
        "follows the drawn treads", "is fitted to where a stair is drawn or named",
        "is made up, since no stair that is drawn joins them: move it to the real one"};
    std::vector<Proposal> arriving;
    for (std::size_t i = 1; i < levels.size(); ++i) {
        const FloorPlan& lower = plan.floors[i - 1];
        const FloorPlan& upper = plan.floors[i];
        arriving = propose_stairs(lower, upper, {levels[i - 1].stair_signs(), levels[i].stair_signs()}, arriving);
        if (arriving.empty())
            findings.left_out(fmt::format("A stair from '{}' to '{}', since none fits: check --align, or add one",
                                          lower.id, upper.id));
        for (const Proposal& proposal : arriving) {
            StairPlan stair = proposal.stair;
            stair.origin = findings.source(findings.name_of(lower.origin));
            stair.id = ids.numbered("stair");
            stair.width_m = std::floor(stair.width_m * 100 + 0.2) / 100;
            for (Point3& p : stair.path) p = {to_millimetres(Point(p)), to_millimetres(p.z)};
            findings.guessed(fmt::format("'{}' from '{}' to '{}', at ({:.1f}, {:.1f}), {}", stair.id, lower.id,
                                         upper.id, stair.path[0].x, stair.path[0].y,
                                         reasons.at(static_cast<std::size_t>(proposal.from))));
            plan.stairs.push_back(std::move(stair));
        }
    }
    if (levels.size() == 1 && !levels[0].stair_signs().lines.empty())
        findings.left_out("The stairs, since there is no other floor for them to lead to");
}

}  // namespace

std::optional<Plan> building_of(const std::vector<Sheet>& sheets, Findings& findings) {
    std::vector<Level> levels;
    std::set<std::string> guessed_walls;
    for (const Sheet& sheet : sheets) {
        levels.push_back(level_of(sheet, findings));
        guessed_walls.merge(levels.back().walls.guessed);
    }
    report_roles(guessed_walls, findings);
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (!has_rooms(levels[i], sheets[i], findings)) return std::nullopt;
    }
    if (const Point far = levels[0].shift; norm(far) > limits::coordinate_m / 2) {
        for (Level& level : levels) level.shift -= far;
        findings.guessed(fmt::format(
            "The point ({:.0f}, {:.0f}) m is the origin, since the plan is too far from its own", far.x, far.y));
    }

    Ids ids;
    Plan plan{.origin = findings.source(sheets[0].file)};
    std::vector<Storey> storeys = storeys_of(sheets, ids);
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        if (i > 0) stack(levels[i], levels[i - 1], sheets[i], storeys[i].prefix, findings);
        storeys[i].shift = levels[i].shift;
        plan.floors.push_back(
            floor_of(levels[i].walls.layout, levels[i].sketch, sheets[i].drawing.layers, storeys[i], ids, findings));
    }
    if (sheets.size() > 1) findings.guessed(fmt::format("The floors are {:g} m apart, in the order given", storey_m));
    if (sheets.size() == 1 && !sheets[0].cropped) point_out_separate_plans(plan.floors[0], sheets[0], findings);
    add_stairs(plan, levels, ids, findings);
    mend(plan, findings);
    if (std::ranges::any_of(plan.floors, [](const FloorPlan& floor) { return !floor.rooms.empty(); })) return plan;
    findings.diagnostics.error(plan.origin, "none of its rooms can be built",
                               "check the unit (--unit) and the layers' roles (--layer)");
    return std::nullopt;
}

}  // namespace muster::drawing
