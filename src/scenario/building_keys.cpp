#include <fmt/core.h>

#include <array>

#include "air/keys.hpp"
#include "core/limits.hpp"
#include "scenario/keys.hpp"

namespace muster {
namespace {

using namespace schema;
using enum Need;

// Wide enough for any building, and narrow enough to catch a length in millimetres or centimetres.
constexpr Range opening_heights{0.1, 30, "m"};
constexpr Range clear_heights{0.5, 200, "m"};
constexpr Range elevations{-limits::elevation_m, limits::elevation_m, "m"};

// Commands and a group's `exit` name any of these by id alone.
constexpr std::string_view fixtures = "fixture";

Codec<OpeningState> opening_state() { return choice<OpeningState>({"open", "closed", "locked"}); }

Codec<std::vector<std::string>> two_rooms() {
    Codec<std::vector<std::string>> codec = list(id());
    codec.read = [read = codec.read](Reader& reader, Node node, std::vector<std::string>& rooms) {
        constexpr std::string_view fix = "name the room on each side, as in [kitchen, hall]";
        if (!node.is_list() || node.size() != 2) return reader.reject(node, "two rooms", std::string(fix));
        return read(reader, node, rooms) &&
               (rooms[0] != rooms[1] || reader.reject(node, "two different rooms", std::string(fix)));
    };
    return codec;
}

Ring corners_of(const Box& box) { return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}; }

bool is_rect(const Ring& ring) {
    return ring.size() == 4 && ring[0].x < ring[2].x && ring[0].y < ring[2].y && ring == corners_of({ring[0], ring[2]});
}

// `rect` and `outline` fill one member, and the shorter of the two is written.
Codec<Ring> rect() {
    const Codec<Box> corners = box();
    Codec<Ring> codec = converted<Ring>(corners, corners_of, [](const Ring& ring) { return Box{ring[0], ring[2]}; });
    codec.write = [write = codec.write](const Ring& ring) { return is_rect(ring) ? write(ring) : Value{}; };
    return codec;
}

Codec<Ring> outline() {
    Codec<Ring> codec = ring();
    codec.write = [write = codec.write](const Ring& ring) { return is_rect(ring) ? Value{} : write(ring); };
    return codec;
}

Codec<std::array<int, 2>> copies() {
    const Codec<std::vector<std::uint32_t>> counts = list(integer({1, limits::obstacles, ""}));
    return {counts.type,
            [counts](Reader& reader, Node node, std::array<int, 2>& repeat) {
                if (!node.is_list() || node.size() != 2) {
                    return reader.reject(node, "two counts [nx, ny]", "for a single row, write [n, 1]");
                }
                std::vector<std::uint32_t> values;
                if (!counts.read(reader, node, values)) return false;
                repeat = {static_cast<int>(values[0]), static_cast<int>(values[1])};
                return true;
            },
            [](const std::array<int, 2>& repeat) { return write_numbers({1.0 * repeat[0], 1.0 * repeat[1]}); }};
}

const Table<Lining>& lining_keys() {
    static const Table<Lining> table({"lining"},
                                     {{"ceiling", &Lining::ceiling, id(), optional, "the ceiling's material"},
                                      {"walls", &Lining::walls, id(), optional, "the walls' material"},
                                      {"floor", &Lining::floor, id(), optional, "the floor's material"}});
    return table;
}

Codec<std::shared_ptr<const air::Atmosphere>> atmosphere() {
    using Shared = std::shared_ptr<const air::Atmosphere>;
    return converted<Shared>(
        maybe(air::atmosphere_codec()),
        [](const std::optional<air::Atmosphere>& air) {
            return air ? std::make_shared<const air::Atmosphere>(*air) : nullptr;
        },
        [](const Shared& air) { return air ? std::optional(*air) : std::nullopt; });
}

bool settle_room(Reader& reader, const Fields& fields, RoomPlan& room) {
    reader.count(fields.origin(), "rooms", 1, limits::rooms);
    if (!fields.one_of(reader, {"rect", "outline"}) || fields.broken("elevation")) room.outline.clear();
    if (room.capacity && !room.refuge && !fields.broken("refuge")) {
        reader.error(fields.origin("capacity"), fmt::format("{} has a capacity, and is no refuge", reader.subject()),
                     "add 'refuge: true', or remove 'capacity'");
    }
    return true;
}

const Table<RoomPlan>& room_keys() {
    using R = RoomPlan;
    static const Table<R> table(
        {"room", "room"},
        {
            {"id", &R::id, id(), required, "the name by which other keys and results know it"},
            {"name", &R::name, text(), optional, "shown to trainees; the id by default"},
            {"use", &R::use, choice<RoomUse>({room_use_names.begin(), room_use_names.end()}), optional,
             "chooses the finishes that are drawn; general by default"},
            {"rect", &R::outline, rect(), optional, "its clear inside, if that is a rectangle"},
            {"outline", &R::outline, outline(), optional, "its clear inside, in place of `rect`"},
            {"holes", &R::holes, rings(), optional, "solid parts, such as pillars"},
            {"voids", &R::voids, rings(), optional, "railed openings in its floor"},
            {"elevation", &R::elevation_m, maybe(number(elevations)), optional,
             "its own level; the floor's by default"},
            {"height", &R::height_m, maybe(number(clear_heights)), optional,
             "its own clear height; it reaches every floor that this spans"},
            {"open_to", &R::open_to, ids(), optional, "rooms with no wall between them and this one"},
            {"outdoor", &R::outdoor, boolean(), optional, "roofless, like a balcony or a yard; false by default"},
            {"lining", &R::lining, lining_keys().codec(), optional, "its surfaces' materials"},
            {"look", &R::finish, room_finish_keys().codec(), optional, "its surfaces' textures; by its use by default"},
            {"leakage", &R::leakage_m2, maybe(number({0, 1000, "m2"})), optional, "the area of its cracks and vents"},
            {"split", &R::split, boolean(), optional,
             "whether smoke takes time to travel along it, if it is a long corridor; true by default"},
            {"atmosphere", &R::atmosphere, atmosphere(), optional, "its air, in place of the computed one"},
            {"refuge", &R::refuge, boolean(), optional, "whether people can shelter in it; false by default"},
            {"capacity", &R::capacity, maybe(integer({1, limits::people, ""})), optional,
             "how many a refuge takes; one for each 2 m2 of free floor by default"},
        },
        settle_room);
    return table;
}

bool settle_door(Reader& reader, const Fields& fields, DoorPlan& door) {
    if (door.held != DoorHold::nothing && !door.self_closing && !fields.broken("self_closing")) {
        reader.error(fields.origin("held"),
                     fmt::format("{} is held open, and does not close by itself", reader.subject()),
                     "add 'self_closing: true', or remove 'held'");
    }
    return !fields.any_broken({"at", "width", "joins", "exit"});
}

const Table<DoorPlan>& door_keys() {
    using D = DoorPlan;
    static const Table<D> table(
        {"door", fixtures},
        {
            {"id", &D::id, id(), required, "the name by which commands and results know it"},
            {"at", &D::at, point(), required, "[x, y] of the middle of the opening, within 0.3 m of a wall"},
            {"width", &D::width_m, number(opening_widths), required, "the clear width in metres"},
            {"height", &D::height_m, number(opening_heights), optional, "the clear height; 2 by default"},
            {"state", &D::state, opening_state(), optional,
             "open by default; people open closed doors, not locked ones"},
            {"gap", &D::gap_m, number({0, 1, "m"}), optional, "the gap below the leaf; 0 by default"},
            {"joins", &D::joins, two_rooms(), optional, "the two rooms that it joins across a thick wall"},
            {"exit", &D::exit, maybe(boolean()), optional, "whether it is an exit; by default, where it is decides"},
            {"self_closing", &D::self_closing, boolean(), optional,
             "whether it starts closed and closes behind people; false by default"},
            {"held", &D::held, choice<DoorHold>({"nothing", "wedge", "magnet"}), optional,
             "what keeps a self-closing door open; a magnet lets go at the alarm"},
            {"material", &D::material, id(), optional, "of its leaf, for damage; the building's by default"},
        },
        settle_door);
    return table;
}

const Table<WindowPlan>& window_keys() {
    using W = WindowPlan;
    static const Table<W> table(
        {"window", fixtures},
        {
            {"id", &W::id, id(), required, "the name by which commands know it"},
            {"at", &W::at, point(), required, "[x, y] of the middle of the opening, within 0.3 m of a wall"},
            {"width", &W::width_m, number(opening_widths), required, "the clear width in metres"},
            {"sill", &W::sill_m, number({0, 50, "m"}), optional, "its lower edge above the floor; 0.9 by default"},
            {"height", &W::height_m, number(opening_heights), optional, "from the sill up; 1.2 by default"},
            {"state", &W::state, opening_state(), optional, "closed by default"},
            {"joins", &W::joins, two_rooms(), optional, "the two rooms that it joins across a thick wall"},
            {"material", &W::material, id(), optional, "of its pane, for damage; the building's by default"},
        },
        [](Reader&, const Fields& fields, W&) {
            return !fields.any_broken({"at", "width", "sill", "height", "joins"});
        });
    return table;
}

bool settle_obstacle(Reader& reader, const Fields& fields, ObstaclePlan& obstacle) {
    const auto [along_x, along_y] = obstacle.repeat;
    reader.count(fields.origin("repeat"), "obstacles", 1.0 * along_x * along_y, limits::obstacles);
    const bool shaped = fields.one_of(reader, {"rect", "outline"});
    const bool stacked = (along_x > 1 && obstacle.spacing_m.x == 0) || (along_y > 1 && obstacle.spacing_m.y == 0);
    if (stacked && !fields.broken("spacing")) {
        reader.error(fields.origin("repeat"), fmt::format("the copies of {} all stand in one place", reader.subject()),
                     "add 'spacing: [dx, dy]', the step from one copy to the next along x and along y");
    }
    return shaped && !stacked && !fields.broken("present");
}

const Table<ObstaclePlan>& obstacle_keys() {
    using O = ObstaclePlan;
    static const Table<O> table(
        {"obstacle", fixtures},
        {
            {"id", &O::id, id(), optional, "needed only if a command names it"},
            {"type", &O::type, choice<ObstacleType>({obstacle_type_names.begin(), obstacle_type_names.end()}), optional,
             "what it looks like; box by default"},
            {"rect", &O::outline, rect(), optional, "its footprint, if that is a rectangle"},
            {"outline", &O::outline, outline(), optional, "its footprint, in place of `rect`"},
            {"height", &O::height_m, maybe(number({0.01, 50, "m"})), optional,
             "by default, what is usual for its type"},
            {"facing", &O::facing_deg, number({-360, 360, "degrees"}), optional,
             "where its front looks, anticlockwise from the x axis; 90 by default"},
            {"present", &O::present, boolean(), optional, "if false, it waits for a `place` command"},
            {"repeat", &O::repeat, copies(), optional, "[nx, ny]: how many copies stand along x and along y"},
            {"spacing", &O::spacing_m, point(), optional, "[dx, dy]: the step from one copy to the next"},
        },
        settle_obstacle);
    return table;
}

const Table<SignPlan>& sign_keys() {
    static const Table<SignPlan> table(
        {"sign"}, {
                      {"at", &SignPlan::at, point(), required, "[x, y] in a room, where it hangs from the ceiling"},
                      {"to", &SignPlan::to, id(), optional,
                       "the door or stair of that room that it points to; the quickest by default"},
                      {"facing", &SignPlan::facing_deg, maybe(number({-360, 360, "degrees"})), optional,
                       "where its front looks; by default away from where it points"},
                  });
    return table;
}

bool settle_floor(Reader& reader, const Fields& fields, FloorPlan& /*floor*/) {
    reader.count(fields.origin(), "floors", 1, limits::floors);
    return true;
}

const Table<FloorPlan>& floor_keys() {
    using F = FloorPlan;
    static const Table<F> table(
        {"floor", "floor"},
        {
            {"id", &F::id, id(), required, "the name by which other keys know it"},
            {"name", &F::name, text(), optional, "shown to trainees; the id by default"},
            {"elevation", &F::elevation_m, maybe(number(elevations)), optional,
             "its level; by default 0 for the first floor, else 0.3 above the ceiling of the one before"},
            {"height", &F::height_m, number(clear_heights), optional, "the clear height of its rooms; 2.7 by default"},
            {"rooms", &F::rooms, list(room_keys().codec()), optional, "its rooms"},
            {"doors", &F::doors, list(door_keys().codec()), optional, "its doors"},
            {"windows", &F::windows, list(window_keys().codec()), optional, "its windows"},
            {"obstacles", &F::obstacles, list(obstacle_keys().codec()), optional,
             "furniture and whatever else is in the way"},
            {"walls", &F::walls, list(wall_keys().codec()), optional, "walls that are of a material of their own"},
            {"signs", &F::signs, list(sign_keys().codec()), optional, "exit signs, beside those along the routes"},
        },
        settle_floor);
    return table;
}

bool settle_stair(Reader& reader, const Fields& fields, StairPlan& stair) {
    if (!fields.broken("path") && stair.path.size() < 2) {
        reader.error(fields.origin("path"), fmt::format("the path of {} has fewer than 2 points", reader.subject()),
                     "give at least its two ends, as [[x, y, z], [x, y, z]]");
    }
    if (stair.path.size() < 2 || fields.any_broken({"path", "width", "exit"})) stair.path.clear();
    return true;
}

const Table<StairPlan>& stair_keys() {
    using S = StairPlan;
    static const Table<S> table(
        {"stair", fixtures},
        {
            {"id", &S::id, id(), required, "the name by which results know it"},
            {"width", &S::width_m, number(opening_widths), required, "the clear width in metres"},
            {"path", &S::path, list(point3()), required,
             "its centre line as [x, y, z] points: sloping pieces are flights, level ones landings"},
            {"exit", &S::exit, boolean(), optional, "whether an end that is in no room is an exit; false by default"},
            {"outdoor", &S::outdoor, boolean(), optional, "whether it is open to the sky; false by default"},
        },
        settle_stair);
    return table;
}

const Table<LiftPlan>& lift_keys() {
    using L = LiftPlan;
    static const Table<L> table(
        {"lift", "lift"},
        {
            {"id", &L::id, id(), required, "the name by which results know it"},
            {"at", &L::at, point(), required,
             "[x, y] of the middle of its doors, on a wall of each floor that it serves"},
            {"width", &L::width_m, number(opening_widths), optional, "the width of its doors; 1 by default"},
            {"floors", &L::floors, ids(), optional, "the floors that it serves; by default, all with a wall there"},
            {"evacuation", &L::service, &LiftService::evacuation, boolean(),
             "whether it carries people after the alarm; false by default"},
            {"capacity", &L::service, &LiftService::capacity, integer({1, 200, ""}),
             "how many stand in it; 8 by default"},
            {"speed", &L::service, &LiftService::speed_m_per_s, number({0.05, 20, "m/s"}), "1 by default"},
            {"door_time", &L::service, &LiftService::door_s, number({0, 60, "s"}),
             "for its doors to open, and again to close; 3 by default"},
            {"transfer_time", &L::service, &LiftService::transfer_s, number({0.5, 60, "s"}),
             "for one person to step in, or out; 1 by default"},
        },
        [](Reader&, const Fields& fields, L&) { return !fields.any_broken({"at", "floors"}); });
    return table;
}

const Table<AssemblyPlan>& assembly_keys() {
    using A = AssemblyPlan;
    static const Table<A> table(
        {"assembly point", "assembly point"},
        {
            {"id", &A::id, id(), required, "the name by which results know it"},
            {"name", &A::name, text(), optional, "shown to trainees; the id by default"},
            {"at", &A::at, point(), required, "[x, y] of a spot outdoors"},
            {"exits", &A::exits, ids(), optional, "the exits whose people gather here; others go to the nearest point"},
        });
    return table;
}

bool settle_building(Reader& reader, const Fields& fields, Plan& plan) {
    if (plan.floors.empty() && !fields.broken("floors")) {
        reader.error(fields.origin("floors"), "the building has no floors", "add a floor with at least one room");
    }
    return !plan.floors.empty();
}

}  // namespace

const Table<Plan>& building_keys() {
    static const Table<Plan> table(
        {"building"},
        {
            {"floors", &Plan::floors, list(floor_keys().codec()), required, "a list of its floors"},
            {"stairs", &Plan::stairs, list(stair_keys().codec()), optional, "its stairs and ramps"},
            {"lifts", &Plan::lifts, list(lift_keys().codec()), optional, "its lifts"},
            {"assembly_points", &Plan::assembly_points, list(assembly_keys().codec()), optional,
             "where people gather outdoors"},
            {"signs", &Plan::signs, boolean(), optional, "whether exit signs hang along the routes; true by default"},
            {"structure", &Plan::structure, structure_keys().codec(), optional, "what it is made of, for damage"},
        },
        settle_building);
    return table;
}

}  // namespace muster
