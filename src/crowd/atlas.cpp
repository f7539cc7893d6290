#include "crowd/atlas.hpp"

#include "core/parallel.hpp"
#include "crowd/gait.hpp"

namespace muster {
namespace {

bool clear_of_walls(const Patch& patch, Vec2 at, float clearance_m) {
    const auto near = patch.grid.near(at);
    return std::none_of(near.begin(), near.end(), [&](std::uint32_t index) {
        const Border& border = patch.borders[index];
        return border.kind == Border::Kind::wall && border.line.distance(at) < clearance_m - 0.003F;
    });
}

std::array<Segment, 2> approach_to(const Portal& portal, float clearance_m) {
    std::array<Segment, 2> approach;
    for (const int side : {0, 1}) {
        const Segment& face = portal.sides[side].face;
        const Vec2 inward = left_of(face.direction()) * (side == 0 ? clearance_m : -clearance_m);
        approach[side] = {face.a + inward, face.b + inward};
    }
    return approach;
}

}  // namespace

float clearance_for(float radius_m) {
    constexpr float step_m = 0.02F;
    constexpr float least_play_m = 0.015F;
    return std::ceil((radius_m + least_play_m) / step_m) * step_m;
}

Vec2 vantage(const Surface& surface, PatchId patch, Vec2 at, float radius_m) {
    const Patch& floor = surface.patches[patch];
    const float wanted_m = radius_m - 0.02F;
    for (const std::uint32_t index : floor.grid.near(at)) {
        const Border& border = floor.borders[index];
        if (border.portal == none<PortalId>) continue;
        const Portal& portal = surface.portals[border.portal];
        const bool first = dot(border.line.b - border.line.a, portal.line.b - portal.line.a) > 0;
        const Segment& face = portal.sides[first ? 0 : 1].face;
        const Vec2 along = face.direction();
        const Vec2 inward = first ? left_of(along) : -left_of(along);
        const float depth_m = dot(at - face.a, inward);
        const float u = dot(at - face.a, along);
        const bool before_it = u > -0.01F && u < face.length() + 0.01F && dot(at - border.line.a, inward) > -0.05F;
        if (before_it && depth_m < wanted_m) at += inward * (wanted_m - depth_m);
    }
    return at;
}

Atlas::Atlas(const Building& building, std::shared_ptr<const Surface> surface, float clearance_m, const Atlas* before)
    : surface_(std::move(surface)), clearance_m_(clearance_m) {
    sheets_.rows.resize(surface_->places.size());
    piece_costs_.rows.resize(surface_->patches.size());
    run_costs_.rows.resize(surface_->places.size());
    Column<PatchId, std::uint8_t> unchanged;
    for (const PatchId id : surface_->patches.ids())
        unchanged.add(before != nullptr && surface_->patches[id].is_bounded_as(before->surface().patches[id]) ? 1 : 0);
    stretches_.rows.resize(surface_->portals.size());
    parallel_for(stretches_.size(), 4, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const Portal& portal = surface_->portals.rows[i];
            const Stretches* known = before != nullptr ? before->known_stretches(portal, unchanged) : nullptr;
            stretches_.rows[i] = known != nullptr ? *known : passable_stretches(portal);
        }
    });
    for (const PortalId id : surface_->portals.ids()) add_gates(building, id);
    for (const AssemblyPoint& point : building.assembly_points)
        assembly_points_.push_back(to_segment({point.at, point.at}));
    const auto ground_outside = [](const Surface& of) { return of.places[of.outdoors].ground; };
    const bool same_outside = before != nullptr && ground_outside(before->surface()) == ground_outside(*surface_);
    outdoors_ = same_outside ? before->outdoors_ : std::make_shared<LazyMap>();

    parallel_for(building.rooms.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t room = begin; room < end; ++room) {
            Sheet& sheet = sheets_.rows[room];
            sheet.ground = surface_->places.rows[room].ground;
            std::vector<Segment> targets;
            targets.reserve(sheet.ways.size());
            for (const WayId way : sheet.ways) targets.push_back(gate(way).approach[side_of(way)]);
            const Sheet* old = before != nullptr ? &before->sheets_.rows[room] : nullptr;
            const bool same = old != nullptr && old->ground == sheet.ground && old->map->targets() == targets;
            sheet.map = same ? old->map : std::make_shared<const RoomMap>(sheet.ground->region, targets, clearance_m_);
        }
    });
    for (const PlaceId place : sheets_.ids()) {
        Sheet& sheet = sheets_[place];
        sheet.first_node = node_count_;
        node_count_ += static_cast<std::uint32_t>(sheet.map ? sheet.map->nodes().size() : sheet.ways.size());
        if (surface_->places[place].run != none<RunId>) add_run_costs(building, place);
    }
}

