#include "server/api.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "scenario/read.hpp"
#include "server/call.hpp"
#include "server/web_files.hpp"

namespace muster {
namespace {

using namespace api;

template <class AnyCall>
struct Route {
    std::string_view method;
    std::string_view pattern;  // after /api/
    void (*handle)(const AnyCall&);
};

constexpr auto local_routes = std::to_array<Route<LocalCall>>({
    {"GET", "lobby", get_lobby},
    {"POST", "lobby", post_lobby},
    {"GET", "trackers", get_trackers},
    {"POST", "trackers/*", post_tracker},
});

constexpr auto routes = std::to_array<Route<Call>>({
    {"GET", "status", get_status},
    {"GET", "commands", get_commands},
    {"POST", "commands", post_command},
    {"GET", "stream", get_stream},
    {"GET", "timeline", get_timeline},
    {"POST", "timeline", post_timeline},
    {"DELETE", "timeline/*", delete_from_timeline},
    {"GET", "seats", get_seats},
    {"POST", "seats/*", post_seat},
    {"DELETE", "seats/*", delete_seat},
    {"GET", "scenarios", get_scenarios},
    {"POST", "scenarios", post_scenario},
    {"POST", "scenarios/*/open", open_scenario},
    {"GET", "format", get_format},
    {"GET", "scenarios/*", get_scenario},
    {"PUT", "scenarios/*", put_scenario},
    {"PUT", "scenarios/*/draft", put_draft},
    {"DELETE", "scenarios/*/draft", delete_draft},
    {"POST", "scenarios/*/preview", post_preview},
    {"POST", "scenarios/*/plan", post_escape_plan},
    {"POST", "scenarios/*/junction", post_junction},
    {"POST", "import/network", post_network},
    {"POST", "import", post_import},
    {"POST", "import/occupants", post_occupants},
    {"GET", "setup", get_setup},
    {"PUT", "setup", put_setup},
    {"DELETE", "setup", delete_setup},
    {"GET", "station", get_station},
    {"DELETE", "station", delete_station},
    {"GET", "station/sheet", get_station_sheet},
    {"GET", "station/sheet.csv", get_station_csv},
    {"POST", "station/people", post_station_people},
    {"POST", "station/people/*", post_station_person},
    {"DELETE", "station/people/*", delete_station_person},
    {"POST", "station/people/*/erase", post_station_erase},
    {"POST", "station/turn", post_station_turn},
    {"DELETE", "station/turn", delete_station_turn},
    {"GET", "drills", get_drills},
    {"GET", "drills/*", get_drill},
    {"POST", "drills/*/notes", post_note},
    {"DELETE", "drills/*/notes/*", delete_note},
    {"POST", "drills/*/record", post_record},
    {"POST", "drills/*/erase", post_erase},
    {"POST", "drills/*/branch", post_branch},
    {"GET", "drills/*/*", get_drill_file},
    {"POST", "debrief", post_debrief},
    {"DELETE", "debrief", delete_debrief},
    {"DELETE", "task", delete_task},
});

std::string_view take_segment(std::string_view& path) {
    const std::string_view segment = path.substr(0, path.find('/'));
    path.remove_prefix(segment.size());
    return segment;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool escape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += escape ? static_cast<char>(byte) : text[i];
        if (escape) i += 2;
    }
    return decoded;
}

std::optional<std::vector<std::string>> match(std::string_view pattern, std::string_view path) {
    std::vector<std::string> names;
    for (;; pattern.remove_prefix(1), path.remove_prefix(1)) {
        const std::string_view wanted = take_segment(pattern);
        const std::string_view given = take_segment(path);
        if (given.empty() || (wanted != "*" && wanted != given) || pattern.empty() != path.empty()) return std::nullopt;
        if (wanted == "*") names.push_back(percent_decoded(given));
        if (path.empty()) return names;
    }
}

// Returns false if none of the routes has its path.
template <class Routes, class AnyCall>
bool dispatch(const Routes& table, const Request& request, AnyCall call) {
    constexpr int replied = 0;
    std::string allowed;
    for (const auto& route : table) {
        std::optional<std::vector<std::string>> names = match(route.pattern, std::string_view(request.path).substr(5));
        if (!names) continue;
        allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
        if (route.method != request.method) continue;
        call.names = std::move(*names);
        const Response refusal = or_refusal([&] {
            route.handle(call);
            return Response{.status = replied};
        });
        if (refusal.status != replied) call.reply(refusal);
        return true;
    }
    if (!allowed.empty()) call.reply(wrong_method(allowed));
    return !allowed.empty();
}

bool is_call(const Request& request) { return request.path.starts_with("/api/"); }

std::string one_line(const InputError& error) {
    return error.fix.empty() ? error.cause : error.cause + "; " + error.fix;
}

}  // namespace

