// Keeps track of how each trainee goes about a fire, and of what it does to them.

#include <fmt/core.h>

#include <utility>

#include "drill/errands.hpp"
#include "drill/incident.hpp"

namespace muster {
namespace {

// All of these are ours.
constexpr float least_pass_m = 0.08F;
constexpr float pass_share = 0.3F;  // of the fire's width
constexpr float watching_m = 8;
constexpr float facing_cosine = 0.7F;
constexpr Tick flight_ticks = ticks_per_second / 3;
constexpr Tick stunned_ticks = 5 * ticks_per_second;
constexpr float scorching_dose = 0.3F;

Seat seat_of(const fire::Fire& fire, const fire::Body& body) {
    Seat seat{body.key.item, fire::FuelKind::solid, body.room, body.bounds.middle()};
    Box2f alight;
    double kw = 0;
    double most_kw = 0;
    double kw_m = 0;
    for (const fire::Tile& tile : fire.bed.tiles_of(body)) {
        if (tile.release.kw <= 0) continue;
        if (tile.release.kw > most_kw) seat.fuel = fire.layout->stuffs[tile.stuff].fuel.kind;
        most_kw = std::max(most_kw, tile.release.kw);
        kw += tile.release.kw;
        kw_m += tile.release.sum.z;
        for (const fire::Cell& cell : fire.bed.cells_of(tile)) {
            if (cell.state == fire::CellState::burning) alight.add(Vec2(cell.at));
        }
    }
    if (alight.empty()) return seat;
    seat.at = Vec3(alight.middle(), static_cast<float>(kw_m / kw));
    seat.radius_m = std::max(alight.size().x, alight.size().y) / 2;
    return seat;
}

// The way out is behind someone if they need not pass the fire to take it.
bool has_exit_behind(const World& world, PersonId person, const Seat& seat) {
    const Body& body = world.people.body[person];
    const Routes& routes = world.terrain.routes();
    const std::optional<Choice> choice = routes.choose({body.patch, body.at_m}, body.radius_m, {});
    if (!choice) return room_under(world, person) == none<RoomId>;
    const Segment& doorway = routes.atlas().portal(choice->way).line;
    constexpr float in_the_doorway_m = 0.5F;
    return doorway.distance(body.at_m) < in_the_doorway_m ||
           dot(doorway.nearest(body.at_m) - body.at_m, Vec2(seat.at) - body.at_m) <= 0;
}

void count_passes(Technique& technique, float left_m, float width_m) {
    const float gone_m = left_m - technique.turned_at_m;
    if (gone_m * technique.toward > 0 || technique.ticks == 1) {
        technique.turned_at_m = left_m;
    } else if (std::abs(gone_m) >= std::max(least_pass_m, pass_share * width_m)) {
        technique.toward = gone_m > 0 ? 1 : -1;
        technique.turned_at_m = left_m;
        ++technique.passes;
    }
}

void follow_discharge(World& world, Fighter& fighter, Events& events) {
    const Incident& incident = *world.incident;
    const fire::Unit& unit = incident.attack.units[fighter.unit];
    const fire::Tally before = std::exchange(fighter.tally_before, unit.tally);
    const float kg = unit.tally.discharged_kg - before.discharged_kg;
    Technique& technique = fighter.technique;
    const std::optional<Seat> seat = kg > 0 ? nearest_seat(world, fighter.person) : std::nullopt;
    if (seat) technique.seat = seat;
    // Agent is still in the air when the lever is let go, and when the flames go out.
    const Tick out = incident.firefighting.out;
    if (technique.ticks > 0 && (out == never || world.tick < out + flight_ticks))
        technique.tally.on_base_kg += unit.tally.on_base_kg - before.on_base_kg;
    if (kg <= 0) return;

    auto use = std::ranges::find(technique.uses, fighter.unit, &Technique::Use::unit);
    if (use == technique.uses.end()) {
        use = technique.uses.insert(use, {fighter.unit});
        tell_of(world, "discharged", fighter.person, incident.firefighting.gear->places[fighter.unit].id, events);
    }
    use->kg += kg;
    const Vec2 at = world.people.body[fighter.person].at_m;
    // A short squeeze to try it, well away from the fire, is taught in some countries.
    if (!seat ||
        (!use->seat && dot(muster::unit(Vec2(unit.nozzle.aim)), muster::unit(Vec2(seat->at) - at)) < facing_cosine))
        return;
    if (!use->seat) {
        const bool supplied = seat->item != none<fire::ItemId> && fire::is_supplied(incident.fire, seat->item);
        *use = {fighter.unit, seat,   world.tick, std::max(norm(Vec2(seat->at) - at) - seat->radius_m, 0.0F),
                supplied,     use->kg};
    }
    technique.tally.discharged_kg += kg;
    if (technique.ticks++ % stride_ticks == 0) technique.exit_behind = has_exit_behind(world, fighter.person, *seat);
    technique.exit_behind_ticks += technique.exit_behind ? 1 : 0;
    // Against where the fire was at first, since its middle moves as it is put out.
    const Seat first = use->seat.value_or(*seat);
    const Vec2 way = Vec2(first.at) - at;
    count_passes(technique, cross(way, muster::unit(Vec2(unit.nozzle.aim))), 2 * first.radius_m);
}

void follow_watching(const World& world, Fighter& fighter) {
    const Tick out = world.incident->firefighting.out;
    Technique& technique = fighter.technique;
    if (out == never) technique.watched_ticks = 0;
    if (out == never || world.tick >= out + watching_ticks || !technique.seat || !is_able(world, fighter.person))
        return;
    const Body& body = world.people.body[fighter.person];
    const Vec2 way = Vec2(technique.seat->at) - body.at_m;
    if (norm(way) <= watching_m && dot(unit(way), body.heading) >= facing_cosine &&
        fire::in_view(world.terrain.building(), world.terrain.openings(), eyes_of(world, fighter.person),
                      technique.seat->at))
        ++technique.watched_ticks;
}

void follow_entering(const World& world, Fighter& fighter) {
    const RoomId room = room_under(world, fighter.person);
    const bool with_flames = std::ranges::count(world.incident->fire.flames, room, &fire::Flame::room) > 0;
    Technique& technique = fighter.technique;
    if (room != std::exchange(technique.room, room) && with_flames && technique.began)
        technique.entered = std::min(technique.entered, world.tick);
    technique.began = true;
}

void suffer(World& world, const fire::Mishap& mishap, Events& events) {
    using Kind = fire::Mishap::Kind;
    Incident& incident = *world.incident;
    const std::string& item = incident.fire.layout->items[mishap.item].id;
    for (Fighter& fighter : incident.firefighting.fighters) {
        if (!is_able(world, fighter.person)) continue;
        std::vector<Kind>& own = fighter.technique.mishaps;
        const bool caused = mishap.unit != none<fire::UnitId> &&
                            std::ranges::count(fighter.technique.uses, mishap.unit, &Technique::Use::unit) > 0;
        if (caused && std::ranges::count(own, mishap.kind) == 0) own.push_back(mishap.kind);
        if (mishap.kind == Kind::shock && fighter.unit == mishap.unit) {
            fighter.stunned_until = world.tick + stunned_ticks;
            tell_of(world, "shocked", fighter.person, item, events);
        }
        const Vec3 eyes = eyes_of(world, fighter.person);
        if ((mishap.kind != Kind::fireball && mishap.kind != Kind::burst) ||
            norm(Vec2(eyes - mishap.at)) > mishap.reach_m || std::abs(eyes.z - mishap.at.z) > mishap.reach_m ||
            !fire::in_view(world.terrain.building(), world.terrain.openings(), mishap.at, eyes))
            continue;
        world.people.exposure.rows.resize(world.people.size());
        world.people.exposure[fighter.person].heat_dose += scorching_dose;
        tell_of(world, "scorched", fighter.person, item, events);
    }
}

}  // namespace

std::optional<Seat> nearest_seat(const World& world, PersonId person) {
    const fire::Fire& fire = world.incident->fire;
    const Vec3 eyes = eyes_of(world, person);
    const fire::Body* nearest = nullptr;
    for (const std::uint32_t index : fire.bed.awake) {
        const fire::Body& body = fire.bed.bodies[index];
        if (std::ranges::none_of(fire.bed.tiles_of(body), [](const fire::Tile& tile) { return tile.release.kw > 0; }))
            continue;
        if (nearest == nullptr || body.bounds.distance(eyes) < nearest->bounds.distance(eyes)) nearest = &body;
    }
    if (nearest != nullptr) return seat_of(fire, *nearest);
    if (fire.flames.empty()) return std::nullopt;
    const fire::Flame& flame = *std::ranges::min_element(
        fire.flames, {}, [&](const fire::Flame& other) { return fire::Bounds{other.base, other.base}.distance(eyes); });
    return Seat{.room = flame.room, .at = flame.base, .radius_m = flame.radius_m};
}

void follow_technique(World& world, Events& events) {
    if (!world.incident || world.incident->dormant) return;
    Firefighting& firefighting = world.incident->firefighting;
    if (!world.incident->fire.flames.empty()) {
        firefighting.lit = std::min(firefighting.lit, world.tick);
        if (std::exchange(firefighting.out, never) != never) ++firefighting.relights;
    } else if (firefighting.lit != never) {
        firefighting.out = std::min(firefighting.out, world.tick);
    }
    for (const Journey& journey : world.trainees) {
        if (!is_able(world, journey.person)) continue;
        Fighter& fighter = fighter_of(world, journey.person);
        if (fighter.squeezing && journey.limbs.has(Limbs::unplaced)) fighter.technique.unplaced = true;
        if (fighter.unit != none<fire::UnitId>) follow_discharge(world, fighter, events);
        follow_watching(world, fighter);
        follow_entering(world, fighter);
    }
    for (const fire::Mishap& mishap : world.incident->mishaps) suffer(world, mishap, events);
}

}  // namespace muster
