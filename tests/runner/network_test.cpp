// Networks, their programs and their heads.

#include <fmt/core.h>

#include <regex>

#include "mesh/shapes.hpp"
#include "runner/town.hpp"
#include "scenario/read.hpp"

namespace muster {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string on_own_network = "muster: 1\nstreets:\n  network: own.xml\n";

std::string findings_for(const std::string& network, const std::string& keys = "", const std::string& layout = "") {
    Diagnostics diagnostics;
    load_streets(on_own_network + keys, {{"own.xml", network}, {"layout.xml", layout}}, diagnostics);
    return describe("file", diagnostics.errors) + describe("file", diagnostics.warnings, "warning: ");
}

TEST(network, one_that_is_missing_broken_or_without_roads_is_refused_with_the_cause) {
    Diagnostics diagnostics;
    EXPECT_FALSE(load_streets(on_own_network, {}, diagnostics));
    EXPECT_THAT(describe("file", diagnostics.errors), HasSubstr("file:3: the network 'own.xml' is missing"));
    const std::string whole = crossroads_network();
    EXPECT_EQ(findings_for(whole), "");
    EXPECT_THAT(findings_for(whole.substr(0, whole.size() / 2)),
                AllOf(HasSubstr("file:3:"), HasSubstr("broken at its line")));
    EXPECT_THAT(findings_for(""), HasSubstr("file:3:"));
    EXPECT_THAT(findings_for("<routes/>"), HasSubstr("file:3:"));
    EXPECT_THAT(findings_for("<net version='1.9'/>"), HasSubstr("no roads"));
    EXPECT_THAT(findings_for("<osm version='0.6'><node id='1' lat='1' lon='1'/></osm>"), HasSubstr("no roads"));
    EXPECT_THAT(findings_for(replaced(whole, R"(to="A0left0")", R"(to="nowhere")")), HasSubstr("nowhere"));
}

TEST(network, a_damaged_one_is_read_or_has_an_error_with_a_fix) {
    const std::string whole = crossroads_network({"--sidewalks.guess", "--crossings.guess"});
    const std::vector<std::string> marks{"", "-", "9", "999999999999", "x", "\"", " ", ",", "nan"};
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        Random random(seed, Purpose::spot, 0);
        std::string network = whole;
        const std::size_t at = network.find("=\"", random.below(network.size() - 200)) + 2;
        network.replace(at, random.below(3), marks[random.below(marks.size())]);
        Diagnostics diagnostics;
        const auto scenario = read_scenario(on_own_network, diagnostics, [&](const std::string&) { return network; });
        const bool made = scenario && make_world(*scenario, 1, diagnostics);
        ASSERT_TRUE(made || !diagnostics.ok()) << seed;
        for (const InputError& error : diagnostics.errors) ASSERT_FALSE(error.fix.empty()) << error.cause;
    }
}

TEST(network, its_own_program_runs_as_it_is_written) {
    const std::string network = crossroads_network();
    StreetRun drill(on_own_network, {{"own.xml", network}});
    drill.run(90);
    const Events changes = drill.all(signal_change);
    const std::regex phase(R"re(<phase duration="(\d+)" +state="(\w+)")re");
    std::size_t count = 0;
    Tick due = 0;
    for (std::sregex_iterator next(network.begin(), network.end(), phase); next != std::sregex_iterator(); ++next) {
        EXPECT_EQ(changes.at(count).tick, due);
        EXPECT_EQ(changes.at(count++).detail, (*next)[2]);
        due += tick_at(std::stod((*next)[1]));
    }
    EXPECT_EQ(count, 4U);
    EXPECT_EQ(changes.size(), count);
}

TEST(network, a_program_of_all_green_is_refused_and_a_short_yellow_is_mended) {
    const std::string network = crossroads_network();
    EXPECT_THAT(findings_for(replaced(network, "GGgrrrGGgrrr", "GGGGGGGGGGGG")),
                AllOf(HasSubstr("they conflict"), HasSubstr("program: in-turn")));
    EXPECT_THAT(findings_for(crossroads_network({"--tls.yellow.time=1"})), HasSubstr("a yellow of 1 s now lasts 3 s"));
}

TEST(network, every_shipped_program_fits_junctions_of_other_shapes) {
    for (const std::vector<std::string>& shape : std::vector<std::vector<std::string>>{
             {},
             {"--lefthand"},
             {"--default.lanenumber=3", "--turn-lanes=1", "--sidewalks.guess", "--crossings.guess"}}) {
        const std::string network = crossroads_network(shape);
        for (const char* program : {"fixed-time", "actuated", "nema", "uk", "german", "night", "in-turn"})
            EXPECT_EQ(findings_for(network, fmt::format("  junctions: [{{program: {}}}]\n", program)), "") << program;
    }
}

