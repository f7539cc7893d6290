#pragma once

#include "streets/network.hpp"

namespace muster::streets {

// An attribute of the networks that Muster converts, which holds the map's copyright.
inline constexpr const char* map_mark = "mapCopyright";

// The right of way at one node.
struct Junction {
    struct Request {  // of one link. Each has a digit for every link, the last first
        std::string yields;
        std::string foes;
    };
    std::vector<LaneId> incoming;
    std::vector<Request> requests;
};

// Fills in each signal's movements, and which of them conflict.
void lay_out_signals(Network& network, const std::vector<Junction>& junctions);

Line path_of(const Network& network, LaneId from, const Connection& connection);  // across the junction

}  // namespace muster::streets
