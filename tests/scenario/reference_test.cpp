#include <fmt/core.h>

#include <fstream>
#include <sstream>

#include "command/kinds.hpp"
#include "scenario/keys.hpp"
#include "scenario/reading.hpp"

namespace muster {
namespace {

using testing::HasSubstr;

std::string manual() {
    std::ostringstream text;
    for (const char* page : {"docs/scenario.md", "docs/fire.md", "docs/smoke.md", "docs/tenability.md",
                             "docs/extinguishers.md", "docs/training.md", "docs/damage.md", "docs/meshes.md",
                             "docs/streets.md", "docs/driving.md", "docs/signals.md", "docs/federation.md"})
        text << std::ifstream(page).rdbuf();
    return text.str();
}

// The first line that starts with `start`, and what follows it up to `end`.
std::string part_of(const std::string& text, const std::string& start, const std::string& end) {
    const std::size_t first = text.find("\n" + start);
    return first == std::string::npos ? "" : text.substr(first, text.find(end, first + 1) - first);
}

void expect_documented(const std::string& text, const schema::Section& section) {
    std::string title(section.noun);
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    const std::string chapter = part_of(text, "### " + title + "\n", "\n#");
    for (const schema::KeyInfo& key : section.keys) {
        SCOPED_TRACE(fmt::format("'{}' under '{}'", key.name, title));
        const std::string row = part_of(chapter, fmt::format("| `{}` ", key.name), "\n");
        EXPECT_THAT(row, HasSubstr(std::string(key.description)));
        EXPECT_EQ(row.find("(required)") != std::string::npos, key.need == schema::Need::required);
        for (const std::string_view word : key.type.choices) EXPECT_THAT(row, HasSubstr(fmt::format("`{}`", word)));
        if (key.type.range && !key.type.range->unit.empty()) {
            EXPECT_THAT(row, HasSubstr(fmt::format("{} to {}", key.type.range->low, key.type.range->high)));
        }
        if (key.type.section != nullptr) expect_documented(text, *key.type.section);
    }
}

TEST(reference, has_every_key_as_it_is_declared) {
    expect_documented(manual(), scenario_keys().section());
    expect_documented(manual(), condition_keys().section());
}

TEST(reference, has_every_command_and_its_keys) {
    const std::string chapter = part_of(manual(), "## Commands", "\n#");
    for (const CommandKind& kind : command_kinds()) {
        const std::string row = part_of(chapter, fmt::format("| `{}` ", kind.name), "\n");
        EXPECT_THAT(row, HasSubstr(std::string(kind.description))) << kind.name;
        if (kind.section->noun == "group") continue;
        for (const schema::KeyInfo& key : kind.section->keys) {
            EXPECT_THAT(row, HasSubstr(fmt::format("`{}`", key.name))) << kind.name;
        }
    }
}

TEST(reference, its_example_is_valid) {
    const std::string example = part_of(manual(), "muster: 1", "```");
    EXPECT_EQ(read_valid(example).building.floors.size(), 2U);
}

}  // namespace
}  // namespace muster
