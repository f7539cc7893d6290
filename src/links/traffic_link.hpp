#pragma once

#include "core/process.hpp"
#include "links/channel.hpp"
#include "streets/traffic.hpp"

namespace muster::links {

// SUMO, in a process of its own that lives as long as this object. It works on each exchange's orders while the drill
// goes on. No call throws: what goes wrong becomes a report's failure.
class TrafficLink {
public:
    explicit TrafficLink(const streets::Opening& opening);

    streets::Report collect();  // waits for the answer to the opening, or to the last orders
    void send(const streets::Orders& orders);

private:
    void fail(const char* otherwise);

    std::optional<Descriptor> socket_;
    std::optional<Descriptor> complaints_;
    std::optional<Process> worker_;
    std::chrono::seconds patience_;
    std::string failure_;
};

}  // namespace muster::links
