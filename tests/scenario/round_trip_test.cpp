#include "core/random.hpp"
#include "crowd/profiles.hpp"
#include "scenario/keys.hpp"
#include "scenario/reading.hpp"
#include "scenario/write.hpp"

namespace muster {
namespace {

// Makes valid scenarios in which any key may be at its default or not, with awkward text and unround numbers.
class Maker {
public:
    explicit Maker(std::uint64_t seed) : random_(seed, Purpose::habit, 0) {}

    Scenario scenario() {
        Scenario made{.name = text(), .briefing = text(), .duration_s = maybe(number(1, 900))};
        made.alarm = coin() ? AlarmRule{.time_s = number(0, 60)} : AlarmRule{pick<AlarmRule::Trigger>(3)};
        made.movement = pick<Movement>(2);
        made.pushing = coin();
        made.building.signs = coin();
        made.ambient_temperature_c = coin() ? 20 : number(-20, 40);
        made.building.floors = some(&Maker::floor, 1);
        made.building.stairs = some(&Maker::stair);
        made.building.lifts = some(&Maker::lift);
        made.building.assembly_points = some(&Maker::assembly_point);
        made.building.structure = {{}, words(), reference(), words(), words(), words(), words(), words()};
        if (coin()) made.damage[words()] = damage_table();
        made.building.textures = some(&Maker::texture);
        made.people = some(&Maker::group);
        made.starts = some(&Maker::start);
        made.events = some(&Maker::event);
        made.zones = some(&Maker::zone);
        made.objectives = some(&Maker::objectives);
        made.exercise = {pick<std::uint32_t>(4), pick<Exercise::Starts>(3)};
        made.fuel_cell_m = number(0.05, 0.1);
        made.wind_m_per_s = {number(-3, 0), number(-3, 0)};
        made.call_points = some(&Maker::call_point);
        made.isolators = some(&Maker::isolator);
        made.training = {
            pick<Difficulty>(3), pick<Training::Labels>(2), coin(), coin(), maybe(pick<Training::Answer>(2)),
            number(1, 60),       some(&Maker::step)};
        made.tenability = {number(1, 2),   number(1, 1.6),   number(1, 10), number(40, 60),
                           number(1, 2.5), number(0.1, 0.3), number(0.5, 1)};
        made.federation = {maybe(Point(number(-90, 90), number(-180, 180))), number(-9, 0), number(-9, 0),
                           number(1, 5)};
        return made;
    }

private:
    bool coin() { return random_.below(2) == 0; }
    double number(double low, double high) { return coin() ? high : random_.uniform(low, high); }
    Point point() { return {random_.uniform(-1e7, 1e7), coin() ? -0.0 : random_.uniform(-1e-6, 1e-6)}; }
    Point corner() { return {random_.uniform(-9, 9), number(-9, 9)}; }
    Point3 point3() { return {number(-9, 9), number(-9, 9), number(0, 30)}; }

    template <class Enum>
    Enum pick(std::uint64_t count) {
        return static_cast<Enum>(random_.below(count));
    }

    template <class T>
    std::optional<T> maybe(T value) {
        return coin() ? std::optional(value) : std::nullopt;
    }

    template <class T>
    std::vector<T> some(T (Maker::*make)(), std::size_t least = 0) {
        std::vector<T> made(least + random_.below(4));
        for (T& item : made) item = (this->*make)();
        return made;
    }

    std::string words() {
        static const std::vector<std::string> parts{"no", "null", "~",      "010",    "1e3",    "hall",   " ", ": ",
                                                    " #", "- ",   "'",      "\"",     "\\",     ",",      "[", "}",
                                                    "*",  "&",    "!",      "<<",     "---",    "%",      "ü", "教",
                                                    "🔥", "?",    "\u2028", "\u0085", "\ufeff", "\\ud83d"};
        std::string made;
        for (std::uint64_t i = random_.below(3); i < 3; ++i) made += parts[random_.below(parts.size())];
        return made;
    }
    std::string text() { return coin() ? "" : words() + (coin() ? "" : "\n\t" + std::string(150, 'a')); }
    std::string id() { return words() + "/" + std::to_string(++ids_); }
    std::string reference() { return coin() ? "" : words(); }
    std::vector<std::string> two_rooms() { return coin() ? std::vector{id(), id()} : std::vector<std::string>{}; }

