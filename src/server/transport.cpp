// The only file that includes Beast, which is slow to compile.
#include "server/transport.hpp"

#include <utility>  // before Boost 1.74, which forgets it
//
#include <fcntl.h>
#include <netinet/tcp.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <list>
#include <map>

#include "record/failure.hpp"

namespace muster {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::bind_front_handler;
using beast::error_code;
using namespace std::chrono_literals;

using HttpRequest = http::request<http::string_body>;

// Below the usual limit of 1,024 open files. Some are kept for this computer, so that a crowd cannot shut the
// instructor out; and a whole class may come from one address, through a router or a port proxy.
constexpr std::size_t most_connections = 900;
constexpr std::size_t most_from_the_network = 800;
constexpr std::size_t most_from_one_address = 400;
constexpr std::size_t most_queued_messages = 256;
constexpr std::size_t most_queued_bytes = std::size_t{32} << 20;  // behind the message that is leaving
constexpr int most_unsent_in_kernel = 16 << 10;  // or a slow client would be shown frames that are seconds old
// Pings and empty fragments are no messages, so the host's count of those misses them. A page sends 500 bytes a second.
constexpr double most_untrusted_bytes_per_s = 16 << 10;
constexpr double most_untrusted_bytes_at_once = 256 << 10;
constexpr auto request_patience = 30s;
constexpr auto silence_patience = 30s;  // a ping goes out halfway
constexpr auto poll_budget = 5ms;

struct Shared {
    Listener* listener = nullptr;
    std::optional<asio::ssl::context> tls;
    std::size_t connections = 0;
    std::size_t from_the_network = 0;
    std::map<std::string, std::size_t> from_address;

    bool has_room_for(const Caller& caller) const {
        const auto own = from_address.find(caller.address);
        const bool within_share = from_the_network < most_from_the_network &&
                                  (own == from_address.end() || own->second < most_from_one_address);
        return connections < most_connections && (caller.is_local() || within_share);
    }
};

// A connection, counted for as long as it lives.
struct Connection {
    Connection(tcp::socket accepted, Caller from, Shared& all)
        : socket(std::move(accepted)), caller(std::move(from)), shared(all) {
        ++shared.connections;
        if (caller.is_local()) return;
        ++shared.from_the_network;
        ++shared.from_address[caller.address];
    }
    ~Connection() {
        --shared.connections;
        if (caller.is_local()) return;
        --shared.from_the_network;
        if (--shared.from_address[caller.address] == 0) shared.from_address.erase(caller.address);
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    tcp::socket socket;
    std::optional<asio::ssl::stream<tcp::socket&>> tls;
    std::optional<Allowance> inflow;  // in bytes; it is closed if it sends more
    Caller caller;
    Shared& shared;
};

// A connection as one kind of stream, with TLS or without. Its buffers and handlers lose their types here, so that
// neither Beast nor OpenSSL's wrapper is compiled more than once.
class Link {
public:
    using executor_type = tcp::socket::executor_type;

    explicit Link(std::unique_ptr<Connection> connection) : connection_(std::move(connection)) {}

    Connection* operator->() const { return connection_.get(); }
    executor_type get_executor() { return connection_->socket.get_executor(); }
    tcp::socket& next_layer() { return connection_->socket; }

    void close() {
        error_code ignored;
        if (connection_) connection_->socket.close(ignored);
    }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        read(beast::buffers_front(buffers), erased(std::forward<Handler>(handler)));
    }

    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        std::vector<asio::const_buffer> pieces;
        for (const asio::const_buffer piece : beast::buffers_range_ref(buffers)) pieces.push_back(piece);
        write(pieces, erased(std::forward<Handler>(handler)));
    }

    template <class Handler>
    friend void async_teardown(beast::role_type role, Link& link, Handler&& handler) {
        websocket::async_teardown(role, link.next_layer(), std::forward<Handler>(handler));
    }

private:
    using Done = std::function<void(error_code, std::size_t)>;

    template <class Handler>
    static Done erased(Handler&& handler) {
        return [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
                   error_code error, std::size_t bytes) { (*held)(error, bytes); };
    }

    void read(asio::mutable_buffer buffer, Done done) {
        if (connection_->inflow) {
            // `done` owns the session, and so the connection.
            done = [connection = connection_.get(), done = std::move(done)](error_code error, std::size_t bytes) {
                const bool within =
                    !connection->inflow || connection->inflow->take(static_cast<double>(bytes), Clock::now());
                done(within ? error : asio::error::connection_aborted, within ? bytes : 0);
            };
        }
        if (connection_->tls) return connection_->tls->async_read_some(buffer, std::move(done));
        connection_->socket.async_read_some(buffer, std::move(done));
    }

