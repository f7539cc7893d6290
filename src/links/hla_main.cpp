// muster-hla: one federate of a site, whose socket is its standard input.

#include <unistd.h>

#include <csignal>

#include "links/companion.hpp"
#include "links/gateway.hpp"
#include "links/hla_adapter.hpp"

int main() {
    using namespace muster::links;
    using namespace std::chrono_literals;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(signal, SIG_IGN);  // the site ends us
    Mailbox site(STDIN_FILENO);
    HlaAdapter adapter([&](const RtiMessage& callback) { site.post(pack(callback)); });
    for (bool resigns = false; !resigns && site.is_open();) {
        // The standard's API has nothing to wait on together with a socket.
        if (!adapter.listen(0.003)) site.wait(50ms);
        for (std::optional<std::string> bytes; !resigns && (bytes = site.collect());) {
            const RtiMessage call = unpack_rti_message(*bytes);
            resigns = call.kind == RtiMessage::Kind::resign;
            if (!resigns) adapter.call(call);
        }
    }
    alarm(3);  // in case the RTI hangs, and the site is no longer there to end us
    adapter.call({RtiMessage::Kind::resign});
    _exit(0);
}
