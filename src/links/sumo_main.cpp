// muster-sumo: runs SUMO in step with a drill, whose socket is its standard input.

#include <unistd.h>

#include <csignal>

#include "frame/traffic_codec.hpp"
#include "links/channel.hpp"
#include "links/sumo_world.hpp"

int main() {
    using namespace muster;
    std::signal(SIGINT, SIG_IGN);  // from a terminal it is meant for the drill, which then ends this process
    const auto answer = [](const streets::Report& report) {
        return links::send_message(STDIN_FILENO, encode_report(report, true));
    };
    const auto heard = [] { return links::receive_message(STDIN_FILENO); };
    try {
        const std::optional<streets::Opening> opening = decode_opening(heard().value_or(""));
        if (!opening) return 2;
        sumo::World world(*opening);
        for (std::optional<streets::Orders> orders{std::in_place}; orders && answer(world.step(*orders));) {
            const std::optional<std::string> bytes = heard();
            orders = bytes ? decode_orders(*bytes) : std::nullopt;
        }
    } catch (const std::exception& error) {
        answer({std::string("SUMO says: ") + error.what()});
    }
    _exit(0);  // SUMO has nothing to save
}
