#include <set>

#include "command/table.hpp"
#include "scenario/reading.hpp"
#include "scenario/write.hpp"

namespace muster {
namespace {

std::vector<InputError> refusal_of(std::string_view text) {
    Diagnostics diagnostics;
    EXPECT_FALSE(read_command(text, diagnostics));
    return diagnostics.errors;
}

TEST(commands, each_reads_back_as_written_and_has_its_role) {
    using enum CommandRole;
    const std::vector<std::pair<std::string, CommandRole>> samples{
        {R"({"do": "alarm"})", instructor},
        {R"({"do": "alarm", "zone": "east"})", instructor},
        {R"({"do": "open", "target": "010"})", instructor},
        {R"({"do": "close", "target": "Tür \"A\""})", instructor},
        {R"({"do": "lock", "target": "null"})", instructor},
        {R"({"do": "place", "target": "cart"})", instructor},
        {R"({"do": "remove", "target": "cart"})", instructor},
        {R"({"do": "breach", "floor": "g", "at": [0.1, -2, 1e-07], "radius": 0.30000000000000004})", instructor},
        {R"({"do": "breach", "floor": "g", "at": [1, 2, 0], "outline": [[0, 0], [1, 0], [0, 2]], "through": "floor"})",
         instructor},
        {R"({"do": "blast", "floor": "g", "at": [1, 2, 1], "strength": 6.5, "ignites": false})", instructor},
        {R"({"do": "force", "person": 2, "working": false})", trainee},
        {R"({"do": "assign", "person": 3, "role": "responder"})", trainee},
        {R"({"do": "add", "id": "late", "room": "hall", "count": 5, "delay": {"uniform": [1, 2]}})", instructor},
        {R"({"do": "announce", "text": "Use the east stair", "evacuate": true})", instructor},
        {R"({"do": "ignite", "target": "bin"})", instructor},
        {R"({"do": "fan", "target": "roof", "on": false})", instructor},
        {R"({"do": "spray", "extinguisher": "co2", "from": [1, 2.5], "target": "bin", "seconds": 10})", instructor},
        {R"({"do": "isolate", "target": "boiler", "isolated": false})", instructor},
        {R"({"do": "relight", "target": "bin"})", instructor},
        {R"({"do": "fail", "target": "foam"})", instructor},
        {R"({"do": "wind", "velocity": [3, -1]})", instructor},
        {R"({"do": "dispatch", "vehicle": "ambulance", "from": "-1#0", "to": "a", "preempt": false})", instructor},
        {R"({"do": "signal", "junction": "7", "show": "red", "yellow": 2, "waive": ["yellow"]})", instructor},
        {R"({"do": "lights", "on": false})", instructor},
        {R"({"do": "cue", "text": "Now"})", instructor},
        {R"({"do": "mark", "label": "blink", "stamp": "12.50"})", instructor},
        {R"({"do": "react", "person": 2, "to": "cue", "seconds": 0.5})", trainee},
        {R"({"do": "aids", "smoke": false})", instructor},
        {R"({"do": "demonstrate"})", instructor},
        {R"({"do": "handle", "person": 2, "action": "take", "target": "foam"})", trainee},
        {R"({"do": "crouch", "person": 2, "down": false})", trainee},
        {R"({"do": "join", "start": "lab"})", trainee},
        {R"({"do": "assign", "person": 3, "role": "warden"})", trainee},
        {R"({"do": "leave", "person": 0})", trainee},
        {R"({"do": "use", "person": 4000000000, "target": "main"})", trainee},
        {R"({"do": "call", "person": 7})", trainee},
        {R"({"do": "visit", "id": "dis-1-2-3", "kind": "van", "at": [1, 2, 0], "velocity": [3, 0], "facing": 90})",
         trainee},
        {R"({"do": "start"})", control},
        {R"({"do": "pause"})", control},
        {R"({"do": "reset"})", control},
        {R"({"do": "speed", "factor": 1})", control},
    };
    std::set<std::size_t> structs;
    for (const auto& [json, role] : samples) {
        Diagnostics diagnostics;
        const std::optional<Command> command = read_command(json, diagnostics);
        ASSERT_TRUE(command) << describe(json, diagnostics.errors);
        EXPECT_EQ(write_command(*command), json);
        EXPECT_EQ(role_of(*command), role) << json;
        EXPECT_TRUE(json.starts_with(R"({"do": ")" + std::string(name_of(*command)) + '"')) << json;
        structs.insert(command->index());
    }
    EXPECT_EQ(structs.size(), std::variant_size_v<Command>);
}

TEST(commands, any_error_refuses_the_whole_command) {
    expect_one(refusal_of(""), 0, "empty", "one object");
    expect_one(refusal_of("[1]"), 1, "not a command", "one object");
    expect_one(refusal_of("{}"), 1, "no 'do'", "pause");
    expect_one(refusal_of(R"({"do": "lock"})"), 1, "no 'target'", "a door or a window");
    expect_one(refusal_of(R"({"do": "alarm", "time": 5})"), 1, "unknown key 'time'", "remove it");
    expect_one(refusal_of(R"({"do": "alarm", "do": "reset"})"), 1, "duplicate key 'do'", "keep one");
    expect_one(refusal_of(R"({"do": "speed", "factor": 51})"), 1, "from 0.1 to 50", "range");
    expect_one(refusal_of(R"({"do": "add", "id": "a", "room": "b", "count": -1})"), 1, "'count'", "range");
    expect_one(refusal_of(R"({"do": "alarm")"), 1, "not closed", "'}'");
}

}  // namespace
}  // namespace muster
