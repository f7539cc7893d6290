#include "import/occupants.hpp"

#include "crowd/profiles.hpp"
#include "import/import.hpp"
#include "scenario/reading.hpp"

namespace muster {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* school = R"(muster: 1
building:
  floors:
    - id: ground
      rooms:
        - {id: "007", name: Büro, rect: [0, 0, 8, 5]}
        - {id: "1.10", name: "Hall; east", rect: [8, 0, 16, 5]}
        - {id: wc-1, name: WC, rect: [16, 0, 20, 5]}
    - id: first
      name: First floor
      rooms: [{id: wc-2, name: WC, rect: [16, 0, 20, 5]}]
people: [{id: people-of-wc-1, room: wc-1, count: 1}]
)";

struct Listed {
    explicit Listed(const std::string& csv) : groups(read_occupants({"list.csv", csv}, read_valid(school), findings)) {}

    std::vector<std::string> counts() const {
        std::vector<std::string> found;
        found.reserve(groups.size());
        for (const Group& group : groups) found.push_back(group.room + " " + std::to_string(group.size()));
        return found;
    }

    Findings findings;
    std::vector<Group> groups;
};

TEST(occupants, every_way_of_saving_a_sheet_gives_the_same_people) {
    using namespace std::string_literals;
    for (
        const std::string& csv :
        {"room,count,speed\n007,12,1.25\n1.10,3,\n"s,
         "\xef\xbb\xbfOccupancy 2026;;\r\n;;\r\nROOM;Count;Speed (m/s)\r\nBÜRO;12;1,25\r\n;;\r\n\"Hall; east\";3,00;\r\nTotal;15;\r\n"s,
         "sep=;\rRaum;Anzahl;Geschwindigkeit\rB\xfcro;12;1,25\r1,1;3"s,
         "Speed\tPeople\t Room \n1,25\t12\t7\n\n\t3\thall east\n"s,
         "\"Room\",\"Count\",\"Speed\"\n\"007\", \"12\",\"1,25\"\n\"Hall;\neast\",3\nwc-1,0\nwc-2,\n"s}) {
        const Listed listed(csv);
        EXPECT_EQ(listed.findings.describe(), "") << csv;
        ASSERT_THAT(listed.counts(), ElementsAre("007 12", "1.10 3")) << csv;
        EXPECT_EQ(listed.groups[0].speed_m_per_s.value_or(Distribution{}).first, 1.25) << csv;
    }
}

TEST(occupants, a_row_for_each_person_makes_groups_and_leaves_the_names_out) {
    const Listed listed(
        "Name;Room;Floor;Profile;Familiar;Delay\nAda;WC;First floor;Wheelchair;Yes;10-60\nBo;wc;ground;;nein;1:30\n"
        "Cy;WC;GROUND;;No;90\n");
    ASSERT_THAT(listed.counts(), ElementsAre("wc-2 1", "wc-1 2"));
    EXPECT_EQ(profile_of(listed.groups[0].profile).name, "wheelchair");
    EXPECT_EQ(listed.groups[0].delay_s.shape, Distribution::Shape::uniform);
    EXPECT_FALSE(listed.groups[1].familiar);
    EXPECT_EQ(listed.groups[1].id, "people-of-wc-1-2");
    EXPECT_THAT(listed.findings.list(), HasSubstr("Left out:\n  the column 'Name' of list.csv"));
}

TEST(occupants, each_wrong_row_is_named_with_its_line) {
    const std::string said = Listed("Title\n\nRoom,Count\nBuero,2\nWC,1\n007,many\n,4\n").findings.describe();
    EXPECT_THAT(said,
                HasSubstr("list.csv:4: the plan has no room 'Buero'\n  fix: give a room's id or name, such as 'Büro'"));
    EXPECT_THAT(said, HasSubstr("list.csv:5: 2 rooms are called 'WC'"));
    EXPECT_THAT(said, HasSubstr("list.csv:6: 'count'"));
    EXPECT_THAT(said, HasSubstr("list.csv:7: this row names no room"));
    EXPECT_THAT(Listed("a,b\n1,2\n").findings.describe(), HasSubstr("no row of headings has a column 'room'"));
}

TEST(occupants, come_with_a_plan_and_its_picture) {
    Findings findings;
    const std::optional<Imported> imported = import_scenario(
        {.files = {{"who.CSV", "Room;People\nRoom 1;7\n"},
                   {"<a>.wkt", "MULTIPOLYGON (((0 0, 10 0, 10 5, 0 5, 0 0)), ((12 0, 15 0, 15 5, 12 5, 12 0)))"}},
         .exits = {"0,2,1"}},
        findings);
    ASSERT_TRUE(imported) << findings.describe();
    EXPECT_EQ(imported->survey.people, 7U);
    for (const char* part : {"Escape plan: &#60;a&#62;", "exit-1", "class='route'", "No way out"})
        EXPECT_THAT(imported->picture, HasSubstr(part));
}

}  // namespace
}  // namespace muster
