#include "building/carving.hpp"

#include <map>
#include <span>

#include "building/overlay.hpp"
#include "core/parallel.hpp"

namespace muster {
namespace {

constexpr double least_chunk_m2 = 2e-5;  // crumbs go as dust
constexpr double least_loss_m3 = 1e-7;
constexpr double thinnest_m = 0.01;

// Few corners keep a crater under 350 triangles. Depths come in whole steps, so that the floors of craters that
// overlap are often level with each other, and merge.
constexpr int crater_corners = 12;
constexpr std::array ring_shares{1.0, 0.7, 0.4};
constexpr double depth_step_m = 0.005;

void add_pieces(std::vector<Chunk>& chunks, Region pieces, double offset_m, double thickness_m) {
    for (Polygon& piece : pieces) {
        if (area(piece) >= least_chunk_m2) chunks.push_back({std::move(piece), offset_m, thickness_m});
    }
}

// Rounding to the millimetre can add more than a graze takes. The chunks then stay as they were.
std::optional<Carving> if_smaller(const Slab& slab, Carving carving) {
    for (const Chunk& chunk : slab.chunks) carving.lost_m3 += volume_of(slab, chunk);
    for (const Chunk& chunk : carving.chunks) carving.lost_m3 -= volume_of(slab, chunk);
    return carving.lost_m3 >= least_loss_m3 ? std::optional(std::move(carving)) : std::nullopt;
}

// Each chunk's parts outside the first of some nested shapes, between it and the next, and so on, and inside the last.
// Nothing for a chunk that they miss, or that `spares`.
template <class Spares>
std::vector<std::vector<Region>> divided(const Slab& slab, std::span<const Polygon> shapes, Spares spares) {
    std::vector<std::size_t> near;
    const Box reach = bounds(shapes.front().outline);
    for (std::size_t i = 0; i < slab.chunks.size(); ++i) {
        if (reach.meets(bounds(slab.chunks[i].shape.outline)) && !spares(slab.chunks[i])) near.push_back(i);
    }
    std::vector<std::vector<Region>> all(slab.chunks.size());
    parallel_for(near.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (const std::size_t i : std::span(near).subspan(begin, end - begin)) {
            Split parts = split(slab.chunks[i].shape, shapes.front());
            if (area(parts.inside) < least_chunk_m2) continue;
            for (const Polygon& shape : shapes.subspan(1)) {
                all[i].push_back(std::move(parts.outside));
                parts = split(parts.inside, shape);
            }
            all[i].push_back(std::move(parts.outside));
            all[i].push_back(std::move(parts.inside));
        }
    });
    return all;
}

}  // namespace

double volume_of(const Slab& slab, const Chunk& chunk) {
    return area(chunk.shape) * slab.thickness_at(chunk, slab.u_m.middle());
}

std::optional<Carving> carve_hole(const Slab& slab, const Polygon& shape) {
    Carving carving;
    std::vector<std::vector<Region>> all = divided(slab, {&shape, 1}, [](const Chunk& /*chunk*/) { return false; });
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Chunk& chunk = slab.chunks[i];
        if (all[i].empty()) {
            carving.chunks.push_back(chunk);
            continue;
        }
        add_pieces(carving.chunks, std::move(all[i].front()), chunk.offset_m, chunk.thickness_m);
        carving.opened.insert(carving.opened.end(), all[i].back().begin(), all[i].back().end());
    }
    return if_smaller(slab, std::move(carving));
}

std::optional<Carving> carve_crater(const Slab& slab, Point centre, double radius_m, double depth_m, bool high_face) {
    std::array<Polygon, ring_shares.size()> rings;
    for (std::size_t i = 0; i < rings.size(); ++i)
        rings.at(i) = circle(centre, radius_m * ring_shares.at(i), crater_corners);
    const bool keeps_a_skin = slab.lies_on_the_ground();

    struct Level {
        double offset_m = 0;
        double thickness_m = 0;
        Region pieces;
        int sources = 0;
    };
    std::map<std::pair<long, long>, Level> levels;
    const auto lay = [&](const Region& pieces, double offset_m, double thickness_m) {
        if (pieces.empty()) return;
        Level& level = levels[{std::lround(offset_m * 1e5), std::lround(thickness_m * 1e5)}];
        if (level.sources++ == 0) std::tie(level.offset_m, level.thickness_m) = std::pair(offset_m, thickness_m);
        level.pieces.insert(level.pieces.end(), pieces.begin(), pieces.end());
    };

    const auto spare_of = [&](const Chunk& chunk) {
        return std::min(slab.thickness_at(chunk, centre.x - radius_m), slab.thickness_at(chunk, centre.x + radius_m)) -
               thinnest_m;
    };
    const std::vector<std::vector<Region>> all =
        divided(slab, rings, [&](const Chunk& chunk) { return keeps_a_skin && spare_of(chunk) < depth_step_m; });

    Carving carving;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Chunk& chunk = slab.chunks[i];
        if (all[i].empty()) {
            carving.chunks.push_back(chunk);
            continue;
        }
        lay(all[i].front(), chunk.offset_m, chunk.thickness_m);
        for (std::size_t step = 1; step <= rings.size(); ++step) {
            const Region& part = all[i][step];
            const double share = static_cast<double>(step) / rings.size();
            const double taken_m = std::ceil(depth_m * share / depth_step_m) * depth_step_m;
            if (taken_m > spare_of(chunk) && !keeps_a_skin) {
                carving.opened.insert(carving.opened.end(), part.begin(), part.end());
                continue;
            }
            const double sunk_m = std::min(taken_m, spare_of(chunk));
            lay(part, chunk.offset_m + (high_face ? 0 : sunk_m), chunk.thickness_m - sunk_m);
        }
    }
    for (auto& [key, level] : levels) {
        add_pieces(carving.chunks, level.sources > 1 ? unite(level.pieces) : std::move(level.pieces), level.offset_m,
                   level.thickness_m);
    }
    return if_smaller(slab, std::move(carving));
}

}  // namespace muster
