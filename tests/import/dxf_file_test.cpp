#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <numbers>
#include <sstream>

#include "import/drawing_mend.hpp"
#include "import/dxf_writer.hpp"

namespace muster::dxf_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* flipped = "210\n0\n220\n0\n230\n-1\n";

TEST(dxf_file, mirrored_nested_and_flipped_blocks_put_doors_on_the_right_side) {
    Dxf leaf{.origin = {50, 50}};
    leaf.swing("0", {0, 0}, 0.9, 0);
    Dxf outer{.origin = {10, 20}};
    outer.add("INSERT", "0", "2\ndoor-90\n10\n11\n20\n20\n");
    Dxf dxf;
    dxf.box("wall", {0, 0}, {20, 6}).block("DOOR-90", leaf).block("unit", outer);
    dxf.add("INSERT", "0", "2\nDOOR-90\n10\n2\n20\n0\n");
    dxf.add("INSERT", "0", "2\nDOOR-90\n10\n6\n20\n0\n41\n-1\n");
    dxf.add("INSERT", "0", std::string("2\nDOOR-90\n10\n-9\n20\n0\n") + flipped);
    dxf.add("INSERT", "0", "2\nunit\n10\n20\n20\n4\n41\n-1\n50\n90\n");
    dxf.add("ARC", "doors", std::string("10\n-13\n20\n0\n40\n0.9\n50\n0\n51\n90\n") + flipped)
        .line("doors", {13, 0}, {13, 0.9});
    dxf.add("INSERT", "0", "2\nDOOR-90\n10\n2\n20\n6\n70\n2\n44\n5\n");
    const Result result = import_dxf(dxf);
    EXPECT_EQ(result.counts(), "1 rooms, 7 doors, 7 exits, 0 windows, 0 unreachable");
    for (const Point at : {Point(2.45, 0), {5.55, 0}, {8.55, 0}, {20, 2.55}, {12.55, 0}, {2.45, 6}, {7.45, 6}})
        EXPECT_TRUE(result.door_at(at)) << at.x << "," << at.y;
}

TEST(dxf_file, a_block_that_is_called_a_door_needs_no_swing) {
    Dxf panel;
    panel.box("0", {0, -0.03}, {1.2, 0.03});
    Dxf dxf;
    dxf.box("wall", {0, 0}, {8, 6}).block("Schiebetür", panel).block("Table", panel);
    dxf.add("INSERT", "wall", "2\nSchiebetür\n10\n2\n20\n0\n").add("INSERT", "wall", "2\nTable\n10\n3\n20\n3\n");
    const Result result = import_dxf(dxf);
    ASSERT_EQ(result.counts(), "1 rooms, 1 doors, 1 exits, 0 windows, 0 unreachable");
    EXPECT_TRUE(result.door_at({2.6, 0}));
    EXPECT_TRUE(result.floor().rooms[0].holes.empty());
}

TEST(dxf_file, bulges_and_widths_of_polylines_count) {
    Dxf apse;
    apse.add("LWPOLYLINE", "wall",
             std::string("90\n4\n70\n1\n10\n0\n20\n0\n10\n-8\n20\n0\n42\n-1\n10\n-8\n20\n6\n10\n0\n20\n6\n") + flipped);
    const Result round = import_dxf(apse, {.exits = {"0,3,1"}});
    ASSERT_TRUE(round.imported) << round.said();
    EXPECT_NEAR(round.survey().area_m2, 48 + 4.5 * std::numbers::pi, 0.2);

    Dxf wide;
    wide.add("LWPOLYLINE", "wall",
             "100\nAcDbPolyline\n90\n4\n70\n1\n43\n0.4\n10\n0\n20\n0\n10\n8\n20\n0\n10\n8\n20\n6\n10\n0\n20\n6\n");
    const Result thick = import_dxf(wide);
    ASSERT_TRUE(thick.imported) << thick.said();
    EXPECT_NEAR(thick.survey().area_m2, 7.6 * 5.6, 0.01);
}

TEST(dxf_file, names_come_in_any_code_page_and_frozen_layers_stay_out) {
    Dxf dxf = house({.names = "Frozen"});
    dxf.tables = "0\nTABLE\n2\nLAYER\n0\nLAYER\n2\nFROZEN\n70\n1\n0\nENDTAB\n";
    dxf.text("names", {2, 2}, "B\xfcro")
        .add("MTEXT", "names", dxf.point({6, 2}) + "40\n0.2\n1\n{\\fArial|b1;K\\U+00FCche}\\P1.02\n");
    const Result result = import_dxf(dxf);
    ASSERT_EQ(result.counts(), house_counts);
    EXPECT_EQ(result.floor().rooms[0].name, "Büro");
    EXPECT_EQ(result.floor().rooms[1].name, "Küche 1.02");
    EXPECT_EQ(result.floor().rooms[1].id, "kuche-102");
}

TEST(dxf_file, binary_dxf_is_read) {
    std::string bytes("AutoCAD Binary DXF\r\n\x1a\0", 22);
    const auto put = [&](auto number) { bytes.append(reinterpret_cast<const char*>(&number), sizeof number); };
    std::istringstream text(house().bytes());
    for (std::string code, value; std::getline(text, code) && std::getline(text, value);) {
        const auto number = static_cast<std::int16_t>(std::stoi(code));
        put(number);
        if (number < 10) bytes += value + '\0';
        if (number >= 10 && number < 60) put(std::stod(value));
        if (number >= 60) put(static_cast<std::int16_t>(std::stoi(value)));
    }
    EXPECT_EQ(import_files({{"plan.dxf", bytes}}).counts(), house_counts);
}

