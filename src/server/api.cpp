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

struct Route {
    std::string_view method;
    std::string_view pattern;  // after /api/
    void (*handle)(const Call&);
};

constexpr auto routes = std::to_array<Route>({
    {"GET", "status", get_status},
    {"GET", "commands", get_commands},
    {"POST", "commands", post_command},
    {"GET", "stream", get_stream},
    {"GET", "timeline", get_timeline},
    {"POST", "timeline", post_timeline},
    {"DELETE", "timeline/*", delete_from_timeline},
    {"GET", "lobby", get_lobby},
    {"POST", "lobby", post_lobby},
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
    {"GET", "trackers", get_trackers},
    {"POST", "trackers/*", post_tracker},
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

void call_api(Session& session, const Request& request, const Reply& reply) {
    std::string allowed;
    for (const Route& route : routes) {
        std::optional<std::vector<std::string>> names = match(route.pattern, std::string_view(request.path).substr(5));
        if (!names) continue;
        if (route.method == request.method)
            return route.handle(
                {session, std::move(*names), request.body, reply, Phrasebook::of(request.accept_language)});
        allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
    }
    reply(allowed.empty() ? error_response(404, "there is no such call") : wrong_method(allowed));
}

bool is_call(const Request& request) { return request.path.starts_with("/api/"); }

std::string one_line(const InputError& error) {
    return error.fix.empty() ? error.cause : error.cause + "; " + error.fix;
}

}  // namespace

std::optional<Response> screen_request(Session& session, const Request& request, Clock::time_point now) {
    if (std::optional<Response> refusal = session.guard.screen(request)) return refusal;
    if (!is_call(request)) {
        if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
        return wrong_method("GET, HEAD");
    }
    const Admission admission = session.guard.admit_token(bearer_token(request), request.caller, now);
    if (admission == Admission::instructor) return std::nullopt;
    if (admission == Admission::too_many_tries) return error_response(429, "too many wrong tokens; wait a minute");
    if (admission == Admission::needs_https)
        return error_response(403, "the instructor's token works only on this computer or over HTTPS");
    Response response = error_response(401, "send the instructor's token as 'Authorization: Bearer TOKEN'");
    response.headers.emplace_back("WWW-Authenticate", "Bearer");
    return response;
}

void route(Session& session, const Request& request, const Reply& reply) {
    constexpr int replied = 0;
    const Response response = or_refusal([&]() -> Response {
        if (request.path == "/ws" && request.wants_websocket) return {.status = Response::switch_to_websocket};
        if (!is_call(request)) return web_file(session.web_folder, request);
        call_api(session, request, reply);
        return {.status = replied};
    });
    if (response.status != replied) reply(response);
}

std::optional<std::string> obey(Session& session, std::string_view json) {
    Diagnostics diagnostics;
    const std::optional<Command> command = read_command(json, diagnostics);
    if (!command) return in_words(diagnostics);
    const Refusal refusal = session.classroom.command(*command);
    if (!refusal &&
        (std::holds_alternative<command::Start>(*command) || std::holds_alternative<command::Reset>(*command)))
        session.debrief.reset();
    return in_words(refusal);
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
