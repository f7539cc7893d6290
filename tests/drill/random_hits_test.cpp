// Thousands of random hits, many of them awkward on purpose: on corners and edges, tangent to holes, and repeated.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <set>

#include "building/contact.hpp"
#include "building/overlay.hpp"
#include "core/maths.hpp"
#include "drill/drill_run.hpp"
#include "drill/incident.hpp"
#include "frame/scene_change.hpp"
#include "frame/scenes.hpp"

namespace muster {
namespace {

// Two buildings, with a basement, a pillar, a balcony, a stair and a slanting wall, turned to any angle.
std::string site(Random& random) {
    const double gap_m = std::array{0.0, 0.12, 0.3}.at(random.below(3));
    const Point x_axis = random.below(2) == 0 ? Point(1, 0) : portable::direction(random.uniform(0, 6.28));
    const auto xy = [&](double x, double y) {
        const Point p = x_axis * x + left_of(x_axis) * y;
        return fmt::format("{:.4f}, {:.4f}", p.x, p.y);
    };
    const auto box = [&](double x0, double y0, double x1, double y1) {
        return fmt::format("[[{}], [{}], [{}], [{}]]", xy(x0, y0), xy(x1, y0), xy(x1, y1), xy(x0, y1));
    };
    return fmt::format(R"(building:
  floors:
    - {{id: down, elevation: -3, rooms: [{{id: cellar, outline: {west}}}]}}
    - id: g
      elevation: 0
      rooms:
        - {{id: a, outline: {west}}}
        - {{id: b, outline: {east}, holes: [{pillar}]}}
        - {{id: hut, outline: [[{}], [{}], [{}], [{}]]}}
      doors: [{{id: ab, at: [{}], width: 0.9, state: closed, self_closing: true}}, {{id: x, at: [{}], width: 1}}]
      windows: [{{id: w, at: [{}], width: 1.5}}]
    - id: up
      rooms:
        - {{id: c, outline: {west}}}
        - {{id: d, outline: {east}}}
        - {{id: balcony, outline: {}, outdoor: true}}
      doors: [{{id: cd, at: [{}], width: 0.9}}]
      obstacles: [{{outline: {}}}]
  stairs: [{{id: s, width: 1, exit: true, path: [[{}, 3], [{}, 3], [{}, 0]]}}]
people: [{{id: p, room: a, count: 3, delay: {{uniform: [0, 20]}}}}, {{id: q, room: c, count: 5, familiar: false}}]
fires: [{{id: f, room: b, at: [{}], fuel: heptane, hrr: [[0, 150]]}}]
)",
                       xy(-9, 0), xy(-5, 0), xy(-5.7, 3), xy(-9, 4), xy(4 + gap_m / 2, 2), xy(7, 0), xy(2, 0),
                       box(1, 4.2, 3, 5.5), xy(4 + gap_m / 2, 1), box(1, 2, 2, 3), xy(9, 2), xy(10, 2), xy(15, 2),
                       xy(8, 3), fmt::arg("west", box(0, 0, 4, 4)), fmt::arg("east", box(4 + gap_m, 0, 9, 4)),
                       fmt::arg("pillar", box(6, 2, 6.3, 2.3)));
}

class Hitter {
public:
    explicit Hitter(Random& random) : random_(random) {}

    std::optional<Command> next(const Building& building) {
        if (last_ && random_.below(10) == 0) return last_;
        const Slab& slab = building.slabs.rows[random_.below(building.slabs.size())];
        if (slab.chunks.empty()) return std::nullopt;
        const Polygon& shape = pick(slab.chunks).shape;
        const Edge edge = pick(edges_of(shape));
        const double radius_m =
            random_.below(3) == 0 ? pick(std::vector{0.01, 0.25, 0.5, 1.0}) : random_.uniform(0.02, 1.4);
        const Point inward = left_of(edge.direction());
        const Box box = bounds(shape.outline);
        const Point aim = pick(std::vector{edge.a, edge.middle(), edge.middle() + inward * radius_m,
                                           edge.middle() - inward * radius_m, edge.a + Point(radius_m, 0),
                                           edge.a + Point(0, radius_m + 0.0005),
                                           box.low + box.size() * Point(random_.uniform(), random_.uniform())});
        const Point3 at = slab.placed({aim, 0});
        const Floor& floor = building.floors[floor_at(building, at.z)];
        const Point3 given(Point(at) + building.origin_m, at.z - floor.elevation_m);
        if (random_.below(3) == 0) {
            last_ = command::Blast{floor.id, given + slab.normal() * random_.uniform(-0.6, 0.6), random_.uniform(1, 7)};
            return last_;
        }
        using Through = command::Breach::Through;
        const Through level = slab.kind == Slab::Kind::floor ? Through::floor : Through::ceiling;
        command::Breach breach{floor.id, given, radius_m, {}, slab.upright() ? Through::wall : level};
        if (random_.below(3) == 0) {  // a slit along an edge, or across everything
            breach.radius_m.reset();
            const Point along = random_.below(2) == 0 ? edge.direction() : inward;
            breach.outline = strip({-along * 4.0, along * 4.0}, pick(std::vector{0.001, 0.004, 0.05, 0.3})).outline;
        }
        last_ = breach;
        return last_;
    }

private:
    template <class T>
    T pick(const std::vector<T>& items) {
        return items[random_.below(items.size())];
    }