TEST(dxf_file, a_damaged_entity_or_a_stray_line_is_left_out) {
    Dxf dxf;
    dxf.add("HATCH", "A-WALL", "91\n1\n92\n1\n93\n4\n72\n1\n40\n3\n")
        .add("SPLINE", "A-WALL", "71\n3\n73\n9\n10\n1\n20\n1\n");
    add_house(dxf).line("A-WALL", {4e9, 0}, {4e9, 5});
    const Result result = import_dxf(dxf);
    EXPECT_EQ(result.counts(), house_counts);
    EXPECT_THAT(result.said(),
                AllOf(HasSubstr("Damaged entities of plan.dxf: SPLINE"), HasSubstr("1 line of plan.dxf, kilometres")));
}

TEST(dxf_file, what_the_checks_refuse_is_narrowed_or_left_out) {
    Findings findings;
    const auto origin = [&] { return findings.source("plan.dxf"); };
    Plan plan{
        .floors = {{.id = "ground",
                    .rooms = {{.origin = origin(), .id = "hall", .outline = {{0, 0}, {6, 0}, {6, 2}, {0, 2}}},
                              {.origin = origin(), .id = "knot", .outline = {{10, 0}, {12, 2}, {12, 0}, {10, 2}}}},
                    .doors = {{origin(), "wide", {0, 1}, 2.4}, {origin(), "adrift", {3, 30}}}}}};
    drawing::mend(plan, findings);
    ASSERT_EQ(plan.floors[0].rooms.size(), 1U);
    ASSERT_EQ(plan.floors[0].doors.size(), 1U);
    EXPECT_LE(plan.floors[0].doors[0].width_m, 2);
    EXPECT_THAT(findings.list(),
                AllOf(HasSubstr("'wide' is narrowed"), HasSubstr("The room 'knot'"), HasSubstr("The door 'adrift'")));
}

void expect_refusal(const Result& result, const std::string& cause, const std::string& fix) {
    const std::string said = result.findings.describe();
    EXPECT_FALSE(result.imported) << cause;
    EXPECT_THAT(said, HasSubstr(cause));
    EXPECT_THAT(said.substr(std::min(said.find("fix:"), said.size())), HasSubstr(fix));
}

TEST(dxf_file, a_wrong_or_broken_file_gets_its_cause_and_fix) {
    const auto import_bytes = [](const std::string& bytes) { return import_files({{"plan.dxf", bytes}}); };
    const std::string whole = house().bytes();
    expect_refusal(import_bytes(std::string("AC1032\0\0\0", 9)), "a DWG drawing", "save it as DXF");
    expect_refusal(import_bytes(""), "the file is empty", "export it again");
    expect_refusal(import_bytes("<html>Not found</html>"), "line 1 has '<html>", "export it again");
    expect_refusal(import_bytes(whole.substr(0, whole.size() / 2)), "cut short", "the whole file");
    expect_refusal(import_dxf(house().add("LINE", "0", "10\nnan\n")), "'nan' for a coordinate", "export it again");
    expect_refusal(import_dxf(Dxf().add("3DSOLID", "0", "")), "no lines, only 1 3DSOLID", "explode solids");
    expect_refusal(import_dxf(Dxf().line("wall", {0, 0}, {5, 0})), "enclose no room", "--layer NAME=wall");
}

TEST(dxf_file, a_drawing_that_multiplies_is_refused) {
    Dxf loop = house();
    loop.block("a", Dxf().add("INSERT", "0", "2\na\n")).add("INSERT", "0", "2\na\n");
    expect_refusal(import_dxf(loop), "blocks hold themselves", "export only");

    Dxf doubling = house().block("b0", Dxf().line("0", {0, 0}, {1, 1}));
    for (int i = 1; i <= 40; ++i) {
        const std::string inner = fmt::format("2\nb{}\n", i - 1);
        doubling.block(fmt::format("b{}", i), Dxf().add("INSERT", "0", inner).add("INSERT", "0", inner));
    }
    expect_refusal(import_dxf(doubling.add("INSERT", "0", "2\nb40\n")), "million points", "export only");
    expect_refusal(import_dxf(doubling.add("INSERT", "0", "2\nb0\n70\n30000\n71\n30000\n")), "arrays of blocks",
                   "export only");

    Dxf mesh;
    for (int i = 0; i < 800; ++i)
        mesh.line("wall", {i * 0.01, 0}, {i * 0.01, 8}).line("wall", {0, i * 0.01}, {8, i * 0.01});
    expect_refusal(import_dxf(mesh), "too many lines", "--layer NAME=ignore");
}

TEST(dxf_file, a_wrong_flag_gets_its_cause_and_fix) {
    expect_refusal(import_dxf(house(), {.layers = {"A-WALL"}}), "not NAME=ROLE", "wall, door");
    expect_refusal(import_dxf(house(), {.layers = {"A-WAL=wall"}}), "is called 'A-WAL'", "'A-WALL'");
    expect_refusal(import_dxf(house(), {.crops = {"1,2,x,4"}}), "not X0,Y0,X1,Y1", "two different points");
    expect_refusal(import_dxf(house(), {.crops = {"100,100,200,200"}}), "no lines there", "own coordinates");
    expect_refusal(import_dxf(house(), {.aligns = {"0,0,1,0", "0,0,1,0"}}), "number of floors is 1",
                   "once for each floor");
}

TEST(dxf_file, without_gdal_its_package_is_named) {
    const char* const set = std::getenv("PATH");
    const std::string path = set == nullptr ? "" : set;
    setenv("PATH", "/nowhere", 1);
    const Result result = import_dxf(house());
    setenv("PATH", path.c_str(), 1);
    expect_refusal(result, "ogr2ogr", "gdal-bin");
}

}  // namespace
}  // namespace muster::dxf_test
