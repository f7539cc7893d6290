// GET /api/status.

#include <array>
#include <utility>

#include "drill/observe.hpp"
#include "drill/outside.hpp"
#include "server/api.hpp"
#include "server/call.hpp"
#include "server/picture.hpp"

namespace muster {
namespace {

using api::Json;

Json standing(LiveState state, Tick tick, double speed, const Headcount& count) {
    constexpr std::array state_names{"ready", "running", "paused", "finished"};
    Json body;
    body["state"] = state_names.at(static_cast<std::size_t>(state));
    body["time_s"] = seconds_at(tick);
    body["speed"] = speed;
    body["people"] = api::headcount_json(count);
    body["trapped"] = count.trapped;
    return body;
}

void add_ties(const Ties& ties, const Rows& visitors, Json& body) {
    constexpr std::array health_names{"well", "silent", "left"};
    body["sites"] = Json::array();
    if (const std::optional<FederationNews>& news = ties.federation) {
        Json others = Json::array();
        for (const SiteNews& site : news->others) {
            if (site.health == SiteNews::Health::well) body["sites"].push_back(site.name);
            others.push_back({{"name", site.name},
                              {"hosts", site.hosts},
                              {"health", health_names.at(static_cast<std::size_t>(site.health))},
                              {"trainees", site.trainees}});
        }
        body["federation"] = {{"name", news->name},         {"site", news->own.name},       {"host", news->host},
                              {"rti_lost", news->rti_lost}, {"host_lost", news->host_lost}, {"others", others}};
    }
    if (const std::optional<DisCounts>& dis = ties.dis)
        body["dis"] = {
            {"sent", dis->sent}, {"unsent", dis->unsent}, {"received", dis->received}, {"malformed", dis->malformed}};
    std::size_t present = 0;
    for (std::size_t row = 0; row < visitors.size(); ++row) present += visitors[row][0] != 0 ? 1 : 0;
    if (ties.federation || ties.dis) body["visitors"] = present;
}

}  // namespace

Response api::status(const Session& session) {
    const LiveDrill& drill = session.classroom.drill();
    const LoadMeter::Figures load = session.load.figures();
    Json body = standing(drill.state(), drill.world().tick, drill.speed(), headcount(drill.world()));
    body["scenario"] = drill.setup()->scenario.name;
    body["attempt"] = session.classroom.attempt();
    body["recording"] = drill.recording().string();
    add_ties(session.ties, capture_streets(drill.world()).visitors, body);
    if (drill.world().streets) body["traffic"] = has_traffic(drill.world()) ? "running" : "lost";
    body["problems"] = session.classroom.problems();
    body["load"] = {{"ticks", load.ticks},
                    {"tick_ms_median", load.median_ms},
                    {"tick_ms_p99", load.p99_ms},
                    {"tick_ms_max", load.max_ms}};
    return json_response(body);
}

void api::get_status(const Call& call) { call.reply(status(call.session)); }

void answer_starters(Session& session) {
    for (const Reply& reply : std::exchange(session.ties.awaiting_start, {})) reply(api::status(session));
}

Response guest_status(const Picture& picture, const std::string& scenario, const Ties& ties) {
    Json body = standing(picture.state, picture.frame.tick, picture.speed, picture.frame.headcount);
    body["scenario"] = scenario;
    body["recording"] = "";
    add_ties(ties, picture.frame.streets.visitors, body);
    return api::json_response(body);
}

}  // namespace muster
