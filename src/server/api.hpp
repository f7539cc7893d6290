#pragma once

#include <string>

#include "server/session.hpp"

namespace muster {

struct Picture;

// The refusal of a request that may go no further, judged by its header.
std::optional<Response> screen_request(Guard& guard, const Request& request, Clock::time_point now);

// Answers a request that has passed that. What has no route here is refused.
void route(Session& session, const Request& request, const Reply& reply);

// For a site whose drill is another's. The first answers for the pages, the lobby and the trackers, and says if it has.
bool route_locally(Guard& guard, Rig& rig, const std::filesystem::path& web_folder, const Request& request,
                   const Reply& reply);
Response guest_status(const Picture& picture, const std::string& scenario, const Ties& ties);

// Reads an instructor's command and carries it out. Returns why not, if not; throws Failure as `Classroom::command`.
std::optional<std::string> obey(Session& session, std::string_view json);
Refusal obey(Session& session, const Command& command);  // without waiting for other sites
void answer_starters(Session& session);                  // the calls that have waited for them

// "cause; fix", for someone who has no file and line to look at.
std::optional<std::string> in_words(const Refusal& refusal);
std::string in_words(const Diagnostics& diagnostics);  // the first few errors, a line each

}  // namespace muster
