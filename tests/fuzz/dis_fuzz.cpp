// A DIS packet arrives at a running drill.

#include "federation/outsiders.hpp"
#include "fuzz/target.hpp"
#include "links/dis.hpp"
#include "links/rpr.hpp"
#include "runner/drills.hpp"
#include "server/hosting.hpp"

namespace muster::fuzz {
namespace {

void take(std::string_view input) {
    links::rpr::read_spatial(input);
    const std::optional<std::vector<links::dis::Pdu>> pdus = links::dis::read_packet(input);
    if (!pdus || pdus->empty()) return;
    Hosting hosting(small_scenario());
    Outsiders outsiders(hosting.session, hosting.host, 1, "dis-", std::nullopt);
    hosting.order("start");
    for (const links::dis::Pdu& pdu : *pdus) {
        if (const auto* entity = std::get_if<links::Entity>(&pdu.body)) outsiders.see("1", *entity, hosting.now);
        if (const auto* blast = std::get_if<links::dis::Detonation>(&pdu.body))
            outsiders.detonate(blast->at_m, hosting.now);
    }
    outsiders.work(hosting.now);
    hosting.pass(std::chrono::milliseconds(100));
}

std::vector<std::string> seeds() {
    const Point3 hall = links::Globe({}).to_earth({108, 53, 1});
    const std::string person = links::dis::write_entity_state({}, {{1, 2, 3}, {3, 1}, "", {hall, {0, 1, 0}}});
    return {person, person + links::dis::write_detonation({}, {{}, hall}), links::rpr::write_spatial({hall})};
}

[[maybe_unused]] const bool added = add("dis", {take, seeds});

}  // namespace
}  // namespace muster::fuzz