    void write(const std::vector<asio::const_buffer>& pieces, Done done) {
        if (connection_->tls) return connection_->tls->async_write_some(pieces, std::move(done));
        connection_->socket.async_write_some(pieces, std::move(done));
    }

    std::unique_ptr<Connection> connection_;
};

class SocketSession final : public Peer, public std::enable_shared_from_this<SocketSession> {
public:
    explicit SocketSession(Link link) : shared_(link->shared), stream_(std::move(link)) {}

    void accept(const HttpRequest& request) {
        stream_.set_option(websocket::stream_base::timeout{request_patience, silence_patience, true});
        stream_.read_message_max(most_untrusted_bytes);
        stream_.next_layer()->inflow.emplace(most_untrusted_bytes_per_s, most_untrusted_bytes_at_once);
        stream_.binary(true);
        stream_.auto_fragment(false);
        stream_.async_accept(request, bind_front_handler(&SocketSession::on_accept, shared_from_this()));
    }

    void send(Message message) override {
        if (closing_) return;
        if (queue_.size() >= most_queued_messages || waiting_bytes_ > most_queued_bytes) {
            drop();
            return;
        }
        if (!queue_.empty()) waiting_bytes_ += message->size();
        queue_.push_back(std::move(message));
        if (queue_.size() == 1) write();
    }

    bool busy() const override { return !queue_.empty(); }

    // It is dropped if it does not take its last messages in time.
    void close() override {
        if (std::exchange(closing_, true)) return;
        farewell_.expires_after(5s);
        farewell_.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) self->drop();
        });
        if (queue_.empty()) write();
    }

    void trust() override {
        stream_.read_message_max(most_message_bytes);
        stream_.next_layer()->inflow.reset();
    }

    void widen() override {
        std::optional<Allowance>& inflow = stream_.next_layer()->inflow;
        if (inflow) inflow.emplace(16 * most_untrusted_bytes_per_s, most_untrusted_bytes_at_once);
    }

private:
    void on_accept(error_code error) {
        if (error) return;
        shared_.listener->opened(*this, stream_.next_layer()->caller);
        read();
    }

    void read() { stream_.async_read(buffer_, bind_front_handler(&SocketSession::on_read, shared_from_this())); }

    void on_read(error_code error, std::size_t bytes) {
        if (error) {
            drop();
            shared_.listener->closed(*this);
            return;
        }
        if (!closing_) shared_.listener->received(*this, {static_cast<const char*>(buffer_.data().data()), bytes});
        buffer_.clear();
        read();
    }

    void write() {
        auto self = shared_from_this();
        if (!queue_.empty()) {
            stream_.async_write(asio::buffer(*queue_.front()), bind_front_handler(&SocketSession::on_write, self));
        } else if (closing_) {
            stream_.async_close(websocket::close_code::policy_error, [self](error_code /*error*/) { self->drop(); });
        }
    }

    void on_write(error_code error, std::size_t /*bytes*/) {
        if (error) {
            drop();
            return;
        }
        queue_.pop_front();
        if (!queue_.empty()) waiting_bytes_ -= queue_.front()->size();
        write();
    }

    // The pending read then fails, and tells the listener.
    void drop() {
        closing_ = true;
        stream_.next_layer().close();
    }

    Shared& shared_;
    websocket::stream<Link, false> stream_;
    asio::steady_timer farewell_{stream_.get_executor()};
    beast::flat_buffer buffer_;
    std::deque<Message> queue_;
    std::size_t waiting_bytes_ = 0;
    bool closing_ = false;
};

class StreamSession final : public Outlet, public std::enable_shared_from_this<StreamSession> {
public:
    explicit StreamSession(Link link) : link_(std::move(link)) {}

    bool send(const std::string& bytes) override {
        if (gone_ || waiting_.size() > most_queued_bytes) {
            link_.close();
            return false;
        }
        waiting_ += bytes;
        if (writing_.empty()) write();
        return true;
    }

private:
    void write() {
        writing_ = std::exchange(waiting_, {});
        if (writing_.empty()) return;
        asio::async_write(link_, asio::buffer(writing_),
                          [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
                              self->gone_ = error.failed();
                              if (!error) self->write();
                          });
    }

    Link link_;
    std::string writing_;
    std::string waiting_;
    bool gone_ = false;
};

