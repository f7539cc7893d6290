// Finds the rooms on either side of each door and window, from where it stands. Space boundaries are not read: half of
// all files have none, and those of the others miss doors in curtain walls.

#include "building/dimensions.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

constexpr double parallel = 0.94;  // the cosine of 20 degrees
constexpr double face_reach_m = 0.5;

// A stretch of a room's outline beside a slot, in that slot's own coordinates.
struct Face {
    std::size_t room;
    double side;  // 1 if the room is to the slot's left, -1 if to its right
    Interval along_m;
    double offset_m;
    bool level;  // with the foot of a door
};

struct Sides {
    const Face* near = nullptr;
    const Face* far = nullptr;
    Interval along_m;
};

// How much of a wall near an opening runs in a direction.
double wall_along(const Element& wall, const Element& opening, const Slot& slot) {
    double length_m = 0;
    for (const double z_m : {opening.heights_m.middle(), opening.heights_m.high + 0.03}) {
        for (const Edge& edge : section(wall, z_m)) {
            if (edge.distance(slot.centre) <= std::max(slot.length_m, slot.depth_m))
                length_m += std::abs(dot(edge.b - edge.a, slot.along));
        }
    }
    return length_m;
}

std::vector<Face> faces_by(const Works& works, const BoxIndex& index, const Slot& slot, Interval heights, bool window) {
    const Interval width{-slot.length_m / 2, slot.length_m / 2};
    const double reach_m = slot.depth_m / 2 + face_reach_m;
    std::vector<Face> faces;
    for (const std::uint32_t room : index.meeting(Box::around(slot.line(), reach_m))) {
        const Space& space = works.spaces[room];
        const double shared_m = heights.within({space.z_m, space.ceiling_m()}).length();
        if (space.gone || shared_m < std::min(heights.length() / 2, window ? 0.3 : 1.0)) continue;
        const bool level = window || std::abs(space.z_m - heights.low) <= highest_step_m + 0.1;
        const std::size_t first = faces.size();
        for (const Edge& edge : edges_of(space.shape)) {
            const double heading = dot(edge.direction(), slot.along);
            const Interval along =
                Interval::between(dot(edge.a - slot.centre, slot.along), dot(edge.b - slot.centre, slot.along))
                    .within(width);
            if (std::abs(heading) < parallel || along.length() < 0.005) continue;
            const double offset_m =
                cross(slot.along, edge.nearest(slot.centre + slot.along * along.middle()) - slot.centre);
            const double side = heading > 0 ? 1 : -1;
            if (!Interval{-slot.depth_m / 2 - 0.3, reach_m}.contains(offset_m * side)) continue;
            // The pieces of a curved wall are one face.
            const auto continued =
                std::find_if(faces.begin() + static_cast<std::ptrdiff_t>(first), faces.end(), [&](const Face& f) {
                    return f.side == side && std::abs(f.offset_m - offset_m) < 0.15 &&
                           f.along_m.within(along).length() > -0.002 && std::abs(heading) < 0.99999;
                });
            if (continued == faces.end()) {
                faces.push_back({room, side, along, offset_m, level});
            } else {
                continued->along_m = {std::min(continued->along_m.low, along.low),
                                      std::max(continued->along_m.high, along.high)};
            }
        }
    }
    return faces;
}

// Two faces are better than one, wide ones than narrow ones, and near ones than far ones.
Sides best_sides(const std::vector<Face>& faces, const Slot& slot, bool window) {
    const double least_m = std::min(window ? 0.3 : 0.45, 0.8 * slot.length_m);
    Sides best;
    double best_score = std::numeric_limits<double>::lowest();
    const auto consider = [&](const Face& near, const Face* far) {
        const Interval along = far != nullptr ? near.along_m.within(far->along_m) : near.along_m;
        const double wall_m = far != nullptr ? (near.offset_m - far->offset_m) * near.side : 0;
        if (along.length() < least_m || wall_m < -drawing_error_m || !near.level) return;
        const double score = (far == nullptr ? 0
                              : far->level   ? 3
                                             : 2) +
                             along.length() / slot.length_m - wall_m / 2 -
                             std::abs(near.offset_m + (far != nullptr ? far->offset_m : 0)) / 4;
        if (score <= best_score) return;
        best_score = score;
        best = {&near, far, along};
    };
    for (const Face& near : faces) {
        consider(near, nullptr);
        for (const Face& far : faces) {
            if (far.side != near.side) consider(near, &far);
        }
    }
    return best;
}

bool stands_inside_a_room(const Works& works, const BoxIndex& index, const Slot& slot, double z_m) {
    const Point across = left_of(slot.along) * (slot.depth_m / 2 + 0.1);
    return std::ranges::any_of(index.meeting(Box::around(slot.centre, 0)), [&](std::uint32_t room) {
        const Space& space = works.spaces[room];
        return !space.gone && Interval{space.z_m, space.ceiling_m()}.contains(z_m) &&
               contains(space.shape, slot.centre + across) && contains(space.shape, slot.centre - across);
    });
}

