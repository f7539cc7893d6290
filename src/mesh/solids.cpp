#include "mesh/solids.hpp"

#include <fmt/core.h>

#include <glm/common.hpp>
#include <map>
#include <numeric>
#include <tuple>

namespace muster::mesh {
namespace {

using Place = Voxels::Place;
using Members = std::vector<std::uint32_t>;  // of `Voxels::all`

constexpr double usual_pitch_m = 0.1;  // as that of cells of fuel
constexpr double finest_pitch_m = 0.02;
constexpr double coarsest_pitch_m = 0.5;  // beyond which a doorway would close
constexpr double longest_solid_m = 3;
constexpr double most_solid_m2 = 150;
constexpr std::size_t most_blocks = 200;
constexpr std::size_t most_solids = 5000;
constexpr double thinnest_m = 0.004;
constexpr double speck_m = 0.04;  // a scan's noise

double surface_m2(const std::vector<Block>& blocks) {
    double sum = 0;
    for (const Block& block : blocks) {
        const Point3 size = block.bounds.size();
        sum += 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
    }
    return sum;
}

Bounds thickened(const Bounds& bounds) {
    const Point3 lack = glm::max(thinnest_m - bounds.size(), 0.0) / 2.0;
    return {bounds.low - lack, bounds.high + lack};
}

template <class Test>
bool holds_between(Place low, Place high, const Test& test) {
    for (Place p = low; p.z <= high.z; ++p.z) {
        for (p.y = low.y; p.y <= high.y; ++p.y) {
            for (p.x = low.x; p.x <= high.x; ++p.x) {
                if (!test(p)) return false;
            }
        }
    }
    return true;
}

class Mason {
public:
    Mason(const Voxels& voxels, const Substances& substances)
        : voxels_(voxels), substances_(substances), waiting_(voxels.all().size()) {}

    Solid solid_of(Members members) {
        std::ranges::sort(members, {}, [&](std::uint32_t i) { return std::tuple(at(i).z, at(i).y, at(i).x); });
        std::map<std::uint32_t, std::size_t> counts;
        for (const std::uint32_t i : members) {
            waiting_[i] = true;
            ++counts[voxels_.all()[i].part];
        }
        Solid solid;
        for (const std::uint32_t i : members) {
            if (!waiting_[i]) continue;
            solid.bounds.add(solid.blocks.emplace_back(block_from(i)).bounds);
        }
        if (!counts.empty())
            solid.part = std::ranges::max_element(counts, {}, [](const auto& c) { return c.second; })->first;
        return solid;
    }

    // Halves it until each half will do.
    void divide(Members members, std::vector<Solid>& solids) {
        Place low = at(members[0]);
        Place high = low;
        Bounds bounds;
        for (const std::uint32_t i : members) {
            low = glm::min(low, at(i));
            high = glm::max(high, at(i));
            bounds.add(voxels_.all()[i].bounds);
        }
        if (bounds.longest() <= longest_solid_m) {
            Solid solid = solid_of(members);
            if (solid.blocks.size() <= most_blocks && surface_m2(solid.blocks) <= most_solid_m2) {
                solids.push_back(std::move(solid));
                return;
            }
        }
        const Place span = high - low;
        const int axis = span.z > std::max(span.x, span.y) ? 2 : span.y > span.x ? 1 : 0;
        const int middle = low[axis] + span[axis] / 2;
        Members upper;
        for (const std::uint32_t i : members) {
            if (at(i)[axis] > middle) upper.push_back(i);
        }
        std::erase_if(members, [&](std::uint32_t i) { return at(i)[axis] > middle; });
        divide(std::move(members), solids);
        divide(std::move(upper), solids);
    }

private:
    Place at(std::uint32_t i) const { return voxels_.all()[i].place; }
    std::uint32_t substance_of(std::uint32_t i) const { return substances_[voxels_.all()[i].part]; }

