#pragma once

#include "building/plan.hpp"
#include "import/drawing_treads.hpp"

namespace muster::drawing {

// What one floor's drawing shows of stairs.
struct StairSigns {
    std::vector<Flight> flights;
    std::vector<Edge> lines;  // of the layers of stairs
};

struct Proposal {
    enum class From : std::uint8_t { treads, well, nothing };
    StairPlan stair;
    From from = From::treads;
};

// Stairs between two floors, wherever either shows one; if neither does, one where there is space.
// `arriving` are those that come up to the lower floor.
std::vector<Proposal> propose_stairs(const FloorPlan& lower, const FloorPlan& upper,
                                     const std::array<StairSigns, 2>& signs, const std::vector<Proposal>& arriving);

}  // namespace muster::drawing
