#include <glm/geometric.hpp>
#include <numbers>

#include "fire/stages.hpp"

namespace muster::fire {
namespace {

// Bodies take turns: each is exposed anew twice a second, and looks for shadows every two seconds.
constexpr std::uint32_t steps_between_exposures = 5;
constexpr std::uint32_t steps_between_sights = 20;

// Ours: the most that flames raise the flux on a surface to, in kW/m2. They hide the smoke that is behind them.
constexpr float most_flux_kw_per_m2 = 100;
constexpr float touching_kw_per_m2 = 1.5F;  // ours: a flame that gives this much by contact can light a vapour

// Flames weaken below the first share of oxygen, and end at the second. CFAST's limit of 0.15 lies between.
constexpr float ample_oxygen = 0.18F;
constexpr float least_oxygen = 0.12F;

// Ours: flames that are short of air feed their fuel less heat, until this share of what it gives off burns. They
// adjust in about this many seconds, and keep enough strength to recover from.
constexpr float starved_burnt_share = 0.75F;
constexpr float starving_s = 1.5F;
constexpr float least_feeding = 0.05F;

constexpr float smoke_emissivity = 0.8F;  // ours: of a layer, as seen from within it
constexpr float interface_m = 0.3F;       // ours: the depth over which one layer turns into the other

// Ours: the share of a sprinkler's spray that gets through the plume and stays on a level surface, the shares of that
// which run down an upright one and drift onto an underside, and how far around a fire the spray falls, in m. We chose
// them so that 5 mm a minute holds a fire in any of the shipped furniture far below its peak.
constexpr float spray_delivered = 0.35F;
constexpr float upright_spray_share = 0.5F;
constexpr float spray_reach_m = 2.5F;

// A tile with less flux than this, and this near to the temperature of its air, sleeps.
constexpr float sleeping_kw_per_m2 = 0.5F;
constexpr float sleeping_k = 15;
constexpr float unseen_kw_per_m2 = 0.02F;

// A flame farther from a tile than this many of the tile's radii shines on all its cells alike.
constexpr float far_radii = 4;

float share_in_layer(const LocalAir& air, float elevation_m) {
    return std::clamp((elevation_m - air.layer_elevation_m) / interface_m + 0.5F, 0.0F, 1.0F);
}

float breath(float oxygen) { return std::clamp((oxygen - least_oxygen) / (ample_oxygen - least_oxygen), 0.0F, 1.0F); }

float next_feeding(const Body& body) {
    const float growth = (body.burnt_share / starved_burnt_share - 1) * step_s / starving_s;
    return std::clamp(body.feeding * (1 + growth), least_feeding, 1.0F);
}

float spray_on(const Fire& fire, const Conditions& conditions, const Body& body) {
    float most_mm_per_s = body.spray_mm_per_s;  // a sprinkler runs on, even when there is no fire to be told of it
    for (const Feedback& feedback : conditions.feedback) {
        if (feedback.water_mm_per_s <= most_mm_per_s) continue;
        const auto source = std::ranges::find(fire.sources, feedback.source, &HeatSource::id);
        if (source == fire.sources.end() || source->room != body.room) continue;
        const Vec3 level(Vec2(source->base), body.eye.z);
        if (source->id == body.source || body.bounds.distance(level) < spray_reach_m)
            most_mm_per_s = feedback.water_mm_per_s;
    }
    return most_mm_per_s;  // which is kg/(m2 s)
}

void find_flames_in_view(const Fire& fire, const Conditions& conditions, Body& body, std::vector<const Flame*>& seen) {
    seen.clear();
    for (const Flame& flame : fire.flames) {
        if (flame.room == body.room && fire.layout->rooms[body.room].convex) {
            seen.push_back(&flame);
            continue;
        }
        const Vec3 nearest = glm::clamp(flame.heart(), body.bounds.low, body.bounds.high);
        if (radiation(flame, nearest) < unseen_kw_per_m2 && body.bounds.distance(flame.base) > flame.reach_m) continue;
        auto sight = std::ranges::find(body.sights, flame.key, &std::pair<std::uint32_t, bool>::first);
        if (sight == body.sights.end()) {
            const bool clear = in_view(conditions.building, conditions.openings, flame.eye(), body.eye);
            sight = body.sights.insert(sight, {flame.key, clear});
        }
        if (sight->second) seen.push_back(&flame);
    }
}

void give_air(Tile& tile, const Body& body, const LocalAir& air, float ambient_c) {
    const float upper = share_in_layer(air, tile.middle.z);
    const float normal_z = tile.two_sided ? std::abs(tile.normal.z) : tile.normal.z;
    tile.gas_c = blend(air.lower_c, air.upper_c, upper);
    tile.layer_flux_kw_per_m2 = layer_flux_on(air, ambient_c, tile.middle.z, normal_z);
    tile.feeding = body.feeding;
    tile.air = std::min(breath(blend(air.lower_oxygen, air.upper_oxygen, upper)), body.feeding);
    tile.can_catch = breath(std::max(air.lower_oxygen, air.upper_oxygen)) > 0;
    tile.water_kg_per_m2_s = body.spray_mm_per_s * spray_delivered *
                             (normal_z > 0.5F    ? 1
                              : normal_z > -0.5F ? upright_spray_share
                                                 : 0);
    tile.wind_m_per_s = air.wind_m_per_s;
}

// Returns whether the tile has reason to be awake.
bool shine_on(const Tile& tile, std::span<Cell> cells, const std::vector<const Flame*>& seen, RoomId room) {
    const float radius_m = norm(tile.size_m()) / 2;
    std::array<const Flame*, 16> near{};
    std::size_t near_count = 0;
    float even_flux = 0;
    for (const Flame* flame : seen) {
        const Vec3 to = flame->heart() - tile.middle;
        const bool close = glm::dot(to, to) < far_radii * far_radii * radius_m * radius_m ||
                           (flame->room == room && may_touch(*flame, tile.middle, radius_m));
        if (close && near_count < near.size()) {
            near[near_count++] = flame;
        } else {
            even_flux += radiation(*flame, tile.middle, tile.normal, tile.two_sided);
        }
    }
    bool stirring = tile.listed || near_count > 0 || even_flux + tile.layer_flux_kw_per_m2 > sleeping_kw_per_m2;
    const float most_kw_per_m2 = std::max(most_flux_kw_per_m2 - tile.layer_flux_kw_per_m2, 0.0F);
    for (Cell& cell : cells) {
        if (cell.state == CellState::spent) continue;
        float flux = even_flux;
        float bathed_kw_per_m2 = 0;
        for (const Flame* flame : std::span(near.data(), near_count)) {
            flux += radiation(*flame, cell.at, tile.normal, tile.two_sided);
            bathed_kw_per_m2 = std::max(bathed_kw_per_m2, flame->bathing_kw_per_m2 * immersion(*flame, cell.at));
        }
        cell.flux_kw_per_m2 = std::min(flux + bathed_kw_per_m2, most_kw_per_m2);
        cell.touched = bathed_kw_per_m2 > touching_kw_per_m2;
        stirring = stirring || cell.lit > 0 || std::abs(cell.core_c - tile.gas_c) > sleeping_k;
    }
    return stirring;
}

void set_awake(Tile& tile, std::span<Cell> cells, bool awake) {
    if (tile.awake == awake) return;
    tile.awake = awake;
    for (Cell& cell : cells) {
        if (cell.state == CellState::spent || cell.state == CellState::burning) continue;
        cell.state = awake ? CellState::heating : CellState::asleep;
    }
}

}  // namespace

float layer_flux_on(const LocalAir& air, float ambient_c, float elevation_m, float normal_z) {
    // An upright surface has the layer in half of its view. Lit floors and walls pass some on, even to undersides.
    const float below = air.layer_flux_kw_per_m2 * (0.6F + 0.4F * normal_z);
    const float within = smoke_emissivity * (black_body_kw_per_m2(air.upper_c) - black_body_kw_per_m2(ambient_c));
    return blend(below, std::max(within, below), share_in_layer(air, elevation_m));
}

void expose_fuel(Fire& fire, const Conditions& conditions) {
    Bed& bed = fire.bed;
    const auto ambient_c = static_cast<float>(fire.layout->settings.ambient_c);
    std::vector<const Flame*> seen;
    for (const std::uint32_t number : bed.awake) {
        Body& body = bed.bodies[number];
        body.burnt_share = feedback_for(conditions, body.source).burnt_share;
        body.feeding = next_feeding(body);
        const std::uint32_t turn = fire.steps + number;
        if (turn % steps_between_exposures != 0) continue;
        if (turn % steps_between_sights == 0) body.sights.clear();
        find_flames_in_view(fire, conditions, body, seen);
        const LocalAir air = conditions.air_at(body.room, body.eye);
        body.spray_mm_per_s = spray_on(fire, conditions, body);
        body.wind_m_per_s = air.wind_m_per_s;
        body.awake = body.alight;
        for (Tile& tile : bed.tiles_of(body)) {
            if (tile.spent) continue;
            give_air(tile, body, air, ambient_c);
            set_awake(tile, bed.cells_of(tile), shine_on(tile, bed.cells_of(tile), seen, body.room));
            body.awake = body.awake || tile.awake;
        }
        if (!body.awake) body.sights.clear();
    }
    std::erase_if(bed.awake, [&](std::uint32_t number) { return !bed.bodies[number].awake; });
}

}  // namespace muster::fire
