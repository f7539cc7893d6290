#pragma once

#include <optional>

#include "core/vec.hpp"
#include "frame/street_frame.hpp"
#include "server/rows_view.hpp"

namespace muster {

namespace wire {
class Traffic;
}

// What one client has been told of the streets.
class TrafficView {
public:
    // With a focus, it is told only of the movers nearest to that.
    void update(const StreetFrame& frame, std::optional<Vec3> focus_m, wire::Traffic& message);

private:
    Rows signals_;
    RowsView spelled_;
    RowsView movers_;
    RowsView cars_;
    RowsView visitors_;
};

}  // namespace muster
