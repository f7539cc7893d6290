#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "core/limits.hpp"
#include "scenario/content.hpp"
#include "scenario/reading.hpp"
#include "scenario/write.hpp"

namespace muster {
namespace {

std::string replaced(std::string_view text, char old, std::string_view by) {
    std::string out;
    for (const char c : text) out += c == old ? by : std::string_view(&c, 1);
    return out;
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit & 0xffU);
        bytes += static_cast<char>(big_endian ? unit & 0xffU : unit >> 8U);
    }
    return bytes;
}

void expect_refusal(const std::string& text, const std::string& cause) {
    Diagnostics diagnostics;
    EXPECT_FALSE(read_scenario(text, diagnostics));
    ASSERT_EQ(diagnostics.errors.size(), 1U) << describe("file", diagnostics.errors);
    EXPECT_THAT(diagnostics.errors[0].cause, testing::HasSubstr(cause));
}

TEST(scenario_files, marks_and_line_ends_change_nothing) {
    const std::string plain = write_scenario(read_valid(one_room));
    for (const std::string& text :
         {"\xef\xbb\xbf" + std::string(one_room), replaced(one_room, '\n', "\r\n"), replaced(one_room, '\n', "\r"),
          replaced(one_room, '\n', "\n\t\n \t# note\n"), "---\n" + std::string(one_room) + "---\n"}) {
        EXPECT_EQ(write_scenario(read_valid(text)), plain);
    }
    expect_error("\xef\xbb\xbf" + replaced(with_room("{id: b}"), '\n', "\r\n"), 7, "no rect", "add");
}

TEST(scenario_files, utf16_with_a_mark_is_read) {
    constexpr std::u16string_view text = u"\ufeffmuster: 1\r\nname: Küche 教室 🔥\r\nbuilding: {floors: [{id: g}]}";
    EXPECT_EQ(read_valid(as_utf16(text, false)).name, "Küche 教室 🔥");
    EXPECT_EQ(read_valid(as_utf16(text, true)).name, "Küche 教室 🔥");
    expect_error(as_utf16(text.substr(1), false), 1, "encoding", "UTF-8");
}

TEST(scenario_files, json_is_read_with_its_tabs_and_escapes) {
    const Scenario scenario = read_valid(
        "{\n\t\"muster\":1,\n\t\"name\":\"\\ud83d\\udd25 "
        "\\u00fc\\/\\\\ud83d\\\\udd25\",\"building\":{\"floors\":[{\"id\":7}]}}");
    EXPECT_EQ(scenario.name, R"(🔥 ü/\ud83d\udd25)");
    EXPECT_EQ(scenario.building.floors.at(0).id, "7");
}

TEST(scenario_files, a_point_that_may_mark_thousands_is_not_passed_in_silence) {
    expect_one(diagnose(with_group("count: 2.000")).warnings, 7, "is read as 2", "or 2000");
}

TEST(scenario_files, what_is_no_scenario_says_so) {
    expect_error("", 0, "empty", "muster: 1");
    expect_error("# nothing yet\n", 0, "empty", "muster: 1");
    expect_error(std::string("SQLite format 3\0\x10", 17), 1, "binary", "right file");
    expect_error(
        "muster: 1\nname: K\xfc"
        "che\n",
        2, "not valid UTF-8", "save the file as UTF-8");
    expect_error("muster: 1\nname: \xed\xa0\x80\n", 2, "not valid UTF-8", "save the file as UTF-8");
    expect_error("POLYGON ((0 0, 1 0, 1 1, 0 0))", 1, "not a scenario", "muster import");
    expect_error("muster: 2\nportals: []\n", 1, "format version '2'", "newer Muster");
    expect_error(one_room + std::string("---\nmuster: 1\n"), 8, "second YAML document", "'---'");
}

TEST(scenario_files, a_syntax_error_points_at_the_line_to_change) {
    const std::string next = "        - {id: c, rect: [0, 9, 1, 10]}\n";
    expect_error(with_room("{id: b, rect: [9, 0, 12, 5]") + next, 7, "'{' on this line is not closed", "'}'");
    expect_error(with_room("id: b\n          rect: [9, 0, 12, 5") + next, 8, "'[' on this line is not closed", "']'");
    expect_error(one_room + std::string("\tdoors: []\n"), 7, "tab", "spaces");
    expect_error(one_room + std::string("name: \"Drill\nalarm: 0\n"), 7, "quote", "closing quote");
    expect_error(one_room + std::string("name: Drill: one\n"), 7, "':'", "in quotes");
    expect_error("muster:\u00a01\nname: Drill\n", 1, "no-break space", "ordinary space");
    expect_error(with_door("{id: d, at: [0, 1], width: \u00a01}"), 7, "'<no-break space>1'", "digits");
    expect_error("```yaml\n" + std::string(one_room) + "```\n", 1, "code fence", "delete");
    expect_error(one_room + std::string("name Drill\nalarm: 0\n"), 7, "neither", "colon");
    expect_error(one_room + std::string("     doors: []\n"), 7, "syntax error", "line this up");
    expect_error("{\n\"muster\": 1,\n\"name\": \"a\"\n\"alarm\": 0\n}", 4, "inside the '{' of line 1", "','");
    expect_error(one_room + std::string("people: !include people.yaml\n"), 7, "tag", "the value itself");
}

