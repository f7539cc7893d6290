// What a tracker's packet gives must be fit to draw with.

#include <stdexcept>

#include "fuzz/target.hpp"
#include "links/trackers.hpp"

namespace muster::fuzz {
namespace {

void take(std::string_view input) {
    for (const auto read : {links::read_dtrack, links::read_opentrack}) {
        for (const links::TrackedBody& body : read(input).value_or(std::vector<links::TrackedBody>())) {
            for (const Point3 part : {body.at_m, body.turn[0], body.turn[1], body.turn[2], Point3(body.stick, 0)}) {
                if (!(std::hypot(part.x, part.y, part.z) < 1e9)) throw std::logic_error("a pose is out of all bounds");
            }
        }
    }
}

std::vector<std::string> seeds() {
    const std::string pose = "[100 200 1500][1 0 0 0 1 0 0 0 1]";
    return {"fr 1\r\n6d 1 [0 1.000][1 2 3 0 0 0][1 0 0 0 1 0 0 0 1]\r\n",
            "6df2 1 1 [0 1.000 6 2]" + pose + "[1 0.5 -0.5]\r\n",
            "6df 1 [0 1.000 5][1 2 3 0 0 0][1 0 0 0 1 0 0 0 1]\r\n", std::string(48, '\0')};
}

[[maybe_unused]] const bool added = add("trackers", {take, seeds});

}  // namespace
}  // namespace muster::fuzz
