#pragma once

#include <array>
#include <deque>
#include <optional>

#include "server/crowd_view.hpp"
#include "server/messages.hpp"

namespace muster {

enum class Source : std::uint8_t { drill, practice, debrief };
inline constexpr std::size_t source_count = 3;

// One source as it stands, captured once for all who watch it.
struct Picture {
    Source source = Source::drill;
    std::uint32_t world = 0;
    LiveState state = LiveState::ready;
    double speed = 1;
    float past_tick = 0;
    Frame frame;
    std::vector<CrowdRow> rows;
    Message scene;             // encoded; the same object for as long as it has the same bytes
    std::uint64_t serial = 0;  // of this capture
};

// The pictures that clients need at one moment.
class Pictures {
public:
    void expire() { pictures_ = {}; }
    const Picture& of(Source source, Session& session);
    const std::optional<Picture>& taken(Source source) const { return pictures_.at(static_cast<std::size_t>(source)); }

private:
    Message known_as(const Message& scene) const;

    std::array<std::optional<Picture>, source_count> pictures_;
    std::array<std::pair<Message, Message>, source_count>
        scenes_;  // as each source last had it, and as clients know it
    std::uint32_t first_world_ = 0;
    std::uint64_t captures_ = 0;
};

class SceneUpdates {
public:
    // What takes a client from the scene that it holds, if any, to another: a change where one can.
    const Message& between(const Message& held, const Message& wanted);

private:
    struct Update {
        Message held;
        Message wanted;
        Message message;
    };
    std::deque<Update> updates_;  // the last few, which a whole class needs alike
};

}  // namespace muster
