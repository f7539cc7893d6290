#include "server/viewport.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "frame/headcount_codec.hpp"
#include "live.pb.h"

namespace muster {
namespace {

constexpr std::size_t crowd_bytes = 4000;  // in each of a trainee's ten frames a second
constexpr std::size_t most_limbs_for_trainee = 30;

template <class T>
std::string as_bytes(const std::vector<T>& column) {
    static_assert(sizeof(T) == 1);
    return {reinterpret_cast<const char*>(column.data()), column.size()};
}

void write_picture(const Picture& picture, wire::Frame& message) {
    const Frame& frame = picture.frame;
    message.set_source(static_cast<wire::Frame::Source>(picture.source));
    message.set_world(picture.world);
    message.set_state(static_cast<wire::Frame::State>(picture.state));
    message.set_speed(static_cast<float>(picture.speed));
    message.set_tick(frame.tick);
    message.set_past_tick(picture.past_tick);
    message.set_scene_revision(frame.scene_revision);
    if (frame.alarm_tick != never) message.set_alarm_tick(frame.alarm_tick);
    write_headcount(frame.headcount, *message.mutable_headcount());
    message.mutable_exit_counts()->Add(frame.exit_counts.begin(), frame.exit_counts.end());
    std::vector<OpeningState> openings = frame.openings;
    if (!message.shows_locks()) std::ranges::replace(openings, OpeningState::locked, OpeningState::closed);
    message.set_openings(as_bytes(openings));
    for (const LiftFrame& lift : frame.lifts) {
        wire::LiftState& state = *message.add_lifts();
        state.set_z(static_cast<float>(lift.z_mm) / 1000);
        state.set_in_service(lift.in_service);
    }
    message.set_sounding(as_bytes(frame.sounding));
    message.set_lights_out(frame.lights_out);
}

}  // namespace

bool Viewport::look_at(Vec3 focus_m) {
    // Written so that NaN fails too.
    if (!(norm(Vec2(focus_m)) <= 2 * limits::network_size_m && std::abs(focus_m.z) <= limits::elevation_m))
        return false;
    focus_m_ = focus_m;
    return crowd_.is_partial();
}

void Viewport::send_scene(Peer& peer, const Picture& picture, SceneUpdates& updates) {
    if (scene_ != picture.scene) peer.send(updates.between(std::exchange(scene_, picture.scene), picture.scene));
}

void Viewport::follow_body(const Picture& picture, const wire::Frame& frame) {
    if (!frame.has_you()) return;
    look_at({frame.you().x(), frame.you().y(), frame.you().z()});
    const Rows& cars = picture.frame.streets.cars;
    for (std::size_t i = 0; i < cars.size() && cars.width >= static_cast<std::size_t>(CarColumn::count); ++i) {
        const auto at = [&](CarColumn column) { return cars[i][static_cast<std::size_t>(column)]; };
        if (std::cmp_equal(at(CarColumn::person), frame.you().person()))
            focus_m_ = Vec3(at(CarColumn::x_mm), at(CarColumn::y_mm), 0) / 1000.0F;
    }
}

bool Viewport::complete(const Picture& picture, bool instructor, wire::Frame& frame) {
    if (std::exchange(world_, picture.world) != picture.world) {
        crowd_.forget();
        fire_ = {};
        traffic_ = {};
        limbs_ = {};
    }
    if (frame.jumped() && !instructor) crowd_.forget();
    write_picture(picture, frame);
    follow_body(picture, frame);
    wire::Traffic traffic;
    traffic_.update(picture.frame.streets, instructor ? std::nullopt : std::optional(focus_m_), traffic);
    if (traffic.ByteSizeLong() > 0) frame.mutable_traffic()->Swap(&traffic);
    if (const Rows& limbs = picture.frame.limbs; limbs_.lacks(limbs))
        limbs_.update(limbs, instructor ? limbs.size() : most_limbs_for_trainee, *frame.mutable_limbs());
    wire::Fire fire;
    const bool fire_left =
        fire_.update(picture.frame.fire, instructor, instructor || picture.source == Source::debrief, fire);
    if (fire.ByteSizeLong() > 0) frame.mutable_fire()->Swap(&fire);
    std::optional<CrowdView::Share> share;
    // What else the frame holds comes out of the crowd's share, down to half of it.
    if (!instructor) share = {focus_m_, crowd_bytes - std::min(frame.ByteSizeLong(), crowd_bytes / 2)};
    return crowd_.update(picture.rows, share, *frame.mutable_crowd()) || fire_left;
}

}  // namespace muster
