// Where emergency vehicles come from and go to.

#include <fmt/core.h>

#include "schema/text.hpp"
#include "streets/town.hpp"

namespace muster::streets {
namespace {

using schema::quoted;

constexpr std::size_t most_tried = 60;

bool Lane::* user_of(Kind vehicle) { return is_emergency(vehicle) ? &Lane::engines : &Lane::cars; }

// The point of a road that is nearest to an exit, or without a building, to the middle of the network.
Foot nearest_foot(const Town& town, RoadId road) {
    const Line& shape = town.network.lanes[town.network.kerb_lane(road)].shape;
    Foot best = foot_on(shape, town.exits.empty() ? town.network.bounds.middle() : town.exits.front());
    for (const Point exit : town.exits) {
        if (const Foot foot = foot_on(shape, exit); foot.away_m < best.away_m) best = foot;
    }
    return best;
}

// Those that are long enough to stand on, nearest first.
std::vector<RoadId> roads_by_nearness(const Town& town, Kind vehicle) {
    std::vector<std::pair<double, RoadId>> ranked;
    for (const RoadId road : town.network.roads.ids()) {
        if (!town.network.has_lane_for(road, &Lane::cars) || !town.network.has_lane_for(road, user_of(vehicle)))
            continue;
        const bool roomy = town.network.lanes[town.network.kerb_lane(road)].length_m > 2 * type_of(vehicle).length_m;
        if (roomy) ranked.emplace_back(nearest_foot(town, road).away_m, road);
    }
    std::ranges::sort(ranked);
    std::vector<RoadId> roads;
    roads.reserve(ranked.size());
    for (const auto& [away_m, road] : ranked) roads.push_back(road);
    return roads;
}

Trip trip_along(const Town& town, Route route) {
    constexpr double near_m = 80;
    constexpr double from_the_end_m = 5;
    const Lane& lane = town.network.lanes[town.network.kerb_lane(route.back())];
    const double length_m = length_of(lane.shape);
    const Foot foot = nearest_foot(town, route.back());
    const double last_m = std::max(length_m - from_the_end_m, length_m / 2);
    const bool outside = !town.exits.empty() && foot.away_m < near_m;
    const double stop_m = outside ? std::min(std::max(foot.along_m + 4, 15.0), last_m) : last_m;
    return {std::move(route), stop_m * lane.length_m / std::max(length_m, 0.1), pose_along(lane.shape, stop_m).at};
}

}  // namespace

std::variant<RoadId, InputError> road_named(const Network& network, const std::string& id, Kind vehicle) {
    const auto found = network.road_ids.find(id);
    if (found != network.road_ids.end() && network.has_lane_for(found->second, user_of(vehicle))) return found->second;
    std::vector<std::string_view> ids;
    for (const auto& [name, road] : network.road_ids) {
        if (network.has_lane_for(road, user_of(vehicle))) ids.emplace_back(name);
    }
    return InputError{{},
                      found == network.road_ids.end()
                          ? fmt::format("the network has no edge {}", quoted(id))
                          : fmt::format("edge {} is closed to a {}", quoted(id), type_of(vehicle).name),
                      fmt::format("name an edge that it may drive on, such as '{}'", closest(id, ids))};
}

std::variant<Trip, InputError> plan_trip(const Town& town, const std::string& from, const std::string& to,
                                         Kind vehicle) {
    std::array<std::vector<RoadId>, 2> choices;  // of the start and of the end, the best first
    for (const std::size_t end : {0U, 1U}) {
        const std::string& id = end == 0 ? from : to;
        if (id.empty()) {
            choices.at(end) = roads_by_nearness(town, vehicle);
            if (end == 0) std::ranges::reverse(choices[0]);
            choices.at(end).resize(std::min(choices.at(end).size(), most_tried));
            continue;
        }
        const std::variant<RoadId, InputError> road = road_named(town.network, id, vehicle);
        if (const auto* error = std::get_if<InputError>(&road)) return *error;
        choices.at(end) = {std::get<RoadId>(road)};
    }
    std::optional<std::pair<std::size_t, Route>> best;
    for (const RoadId start : choices[0]) {
        const Router router(town.network, start, user_of(vehicle));
        const auto end = std::ranges::find_if(choices[1], [&](RoadId road) { return router.reaches(road); });
        const auto rank = static_cast<std::size_t>(end - choices[1].begin());
        if (end != choices[1].end() && (!best || rank < best->first)) best = {rank, router.route_to(*end)};
        if (best && best->first == 0) break;
    }
    if (best) return trip_along(town, std::move(best->second));
    return InputError{{},
                      fmt::format("no way leads from {} to {}", from.empty() ? "the far streets" : quoted(from),
                                  to.empty() ? "the building" : quoted(to)),
                      "choose other edges, and mind that each runs one way"};
}

}  // namespace muster::streets
