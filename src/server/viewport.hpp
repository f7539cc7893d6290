#pragma once

#include "server/picture.hpp"
#include "server/rows_view.hpp"
#include "server/traffic_view.hpp"

namespace muster {

namespace wire {
class Frame;
}

// What one client has been shown of the pictures.
class Viewport {
public:
    bool look_at(Vec3 focus_m);  // returns whether that may bring others into view
    void send_scene(Peer& peer, const Picture& picture, SceneUpdates& updates);

    // Completes a frame that holds only what is the client's own: `you`, `events`, `jumped` and `shows_locks`. Returns
    // whether another is needed for what did not fit.
    bool complete(const Picture& picture, bool instructor, wire::Frame& frame);

private:
    void follow_body(const Picture& picture, const wire::Frame& frame);

    std::optional<std::uint32_t> world_;
    Message scene_;
    CrowdView crowd_;
    FireView fire_;
    TrafficView traffic_;
    RowsView limbs_;
    Vec3 focus_m_{0};
};

}  // namespace muster