TEST(network, a_scenario_keeps_its_map_and_its_programs_when_it_stands_alone) {
    const LoadedScenario first = loaded_streets(high_street());
    const LiveSetup again = setup_of(first.text);
    EXPECT_EQ(capture_scene(again.world), capture_scene(first.world));
    EXPECT_EQ(state_hash(again.world), state_hash(first.world));
}

TEST(heads, face_their_lanes_and_have_an_arrow_only_where_a_turn_has_its_own_green) {
    using streets::Lamp;
    for (const std::string program : {"fixed-time", "nema"}) {
        const LoadedScenario loaded = loaded_streets(on_own_network + "  junctions: [{program: " + program + "}]\n",
                                                     {{"own.xml", crossroads_network()}});
        const streets::Town& town = *loaded.world.streets->town;
        ASSERT_EQ(town.heads.size(), 12U);
        for (const streets::Head& head : town.heads) {
            const streets::Line& path = town.network.signals[head.signal].paths[head.lamps.at(0).link];
            EXPECT_LT(dot(head.facing, unit(path.back() - path.front())), -0.99);
            EXPECT_FALSE(town.network.is_on_carriageway(head.pole.value()));
            const auto is_left_green = [](const Lamp& lamp) {
                return lamp.arrow == Lamp::Arrow::left && lamp.colour == Lamp::Colour::green;
            };
            EXPECT_EQ(std::ranges::count_if(head.lamps, is_left_green), program == "nema" ? 1 : 0);
        }
    }
}

TEST(heads, one_in_a_model_is_matched_to_its_lane) {
    const std::string model = mesh::data_of({mesh::box("signal-head-1", {-0.2F, -0.2F, 3}, {0.2F, 0.2F, 4})});
    const LoadedScenario loaded = loaded_streets(
        on_own_network + "meshes: [{id: pole, " + model + "}]\nscenery: [{id: one, mesh: pole, at: [205, 192]}]\n",
        {{"own.xml", crossroads_network()}});
    const streets::Town& town = *loaded.world.streets->town;
    EXPECT_EQ(town.heads.size(), 9U + 1);
    const streets::Head& head = town.heads.at(0);
    EXPECT_LT(norm(Point(head.at) - Point(205, 192)), 0.01);
    EXPECT_THAT(town.network.signals[head.signal].layout.describe(head.lamps.at(0).link), HasSubstr("from the south"));
}

// Heads on the right of the lanes from the west, the east, the south and the north.
std::string layout_with(const std::string& map) {
    std::string text = R"(<traf_data><Intersection id=" 1 "><Position><x> 200 </x><Y>200</Y><Z>0</Z></Position>)";
    int number = 0;
    for (const auto& [x, y, heading] : {std::array{192, 195, 90}, {208, 205, 270}, {205, 192, 180}, {195, 208, 0}}) {
        text += fmt::format(R"(<ID num="{}"><GROUP> {}</GROUP><position><X>{}</X><Y>{}</Y><Z>0</Z></position>)"
                            "<Heading>{}</Heading><Name>head.flt</Name></ID>",
                            number + 1, number / 2, x, y, heading);
        ++number;
    }
    return text + map + "</Intersection></traf_data>";
}

std::vector<std::string> first_pictures(const std::string& layout, std::size_t count) {
    StreetRun drill(on_own_network + "  layout: layout.xml\n",
                    {{"own.xml", crossroads_network()}, {"layout.xml", layout}});
    EXPECT_EQ(drill.streets().town->heads.size(), 4U);
    drill.run(120);
    std::vector<std::string> pictures;
    for (const Event& event : drill.all(signal_change)) pictures.push_back(event.detail);
    pictures.resize(count);
    return pictures;
}

TEST(layout, without_a_map_its_groups_take_turns) {
    EXPECT_THAT(first_pictures(layout_with(""), 4),
                testing::ElementsAre("rrrGGgrrrGGg", "rrryyyrrryyy", "rrrrrrrrrrrr", "GGgrrrGGgrrr"));
}

