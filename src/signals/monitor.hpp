#pragma once

#include "signals/machine.hpp"

namespace muster::signals {

// Watches the lamps of one junction, as a malfunction management unit does. It knows the movements and their least
// times, and nothing of programs or controllers.
class Monitor {
public:
    struct Fault {
        Check check = Check::conflict;
        std::string what;
    };

    explicit Monitor(Picture first);

    // To be called at each change. Returns the gravest fault that is not waived.
    std::optional<Fault> watch(const Layout& layout, const Intervals& least, CheckSet waived, const Picture& picture,
                               Tick tick);

private:
    Picture last_;
    std::vector<Tick> yellow_from_;  // by link; `never` unless it has been seen to follow a green
    std::vector<Tick> stopped_;      // by link; `never` if it has not been seen to
};

}  // namespace muster::signals
