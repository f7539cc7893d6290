// Writes the rooms, fittings and stairs down as a plan, in the file's coordinates and with the ground at elevation 0.

#include <fmt/core.h>

#include "building/dimensions.hpp"
#include "core/limits.hpp"
#include "import/ifc_names.hpp"
#include "import/ifc_works.hpp"
#include "import/rounding.hpp"
#include "schema/text.hpp"

namespace muster::ifc {
namespace {

class Drawer {
public:
    Drawer(Works& works, const std::string& file, Findings& findings)
        : works_(works), file_(file), findings_(findings), shift_(works.site.origin) {
        if (norm(shift_) < limits::coordinate_m / 2) return;
        shift_ = Point(0);
        findings.guessed("the plan is moved to the origin, since the file's coordinates are beyond any map's");
    }

    FloorPlan floor(std::size_t index) {
        const Level& level = works_.levels[index];
        FloorPlan plan{.origin = origin(), .elevation_m = elevation(level.z_m)};
        std::vector<double> heights_m;
        for (const Space& space : works_.spaces) {
            if (space.level == index && !space.gone) heights_m.push_back(to_millimetres(space.height_m));
        }
        if (heights_m.empty()) return plan;
        plan.height_m = quantile(heights_m, 0.5);
        if (level.storey != nullptr) plan.name = level.storey->name;
        std::string id = plan.name.empty() ? "floor" : schema::lower_case(plan.name);
        std::ranges::replace(id, ' ', '-');
        plan.id = works_.new_id(id);
        for (const Space& space : works_.spaces) {
            if (space.level == index && !space.gone) plan.rooms.push_back(room(space, plan));
        }
        for (const Fitting& fitting : works_.fittings) {
            if (upper_room(fitting).level == index) add_fitting(fitting, plan);
        }
        for (const Partition& wall : works_.partitions) {
            if (works_.spaces[wall.room].level != index) continue;
            plan.obstacles.push_back(
                {.origin = origin(), .outline = ring(wall.outline), .height_m = to_millimetres(wall.height_m)});
        }
        return plan;
    }

    StairPlan stair(const Stairway& way) {
        StairPlan plan{origin(), numbered(way.element->kind == Kind::ramp ? "ramp" : "stair"),
                       std::min(std::floor(way.width_m * 100 + 0.3) / 100, 50.0)};
        for (const Point3 p : way.path) plan.path.emplace_back(point(Point(p)), elevation(p.z));
        plan.exit = plan.outdoor = way.exit;
        return plan;
    }

private:
    Origin origin() { return findings_.source(file_); }
    double elevation(double z_m) const { return to_millimetres(z_m - works_.ground_m); }
    Point point(Point p) const { return to_millimetres(p + shift_); }
    std::string numbered(const std::string& kind) { return works_.new_id(fmt::format("{}-{}", kind, ++counts_[kind])); }

    Ring ring(Ring corners) const {
        for (Point& p : corners) p = point(p);
        return corners;
    }

    RoomPlan room(const Space& space, const FloorPlan& floor) {
        RoomPlan plan{
            .origin = origin(), .id = space.id, .outline = ring(space.shape.outline), .outdoor = space.outdoor};
        if (space.element != nullptr) {
            if (space.element->title != space.id) plan.name = space.element->title;
            plan.use = use_named(space.element->title + " " + space.element->name);
        }
        for (const Ring& hole : space.shape.holes) plan.holes.push_back(ring(hole));
        for (const Ring& hole : space.voids) plan.voids.push_back(ring(hole));
        if (elevation(space.z_m) != floor.elevation_m) plan.elevation_m = elevation(space.z_m);
        if (to_millimetres(space.height_m) != floor.height_m) plan.height_m = to_millimetres(space.height_m);
        for (const std::size_t other : space.open_to) {
            if (!works_.spaces[other].gone) plan.open_to.push_back(works_.spaces[other].id);
        }
        return plan;
    }

    // The one from whose floor a sill is measured.
    const Space& upper_room(const Fitting& fitting) const {
        const Space& room = works_.spaces[fitting.room];
        return fitting.other && works_.spaces[*fitting.other].z_m > room.z_m ? works_.spaces[*fitting.other] : room;
    }

    void add_fitting(const Fitting& fitting, FloorPlan& floor) {
        const Space& room = upper_room(fitting);
        const Point at = point(fitting.span.middle() + fitting.outward() * (fitting.wall_m / 2));
        const double width_m = std::clamp(std::floor(fitting.span.length() * 200 + 1e-3) / 200, 0.1, 50.0);
        std::vector<std::string> joins;
        if (fitting.other && fitting.wall_m > thickest_wall_m - drawing_error_m)
            joins = {works_.spaces[fitting.room].id, works_.spaces[*fitting.other].id};
        const double top_m = std::min({fitting.heights_m.high - room.z_m, room.height_m, 30.0});
        if (fitting.kind == Kind::window) {
            const double sill_m = std::clamp(fitting.heights_m.low - room.z_m, 0.0, std::max(top_m - 0.1, 0.0));
            floor.windows.push_back({.origin = origin(),
                                     .id = numbered("window"),
                                     .at = at,
                                     .width_m = width_m,
                                     .sill_m = to_millimetres(sill_m),
                                     .height_m = to_millimetres(std::max(top_m - sill_m, 0.1)),
                                     .joins = joins});
            return;
        }
        const bool leaf = fitting.kind == Kind::door;
        DoorPlan door{.origin = origin(),
                      .id = numbered(!leaf          ? "doorway"
                                     : fitting.exit ? "exit"
                                                    : "door"),
                      .at = at,
                      .width_m = width_m,
                      .height_m = to_millimetres(std::max(top_m, lowest_passage_m)),
                      .joins = joins};
        if (fitting.exit) door.exit = true;
        door.self_closing = leaf && fitting.element->self_closing;
        floor.doors.push_back(std::move(door));
    }

    Works& works_;
    const std::string& file_;
    Findings& findings_;
    Point shift_;
    std::map<std::string, int> counts_;
};

}  // namespace

Plan draw_plan(Works& works, const std::string& file, Findings& findings) {
    std::vector<std::size_t> upward(works.levels.size());
    for (std::size_t i = 0; i < upward.size(); ++i) upward[i] = i;
    std::ranges::sort(upward, {}, [&](std::size_t level) { return works.levels[level].z_m; });
    Drawer drawer(works, file, findings);
    Plan plan{.origin = findings.source(file)};
    for (const std::size_t level : upward) {
        if (FloorPlan floor = drawer.floor(level); !floor.rooms.empty()) plan.floors.push_back(std::move(floor));
    }
    for (const Stairway& stair : works.stairs) plan.stairs.push_back(drawer.stair(stair));
    return plan;
}

}  // namespace muster::ifc
