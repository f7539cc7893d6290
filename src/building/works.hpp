#pragma once

#include <vector>

#include "building/building.hpp"

// The stages of `construct`, in their order. Only this folder includes this file.
namespace muster {

struct Works {
    Plan plan;  // relative to the building's origin, with its floors in the building's order and their elevations set
    Building building;
    Diagnostics& diagnostics;
    // Where refused rooms and stairs would have been. What is wrong only because they are missing goes unreported.
    std::vector<Edge> missing_walls;
    std::vector<Box> missing_rooms;

    std::vector<RunEnd> mouths;  // where a stair that ends in a landing opens a room's wall

    bool near_missing_wall(Point p) const;
    bool in_missing_room(Point p) const;
};

void lay_out_rooms(Works& works);
void lay_out_stairs(Works& works);
void raise_walls(Works& works);
void lay_out_ground(Works& works);
void fit_openings(Works& works);
void build_stairs(Works& works);
void lay_floors(Works& works);
void lay_flights(Works& works);
void place_fittings(Works& works);
void decorate(Works& works);

// Shared by the stages.
void add_room(Building& building, Room room);
void index_rooms(Building& building);
void index_slabs(Building& building);
bool is_pillar(const Works& works, const Room& room, const Ring& hole);

// The door of the plan that closes off a stair ending here, if there is one.
const DoorPlan* door_at_stair_end(const Plan& plan, Point3 at, Point outward, double stair_width_m);

// Cuts an upright rectangle out of every upright slab that stands in it, within `depth_m` to either side.
void cut_through(Building& building, const Edge& span, double depth_m, Interval elevations_m);

}  // namespace muster
