// The people and vehicles of other simulators.

#include <fmt/core.h>

#include <numbers>

#include "core/limits.hpp"
#include "core/maths.hpp"
#include "drill/handlers.hpp"
#include "streets/traffic.hpp"

namespace muster {
namespace {

constexpr double fastest_m_per_s = 100;
constexpr double longest_reckoning_s = 60;

Point3 relative(const World& world, Point3 at) { return at - Point3(world.terrain.building().origin_m, 0); }

}  // namespace

Refusal refusal(const World& world, const command::Visit& order) {
    if (order.kind == command::Visit::Kind::gone) return std::nullopt;
    const Point3 at = relative(world, order.at);
    if (norm(Point(at)) > limits::network_size_m || std::abs(at.z) > limits::elevation_m ||
        norm(order.velocity_m_per_s) > fastest_m_per_s)
        return InputError{{}, "the visitor is too far off or too fast", "check the scenario's 'federation: lat_lon'"};
    const auto has_room = [&](const Visitor& visitor) { return visitor.id.empty() || visitor.id == order.id; };
    if (world.visitors.size() < limits::visitors || std::ranges::any_of(world.visitors, has_room)) return std::nullopt;
    return InputError{{}, fmt::format("the drill has {} visitors already", limits::visitors), "send fewer"};
}

void carry_out(World& world, const command::Visit& order, Events& /*events*/) {
    std::vector<Visitor>& visitors = world.visitors;
    auto place = std::ranges::find(visitors, order.id, &Visitor::id);
    if (order.kind == command::Visit::Kind::gone) {
        if (place != visitors.end()) *place = {};
        while (!visitors.empty() && visitors.back().id.empty()) visitors.pop_back();
        return;
    }
    if (place == visitors.end()) place = std::ranges::find(visitors, "", &Visitor::id);
    if (place == visitors.end()) place = visitors.emplace(place);
    *place = {order.id,
              static_cast<std::uint8_t>(order.kind),
              relative(world, order.at),
              order.velocity_m_per_s,
              portable::direction(order.facing_deg * std::numbers::pi / 180),
              world.tick};
}

Point3 place_of(const Visitor& visitor, Tick now) {
    const double elapsed_s = std::min(seconds_at(now - visitor.told), longest_reckoning_s);
    return visitor.at_m + Point3(visitor.velocity_m_per_s * elapsed_s, 0);
}

void hash_visitors(Hasher& hasher, const World& world) {
    for (const Visitor& visitor : world.visitors)
        hasher.add_all(visitor.kind, Point(visitor.at_m), visitor.at_m.z, visitor.velocity_m_per_s, visitor.told);
}

Rows capture_visitors(const World& world) {
    Rows rows;
    for (const Visitor& visitor : world.visitors) {
        const Point3 at_cm = place_of(visitor, world.tick) * 100.0;
        rows.add({static_cast<double>(visitor.kind), at_cm.x, at_cm.y,
                  static_cast<double>(streets::heading_of(visitor.heading)), norm(visitor.velocity_m_per_s) * 100, 0,
                  static_cast<double>(rows.size()), at_cm.z});
    }
    return rows;
}

}  // namespace muster
