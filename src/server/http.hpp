#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace muster {

// Where a connection comes from.
struct Caller {
    std::string address = "127.0.0.1";
    std::string reached = "127.0.0.1";  // our own address that it came to
    bool secure = false;                // over HTTPS

    // Even this computer counts as another when it comes to one of its network addresses.
    bool is_local() const { return address == "127.0.0.1" && reached == "127.0.0.1"; }
};

struct Request {
    std::string method;
    std::string path;  // as sent, without the query
    std::string host;
    std::optional<std::string> origin;
    std::string authorization;
    std::string accept_encoding;
    std::string accept_language;
    std::string body;
    bool wants_websocket = false;
    Caller caller;
};

// The body of an answer that goes on for as long as this lives.
class Outlet {
public:
    virtual ~Outlet() = default;
    virtual bool send(const std::string& bytes) = 0;  // false once its reader has gone, or has fallen far behind
};

struct Response {
    static constexpr int switch_to_websocket = 101;

    int status = 200;
    std::vector<std::pair<std::string, std::string>> headers;
    std::string body;
    std::function<void(std::shared_ptr<Outlet>)> stream;  // in place of a body
};

using Reply = std::function<void(Response)>;  // to be called once, now or later, on the transport's thread

// With the headers that every answer of ours carries.
Response make_response(int status, std::string content_type, std::string body);

// {"error": text}
Response error_response(int status, const std::string& text);

Response wrong_method(const std::string& allowed);

}  // namespace muster
