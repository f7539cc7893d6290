#include "federation/exporter.hpp"

#include <numbers>
#include <utility>

#include "crowd/figure.hpp"
#include "drill/outside.hpp"
#include "federation/entity_types.hpp"
#include "links/rpr.hpp"
#include "streets/traffic.hpp"

namespace muster {
namespace {

using Body = Exporter::Body;
using links::Stance;
using std::numbers::pi;

constexpr double most_drift_m = 0.2;
constexpr double most_turn_rad = pi / 6;

// A person's number is their id and 1. DIS keeps 0 and the last two numbers for itself.
constexpr std::size_t most_people = 60'000;
constexpr std::size_t most_movers = 5'533;

Stance stance_of(Activity activity, Figure figure) {
    if (activity == Activity::crawling) return Stance::crawling;
    if (figure == Figure::bedbound || activity == Activity::fallen || activity == Activity::injured ||
        activity == Activity::asleep)
        return Stance::prone;
    if (figure == Figure::wheelchair) return Stance::sitting;
    return activity == Activity::walking || activity == Activity::leaving ? Stance::walking : Stance::standing;
}

void add_people(const PeopleFrame& people, const Exporter::Owns& owns, std::vector<Body>& bodies) {
    for (std::size_t row = 0; row < std::min(people.x_mm.size(), most_people); ++row) {
        const auto activity = static_cast<Activity>(people.activity[row]);
        const auto figure = static_cast<Figure>(people.figure[row]);
        if (activity == Activity::gone || !owns(id_at<PersonId>(row))) continue;
        bodies.push_back({.number = static_cast<std::uint16_t>(row + 1),
                          .type = figure == Figure::firefighter ? firefighter_type : entity_type(streets::Kind::walker),
                          .letter = people.label[row] == 0 ? 'T' : 'P',
                          .at_m = Point3(people.x_mm[row], people.y_mm[row], people.z_mm[row]) / 1000.0,
                          .heading_rad = people.heading[row] * pi / 128,
                          .stance = stance_of(activity, figure),
                          .damage = activity == Activity::injured ? links::Damage::moderate : links::Damage::none});
    }
}

void add_traffic(const Frame& frame, double ground_m, const Exporter::Owns& owns, std::vector<Body>& bodies) {
    const Rows& movers = frame.streets.movers;
    const double age_s = seconds_at(frame.tick == 0 ? 0 : (frame.tick - 1) % streets::exchange_ticks + 1);
    for (std::size_t slot = 0; slot < std::min(movers.size(), most_movers) && movers.width >= 7 && owns(std::nullopt);
         ++slot) {
        const std::span<const std::int32_t> row = movers[slot];
        const auto kind = static_cast<streets::Kind>(row[0]);
        if (kind == streets::Kind::nothing) continue;
        const double heading_rad = row[3] * pi / 512;
        const double speed_m_per_s = row[4] / 100.0;
        const Point at = Point(row[1], row[2]) / 100.0 +
                         Point(std::cos(heading_rad), std::sin(heading_rad)) * (speed_m_per_s * age_s);
        bodies.push_back({static_cast<std::uint16_t>(most_people + 1 + slot), entity_type(kind), 'S', row[6],
                          Point3(at, ground_m), heading_rad, speed_m_per_s,
                          kind == streets::Kind::walker ? Stance::walking : Stance::none, links::Damage::none,
                          (row[5] & streets::lights::brake) != 0});
    }
    const Rows& cars = frame.streets.cars;
    for (std::size_t i = 0; i < cars.size() && cars.width >= static_cast<std::size_t>(CarColumn::count); ++i) {
        const auto at = [&](CarColumn column) { return cars[i][static_cast<std::size_t>(column)]; };
        const auto person = static_cast<std::size_t>(at(CarColumn::person));
        if (person >= most_people || !owns(id_at<PersonId>(person))) continue;
        bodies.push_back({static_cast<std::uint16_t>(person + 1),
                          entity_type(static_cast<streets::Kind>(at(CarColumn::kind))), 'T', 0,
                          Point3(at(CarColumn::x_mm) / 1000.0, at(CarColumn::y_mm) / 1000.0, ground_m),
                          at(CarColumn::heading) / car_headings_per_radian, at(CarColumn::speed) / 1000.0, Stance::none,
                          links::Damage::none, at(CarColumn::brake) > 0});
    }
}

Exporter::Change departure(links::Entity entity) {
    entity.gone = true;
    return {std::move(entity)};
}

}  // namespace

Placing placing_of(const LoadedScenario& loaded) {
    const FederationPlan& plan = loaded.scenario.federation;
    const Building& building = loaded.world.terrain.building();
    const std::optional<Point> on_map = latitude_longitude(loaded.world, Point(0));
    const std::optional<Point> along_x = latitude_longitude(loaded.world, Point(100, 0));
    if (plan.latitude_longitude || !on_map || !along_x) {
        const Point given = plan.latitude_longitude.value_or(Point(0));
        return {{given.x, given.y, plan.altitude_m, plan.turn_deg, -building.origin_m}, building.ground_m};
    }
    links::Anchor anchor{on_map->x, on_map->y, plan.altitude_m};
    const Point3 toward = links::Globe(anchor).to_plan(links::Globe({along_x->x, along_x->y}).to_earth(Point3(0)));
    anchor.turn_deg = std::atan2(toward.y, toward.x) * 180 / pi;
    return {anchor, building.ground_m};
}

bool Exporter::is_due(const Known& known, const Body& body, double pace, Clock::time_point now) const {
    const Body& told = known.told;
    const Point3 drift = told.at_m + known.told_velocity_m_per_s * seconds_at(tick_ - known.told_tick) - body.at_m;
    return known.wanted || pace != known.told_pace || (terms_.heartbeat && now - known.told_at >= *terms_.heartbeat) ||
           std::hypot(drift.x, drift.y, drift.z) > most_drift_m ||
           std::abs(std::remainder(body.heading_rad - told.heading_rad, 2 * pi)) > most_turn_rad ||
           std::tie(body.stance, body.damage, body.braking) != std::tie(told.stance, told.damage, told.braking);
}

std::vector<Exporter::Change> Exporter::update(const Picture& picture, const Placing& placing, const Owns& owns,
                                               Clock::time_point now) {
    const bool anew = std::exchange(world_, picture.world) != picture.world || picture.frame.tick < tick_;
    std::vector<Change> changes = anew ? withdraw_all() : std::vector<Change>();
    const double elapsed_s = anew ? 0 : seconds_at(picture.frame.tick - tick_);
    tick_ = picture.frame.tick;
    const double pace = picture.state != LiveState::running ? 0 : terms_.in_real_time ? picture.speed : 1;
    const links::Globe globe(placing.anchor);
    std::vector<Body> bodies;
    add_people(picture.frame.people, owns, bodies);
    add_traffic(picture.frame, placing.ground_m, owns, bodies);
    has_more_ = false;
    std::size_t added = 0;
    for (const Body& body : bodies) {
        auto entry = known_.find(body.number);
        if (entry != known_.end() && (entry->second.told.type != body.type || entry->second.told.look != body.look)) {
            changes.push_back(departure(entry->second.entity));
            known_.erase(std::exchange(entry, known_.end()));
        }
        const bool is_new = entry == known_.end();
        if (is_new && added++ >= most_new) {
            has_more_ = true;
            continue;
        }
        Known& known = is_new ? known_[body.number] : entry->second;
        if (body.speed_m_per_s) {
            known.velocity_m_per_s =
                Point3(std::cos(body.heading_rad), std::sin(body.heading_rad), 0) * *body.speed_m_per_s;
        } else if (!is_new && elapsed_s > 0) {
            known.velocity_m_per_s = (body.at_m - known.at_m) / elapsed_s;
        }
        known.at_m = body.at_m;
        known.present = true;
        if (!is_due(known, body, pace, now)) continue;
        const links::Entity entity{{terms_.site, links::our_application, body.number},
                                   body.type,
                                   body.letter + std::to_string(body.number - 1),
                                   {globe.to_earth(body.at_m), globe.turned_to_earth(known.velocity_m_per_s * pace),
                                    globe.angles_of(body.heading_rad), pace == 0},
                                   body.stance,
                                   body.damage,
                                   body.braking};
        known = {entity, body, known.velocity_m_per_s, tick_, pace, now, body.at_m, known.velocity_m_per_s, false};
        changes.push_back({entity, is_new});
    }
    for (auto entry = known_.begin(); entry != known_.end();) {
        const bool stays = std::exchange(entry->second.present, false);
        if (!stays) changes.push_back(departure(entry->second.entity));
        entry = stays ? std::next(entry) : known_.erase(entry);
    }
    return changes;
}

void Exporter::want(std::uint16_t number) {
    if (const auto entry = known_.find(number); entry != known_.end()) has_more_ = entry->second.wanted = true;
}

std::vector<Exporter::Change> Exporter::withdraw_all() {
    std::vector<Change> changes;
    for (const auto& [number, known] : std::exchange(known_, {})) changes.push_back(departure(known.entity));
    return changes;
}

std::vector<links::RtiMessage> calls_for(const std::vector<Exporter::Change>& changes, double time) {
    using Kind = links::RtiMessage::Kind;
    std::vector<links::RtiMessage> calls;
    for (const auto& [entity, is_new] : changes) {
        if (is_new) calls.push_back({Kind::add, links::rpr::class_of(entity), {}, entity.id.number});
        calls.push_back(entity.gone ? links::RtiMessage{Kind::remove, "", {}, entity.id.number}
                                    : links::RtiMessage{Kind::update, "", links::rpr::attributes_of(entity),
                                                        entity.id.number, time});
    }
    return calls;
}

std::vector<Point3> BlastWatch::fresh(const LiveDrill& drill) {
    const Events& events = drill.events();
    if (std::exchange(serial_, drill.serial()) != drill.serial()) events_ = drill.world().tick == 0 ? 0 : events.size();
    auto count =
        std::ranges::count(std::span(events).subspan(std::exchange(events_, events.size())), "blast", &Event::kind);
    std::vector<Point3> places;
    for (auto impact = drill.world().impacts.rbegin(); count > 0 && impact != drill.world().impacts.rend(); ++impact) {
        if (impact->kind != Impact::Kind::blast) continue;
        places.insert(places.begin(), impact->at);
        --count;
    }
    return places;
}

}  // namespace muster
