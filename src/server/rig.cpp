#include "server/rig.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include "live.pb.h"
#include "record/files.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;

constexpr auto lost_after = 300ms;
constexpr auto phone_lost_after = 1s;
constexpr auto phone_gone_after = 30s;
constexpr int most_packets_at_once = 200;
constexpr double least_move_m = 0.08;

// Systems are set up square to their room, more exactly than anyone can move. So a direction within 20 degrees of one
// of their axes is taken for that axis.
Point3 squared_up(Point3 way, double least_cosine = 0.94) {
    way = glm::normalize(way);
    for (int axis = 0; axis < 3; ++axis) {
        Point3 along(0);
        along[axis] = std::copysign(1.0, way[axis]);
        if (glm::dot(way, along) >= least_cosine) return along;
    }
    return way;
}

std::array<double, 9> cells_of(const glm::dmat3& matrix) {
    std::array<double, 9> cells{};
    std::copy_n(glm::value_ptr(matrix), cells.size(), cells.begin());
    return cells;
}

void write(Point3 at, const glm::dmat3& turn, wire::Tracking::Body& message) {
    const glm::dquat quaternion = glm::normalize(glm::quat_cast(turn));
    for (const double value : {at.x, at.y, at.z}) message.add_at_xyz(static_cast<float>(value));
    for (const double value : {quaternion.x, quaternion.y, quaternion.z, quaternion.w})
        message.add_turn_xyzw(static_cast<float>(value));
}

void write_controls(const links::TrackedBody& body, wire::Tracking& message) {
    message.set_buttons(body.buttons);
    message.set_turn(static_cast<float>(-body.stick.x));
    message.set_step(static_cast<float>(body.stick.y));
}

}  // namespace

void Rig::listen(Protocol protocol, const links::Endpoint& endpoint) { ports_.emplace_back(protocol, endpoint); }

// A file that cannot be read costs only another calibration.
void Rig::keep_in(std::filesystem::path file) try {
    file_ = std::move(file);
    const auto json = nlohmann::json::parse(read_file(file_));
    const auto matrix = [](const nlohmann::json& cells) {
        return glm::make_mat3(cells.get<std::array<double, 9>>().data());
    };
    for (std::size_t role = 0; role < fittings_.size(); ++role) {
        const nlohmann::json& kept = json.at(role_names.at(role));
        fittings_.at(role) = {kept.at("body"), matrix(kept.at("rest"))};
    }
    for (std::size_t protocol = 0; protocol < axes_.size(); ++protocol) {
        if (!json.contains(protocol_names.at(protocol))) continue;
        const nlohmann::json& kept = json.at(protocol_names.at(protocol));
        axes_.at(protocol) = {matrix(kept.at("axes")),
                              glm::make_vec3(kept.at("shift").get<std::array<double, 3>>().data())};
    }
} catch (const std::exception&) {
    fittings_ = {};
    axes_ = {};
}

void Rig::save() const {
    nlohmann::ordered_json json;
    for (std::size_t role = 0; role < fittings_.size(); ++role)
        json[role_names.at(role)] = {{"body", fittings_.at(role).body}, {"rest", cells_of(fittings_.at(role).rest)}};
    for (std::size_t protocol = 0; protocol < axes_.size(); ++protocol) {
        if (const std::optional<Axes>& axes = axes_.at(protocol))
            json[protocol_names.at(protocol)] = {{"axes", cells_of(axes->to_room)},
                                                 {"shift", {axes->shift_m.x, axes->shift_m.y, axes->shift_m.z}}};
    }
    if (!file_.empty()) write_file(file_, json.dump(1) + '\n');
}

bool Rig::poll(Clock::time_point now) {
    now_ = now;
    bool any = false;
    for (Port& port : ports_) {
        for (int count = 0; count < most_packets_at_once; ++count) {
            const std::optional<std::string> packet = port.socket.receive();
            if (!packet) break;
            ++port.packets;
            auto bodies =
                port.protocol == Protocol::dtrack ? links::read_dtrack(*packet) : links::read_opentrack(*packet);
            port.malformed += bodies ? 0 : 1;
            if (!bodies) continue;
            for (links::TrackedBody& body : *bodies) take(port.protocol, std::move(body), now);
            any = true;
        }
    }
    if (any) heard_ = now;
    return any;
}

void Rig::take(Protocol protocol, links::TrackedBody body, Clock::time_point now) {
    Sighting& sighting = bodies_[body.id];
    if (!body.seen) std::tie(body.at_m, body.turn) = std::tie(sighting.body.at_m, sighting.body.turn);
    const Clock::time_point seen = body.seen ? now : sighting.seen;
    sighting = {std::move(body), protocol, now, seen};
}

void Rig::take_phone(const wire::Wand& wand, Clock::time_point now) {
    const auto within = [](float value, double most) { return std::abs(value) <= most ? double{value} : 0.0; };
    phone_ = {{.turn = links::turn_of(within(wand.heading(), 4), within(wand.pitch(), 2)),
               .buttons = wand.buttons(),
               .stick = {-within(wand.turn(), 1), within(wand.step(), 1)}},
              {},
              now,
              now};
}

