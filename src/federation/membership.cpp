#include "federation/membership.hpp"

#include <fmt/core.h>

#include <random>
#include <utility>

#include "core/line.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;
using Kind = links::RtiMessage::Kind;
using Health = SiteNews::Health;
using links::value_of;
using std::uint32_t;

constexpr auto beat_interval = 500ms;
constexpr auto patience = 3s;
constexpr auto joining_patience = 15s;
constexpr auto retry_interval = 1s;
constexpr std::size_t most_sites = 100;
constexpr std::size_t most_in_a_poll = 20'000;

}  // namespace

Membership::Membership(Terms terms, Connect connect) : terms_(std::move(terms)), connect_(std::move(connect)) {}

Membership::~Membership() {
    if (!joined_) return;
    if (part_ != fom::Part::any) beat(true);
    // One after the other, so that the second finds the federation empty if it is.
    for (std::unique_ptr<links::Rti>* federate : {&watch_, &own_}) {
        (*federate)->send({Kind::resign});
        federate->reset();
    }
}

void Membership::send(const links::RtiMessage& message) {
    if (joined_) own_->send(message);
}

void Membership::flush() {
    if (own_) own_->flush();
}

void Membership::connect(Clock::time_point now) {
    life_ = std::random_device()() | 1U;
    // A federate that hangs keeps its name.
    links::Values values{{"url", terms_.url}, {"federate", fmt::format("{} {:08x}", terms_.site, life_)}};
    for (const std::string& file : terms_.modules) {
        if (part_ != fom::Part::guest) values.emplace_back("module", file);
    }
    own_ = connect_();
    own_->send({Kind::join, terms_.federation, std::move(values)});
    since_ = now;
}

void Membership::lose(std::string why, Clock::time_point now) {
    failure_ = std::move(why);
    own_.reset();
    watch_.reset();
    joined_ = created_ = watch_has_heard_ = false;
    unheard_since_.reset();
    since_ = now;
    for (auto& [name, other] : others_) other.news.health = std::max(other.news.health, Health::silent);
}

void Membership::take_joined(Clock::time_point now) {
    joined_ = true;
    since_ = now;
    watch_ = connect_();
    watch_->send({Kind::join,
                  terms_.federation,
                  {{"url", terms_.url}, {"federate", fmt::format("{} {:08x} watch", terms_.site, life_)}}});
    for (const links::RtiMessage& declaration : fom::declarations(fom::Part::any)) {
        send(declaration);
        watch_->send(declaration);
    }
    send({.kind = Kind::add, .name = fom::site, .object = fom::site_object});
    if (part_ != fom::Part::any) take_part(part_, host_);
}

void Membership::take_part(fom::Part part, std::string host) {
    part_ = part;
    host_ = std::move(host);
    for (const links::RtiMessage& declaration : fom::declarations(part)) send(declaration);
    next_beat_ = {};
}

void Membership::beat(bool leaving) {
    send({Kind::update,
          fom::site,
          {{"Name", terms_.site},
           {"Host", host_},
           {"Life", links::bytes_of<uint32_t>(life_)},
           {"Trainees", links::bytes_of<uint32_t>(trainees_)},
           {"Leaving", links::bytes_of<std::uint8_t>(leaving ? 1 : 0)}},
          fom::site_object});
}

void Membership::take_heartbeat(const links::RtiMessage& message, Clock::time_point now) {
    const std::string& name = value_of(message.values, "Name");
    const std::string& host = value_of(message.values, "Host");
    if (!is_short_line(name, most_site_characters) || !is_short_line(host, most_site_characters)) return;
    if (others_.size() >= most_sites)
        std::erase_if(others_, [](const auto& entry) { return entry.second.news.health != Health::well; });
    if (others_.size() >= most_sites && !others_.contains(name)) return;
    Other& other = others_[name];
    const auto life = fom::number_in<uint32_t>(message, "Life");
    const bool returns = other.life != life || other.news.health != Health::well;
    const bool leaves = fom::number_in<std::uint8_t>(message, "Leaving") != 0;
    other = {{name, name == host, leaves ? Health::left : Health::well, fom::number_in<uint32_t>(message, "Trainees")},
             host,
             message.object,
             life,
             returns ? ++spells_ : other.spell,
             now};
}

