#pragma once

#include <filesystem>
#include <list>
#include <map>

#include "links/datagrams.hpp"
#include "links/trackers.hpp"
#include "server/allowance.hpp"

namespace muster {

namespace wire {
class Tracking;
class Wand;
}  // namespace wire

// The tracking systems of a projection room, and what their bodies stand for. The room's x runs to the right, y toward
// the front screen and z up, from the floor where the viewer stands.
class Rig {
public:
    enum class Protocol : std::uint8_t { dtrack, opentrack };
    enum class Role : std::uint8_t { head, second_head, nozzle };
    // The first four find a system's axes by where one of its bodies is. `straight` finds how a body is mounted.
    enum class Step : std::uint8_t { centre, forward, right, down, straight };
    static constexpr std::array<std::string_view, 2> protocol_names{"dtrack", "opentrack"};
    static constexpr std::array<std::string_view, 3> role_names{"head", "second_head", "nozzle"};
    static constexpr std::array<std::string_view, 5> step_names{"centre", "forward", "right", "down", "straight"};

    struct Port {
        Port(Protocol spoken, const links::Endpoint& endpoint) : protocol(spoken), socket(endpoint) {}
        Protocol protocol;
        links::DatagramSocket socket;
        std::uint64_t packets = 0;
        std::uint64_t malformed = 0;
    };
    struct Sighting {
        links::TrackedBody body;  // with the pose that was last seen
        Protocol protocol{};
        Clock::time_point heard;
        Clock::time_point seen;
    };
    struct Fitting {
        std::string body;
        glm::dmat3 rest{1};  // as it is turned while it faces the front screen
    };

    void listen(Protocol protocol, const links::Endpoint& endpoint);  // throws std::system_error
    void keep_in(std::filesystem::path file);                         // and takes up what it holds

    bool poll(Clock::time_point now);  // returns whether anything has come
    void take_phone(const wire::Wand& wand, Clock::time_point now);
    bool is_busy(Clock::time_point now) const;  // packets are coming
    void tell(wire::Tracking& message, Clock::time_point now) const;

    // Both keep the change. The second returns why it cannot, if so.
    void assign(Role role, const std::string& body);
    std::optional<std::string> calibrate(Role role, Step step, double eye_height_m);

    const std::list<Port>& ports() const { return ports_; }
    const std::map<std::string, Sighting>& bodies() const { return bodies_; }
    const Fitting& fitting(Role role) const { return fittings_.at(static_cast<std::size_t>(role)); }
    bool is_in_view(const Sighting& sighting) const;
    bool is_calibrated(Protocol protocol) const { return axes_.at(static_cast<std::size_t>(protocol)).has_value(); }
    Point3 in_room(const Sighting& sighting) const;

private:
    struct Axes {
        glm::dmat3 to_room{1};  // a mirror, if the system is left-handed
        Point3 shift_m{0};
    };

    void take(Protocol protocol, links::TrackedBody body, Clock::time_point now);
    std::optional<std::string> find_axes(Protocol protocol, double eye_height_m);
    glm::dmat3 turn_in_room(const Sighting& sighting, const Fitting& fitting) const;
    void save() const;

    std::list<Port> ports_;
    std::map<std::string, Sighting> bodies_;
    std::optional<Sighting> phone_;
    std::array<Fitting, 3> fittings_;
    std::array<std::optional<Axes>, 2> axes_;  // by protocol
    std::vector<Point3> marks_;                // of the steps so far
    std::filesystem::path file_;
    Clock::time_point now_;
    Clock::time_point heard_;
};

}  // namespace muster
