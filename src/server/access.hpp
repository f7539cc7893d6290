#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "server/allowance.hpp"
#include "server/http.hpp"

// Who may come in, and as what.
namespace muster {

// How the server can be reached.
struct Reach {
    bool lan = false;
    std::string address;                 // the one network address that it listens on; empty for all
    std::vector<std::string> names;      // that the user gave; trainees are told these first
    std::vector<std::string> certified;  // those in the user's certificate, which come first for HTTPS
    std::vector<std::string> aliases;    // this computer's own names
    std::string fingerprint;             // empty without HTTPS
    bool https_only = false;
    std::uint16_t port = 0;
};

enum class Admission : std::uint8_t { instructor, trainee, wrong_token, wrong_code, too_many_tries, needs_https };
constexpr bool lets_in(Admission admission) { return admission <= Admission::trainee; }

// A way in, for the lobby to show.
struct Door {
    std::string address;  // to type
    std::string link;     // with the trainees' token
    bool secure = false;
    std::string interface;
};

class Guard {
public:
    Guard(std::string instructor_token, Reach reach);

    // The answer to a request that must go no further: its Host is not ours, its Origin is another site, or it has to
    // use HTTPS. Any page that someone has open can send us requests, and by pointing its own name at our address
    // could read the answers too.
    std::optional<Response> screen(const Request& request);

    // Wrong tries count against the caller's address.
    Admission admit(std::string_view token, std::string_view code, const Caller& caller, Clock::time_point now);
    Admission admit_token(std::string_view token, const Caller& caller, Clock::time_point now);
    Admission admit_code(std::string_view typed, const Caller& caller, Clock::time_point now);

    void renew();  // the code and the trainees' token
    void set_open(bool open) { open_ = open; }
    bool is_open() const { return open_; }  // to newcomers

    const Reach& reach() const { return reach_; }
    const std::string& code() const { return code_; }
    const std::string& trainee_token() const { return trainee_token_; }
    std::size_t visitors() const { return visitors_.size(); }

    // Tokens stand after the '#', a part that browsers never send.
    std::string instructor_link() const;
    std::vector<Door> doors() const;  // the likeliest first, and at least one

private:
    struct Tries {
        Allowance codes{1 / 6.0, 10};
        Allowance tokens{1 / 6.0, 10};
    };

    bool is_ours(const std::string& host, const Caller& caller) const;
    Tries* tries_of(const Caller& caller, Clock::time_point now);

    std::string instructor_token_;
    std::string trainee_token_;
    std::string code_;
    Reach reach_;
    std::map<std::string, Tries> tries_;  // by address
    Allowance all_codes_{1, 100};
    std::set<std::string> visitors_;
    bool open_ = true;
};

std::string_view bearer_token(const Request& request);  // empty if it has none

}  // namespace muster
