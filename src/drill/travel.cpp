#include "drill/travel.hpp"

#include "building/overlay.hpp"
#include "crowd/gait.hpp"
#include "crowd/guidance.hpp"

namespace muster {
namespace {

// Where a body can stand in a room: its corners, and a lattice. With two doors, the worst point is between them.
std::vector<Point> samples_of(const Region& ground) {
    constexpr double clear_m = 0.3;
    constexpr std::size_t most_corners = 64;
    constexpr int lines = 8;
    std::vector<Point> points;
    for (const Polygon& part : grow(ground, -clear_m)) {
        const Ring& corners = part.outline;
        for (std::size_t i = 0; i < corners.size(); i += 1 + corners.size() / most_corners) {
            points.push_back(corners[i]);
            points.push_back(blend(corners[i], corners[(i + 1) % corners.size()], 0.5));
        }
        const Box box = bounds(corners);
        for (int row = 0; row < lines; ++row) {
            for (int column = 0; column < lines; ++column) {
                const Point at = box.low + box.size() * Point(column + 0.5, row + 0.5) / static_cast<double>(lines);
                if (contains(part, at)) points.push_back(at);
            }
        }
    }
    return points;
}

}  // namespace

Trail longest_way_out(const Terrain& terrain, RoomId room) {
    const Place& place = terrain.surface().places[place_of(room)];
    std::optional<Vec2> worst = heart_of(terrain, room);
    if (!worst) return {};
    float most = 0;
    for (const Point at : samples_of(place.ground->region)) {
        const std::optional<Choice> choice = terrain.routes().choose({place.patch, Vec2(at)}, gait::radius_m, {});
        if (!choice || choice->cost <= most) continue;
        most = choice->cost;
        worst = Vec2(at);
    }
    return trace_way_out(terrain.routes(), {place.patch, *worst}, gait::radius_m);
}

std::vector<RouteLink> route_links(const Terrain& terrain) {
    std::vector<RouteLink> links;
    for (const RoomId room : terrain.building().rooms.ids()) {
        const std::optional<Vec2> heart = heart_of(terrain, room);
        if (!heart) continue;
        for (const PortalId portal : terrain.surface().places[place_of(room)].portals)
            links.push_back({room, *heart, terrain.surface().portals[portal].line.middle()});
    }
    return links;
}

}  // namespace muster