    Ring ring() { return coin() ? some(&Maker::point, 3) : Ring{{0, 1}, {2.5, 1}, {2.5, 7}, {0, 7}}; }

    Distribution distribution() {
        const auto shape = pick<Distribution::Shape>(4);
        if (shape == Distribution::Shape::constant) return Distribution::constant(number(0.2, 0.3));
        const double first = shape == Distribution::Shape::lognormal ? number(-1.5, -1) : number(0.2, 0.3);
        return {shape, first, number(0.3, 0.4), maybe(number(0.1, 0.2)), maybe(number(0.5, 0.6)), coin() ? 0 : 0.01};
    }

    RoomPlan room() {
        const bool refuge = coin();
        return {{},
                id(),
                text(),
                pick<RoomUse>(11),
                ring(),
                some(&Maker::ring),
                some(&Maker::ring),
                maybe(number(-5, 0)),
                maybe(number(2, 9)),
                some(&Maker::words),
                coin(),
                {reference(), reference(), reference()},
                maybe(number(0, 1)),
                refuge,
                refuge ? maybe(1 + pick<std::uint32_t>(9)) : std::nullopt,
                coin(),
                nullptr,
                {maybe(finish()), maybe(finish()), maybe(finish())}};
    }
    Finish finish() {
        return {{}, words(), maybe(pick<std::uint32_t>(1U << 24U)), number(-90, 0), number(0.5, 1), coin()};
    }
    Texture texture() { return {{}, id(), "data:image/png;base64,iVBORw==", number(0.5, 1)}; }
    SignPlan sign() { return {{}, point(), reference(), maybe(number(0, 90))}; }
    DoorPlan door() {
        const bool closes = coin();
        return {{},
                id(),
                point(),
                number(0.5, 0.9),
                number(1, 2),
                number(0, 0.1),
                pick<OpeningState>(3),
                two_rooms(),
                maybe(coin()),
                closes,
                pick<DoorHold>(closes ? 3 : 1),
                reference()};
    }
    WindowPlan window() {
        return {
            {},          id(),       point(), number(0.5, 1.2), number(0, 0.9), number(1, 1.2), pick<OpeningState>(3),
            two_rooms(), reference()};
    }
    WallPlan wall() { return {{}, point(), words()}; }
    DamageTable damage_table() {
        return {{},
                pick<MaterialLook>(7),
                {number(0, 1), number(2, 3)},
                {{{}, number(1, 4), number(0.1, 1), {number(0, 1), 0}}, {{}, 10, number(1, 2), {1, number(0, 1)}}},
                coin(),
                maybe(DamageTable::Heat{number(100, 900), number(1, 60)}),
                maybe(number(1, 60))};
    }
    ObstaclePlan obstacle() {
        return {{},
                coin() ? id() : "",
                pick<ObstacleType>(11),
                ring(),
                maybe(number(1, 2)),
                number(-90, 90),
                coin(),
                {1 + pick<int>(2), 1 + pick<int>(2)},
                {number(1, 2), number(-2, -1)}};
    }
    FloorPlan floor() {
        return {{},
                id(),
                text(),
                maybe(number(-5, 0)),
                number(2, 2.7),
                some(&Maker::room),
                some(&Maker::door),
                some(&Maker::window),
                some(&Maker::obstacle),
                some(&Maker::wall),
                some(&Maker::sign)};
    }
    StairPlan stair() { return {{}, id(), number(1, 1.2), some(&Maker::point3, 2), coin(), coin()}; }
    LiftPlan lift() {
        return {{},
                id(),
                point(),
                number(0.8, 1),
                some(&Maker::words),
                {coin(), 7 + pick<std::uint32_t>(2), number(0.5, 1), number(1, 3), number(0.5, 1)}};
    }
    ZonePlan zone() {
        ZonePlan made{
            {}, id(), text(), some(&Maker::words, 1), some(&Maker::words), maybe(AlarmRule{.time_s = number(0, 9)})};
        if (!made.alarm) made.delay_s = number(0, 60);
        return made;
    }
    CallPointPlan call_point() { return {{}, id(), words(), point()}; }
    IsolatorPlan isolator() { return {{}, words(), words(), point()}; }
    DemonstrationStep step() {
        return coin() ? DemonstrationStep{.say = "Go: 教 \"#", .go = point()} : DemonstrationStep{.take = words()};
    }
    AssemblyPlan assembly_point() { return {{}, id(), text(), point(), some(&Maker::words)}; }
    Start start() { return {{}, id(), text(), words(), maybe(point()), maybe(number(-90, 0))}; }

