#pragma once

#include <string>
#include <vector>

#include "building/polygon.hpp"

// Writes small IFC files, from upright prisms measured in metres.
namespace muster::test {

struct Prism {
    Ring outline;
    double low_m = 0;
    double high_m = 0;
};
Prism box(double x0, double y0, double x1, double y1, double low_m, double high_m);

struct IfcOptions {
    std::string schema = "IFC4";
    double unit_m = 1;         // in which it is written: 1, 0.001 or 0.3048
    double stated_unit_m = 0;  // if it claims another
    Point3 site{0};
    Point east{1, 0};  // the building's x axis on the site
};

// Each adding function returns the number of the line that it adds. Elements go on the latest storey.
class IfcWriter {
public:
    explicit IfcWriter(IfcOptions options = {});

    int storey(const std::string& name, double z_m);
    int space(const std::string& name, const std::string& title, const Prism& prism);
    int wall(const Prism& shape) { return element("IFCWALL", {shape}); }
    int slab(const Prism& shape) { return element("IFCSLAB", {shape}); }
    int element(const std::string& type, const std::vector<Prism>& shapes);
    int ramp(const Box& plan, double low_m, double high_m);  // rising along x

    int opening(int wall, const Prism& prism);
    // In an opening of its own shape, or without a wall related only to the storey.
    int door(int wall, const Prism& shape) { return filling("IFCDOOR", wall, shape); }
    int window(int wall, const Prism& shape) { return filling("IFCWINDOW", wall, shape); }
    void aggregate(int whole, const std::vector<int>& parts);
    void mark(int door, const std::string& property);

    // Four walls 0.2 m thick round a rectangle: south, east, north and west.
    std::vector<int> walls_round(double x0, double y0, double x1, double y1, double low_m, double high_m);

    std::string text() const;

private:
    int line(const std::string& entity);
    int rooted(const std::string& type, const std::string& name, const std::string& rest);
    int filling(const std::string& type, int wall, const Prism& prism);
    int product(const std::string& type, const std::vector<int>& solids);
    int solid(const Prism& prism);
    int extrusion(const Ring& profile, int axes, double depth_m);
    int axes(Point3 origin, Point3 z = {0, 0, 1}, Point3 x = {1, 0, 0});
    std::string shape(const std::vector<int>& solids);
    std::string length(double metres) const;

    IfcOptions options_;
    std::vector<std::string> lines_;
    int context_ = 0;
    int placement_ = 0;
    int building_ = 0;
    int storey_ = 0;
};

// Treads from a first riser at `from`, each 0.25 m deep, with a last riser of the same height up to `high_m`.
std::vector<Prism> straight_flight(Point from, Point direction, double width_m, double low_m, double high_m,
                                   int risers);

}  // namespace muster::test
