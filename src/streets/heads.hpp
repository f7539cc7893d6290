#pragma once

#include "signals/machine.hpp"
#include "streets/network.hpp"
#include "streets/plan.hpp"

namespace muster::streets {

// It is on, flashing or off by its link's letter. proto/scene.proto has the rule, and numbers these alike.
struct Lamp {
    enum class Colour : std::uint8_t { red, yellow, green };
    enum class Arrow : std::uint8_t { none, left, right, straight };
    Colour colour = Colour::red;
    Arrow arrow = Arrow::none;
    std::uint32_t link = 0;
    std::optional<std::uint32_t> beside;  // it stays off while this link shows the same
};

struct Head {
    SignalId signal{};
    Point3 at{0};
    Point facing{1, 0};
    std::optional<Point> pole;  // its foot
    bool for_walkers = false;
    std::vector<Lamp> lamps;
};

// The lane with a signal that a head at this place serves; `none` if there is none within 60 m.
LaneId lane_for_head(const Network& network, Point at, std::optional<Point> facing);

// One over each lane, with repeaters on the near and the far kerb, and one at each end of each crossing.
// `given` take the place of those of their lanes.
std::vector<Head> make_heads(const Network& network, const Column<SignalId, signals::Machine>& machines,
                             const std::vector<HeadPlan>& given, Diagnostics& diagnostics);

}  // namespace muster::streets
