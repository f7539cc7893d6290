// Parts rooms that take the same volume, which a plan does not allow.

#include <fmt/core.h>

#include "building/dimensions.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

constexpr double another_floor_m = 1.5;

struct Clash {
    std::size_t other;
    double area_m2;
};

std::vector<Clash> clashes_of(const Works& works, const BoxIndex& index, std::size_t i) {
    const Space& space = works.spaces[i];
    std::vector<Clash> clashes;
    for (const std::uint32_t j : index.meeting(space.box().grown(-drawing_error_m / 4))) {
        const Space& other = works.spaces[j];
        const Interval shared = Interval{space.z_m, space.ceiling_m()}.within({other.z_m, other.ceiling_m()});
        if (j == i || other.gone || shared.length() <= 0.01) continue;
        const Region common = intersect({space.shape}, {other.shape});
        if (!common.empty() && !grow(common, -drawing_error_m / 4).empty()) clashes.push_back({j, area(common)});
    }
    return clashes;
}

void leave_out(Works& works, Space& space, std::string_view why) {
    space.gone = true;
    works.ledger.left_out("space", why, space.id);
}

// A flat, a department or a whole storey, drawn as a space over its rooms.
void drop_zones(Works& works, const BoxIndex& index, const std::vector<std::size_t>& largest_first) {
    for (const std::size_t i : largest_first) {
        Space& space = works.spaces[i];
        int rooms = 0;
        double covered_m2 = 0;
        for (const Clash& clash : clashes_of(works, index, i)) {
            const Space& other = works.spaces[clash.other];
            if (std::abs(other.z_m - space.z_m) > another_floor_m || clash.area_m2 < 0.8 * area(other.shape)) continue;
            ++rooms;
            covered_m2 += clash.area_m2;
        }
        if (covered_m2 > (rooms > 1 ? 0.6 : 0.9) * area(space.shape))
            leave_out(works, space, "that other spaces fill already");
    }
}

// Spaces are often drawn up through the floor above. Only one that is tall and mostly uncovered really is that high.
void settle_height(Works& works, const BoxIndex& index, std::size_t i) {
    Space& space = works.spaces[i];
    std::vector<Clash> above = clashes_of(works, index, i);
    std::erase_if(above, [&](const Clash& c) { return works.spaces[c.other].z_m < space.z_m + another_floor_m; });
    if (above.empty()) return;
    double lowest_m = space.ceiling_m();
    for (const Clash& clash : above) lowest_m = std::min(lowest_m, works.spaces[clash.other].z_m);
    double covered_m2 = 0;
    for (const Clash& clash : above) {
        if (works.spaces[clash.other].z_m < lowest_m + another_floor_m) covered_m2 += clash.area_m2;
    }
    const bool is_hall = space.ceiling_m() > lowest_m + 1.8 && lowest_m >= space.z_m + headroom_m + 0.01 &&
                         covered_m2 < 0.6 * area(space.shape) && !space.outdoor;
    if (!is_hall) {
        if (space.ceiling_m() > lowest_m + 0.3 && space.element != nullptr)
            works.ledger.guessed("room", "lowered to the floor above", space.id);
        space.height_m = lowest_m - floor_slab_m - space.z_m;
        return;
    }
    for (const Clash& clash : above) {
        Space& upper = works.spaces[clash.other];
        if (clash.area_m2 < std::max(0.5, 0.05 * area(upper.shape))) continue;  // it is trimmed instead
        upper.open_to.insert(i);
        upper.outdoor = false;
        works.ledger.guessed("room", "taken as a gallery in a taller one", fmt::format("{} in {}", upper.id, space.id));
    }
}

// The larger gives way, so a room within a room makes a hole in it.
void trim(Works& works, const BoxIndex& index, std::size_t i, std::vector<Space>& offcuts) {
    Space& space = works.spaces[i];
    Region others;
    for (const Clash& clash : clashes_of(works, index, i)) {
        const Space& other = works.spaces[clash.other];
        if (!space.open_to.contains(clash.other) && !other.open_to.contains(i)) others.push_back(other.shape);
    }
    if (others.empty()) return;
    Region pieces = without_slivers(subtract({space.shape}, others), 0.1);
    std::erase_if(pieces, [](const Polygon& piece) { return area(piece) < least_room_m2; });
    if (pieces.empty()) return leave_out(works, space, "that other spaces fill already");
    std::ranges::stable_sort(pieces, {}, [](const Polygon& piece) { return -area(piece); });
    works.ledger.guessed("room", "trimmed where it overlaps another",
                         fmt::format("{} by {:.2f} m2", space.id, area(space.shape) - area(pieces)));
    space.shape = cleaned(pieces.front());
    for (std::size_t k = 1; k < pieces.size(); ++k) {
        if (area(pieces[k]) < 1) continue;
        Space& offcut = offcuts.emplace_back(space);
        offcut.id = works.new_id(space.id);
        offcut.shape = cleaned(pieces[k]);
        works.ledger.guessed("room", "made of one piece of a space", offcut.id);
    }
}

}  // namespace

void resolve_overlaps(Works& works) {
    const BoxIndex index = works.index_spaces();
    std::vector<std::size_t> order(works.spaces.size());
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = order.size() - 1 - i;  // of twins, the first stays
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return -area(works.spaces[i].shape); });
    drop_zones(works, index, order);
    std::erase_if(order, [&](std::size_t i) { return works.spaces[i].gone; });
    for (const std::size_t i : order) settle_height(works, index, i);
    std::vector<Space> offcuts;
    for (const std::size_t i : order) trim(works, index, i, offcuts);
    works.spaces.insert(works.spaces.end(), offcuts.begin(), offcuts.end());
}

}  // namespace muster::ifc