// Why it cannot be fitted, or nothing.
std::string_view fit(Works& works, const BoxIndex& index, const Element& element) {
    const bool window = element.kind == Kind::window;
    if (!element.has_shape()) return "with no shape that can be read";
    const Slot slot = slot_of(works, element);
    if (element.heights_m.length() < (window ? 0.15 : lowest_passage_m + 0.01) ||
        slot.length_m < (window ? 0.15 : 0.45))
        return window ? "too small, or lying in a roof" : "too small to walk through";

    const std::vector<Face> faces = faces_by(works, index, slot, element.heights_m, window);
    const Sides sides = best_sides(faces, slot, window);
    const bool one_room = sides.far == nullptr || sides.far->room == sides.near->room;
    if (one_room && stands_inside_a_room(works, index, slot, element.heights_m.middle()) &&
        (sides.far == nullptr || slot.length_m < 0.75 || window)) {
        return window ? "in a roof, or within one room" : "within one room, as a cubicle's";
    }
    if (sides.near == nullptr) return "with no room on either side";

    const auto on_face = [&](double along_m) {
        return slot.centre + slot.along * along_m + left_of(slot.along) * sides.near->offset_m;
    };
    Fitting fitting{element.kind, &element, {on_face(sides.along_m.low), on_face(sides.along_m.high)}};
    if (sides.near->side < 0) std::swap(fitting.span.a, fitting.span.b);
    fitting.heights_m = element.heights_m;
    fitting.room = sides.near->room;
    if (sides.far != nullptr) {
        fitting.other = sides.far->room;
        fitting.wall_m = std::max((sides.near->offset_m - sides.far->offset_m) * sides.near->side, 0.0);
    }
    if (element.kind == Kind::opening) {
        const Edge through{fitting.span.middle() - fitting.outward() * 0.1,
                           fitting.span.middle() + fitting.outward() * std::max(fitting.wall_m + 0.1, 0.6)};
        const bool is_a_way =
            element.heights_m.length() >= 1.8 && !works.fabric.blocks(through, works.spaces[fitting.room].z_m);
        // Ways through thinner walls show when the rooms are opened to each other.
        if (!is_a_way || (fitting.other && fitting.wall_m <= thickest_wall_m)) return "no doorway";
    }
    if (!make_room_for(works, fitting)) return "in the place of another door or window";
    works.fittings.push_back(fitting);
    return {};
}

}  // namespace

// An opening can be deeper than it is wide, and a leaf can be drawn standing open.
Slot slot_of(const Works& works, const Element& element) {
    constexpr double trim_m = 0.3;
    const Element* opening = element.kind == Kind::opening ? &element : works.find(element.file, element.owner);
    const Ring corners = corners_of(element);
    Slot slot = tightest_slot(corners);
    if (norm(element.axis) > 0.9) {
        Slot stated = slot_along(corners, unit(element.axis));
        const double excess_m = stated.length_m - element.stated_m;
        if (element.stated_m > 0 && excess_m > 0 && excess_m < trim_m && opening == nullptr)
            stated.length_m = element.stated_m;
        const bool is_width = element.stated_m > 0 ? std::abs(excess_m) < trim_m
                                                   : opening == nullptr && stated.length_m > 0.7 * slot.length_m;
        if (is_width) return stated;
    }
    const Element* wall = opening != nullptr ? works.find(opening->file, opening->owner) : nullptr;
    const Slot turned = slot_along(corners, left_of(slot.along));
    return wall != nullptr && wall_along(*wall, element, turned) > wall_along(*wall, element, slot) ? turned : slot;
}

bool make_room_for(const Works& works, Fitting& fitting) {
    const Point along = fitting.span.direction();
    for (const Fitting& other : works.fittings) {
        const bool same_rooms = (other.room == fitting.room && other.other == fitting.other) ||
                                (other.other == fitting.room && fitting.other == other.room);
        if (!same_rooms || std::abs(dot(other.span.direction(), along)) < parallel ||
            std::abs(cross(along, other.span.middle() - fitting.span.a)) > fitting.wall_m + 0.2) {
            continue;
        }
        const Interval taken = extent({other.span.a - fitting.span.a, other.span.b - fitting.span.a}, along);
        const double length_m = fitting.span.length();
        const double shared_m = taken.within({0, length_m}).length();
        const double shared_height_m = other.heights_m.within(fitting.heights_m).length();
        if (shared_m < 0.005 || shared_height_m < 0.005) continue;
        if (shared_m < 0.4 * length_m && (taken.low <= 0 || taken.high >= length_m)) {
            if (taken.low <= 0)
                fitting.span.a += along * shared_m;
            else
                fitting.span.b -= along * shared_m;
        } else if (fitting.kind == Kind::window && fitting.heights_m.high > other.heights_m.high + 0.15) {
            fitting.heights_m.low = other.heights_m.high;
        } else {
            return false;
        }
    }
    return true;
}

void fit_doors_and_windows(Works& works) {
    const BoxIndex index = works.index_spaces();
    std::set<const Element*> taken;
    for (const Kind kind : {Kind::door, Kind::window}) {
        for (const Element* element : works.all(kind)) {
            taken.insert(works.find(element->file, element->owner));
            const std::string_view why = fit(works, index, *element);
            if (!why.empty()) works.ledger.left_out(kind == Kind::door ? "door" : "window", why, works.label(*element));
        }
    }
    for (const Element* opening : works.all(Kind::opening)) {
        if (!taken.contains(opening)) fit(works, index, *opening);
    }
}

}  // namespace muster::ifc
