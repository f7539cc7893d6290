#include "import/dxf_writer.hpp"

#include <fmt/core.h>

#include <numbers>

#include "core/maths.hpp"
#include "drill/drill.hpp"

namespace muster::dxf_test {

std::string Dxf::point(Point p, int code) const {
    return fmt::format("{}\n{}\n{}\n{}\n", code, place(p).x, code + 10, place(p).y);
}

Dxf& Dxf::add(const std::string& kind, const std::string& layer, const std::string& groups) {
    entities += fmt::format("0\n{}\n8\n{}\n{}", kind, layer, groups);
    return *this;
}

Dxf& Dxf::line(const std::string& layer, Point a, Point b) { return add("LINE", layer, point(a) + point(b, 11)); }

Dxf& Dxf::polyline(const std::string& layer, const std::vector<Point>& points, bool closed) {
    add("POLYLINE", layer, fmt::format("66\n1\n70\n{}\n", closed ? 1 : 0));
    for (const Point p : points) add("VERTEX", layer, point(p));
    return add("SEQEND", layer, "");
}

Dxf& Dxf::box(const std::string& layer, Point low, Point high) {
    return polyline(layer, {low, {high.x, low.y}, high, {low.x, high.y}}, true);
}

Dxf& Dxf::hatch(const std::string& layer, const std::vector<Box>& rings) {
    std::string groups = fmt::format("100\nAcDbHatch\n2\nSOLID\n70\n1\n71\n1\n91\n{}\n", rings.size());
    for (const Box& ring : rings) {
        groups += "92\n2\n72\n0\n73\n1\n93\n4\n" + point(ring.low) + point({ring.high.x, ring.low.y}) +
                  point(ring.high) + point({ring.low.x, ring.high.y}) + "97\n1\n330\n2F\n";
    }
    return add("HATCH", layer, groups + "75\n0\n76\n1\n98\n0\n");
}

Dxf& Dxf::text(const std::string& layer, Point at, const std::string& words) {
    return add("TEXT", layer, fmt::format("{}40\n{}\n1\n{}\n", point(at), 0.2 * per_metre, words));
}

Dxf& Dxf::swing(const std::string& layer, Point hinge, double width, double degrees, bool open_at_end, bool flattened) {
    const auto at = [&](double more) {
        return hinge + portable::direction((degrees + more) * std::numbers::pi / 180) * width;
    };
    line(layer, hinge, at(open_at_end ? 90 : 0));
    if (flattened) return polyline(layer, {at(0), at(15), at(30), at(45), at(60), at(75), at(90)});
    const double start = degrees + portable::angle(x_axis) * 180 / std::numbers::pi;
    return add("ARC", layer,
               fmt::format("{}40\n{}\n50\n{}\n51\n{}\n", point(hinge), width * per_metre, start, start + 90));
}

Dxf& Dxf::block(const std::string& name, const Dxf& content) {
    blocks +=
        fmt::format("0\nBLOCK\n8\n0\n2\n{}\n70\n0\n{}{}0\nENDBLK\n", name, content.point({0, 0}), content.entities);
    return *this;
}

std::string Dxf::bytes() const {
    const auto section = [](const char* name, const std::string& body) {
        return fmt::format("0\nSECTION\n2\n{}\n{}0\nENDSEC\n", name, body);
    };
    return section("HEADER", fmt::format("9\n$INSUNITS\n70\n{}\n", stated_unit)) + section("TABLES", tables) +
           section("BLOCKS", blocks) + section("ENTITIES", entities) + "0\nEOF\n";
}

Dxf& add_house(Dxf& dxf, const HouseLayers& layers) {
    dxf.polyline(layers.walls,
                 {{1.4, 5},
                  {0, 5},
                  {0, 0},
                  {4, 0},
                  {4, 1},
                  {4.1, 1},
                  {4.1, 0},
                  {10, 0},
                  {10, 3},
                  {10.3, 3},
                  {10.3, -0.3},
                  {-0.3, -0.3},
                  {-0.3, 5.3},
                  {1.4, 5.3}},
                 true);
    dxf.polyline(
        layers.walls,
        {{2.6, 5}, {4, 5}, {4, 1.9}, {4.1, 1.9}, {4.1, 5}, {10, 5}, {10, 4}, {10.3, 4}, {10.3, 5.3}, {2.6, 5.3}}, true);
    dxf.swing(layers.doors, {4, 1}, 0.9, 90, true, layers.flattened);
    dxf.swing(layers.doors, {10.3, 3}, 1, 0, false, layers.flattened);
    for (const double y : {5.0, 5.15, 5.3}) dxf.line(layers.windows, {1.4, y}, {2.6, y});
    return dxf.text(layers.names, {1.5, 3}, "Office")
        .text(layers.names, {1.5, 2.6}, "20.0 m2")
        .text(layers.names, {7, 3}, "Hall");
}

Dxf house(const HouseLayers& layers) {
    Dxf dxf;
    return add_house(dxf, layers);
}

std::string Result::counts() const {
    if (!imported) return said();
    return fmt::format("{} rooms, {} doors, {} exits, {} windows, {} unreachable", survey().rooms, survey().doors,
                       survey().exits, survey().windows, survey().unreachable_rooms.size());
}

const DoorPlan* Result::door_at(Point p) const {
    const auto door =
        std::ranges::find_if(floor().doors, [&](const DoorPlan& each) { return norm(each.at - p) < 0.1; });
    return door == floor().doors.end() ? nullptr : &*door;
}

bool Result::evacuates() const {
    Diagnostics diagnostics;
    World world = make_world(imported.value().scenario, 1, diagnostics).value();
    Events events;
    step(world, {.commands = {command::Alarm{}}}, events);
    for (int tick = 0; tick < 6000 && is_occupied(world); ++tick) step(world, {}, events);
    return headcount(world).total > 0 && headcount(world).out == headcount(world).total;
}

Result import_files(std::vector<PlanFile> files, ImportRequest request) {
    request.files = std::move(files);
    Result result;
    result.imported = import_scenario(request, result.findings);
    return result;
}

Result import_dxf(const Dxf& dxf, ImportRequest request) {
    return import_files({{"plan.dxf", dxf.bytes()}}, std::move(request));
}

}  // namespace muster::dxf_test
