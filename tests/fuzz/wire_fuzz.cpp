// A trainee and the instructor send messages to a running drill. Each has two bytes before it: who, and its length.

#include "fuzz/target.hpp"
#include "runner/drills.hpp"
#include "server/hosting.hpp"

namespace muster::fuzz {
namespace {

void take(std::string_view input) {
    Hosting hosting(small_scenario("  - {id: by-the-wall, room: hall, at: [109.5, 50.8]}\n" + five_staff +
                                   "items: [{id: bin, type: paper-basket, room: hall, at: [111, 55]}]\n" +
                                   "extinguishers: [{id: co2, type: co2, room: hall, at: [109.5, 50]}]\n"));
    const std::array peers{&hosting.enrol("Ann", wire::RESPONDER), hosting.instructor, &hosting.peers.emplace_back()};
    hosting.host.opened(*peers[2], {});
    hosting.tell(*peers[0], say::join("by-the-wall"));
    hosting.order("start");
    for (int count = 0; input.size() >= 2 && count < 12; ++count) {
        const std::string_view message = input.substr(2, static_cast<unsigned char>(input[1]));
        hosting.host.received(*peers.at(static_cast<unsigned char>(input[0]) % peers.size()), message);
        hosting.pass(std::chrono::milliseconds(50));
        input.remove_prefix(2 + message.size());
    }
    if (testing::Test::HasFailure()) throw std::logic_error("a client could not follow what it was sent");
}

std::vector<std::string> seeds() {
    const auto from = [](char who, const std::string& message) {
        return std::string{who, static_cast<char>(message.size())} + message;
    };
    const std::string tracked = say::message([](auto& m) {
        m.mutable_pose()->set_squeezing(true);
        for (int i = 0; i < 13; ++i) m.mutable_pose()->add_limbs(i == 0 ? 15 : 900);
    });
    return {from(0, say::pose(1, 3, 0, 1)) + from(0, say::use("inner")) + from(0, say::join("office")),
            from(0, say::handle(wire::Handle::TAKE, "co2")) + from(0, say::handle(wire::Handle::PULL_PIN)) +
                from(0, tracked),
            from(2, say::hello("teacher", "code", "seat")) + from(2, say::enrol("Bo", wire::COMMANDER)) +
                from(2, say::announce("Go")),
            from(1, say::command(R"({"do":"breach","floor":"ground","at":[103,50,1],"radius":1})")) +
                from(1, say::command("do: reset")),
            from(1, say::command("{do: add, id: g, room: hall, count: 2}")) +
                from(1, say::command("{do: ignite, target: bin}")),
            from(0, say::message([](auto& m) { m.mutable_wand()->set_heading(1); })) +
                from(0, say::message([](auto& m) { m.mutable_focus()->set_x(1); }))};
}

[[maybe_unused]] const bool added = add("wire", {take, seeds});

}  // namespace
}  // namespace muster::fuzz
