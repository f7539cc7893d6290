#include <gmock/gmock.h>

#include <csignal>
#include <list>
#include <nlohmann/json.hpp>

#include "cli/loopback.hpp"
#include "cli/program.hpp"
#include "runner/drills.hpp"
#include "server/certificate.hpp"
#include "server/client_messages.hpp"

namespace muster {
namespace {

using nlohmann::json;
using testing::HasSubstr;

const std::string as_instructor = "Authorization: Bearer teacher\r\n";

class serve : public testing::Test {
protected:
    void launch(const std::string& more = five_staff, Launch how = {},
                std::vector<std::string> options = {"--no-browser"}) {
        scenario = sandbox.write("drill.yaml", small_scenario(more));
        options.push_back(scenario);
        start_server(options, std::move(how));
    }

    void start_server(std::vector<std::string> arguments, Launch how = {}) {
        how.environment.insert(how.environment.end(), {"MUSTER_TOKEN=teacher", "XDG_DATA_HOME=" + sandbox / "data"});
        arguments.insert(arguments.begin(), {"serve", "--port", "0"});
        Program& started = server.emplace(arguments, how);
        if (!eventually([&] { return std::ranges::count(started.out(), '\n') >= 2; })) {
            throw std::runtime_error("the server did not start: " + started.err());
        }
        const std::string out = started.out();
        const std::size_t hash = out.rfind("/#token=");
        port = std::stoi(out.substr(out.rfind(':', hash) + 1));
        trainee_token = out.substr(hash + 8, 32);
    }

    // To the server, whoever comes to 127.0.0.2 is another computer.
    void launch_on_a_network(std::vector<std::string> options = {}) {
        options.insert(options.end(), {"--no-browser", "--lan", "--address", "127.0.0.2"});
        launch(five_staff, {}, options);
    }
    Connection from_afar() const { return Connection(port, "127.0.0.2"); }
    Connection securely(const std::string& trusted = "data/muster/https/server.pem") const {
        return Connection(port, "127.0.0.2", sandbox / trusted);
    }

    Answer call(const std::string& line, const std::string& headers = as_instructor,
                const std::string& body = "") const {
        return Connection(port).request(line, headers, body);
    }
    Answer post(const std::string& body) const { return call("POST /api/commands", as_instructor, body); }
    void order(const std::string& body) const { EXPECT_EQ(post(body).status, 200) << body; }
    json status() const { return json::parse(call("GET /api/status").body); }

    void run_past(double time_s) const {
        order(R"({"do": "speed", "factor": 50})");
        order(R"({"do": "start"})");
        ASSERT_TRUE(eventually([&] { return status()["time_s"] >= time_s; }));
    }

    json exported(const std::string& recording) const {
        EXPECT_EQ(run_muster({"verify", recording}).status, 0);
        EXPECT_EQ(run_muster({"export", recording, "--out", sandbox / "out"}).status, 0);
        return json::parse(sandbox.read("out/summary.json"));
    }

