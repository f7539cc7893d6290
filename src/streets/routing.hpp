#pragma once

#include "streets/network.hpp"

namespace muster::streets {

using Route = std::vector<RoadId>;

// The quickest ways from one road to all others, for those who may use certain lanes.
class Router {
public:
    // With a `whim` other than 0, each road seems up to a third longer, so that equal ways share the traffic.
    Router(const Network& network, RoadId from, bool Lane::* user, std::uint64_t whim = 0);

    bool reaches(RoadId road) const { return before_[road] != none<RoadId>; }
    Route route_to(RoadId road) const;  // empty if there is none

private:
    Column<RoadId, RoadId> before_;
};

double route_seconds(const Network& network, const Route& route);  // at the speed limits

// The lane that something on the carriageway drives along. `none` if it is off the road, or faces the wrong way.
LaneId lane_under(const Network& network, const Pose& pose);

// The connection that a driver takes who signals this turn; straight on, or else the first, if the lane has no such.
const Connection* connection_for(const Network& network, LaneId lane, signals::Turn turn);

struct StopLine {
    Movement movement;
    LaneId lane{};
    double away_m = 0;
};
std::optional<StopLine> stop_line_ahead(const Network& network, const Pose& front, signals::Turn turn, double most_m);

}  // namespace muster::streets