    // One of the sets of keys that go together.
    void give_a_part(Group& group) {
        const std::uint64_t part = random_.below(6);
        if (part == 0) group.ties = {.family = words()};
        if (part == 1) group.ties = {.family_size = 2 + pick<std::uint32_t>(4)};
        if (part == 2) group.ties = {.teacher = words(), .stray_share = number(0, 1)};
        if (part == 3) group.ties = {.calling = Calling::warden, .sweeps = some(&Maker::words)};
        if (part == 4) {
            group.profile = pick<ProfileId>(profiles().size());
            group.needs = {pick<Means>(5), coin(), maybe(1 + pick<std::uint32_t>(4)), maybe(distribution())};
        }
        if (part == 5) group.inflow = {words(), maybe(number(1, 2)), number(0, 9), maybe(number(10, 99)), coin()};
    }

    Group group() {
        Group made{{},
                   id(),
                   text(),
                   words(),
                   maybe(pick<std::uint32_t>(99)),
                   {},
                   {},
                   maybe(distribution()),
                   maybe(distribution()),
                   maybe(distribution()),
                   distribution(),
                   reference(),
                   reference(),
                   coin()};
        made.knows = some(&Maker::words);
        made.courage = maybe(distribution());
        made.curiosity = maybe(distribution());
        made.aggression = maybe(distribution());
        made.mass_kg = maybe(Distribution::constant(number(20, 90)));
        made.patience_s = maybe(distribution());
        if (coin()) made.delay_s = delay_presets()[random_.below(delay_presets().size())].delay_s;
        give_a_part(made);
        made.at = some(&Maker::point, made.count ? 0 : 1);
        if (made.at.empty()) made.area = maybe(Box{{number(0, 1), 0}, {2, number(1, 2)}});
        return made;
    }

    TimedCommand event() {
        const std::vector<Command> commands{
            command::Alarm{reference()},
            command::SetOpening{words(), pick<OpeningState>(3)},
            command::SetObstacle{words(), coin()},
            command::Breach{words(), point3(), number(0.1, 1)},
            command::Breach{words(), point3(), std::nullopt, some(&Maker::corner, 3),
                            pick<command::Breach::Through>(3)},
            command::Blast{words(), point3(), number(1, 10), coin()},
            command::AddPeople{group()},
            command::Announce{"Go: 教 \"#" + std::to_string(++ids_), coin(), maybe(pick<PersonId>(9))}};
        TimedCommand made{
            {}, coin() ? 0 : number(0, 900), commands[random_.below(commands.size())], some(&Maker::condition)};
        if (!made.when.empty() && coin()) made.after_s = number(0, 9);
        return made;
    }
    Condition condition() {
        if (coin()) return {.enters = words()};
        if (pick<int>(4) == 0) return {.time_to_stop_line_s = number(1, 9)};
        const auto count = pick<Condition::Count>(5);
        return {{},
                "",
                count,
                count == Condition::Count::inside ? reference() : "",
                pick<std::uint32_t>(3),
                maybe(3 + pick<std::uint32_t>(9))};
    }
    Objectives objectives() {
        Objectives made{{},
                        maybe(coin() ? pick<TraineeRole>(3) : TraineeRole::responder),
                        maybe(number(1, 9)),
                        maybe(number(1, 99)),
                        maybe(number(1, 2)),
                        maybe(number(1, 9))};
        if (made.role == TraineeRole::warden) made.sweep = some(&Maker::words);
        made.close = some(&Maker::words);
        return made;
    }

