#pragma once

#include "frame/codec.hpp"
#include "links/rti_message.hpp"
#include "server/picture.hpp"

// A host's pictures cross the federation once, as changes, and each guest cuts its own clients' frames from them.
namespace muster {

class PictureSender {
public:
    bool has_sent(const Picture& picture) const;
    links::Values encode(const Picture& picture);

private:
    struct Sent {
        FrameEncoder encoder;
        Tick count = 0;
        Message scene;
        std::uint64_t serial = 0;
    };
    std::array<Sent, source_count> sent_;
};

class PictureReceiver {
public:
    // The picture that these parameters bring. Null if they are malformed, or follow others that it has not had.
    const Picture* decode(const links::Values& values);
    const Picture* latest(Source source) const;

private:
    struct Held {
        FrameDecoder decoder;
        Picture picture;
        bool whole = false;
    };
    void take_scene(const links::Values& values, Held& held);

    std::array<Held, source_count> held_;
};

}  // namespace muster
