#include "federation/picture_relay.hpp"

#include "frame/packing.hpp"
#include "frame/scene_change.hpp"
#include "links/bytes.hpp"

namespace muster {

using links::value_of;
using std::uint32_t;

bool PictureSender::has_sent(const Picture& picture) const {
    return sent_.at(static_cast<std::size_t>(picture.source)).serial == picture.serial;
}

links::Values PictureSender::encode(const Picture& picture) {
    Sent& sent = sent_.at(static_cast<std::size_t>(picture.source));
    sent.serial = picture.serial;
    links::ByteWriter standing;
    standing.put<double>(picture.speed).put<uint32_t>(picture.world).put<uint32_t>(picture.frame.tick);
    standing.put<float>(picture.past_tick).put<Source>(picture.source).put<LiveState>(picture.state);
    links::Values values{{"Standing", standing.bytes}};
    // The codec wants ticks that rise, which a pause, a reset and a debrief do not give.
    std::vector<Frame> frames{picture.frame};
    frames.front().tick = ++sent.count;
    if (std::optional<Block> block = sent.encoder.encode(frames)) values.emplace_back("Frame", std::move(block->bytes));
    if (sent.scene == picture.scene) return values;
    const std::optional<std::string> change = sent.scene ? scene_change(*sent.scene, *picture.scene) : std::nullopt;
    values.emplace_back(change ? "SceneChange" : "Scene", compress(change ? *change : *picture.scene));
    sent.scene = picture.scene;
    return values;
}

void PictureReceiver::take_scene(const links::Values& values, Held& held) {
    Message& scene = held.picture.scene;
    std::optional<std::string> bytes;
    if (const std::string& whole = value_of(values, "Scene"); !whole.empty()) {
        bytes = decompress(whole);
    } else if (const std::string& packed = value_of(values, "SceneChange"); packed.empty()) {
        return;
    } else if (std::optional<std::string> change = decompress(packed); change && scene) {
        bytes = changed_scene(*scene, std::array{std::move(*change)});
    }
    const auto same =
        std::ranges::find_if(held_, [&](const Held& any) { return any.picture.scene && *any.picture.scene == bytes; });
    if (same != held_.end()) {
        scene = same->picture.scene;
    } else {
        scene = bytes ? std::make_shared<const std::string>(std::move(*bytes)) : nullptr;
    }
}

const Picture* PictureReceiver::decode(const links::Values& values) {
    links::ByteReader standing(value_of(values, "Standing"));
    const auto speed = standing.get<double>();
    const auto world = standing.get<uint32_t>();
    const auto tick = standing.get<uint32_t>();
    const auto past_tick = standing.get<float>();
    const auto source = standing.get<Source>();
    const auto state = standing.get<LiveState>();
    if (!standing.is_sound() || source > Source::debrief || state > LiveState::finished) return nullptr;
    Held& held = held_.at(static_cast<std::size_t>(source));
    Picture& picture = held.picture;
    take_scene(values, held);
    if (const std::string& block = value_of(values, "Frame"); !block.empty()) {
        std::optional<std::vector<Frame>> frames = held.decoder.decode(block);
        if (!frames) frames = (held.decoder = {}).decode(block);  // the host may have begun anew
        held.whole = frames && frames->size() == 1;
        if (!held.whole) return nullptr;
        picture.frame = std::move(frames->front());
        picture.rows = crowd_rows(picture.frame.people);
    }
    std::tie(picture.source, picture.world, picture.state, picture.speed, picture.past_tick, picture.frame.tick) =
        std::tie(source, world, state, speed, past_tick, tick);
    return latest(source);
}

const Picture* PictureReceiver::latest(Source source) const {
    const Held& held = held_.at(static_cast<std::size_t>(source));
    return held.whole && held.picture.scene ? &held.picture : nullptr;
}

}  // namespace muster