TEST(scenario_files, anchors_aliases_and_merge_keys_work) {
    const Scenario scenario = read_valid(one_room + std::string(R"(      doors:
        - &usual {id: a, at: &spot [0, 1], width: 1.1, state: closed}
        - &wide {width: 2, <<: *usual, id: b}
        - {<<: [*wide, *usual], id: c, at: *spot, state: open}
)"));
    const std::vector<DoorPlan>& doors = scenario.building.floors[0].doors;
    ASSERT_EQ(doors.size(), 3U);
    EXPECT_EQ(doors[1].width_m, 2);
    EXPECT_EQ(doors[1].state, OpeningState::closed);
    EXPECT_EQ(doors[2].width_m, 2);
    EXPECT_EQ(doors[2].at, Point(0, 1));
    EXPECT_EQ(doors[2].state, OpeningState::open);
    expect_error(with_door("*usual"), 7, "no anchor", "&");
    expect_error(with_door("{<<: 3, id: d, at: [0, 1], width: 1}"), 7, "merges only mappings", "anchor");
}

TEST(scenario_files, bombs_cycles_and_deep_nesting_are_refused) {
    std::string bomb = "a0: &a0 [x, x, x, x]\n";
    std::string merges = "a0: &a0 {x: 1}\n";
    std::string chain = "a0: &a0 [x]\n";
    for (int i = 1; i < 100; ++i) {
        bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
        merges += fmt::format("a{0}: &a{0} {{<<: [*a{1}, *a{1}, *a{1}]}}\n", i, i - 1);
        chain += fmt::format("a{0}: &a{0} [*a{1}]\n", i, i - 1);
    }
    expect_refusal(bomb, "aliases written out");
    expect_refusal(merges, "aliases written out");
    std::string keys;
    for (int i = 0; i <= 10'000; ++i) keys += "a: 1\n";
    expect_refusal(keys, "more keys than");
    expect_refusal(chain, "nest deeper");
    expect_refusal("building: &loop {floors: [*loop]}", "inside the value that it names");
    expect_refusal("name: " + std::string(1'000'000, '['), "nest deeper");
}

TEST(scenario_files, each_limit_admits_its_figure_and_refuses_more) {
    std::string rooms = one_room;
    for (std::size_t i = 1; i < limits::rooms; ++i)
        rooms += fmt::format("        - {{id: r{}, rect: [0, 0, 1, 1]}}\n", i);
    EXPECT_EQ(read_valid(rooms).building.floors[0].rooms.size(), limits::rooms);
    expect_refusal(rooms + "        - {id: last, rect: [0, 0, 1, 1]}\n", "more rooms than the limit of 20,000");

    const std::string crowd = with_group("count: 1000000");
    EXPECT_EQ(read_valid(crowd).people.at(0).size(), limits::people);
    expect_refusal(crowd + "events: [{time: 1, do: add, id: late, room: hall, count: 1}]", "limit of 1,000,000");
    expect_refusal(with_group("count: 1e12"), "limit of 1,000,000");

    expect_refusal(
        one_room + std::string("      obstacles: [{rect: [0, 0, 1, 1], repeat: [99999, 99999], spacing: [2, 2]}]"),
        "more obstacles than");
    expect_refusal(std::string(limits::file_bytes + 1, '#'), "limit of 64 MB");
}

TEST(scenario_files, reading_stops_after_many_errors) {
    std::string text = one_room;
    for (int i = 0; i < 5000; ++i) text += fmt::format("        - {{id: r{}}}\n", i);
    const Diagnostics diagnostics = diagnose(text);
    ASSERT_EQ(diagnostics.errors.size(), 201U);
    EXPECT_THAT(diagnostics.errors.back().cause, testing::HasSubstr("stopped reading"));
}

TEST(content, a_users_file_is_read_and_its_errors_have_its_own_name_and_line) {
    const std::filesystem::path folder = testing::TempDir() + fmt::format("muster-content-{}", getpid());
    std::filesystem::create_directories(folder / "fuels");
    const auto write = [&](const char* name, const char* text) { std::ofstream(folder / "fuels" / name) << text; };
    write("a.yaml", "fuels:\n  straw: {heat_of_combustion: 15}\n");
    write("notes.txt", "{");
    EXPECT_TRUE(read_content(folder).catalogue.fuels.contains("straw"));
    EXPECT_TRUE(read_content(folder).errors.empty());
    write("b.yml", "fuels:\n  hay: {heat_of_combustion: 15000}\n  straw: {heat_of_combustion: 9}\n");
    const std::string errors = describe("", read_content(folder).errors);
    EXPECT_THAT(errors, testing::HasSubstr("b.yml:2: "));
    EXPECT_THAT(errors, testing::HasSubstr("b.yml:3: 'straw' is described in"));
    std::filesystem::remove_all(folder);
}

TEST(content, what_a_scenario_uses_is_copied_into_it_and_its_own_entries_win) {
    const Scenario scenario = read_valid(one_room + std::string(R"(fuels: {wood: {heat_of_combustion: 9}}
items: [{id: bin, type: waste-bin, room: hall, at: [1, 1]}])"));
    EXPECT_EQ(fire::names_in(scenario.catalogue.item_types), std::vector<std::string_view>{"waste-bin"});
    EXPECT_EQ(scenario.catalogue.fuels.at("wood").heat_of_combustion_mj_per_kg, 9);
    const std::string alone = standing_alone(scenario, "");
    EXPECT_THAT(alone, testing::HasSubstr("item_types:"));
    EXPECT_EQ(write_scenario(read_valid(alone)), alone);
}

}  // namespace
}  // namespace muster
