#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/grid.hpp"
#include "core/ids.hpp"
#include "signals/layout.hpp"
#include "signals/program.hpp"
#include "streets/line.hpp"

// A SUMO network.
namespace muster::streets {

enum class RoadId : std::uint32_t {};  // what SUMO calls an edge
enum class LaneId : std::uint32_t {};
enum class SignalId : std::uint32_t {};  // a controller, which may serve several nodes

// One link of one signal.
struct Movement {
    SignalId signal = none<SignalId>;
    std::uint32_t link = 0;

    explicit operator bool() const { return signal != none<SignalId>; }
    auto operator<=>(const Movement&) const = default;
};

struct Connection {
    LaneId to{};
    LaneId via = none<LaneId>;  // within the junction
    signals::Turn turn = signals::Turn::straight;
    Movement movement;
};

struct Lane {
    std::string id;
    RoadId road{};
    Line shape;  // of a walking area, its outline
    double width_m = 0;
    double length_m = 0;  // as SUMO counts, which may differ from the shape's
    double speed_m_per_s = 0;
    bool cars = false;
    bool engines = false;
    bool walkers = false;
    bool cycles = false;
    std::vector<Connection> onward;
    Movement crossing;  // if it is a crossing with a signal
};

struct Road {
    enum class Kind : std::uint8_t { street, internal, crossing, walking_area };
    std::string id;
    std::string name;
    Kind kind = Kind::street;
    std::string from;  // nodes
    std::string to;
    int priority = 0;
    std::vector<LaneId> lanes;  // from the kerb
    std::string crosses;        // of a crossing: the ids of roads, with spaces around each
};

struct Node {
    Line shape;
    bool carriageway = false;
};

struct Signal {
    signals::Layout layout;
    Point at{0};
    std::string type;  // of its `tlLogic`
    double offset_s = 0;
    std::vector<signals::Phase> phases;
    std::vector<Line> paths;  // by link: from the stop line across the junction
};

struct Network {
    Column<RoadId, Road> roads;
    Column<LaneId, Lane> lanes;
    std::vector<Node> nodes;
    Column<SignalId, Signal> signals;
    std::map<std::string, RoadId, std::less<>> road_ids;
    bool left_hand = false;
    bool from_a_map = false;  // Muster has converted it from OpenStreetMap
    std::string copyright;    // of that map
    std::string projection;
    Point projection_offset{0};
    Box bounds;
    BoxIndex lane_index;

    std::optional<SignalId> find_signal(std::string_view id) const;
    double kerb_side() const { return left_hand ? 1 : -1; }  // in which `left_of` a lane's heading finds its kerb
    bool has_lane_for(RoadId road, bool Lane::* user) const;
    LaneId kerb_lane(RoadId road) const;  // the first that a car or an engine may use
    bool is_on_carriageway(Point p, double margin_m = 0) const;

    void move(const Placement& placement);  // and works out `bounds` and `lane_index`
};

// The text of a .net.xml. Nothing, and an error at `origin`, if it is broken or has no roads.
std::optional<Network> read_network(std::string_view xml, Origin origin, Diagnostics& diagnostics);

}  // namespace muster::streets