std::optional<Response> screen_request(Guard& guard, const Request& request, Clock::time_point now) {
    if (std::optional<Response> refusal = guard.screen(request)) return refusal;
    if (!is_call(request)) {
        if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
        return wrong_method("GET, HEAD");
    }
    const Admission admission = guard.admit_token(bearer_token(request), request.caller, now);
    if (admission == Admission::instructor) return std::nullopt;
    if (admission == Admission::too_many_tries) return error_response(429, "too many wrong tokens; wait a minute");
    if (admission == Admission::needs_https)
        return error_response(403, "the instructor's token works only on this computer or over HTTPS");
    Response response = error_response(401, "send the instructor's token as 'Authorization: Bearer TOKEN'");
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
    return response;
}

bool route_locally(Guard& guard, Rig& rig, const std::filesystem::path& web_folder, const Request& request,
                   const Reply& reply) {
    if (is_call(request)) return dispatch(local_routes, request, LocalCall{guard, rig, {}, request.body, reply});
    reply(request.path == "/ws" && request.wants_websocket ? Response{.status = Response::switch_to_websocket}
                                                           : or_refusal([&] { return web_file(web_folder, request); }));
    return true;
}

void route(Session& session, const Request& request, const Reply& reply) {
    if (!route_locally(session.guard, session.rig, session.web_folder, request, reply) &&
        !dispatch(routes, request, Call{session, {}, request.body, reply, Phrasebook::of(request.accept_language)}))
        reply(error_response(404, "there is no such call"));
}

std::optional<std::string> obey(Session& session, std::string_view json) {
    Diagnostics diagnostics;
    const std::optional<Command> command = read_command(json, diagnostics);
    if (!command) return in_words(diagnostics);
    const LiveDrill& drill = session.classroom.drill();
    const bool is_first_start = std::holds_alternative<command::Start>(*command) && drill.state() == LiveState::ready;
    if (!is_first_start || !session.ties.starts_together || !drill.problem().empty())
        return in_words(obey(session, *command));
    session.ties.starting = true;
    return std::nullopt;
}

Refusal obey(Session& session, const Command& command) {
    const bool resets = std::holds_alternative<command::Reset>(command);
    if (resets || std::holds_alternative<command::Pause>(command)) session.ties.starting = false;
    Refusal refusal = session.classroom.command(command);
    if (!refusal && (resets || std::holds_alternative<command::Start>(command))) session.debrief.reset();
    return refusal;
}

std::optional<std::string> in_words(const Refusal& refusal) {
    return refusal ? std::optional(one_line(*refusal)) : std::nullopt;
}

std::string in_words(const Diagnostics& diagnostics) {
    constexpr std::size_t most_told = 5;
    std::string text;
    for (std::size_t i = 0; i < std::min(diagnostics.errors.size(), most_told); ++i) {
        text += (i > 0 ? "\n" : "") + one_line(diagnostics.errors[i]);
    }
    return text;
}

}  // namespace muster
