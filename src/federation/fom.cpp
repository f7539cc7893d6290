#include "federation/fom.hpp"

#include <fmt/core.h>

#include "record/failure.hpp"

namespace muster::fom {
namespace {

using Kind = links::RtiMessage::Kind;
namespace rpr = links::rpr;

// Sets of parts.
constexpr unsigned nobody = 0;
constexpr unsigned any = 1;
constexpr unsigned host = 2;
constexpr unsigned guest = 4;

struct Use {
    const char* name;
    bool is_object;
    unsigned publishers;
    unsigned subscribers;
    std::vector<const char*> members;
};

const std::vector<Use>& uses() {
    static const std::vector<Use> all{
        {site, true, any, any, {"Name", "Host", "Life", "Trainees", "Leaving"}},
        {avatar, true, guest, host, {"Site", "Page", "Pose"}},
        {rpr::human,
         true,
         host | guest,
         host,
         {"EntityType", "EntityIdentifier", "Spatial", "Marking", "ForceIdentifier", "DamageState", "StanceCode"}},
        {rpr::ground_vehicle,
         true,
         host | guest,
         host,
         {"EntityType", "EntityIdentifier", "Spatial", "Marking", "ForceIdentifier", "DamageState", "BrakeLightsOn"}},
        {rpr::detonation, false, host, host, {"DetonationLocation", "DetonationResultCode", "EventIdentifier"}},
        {rpr::start_resume, false, nobody, host, {"ReceivingEntity"}},
        {rpr::stop_freeze, false, nobody, host, {"ReceivingEntity"}},
        {scenario, false, host, guest, {"Host", "Site", "Title", "Text", "Anchor"}},
        {picture, false, host, guest, {"Host", "Standing", "Frame", "Scene", "SceneChange"}},
        {action, false, guest, host, {"Site", "Page", "Turn", "Body"}},
        {notice, false, host, guest, {"Site", "Page", "Turn", "Body"}},
        {call, false, guest, host, {"Site", "Number", "Method", "Path", "Body"}},
        {answer, false, host, guest, {"Site", "Number", "Status", "Body"}},
    };
    return all;
}

}  // namespace

std::vector<links::RtiMessage> declarations(Part part) {
    const unsigned own = 1U << static_cast<unsigned>(part);
    std::vector<links::RtiMessage> calls;
    for (const Use& use : uses()) {
        links::Values members;
        for (const char* member : use.members) members.emplace_back(member, "");
        if ((use.publishers & own) != 0)
            calls.push_back({use.is_object ? Kind::publish_class : Kind::publish_interaction, use.name, members});
        if ((use.subscribers & own) != 0)
            calls.push_back({use.is_object ? Kind::subscribe_class : Kind::subscribe_interaction, use.name, members});
    }
    return calls;
}

std::vector<std::string> modules(const std::filesystem::path& own, const std::filesystem::path& rpr) {
    if (rpr.empty()) return {own / "entities.xml", own / "muster.xml"};
    std::vector<std::string> files;
    for (const char* part : {"Foundation", "Enumerations", "Base", "Physical", "Warfare", "SE", "SIMAN", "Switches"}) {
        const std::string name = fmt::format("RPR-{}_v2.0.xml", part);
        if (std::error_code error; !std::filesystem::is_regular_file(rpr / name, error))
            throw BadInput(rpr.string(), "has no " + name,
                           "name the folder that holds SISO's modules of the RPR FOM 2.0");
        files.push_back(std::filesystem::absolute(rpr / name));
    }
    files.push_back(own / "muster.xml");
    return files;
}

links::RtiMessage page_message(const char* name, const std::string& at_site, std::uint32_t page, Turn turn,
                               std::string body) {
    return {Kind::interaction,
            name,
            {{"Site", at_site},
             {"Page", links::bytes_of<std::uint32_t>(page)},
             {"Turn", links::bytes_of<Turn>(turn)},
             {"Body", std::move(body)}}};
}

bool is_for_the_host(const std::string& path) {
    return std::ranges::any_of(std::array<std::string, 3>{"/api/commands", "/api/timeline", "/api/seats"},
                               [&](const std::string& route) { return (path + '/').starts_with(route + '/'); });
}

}  // namespace muster::fom
