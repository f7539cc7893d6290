#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

// This file is C++14, for the adapter includes it.
namespace muster {
namespace links {

using Values = std::vector<std::pair<std::string, std::string>>;  // attributes or parameters, by name

inline const std::string& value_of(const Values& values, const char* name) {
    static const std::string absent;
    for (const auto& value : values) {
        if (value.first == name) return value.second;
    }
    return absent;
}

// A call of an RTI's service, or a callback. Classes are named without their root.
struct RtiMessage {
    enum class Kind : std::uint8_t {
        // Calls. `join` names the federation; its values are `url`, `federate`, and each `module` with which to create
        // the federation, of which the last is also loaded into one that exists. Without any it creates none.
        join,
        publish_class,  // these two with the attributes' names
        subscribe_class,
        publish_interaction,
        subscribe_interaction,
        add,          // an object of the class, under a number of the caller's
        synchronise,  // registers the point
        achieve,
        keep_time,  // becomes regulating and constrained, with `time` as the lookahead
        advance,
        resign,  // and destroys the federation, if nobody else is in it

        // Either way. Others' objects have numbers of the RTI's.
        update,
        remove,
        interaction,
        provide,  // asks for an object's values

        // Callbacks
        created,  // the federation, before `joined`
        joined,
        failed,  // with the cause as `name`. Nothing follows
        discovered,
        announced,
        synchronised,
        granted,
    };
    static constexpr double untimed = -1;

    Kind kind = Kind::failed;
    std::string name;
    Values values;
    std::uint32_t object = 0;
    double time = untimed;
};

}  // namespace links
}  // namespace muster
