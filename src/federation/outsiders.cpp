#include "federation/outsiders.hpp"

#include <numbers>
#include <set>
#include <utility>

#include "core/limits.hpp"
#include "federation/entity_types.hpp"
#include "server/api.hpp"

namespace muster {
namespace {

constexpr std::chrono::milliseconds round_interval{100};

double to_the_millimetre(double metres) { return std::round(metres * 1000) / 1000; }
Point3 rounded(Point3 p) { return {to_the_millimetre(p.x), to_the_millimetre(p.y), to_the_millimetre(p.z)}; }

// Written so that NaN fails too.
bool is_near(Point3 at_m) {
    return norm(Point(at_m)) < limits::network_size_m && std::abs(at_m.z) < limits::elevation_m;
}

}  // namespace

Outsiders::Outsiders(Session& session, Host& host, std::uint16_t own_site, std::string prefix,
                     std::optional<Clock::duration> patience)
    : session_(session), host_(host), own_site_(own_site), prefix_(std::move(prefix)), patience_(patience) {}

const Placing& Outsiders::placing() {
    const std::shared_ptr<const LiveSetup>& setup = session_.classroom.drill().setup();
    if (std::exchange(placed_, setup) != setup) placing_ = placing_of(*setup);
    return placing_;
}

void Outsiders::see(const std::string& key, const links::Entity& entity, Clock::time_point now) {
    if (links::is_ours(entity.id, own_site_) || entity.gone || kind_of(entity.type) == streets::Kind::nothing ||
        !is_near(links::Globe(placing().anchor).to_plan(entity.motion.at_m)))
        return forget(key);
    if (entities_.size() < limits::visitors || entities_.contains(prefix_ + key))
        entities_[prefix_ + key] = {entity, now};
}

command::Visit Outsiders::visit_of(const std::string& id, const Seen& seen, Clock::time_point now) {
    const links::Globe globe(placing().anchor);
    const links::Motion& motion = seen.entity.motion;
    const LiveDrill& drill = session_.classroom.drill();
    const Point3 velocity = motion.frozen ? Point3(0) : globe.turned_to_plan(motion.velocity_m_per_s);
    const Point3 at = globe.to_plan(motion.at_m) + velocity * std::chrono::duration<double>(now - seen.heard).count();
    const double pace = session_.ties.held_at ? 1 : drill.speed();
    return {id, static_cast<command::Visit::Kind>(kind_of(seen.entity.type)),
            rounded(at + Point3(drill.world().terrain.building().origin_m, 0)), Point(rounded(velocity / pace)),
            std::round(globe.heading_of(motion.angles_rad) * 180 / std::numbers::pi)};
}

// While the clock stands still they come and go, but do not move.
void Outsiders::work(Clock::time_point now) {
    if (now < next_round_) return;
    next_round_ = now + round_interval;
    std::erase_if(entities_, [&](const auto& entry) { return patience_ && now - entry.second.heard > *patience_; });
    LiveDrill& drill = session_.classroom.drill();
    std::set<std::string> shown;
    for (const Visitor& visitor : drill.world().visitors) {
        if (visitor.id.starts_with(prefix_)) shown.insert(visitor.id);
    }
    bool changed = false;
    for (const std::string& id : shown) {
        if (!entities_.contains(id)) changed = !drill.act(command::Visit{id}) || changed;
    }
    for (auto& [id, seen] : entities_) {
        if (shown.contains(id) && !(drill.state() == LiveState::running && std::exchange(seen.changed, false)))
            continue;
        changed = !drill.act(visit_of(id, seen, now)) || changed;
    }
    if (changed) host_.after_change();
}

void Outsiders::detonate(Point3 earth_m, Clock::time_point now) {
    constexpr double slack_m = 0.3;  // by which a place may lie under its floor
    LiveDrill& drill = session_.classroom.drill();
    const Building& building = drill.world().terrain.building();
    const Point3 at = links::Globe(placing().anchor).to_plan(earth_m);
    const Floor* floor = nullptr;
    const Floor* lowest = nullptr;
    for (const Floor& each : building.floors) {
        if (lowest == nullptr || each.elevation_m < lowest->elevation_m) lowest = &each;
        if (each.elevation_m <= at.z + slack_m && (floor == nullptr || each.elevation_m > floor->elevation_m))
            floor = &each;
    }
    if (floor == nullptr) floor = lowest;
    if (floor == nullptr || !is_near(at) || !building.site.contains(Point(at)) || !detonations_.take(1, now)) return;
    note_own_blasts();
    drill.act(command::Blast{floor->id,
                             rounded({Point(at) + building.origin_m, std::max(at.z - floor->elevation_m, 0.0)}),
                             drill.setup()->scenario.federation.detonation_strength});
    blasts_.fresh(drill);
    host_.after_change();
}

void Outsiders::control(bool starts) {
    obey(session_, starts ? R"({"do": "start"})" : R"({"do": "pause"})");
    host_.after_change();
}

void Outsiders::note_own_blasts() {
    for (const Point3 at : blasts_.fresh(session_.classroom.drill()))
        own_blasts_.push_back(links::Globe(placing().anchor).to_earth(at));
}

std::vector<Point3> Outsiders::take_own_blasts() {
    note_own_blasts();
    return std::exchange(own_blasts_, {});
}

}  // namespace muster