Request plain_request(const HttpRequest& from, const Caller& caller) {
    const std::string target(from.target());
    Request request{.method = std::string(from.method_string()),
                    .path = target.substr(0, target.find('?')),
                    .host = std::string(from[http::field::host]),
                    .authorization = std::string(from[http::field::authorization]),
                    .accept_encoding = std::string(from[http::field::accept_encoding]),
                    .accept_language = std::string(from[http::field::accept_language]),
                    .body = from.body(),
                    .wants_websocket = websocket::is_upgrade(from),
                    .caller = caller};
    if (from.count(http::field::origin) > 0) request.origin = std::string(from[http::field::origin]);
    return request;
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
    explicit HttpSession(Link link) : link_(std::move(link)), timer_(link_.get_executor()) {}

    // One port serves both HTTP and HTTPS, so that a firewall needs one rule. The first byte tells them apart.
    void begin() {
        be_patient();
        link_->socket.async_receive(asio::buffer(&first_byte_, 1), tcp::socket::message_peek,
                                    bind_front_handler(&HttpSession::on_first_byte, shared_from_this()));
    }

private:
    void be_patient() {
        timer_.expires_after(request_patience);
        timer_.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) self->link_.close();
        });
    }

    void on_first_byte(error_code error, std::size_t /*bytes*/) {
        constexpr unsigned char tls_handshake = 22;
        if (error) return;
        if (first_byte_ != tls_handshake) return read();
        if (!link_->shared.tls) return;
        link_->caller.secure = true;
        link_->tls.emplace(link_->socket, *link_->shared.tls)
            .async_handshake(asio::ssl::stream_base::server, [self = shared_from_this()](error_code refused) {
                if (!refused) self->read();
            });
    }

    void read() {
        be_patient();
        parser_ = std::make_unique<http::request_parser<http::string_body>>();
        parser_->body_limit(most_upload_bytes);
        // The header alone first: a stranger's body is never read, and Beast 1.74 overlooks the body's limit if both
        // arrive together.
        http::async_read_header(link_, buffer_, *parser_,
                                bind_front_handler(&HttpSession::on_header, shared_from_this()));
    }

    std::size_t most_body_bytes() const {
        const auto target = parser_->get().target();
        const bool brings_files = target.starts_with("/api/scenarios") || target.starts_with("/api/import");
        return brings_files ? most_upload_bytes : most_message_bytes;
    }

    void refuse_as_too_large() {
        respond(error_response(413, "the request is larger than " + std::to_string(most_body_bytes() >> 20U) + " MB"),
                false);
    }

    bool failed(error_code error) {
        if (error == http::error::body_limit) {
            refuse_as_too_large();
        } else if (error && error != http::error::end_of_stream) {
            respond(error_response(400, "the request cannot be read: " + error.message()), false);
        }
        return error.failed();
    }

    bool may_go_on() const { return parser_->is_done() && parser_->keep_alive() && parser_->get().version() >= 11; }

    void on_header(error_code error, std::size_t bytes) {
        if (failed(error)) return;
        if (auto refusal = link_->shared.listener->screen(plain_request(parser_->get(), link_->caller))) {
            respond(std::move(*refusal), may_go_on());
        } else if (parser_->content_length().value_or(0) > most_body_bytes()) {
            refuse_as_too_large();
        } else if (parser_->is_done() ||
                   (parser_->get().method() != http::verb::post && parser_->get().method() != http::verb::put)) {
            on_body(error, bytes);
        } else {
            parser_->body_limit(most_body_bytes());
            http::async_read(link_, buffer_, *parser_, bind_front_handler(&HttpSession::on_body, shared_from_this()));
        }
    }

    void on_body(error_code error, std::size_t /*bytes*/) {
        if (failed(error)) return;
        timer_.cancel();  // the answer may take long
        link_->shared.listener->answer(
            plain_request(parser_->get(), link_->caller),
            [self = shared_from_this()](Response response) { self->reply(std::move(response)); });
    }

    void reply(Response response) {
        if (response.stream) {
            std::string head = "HTTP/1.1 200 OK\r\nConnection: close\r\n";
            for (const auto& [name, value] : response.headers) head += name + ": " + value + "\r\n";
            const auto session = std::make_shared<StreamSession>(std::move(link_));
            session->send(head + "\r\n");
            return response.stream(session);
        }
        if (response.status != Response::switch_to_websocket) return respond(std::move(response), may_go_on());
        std::make_shared<SocketSession>(std::move(link_))->accept(parser_->get());
    }

    void respond(Response response, bool keep_alive) {
        be_patient();
        response_ = {};
        response_.result(static_cast<unsigned>(response.status));
        for (const auto& [name, value] : response.headers) response_.set(name, value);
        response_.keep_alive(keep_alive);
        response_.content_length(response.body.size());
        if (parser_->get().method() != http::verb::head) response_.body() = std::move(response.body);
        http::async_write(link_, response_, bind_front_handler(&HttpSession::on_write, shared_from_this()));
    }

    void on_write(error_code error, std::size_t /*bytes*/) {
        if (error) return;
        const bool keep_alive = std::exchange(response_, {}).keep_alive();
        if (keep_alive) return read();
        link_->socket.shutdown(tcp::socket::shutdown_send, error);
        drain(error, 0);
    }

    // Closing with unread bytes would reset the connection, and the client might never see why it was refused.
    void drain(error_code error, std::size_t /*bytes*/) {
        constexpr std::size_t piece_bytes = 1 << 16;
        if (error) return;
        link_->socket.async_read_some(buffer_.prepare(piece_bytes),
                                      bind_front_handler(&HttpSession::drain, shared_from_this()));
    }

    Link link_;
    asio::steady_timer timer_;
    unsigned char first_byte_ = 0;
    beast::flat_buffer buffer_;
    std::unique_ptr<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> response_;
};

