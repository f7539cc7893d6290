#include "federation/dis_link.hpp"

#include <fmt/core.h>

#include <thread>

namespace muster {
namespace {

using namespace std::chrono_literals;
namespace dis = links::dis;

// The defaults of IEEE 1278.1: an entity is told every 5 s, and is given up after 2.4 times that.
constexpr auto heartbeat = 5s;
constexpr auto patience = 12s;
constexpr auto idle_interval = 250ms;
constexpr auto poll_interval = 5ms;
constexpr int most_in_a_poll = 2000;

}  // namespace

DisLink::DisLink(Session& session, Host& host, Terms terms)
    : host_(host),
      counts_(session.ties.dis.emplace()),
      terms_(std::move(terms)),
      outsiders_(session, host, terms_.site, "dis-", patience),
      exporter_({terms_.site, heartbeat - idle_interval}) {
    if (terms_.listening) in_.emplace(*terms_.listening);
    if (!terms_.destination) return;
    out_.emplace(links::Endpoint{terms_.destination->address.starts_with("127.") ? "127.0.0.1" : "0.0.0.0"});
    if (terms_.broadcasts) out_->allow_broadcast();
}

DisLink::~DisLink() {
    queue(exporter_.withdraw_all(), Clock::now());
    for (; !unsent_.empty(); std::this_thread::sleep_for(1ms)) send_some(Clock::now());
}

dis::Header DisLink::header(Clock::time_point now) const {
    return {terms_.exercise, std::chrono::duration<double>(now.time_since_epoch()).count()};
}

void DisLink::take(const dis::Pdu& pdu, Clock::time_point now) {
    if (pdu.exercise != terms_.exercise) return;
    if (const auto* entity = std::get_if<links::Entity>(&pdu.body))
        outsiders_.see(fmt::format("{}-{}-{}", entity->id.site, entity->id.application, entity->id.number), *entity,
                       now);
    if (const auto* detonation = std::get_if<dis::Detonation>(&pdu.body)) {
        if (!is_ours(detonation->event, terms_.site) && detonation->result != links::dud)
            outsiders_.detonate(detonation->at_m, now);
    }
    if (const auto* control = std::get_if<dis::Control>(&pdu.body);
        control != nullptr && is_for(control->receiver, terms_.site))
        outsiders_.control(control->starts);
}

void DisLink::queue(const std::vector<Exporter::Change>& changes, Clock::time_point now) {
    for (const Exporter::Change& change : changes)
        unsent_.push_back(dis::write_entity_state(header(now), change.entity));
}

void DisLink::send_some(Clock::time_point now) {
    for (; !unsent_.empty() && packets_.take(1, now); unsent_.pop_front())
        ++(out_->send(*terms_.destination, unsent_.front()) ? counts_.sent : counts_.unsent);
}

Clock::time_point DisLink::work(Clock::time_point now) {
    for (int i = 0; in_ && i < most_in_a_poll; ++i) {
        const std::optional<std::string> packet = in_->receive();
        if (!packet) break;
        const std::optional<std::vector<dis::Pdu>> pdus = dis::read_packet(*packet);
        ++(pdus ? counts_.received : counts_.malformed);
        for (const dis::Pdu& pdu : pdus.value_or(std::vector<dis::Pdu>())) take(pdu, now);
    }
    outsiders_.work(now);
    const std::vector<Point3> blasts = outsiders_.take_own_blasts();
    if (!out_) return now + poll_interval;
    if (unsent_.empty() &&
        (frames_due_ != host_.frames_due() || exporter_.has_more() || now - exported_ >= idle_interval)) {
        frames_due_ = host_.frames_due();
        exported_ = now;
        queue(exporter_.update(host_.picture(), outsiders_.placing(), [](auto /*person*/) { return true; }, now), now);
    }
    for (const Point3 at : blasts)
        unsent_.push_back(dis::write_detonation(header(now), {{terms_.site, links::our_application, ++events_}, at}));
    send_some(now);
    return now + poll_interval;
}

}  // namespace muster
