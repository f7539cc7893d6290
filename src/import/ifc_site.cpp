// Brings the elements of all files to one scale and one origin.

#include <fmt/core.h>

#include "core/limits.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

struct Unit {
    std::string_view name;
    double metres;
};
constexpr std::array<Unit, 5> units{
    {{"metres", 1}, {"millimetres", 0.001}, {"centimetres", 0.01}, {"feet", 0.3048}, {"inches", 0.0254}}};

std::string name_of(double metres) {
    for (const Unit& unit : units) {
        if (std::abs(unit.metres / metres - 1) < 1e-3) return std::string(unit.name);
    }
    return fmt::format("units of {:g} m", metres);
}

// The stated unit, unless doors, or else rooms or walls, would be far from their usual height in it.
double judged_unit(const std::vector<Element>& elements, double stated) {
    struct Yardstick {
        Kind kind;
        double usual_m;
        Interval believable_m;
    };
    for (const Yardstick& yardstick : {Yardstick{Kind::door, 2.1, {1.1, 6}}, Yardstick{Kind::space, 2.8, {0.95, 50}},
                                       Yardstick{Kind::wall, 2.8, {0.2, 50}}}) {
        std::vector<double> heights_m;
        for (const Element& element : elements) {
            if (element.kind == yardstick.kind && element.heights_m.length() > 0)
                heights_m.push_back(element.heights_m.length());
        }
        if (heights_m.empty()) continue;
        const double height_m = quantile(heights_m, 0.5);
        if (yardstick.believable_m.contains(height_m)) return stated;
        for (const Unit& unit : units) {
            if (Interval{0.7, 1.5}.contains(height_m / stated * unit.metres / yardstick.usual_m)) return unit.metres;
        }
    }
    return stated;
}

void settle_unit(std::vector<Element>& elements, const PlanFile& file, std::optional<double> given,
                 Findings& findings) {
    const double stated = elements.front().stated_m > 0 ? elements.front().stated_m : 1;
    const double unit = given ? *given : judged_unit(elements, stated);
    if (unit == stated) return;
    for (Element& element : elements) element.transform(unit / stated, Point3(0));
    if (given) return;
    findings.guessed(
        fmt::format("{} is in {}, by the height of its doors and rooms, although it states {}; --unit overrides this",
                    file.name, name_of(unit), name_of(stated)));
}

// An opening shows where a door is better than its leaf, which may have trim or stand open. But one opening can hold a
// door and the windows beside it.
void adopt_openings(std::vector<Element>& elements) {
    std::map<std::uint64_t, const Element*> openings;
    for (const Element& element : elements) {
        if (element.kind == Kind::opening && element.has_shape()) openings.emplace(element.line, &element);
    }
    const auto length_m = [](const Element& element) { return tightest_slot(corners_of(element)).length_m; };
    for (Element& element : elements) {
        const auto found = openings.find(element.owner);
        if (found == openings.end() || (element.kind != Kind::door && element.kind != Kind::window)) continue;
        const Element& opening = *found->second;
        if (element.has_shape() &&
            (length_m(opening) > length_m(element) + 0.6 || !opening.box.meets(element.box.grown(0.3)))) {
            element.owner = 0;
            continue;
        }
        element.triangles = opening.triangles;
        element.transform(1, Point3(0));
    }
}

// The median, which stray elements cannot move, in whole metres.
Point3 middle_of(const std::vector<Element>& elements) {
    for (const Kind kind : {Kind::space, Kind::wall}) {
        std::array<std::vector<double>, 3> all;
        for (const Element& element : elements) {
            if (element.kind != kind || !element.has_shape()) continue;
            all[0].push_back(std::round(element.box.middle().x));
            all[1].push_back(std::round(element.box.middle().y));
            all[2].push_back(std::round(element.heights_m.low));
        }
        if (!all[0].empty()) return {quantile(all[0], 0.5), quantile(all[1], 0.5), quantile(all[2], 0.5)};
    }
    return Point3(0);
}

}  // namespace

std::optional<Site> read_site(const ImportRequest& request, std::optional<double> unit, Ledger& ledger,
                              Findings& findings) {
    Site site;
    for (std::size_t file = 0; file < request.files.size(); ++file) {
        std::optional<std::vector<Element>> elements = parse(request.files[file], findings);
        if (!elements) return std::nullopt;
        settle_unit(*elements, request.files[file], unit, findings);
        adopt_openings(*elements);
        for (Element& element : *elements) {
            element.file = file;
            site.elements.push_back(std::move(element));
        }
    }
    site.origin = middle_of(site.elements);
    constexpr double reach_m = 0.45 * limits::site_size_m;
    const Box near = Box::around(Point(0), reach_m);
    for (Element& element : site.elements) {
        element.transform(1, -site.origin);
        const bool in_reach = near.contains(element.box.low) && near.contains(element.box.high) &&
                              element.heights_m.low > -reach_m && element.heights_m.high < reach_m;
        if (!element.has_shape() || in_reach) continue;
        ledger.left_out("shape", "more than 2 km from the rest", fmt::format("#{}", element.line));
        element.triangles.clear();
        element.transform(1, Point3(0));
    }
    return site;
}

}  // namespace muster::ifc
