#pragma once

#include <vector>

#include "crowd/terrain.hpp"
#include "crowd/trail.hpp"

// How rooms connect, and how far it is out of each.
namespace muster {

// The way out from the point of a room that is farthest from safety, for a usual person with the doors as they are.
// The point is the worst of the room's corners and of a lattice between them. No points if there is no way out.
Trail longest_way_out(const Terrain& terrain, RoomId room);

// Half an edge of the route graph: from the heart of a room to one of its ways out.
struct RouteLink {
    RoomId room{};
    Vec2 heart{0};
    Vec2 portal{0};
};
std::vector<RouteLink> route_links(const Terrain& terrain);

}  // namespace muster
