#include "import/drawing_unit.hpp"

#include <fmt/core.h>

#include "core/maths.hpp"
#include "import/drawing_arcs.hpp"
#include "import/drawing_lines.hpp"

namespace muster::drawing {
namespace {

constexpr std::array<std::pair<double, std::string_view>, 7> units{{{1, "metres"},
                                                                    {0.001, "millimetres"},
                                                                    {0.01, "centimetres"},
                                                                    {0.0254, "inches"},
                                                                    {0.3048, "feet"},
                                                                    {0.1, "decimetres"},
                                                                    {0.9144, "yards"}}};
constexpr std::size_t common_units = 5;  // the others count only if the header states them

// The usual sizes, and the weights below, are ours.
constexpr Interval leaf_m{0.6, 1.2};
constexpr Interval thickness_m{0.07, 0.55};
constexpr double usual_site_m = 25;
constexpr double usual_wall_m = 5;
constexpr double usual_door_m = 1.1;

// In the drawing's unit; 0 where there is nothing to measure.
struct Sizes {
    std::vector<double> swings;
    double door = 0;
    double wall = 0;
    double thickness = 0;
    double site = 0;   // across the middle four fifths of the lines
    double floor = 0;  // across the outline of what can be walked on
};

// The length of the line at which half of their whole length is reached.
double typical_length(std::vector<Edge>& lines) {
    std::ranges::stable_sort(lines, std::greater(), &Edge::length);
    double rest = 0;
    for (const Edge& line : lines) rest += line.length() / 2;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        rest -= lines[i].length();
        // A frame, or one stray line, does not decide.
        if (rest <= 0) return lines[std::max(i, std::min<std::size_t>(lines.size() / 20, 8))].length();
    }
    return 0;
}

// The median distance from a long line to the next that runs beside it.
double typical_thickness(const std::vector<Edge>& longest_first) {
    const std::size_t count = std::min<std::size_t>(longest_first.size(), 500);
    std::vector<double> distances;
    for (std::size_t i = 0; i < count; ++i) {
        const Edge& line = longest_first[i];
        double nearest = line.length() / 4;
        for (std::size_t j = 0; j < count; ++j) {
            const double off = std::abs(offset_from(line, longest_first[j].middle()));
            if (off > line.length() / 1000 && off < nearest && parallel(line, longest_first[j]) &&
                beside(line, longest_first[j]).length() > line.length() / 2)
                nearest = off;
        }
        if (nearest < line.length() / 4) distances.push_back(nearest);
    }
    std::ranges::sort(distances);
    return distances.size() > count / 3 ? distances[distances.size() / 2] : 0;
}

double typical_span(const std::vector<Edge>& lines) {
    Point span(0);
    for (const int axis : {0, 1}) {
        std::vector<double> places;
        for (const Edge& line : lines) places.insert(places.end(), {line.a[axis], line.b[axis]});
        std::ranges::sort(places);
        if (!places.empty()) span[axis] = places[places.size() - 1 - places.size() / 10] - places[places.size() / 10];
    }
    return norm(span);
}

Sizes sizes_in(const Drawing& drawing) {
    Sizes sizes;
    std::vector<Edge> walls;
    std::vector<Edge> unnamed;
    std::vector<Edge> doors;
    std::vector<double> unnamed_swings;
    Box floor;
    for (const Stroke& stroke : drawing.strokes) {
        const Role role = drawing.role_of(stroke);
        const bool opens = role == Role::door || role == Role::opening;
        const bool bounds = role == Role::wall || role == Role::room || role == Role::floor;
        if (!opens && !bounds && role != Role::unknown) continue;
        for (const Arc& arc : arcs_in(stroke.points)) {
            if (opens || (arc.degrees > 80 && arc.degrees < 100))
                (opens ? sizes.swings : unnamed_swings).push_back(arc.radius);
        }
        for (std::size_t i = 1; i < stroke.points.size() && role != Role::opening; ++i) {
            (bounds ? walls : opens ? doors : unnamed).push_back({stroke.points[i - 1], stroke.points[i]});
            if (role == Role::floor) floor.add(stroke.points[i]);
        }
    }
    if (sizes.swings.empty()) {
        sizes.swings = unnamed_swings;
        sizes.door = typical_length(doors);
    }
    if (walls.size() <= std::min<std::size_t>(unnamed.size() / 20, 30)) walls = std::move(unnamed);
    sizes.site = typical_span(walls);
    sizes.wall = typical_length(walls);
    sizes.thickness = typical_thickness(walls);
    if (!floor.empty()) sizes.floor = std::max(floor.size().x, floor.size().y);
    return sizes;
}

std::vector<double> leaves_in(const Sizes& sizes, double unit) {
    std::vector<double> leaves;
    for (const double radius : sizes.swings) {
        if (leaf_m.contains(radius * unit)) leaves.push_back(radius * unit);
    }
    std::ranges::sort(leaves);
    return leaves;
}

// Half the square of how many times `spread` a size is from the usual, on a logarithmic scale.
double oddness(double size, double usual, double spread) {
    const double steps = size > 0 ? portable::log(size / usual) / spread : 0;
    return steps * steps / 2;
}

std::string_view name_of(double unit) {
    const auto known = std::ranges::find(units, unit, [](const auto& each) { return each.first; });
    return known == units.end() ? "another unit" : known->second;
}

}  // namespace

UnitChoice judge_unit(const Drawing& drawing, std::optional<double> expected) {
    const Sizes sizes = sizes_in(drawing);
    if (Interval{2, 1000}.contains(sizes.floor)) return {1, "The unit is metres, as JuPedSim's layers have it"};
    double most_leaves = 2;
    for (const auto& [unit, name] : units)
        most_leaves = std::max(most_leaves, static_cast<double>(leaves_in(sizes, unit).size()));
    UnitChoice choice;
    double most = std::numeric_limits<double>::lowest();
    for (std::size_t i = 0; i < units.size(); ++i) {
        const double unit = units.at(i).first;
        const bool stated = expected == unit;
        const double merit = 4 * static_cast<double>(leaves_in(sizes, unit).size()) / most_leaves +
                             (thickness_m.contains(sizes.thickness * unit) ? 1 : 0) + (stated ? 1.5 : 0) -
                             oddness(sizes.site * unit, usual_site_m, 1.5) -
                             oddness(sizes.wall * unit, usual_wall_m, 1) -
                             oddness(sizes.door * unit, usual_door_m, 0.6);
        if ((stated || i < common_units) && merit > most) std::tie(most, choice.metres) = std::pair(merit, unit);
    }
    const std::vector<double> leaves = leaves_in(sizes, choice.metres);
    const double door_m = leaves.empty() ? sizes.door * choice.metres : leaves[leaves.size() / 2];
    const bool as_stated = drawing.stated_unit_m == choice.metres;
    choice.doubtful = !as_stated && leaves.empty();
    choice.reason = fmt::format(
        "The unit is {}, {}. In it, a typical {}wall is {:.1f} m long", name_of(choice.metres),
        as_stated               ? "as the header says"
        : drawing.stated_unit_m ? fmt::format("although the header says {}", name_of(*drawing.stated_unit_m))
                                : "which the header does not state",
        door_m > 0 ? fmt::format("door is {:.2f} m wide and a typical ", door_m) : "", sizes.wall * choice.metres);
    return choice;
}

}  // namespace muster::drawing
