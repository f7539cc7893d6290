#include "federation/host_site.hpp"

#include <fmt/core.h>

#include <utility>

#include "federation/entity_types.hpp"
#include "frame/packing.hpp"

namespace muster {
namespace {

using namespace std::chrono_literals;
using Kind = links::RtiMessage::Kind;
namespace rpr = links::rpr;

constexpr auto poll_interval = 4ms;
constexpr auto idle_interval = 1s;
constexpr auto point_patience = 2s;  // for a federate that hangs, or knows nothing of our points
constexpr double lookahead_s = 0.05;

}  // namespace

HostSite::HostSite(Session& session, Host& host, Membership& membership, std::uint16_t site_number, bool time_managed)
    : session_(session),
      host_(host),
      membership_(membership),
      export_terms_{.site = site_number, .in_real_time = !time_managed},
      guests_(host, membership),
      outsiders_(session, host, site_number, "hla-", std::nullopt),
      exporter_(export_terms_) {
    session.ties.federation = membership.news();
    if (time_managed) session.ties.held_at = 0;
}

void HostSite::begin_life() {
    life_ = membership_.life();
    exporter_ = Exporter(export_terms_);
    exported_frames_ = host_.frames_due() - 1;
    foreign_.clear();
    outsiders_.forget_all();
    granted_s_.reset();
    if (session_.ties.held_at) membership_.send({.kind = Kind::keep_time, .time = lookahead_s});
}

// With a site's name, it also tells that site to begin afresh.
void HostSite::send_scenario(const std::string& site) {
    const Placing& placing = outsiders_.placing();
    const links::Anchor& anchor = placing.anchor;
    links::ByteWriter place;
    for (const double figure :
         {anchor.latitude_deg, anchor.longitude_deg, anchor.altitude_m, anchor.turn_deg, anchor.at_m.x, anchor.at_m.y,
          placing.ground_m, static_cast<double>(export_terms_.site)})
        place.put<double>(figure);
    membership_.send({Kind::interaction,
                      fom::scenario,
                      {{"Host", membership_.site()},
                       {"Site", site},
                       {"Title", told_setup_->scenario.name},
                       {"Text", compress(told_setup_->text)},
                       {"Anchor", place.bytes}}});
}

void HostSite::welcome_guests() {
    const std::map<std::string, std::uint32_t> spells = membership_.spells();
    const auto stays = [&](const std::string& site) {
        return spells.contains(site) && welcomed_.contains(site) && spells.at(site) == welcomed_.at(site);
    };
    guests_.drop_unless(stays);
    const std::shared_ptr<const LiveSetup>& setup = session_.classroom.drill().setup();
    if (std::exchange(told_setup_, setup) != setup && !welcomed_.empty()) send_scenario("");
    for (const auto& [site, spell] : spells) {
        if (stays(site)) continue;
        send_scenario(site);
        pictures_ = {};
        pictured_ = {};
    }
    welcomed_ = spells;
    session_.ties.starts_together = !spells.empty();
}

void HostSite::take_entity(const links::RtiMessage& message, Clock::time_point now) {
    const std::string key = std::to_string(message.object);
    if (message.kind == Kind::discovered) {
        foreign_[message.object] = {
            .type = entity_type(message.name == rpr::human ? streets::Kind::walker : streets::Kind::van)};
        return membership_.send({.kind = Kind::provide, .object = message.object});
    }
    if (message.kind == Kind::remove) {
        foreign_.erase(message.object);
        return outsiders_.forget(key);
    }
    links::Entity& entity = foreign_[message.object];
    if (rpr::take_attributes(message.values, entity) && !links::value_of(message.values, "Spatial").empty())
        outsiders_.see(key, entity, now);
}

void HostSite::take(const links::RtiMessage& message, Clock::time_point now) {
    if (message.kind == Kind::provide) return exporter_.want(message.object < fom::first_avatar ? message.object : 0);
    if (message.kind == Kind::granted) granted_s_ = message.time;
    if (message.kind == Kind::synchronised && message.name == point_) point_deadline_ = now;
    if (message.name == rpr::human || message.name == rpr::ground_vehicle) return take_entity(message, now);
    if (message.kind != Kind::interaction && message.kind != Kind::update) return;
    if (message.name == rpr::detonation) {
        if (const std::optional<Point3> at = rpr::read_detonation(message.values)) outsiders_.detonate(*at, now);
    } else if (message.name == rpr::start_resume || message.name == rpr::stop_freeze) {
        links::ByteReader receiver(links::value_of(message.values, "ReceivingEntity"));
        if (is_for(get_id(receiver), export_terms_.site)) outsiders_.control(message.name == rpr::start_resume);
    } else if (welcomed_.contains(links::value_of(message.values, "Site"))) {
        guests_.take(message);
    }
}

void HostSite::start_together(Clock::time_point now) {
    if (!session_.ties.starting) return point_.clear();
    if (point_.empty()) {
        point_ = fmt::format("MusterStart-{:08x}-{}", life_, ++points_);
        point_deadline_ = now + point_patience;
        membership_.send({Kind::synchronise, point_});
    }
    if (now >= point_deadline_) host_.begin();
}

void HostSite::send_pictures(Clock::time_point now) {
    if (welcomed_.empty() || (membership_.is_behind() && !guests_.has_notices())) return;
    const bool is_due =
        std::exchange(pictured_frames_, host_.frames_due()) != host_.frames_due() || now - pictured_ >= idle_interval;
    if (!is_due && !guests_.has_notices()) return;
    if (is_due) host_.picture();
    pictured_ = is_due ? now : pictured_;
    for (const Source source : {Source::drill, Source::practice, Source::debrief}) {
        const std::optional<Picture>& picture = host_.pictures().taken(source);
        if (!picture || pictures_.has_sent(*picture)) continue;
        links::Values values = pictures_.encode(*picture);
        values.emplace_back("Host", membership_.site());
        membership_.send({Kind::interaction, fom::picture, std::move(values)});
    }
}

// The drill runs one frame ahead of its grant, tells the result with that frame's time, and then asks for that time.
// Logical time goes on through a reset. Without the RTI, the drill goes on by the clock.
std::optional<double> HostSite::time_to_advance_to() {
    const LiveDrill& drill = session_.classroom.drill();
    const Tick tick = drill.world().tick;
    const bool is_alone = session_.ties.federation->rti_lost;
    if (std::exchange(timed_drill_, drill.serial()) != drill.serial() || is_alone) granted_tick_ = tick;
    std::optional<double> wanted_s;
    if (granted_s_ && tick >= granted_tick_ + ticks_per_frame)
        wanted_s = *std::exchange(granted_s_, std::nullopt) + seconds_at(tick - std::exchange(granted_tick_, tick));
    session_.ties.held_at = is_alone ? never : granted_s_ ? granted_tick_ + ticks_per_frame : tick;
    return wanted_s;
}

void HostSite::send_entities(Clock::time_point now) {
    const bool is_timed = session_.ties.held_at.has_value();
    const std::optional<double> time_s = is_timed ? time_to_advance_to() : std::nullopt;
    if (is_timed && !time_s && session_.classroom.drill().state() == LiveState::running) return;
    const double stamp = time_s.value_or(links::RtiMessage::untimed);
    for (const Point3 at : outsiders_.take_own_blasts())
        membership_.send(
            {Kind::interaction, rpr::detonation, rpr::detonation_parameters(++detonations_, at), 0, stamp});
    if (time_s || (!membership_.is_behind() && (exported_frames_ != host_.frames_due() || exporter_.has_more()))) {
        exported_frames_ = host_.frames_due();
        const std::set<PersonId> elsewhere = guests_.bodies();
        const auto owns = [&](std::optional<PersonId> person) { return !person || !elsewhere.contains(*person); };
        for (const links::RtiMessage& call :
             calls_for(exporter_.update(host_.picture(), outsiders_.placing(), owns, now), stamp))
            membership_.send(call);
    }
    if (time_s) membership_.send({.kind = Kind::advance, .time = stamp});
}

Clock::time_point HostSite::work(Clock::time_point now) {
    const std::vector<links::RtiMessage> news = membership_.poll(now);
    session_.ties.federation = membership_.news();
    if (session_.ties.federation->rti_lost) {
        outsiders_.forget_all();
    } else if (life_ != membership_.life()) {
        begin_life();
    }
    welcome_guests();
    for (const links::RtiMessage& message : news) take(message, now);
    outsiders_.work(now);
    start_together(now);
    const Clock::time_point next = host_.work(now);
    send_pictures(now);
    guests_.send_notices();
    membership_.flush();  // the other sites' clients come before foreign federates
    send_entities(now);
    membership_.flush();

    std::int64_t own = 0;
    for (const auto& [id, seat] : session_.classroom.seats()) own += seat.connected ? 1 : 0;
    for (const SiteNews& site : session_.ties.federation->others)
        own -= welcomed_.contains(site.name) ? site.trainees : 0;
    membership_.set_trainees(static_cast<std::uint32_t>(std::max<std::int64_t>(own, 0)));
    return std::min(next, now + poll_interval);
}

}  // namespace muster
