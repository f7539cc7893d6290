#include "report/drill_report.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <regex>

#include "frame/packing.hpp"
#include "record/amend.hpp"
#include "record/files.hpp"
#include "record/sandbox.hpp"
#include "report/event_words.hpp"
#include "report/phrasebook.hpp"
#include "report/recorded_class.hpp"
#include "runner/drills.hpp"
#include "scene.pb.h"

namespace muster {
namespace {

using enum TraineeRole;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::size_t count_of(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

// What a reader sees, with a bar after each cell.
std::string words_of(const std::string& markup) {
    std::string words;
    for (std::size_t at = 0; at < markup.size(); ++at) {
        if (markup.compare(at, 5, "</td>") == 0 || markup.compare(at, 5, "</th>") == 0) words += '|';
        if (markup[at] == '<') {
            at = markup.find('>', at);
        } else if (markup.compare(at, 2, "\u00a0") == 0) {
            words += ' ';
            ++at;
        } else if (markup[at] != '\n') {
            words += markup[at];
        }
    }
    return words;
}

class training_record : public testing::Test {
protected:
    void record(ClassPlan plan) { record_class(path, std::move(plan)); }

    const std::string& page() {
        if (page_.empty()) {
            const Recording recording(path);
            page_ = drill_report(recording, review_recording(recording, {}));
        }
        return page_;
    }

    std::string markup_of(const std::string& id) {
        const std::size_t start = page().find("<h2 id='" + id + "'");
        return start == std::string::npos ? "" : page().substr(start, page().find("</section>", start) - start);
    }
    std::string section(const std::string& id) { return words_of(markup_of(id)); }

    // Every page that a test makes must be known in German, but for the one with nonsense for its date.
    void TearDown() override {
        if (page_.find("x-evil") == std::string::npos) expect_german_for(page_);
    }

    static void expect_german_for(const std::string& markup) {
        std::vector<std::string> unknown;
        Phrasebook::of("de").page(markup, &unknown);
        EXPECT_THAT(std::set(unknown.begin(), unknown.end()), testing::IsEmpty())
            << "missing in content/languages/de.txt";
    }

    Sandbox sandbox;
    std::string path = sandbox / "drill.muster";

private:
    std::string page_;
};

TEST_F(training_record, says_what_it_is_and_ends_with_actions_and_signatures) {
    record({small_scenario(five_staff), {{"Ann"}}});
    EXPECT_THAT(words_of(page()), AllOf(HasSubstr("Training record"), HasSubstr("It replaces no required drill"),
                                        Not(HasSubstr("Not finished")), Not(HasSubstr("Taken up again"))));
    std::size_t at = 0;
    for (const std::string id : {"record", "people", "timeline", "plans", "trainees", "actions", "signatures"}) {
        at = page().find("<h2 id='" + id + "'", at);
        ASSERT_NE(at, std::string::npos) << id;
    }
    EXPECT_EQ(page().find("<h2", at + 1), std::string::npos);
    EXPECT_THAT(section("actions"), HasSubstr("Action|Owner|Due date|"));
    EXPECT_THAT(section("signatures"), HasSubstr("Name|Signature|Date|"));
}

TEST_F(training_record, needs_no_other_file_and_defines_all_that_it_uses) {
    record({small_scenario(five_staff), {{"Ann"}}});
    for (const char* outside : {"<script", "<link", "<img", "src=", "://", "@import"})
        EXPECT_THAT(page(), Not(HasSubstr(outside)));
    const std::regex reference(R"((href='|url\()([^')]*))");
    for (auto match = std::sregex_iterator(page().begin(), page().end(), reference); match != std::sregex_iterator();
         ++match) {
        EXPECT_EQ(count_of(page(), "id='" + match->str(2).substr(1) + "'"), 1) << match->str();
    }
}

TEST_F(training_record, fills_in_what_the_recording_knows_and_leaves_lines_for_the_rest) {
    record({.scenario = small_scenario(five_staff + "alarm: 1\nevents: [{time: 2, do: lock, target: inner}]"),
            .walkers = {{"Ann", commander}},
            .seconds = 20,
            .attendance = {.started = "2031-03-09T08:05:59+01:00", .attempt = 2, .attempts_planned = 3}});
    EXPECT_THAT(section("record"),
                AllOf(HasSubstr("attempt 2 of 3|"), HasSubstr("Date and time|9 March 2031, 08:05 (UTC+01:00)|"),
                      HasSubstr("Conducted by||"), HasSubstr("A simulated alarm at 0:01."),
                      HasSubstr("As commander: Ann."), HasSubstr("Locked: inner at 0:02."),
                      HasSubstr("5 simulated people still inside at the end, 5 with no way out"),
                      HasSubstr("Simulated people: not completed"), HasSubstr("Weather||")));
    EXPECT_THAT(markup_of("record"), HasSubstr("Weather</th><td><div class='blank'>"));
}

TEST_F(training_record, shows_all_that_the_instructor_wrote) {
    record({small_scenario(five_staff), {{"Ann"}}});
    set_drill_record(path, {"Ida", "By bell", "Two porters", "Dark", "Slow", "Rain", {{"Oil it", "Bo", "May"}}});
    add_note(path, 60, "Nobody looked back");
    EXPECT_THAT(section("record"),
                AllOf(HasSubstr("Conducted by|Ida|"), HasSubstr("notified|By bell"), HasSubstr("part|Two porters"),
                      HasSubstr("simulated|Dark"), HasSubstr("Problems|Slow"), HasSubstr("Weather|Rain|")));
    EXPECT_THAT(section("actions"), HasSubstr("Oil it|Bo|May|"));
    EXPECT_THAT(section("timeline"),
                ContainsRegex("The alarm sounded.*0:03.Instructor’s noteNobody looked back.*ended"));
}

TEST_F(training_record, never_adds_real_attendees_to_simulated_people) {
    record({small_scenario(five_staff),
            {{"Ann"}, {.name = "Bo", .waits_s = 99}, {.name = "Cy", .gives_up_s = 1}, {"Di", observer}},
            30});
    EXPECT_THAT(section("record"), AllOf(HasSubstr("4 real people, of whom 1 only watched"),
                                         HasSubstr("Real attendees: 1 of 3 got out.Simulated people: 5 of 5 got out."),
                                         HasSubstr("Real attendees: not completed. 2 did not reach safety")));
    EXPECT_THAT(section("people"), AllOf(HasSubstr("Out|1|5|"), HasSubstr("by main|1|5|"),
                                         HasSubstr("Still inside|1|0|"), HasSubstr("while inside|1|0|"),
                                         HasSubstr("In all|3|5|"), HasSubstr("Exit curve: Real attendees. 1 of 3"),
                                         HasSubstr("Exit curve: Simulated people. 5 of 5")));
    EXPECT_THAT(section("trainees"),
                AllOf(HasSubstr("Ann|Occupant|Out by main|"), HasSubstr("Bo|Occupant|Still inside|"),
                      HasSubstr("Cy|Occupant|Left the drill|"), HasSubstr("Di|Observer|Watched|")));
}

TEST_F(training_record, the_time_to_complete_counts_from_the_alarm) {
    record({small_scenario("alarm: 10"), {{.name = "Ann", .waits_s = 75}}});
    const long seconds = std::lround(*Recording(path).log().outcome.trainees.at(0).out_s);
    EXPECT_THAT(section("record"), HasSubstr("1 min 0" + std::to_string(seconds - 60) + " s after the alarm"));
}

TEST_F(training_record, gives_each_mark_with_its_reason_and_the_mean_of_the_attempts) {
    record({.scenario = small_scenario("objectives: [{react: 1, out: 60, route: 2, sweep: office, close: [main]}]"),
            .walkers = {{.name = "Ann", .role = warden, .earlier = {{1, "office", 10, 40, 3}}}},
            .attendance = {.attempt = 2}});
    const TraineeResult result = Recording(path).log().outcome.trainees.at(0);
    EXPECT_THAT(section("trainees"),
                AllOf(HasSubstr("Time to react|✗ Missed|"), HasSubstr("Time out|✓ Met|"),
                      HasSubstr("Route against the best|✓ Met|"), HasSubstr("Rooms swept|✗ Missed|"),
                      HasSubstr("Doors closed|✗ Missed|"), HasSubstr("|2 of 5|"), HasSubstr("The best way"),
                      HasSubstr("1|office|10.0 s|40.0 s|3.00×|2 (this one)|hall|"),
                      HasSubstr(fmt::format("Mean||{:.1f} s|{:.1f} s|", (10 + *result.react_s) / 2,
                                            (40 + *result.out_s) / 2))));
    for (const Mark& mark : result.marks) EXPECT_THAT(section("trainees"), HasSubstr(mark.reason));
}

TEST_F(training_record, of_a_fire_has_the_limits_each_rooms_margin_and_each_dose) {
    record({.scenario = small_scenario(R"(people: [{id: "<s>", room: office, at: [[101.5, 51]], delay: 9000}]
tenability: {visibility: 7}
fires: [{id: "<f>", room: office, at: [100.6, 51], area: 0.25, hrr: [[0, 900]]}])"),
            .walkers = {{.name = "Ada"}},
            .seconds = 90});
    EXPECT_THAT(words_of(markup_of("fire")),
                AllOf(HasSubstr("visibility 7 m"), ContainsRegex("office\\|[0-9]+\\|[a-z]+\\|.*1 still in it"),
                      ContainsRegex("Ada\\|0.000\\|0.000\\|out"),
                      ContainsRegex("No. 0, of &#60;s&#62;\\|0.[0-9]+\\|1.[0-9]+\\|overcome")));
    EXPECT_THAT(words_of(page()), AllOf(HasSubstr("A fire that began in office (&#60;f&#62;)"),
                                        HasSubstr("Untenable before everyone had left: office."),
                                        HasSubstr("A simulated person was overcome by smoke or heat in office.")));
}

TEST_F(training_record, the_timeline_is_in_plain_words) {
    record({small_scenario(five_staff + R"(events:
  - {time: 1, do: announce, text: Leave now, evacuate: true}
  - {time: 1, do: place, target: crate})"),
            {{"Ann"}}});
    EXPECT_THAT(section("timeline"),
                AllOf(HasSubstr("0:00|Ann joined in hall.|"), HasSubstr("0:01|Over the loudspeakers: “Leave now”|"),
                      HasSubstr("The obstacle crate was put in the way."), HasSubstr("0:02|Ann moved off.|"),
                      HasSubstr("Ann got out by main."), HasSubstr("The first simulated person got out")));
}

std::string bin_exercise(const std::string& rest) {
    return small_scenario(R"(items: [{id: bin, type: waste-bin, room: hall, at: [107, 55], burning_for: 20}]
extinguishers:
  - {id: left, type: water, room: hall, at: [109, 50.2], throw: 5}
  - {id: right, type: co2, room: hall, at: [110, 50.2], offered: false}
)" + rest);
}

TEST_F(training_record, of_a_fight_has_the_set_up_and_no_figures_of_an_evacuation) {
    record({bin_exercise("training: {answer: fight, difficulty: hard}"), {{.name = "Ann", .waits_s = 99}}, 3});
    EXPECT_THAT(section("record"),
                AllOf(HasSubstr("Set-up|Alight: Waste bin (bin), for 20 s before the start. On offer: Water, 6 litres, "
                                "reaching 5 m. Difficulty: hard."),
                      HasSubstr("The fire at the end|Still burning"), Not(HasSubstr("Time to complete")),
                      Not(HasSubstr("still inside"))));
    EXPECT_EQ(section("people"), "");
    EXPECT_THAT(section("trainees"), HasSubstr("Role|Objectives met|1|Ann|"));
    EXPECT_THAT(markup_of("plans"), HasSubstr(">Fire</text>"));
}

TEST_F(training_record, of_a_fire_that_is_to_be_left_counts_who_got_out) {
    record({bin_exercise("training: {answer: leave}"), {{"Ann"}}, 20});
    EXPECT_THAT(section("record"), AllOf(HasSubstr("Difficulty: normal."), HasSubstr("1 of 1 got out")));
}

TEST_F(training_record, does_not_take_the_demonstrator_for_a_real_person) {
    record({.scenario = bin_exercise(R"(events: [{time: 0, do: demonstrate}]
training:
  answer: fight
  demonstration: [{say: Water., go: [109, 51]}, {take: left}, {go: [108, 53]}, {attack: bin}, {wait: 5}])"),
            .seconds = 60});
    EXPECT_THAT(words_of(page()), AllOf(HasSubstr("A demonstration."), Not(HasSubstr("eal attendee"))));
    EXPECT_THAT(section("record"), AllOf(HasSubstr("No real person took part"), HasSubstr("at the end|Put out.")));
    EXPECT_THAT(section("timeline"),
                AllOf(HasSubstr("The demonstrator said: “Water.”"), HasSubstr("Demonstrator took “Water, 6 litres”."),
                      HasSubstr("Waste bin stopped burning")));
    EXPECT_THAT(section("trainees"), HasSubstr("Agent chosen|✓ Met|"));
}

TEST_F(training_record, has_a_sentence_for_every_kind_of_event_in_the_manual) {
    record({small_scenario(), {{"Ann"}}, 1});
    const Recording recording(path);
    const Review review = review_recording(recording, {});
    const DrillFacts drill(recording, review);
    std::string table = read_file("docs/results.md");
    table.erase(0, table.find("\n| `alarm` |"));
    table.resize(table.find("\n## "));
    const std::regex kind(R"((?:\n\| |`, )`(\w+)(?=`))");
    std::set<std::string> kinds;
    for (auto match = std::sregex_iterator(table.begin(), table.end(), kind); match != std::sregex_iterator(); ++match)
        kinds.insert(match->str(1));
    EXPECT_THAT(kinds, testing::IsSupersetOf({"alarm", "gas_leak", "refused"}));
    for (const std::string& name : kinds) {
        EXPECT_THAT(words_of(event_in_words({0, name, "a", "b"}, drill)), Not(HasSubstr(name + " a b")));
        expect_german_for(event_in_words({0, name, "a", "2"}, drill));
    }
}

TEST_F(training_record, in_german_has_decimal_commas_and_leaves_what_users_wrote) {
    record({small_scenario(five_staff), {{"Timeline 1.5"}}});
    const std::string german = Phrasebook::of("de-AT").page(page());
    EXPECT_THAT(german,
                AllOf(HasSubstr("<html lang='de'>"), HasSubstr("Übungsnachweis"), ContainsRegex("[0-9],[0-9] s"),
                      HasSubstr("<bdi>Timeline 1.5</bdi>"), Not(HasSubstr("Who got out"))));
    EXPECT_EQ(count_of(german, "<"), count_of(page(), "<"));
    EXPECT_EQ(Phrasebook::of("fr").page(page()), page());
}

TEST_F(training_record, names_each_role) {
    record({small_scenario(), {{.name = "Ann", .role = responder}, {.name = "Bo", .role = warden}}, 1});
    EXPECT_THAT(section("trainees"), AllOf(HasSubstr("Ann|Responder|"), HasSubstr("Bo|Warden|")));
}

TEST_F(training_record, tells_a_few_paths_apart_by_dashes_and_numbers) {
    record({small_scenario(five_staff), {{"Ann"}, {.name = "Bo", .start = "office"}}});
    EXPECT_THAT(section("plans"), AllOf(HasSubstr("1. Ann"), HasSubstr("2. Bo"), HasSubstr("Simulated people")));
    EXPECT_EQ(count_of(markup_of("plans"), "stroke-dasharray='9 4'"), 2) << "the second path, and its key";
    EXPECT_EQ(count_of(markup_of("plans"), "class='reversed'"), 2);
}

TEST_F(training_record, says_when_it_is_a_branch_was_cut_off_or_was_changed) {
    record({small_scenario(five_staff), {{"Ann"}}, 3, true, {.parent = "first.muster", .parted = 40}});
    run_sql(path, "UPDATE drill SET seed = '2'");
    EXPECT_THAT(words_of(page()), AllOf(HasSubstr("Not finished"), HasSubstr("as it stood at 0:03"),
                                        HasSubstr("Taken up again at 0:02 from the recording first.muster"),
                                        HasSubstr("Changed afterwards"), HasSubstr("Unfinished")));
}

TEST_F(training_record, whatever_a_user_wrote_stays_text) {
    const std::string evil = "<x-evil a='1' b=\"2\">{0}&lt;";
    const std::string quoted = "'<x-evil>{1}";
    record({.scenario = R"(muster: 1
name: &e "</title><x-evil>{}"
briefing: *e
objectives: [{close: ["<x-evil>d"]}]
building:
  floors:
    - id: ground
      name: *e
      rooms: [{id: "<x-evil>r", name: *e, rect: [0, 0, 8, 6]}]
      doors: [{id: "'><x-evil>", at: [8, 3], width: 1}, {id: "<x-evil>d", at: [0, 3], width: 1, state: locked}]
people: [{id: "<x-evil>g", room: "<x-evil>r", count: 2, delay: 0}]
events: [{time: 1, do: announce, text: *e}]
)",
            .walkers = {{.name = evil, .role = warden, .earlier = {{7, evil}}}},
            .attendance = {.started = quoted, .parent = evil}});
    set_drill_record(path, {evil, evil, evil, evil, evil, evil, {{evil, evil, evil}}});
    add_note(path, 0, evil + "\n" + evil);
    EXPECT_THAT(page(), Not(HasSubstr("<x-evil")));
    EXPECT_THAT(page(), HasSubstr("<bdi>&#60;x-evil a=&#39;1&#39; b=&#34;2&#34;&#62;{0}&#38;lt;</bdi> got out"));
}

TEST_F(training_record, of_a_run_without_trainees_says_that_nobody_real_took_part) {
    record({small_scenario(five_staff)});
    EXPECT_THAT(section("record"), AllOf(HasSubstr("No real person took part"), Not(HasSubstr("Real attendees"))));
    EXPECT_EQ(section("trainees"), "");
    EXPECT_THAT(markup_of("plans"), HasSubstr("<svg"));
}

TEST_F(training_record, of_an_empty_building_at_its_first_moment_has_no_false_figure) {
    record({.scenario = small_scenario(), .seconds = 0});
    EXPECT_THAT(section("record"), HasSubstr("Nobody was in the building"));
    EXPECT_EQ(section("people") + section("plans"), "");
}

TEST_F(training_record, of_a_hundred_trainees_has_each_one_and_a_short_timeline) {
    ClassPlan plan{R"(muster: 1
building:
  floors:
    - id: ground
      rooms: [{id: hall, rect: [0, 0, 20, 14]}]
      doors: [{id: main, at: [20, 7], width: 6}]
)"};
    for (int i = 0; i < 100; ++i) plan.walkers.push_back({.name = fmt::format("Name {}", i), .waits_s = 1 + i / 10.0});
    plan.seconds = 60;
    record(plan);
    EXPECT_EQ(count_of(markup_of("trainees"), "<h3>"), 100);
    EXPECT_EQ(count_of(section("trainees"), "Their way"), 100);
    EXPECT_THAT(section("timeline"), HasSubstr("got out by main. The last of 100 like it."));
    EXPECT_LT(count_of(markup_of("timeline"), "<tr>"), 15) << section("timeline");
    EXPECT_LT(page().size(), 500'000);
}

TEST_F(training_record, of_the_first_release_is_whole) {
    path = "tests/cli/released/format-1.muster";
    EXPECT_THAT(section("record"),
                AllOf(HasSubstr("Simulated people: 28 of 28 got out"), HasSubstr("No real person took part")));
    EXPECT_THAT(markup_of("plans"), AllOf(HasSubstr("Highest here"), Not(ContainsRegex("[ M-](nan|inf)"))));
}

TEST_F(training_record, a_damaged_building_is_refused) {
    record({small_scenario(five_staff)});
    const Recording sound(path);
    wire::Scene scene;
    ASSERT_TRUE(scene.ParseFromString(sound.last_scene()));
    const std::vector<std::function<void(wire::Scene&)>> damages{
        [](wire::Scene& s) { s.mutable_rooms(0)->set_floor(9); },
        [](wire::Scene& s) { s.mutable_rooms(0)->mutable_shape()->mutable_outline()->set_xy(0, NAN); },
        [](wire::Scene& s) { s.mutable_exits(0)->clear_at_xyz(); }, [](wire::Scene& s) { s.add_stairs(); }};
    for (const auto& damage : damages) {
        wire::Scene changed = scene;
        damage(changed);
        Database(path, Database::Access::write)
            .prepare("UPDATE scenes SET data = ?")
            .run(Blob{compress(changed.SerializeAsString())});
        EXPECT_THAT([&] { page(); }, testing::ThrowsMessage<BadInput>(HasSubstr("its building cannot be read")));
    }
}

}  // namespace
}  // namespace muster