TEST(layout, its_map_gives_the_states) {
    std::string cells;
    for (int cell = 0; cell < 4; ++cell) {
        cells += fmt::format(R"(<InCell ID="{}">)", cell + 1);
        for (int state = 0; state < 8; ++state) {
            const char* colour = state / 2 != cell ? "Red" : state % 2 == 0 ? "green " : "YELLOW";
            cells += fmt::format(R"(<State num="{}"><Indicator col="{}" arr="None"> On </Indicator></State>)", state,
                                 colour);
        }
        cells += "</InCell>";
    }
    EXPECT_THAT(first_pictures(layout_with("<TrafficMap>" + cells + "</TrafficMap>"), 3),
                testing::ElementsAre("rrrrrrrrrGGG", "rrrrrrrrryyy", "rrrGGGrrrrrr"));
    EXPECT_THAT(findings_for(crossroads_network(), "  layout: layout.xml\n", replaced(layout_with(""), " 200 ", "900")),
                HasSubstr("more than 60 m from any signal"));
}

bool cut(const streets::Line& one, const streets::Line& other) {
    const auto parts = [](Point a, Point b, Point c, Point d) { return cross(b - a, c - a) * cross(b - a, d - a) < 0; };
    for (std::size_t i = 1; i < one.size(); ++i) {
        for (std::size_t j = 1; j < other.size(); ++j) {
            if (parts(one[i - 1], one[i], other[j - 1], other[j]) && parts(other[j - 1], other[j], one[i - 1], one[i]))
                return true;
        }
    }
    return false;
}

// Judged by the paths on the ground, and not by the conflicts that the checker was given.
void expect_no_protected_paths_to_cross(const streets::Signal& signal, const std::string& letters) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
        for (std::size_t j = 0; letters[i] == 'G' && j < i; ++j) {
            const signals::Link& a = signal.layout.links[i];
            const signals::Link& b = signal.layout.links[j];
            if (letters[j] != 'G' || (a.crossing && b.crossing) ||
                (!a.crossing && !b.crossing && a.approach == b.approach))
                continue;
            EXPECT_FALSE(cut(signal.paths[i], signal.paths[j])) << signal.layout.id << ": " << i << ", " << j;
        }
    }
}

class osm_sample : public testing::TestWithParam<std::pair<std::string, std::size_t>> {};

TEST_P(osm_sample, runs_for_an_hour_with_no_conflict_and_no_starved_approach) {
    const auto& [name, signal_count] = GetParam();
    const std::string path = "../shared/samples/osm/" + name + ".osm";
    if (!std::filesystem::exists(path)) GTEST_SKIP() << path << " is absent";
    StreetRun drill(on_own_network, {{"own.xml", read_file(path)}});
    const streets::Network& network = drill.streets().network();
    ASSERT_EQ(network.signals.size(), signal_count);

    constexpr double longest_wait_s = 180;
    std::map<std::pair<streets::SignalId, std::size_t>, double> served_s;
    std::map<std::uint32_t, double> moved_s;
    while (drill.time_s() < 3600) {
        drill.run(1);
        for (const streets::SignalId id : network.signals.ids()) {
            const std::vector<signals::Link>& links = network.signals[id].layout.links;
            for (std::uint32_t i = 0; i < links.size(); ++i) {
                double& last_s = served_s[{id, i}];
                if (!links[i].used || signals::is_green(drill.streets().letter_of({id, i}), false))
                    last_s = drill.time_s();
                ASSERT_LT(drill.time_s() - last_s, longest_wait_s) << network.signals[id].layout.describe(i);
            }
        }
        std::map<std::uint32_t, double> still_there;
        for (const streets::Mover& mover : drill.streets().report->all) {
            const bool stands = mover.speed_cm_per_s < 10 && moved_s.contains(mover.slot);
            still_there[mover.slot] = stands ? moved_s[mover.slot] : drill.time_s();
            ASSERT_LT(drill.time_s() - still_there[mover.slot], longest_wait_s)
                << type_of(mover.kind).name << " at " << mover.x_cm << ", " << mover.y_cm;
        }
        moved_s = std::move(still_there);
    }
    EXPECT_GT(moved_s.size(), 10U);
    for (const char* kind : {"monitor_tripped", "traffic_lost", "jammed"})
        EXPECT_THAT(drill.all(kind), testing::IsEmpty());
    std::set<std::pair<std::string, std::string>> pictures;
    for (const Event& change : drill.all(signal_change)) pictures.emplace(change.subject, change.detail);
    for (const auto& [id, letters] : pictures)
        expect_no_protected_paths_to_cross(network.signals[network.find_signal(id).value()], letters);
}

INSTANTIATE_TEST_SUITE_P(both, osm_sample,
                         testing::Values(std::pair{"neukolln", 1U}, std::pair{"roosevelt_cycletrack", 5U}),
                         [](const auto& sample) { return sample.param.first; });

}  // namespace
}  // namespace muster