    Sandbox sandbox;
    std::string scenario;
    std::optional<Program> server;
    std::uint16_t port = 0;
    std::string trainee_token;
};

template <class Wanted>
wire::ServerMessage await(Connection& socket, Wanted wanted) {
    wire::ServerMessage message;
    do {
        message.ParseFromString(socket.next_message().value());
    } while (!wanted(message));
    return message;
}

wire::ServerMessage greet(Connection& socket, const std::string& hello) {
    EXPECT_EQ(socket.upgrade().status, 101);
    socket.send_message(hello);
    return await(socket, [](const auto& /*first*/) { return true; });
}

wire::You own_body(Connection& socket) {
    return await(socket, [](const auto& m) { return m.frame().has_you(); }).frame().you();
}

TEST_F(serve, prints_two_links_and_waits_ready) {
    launch();
    const std::string link = "http://127.0.0.1:" + std::to_string(port) + "/#token=";
    EXPECT_EQ(server->out(), "Instructor: " + link + "teacher\nTrainees:   " + link + trainee_token + "\n");
    const json now = status();
    EXPECT_EQ(now["state"], "ready");
    EXPECT_EQ(now["time_s"], 0);
    EXPECT_EQ(now["people"], json::parse(R"({"total": 5, "out": 0, "sheltered": 0, "inside": 5, "incapacitated": 0})"));
    EXPECT_EQ(now["sites"], json::array());
    EXPECT_THAT(now["recording"].get<std::string>(), HasSubstr("/data/muster/drill-"));
    EXPECT_EQ(server->stop(SIGTERM).status, 0);
    EXPECT_THAT(sandbox.names("data/muster"), testing::IsEmpty());
}

TEST_F(serve, refuses_whoever_is_not_the_instructor_on_this_computer) {
    launch();
    const std::string start = R"({"do": "start"})";
    EXPECT_EQ(call("GET /api/status", "").status, 401);
    EXPECT_EQ(call("GET /api/status?token=teacher", "").status, 401);
    EXPECT_EQ(call("POST /api/commands", "Authorization: Bearer " + trainee_token + "\r\n", start).status, 401);
    EXPECT_EQ(call("POST /api/commands", as_instructor + "Host: other.invalid\r\n", start).status, 403);
    EXPECT_EQ(call("POST /api/commands", as_instructor + "Origin: http://other.invalid\r\n", start).status, 403);
    EXPECT_EQ(Connection(port).upgrade("Origin: http://other.invalid\r\n").status, 403);
    EXPECT_EQ(call("PUT /api/commands", as_instructor, start).status, 405);
    EXPECT_EQ(call("GET /api/other").status, 404);
    EXPECT_EQ(call("GET /../content/scenarios/university.yaml").status, 404);
    EXPECT_EQ(call("not a request").status, 400);
    EXPECT_EQ(post(start + std::string(2 << 20, ' ')).status, 413);
    EXPECT_EQ(status()["state"], "ready");
}

TEST_F(serve, one_connection_carries_many_requests_each_under_the_content_policy) {
    launch();
    Connection connection(port);
    for (const char* line : {"HEAD /", "GET /", "GET /api/status"}) {
        EXPECT_THAT(connection.request(line).headers, HasSubstr("Content-Security-Policy: default-src 'self';"));
    }
}

TEST_F(serve, a_bad_command_is_answered_400_with_the_reason) {
    launch();
    for (const auto& [body, reason] :
         std::map<std::string, std::string>{{R"({"do": "lock", "target": "iner"})", "inner"},
                                            {R"({"do": "alarn"})", "alarm"},
                                            {R"({"do": "alarm", "time": 3})", "time"},
                                            {R"({"do": "speed", "factor": 0})", "factor"},
                                            {R"({"do": "join"})", "trainee"},
                                            {"{\"do\": \"\xff", ";"},
                                            {"", ";"}}) {
        const Answer answer = post(body);
        EXPECT_EQ(answer.status, 400) << body;
        EXPECT_THAT(json::parse(answer.body)["error"].get<std::string>(), HasSubstr(reason));
    }
}

TEST_F(serve, a_command_has_acted_when_it_is_answered_and_a_paused_drill_exports) {
    launch(five_staff + "alarm: manual");
    order(R"({"do": "add", "id": "early", "room": "hall", "count": 2})");
    EXPECT_EQ(status()["people"]["total"], 7);
    run_past(1.5);
    order(R"({"do": "pause"})");
    order(R"({"do": "add", "id": "late", "room": "hall", "count": 1})");
    const json paused = status();
    EXPECT_EQ(paused["state"], "paused");
    const json summary = exported(paused["recording"]);
    EXPECT_EQ(summary["simulated_s"], paused["time_s"]);
    EXPECT_EQ(summary["people"]["total"], 8);

    order(R"({"do": "reset"})");
    EXPECT_EQ(status()["people"]["total"], 5);
    EXPECT_NE(status()["recording"], paused["recording"]);
    EXPECT_EQ(exported(paused["recording"]), summary);
}

TEST_F(serve, left_alone_it_is_the_same_drill_as_run) {
    launch(five_staff + "duration: 20");
    run_past(20);
    EXPECT_EQ(status()["state"], "finished");
    EXPECT_THAT(post(R"({"do": "start"})").body, HasSubstr("reset"));
    ASSERT_EQ(run_muster({"run", scenario, "--out", sandbox / "run"}).status, 0);
    EXPECT_EQ(exported(status()["recording"]), json::parse(sandbox.read("run/summary.json")));
}

TEST_F(serve, the_recording_survives_any_end_of_the_server) {
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        launch(five_staff + "duration: 9000");
        run_past(30);
        const std::string recording = status()["recording"];
        ASSERT_TRUE(eventually([&] { return Recording(recording).log().outcome.tick >= tick_at(30); }));
        EXPECT_EQ(server->stop(signal).status, signal == SIGKILL ? 128 + SIGKILL : 0);
        EXPECT_EQ(exported(recording)["people"]["out"], 5);
        EXPECT_EQ(Recording(recording).log().complete, signal != SIGKILL);
    }
}

TEST_F(serve, after_a_kill_at_most_a_second_is_lost_and_the_trainee_goes_on) {
    launch();
    Connection socket(port);
    greet(socket, say::hello(trainee_token));
    socket.send_message(say::enrol("Ada"));
    const std::string secret = await(socket, [](const auto& m) { return m.has_seated(); }).seated().secret();
    order(R"({"do": "start"})");
    const wire::You start = own_body(socket);
    socket.send_message(say::pose(1, start.x(), start.y() + 2));
    const std::string recording = status()["recording"];
    // What is sent to the disk by 2.5 s is enough for a kill before 3.5 s. How long the disk takes is not tested.
    const auto is_due = [&](const auto& m) {
        return m.frame().tick() >= 50 && m.frame().you().y() > start.y() + 1.995;
    };
    const Tick due = await(socket, is_due).frame().tick();
    Tick recorded = 0;
    ASSERT_TRUE(eventually([&] { return (recorded = Recording(recording).log().outcome.tick) >= due; }));
    EXPECT_EQ(recorded % 10, 0);
    EXPECT_EQ(server->stop(SIGKILL).status, 128 + SIGKILL);
    const Outcome killed = Recording(recording).log().outcome;

    start_server({recording, "--resume", "--no-browser"});
    EXPECT_EQ(status()["state"], "paused");
    EXPECT_EQ(status()["time_s"], seconds_at(killed.tick));
    Connection again(port);
    greet(again, say::hello(trainee_token, "", secret));
    const wire::You resumed = own_body(again);
    EXPECT_EQ(resumed.person(), start.person());
    EXPECT_NEAR(resumed.y(), start.y() + 2, 0.01);
    order(R"({"do": "start"})");
    again.send_message(say::pose(1, start.x() + 1, start.y()));
    await(again, [&](const auto& m) { return m.frame().has_you() && m.frame().you().x() > start.x() + 0.9; });
    again.send_message(say::pose(2, start.x() + 5, start.y()));
    await(again, [](const auto& m) { return m.has_escape(); });
    order(R"({"do": "pause"})");
    exported(status()["recording"]);
    EXPECT_THAT(sandbox.read("out/trainees.csv"), HasSubstr("Ada"));
}

TEST_F(serve, without_lan_it_listens_on_127_0_0_1_alone) {
    launch();
    EXPECT_THROW(from_afar(), std::runtime_error);
}

TEST_F(serve, on_a_network_phones_join_over_http_and_the_instructor_needs_https) {
    launch_on_a_network();
    const json lobby = json::parse(call("GET /api/lobby").body);
    const std::string code = lobby["code"];
    EXPECT_THAT(server->out(),
                testing::AllOf(HasSubstr(code), HasSubstr("█▀"), HasSubstr("Trainees:   http://127.0.0.2:")));
    EXPECT_EQ(lobby["visitors"], 0);

    Connection phone = from_afar();
    EXPECT_EQ(greet(phone, say::hello("", code)).welcome().trainee_token(), trainee_token);
    Connection laptop = from_afar();
    EXPECT_EQ(greet(laptop, say::hello("teacher")).goodbye().reason(), wire::Goodbye::NEEDS_HTTPS);
    EXPECT_EQ(from_afar().request("GET /api/status", as_instructor).status, 403);
    EXPECT_EQ(from_afar().request("GET /api/status", as_instructor + "Host: localhost\r\n").status, 403);
    EXPECT_EQ(securely().request("GET /api/status", as_instructor).status, 200);
    EXPECT_EQ(securely().request("GET /https/server.pem").status, 404);
    Connection headset = securely();
    EXPECT_TRUE(greet(headset, say::hello("teacher")).welcome().instructor());
    await(headset, [](const auto& m) { return m.has_frame(); });
    EXPECT_EQ(json::parse(call("GET /api/lobby").body)["visitors"], 1);

    for (int i = 0; i < 20; ++i) from_afar().request("GET /api/status", "Authorization: Bearer guess\r\n");
    EXPECT_EQ(from_afar().request("GET /api/status", "Authorization: Bearer guess\r\n").status, 429);
    EXPECT_THAT(server->stop(SIGINT).err, testing::Not(testing::AnyOf(HasSubstr("teacher"), HasSubstr(trainee_token))));
}

TEST_F(serve, https_can_be_required_of_everyone_with_ones_own_certificate) {
    own_certificate(sandbox / "own", {"127.0.0.2"});
    const std::string file = sandbox / "own/server.pem";
    launch_on_a_network({"--https-only", "--cert", file, "--key", file});
    EXPECT_THAT(server->out(), testing::Not(HasSubstr("http://")));
    EXPECT_THAT(from_afar().request("GET /").headers, HasSubstr("Location: https://127.0.0.2:"));
    EXPECT_EQ(from_afar().upgrade().status, 403);
    EXPECT_EQ(call("GET /api/status").status, 403);
    Connection headset = securely("own/server.pem");
    EXPECT_TRUE(greet(headset, say::hello(trainee_token)).has_welcome());
}

TEST_F(serve, one_address_cannot_take_every_connection_and_silence_stalls_nothing) {
    launch_on_a_network();
    std::list<Connection> silent;
    for (int i = 0; i < 400; ++i) silent.emplace_back(port, "127.0.0.2");
    EXPECT_THROW(from_afar().request("GET /"), std::runtime_error);
    run_past(5);
    silent.pop_back();
    EXPECT_TRUE(eventually([&] {
        try {
            return from_afar().request("GET /other").status == 404;
        } catch (const std::runtime_error&) {
            return false;
        }
    }));
}

TEST_F(serve, a_client_that_never_reads_is_dropped_and_stalls_nothing) {
    launch();
    Connection deaf(port);
    greet(deaf, say::hello("teacher"));
    deaf.send_message(say::enrol("Deaf", wire::OBSERVER));
    const auto connected = [&] { return call("GET /api/seats").body.find(R"("connected":true)") != std::string::npos; };
    ASSERT_TRUE(eventually(connected));
    // Each earns a long refusal, and together they are too few to be sent away for their rate.
    std::string wrong = R"({"do": "alarm")";
    for (int key = 0; key < 5; ++key) wrong += ", \"" + std::string(100, static_cast<char>('a' + key)) + "\": 1";
    for (int i = 0; i < 1400; ++i) deaf.send_message(say::command(wrong + "}"));
    EXPECT_TRUE(eventually([&] { return !connected(); }));
    run_past(5);
}

TEST_F(serve, a_full_disk_pauses_the_drill_and_says_so_and_nothing_is_lost) {
    launch("people: [{id: staff, room: office, count: 80}]\nduration: 400", {.most_file_bytes = 96 << 10});
    run_past(0);
    ASSERT_TRUE(eventually([&] { return status()["state"] == "paused"; }));
    EXPECT_THAT(status()["problems"].dump(), HasSubstr("cannot be written"));
    EXPECT_THAT(post(R"({"do": "start"})").body, HasSubstr("cannot be recorded"));
    EXPECT_GT(exported(status()["recording"])["simulated_s"], 0);

    server->free_disk();
    run_past(400);
    ASSERT_EQ(run_muster({"run", scenario, "--out", sandbox / "run"}).status, 0);
    EXPECT_EQ(exported(status()["recording"]), json::parse(sandbox.read("run/summary.json")));
    const Finished finished = server->stop(SIGINT);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("cannot be written"));
}