    Random& random_;
    std::optional<Command> last_;
};

double volume_in(const Slab& slab) {
    double volume_m3 = 0;
    for (const Chunk& chunk : slab.chunks) volume_m3 += area(chunk.shape) * slab.thickness_at(chunk, slab.u_m.middle());
    return volume_m3;
}

bool edges_cross(const Polygon& a, const Polygon& b) {
    const auto crosses_b = [&](const Edge& edge) {
        // Rounding can make two edges seem to cross that lie apart on one line.
        return any_edge(b, [&](const Edge& other) {
            return edge.crossing(other).has_value() && Box::around(edge, 1e-9).meets(Box::around(other, 0));
        });
    };
    return any_edge(a, crosses_b);
}

// The new chunks of a slab are valid, lie within what it had, and overlap none of its others.
void check_slab(const Slab& before, const Slab& now, std::uint32_t first_new, std::ostream& shapes) {
    ASSERT_LE(volume_in(now), volume_in(before));
    for (const Chunk& chunk : now.chunks) {
        if (index_of(chunk.id) < first_new) continue;
        ASSERT_FALSE(flaw_in(chunk.shape)) << flaw_in(chunk.shape)->what;
        ASSERT_GT(signed_area(chunk.shape.outline), 0);
        ASSERT_GT(chunk.thickness_m, 0);
        Region had;
        const Box box = bounds(chunk.shape.outline);
        for (const Chunk& old : before.chunks) {
            const Interval depths_m = Interval{old.offset_m, old.offset_m + old.thickness_m}.grown(1e-4);
            const bool as_thick =
                depths_m.contains(chunk.offset_m) && depths_m.contains(chunk.offset_m + chunk.thickness_m);
            if (as_thick && box.meets(bounds(old.shape.outline))) had.push_back(old.shape);
        }
        // Corners are rounded to the millimetre, so only what is wider than that can count.
        const Region core = grow({chunk.shape}, -0.003);
        for (const Polygon& part : core) {
            const auto holds = [&](const Polygon& old) {
                const auto is_filled = [&](const Ring& hole) { return contains(part, hole[0]); };
                return contains(old, part.outline[0]) && !edges_cross(old, part) &&
                       std::ranges::none_of(old.holes, is_filled);
            };
            ASSERT_TRUE(std::ranges::any_of(had, holds) || grow(subtract({chunk.shape}, had), -0.002).empty());
            for (const Chunk& other : now.chunks) {
                if (other.id == chunk.id || !box.meets(bounds(other.shape.outline))) continue;
                ASSERT_FALSE(contains(other.shape, part.outline[0]) || contains(part, other.shape.outline[0]) ||
                             edges_cross(part, other.shape));
            }
        }

        const auto write = [&](const Ring& ring) {
            for (const Point p : ring) shapes << fmt::format(" {} {}", p.x, p.y);
        };
        write(chunk.shape.outline);
        for (const Ring& hole : chunk.shape.holes) (shapes << " |", write(hole));
        shapes << '\n';
    }
}

// Finds every contact anew, with none of the building's own account of them.
void check_support(const Building& building) {
    std::vector<std::pair<const Slab*, const Chunk*>> held;
    std::vector<std::pair<const Slab*, const Chunk*>> loose;
    for (const Slab& slab : building.slabs) {
        for (const Chunk& chunk : slab.chunks) (is_founded(slab, chunk) ? held : loose).emplace_back(&slab, &chunk);
    }
    for (std::size_t next = 0; next < held.size(); ++next) {
        const auto [slab, chunk] = held[next];
        std::erase_if(loose, [&, slab = slab, chunk = chunk](const auto& other) {
            const bool touches = touch(*slab, *chunk, *other.first, *other.second);
            if (touches) held.push_back(other);
            return touches;
        });
    }
    ASSERT_TRUE(loose.empty()) << "a chunk of kind " << static_cast<int>(loose.front().first->kind) << " floats";
}

void check_kept_borders(const Terrain& terrain) {
    const Surface anew = derive_surface(terrain.building());
    const auto same = [](const Border& a, const Border& b) {
        return a.line == b.line && a.kind == b.kind && a.door == b.door && a.to == b.to && a.portal == b.portal;
    };
    for (const PatchId id : anew.patches.ids())
        ASSERT_TRUE(std::ranges::equal(terrain.surface().patches[id].borders, anew.patches[id].borders, same));
}

void check_people(const World& world) {
    const Building& building = world.terrain.building();
    for (const PersonId person : world.people.present) {
        const Body& body = world.people.body[person];
        const PlaceId place = world.terrain.surface().patches[body.patch].place;
        const RunId run = world.terrain.surface().places[place].run;
        ASSERT_FALSE(run != none<RunId> && building.runs[run].gone);
        const RoomId room{index_of(place)};
        ASSERT_FALSE(building.rooms.has(room) && contains(building.rooms[room].lost_floor, Point(body.at_m)));
    }
    const Headcount count = headcount(world);
    ASSERT_LE(count.out + count.incapacitated + count.trapped, count.total);
    const air::Balance books = air::balance_of(world.incident->air);
    ASSERT_LE(std::abs(books.energy_residual_j), 1e-6 * books.released_j);
}

struct Tally {
    std::size_t hits = 0;
    std::map<std::string, std::size_t> events;
};

void wreck(std::uint64_t seed, std::size_t hits, Tally& tally, std::ostream& shapes) {
    Random random(seed, Purpose::damage, 0);
    DrillRun run(site(random), seed);
    World& world = run.world;
    for (const Slab& slab : world.terrain.building().slabs)  // or a part would be propped that should be held
        ASSERT_LE(slab.footing_m.value_or(0), 0.01);
    Hitter hitter(random);
    const std::string whole = capture_scene(world);
    std::string scene = whole;
    std::vector<std::string> changes;
    for (std::size_t done = 0, tries = 0; done < hits && tries < 20 * hits; ++tries) {
        const Terrain before = world.terrain;
        const std::optional<Command> hit = hitter.next(before.building());
        if (!hit || check_command(world, *hit)) continue;
        SCOPED_TRACE(fmt::format("seed {}, hit {}", seed, done));
        ++done;
        ++tally.hits;
        step(world, {{*hit}}, run.events);
        const Building& building = world.terrain.building();
        for (const SlabId id : building.slabs.ids()) {
            ASSERT_NO_FATAL_FAILURE(
                check_slab(before.building().slabs[id], building.slabs[id], before.building().chunks_made, shapes));
        }
        if (done % 5 == 0) {
            ASSERT_NO_FATAL_FAILURE(check_support(building));
            ASSERT_NO_FATAL_FAILURE(check_kept_borders(world.terrain));
        }
        for (int tick = 0; tick < 5; ++tick) step(world, {}, run.events);
        ASSERT_NO_FATAL_FAILURE(check_people(world));
        const std::string held = std::exchange(scene, capture_scene(world));
        changes.push_back(scene_change(held, scene).value());
    }
    // The changes add up to the last scene, and one change leads all the way back.
    EXPECT_TRUE(same_scene(changed_scene(whole, changes).value(), scene));
    EXPECT_TRUE(same_scene(changed_scene(scene, std::array{scene_change(scene, whole).value()}).value(), whole));
    for (const Event& event : run.events) ++tally.events[event.kind];
}

void wreck_many(std::uint64_t first_seed, std::uint64_t sites, std::size_t hits_each) {
    // The client's triangles are checked on the same shapes: see tests/browser/CMakeLists.txt.
    const char* path = std::getenv("MUSTER_SHAPES");  // NOLINT(concurrency-mt-unsafe): no thread sets it
    std::ofstream shapes;
    if (path != nullptr) shapes.open(path);
    Tally tally;
    for (std::uint64_t seed = first_seed; seed < first_seed + sites; ++seed)
        ASSERT_NO_FATAL_FAILURE(wreck(seed, hits_each, tally, shapes));
    EXPECT_GE(tally.hits, sites * hits_each * 9 / 10);
    for (const char* kind : {"breached", "cratered", "collapsed", "broken", "injured"})
        EXPECT_GE(tally.events[kind], sites) << kind;
}

TEST(random_hits, leave_valid_polygons_gain_no_material_and_let_nothing_float) { wreck_many(1, 20, 125); }

TEST(slow_random_hits, leave_valid_polygons_gain_no_material_and_let_nothing_float) { wreck_many(100, 100, 400); }

TEST(random_hits, give_the_same_hash_each_time_and_a_copy_goes_its_own_way) {
    const auto hash_after = [](std::size_t hits) {
        Random random(7, Purpose::damage, 0);
        DrillRun run(site(random));
        const World untouched = run.world;
        const std::uint64_t at_first = state_hash(untouched);
        Hitter hitter(random);
        for (std::size_t tick = 0; tick < 60; ++tick) {
            const std::optional<Command> hit = tick < hits ? hitter.next(run.world.terrain.building()) : std::nullopt;
            step(run.world, hit ? Inputs{{*hit}} : Inputs{}, run.events);
        }
        EXPECT_EQ(state_hash(untouched), at_first);
        return state_hash(run.world);
    };
    EXPECT_EQ(hash_after(40), hash_after(40));
    EXPECT_NE(hash_after(40), hash_after(30));
}

}  // namespace
}  // namespace muster
