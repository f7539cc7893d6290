#include "import/drawing_floor.hpp"

#include <fmt/core.h>

#include "building/dimensions.hpp"
#include "import/drawing_words.hpp"
#include "import/rounding.hpp"
#include "schema/text.hpp"

namespace muster::drawing {
namespace {

using From = Opening::From;

// Some drawings give each room a layer, whose name is then the room's.
std::map<std::string, Box> room_layers(const Sketch& sketch, const std::vector<Layer>& layers) {
    std::map<std::string, Box> boxes;
    for (std::size_t i = 0; i < sketch.pieces.size(); ++i) {
        if (sketch.pieces[i].role != Role::room) continue;
        Box& box = boxes[layers[sketch.pieces[i].layer].name];
        box.add(sketch.lines[i].a);
        box.add(sketch.lines[i].b);
    }
    if (boxes.size() < 2) boxes.clear();
    return boxes;
}

std::string name_of(const Polygon& shape, const Sketch& sketch, const std::vector<Layer>& layers,
                    const std::map<std::string, Box>& outlines) {
    const Box box = bounds(shape.outline);
    std::vector<Label> inside;
    for (const Label& label : sketch.labels) {
        if (box.contains(label.at) && contains(shape, label.at)) inside.push_back(label);
    }
    // A number that recurs is a type of door or window.
    std::erase_if(inside, [&](const Label& label) {
        return is_room_number(label.text) && std::ranges::count(sketch.labels, label.text, &Label::text) > 1;
    });
    std::ranges::stable_sort(inside, {}, [&](const Label& label) { return norm(label.at - box.middle()); });
    std::string name = name_among(std::move(inside), layers);
    if (!name.empty()) return name;
    double least = 0.25 * norm(box.size());
    for (const auto& [layer, outline] : outlines) {
        const double apart = norm(outline.low - box.low) + norm(outline.high - box.high);
        if (apart < least) std::tie(least, name) = std::pair(apart, layer.substr(layer.find_last_of("$|") + 1));
    }
    return name;
}

Ring placed(Ring ring, Point shift) {
    for (Point& p : ring) p = to_millimetres(p + shift);
    return ring;
}

std::string places(const std::vector<Point>& points, Point shift) {
    std::vector<std::string> words;
    words.reserve(points.size());
    for (const Point p : points) words.push_back(fmt::format("({:.1f}, {:.1f})", p.x + shift.x, p.y + shift.y));
    return some_of(words);
}

void report(const Layout& layout, const FloorPlan& floor, const Storey& storey, Findings& findings) {
    const auto doors_from = [&](From from, bool only_outer) {
        std::vector<Point> doors;
        for (const Opening& door : layout.seating.openings) {
            if (!door.window && door.from == from && !(only_outer && door.other)) doors.push_back(door.middle());
        }
        return doors;
    };
    const auto say = [&](Findings::Remark::Kind kind, const std::vector<Point>& points, std::string_view what) {
        if (!points.empty())
            findings.remarks.push_back(
                {kind, fmt::format("{}{}: at {}", storey.prefix, what, places(points, storey.shift))});
    };
    const auto named = std::ranges::count_if(floor.rooms, [](const RoomPlan& room) { return !room.name.empty(); });
    findings.found(fmt::format("{}{}, {} with a name; {}, {} with a swing; {}", storey.prefix,
                               counted(floor.rooms.size(), "room"), named, counted(floor.doors.size(), "door"),
                               doors_from(From::swing, false).size(), counted(floor.windows.size(), "window")));
    std::vector<std::string> exits;
    for (const DoorPlan& door : floor.doors) {
        if (door.exit) exits.push_back(fmt::format("'{}' at ({:.1f}, {:.1f})", door.id, door.at.x, door.at.y));
    }
    if (!exits.empty())
        findings.found(fmt::format("{}{}: {}", storey.prefix, counted(exits.size(), "exit"), some_of(exits)));

    using enum Findings::Remark::Kind;
    if (const std::size_t gaps = doors_from(From::gap, false).size() - doors_from(From::gap, true).size(); gaps > 0)
        findings.guessed(fmt::format("{}Gaps in inner walls are doorways: {}", storey.prefix, gaps));
    if (storey.elevation_m == 0)
        say(guessed, doors_from(From::gap, true), "Empty gaps in outer walls are exits, and not windows");
    say(guessed, doors_from(From::mark, true), "Marked exits are in the nearest outer wall");
    say(guessed, layout.porches, "What has a single line for its outer wall is outdoors");
    say(left_out, layout.seating.stray_swings, "Door swings that part no room from another or from the outside");
    say(left_out, layout.seating.stray_exits, "Marked exits with no outer wall near them");
    if (layout.doorless > 0) {
        findings.left_out(fmt::format("{}{} with no door, too small for a room or apart from the building",
                                      storey.prefix, counted(layout.doorless, "closed shape")));
    }
}

// A room's name in the open is the sign of a wall that was not closed.
void report_open_rooms(const Layout& layout, const Sketch& sketch, const std::vector<Layer>& layers,
                       const Storey& storey, Findings& findings) {
    Box building;
    for (const Opening& opening : layout.seating.openings) building.add(opening.middle());
    std::vector<std::string> names;
    for (const Label& label : sketch.labels) {
        const auto is_outside = [&](const Space& space) {
            return space.kind == Space::Kind::outside && contains(space.shape, label.at);
        };
        if (layers[label.layer].role != Role::ignore && building.contains(label.at) &&
            use_of(label.text) != RoomUse::general && speaks_of_a_room(label.text) &&
            std::ranges::any_of(layout.spaces, is_outside))
            names.push_back(fmt::format("{} at {}", schema::quoted(label.text), places({label.at}, storey.shift)));
    }
    if (!names.empty())
        findings.left_out(fmt::format(
            "{}Names of rooms that lie outside the walls: {}. If a room is missing, check the layers' roles",
            storey.prefix, some_of(names)));
}

}  // namespace

std::string Ids::counted_on(const std::string& stem, int from) {
    int& last = last_.emplace(stem, from - 1).first->second;
    std::string id;
    do {
        id = fmt::format("{}-{}", stem, ++last);
    } while (!taken_.insert(id).second);
    return id;
}

std::string Ids::named(const std::string& wanted) {
    return taken_.insert(wanted).second ? wanted : counted_on(wanted, 2);
}
std::string Ids::numbered(const std::string& kind) { return counted_on(kind, 1); }

FloorPlan floor_of(const Layout& layout, const Sketch& sketch, const std::vector<Layer>& layers, const Storey& storey,
                   Ids& ids, Findings& findings) {
    FloorPlan floor{.origin = findings.source(storey.file), .id = storey.id, .elevation_m = storey.elevation_m};
    const std::map<std::string, Box> outlines = room_layers(sketch, layers);
    std::vector<std::string> room_ids(layout.spaces.size());
    for (std::size_t i = 0; i < layout.spaces.size(); ++i) {
        const Polygon& shape = layout.spaces[i].shape;
        if (layout.spaces[i].kind != Space::Kind::room) continue;
        const std::string name = name_of(shape, sketch, layers, outlines);
        const std::string stem = id_from(name);
        room_ids[i] = stem.empty() || stem.size() > 100 ? ids.numbered("room") : ids.named(stem);
        RoomPlan room{findings.source(storey.file), room_ids[i], name, use_of(name),
                      placed(shape.outline, storey.shift)};
        for (const Ring& hole : shape.holes) room.holes.push_back(placed(hole, storey.shift));
        floor.rooms.push_back(std::move(room));
    }
    std::vector<Point> aloft;
    for (const Opening& opening : layout.seating.openings) {
        const Origin origin = findings.source(storey.file);
        const Point at = to_millimetres((opening.other ? opening.middle() : opening.line.middle()) + storey.shift);
        const double width = std::floor(opening.line.length() * 100 + 0.2) / 100;
        std::vector<std::string> joins;
        if (opening.other && opening.thickness_m > thickest_wall_m - drawing_error_m)
            joins = {room_ids[opening.room], room_ids[*opening.other]};
        const bool leads_out = !opening.window && !opening.other;
        const bool is_exit = leads_out && (storey.elevation_m == 0 || opening.from == From::mark);
        if (leads_out && !is_exit) aloft.push_back(opening.middle());
        if (opening.window || (leads_out && !is_exit)) {
            floor.windows.push_back(
                {.origin = origin, .id = ids.numbered("window"), .at = at, .width_m = width, .joins = joins});
        } else {
            floor.doors.push_back({.origin = origin,
                                   .id = ids.numbered(is_exit ? "exit" : "door"),
                                   .at = at,
                                   .width_m = width,
                                   .joins = joins,
                                   .exit = is_exit ? std::optional(true) : std::nullopt});
        }
    }
    report(layout, floor, storey, findings);
    report_open_rooms(layout, sketch, layers, storey, findings);
    if (!aloft.empty()) {
        findings.guessed(fmt::format("{}Openings to the outside are windows, since this is not the ground floor: at {}",
                                     storey.prefix, places(aloft, storey.shift)));
    }
    return floor;
}

}  // namespace muster::drawing