const Atlas::Stretches* Atlas::known_stretches(const Portal& portal,
                                               const Column<PatchId, std::uint8_t>& unchanged) const {
    const auto has_changed = [&](const Portal::Side& side) {
        return side.patch != none<PatchId> && unchanged[side.patch] == 0;
    };
    if (std::ranges::any_of(portal.sides, has_changed)) return nullptr;
    const auto is_same = [](const Portal::Side& a, const Portal::Side& b) {
        return a.patch == b.patch && a.face == b.face;
    };
    for (const PortalId id : surface_->places[portal.sides[0].place].portals) {
        const Portal& old = surface_->portals[id];
        if (old.line == portal.line && std::ranges::equal(old.sides, portal.sides, is_same)) return &stretches_[id];
    }
    return nullptr;
}

Atlas::Stretches Atlas::passable_stretches(const Portal& portal) const {
    constexpr float sample_m = 0.02F;
    constexpr float widest_gate_m = 3;  // costs are known at a gate's middle, so a wider one would blur them
    const std::array<Segment, 2> approach = approach_to(portal, clearance_m_);
    const int half = static_cast<int>(portal.line.length() / 2 / sample_m);
    const auto share_at = [&](int sample) {
        return 0.5F + static_cast<float>(sample) * sample_m / portal.line.length();
    };
    const auto passable = [&](int sample) {
        for (const int side : {0, 1}) {
            if (portal.sides[side].patch == none<PatchId>) continue;
            const Patch& patch = surface_->patches[portal.sides[side].patch];
            for (const Segment& line : {portal.sides[side].face, approach[side]}) {
                if (!clear_of_walls(patch, line.at(share_at(sample)), clearance_m_)) return false;
            }
        }
        return true;
    };
    Stretches stretches;
    for (int first = -half; first <= half; ++first) {
        if (!passable(first)) continue;
        int last = first;
        while (last < half && passable(last + 1)) ++last;
        const int parts = 1 + static_cast<int>(static_cast<float>(last - first) * sample_m / widest_gate_m);
        const auto cut = [&](int part) {
            return blend(share_at(first), share_at(last), static_cast<float>(part) / static_cast<float>(parts));
        };
        for (int part = 0; part < parts; ++part) stretches.emplace_back(cut(part), cut(part + 1));
        first = last + 1;
    }
    return stretches;
}

void Atlas::add_gates(const Building& building, PortalId id) {
    const Portal& portal = surface_->portals[id];
    const std::array<Segment, 2> approach = approach_to(portal, clearance_m_);
    for (const auto& [from, to] : stretches_[id]) {
        constexpr float crawl_m = 4;  // ours
        Gate gate{.portal = id, .delay_m = portal.posture == Posture::crawling ? crawl_m : 0};
        for (const std::uint32_t side : {0U, 1U}) {
            gate.approach[side] = {approach[side].at(from), approach[side].at(to)};
            const PlaceId place = portal.sides[side].place;
            if (place == none<PlaceId> || place == surface_->outdoors) continue;
            gate.target[side] = static_cast<std::uint32_t>(sheets_[place].ways.size());
            sheets_[place].ways.push_back(id_at<WayId>(gates_.size() * 2 + side));
        }
        if (const RunId run = surface_->places[portal.sides[0].place].run; run != none<RunId>) {
            const auto away_m = [&](const RunEnd& end) {
                return portal.line.distance(Vec2(end.at)) + std::abs(end.z_m - portal.z_m);
            };
            gate.run_end = away_m(building.runs[run].ends[1]) < away_m(building.runs[run].ends[0]) ? 1 : 0;
        }
        gates_.push_back(gate);
    }
}

void Atlas::add_run_costs(const Building& building, PlaceId place) {
    const std::size_t first = index_of(surface_->places[place].patch);
    const std::size_t count = building.runs[surface_->places[place].run].pieces();
    for (const std::size_t end : {0U, 1U}) {
        float beyond = 0;
        for (std::size_t step = 0; step < count; ++step) {
            const PatchId id = id_at<PatchId>(first + (end == 0 ? step : count - 1 - step));
            const Patch& piece = surface_->patches[id];
            const float rise_m = piece.z_m[end] - piece.z_m[1 - end];
            const float length_m = norm(Vec2(norm(piece.sections[1].middle() - piece.sections[0].middle()), rise_m));
            const float share = rise_m > 0 ? gait::upstairs_share : gait::downstairs_share;
            piece_costs_[id].across[end] = piece.slopes() ? length_m / share : length_m;
            piece_costs_[id].beyond[end] = beyond;
            beyond += piece_costs_[id].across[end];
        }
        run_costs_[place][end] = beyond;
    }
}

float Atlas::cost_to_end(PatchId piece, Vec2 at, std::uint32_t end) const {
    const auto& sections = surface_->patches[piece].sections;
    const auto away_m = [&](const Segment& line) { return std::abs(cross(line.direction(), at - line.a)); };
    const float ahead_m = away_m(sections[end]);
    const float share = ahead_m / std::max(ahead_m + away_m(sections[1 - end]), 1e-6F);
    return piece_costs_[piece].beyond[end] + piece_costs_[piece].across[end] * share;
}

const RoomMap& Atlas::outdoors() const {
    std::call_once(outdoors_->built, [&] {
        const Region& region = surface_->places[surface_->outdoors].ground->region;
        outdoors_->map = std::make_unique<const RoomMap>(region, assembly_points_, clearance_m_);
    });
    return *outdoors_->map;
}

}  // namespace muster