TEST_F(serve, a_trainee_walks_out_over_a_websocket) {
    launch("");
    Connection socket(port);
    ASSERT_EQ(socket.upgrade().status, 101);
    socket.send_message(say::hello(trainee_token));
    socket.send_message(say::join());
    const wire::You you = await(socket, [](const auto& m) { return m.frame().has_you(); }).frame().you();
    order(R"({"do": "start"})");
    socket.send_message(say::pose(1, you.x() + 5, you.y()));
    EXPECT_EQ(await(socket, [](const auto& m) { return m.has_escape(); }).escape().exit(), "main");
    order(R"({"do": "pause"})");
    EXPECT_EQ(exported(status()["recording"])["exits"]["main"], 1);
}

TEST_F(serve, a_wrong_token_or_a_huge_message_ends_the_connection) {
    launch("");
    Connection stranger(port);
    stranger.upgrade();
    stranger.send_message(say::hello("guess"));
    stranger.send_message(say::hello("teacher"));
    EXPECT_TRUE(await(stranger, [](const auto& /*first*/) { return true; }).has_goodbye());
    EXPECT_FALSE(stranger.next_message());
    {
        Connection trainee(port);
        trainee.upgrade();
        trainee.send_message(say::hello(trainee_token));
        trainee.send_message(say::join());
        await(trainee, [](const auto& m) { return m.frame().has_you(); });
        trainee.send_message(say::use(std::string(5000, 'a')));
        // A heartbeat may be under way, but no answer comes.
        while (const std::optional<std::string> bytes = trainee.next_message()) {
            wire::ServerMessage told;
            ASSERT_TRUE(told.ParseFromString(*bytes));
            ASSERT_FALSE(told.has_error());
        }
    }
    EXPECT_TRUE(eventually([&] { return !json::parse(call("GET /api/seats").body)[0]["connected"]; }));
}

