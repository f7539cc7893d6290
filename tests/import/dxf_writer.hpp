#pragma once

#include <string>
#include <vector>

#include "import/import.hpp"

// Small DXF files for tests, and what importing them gives.
namespace muster::dxf_test {

// Takes metres, and writes them as `per_metre` units from `origin`.
struct Dxf {
    double per_metre = 1;
    Point origin{0};
    Point x_axis{1, 0};
    int stated_unit = 0;  // $INSUNITS
    std::string tables;
    std::string blocks;
    std::string entities;

    Point place(Point p) const { return (origin + x_axis * p.x + left_of(x_axis) * p.y) * per_metre; }
    std::string point(Point p, int code = 10) const;

    Dxf& add(const std::string& kind, const std::string& layer, const std::string& groups);
    Dxf& line(const std::string& layer, Point a, Point b);
    Dxf& polyline(const std::string& layer, const std::vector<Point>& points, bool closed = false);  // of release 12
    Dxf& box(const std::string& layer, Point low, Point high);
    Dxf& hatch(const std::string& layer, const std::vector<Box>& rings);
    Dxf& text(const std::string& layer, Point at, const std::string& words);
    // A leaf, and a quarter circle anticlockwise from `degrees`. The leaf stands at its end, or at its start.
    Dxf& swing(const std::string& layer, Point hinge, double width, double degrees, bool open_at_end = true,
               bool flattened = false);
    Dxf& block(const std::string& name, const Dxf& content);

    std::string bytes() const;
};

struct HouseLayers {
    std::string walls = "A-WALL";
    std::string doors = "A-DOOR";
    std::string windows = "A-GLAZ";
    std::string names = "A-ANNO-TEXT";
    bool flattened = false;
};

// An office of 4 by 5 m and a hall of 5.9 by 5 m, with walls of two lines. The door between them is at (4.05, 1.45),
// the exit at (10, 3.5) and the office's window at (2, 5).
Dxf& add_house(Dxf& dxf, const HouseLayers& layers = {});
Dxf house(const HouseLayers& layers = {});

struct Result {
    std::optional<Imported> imported;
    Findings findings;

    const Survey& survey() const { return imported.value().survey; }
    const Plan& plan() const { return imported.value().scenario.building; }
    const FloorPlan& floor(std::size_t index = 0) const { return plan().floors.at(index); }
    std::string said() const { return findings.describe() + findings.list(); }
    std::string counts() const;  // "2 rooms, 2 doors, 1 exits, 1 windows, 0 unreachable", or the errors
    const DoorPlan* door_at(Point p) const;
    bool evacuates() const;  // whether a drill gets all its people out
};

Result import_files(std::vector<PlanFile> files, ImportRequest request = {});
Result import_dxf(const Dxf& dxf, ImportRequest request = {});

inline constexpr const char* house_counts = "2 rooms, 2 doors, 1 exits, 1 windows, 0 unreachable";

}  // namespace muster::dxf_test
