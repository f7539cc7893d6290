#include "engine/engine.hpp"

#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "record/sandbox.hpp"
#include "runner/drills.hpp"

namespace muster {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(engine, a_command_does_what_the_same_event_does_in_a_run) {
    const Sandbox folder;
    Engine engine(folder.write("drill.yaml", small_scenario(five_staff)), 7);
    for (const Engine::Person& person : engine.people())
        EXPECT_TRUE(person.inside && person.x_m > 100 && person.x_m < 106);
    while (engine.step()) {
        if (engine.time_s() == 1) engine.command(R"({"do": "place", "target": "crate"})");
    }
    const LiveSetup setup =
        setup_of(small_scenario(five_staff + "events: [{time: 1, do: place, target: crate}]"), {}, 7);
    Runner runner(setup.world, Script(setup.scenario));
    run_to_end(runner, std::nullopt, [](const World& /*world*/) {});
    EXPECT_EQ(engine.counts().out, 5);
    EXPECT_EQ(engine.state_hash(), hash_text(state_hash(runner.world())));
}

TEST(engine, says_what_is_wrong_with_a_file_or_a_command) {
    const Sandbox folder;
    EXPECT_THAT([&] { Engine(folder.write("bad.yaml", small_scenario("alrm: 1"))); },
                ThrowsMessage<std::runtime_error>(HasSubstr("bad.yaml:15: ")));
    Engine engine(folder.write("drill.yaml", small_scenario()));
    for (const char* json : {"{", R"({"do": "join"})", R"({"do": "lock", "target": "nothing"})"})
        EXPECT_THAT([&] { engine.command(json); }, ThrowsMessage<std::runtime_error>(HasSubstr("fix: "))) << json;
}

}  // namespace
}  // namespace muster