TEST_F(serve, a_flood_of_pongs_ends_a_trainees_connection_and_not_the_instructors) {
    launch("");
    std::string pongs;
    while (pongs.size() < 4'000'000) pongs += std::string("\x8a\xfd\0\0\0\0", 6) + std::string(125, 'a');
    for (const std::string& token : {trainee_token, std::string("teacher")}) {
        Connection client(port);
        client.upgrade();
        client.send_message(say::hello(token));
        await(client, [](const auto& m) { return m.has_frame(); });
        client.write(pongs);
        client.send_message(say::use("main"));
        bool answered = false;
        for (wire::ServerMessage told; !answered;) {
            const std::optional<std::string> bytes = client.next_message();
            if (!bytes) break;
            answered = told.ParseFromString(*bytes) && told.has_error();
        }
        EXPECT_EQ(answered, token == "teacher");
    }
}

TEST_F(serve, says_what_it_cannot_do) {
    launch();
    const Finished second =
        run_muster({"serve", scenario, "--port", std::to_string(port), "--data", sandbox / "second"});
    EXPECT_EQ(second.status, 1);
    EXPECT_THAT(second.err, HasSubstr("in use"));
    for (const char* option :
         {"--address=127.0.0.2", "--cert=none", "--resume", "--dis=here", "--rti=here", "--port=65536"}) {
        EXPECT_EQ(run_muster({"serve", option, scenario}).status, 2) << option;
    }
    for (const char* everyone : {"255.255.255.255:3000", "127.255.255.255:3000", "239.1.2.3:3000"}) {
        // The scenario is missing, so nothing could be sent even if the address passed.
        EXPECT_THAT(run_muster({"serve", sandbox / "none.yaml", "--dis", everyone}).err, HasSubstr("--dis-broadcast"));
    }
    EXPECT_THAT(run_muster({"serve"}, {.environment = {"MUSTER_TOKEN=a b"}}).err, HasSubstr("MUSTER_TOKEN"));
}

TEST_F(serve, hands_the_instructors_link_to_the_desktop) {
    const std::string opener = sandbox.write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > \"${0%/*}/opened\"\n");
    std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
    sandbox.write("bin/opened", "");
    launch("", {.environment = {"PATH=" + sandbox / "bin"}}, {"--seed=2"});
    EXPECT_TRUE(eventually([&] { return sandbox.read("bin/opened").ends_with("/#token=teacher\n"); }));
}

}  // namespace
}  // namespace muster
