#include "federation/stand_in_rti.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace muster {

using Kind = links::RtiMessage::Kind;

std::optional<links::RtiMessage> StandInRti::Federate::receive() {
    if (const auto asked = rti_.advancing_.find(this);
        asked != rti_.advancing_.end() && asked->second <= rti_.granted_s)
        inbox_.push_back({.kind = Kind::granted, .time = rti_.advancing_.extract(asked).mapped()});
    if (inbox_.empty()) return std::nullopt;
    links::RtiMessage message = std::move(inbox_.front());
    inbox_.pop_front();
    return message;
}

void StandInRti::die() {
    *this = {};
    alive = false;
}

void StandInRti::join(Federate& federate, const links::RtiMessage& message) {
    if (!alive || (!exists && links::value_of(message.values, "module").empty()))
        return federate.inbox_.push_back({Kind::failed, "refused"});
    if (!std::exchange(exists, true)) federate.inbox_.push_back({Kind::created});
    joined_.insert(&federate);
    federate.inbox_.push_back({Kind::joined});
}

void StandInRti::leave(Federate& federate) {
    joined_.erase(&federate);
    advancing_.erase(&federate);
    for (const auto& [handle, object] : std::map(objects_)) {
        if (object.owner != &federate) continue;
        tell_others(federate, {Kind::remove, object.name, {}, handle});
        objects_.erase(handle);
    }
}

void StandInRti::tell_others(const Federate& from, const links::RtiMessage& message) {
    for (Federate* other : joined_) {
        if (other != &from && other->subscribed_.contains(message.name)) other->inbox_.push_back(message);
    }
}

void StandInRti::take(Federate& from, links::RtiMessage message) {
    if (message.kind == Kind::join) return join(from, message);
    if (!joined_.contains(&from)) return;
    switch (message.kind) {
        case Kind::publish_class:
        case Kind::publish_interaction:
            from.published_.insert(message.name);
            return;
        case Kind::subscribe_class:
        case Kind::subscribe_interaction:
            from.subscribed_.insert(message.name);
            for (const auto& [handle, object] : objects_) {
                if (object.name == message.name && object.owner != &from)
                    from.inbox_.push_back({Kind::discovered, object.name, {}, handle});
            }
            return;
        case Kind::add:
            EXPECT_TRUE(from.published_.contains(message.name)) << message.name;
            objects_[handles_[{&from, message.object}] = ++issued_] = {&from, message.object, message.name};
            return tell_others(from, {Kind::discovered, message.name, {}, issued_});
        case Kind::update:
        case Kind::remove:
            message.object = handles_.at({&from, message.object});
            message.name = objects_.at(message.object).name;
            if (message.kind == Kind::remove) objects_.erase(message.object);
            return tell_others(from, message);
        case Kind::interaction:
            EXPECT_TRUE(from.published_.contains(message.name)) << message.name;
            return tell_others(from, message);
        case Kind::provide:
            if (const auto object = objects_.find(message.object); object != objects_.end())
                object->second.owner->inbox_.push_back({Kind::provide, "", {}, object->second.number});
            return;
        case Kind::synchronise:
            for (Federate* each : points_[message.name] = joined_)
                each->inbox_.push_back({Kind::announced, message.name});
            return;
        case Kind::achieve:
            points_[message.name].erase(&from);
            for (Federate* each : joined_) {
                if (points_[message.name].empty()) each->inbox_.push_back({Kind::synchronised, message.name});
            }
            return;
        case Kind::keep_time:
        case Kind::advance:
            EXPECT_TRUE(advancing_.emplace(&from, message.kind == Kind::advance ? message.time : 0).second);
            return;
        case Kind::resign:
            leave(from);
            exists = !joined_.empty();
            return;
        default:
            FAIL() << "that is no call";
    }
}

}  // namespace muster