bool Rig::is_busy(Clock::time_point now) const { return now - heard_ < 2s; }
bool Rig::is_in_view(const Sighting& sighting) const { return now_ - sighting.seen < lost_after; }

Point3 Rig::in_room(const Sighting& sighting) const {
    const Axes axes = axes_.at(static_cast<std::size_t>(sighting.protocol)).value_or(Axes{});
    return axes.to_room * sighting.body.at_m + axes.shift_m;
}

glm::dmat3 Rig::turn_in_room(const Sighting& sighting, const Fitting& fitting) const {
    const glm::dmat3 turn = sighting.body.turn * glm::transpose(fitting.rest);
    if (sighting.protocol == Protocol::opentrack) return turn;
    const glm::dmat3 to_room = axes_.at(static_cast<std::size_t>(sighting.protocol)).value_or(Axes{}).to_room;
    return to_room * turn * glm::transpose(to_room);
}

// A body that is lost stays where it was last seen, and its buttons are let go once nothing is heard of it.
void Rig::tell(wire::Tracking& message, Clock::time_point now) const {
    for (const Role role : {Role::head, Role::second_head, Role::nozzle}) {
        const Fitting& fitted = fitting(role);
        if (fitted.body.empty() || ports_.empty()) continue;
        wire::Tracking::Body& told = role == Role::head          ? *message.mutable_head()
                                     : role == Role::second_head ? *message.mutable_second_head()
                                                                 : *message.mutable_nozzle();
        const auto found = bodies_.find(fitted.body);
        told.set_lost(found == bodies_.end() || !is_in_view(found->second) || !is_calibrated(found->second.protocol));
        if (found == bodies_.end() || !is_calibrated(found->second.protocol)) continue;
        const Sighting& sighting = found->second;
        if (sighting.seen != Clock::time_point()) write(in_room(sighting), turn_in_room(sighting, fitted), told);
        if (role == Role::nozzle && now - sighting.heard < lost_after) write_controls(sighting.body, message);
    }
    if (!phone_ || now - phone_->heard > phone_gone_after || (message.has_nozzle() && !message.nozzle().lost())) return;
    message.clear_nozzle();
    write(Point3(0), phone_->body.turn, *message.mutable_nozzle());
    message.set_by_phone(true);
    message.mutable_nozzle()->set_lost(now - phone_->heard > phone_lost_after);
    if (!message.nozzle().lost()) write_controls(phone_->body, message);
}

void Rig::assign(Role role, const std::string& body) {
    fittings_.at(static_cast<std::size_t>(role)) = {body};
    marks_.clear();
    save();
}

std::optional<std::string> Rig::calibrate(Role role, Step step, double eye_height_m) {
    Fitting& fitted = fittings_.at(static_cast<std::size_t>(role));
    const auto found = bodies_.find(fitted.body);
    if (found == bodies_.end() || !is_in_view(found->second))
        return "that body is not tracked just now; bring it into the cameras' view";
    const Sighting& sighting = found->second;
    const auto index = static_cast<std::size_t>(step);
    if (step == Step::straight) {
        fitted.rest = sighting.body.turn;
    } else if (index > marks_.size()) {
        return "a step has been left out; begin again at the centre";
    } else if (index > 0 && glm::distance(sighting.body.at_m, marks_.front()) < least_move_m) {
        return "it has hardly moved; go further";
    } else {
        marks_.resize(index);
        marks_.push_back(sighting.body.at_m);
        if (step != Step::down) return std::nullopt;
        if (std::optional<std::string> fault = find_axes(sighting.protocol, eye_height_m)) return fault;
    }
    save();
    return std::nullopt;
}

std::optional<std::string> Rig::find_axes(Protocol protocol, double eye_height_m) {
    const Point3 centre = marks_.at(0);
    // Someone who ducks also leans, but a system's up is always one of its axes.
    const Point3 up = squared_up(centre - marks_.at(3), 0.71);
    const Point3 level = marks_.at(1) - centre - up * glm::dot(marks_.at(1) - centre, up);
    const Point3 ahead = glm::length(level) > least_move_m / 2 ? squared_up(level) : Point3(0);
    const double rightward = glm::dot(glm::cross(ahead, up), glm::normalize(marks_.at(2) - centre));
    if (std::abs(rightward) < 0.6 || glm::dot(glm::abs(up), Point3(1)) > 1)
        return "the three moves were not square to each other; begin again at the centre";
    const glm::dmat3 to_room =
        glm::transpose(glm::dmat3(glm::cross(ahead, up) * std::copysign(1.0, rightward), ahead, up));
    axes_.at(static_cast<std::size_t>(protocol)) = {to_room, Point3(0, 0, eye_height_m) - to_room * centre};
    return std::nullopt;
}

}  // namespace muster