    // Grows along x, then y, then z, for as long as it meets only waiting voxels of its substance.
    Block block_from(std::uint32_t first) {
        Block block{.substance = substance_of(first)};
        const auto fits = [&](Place place) {
            const std::optional<std::uint32_t> i = voxels_.find(place);
            return i && waiting_[*i] && substance_of(*i) == block.substance;
        };
        Place high = at(first);
        for (int axis = 0; axis < 3; ++axis) {
            while (true) {
                Place from = at(first);
                Place to = high;
                from[axis] = ++to[axis];
                if (!holds_between(from, to, fits)) break;
                high = to;
            }
        }
        holds_between(at(first), high, [&](Place place) {
            const std::uint32_t i = voxels_.find(place).value();
            waiting_[i] = false;
            block.bounds.add(voxels_.all()[i].bounds);
            return true;
        });
        block.bounds = thickened(block.bounds);
        return block;
    }

    const Voxels& voxels_;
    const Substances& substances_;
    std::vector<bool> waiting_;
};

// The groups of voxels that touch.
std::vector<Members> things_in(const Voxels& voxels) {
    std::vector<Members> things;
    std::vector<bool> seen(voxels.all().size());
    for (std::uint32_t first = 0; first < seen.size(); ++first) {
        if (seen[first]) continue;
        seen[first] = true;
        Members& thing = things.emplace_back(1, first);
        for (std::size_t next = 0; next < thing.size(); ++next) {
            const Place place = voxels.all()[thing[next]].place;
            holds_between(place - 1, place + 1, [&](Place beside) {
                if (const std::optional<std::uint32_t> i = voxels.find(beside); i && !seen[*i]) {
                    seen[*i] = true;
                    thing.push_back(*i);
                }
                return true;
            });
        }
    }
    return things;
}

Bounds within_reach(const Bounds& of, const Bounds& other) {
    return {glm::max(of.low - thinnest_m, other.low), glm::min(of.high + thinnest_m, other.high)};
}

// Where a thing was divided, the cut faces must not burn.
void cover_cuts(std::vector<Solid>& solids) {
    for (Solid& solid : solids) {
        const Bounds own = solid.bounds;
        for (const Solid& other : solids) {
            if (&other == &solid || within_reach(own, other.bounds).empty()) continue;
            for (const Block& block : other.blocks) {
                const Bounds cover = within_reach(own, block.bounds);
                const Point3 size = cover.size();
                const bool is_a_face = std::max({size.x * size.y, size.y * size.z, size.z * size.x}) > 0.01;
                if (block.substance == no_substance || cover.empty() || !is_a_face) continue;
                solid.blocks.push_back({cover});
            }
        }
    }
}

}  // namespace

Solid one_solid(const Mesh& mesh, const Substances& substances) {
    const double wanted_m = std::clamp(bounds_of(mesh).longest() / 24, finest_pitch_m, usual_pitch_m);
    double pitch_m = Voxels::affordable_pitch(mesh, substances, 1, wanted_m);
    while (true) {
        const Voxels voxels(mesh, substances, 1, pitch_m);
        Members members(voxels.all().size());
        std::iota(members.begin(), members.end(), 0);
        Solid solid = Mason(voxels, substances).solid_of(std::move(members));
        if (solid.blocks.size() <= most_blocks) return solid;
        pitch_m *= 1.4;
    }
}

std::vector<Solid> solids_of(const Mesh& mesh, const Substances& substances, double scale) {
    const std::string fix = "check its scale, or give a material only to the parts that people can reach";
    const double pitch_m = Voxels::affordable_pitch(mesh, substances, scale, usual_pitch_m);
    if (pitch_m > coarsest_pitch_m) throw Fault("what has a material is too large to be made solid", fix);
    const Voxels voxels(mesh, substances, scale, pitch_m);
    Mason mason(voxels, substances);
    std::vector<Solid> solids;
    for (Members& thing : things_in(voxels)) {
        const std::size_t before = solids.size();
        mason.divide(std::move(thing), solids);
        if (solids.size() == before + 1 && solids.back().bounds.longest() < speck_m) solids.pop_back();
        if (solids.size() > most_solids)
            throw Fault(fmt::format("what has a material makes more than {} pieces", most_solids), fix);
    }
    cover_cuts(solids);
    return solids;
}

}  // namespace muster::mesh
