#include "server/picture.hpp"

#include <random>

#include "drill/observe.hpp"
#include "frame/scene_change.hpp"

namespace muster {

const Picture& Pictures::of(Source source, Session& session) {
    const auto index = static_cast<std::size_t>(source);
    if (pictures_.at(index)) return *pictures_.at(index);
    // A client that outlives the server must not take the next one's first world for its own.
    while (first_world_ == 0) first_world_ = std::random_device()() >> 1U;
    Picture picture{.source = source, .serial = ++captures_};
    Message scene;
    if (source == Source::debrief) {
        Playback& debrief = *session.debrief;
        picture.world = first_world_ + 2 * session.debriefs + 1;
        picture.state = debrief.is_playing() ? LiveState::running : LiveState::paused;
        picture.speed = debrief.speed();
        picture.frame = debrief.frame();
        picture.past_tick = static_cast<float>(debrief.tick() - picture.frame.tick);
        scene = debrief.scene(picture.frame.scene_revision);
    } else {
        LiveDrill* practice = source == Source::practice ? session.classroom.practice() : nullptr;
        LiveDrill& drill = practice != nullptr ? *practice : session.classroom.drill();
        picture.world = first_world_ + 2 * drill.serial();
        picture.state = drill.state();
        picture.speed = drill.speed();
        picture.frame = capture_frame(drill.world());
        scene = drill.scene();
    }
    picture.rows = crowd_rows(picture.frame.people);
    if (scenes_.at(index).first != scene) scenes_.at(index) = {scene, known_as(scene)};
    picture.scene = scenes_.at(index).second;
    return pictures_.at(index).emplace(std::move(picture));
}

// After a reset, in practice and in the debrief, the building is usually the one that clients have drawn already.
Message Pictures::known_as(const Message& scene) const {
    for (const auto& [own, known] : scenes_) {
        if (own && *own == *scene) return known;
    }
    return scene;
}

const Message& SceneUpdates::between(const Message& held, const Message& wanted) {
    constexpr std::size_t most_kept = 6;
    for (const Update& update : updates_) {
        if (update.held == held && update.wanted == wanted) return update.message;
    }
    const std::optional<std::string> change = held ? scene_change(*held, *wanted) : std::nullopt;
    if (updates_.size() == most_kept) updates_.pop_front();
    return updates_.emplace_back(Update{held, wanted, change ? scene_change_message(*change) : scene_message(*wanted)})
        .message;
}

}  // namespace muster