    Random random_;
    int ids_ = 0;
};

// Lists every member by taking its struct apart, so that a member added without a key does not compile here.
class Members {
public:
    template <class... T>
    explicit Members(const T&... values) {
        (add(values), ...);
    }
    std::vector<std::string> all;

private:
    template <class... T>
    void each(const T&... values) {
        (add(values), ...);
    }

    template <class T>
        requires std::is_scalar_v<T>
    void add(T value) {
        all.emplace_back(reinterpret_cast<const char*>(&value), sizeof value);
    }
    template <class T>
    void add(const std::vector<T>& values) {
        add(values.size());
        for (const T& value : values) add(value);
    }
    template <class T>
    void add(const std::optional<T>& value) {
        add(value.has_value());
        if (value) add(*value);
    }
    void add(const std::string& text) { all.push_back(text); }
    void add(const Origin& /*origin*/) {}
    void add(const Point& p) { each(p.x, p.y); }
    void add(const Point3& p) { each(p.x, p.y, p.z); }
    void add(const Box& box) { each(box.low, box.high); }
    void add(const std::array<int, 2>& pair) { each(pair[0], pair[1]); }
    // These come from other files too. The runner's tests hold that they replay.
    void add(const fire::Catalogue& /*catalogue*/) {}
    void add(const fire::FirePlan& /*plan*/) {}
    void add(const air::DetectorPlan& /*plan*/) {}
    void add(const air::SprinklerPlan& /*plan*/) {}
    void add(const air::FanPlan& /*plan*/) {}
    void add(const air::DeviceFilePlan& /*plan*/) {}
    void add(const std::shared_ptr<const air::Atmosphere>& /*atmosphere*/) {}

#define MEMBERS(Type, ...)                 \
    void add(const Type& whole) {          \
        const auto& [__VA_ARGS__] = whole; \
        each(__VA_ARGS__);                 \
    }
    MEMBERS(Distribution, a, b, c, d, e, f)
    MEMBERS(Lining, a, b, c)
    MEMBERS(Finish, a, b, c, d, e, f)
    MEMBERS(RoomFinish, a, b, c)
    MEMBERS(Texture, a, b, c, d, e)
    MEMBERS(SignPlan, a, b, c, d)
    MEMBERS(RoomPlan, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    MEMBERS(DoorPlan, a, b, c, d, e, f, g, h, i, j, k, l)
    MEMBERS(WindowPlan, a, b, c, d, e, f, g, h, i)
    MEMBERS(ObstaclePlan, a, b, c, d, e, f, g, h, i)
    MEMBERS(FloorPlan, a, b, c, d, e, f, g, h, i, j, k)
    MEMBERS(StairPlan, a, b, c, d, e, f)
    MEMBERS(LiftService, a, b, c, d, e)
    MEMBERS(LiftPlan, a, b, c, d, e, f)
    MEMBERS(AssemblyPlan, a, b, c, d, e)
    MEMBERS(Plan, a, b, c, d, e, f, g, h)
    MEMBERS(Group, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    MEMBERS(Group::Ties, a, b, c, d, e, f)
    MEMBERS(Group::Needs, a, b, c, d)
    MEMBERS(Group::Inflow, a, b, c, d, e)
    MEMBERS(ZonePlan, a, b, c, d, e, f, g)
    MEMBERS(Start, a, b, c, d, e, f)
    MEMBERS(AlarmRule, a, b)
    MEMBERS(Condition, a, b, c, d, e, f, g)
    MEMBERS(TimedCommand, a, b, c, d, e)
    MEMBERS(Objectives, a, b, c, d, e, f, g, h)
    MEMBERS(Exercise, a, b)
    MEMBERS(Tenability, a, b, c, d, e, f, g)
    MEMBERS(CallPointPlan, a, b, c, d)
    MEMBERS(ExtinguisherPlan, a, b, c, d, e, f, g, h, i)
    MEMBERS(IsolatorPlan, a, b, c, d)
    MEMBERS(DemonstrationStep, a, b, c, d, e, f, g)
    MEMBERS(Training, a, b, c, d, e, f, g)
    MEMBERS(WallPlan, a, b, c)
    MEMBERS(Structure, a, b, c, d, e, f, g, h)
    MEMBERS(DamageTable, a, b, c, d, e, f, g)
    MEMBERS(DamageTable::Row, a, b, c, d)
    MEMBERS(DamageTable::Heat, a, b)
    MEMBERS(FederationPlan, a, b, c, d)
    MEMBERS(command::Blast, a, b, c, d)
    MEMBERS(command::Announce, a, b, c)
    MEMBERS(command::Alarm, a)
    MEMBERS(command::SetOpening, a, b)
    MEMBERS(command::SetObstacle, a, b)
    MEMBERS(command::Breach, a, b, c, d, e)
#undef MEMBERS

    void add(const Scenario& whole) {
        const auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, zz, damage, borrowed,
                     meshes, scenery, streets, federation] =
            whole;  // meshes_test.cpp and the runner's tests read the meshes, the scenery and the streets back
        each(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, zz, federation);
        for (const auto& [name, table] : damage) each(name, table);
    }

    void add(const Command& any) {
        add(any.index());
        if (const auto* one = std::get_if<command::Alarm>(&any)) add(*one);
        if (const auto* one = std::get_if<command::SetOpening>(&any)) add(*one);
        if (const auto* one = std::get_if<command::SetObstacle>(&any)) add(*one);
        if (const auto* one = std::get_if<command::Breach>(&any)) add(*one);
        if (const auto* one = std::get_if<command::Blast>(&any)) add(*one);
        if (const auto* one = std::get_if<command::Announce>(&any)) add(*one);
        if (const auto* one = std::get_if<command::AddPeople>(&any)) add(one->group);
    }
};

TEST(round_trip, a_scenario_reads_back_to_the_bit_from_yaml_and_from_json) {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        const Scenario scenario = Maker(seed).scenario();
        for (const std::string& text : {write_scenario(scenario), schema::to_json(scenario_keys().write(scenario))}) {
            ASSERT_TRUE(Members(read_valid(text)).all == Members(scenario).all) << "seed " << seed << "\n" << text;
        }
        for (const TimedCommand& event : scenario.events) {
            Diagnostics diagnostics;
            const std::optional<Command> command = read_command(write_command(event.command), diagnostics);
            ASSERT_TRUE(Members(command).all == Members(std::optional(event.command)).all) << "seed " << seed;
        }
    }
}

TEST(round_trip, a_damaged_file_is_read_or_has_an_error_with_a_fix) {
    const std::string marks = "{}[],:-&*!|>'\"#\n\t 0.\xff";
    for (std::uint64_t seed = 1; seed <= 600; ++seed) {
        std::string text = write_scenario(Maker(seed).scenario());
        Random random(seed, Purpose::spot, 0);
        text.replace(random.below(text.size()), random.below(6), random.below(2), marks[random.below(marks.size())]);
        Diagnostics diagnostics;
        const bool read = read_scenario(text, diagnostics).has_value();
        ASSERT_TRUE(read || !diagnostics.ok()) << text;
        for (const InputError& error : diagnostics.errors) {
            ASSERT_FALSE(error.fix.empty()) << error.cause;
            ASSERT_GE(error.origin.line, 1) << error.cause;
        }
    }
}

TEST(round_trip, what_is_written_is_short_and_quoted_only_where_needed) {
    const std::string text = R"(muster: 1
name: Fire drill

building:
  floors:
    - id: "010"
      rooms:
        - {id: "no", rect: [0, 0, 8.5, 5]}
        - {id: Küche, outline: [[9, 0], [12, 0], [12, 5]]}
      doors:
        - {id: main, at: [0, 1], width: 0.9}

people:
  - {id: staff, room: "no", count: 4, delay: {uniform: [10, 60]}}
)";
    EXPECT_EQ(write_scenario(read_valid(text)), text);
}

}  // namespace
}  // namespace muster
