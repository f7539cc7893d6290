#pragma once

#include <map>
#include <set>

#include "import/drawing_rooms.hpp"
#include "import/findings.hpp"

namespace muster::drawing {

// Hands out ids that are unique in one building.
class Ids {
public:
    std::string named(const std::string& wanted);   // "hall", then "hall-2"
    std::string numbered(const std::string& kind);  // "door-1", then "door-2"

private:
    std::string counted_on(const std::string& stem, int from);

    std::set<std::string> taken_;
    std::map<std::string, int> last_;
};

// Where a layout goes in the building.
struct Storey {
    std::string id;
    std::string file;
    std::string prefix;  // of what is said about it
    double elevation_m = 0;
    Point shift{0};  // from the layout's coordinates to the scenario's
};

// Names the rooms, and says what was found. Each room, door and window gets an origin of its own.
FloorPlan floor_of(const Layout& layout, const Sketch& sketch, const std::vector<Layer>& layers, const Storey& storey,
                   Ids& ids, Findings& findings);

}  // namespace muster::drawing
