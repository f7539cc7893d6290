// Opens rooms to each other where no wall stands between them.

#include <fmt/core.h>

#include "building/dimensions.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

constexpr double step_m = 0.05;
constexpr double narrowest_way_m = 0.5;
constexpr double thinnest_wall_m = 0.045;
constexpr double widest_doorway_m = 3;

// A stretch along which two rooms face each other, all open or all walled.
struct Stretch {
    Edge span;  // on the first room's face
    double gap_m;
    bool open;
};

bool is_open(Works& works, Point at, Point outward, double gap_m, double z_m) {
    constexpr double beyond_m = 0.22;  // spaces that end in the middle of a wall hide its faces
    if (works.fabric.blocks({at - outward * beyond_m, at + outward * (gap_m + beyond_m)}, z_m)) return false;
    return works.fabric.has_walls() || gap_m < thinnest_wall_m;
}

void add_stretches(Works& works, const Edge& face, const Edge& other, double z_m, std::vector<Stretch>& stretches) {
    constexpr double least_facing = 0.95;
    const Point along = face.direction();
    const Point outward = -left_of(along);
    if (dot(along, other.direction()) > -least_facing) return;
    const auto local = [&](Point p) { return Point(dot(p - face.a, along), dot(p - face.a, outward)); };
    const Edge far{local(other.b), local(other.a)};
    const Interval shares = shares_within(far.a.y, far.b.y, {-drawing_error_m, thickest_wall_m - 0.005});
    const Interval shared = Interval{far.at(shares.low).x, far.at(shares.high).x}.within({0, face.length()});
    if (shares.length() <= 0 || shared.length() < step_m) return;
    const int steps = static_cast<int>(std::ceil(shared.length() / step_m));
    for (int i = 0; i < steps; ++i) {
        const auto at = [&](double step) { return blend(shared.low, shared.high, step / steps); };
        const double gap_m = std::max(far.at((at(i + 0.5) - far.a.x) / (far.b.x - far.a.x)).y, 0.0);
        const bool open = is_open(works, face.a + along * at(i + 0.5), outward, gap_m, z_m);
        if (i == 0 || stretches.back().open != open) stretches.push_back({{face.a + along * at(i)}, gap_m, open});
        stretches.back().span.b = face.a + along * at(i + 1);
    }
}

// `open_to` takes away the whole wall between two rooms, so what stands of it comes back as obstacles.
void keep_wall(Works& works, std::size_t room, std::size_t other, const Stretch& wall) {
    constexpr double proud_m = 0.01;
    const Point along = wall.span.direction();
    std::vector<Interval> doors;
    for (const Fitting& door : works.fittings) {
        const bool between = (door.room == room && door.other == other) || (door.room == other && door.other == room);
        if (between && door.kind != Kind::window &&
            std::abs(cross(along, door.span.middle() - wall.span.a)) < thickest_wall_m)
            doors.push_back(extent({door.span.a - wall.span.a, door.span.b - wall.span.a}, along));
    }
    const Point start = wall.span.a - left_of(along) * (wall.gap_m / 2);
    for (const Interval part : gaps_in({0, wall.span.length()}, doors, 0.3)) {
        const Polygon shape = strip({start + along * part.low, start + along * part.high}, wall.gap_m + 2 * proud_m);
        const double height_m = std::min({works.spaces[room].height_m, works.spaces[other].height_m, 50.0});
        works.partitions.push_back({room, shape.outline, height_m});
    }
}

void open_pair(Works& works, std::size_t room, std::size_t other) {
    Space& a = works.spaces[room];
    const Space& b = works.spaces[other];
    const double z_m = std::max(a.z_m, b.z_m);
    if (std::min(a.ceiling_m(), b.ceiling_m()) < z_m + lowest_passage_m) return;
    std::vector<Stretch> stretches;
    const std::vector<Edge> far = edges_of(b.shape);
    for (const Edge& face : edges_of(a.shape)) {
        const Box reach = Box::around(face, thickest_wall_m);
        for (const Edge& edge : far) {
            if (reach.meets(Box::around(edge, 0))) add_stretches(works, face, edge, z_m, stretches);
        }
    }
    const bool level = std::abs(a.z_m - b.z_m) <= highest_step_m;
    double open_m = 0;
    double widest_m = 0;
    bool only_doorways = level;
    for (const Stretch& stretch : stretches) {
        if (!stretch.open) continue;
        open_m += stretch.span.length();
        widest_m = std::max(widest_m, stretch.span.length());
        if (stretch.span.length() >= narrowest_way_m)
            only_doorways &= stretch.gap_m >= thinnest_wall_m && stretch.span.length() <= widest_doorway_m;
    }
    const auto is_wall = [](const Stretch& stretch) { return !stretch.open && stretch.span.length() > 0.3; };
    if (open_m < narrowest_way_m || (widest_m < narrowest_way_m && std::ranges::any_of(stretches, is_wall))) return;
    if (only_doorways && std::ranges::any_of(stretches, is_wall)) {
        for (const Stretch& way : stretches) {
            Fitting doorway{Kind::opening, nullptr, way.span, way.gap_m, {z_m, z_m + headroom_m}, room, other};
            if (way.open && way.span.length() >= narrowest_way_m && make_room_for(works, doorway))
                works.fittings.push_back(doorway);
        }
        return;
    }
    a.open_to.insert(other);
    works.ledger.guessed("pair", "of rooms open to each other, with no wall between",
                         fmt::format("{} and {}", a.id, b.id));
    for (const Stretch& stretch : stretches) {
        if (!stretch.open && level) keep_wall(works, room, other, stretch);
    }
}

}  // namespace

void open_spaces(Works& works) {
    const BoxIndex index = works.index_spaces();
    std::set<std::pair<std::size_t, std::size_t>> with_doors;
    for (const Fitting& fitting : works.fittings) {
        if (fitting.other) with_doors.insert(std::minmax(fitting.room, *fitting.other));
    }
    for (std::size_t i = 0; i < works.spaces.size(); ++i) {
        for (const std::size_t j : index.meeting(works.spaces[i].box().grown(thickest_wall_m))) {
            const Space& a = works.spaces[i];
            const Space& b = works.spaces[j];
            if (j <= i || a.gone || b.gone || a.open_to.contains(j) || b.open_to.contains(i)) continue;
            // In a model without walls, a door is the only sign of one.
            if (works.fabric.has_walls() || !with_doors.contains({i, j})) open_pair(works, i, j);
        }
    }
}

}  // namespace muster::ifc
