#include "report/drill_plans.hpp"

#include <fmt/core.h>

#include "report/density_shades.hpp"
#include "report/floor_parts.hpp"
#include "report/html.hpp"
#include "report/plot.hpp"

namespace muster {
namespace {

constexpr std::size_t most_floors = 12;  // in the overview
constexpr std::size_t most_floors_of_a_way = 4;

// A few trainees differ in their dashes and carry their numbers. More than these could not be told apart anyway.
constexpr std::array<Pen, 6> trainee_pens{{{"#005a8f", "none", 2.2},
                                           {"#1c2128", "9 4", 2.2},
                                           {"#00785a", "2 3", 2.2},
                                           {"#8e2f8e", "12 3 2 3", 2.2},
                                           {"#a33c00", "5 5", 2.2},
                                           {"#4b4bd6", "14 3 2 3 2 3", 2.2}}};
constexpr Pen class_pen{"#005a8f", "none", 1.2};
constexpr Pen crowd_pen{"#79818b", "none", 0.6};
constexpr Pen best_pen{"#8fd6b4", "none", 7};
constexpr Marker start_marker{Marker::Shape::circle, "#1c2128", true};
constexpr Marker stop_marker{Marker::Shape::square, "#1c2128", false};
constexpr Marker fire_marker{Marker::Shape::diamond, "#c8102e", true};

// A way's unbroken stretches on each floor.
using Stretches = std::map<FloorId, std::vector<Ring>>;

Stretches by_floor(const Building& building, const std::vector<Vec3>& way) {
    Stretches stretches;
    if (way.empty()) return stretches;
    FloorId floor = floor_at(building, way.front().z);
    stretches[floor].push_back({Point(way.front())});
    for (std::size_t i = 1; i < way.size(); ++i) {
        const FloorId next = floor_at(building, (way[i - 1].z + way[i].z) / 2);
        if (next != floor) stretches[next].push_back({Point(way[i - 1])});
        floor = next;
        stretches[floor].back().emplace_back(way[i]);
    }
    return stretches;
}

// The floors of a way that are worth a plan: its first, its last, and those where it does more than pass on a stair.
void add_floors(const Building& building, const std::vector<Vec3>& way, std::vector<FloorId>& floors) {
    constexpr double landings_m = 10;
    std::map<FloorId, double> level_m;
    for (std::size_t i = 0; i < way.size(); ++i) {
        const FloorId floor = floor_at(building, way[i].z);
        if (i > 0 && std::abs(way[i].z - way[i - 1].z) < 0.1) level_m[floor] += norm(Vec2(way[i] - way[i - 1]));
        const bool worth = i == 0 || i + 1 == way.size() || level_m[floor] > landings_m;
        if (worth && std::ranges::count(floors, floor) == 0) floors.push_back(floor);
    }
}

std::string path_on(const PlanSheet& sheet, const Stretches& stretches, FloorId floor) {
    std::string data;
    if (const auto here = stretches.find(floor); here != stretches.end()) {
        for (const Ring& line : here->second) data += sheet.path(line);
    }
    return data;
}

void draw_line(PlanSheet& sheet, const std::string& data, const Pen& pen) {
    if (!data.empty()) sheet.add_drawing(fmt::format("<path d='{}' {}/>", data, stroke(pen)));
}

// Marks where a trainee began, and where they stopped if that was inside.
void draw_ends(PlanSheet& sheet, const DrillFacts& drill, const Track& track, FloorId floor) {
    const auto mark = [&](Vec3 at, const Marker& marker) {
        if (floor_at(drill.site.building, at.z) == floor) sheet.add_lettering(drawn(marker, sheet.pixel(Point(at))));
    };
    mark(track.points_m.front(), start_marker);
    if (drill.outcome.people[track.person].out == never) mark(track.points_m.back(), stop_marker);
}

// Marks where the fire began, if that was on this floor.
void draw_fire(PlanSheet& sheet, const DrillFacts& drill, FloorId floor) {
    const auto lit = std::ranges::find(drill.log.events, "ignited", &Event::kind);
    if (lit == drill.log.events.end()) return;
    const auto spot = drill.site.item_spots.find(lit->subject);
    if (spot == drill.site.item_spots.end() || spot->second.floor != floor) return;
    const Point pixel = sheet.pixel(spot->second.at);
    sheet.add_lettering(drawn(fire_marker, pixel));
    sheet.write(pixel - Point(0, 14), "strong halo", "Fire");
    sheet.keep_clear(pixel - Point(0, 7), 14);
}

void draw_density(PlanSheet& sheet, const FloorDensity& map, const Region& region) {
    std::array<std::string, shades.size()> paths;
    const auto shade_at = [&](std::size_t cell) { return shade_of(map.peak[cell] / 10.0); };
    for (std::size_t first = 0, end = 0; first < map.peak.size(); first = end) {
        for (end = first + 1; end % map.columns != 0 && shade_at(end) == shade_at(first);) ++end;
        if (shade_at(first) < 0) continue;
        const std::size_t row = first / map.columns;
        const Point low = Point(map.low_m) + Point(first % map.columns, row) * double{map.cell_m};
        paths.at(shade_at(first)) += sheet.box_path({low, low + Point(end - first, 1) * double{map.cell_m}});
    }
    draw_shades(sheet, paths, region);
}

Region ground_on(const Building& building, FloorId floor) {
    Region region;
    for (const Room& room : building.rooms) {
        if (room.floor == floor) region.insert(region.end(), room.floor_shape.begin(), room.floor_shape.end());
    }
    for (const StairRun& run : building.runs)
        std::ranges::move(stair_on(building, run, floor), std::back_inserter(region));
    return region;
}

// The path of an attendee, by their number.
struct Way {
    std::size_t number = 0;
    const Track* track = nullptr;
    Stretches stretches;
};

std::vector<Way> ways_of(const DrillFacts& drill) {
    std::vector<Way> ways;
    for (std::size_t i = 0; i < drill.attendees.size(); ++i) {
        const TraineeResult* body = main_body(drill.attendees[i]);
        if (const Track* track = body == nullptr ? nullptr : drill.track_of(*body))
            ways.push_back({i + 1, track, by_floor(drill.site.building, track->points_m)});
    }
    return ways;
}

// Returns the legend.
std::string draw_ways(PlanSheet& sheet, const DrillFacts& drill, const std::vector<Way>& ways, FloorId floor) {
    const bool few = ways.size() <= trainee_pens.size();
    std::string all;
    for (const Way& way : ways) all += path_on(sheet, way.stretches, floor);
    if (all.empty()) return "";
    draw_line(sheet, all, {"#fff", "none", few ? 4.2 : 2.4});
    std::string keys;
    if (!few) {
        draw_line(sheet, all, class_pen);
        keys = line_key(class_pen, "Real attendees");
    }
    for (std::size_t i = 0; i < ways.size(); ++i) {
        if (!ways[i].stretches.contains(floor)) continue;
        draw_ends(sheet, drill, *ways[i].track, floor);
        if (!few) continue;
        draw_line(sheet, path_on(sheet, ways[i].stretches, floor), trainee_pens.at(i));
        sheet.number(ways[i].stretches.at(floor).front().front(), ways[i].number, trainee_pens.at(i).colour);
        keys += named_key(trainee_pens.at(i),
                          fmt::format("{}. {}", ways[i].number, drill.attendees[ways[i].number - 1].name));
    }
    return keys + marker_key(start_marker, "Start") +
           (drill.real.out < drill.real.total() ? marker_key(stop_marker, "Stopped inside") : "");
}

// Those that were used, from the lowest up. Of too many, those with an exit, a trainee or the densest crowd stay.
std::vector<const FloorDensity*> floors_that_matter(const DrillFacts& drill, const std::vector<Way>& ways) {
    const Building& building = drill.site.building;
    std::vector<FloorId> needed;
    for (const Way& way : ways) add_floors(building, way.track->points_m, needed);
    for (const Exit& exit : building.exits) needed.push_back(floor_at(building, exit.elevation_m));
    std::vector<const FloorDensity*> floors;
    floors.reserve(drill.review.density.size());
    for (const FloorDensity& map : drill.review.density) floors.push_back(&map);
    std::ranges::stable_sort(floors, std::greater(), [&](const FloorDensity* map) {
        return std::pair(std::ranges::count(needed, FloorId{map->floor}) > 0, std::ranges::max(map->peak));
    });
    floors.resize(std::min(floors.size(), most_floors));
    std::ranges::sort(floors, {}, &FloorDensity::floor);
    return floors;
}

}  // namespace

void DrillPlans::draw_doors(PlanSheet& sheet, FloorId floor) const {
    const Building& building = drill_.site.building;
    sheet.draw_walls();
    sheet.draw_exits([&](const Exit& exit) { return drill_.locked_at_last.contains(exit.id) ? "locked" : ""; });
    for (const Opening& door : building.openings) {
        if (door.floor == floor && drill_.locked_at_last.contains(door.id) && !find_exit(building, door.id))
            sheet.draw_cross(sheet.pixel(door.middle().middle()));
    }
}

std::string DrillPlans::overview() {
    const Building& building = drill_.site.building;
    const std::vector<Way> ways = ways_of(drill_);
    const std::vector<const FloorDensity*> floors = floors_that_matter(drill_, ways);
    if (floors.empty()) return "";
    std::vector<Stretches> crowd;
    crowd.reserve(drill_.review.crowd.size());
    for (const Track& track : drill_.review.crowd) crowd.push_back(by_floor(building, track.points_m));

    std::string markup = html::note(
        "Shading is the highest density that each spot had for 5 s, with trainees and simulated people alike. "
        "Triangles are exits, crosses are doors that were locked at the end, and a stair is on the floor that it rises "
        "from." +
        std::string(ways.empty() ? "" : " Each trainee’s way is set against the best under Attendees.") +
        (floors.size() < drill_.review.density.size()
             ? fmt::format(" Of the {} floors that were used, these are the {} with an exit, a trainee or the densest "
                           "crowd.",
                           drill_.review.density.size(), floors.size())
             : ""));
    const bool two_abreast = floors.size() > 1 && fits_half_a_page(building);
    for (const FloorDensity* map : floors) {
        const FloorId floor{map->floor};
        PlanSheet sheet(shapes_, building, floor, two_abreast ? 450 : 920, 440);
        sheet.draw_building();
        draw_density(sheet, *map, ground_on(building, floor));
        std::string paths;
        for (const Stretches& stretches : crowd) paths += path_on(sheet, stretches, floor);
        sheet.add_drawing("<g opacity='0.45'>");
        draw_line(sheet, paths, crowd_pen);
        sheet.add_drawing("</g>");
        draw_doors(sheet, floor);
        draw_fire(sheet, drill_, floor);
        std::string keys = draw_ways(sheet, drill_, ways, floor);
        if (!paths.empty()) {
            keys += line_key(crowd_pen, crowd.size() < drill_.simulated.total()
                                            ? fmt::format("Simulated people (a sample of {})", crowd.size())
                                            : "Simulated people");
        }
        if (const int peak = std::ranges::max(map->peak); peak > 0)
            keys += fmt::format("<br>{} Highest here: {:.1f}", shade_keys(), peak / 10.0);
        sheet.name_rooms();
        sheet.draw_scale();
        const std::string figure = html::figure(sheet.svg("Paths and density"), keys);
        markup += two_abreast ? fmt::format("<div class='half'>{}</div>\n", figure) : figure;
    }
    return markup;
}

const PlanSheet& DrillPlans::small_sheet(FloorId floor) {
    const auto [entry, fresh] = small_sheets_.try_emplace(floor, shapes_, drill_.site.building, floor, 450, 190);
    PlanSheet& sheet = entry->second;
    if (fresh) {
        sheet.draw_building();
        draw_doors(sheet, floor);
        draw_fire(sheet, drill_, floor);
        sheet.name_rooms();
        sheet.draw_scale();
        sheet.share();
    }
    return sheet;
}

std::string DrillPlans::way_of(const TraineeResult& body) {
    const Building& building = drill_.site.building;
    const Track* track = drill_.track_of(body);
    if (track == nullptr || building.floors.size() == 0) return "";
    std::vector<FloorId> floors;
    add_floors(building, track->points_m, floors);
    add_floors(building, body.best_path, floors);
    const std::size_t left_out = floors.size() - std::min(floors.size(), most_floors_of_a_way);
    while (floors.size() > most_floors_of_a_way) floors.erase(floors.begin() + most_floors_of_a_way / 2);

    const Stretches walked = by_floor(building, track->points_m);
    const Stretches best = by_floor(building, body.best_path);
    std::string markup;
    for (const FloorId floor : floors) {
        PlanSheet sheet = small_sheet(floor);
        sheet.add_drawing("<g opacity='0.8'>");
        draw_line(sheet, path_on(sheet, best, floor), best_pen);
        sheet.add_drawing("</g>");
        draw_line(sheet, path_on(sheet, walked, floor), trainee_pens[0]);
        draw_ends(sheet, drill_, *track, floor);
        markup += fmt::format("<div class='half'>{}</div>\n", sheet.svg("Their way and the best"));
    }
    std::string keys = marker_key(start_marker, "Start") + line_key(trainee_pens[0], "Their way");
    if (!best.empty()) keys += line_key(best_pen, "The best way");
    if (drill_.outcome.people[body.person].out == never) keys += marker_key(stop_marker, "Stopped inside");
    if (left_out > 0) keys += fmt::format("Not shown: {}.", html::counted(left_out, "more floor", "more floors"));
    return html::figure(markup, keys);
}

}  // namespace muster