class Entrance {
public:
    Entrance(asio::io_context& context, const tcp::endpoint& endpoint, Shared& shared)
        : acceptor_(context, endpoint), retry_(context), shared_(shared) {
        // A browser that we start must not inherit the port and keep it after we have gone.
        fcntl(acceptor_.native_handle(), F_SETFD, FD_CLOEXEC);
    }

    std::uint16_t port() const { return acceptor_.local_endpoint().port(); }
    void accept() { acceptor_.async_accept(bind_front_handler(&Entrance::on_accept, this)); }

private:
    void on_accept(error_code error, tcp::socket socket) {
        if (error) {  // out of descriptors, most likely, and trying again at once would spin
            retry_.expires_after(100ms);
            retry_.async_wait([this](error_code /*error*/) { accept(); });
            return;
        }
        error_code gone;
        Caller caller{socket.remote_endpoint(gone).address().to_string(),
                      socket.local_endpoint(error).address().to_string()};
        if (!gone && !error && shared_.has_room_for(caller)) {
            socket.set_option(tcp::no_delay(true), error);
            setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &most_unsent_in_kernel, sizeof(int));
            std::make_shared<HttpSession>(
                Link(std::make_unique<Connection>(std::move(socket), std::move(caller), shared_)))
                ->begin();
        }
        accept();
    }

    tcp::acceptor acceptor_;
    asio::steady_timer retry_;
    Shared& shared_;
};

}  // namespace

struct Transport::State {
    Shared shared;  // outlives the sessions, which go with the context
    asio::io_context context{1};
    std::list<Entrance> entrances;
};

Transport::Transport() : state_(std::make_unique<State>()) {}
Transport::~Transport() = default;

void Transport::use(const Certificate& certificate) {
    try {
        asio::ssl::context& tls = state_->shared.tls.emplace(asio::ssl::context::tls_server);
        SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
        tls.use_certificate_chain(asio::buffer(certificate.chain_pem));
        tls.use_private_key(asio::buffer(certificate.key_pem), asio::ssl::context::pem);
    } catch (const boost::system::system_error& failure) {
        throw BadInput("the certificate", "cannot be used: " + failure.code().message(),
                       "make a new one, or leave out --cert and --key");
    }
}

std::error_code Transport::listen(const std::vector<std::string>& addresses, std::uint16_t port) {
    try {
        for (const std::string& address : addresses) {
            const tcp::endpoint endpoint(asio::ip::make_address_v4(address), port);
            port = state_->entrances.emplace_back(state_->context, endpoint, state_->shared).port();
        }
    } catch (const boost::system::system_error& failure) {
        state_->entrances.clear();
        return {failure.code().value(), std::generic_category()};
    }
    for (Entrance& entrance : state_->entrances) entrance.accept();
    return {};
}

std::uint16_t Transport::port() const { return state_->entrances.front().port(); }

void Transport::poll(Listener& listener, Clock::time_point deadline) {
    state_->shared.listener = &listener;
    state_->context.run_one_until(deadline);
    const Clock::time_point enough = Clock::now() + poll_budget;
    while (state_->context.poll_one() > 0 && Clock::now() < enough) {
    }
}

}  // namespace muster
