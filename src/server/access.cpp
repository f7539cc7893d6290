#include "server/access.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "schema/text.hpp"
#include "server/network.hpp"
#include "server/secrets.hpp"

namespace muster {
namespace {

using schema::lower_case;

constexpr std::size_t most_addresses = 4096;  // that are remembered

// Any port will do: a tunnel may bring ours to another.
std::string without_port(const std::string& host) {
    const std::size_t colon = host.find_last_not_of("0123456789");
    return colon != std::string::npos && host[colon] == ':' ? host.substr(0, colon) : host;
}

std::string plain_code(std::string_view typed) {
    std::string code = lower_case(typed);
    std::erase_if(code, [](char c) { return c == ' ' || c == '-'; });
    return code;
}

std::string address_of(bool secure, std::string_view host, std::uint16_t port) {
    return fmt::format("{}://{}:{}", secure ? "https" : "http", host, port);
}

std::string with_token(const std::string& address, std::string_view token) {
    std::string link = address + "/#token=";
    for (const char c : token) {
        const auto byte = static_cast<unsigned char>(c);
        const bool plain = std::isalnum(byte) != 0 || std::string_view("-._~").find(c) != std::string_view::npos;
        link += plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
    }
    return link;
}

}  // namespace

Guard::Guard(std::string instructor_token, Reach reach)
    : instructor_token_(std::move(instructor_token)), reach_(std::move(reach)) {
    renew();
}

void Guard::renew() {
    trainee_token_ = random_token();
    code_ = random_code();
}

bool Guard::is_ours(const std::string& host, const Caller& caller) const {
    if (host == "127.0.0.1" || host == "localhost" || host == "[::1]") return caller.is_local();
    const auto among = [&](const std::vector<std::string>& names) { return std::ranges::count(names, host) > 0; };
    return reach_.lan &&
           (host == caller.reached || among(reach_.names) || among(reach_.certified) || among(reach_.aliases));
}

std::optional<Response> Guard::screen(const Request& request) {
    const Caller& caller = request.caller;
    if (!caller.is_local() && visitors_.size() < most_addresses) visitors_.insert(caller.address);
    const std::string host = lower_case(request.host);
    if (!is_ours(without_port(host), caller)) {
        return error_response(403, reach_.lan ? "that is not a name of this server; use an address that its lobby "
                                                "shows, or start it with --name"
                                              : "only this computer's own pages and programs may call");
    }
    if (request.origin && lower_case(*request.origin) != (caller.secure ? "https://" : "http://") + host)
        return error_response(403, "a page of another site may not call");
    if (caller.secure || !reach_.https_only) return std::nullopt;
    const bool is_first_page = request.method == "GET" && request.path == "/";
    Response response = error_response(is_first_page ? 307 : 403, "this server takes only HTTPS");
    if (is_first_page) response.headers.emplace_back("Location", "https://" + host + "/");
    return response;
}

// Null if too many addresses are guessing at once.
Guard::Tries* Guard::tries_of(const Caller& caller, Clock::time_point now) {
    if (tries_.size() >= most_addresses && !tries_.contains(caller.address)) {
        for (auto entry = tries_.begin(); entry != tries_.end();) {
            const bool idle = entry->second.codes.is_full(now) && entry->second.tokens.is_full(now);
            entry = idle ? tries_.erase(entry) : std::next(entry);
        }
        if (tries_.size() >= most_addresses) return nullptr;
    }
    return &tries_[caller.address];
}

// The trainees' token cannot be guessed, so a guesser never locks it out. The instructor's may be one that a person
// chose.
Admission Guard::admit_token(std::string_view token, const Caller& caller, Clock::time_point now) {
    const bool is_instructor = same_secret(token, instructor_token_);
    if (same_secret(token, trainee_token_)) return Admission::trainee;
    if (caller.is_local()) return is_instructor ? Admission::instructor : Admission::wrong_token;
    if (token.empty()) return Admission::wrong_token;
    Tries* tries = tries_of(caller, now);
    if (tries == nullptr || tries->tokens.left(now) < 1) return Admission::too_many_tries;
    if (is_instructor) return caller.secure ? Admission::instructor : Admission::needs_https;
    tries->tokens.spend(1);
    return Admission::wrong_token;
}

Admission Guard::admit(std::string_view token, std::string_view code, const Caller& caller, Clock::time_point now) {
    const Admission by_token = admit_token(token, caller, now);
    return lets_in(by_token) || code.empty() ? by_token : admit_code(code, caller, now);
}

Admission Guard::admit_code(std::string_view typed, const Caller& caller, Clock::time_point now) {
    Tries* tries = tries_of(caller, now);
    if (tries == nullptr || tries->codes.left(now) < 1 || all_codes_.left(now) < 1) return Admission::too_many_tries;
    if (same_secret(plain_code(typed), plain_code(code_))) return Admission::trainee;
    tries->codes.spend(1);
    all_codes_.spend(1);
    return Admission::wrong_code;
}

std::string Guard::instructor_link() const {
    return with_token(address_of(reach_.https_only, "127.0.0.1", reach_.port), instructor_token_);
}

// Looked up each time, since the instructor may turn on a hotspot while the lobby is open.
std::vector<Door> Guard::doors() const {
    std::vector<Interface> hosts;
    if (reach_.lan) {
        for (const std::string& name : reach_.names) hosts.push_back({"", name});
        if (!reach_.address.empty()) hosts.push_back({"", reach_.address});
        if (reach_.address.empty()) std::ranges::copy(network_interfaces(), std::back_inserter(hosts));
    }
    if (hosts.empty()) hosts.push_back({"lo", "127.0.0.1"});
    std::vector<Door> doors;
    for (const bool secure : {false, true}) {
        if (secure ? reach_.fingerprint.empty() : reach_.https_only) continue;
        std::vector<Interface> ways;
        for (const std::string& name : reach_.certified) {
            if (secure && reach_.lan && std::ranges::count(reach_.names, name) == 0) ways.push_back({"", name});
        }
        ways.insert(ways.end(), hosts.begin(), hosts.end());
        for (const Interface& host : ways) {
            const std::string address = address_of(secure, host.address, reach_.port);
            doors.push_back({address, with_token(address, trainee_token_), secure, host.name});
        }
    }
    return doors;
}

std::string_view bearer_token(const Request& request) {
    constexpr std::string_view scheme = "bearer ";
    const std::string_view header = request.authorization;
    if (lower_case(header.substr(0, scheme.size())) != scheme) return "";
    return header.substr(std::min(header.find_first_not_of(' ', scheme.size()), header.size()));
}

}  // namespace muster
