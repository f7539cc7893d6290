#include "import/ifc_writer.hpp"

#include <fmt/core.h>

#include <utility>

namespace muster::test {
namespace {

std::string listed(const std::vector<int>& lines) {
    std::string text;
    for (const int line : lines) text += fmt::format("{}#{}", text.empty() ? "" : ",", line);
    return "(" + text + ")";
}

}  // namespace

Prism box(double x0, double y0, double x1, double y1, double low_m, double high_m) {
    return {rectangle({x0, y0}, {x1, y1}).outline, low_m, high_m};
}

std::vector<Prism> straight_flight(Point from, Point direction, double width_m, double low_m, double high_m,
                                   int risers) {
    std::vector<Prism> treads;
    for (int i = 1; i < risers; ++i) {
        const double z_m = blend(low_m, high_m, static_cast<double>(i) / risers);
        const Edge going{from + direction * (0.25 * (i - 1)), from + direction * (0.25 * i)};
        treads.push_back({strip(going, width_m).outline, z_m - 0.05, z_m});
    }
    return treads;
}

IfcWriter::IfcWriter(IfcOptions options) : options_(std::move(options)) {
    const double stated_m = options_.stated_unit_m > 0 ? options_.stated_unit_m : options_.unit_m;
    int unit = line(fmt::format("IFCSIUNIT(*,.LENGTHUNIT.,{},.METRE.)", stated_m == 0.001 ? ".MILLI." : "$"));
    if (stated_m != 1 && stated_m != 0.001) {
        const int measure = line(fmt::format("IFCMEASUREWITHUNIT(IFCRATIOMEASURE({}),#{})", stated_m, unit));
        const int exponents = line("IFCDIMENSIONALEXPONENTS(1,0,0,0,0,0,0)");
        unit = line(fmt::format("IFCCONVERSIONBASEDUNIT(#{},.LENGTHUNIT.,'FOOT',#{})", exponents, measure));
    }
    const int units = line(fmt::format("IFCUNITASSIGNMENT((#{}))", unit));
    context_ = line(fmt::format("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-05,#{},$)", axes(Point3(0))));
    const int project = rooted("IFCPROJECT", "Project", fmt::format("$,$,$,(#{}),#{}", context_, units));
    placement_ = line(fmt::format("IFCLOCALPLACEMENT($,#{})", axes(options_.site, {0, 0, 1}, {options_.east, 0})));
    building_ = rooted("IFCBUILDING", "Building", fmt::format("$,#{},$,$,.ELEMENT.,$,$,$", placement_));
    aggregate(project, {building_});
}

int IfcWriter::line(const std::string& entity) {
    lines_.push_back(entity);
    return static_cast<int>(lines_.size());
}

int IfcWriter::rooted(const std::string& type, const std::string& name, const std::string& rest) {
    return line(fmt::format("{}('{:022}',$,'{}',$,{})", type, lines_.size(), name, rest));
}

std::string IfcWriter::length(double metres) const { return fmt::format("{:.6f}", metres / options_.unit_m); }

int IfcWriter::axes(Point3 origin, Point3 z, Point3 x) {
    const auto direction = [&](Point3 d) {
        return line(fmt::format("IFCDIRECTION(({:.9f},{:.9f},{:.9f}))", d.x, d.y, d.z));
    };
    const int point =
        line(fmt::format("IFCCARTESIANPOINT(({},{},{}))", length(origin.x), length(origin.y), length(origin.z)));
    const int up = direction(z);
    return line(fmt::format("IFCAXIS2PLACEMENT3D(#{},#{},#{})", point, up, direction(x)));
}

int IfcWriter::extrusion(const Ring& profile, int axes, double depth_m) {
    std::vector<int> points;
    for (const Point p : profile)
        points.push_back(line(fmt::format("IFCCARTESIANPOINT(({},{}))", length(p.x), length(p.y))));
    points.push_back(points.front());
    const int curve = line("IFCPOLYLINE(" + listed(points) + ")");
    const int area = line(fmt::format("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,#{})", curve));
    return line(fmt::format("IFCEXTRUDEDAREASOLID(#{},#{},#{},{})", area, axes, line("IFCDIRECTION((0.,0.,1.))"),
                            length(depth_m)));
}

int IfcWriter::solid(const Prism& prism) {
    return extrusion(prism.outline, axes({0, 0, prism.low_m}), prism.high_m - prism.low_m);
}

std::string IfcWriter::shape(const std::vector<int>& solids) {
    if (solids.empty()) return fmt::format("$,#{},$", placement_);
    const int body = line(fmt::format("IFCSHAPEREPRESENTATION(#{},'Body','SweptSolid',{})", context_, listed(solids)));
    return fmt::format("$,#{},#{}", placement_, line(fmt::format("IFCPRODUCTDEFINITIONSHAPE($,$,(#{}))", body)));
}

int IfcWriter::storey(const std::string& name, double z_m) {
    const int placement = line(fmt::format("IFCLOCALPLACEMENT(#{},#{})", placement_, axes({0, 0, z_m})));
    storey_ = rooted("IFCBUILDINGSTOREY", name, fmt::format("$,#{},$,$,.ELEMENT.,{}", placement, length(z_m)));
    aggregate(building_, {storey_});
    return storey_;
}

int IfcWriter::space(const std::string& name, const std::string& title, const Prism& prism) {
    const std::string body = shape(prism.outline.empty() ? std::vector<int>{} : std::vector{solid(prism)});
    const int space = rooted("IFCSPACE", name, fmt::format("{},'{}',.ELEMENT.,.INTERNAL.,$", body, title));
    aggregate(storey_, {space});
    return space;
}

int IfcWriter::product(const std::string& type, const std::vector<int>& solids) {
    const int id = rooted(type, "", shape(solids) + (options_.schema == "IFC4" ? ",$,$" : ",$"));
    rooted("IFCRELCONTAINEDINSPATIALSTRUCTURE", "", fmt::format("(#{}),#{}", id, storey_));
    return id;
}

int IfcWriter::element(const std::string& type, const std::vector<Prism>& shapes) {
    std::vector<int> solids;
    solids.reserve(shapes.size());
    for (const Prism& prism : shapes) solids.push_back(solid(prism));
    return product(type, solids);
}

int IfcWriter::ramp(const Box& plan, double low_m, double high_m) {
    const Ring side{{plan.low.x, low_m - 0.2}, {plan.high.x, high_m - 0.2}, {plan.high.x, high_m}, {plan.low.x, low_m}};
    return product("IFCRAMPFLIGHT", {extrusion(side, axes({0, plan.high.y, 0}, {0, -1, 0}), plan.size().y)});
}

int IfcWriter::opening(int wall, const Prism& prism) {
    const int opening = element("IFCOPENINGELEMENT", {prism});
    rooted("IFCRELVOIDSELEMENT", "", fmt::format("#{},#{}", wall, opening));
    return opening;
}

int IfcWriter::filling(const std::string& type, int wall, const Prism& prism) {
    const int filling = element(type, {prism});
    if (wall != 0) rooted("IFCRELFILLSELEMENT", "", fmt::format("#{},#{}", opening(wall, prism), filling));
    return filling;
}

void IfcWriter::aggregate(int whole, const std::vector<int>& parts) {
    rooted("IFCRELAGGREGATES", "", fmt::format("#{},{}", whole, listed(parts)));
}

void IfcWriter::mark(int door, const std::string& property) {
    const int value = line(fmt::format("IFCPROPERTYSINGLEVALUE('{}',$,IFCBOOLEAN(.T.),$)", property));
    const int set = rooted("IFCPROPERTYSET", "Pset_DoorCommon", listed({value}));
    rooted("IFCRELDEFINESBYPROPERTIES", "", fmt::format("(#{}),#{}", door, set));
}

std::vector<int> IfcWriter::walls_round(double x0, double y0, double x1, double y1, double low_m, double high_m) {
    return {wall(box(x0 - 0.2, y0 - 0.2, x1 + 0.2, y0, low_m, high_m)), wall(box(x1, y0, x1 + 0.2, y1, low_m, high_m)),
            wall(box(x0 - 0.2, y1, x1 + 0.2, y1 + 0.2, low_m, high_m)), wall(box(x0 - 0.2, y0, x0, y1, low_m, high_m))};
}

std::string IfcWriter::text() const {
    std::string text = fmt::format(
        "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
        "FILE_SCHEMA(('{}'));\nENDSEC;\nDATA;\n",
        options_.schema);
    for (std::size_t i = 0; i < lines_.size(); ++i) text += fmt::format("#{}={};\n", i + 1, lines_[i]);
    return text + "ENDSEC;\nEND-ISO-10303-21;\n";
}

}  // namespace muster::test
