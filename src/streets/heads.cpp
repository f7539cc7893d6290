#include "streets/heads.hpp"

#include <numbers>
#include <set>

#include "core/maths.hpp"
#include "streets/routing.hpp"

namespace muster::streets {
namespace {

using signals::Turn;
using Colour = Lamp::Colour;
using Arrow = Lamp::Arrow;

constexpr double overhead_m = 5.4;
constexpr double on_a_pole_m = 2.7;
constexpr double from_the_kerb_m = 0.6;
constexpr double farthest_given_m = 60;

const Connection* main_connection(const Network& network, LaneId lane) {
    if (network.roads[network.lanes[lane].road].kind != Road::Kind::street) return nullptr;
    const Connection* main = connection_for(network, lane, Turn::straight);
    return main != nullptr && main->movement ? main : nullptr;
}

Arrow arrow_for(Turn turn, bool left_hand) {
    if (turn == Turn::back) return left_hand ? Arrow::right : Arrow::left;
    return turn == Turn::left ? Arrow::left : turn == Turn::right ? Arrow::right : Arrow::straight;
}

Colour colour_of(char letter) {
    return signals::is_green(letter, false) ? Colour::green
           : letter == 'y' || letter == 'o' ? Colour::yellow
                                            : Colour::red;
}

// Three for the lane's main movement, and an arrow for each colour that another of its movements can have by itself.
std::vector<Lamp> lamps_for(const Network& network, const signals::Machine& machine, LaneId id) {
    const Connection& main = *main_connection(network, id);
    const auto differs = [&](std::uint32_t link, std::uint32_t other, std::optional<Colour> colour) {
        return std::ranges::any_of(machine.pictures, [&](const auto& entry) {
            const Colour own = colour_of(entry.first[link]);
            return own != colour_of(entry.first[other]) && own == colour.value_or(own);
        });
    };
    // A lane for turning has arrows if its turn is signalled apart from the way ahead.
    const std::vector<signals::Link>& links = machine.layout.links;
    Arrow own = Arrow::none;
    for (std::uint32_t other = 0; other < links.size() && main.turn != Turn::straight; ++other) {
        const bool ahead = links[other].used && !links[other].crossing && links[other].turn == Turn::straight &&
                           links[other].approach == links[main.movement.link].approach;
        if (ahead && differs(main.movement.link, other, std::nullopt)) own = arrow_for(main.turn, network.left_hand);
    }
    std::vector<Lamp> lamps;
    std::set<Arrow> done{arrow_for(main.turn, network.left_hand)};
    for (const Colour colour : {Colour::red, Colour::yellow, Colour::green})
        lamps.push_back({colour, own, main.movement.link});
    for (const Connection& other : network.lanes[id].onward) {
        const Arrow arrow = arrow_for(other.turn, network.left_hand);
        if (other.movement.signal != main.movement.signal || !network.lanes[other.to].cars ||
            !done.insert(arrow).second)
            continue;
        for (const Colour colour : {Colour::red, Colour::yellow, Colour::green}) {
            if (differs(other.movement.link, main.movement.link, colour))
                lamps.push_back({colour, arrow, other.movement.link, main.movement.link});
        }
    }
    return lamps;
}

// Just off the outermost lane that anything but walkers uses.
Point kerb_of(const Network& network, RoadId road, bool at_its_end) {
    const std::vector<LaneId>& lanes = network.roads[road].lanes;
    const auto outermost =
        std::ranges::find_if(lanes, [&](LaneId id) { return network.lanes[id].cycles || network.lanes[id].cars; });
    const Lane& lane = network.lanes[outermost == lanes.end() ? lanes.front() : *outermost];
    const Pose pose = pose_along(lane.shape, at_its_end ? length_of(lane.shape) : 0);
    return pose.at + left_of(pose.heading) * (network.kerb_side() * (lane.width_m / 2 + from_the_kerb_m));
}

void add_traffic_heads(const Network& network, const signals::Machine& machine, LaneId id, std::vector<Head>& heads) {
    const Lane& lane = network.lanes[id];
    const Connection& main = *main_connection(network, id);
    const Pose end = pose_along(lane.shape, length_of(lane.shape));
    const Point pole = kerb_of(network, lane.road, true);
    Head head{main.movement.signal, {end.at, overhead_m}, -end.heading, pole, false, lamps_for(network, machine, id)};
    heads.push_back(head);
    // A driver at the line sees neither of the near ones. The far one is for the lane by the kerb, or else on its side.
    const bool by_the_kerb = id == network.kerb_lane(lane.road);
    if (by_the_kerb) {
        head.at = {pole, on_a_pole_m};
        heads.push_back(head);
    }
    const Connection* ahead = main_connection(network, network.kerb_lane(lane.road));
    if (ahead == nullptr || ahead->turn != Turn::straight) return;
    head.pole = kerb_of(network, network.lanes[ahead->to].road, false);
    const double beyond_m = dot(*head.pole - end.at, end.heading);
    head.at = by_the_kerb ? Point3(*head.pole, on_a_pole_m) : Point3(end.at + end.heading * beyond_m, overhead_m);
    if (beyond_m > 6) heads.push_back(head);
}

void add_walkers_heads(const Lane& lane, std::vector<Head>& heads) {
    for (const bool far : {false, true}) {
        const Pose end = pose_along(lane.shape, far ? length_of(lane.shape) : 0);
        const Point outward = far ? end.heading : -end.heading;
        const Point pole = end.at + outward * from_the_kerb_m + left_of(outward) * (lane.width_m / 2 - 0.3);
        const std::uint32_t link = lane.crossing.link;
        heads.push_back({lane.crossing.signal,
                         {pole, 2.4},
                         -outward,
                         pole,
                         true,
                         {{Colour::red, Arrow::none, link}, {Colour::green, Arrow::none, link}}});
    }
}

}  // namespace

// A head stands beside or over the line of its lane, at the stop line or across the junction.
LaneId lane_for_head(const Network& network, Point at, std::optional<Point> facing) {
    LaneId best = none<LaneId>;
    double least = std::numeric_limits<double>::max();
    for (const std::uint32_t index : network.lane_index.meeting(Box::around(at, farthest_given_m))) {
        const Lane& lane = network.lanes.rows[index];
        const Pose end = pose_along(lane.shape, length_of(lane.shape));
        if (main_connection(network, LaneId{index}) == nullptr || norm(at - end.at) > farthest_given_m) continue;
        const Point offset = Placement{end.at, end.heading}.moved(at);
        const double askew = facing ? 30 * (1 - std::abs(dot(*facing, end.heading))) : 0;
        const double misfit = std::abs(offset.y) + (offset.x < 0 ? -0.5 : 0.1) * offset.x + askew;
        if (misfit >= least) continue;
        least = misfit;
        best = LaneId{index};
    }
    return best;
}

std::vector<Head> make_heads(const Network& network, const Column<SignalId, signals::Machine>& machines,
                             const std::vector<HeadPlan>& given, Diagnostics& diagnostics) {
    std::vector<Head> heads;
    std::set<LaneId> served;
    for (const HeadPlan& plan : given) {
        std::optional<Point> facing;
        if (plan.facing_deg) facing = portable::direction(*plan.facing_deg * std::numbers::pi / 180);
        const LaneId id = lane_for_head(network, Point(plan.at), facing);
        if (id == none<LaneId>) {
            diagnostics.warn(plan.origin,
                             "a signal head is more than 60 m from any lane with a signal, and is left out",
                             "check that it has the same origin as the network");
            continue;
        }
        served.insert(id);
        const SignalId signal = main_connection(network, id)->movement.signal;
        const Line& shape = network.lanes[id].shape;
        const Point3 at(Point(plan.at), plan.at.z < 1.5 ? on_a_pole_m : plan.at.z);
        const bool stands = plan.at.z < 1.5;  // its position is that of its pole's foot
        heads.push_back({signal, at, -pose_along(shape, length_of(shape)).heading,
                         stands ? std::optional(Point(at)) : std::nullopt, false,
                         lamps_for(network, machines[signal], id)});
    }
    for (const LaneId id : network.lanes.ids()) {
        const Lane& lane = network.lanes[id];
        if (lane.crossing) add_walkers_heads(lane, heads);
        const Connection* main = lane.cars || lane.engines ? main_connection(network, id) : nullptr;
        if (main != nullptr && !served.contains(id))
            add_traffic_heads(network, machines[main->movement.signal], id, heads);
    }
    std::ranges::stable_sort(heads, {}, &Head::signal);
    return heads;
}

}  // namespace muster::streets