// Returns whether it was for the membership alone.
bool Membership::take(const links::RtiMessage& message, Clock::time_point now) {
    if (message.kind == Kind::failed) lose(message.name, now);
    if (message.kind == Kind::created) created_ = true;
    if (message.kind == Kind::joined) take_joined(now);
    // All that was sent before it has been taken by now.
    if (message.kind == Kind::announced) send({Kind::achieve, message.name});
    if (message.name != fom::site) return message.kind == Kind::failed || message.kind == Kind::announced;
    if (message.kind == Kind::update) take_heartbeat(message, now);
    for (auto& [name, other] : others_) {
        if (message.kind == Kind::remove && other.object == message.object)
            other.news.health = std::max(other.news.health, Health::silent);
    }
    return true;
}

void Membership::hear_watch(Clock::time_point now) {
    while (const std::optional<links::RtiMessage> message = watch_ ? watch_->receive() : std::nullopt) {
        if (message->kind == Kind::failed) return lose(message->name, now);
        if (message->kind == Kind::announced) watch_->send({Kind::achieve, message->name});
        if (message->kind != Kind::update || fom::number_in<uint32_t>(*message, "Life") != life_) continue;
        unheard_since_.reset();
        watch_has_heard_ = true;
    }
    if (unheard_since_ && now - *unheard_since_ > (watch_has_heard_ ? patience : joining_patience))
        lose("it passes no heartbeats on", now);
}

// A federation may have been made by another simulator, or have outlived its host.
void Membership::settle(Clock::time_point now) {
    if (created_) return take_part(fom::Part::host, terms_.site);
    if (now - since_ < beat_interval * 3 / 2) return;
    std::string host;
    for (const auto& [name, other] : others_) {
        if (other.news.health != Health::well) continue;
        if (name == terms_.site) {
            failure_ = "another site has this name";
            return;
        }
        if (host.empty() || other.news.hosts) host = other.host;
    }
    if (host.empty() && now - since_ > patience) host = terms_.site;
    if (!host.empty()) take_part(host == terms_.site ? fom::Part::host : fom::Part::guest, host);
}

std::vector<links::RtiMessage> Membership::poll(Clock::time_point now) {
    if (!own_ && (life_ == 0 || now - since_ >= retry_interval)) connect(now);
    std::vector<links::RtiMessage> news;
    while (std::optional<links::RtiMessage> message =
               own_ && news.size() < most_in_a_poll ? own_->receive() : std::nullopt) {
        if (!take(*message, now)) news.push_back(std::move(*message));
    }
    hear_watch(now);
    if (own_ && !joined_ && now - since_ > joining_patience) lose("it does not answer", now);
    if (!joined_) return {};
    for (auto& [name, other] : others_) {
        if (now - other.heard > patience) other.news.health = std::max(other.news.health, Health::silent);
    }
    if (part_ == fom::Part::any) settle(now);
    if (part_ != fom::Part::any && now >= next_beat_) {
        beat(false);
        next_beat_ = now + beat_interval;
        unheard_since_ = unheard_since_.value_or(now);
    }
    return news;
}

std::map<std::string, uint32_t> Membership::spells() const {
    std::map<std::string, uint32_t> spells;
    for (const auto& [name, other] : others_) {
        if (other.news.health == Health::well && other.host == host_) spells[name] = other.spell;
    }
    return spells;
}

FederationNews Membership::news() const {
    const bool hosts = part_ == fom::Part::host;
    FederationNews news{terms_.federation, host_, {terms_.site, hosts, Health::well, trainees_}};
    for (const auto& [name, other] : others_) {
        if (name != terms_.site) news.others.push_back(other.news);
    }
    news.rti_lost = !joined_;
    news.host_lost = !hosts && !spells().contains(host_);
    return news;
}

}  // namespace muster
