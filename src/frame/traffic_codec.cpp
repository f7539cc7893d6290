#include "frame/traffic_codec.hpp"

#include "traffic.pb.h"

namespace muster {
namespace {

using google::protobuf::RepeatedField;
using streets::Kind;
using streets::Movement;
using streets::Mover;

constexpr int mover_numbers = 8;

Kind kind_of(std::uint32_t number) {
    return number < streets::vehicle_types.size() ? static_cast<Kind>(number) : Kind::nothing;
}

void write(const std::vector<Mover>& movers, RepeatedField<std::int32_t>& numbers) {
    for (const Mover& m : movers) {
        const std::array<std::int32_t, mover_numbers> row{static_cast<std::int32_t>(m.slot),
                                                          static_cast<std::int32_t>(m.kind),
                                                          m.x_cm,
                                                          m.y_cm,
                                                          m.heading,
                                                          m.speed_cm_per_s,
                                                          m.lights,
                                                          m.look};
        numbers.Add(row.begin(), row.end());
    }
}

std::vector<Mover> movers_in(const RepeatedField<std::int32_t>& n) {
    std::vector<Mover> movers;
    for (int i = 0; i + mover_numbers <= n.size(); i += mover_numbers) {
        movers.push_back({static_cast<std::uint32_t>(n[i]), kind_of(n[i + 1]), n[i + 2], n[i + 3], n[i + 4], n[i + 5],
                          static_cast<std::uint8_t>(n[i + 6]), static_cast<std::uint8_t>(n[i + 7])});
    }
    return movers;
}

void write(const std::vector<Point>& points, RepeatedField<double>& xy) {
    for (const Point p : points) {
        xy.Add(p.x);
        xy.Add(p.y);
    }
}

std::vector<Point> points_in(const RepeatedField<double>& xy) {
    std::vector<Point> points;
    for (int i = 0; i + 1 < xy.size(); i += 2) points.emplace_back(xy[i], xy[i + 1]);
    return points;
}

void write(const std::vector<Movement>& movements, RepeatedField<std::uint32_t>& numbers) {
    for (const Movement movement : movements)
        numbers.Add(index_of(movement.signal) * signals::most_links + movement.link);
}

std::vector<Movement> movements_in(const RepeatedField<std::uint32_t>& numbers) {
    std::vector<Movement> movements;
    for (const std::uint32_t number : numbers)
        movements.push_back({id_at<streets::SignalId>(number / signals::most_links),
                             static_cast<std::uint32_t>(number % signals::most_links)});
    return movements;
}

}  // namespace

std::string encode_opening(const streets::Opening& opening) {
    traffic::Opening message;
    message.set_network(opening.network);
    write(std::vector{opening.placement.origin, opening.placement.axis}, *message.mutable_placement());
    message.set_vehicles_per_hour(opening.demand.vehicles_per_hour);
    message.set_walkers_per_hour(opening.demand.walkers_per_hour);
    message.set_seed(opening.seed);
    return message.SerializeAsString();
}

std::optional<streets::Opening> decode_opening(const std::string& bytes) {
    traffic::Opening message;
    if (!message.ParseFromString(bytes) || message.placement_size() != 4) return std::nullopt;
    const std::vector<Point> placement = points_in(message.placement());
    return streets::Opening{message.network(),
                            {placement[0], placement[1]},
                            {message.vehicles_per_hour(), message.walkers_per_hour()},
                            message.seed()};
}

std::string encode_orders(const streets::Orders& orders) {
    traffic::Orders message;
    for (const auto& [signal, letters] : orders.lamps) {
        message.add_signals(index_of(signal));
        message.add_letters(letters);
    }
    for (const streets::Orders::Dispatch& dispatch : orders.dispatches) {
        traffic::Orders::Dispatch& told = *message.add_dispatches();
        told.set_unit(dispatch.unit);
        told.set_kind(static_cast<std::uint32_t>(dispatch.kind));
        for (const streets::RoadId road : dispatch.route) told.add_route(index_of(road));
        told.set_stop(dispatch.stop_m);
    }
    write(orders.driven, *message.mutable_driven());
    write(orders.people, *message.mutable_people_xy());
    write(orders.watched, *message.mutable_watched_xy());
    message.mutable_crashed()->Add(orders.crashed.begin(), orders.crashed.end());
    return message.SerializeAsString();
}

std::optional<streets::Orders> decode_orders(const std::string& bytes) {
    traffic::Orders message;
    if (!message.ParseFromString(bytes) || message.signals_size() != message.letters_size()) return std::nullopt;
    streets::Orders orders{.driven = movers_in(message.driven()),
                           .people = points_in(message.people_xy()),
                           .watched = points_in(message.watched_xy()),
                           .crashed = {message.crashed().begin(), message.crashed().end()}};
    for (int i = 0; i < message.signals_size(); ++i)
        orders.lamps.emplace_back(streets::SignalId{message.signals(i)}, message.letters(i));
    for (const traffic::Orders::Dispatch& told : message.dispatches()) {
        orders.dispatches.push_back({told.unit(), kind_of(told.kind()), {}, told.stop()});
        for (const std::uint32_t road : told.route()) orders.dispatches.back().route.push_back(streets::RoadId{road});
    }
    return orders;
}

std::string encode_report(const streets::Report& report, bool with_all) {
    traffic::Report message;
    message.set_failure(report.failure);
    message.set_digest(report.digest);
    write(report.detected, *message.mutable_detected());
    for (const streets::Report::Progress& unit : report.units) {
        traffic::Report::Progress& told = *message.add_units();
        told.set_unit(unit.unit);
        told.set_slot(unit.slot);
        told.set_arrived(unit.arrived);
        write(unit.ahead, *told.mutable_ahead());
    }
    write(report.near, *message.mutable_near());
    message.set_jammed(report.jammed);
    if (with_all) write(report.all, *message.mutable_all());
    return message.SerializeAsString();
}

std::optional<streets::Report> decode_report(const std::string& bytes) {
    traffic::Report message;
    if (!message.ParseFromString(bytes)) return std::nullopt;
    streets::Report report{message.failure(),         message.digest(), movements_in(message.detected()), {},
                           movers_in(message.near()), message.jammed(), movers_in(message.all())};
    for (const traffic::Report::Progress& told : message.units())
        report.units.push_back({told.unit(), told.slot(), told.arrived(), movements_in(told.ahead())});
    return report;
}

}  // namespace muster
