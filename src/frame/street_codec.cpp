#include "frame/street_codec.hpp"

#include <set>

#include "core/maths.hpp"
#include "core/utf8.hpp"
#include "scene.pb.h"

namespace muster {
namespace {

using google::protobuf::RepeatedField;
using streets::Lane;
using streets::Network;
using streets::Road;
using WireLane = wire::Streets::Lane;

void write(const streets::Line& line, RepeatedField<float>& xy) {
    for (const Point p : line) {
        xy.Add(static_cast<float>(p.x));
        xy.Add(static_cast<float>(p.y));
    }
}

WireLane::Use use_of(const Lane& lane, const Road& road) {
    if (road.kind == Road::Kind::crossing) return WireLane::CROSSING;
    if (lane.cars || lane.engines) return WireLane::ROAD;
    return lane.walkers ? WireLane::PAVEMENT : lane.cycles ? WireLane::CYCLEWAY : WireLane::OTHER;
}

void write_lanes(const Network& network, wire::Streets& message) {
    std::set<std::pair<std::string_view, std::string_view>> ways;
    for (const Road& road : network.roads) ways.emplace(road.from, road.to);
    for (const streets::RoadId id : network.roads.ids()) {
        const Road& road = network.roads[id];
        if (road.kind == Road::Kind::internal) continue;
        if (road.kind == Road::Kind::walking_area) {
            write(network.lanes[road.lanes.front()].shape, *message.add_areas()->mutable_xy());
            continue;
        }
        for (const streets::LaneId each : road.lanes) {
            const Lane& lane = network.lanes[each];
            WireLane& told = *message.add_lanes();
            write(lane.shape, *told.mutable_xy());
            told.set_width(static_cast<float>(lane.width_m));
            told.set_use(use_of(lane, road));
            told.set_road(static_cast<std::uint32_t>(message.roads_size()));
            if (told.use() != WireLane::ROAD) continue;
            told.set_inner_line(each != road.lanes.back() ? 1 : ways.contains({road.to, road.from}) ? 2 : 0);
            for (const streets::Connection& connection : lane.onward) {
                if (!connection.movement || !network.lanes[connection.to].cars) continue;
                told.set_stop_line(true);
                told.set_turns(told.turns() | (1U << static_cast<unsigned>(connection.turn) & 7U));
            }
        }
        wire::Streets::Road& told = *message.add_roads();
        if (road.kind != Road::Kind::street) continue;
        told.set_id(road.id);
        told.set_name(road.name);
        told.set_drivable(network.has_lane_for(id, &Lane::engines));
    }
}

void write_signal(const streets::Signal& signal, const signals::Machine& machine, wire::Signal& message) {
    const signals::Layout& layout = signal.layout;
    message.set_id(layout.id);
    write({signal.at}, *message.mutable_at_xy());
    message.set_program(machine.program);
    for (const signals::State& state : machine.states) message.add_states(state.name);
    for (std::size_t i = 0; i < layout.links.size(); ++i) {
        wire::Signal::Movement& told = *message.add_movements();
        if (!layout.links[i].used) continue;
        write(signal.paths[i], *told.mutable_xy());
        told.set_crossing(layout.links[i].crossing);
        told.set_name(layout.describe(i));
        for (std::uint32_t other = 0; other < layout.links.size(); ++other) {
            if (layout.links[i].conflicts[other]) told.add_conflicts(other);
        }
    }
    for (const signals::Approach& approach : layout.approaches) {
        wire::Signal::Approach& told = *message.add_approaches();
        told.set_edge(approach.edge);
        told.set_name(approach.name);
        told.set_compass(std::string(approach.compass));
    }
    for (const auto& [picture, number] : machine.pictures) message.add_pictures(picture);
}

void write_head(const streets::Head& head, wire::Head& message) {
    for (const double value : {head.at.x, head.at.y, head.at.z}) message.add_at_xyz(static_cast<float>(value));
    message.set_facing(static_cast<float>(portable::angle(head.facing)));
    if (head.pole) write({*head.pole}, *message.mutable_pole_xy());
    message.set_for_walkers(head.for_walkers);
    for (const streets::Lamp& lamp : head.lamps) {
        wire::Head::Lamp& told = *message.add_lamps();
        told.set_colour(static_cast<wire::Head::Lamp::Colour>(lamp.colour));
        told.set_arrow(static_cast<wire::Head::Lamp::Arrow>(lamp.arrow));
        told.set_movement(lamp.link);
        if (lamp.beside) told.set_beside(*lamp.beside);
    }
}

void write_drive(const Network& network, const streets::Drive& drive, wire::Streets::Drive& message) {
    message.set_id(drive.plan.id);
    message.set_name(drive.plan.name);
    const streets::VehicleType& type = type_of(drive.plan.vehicle);
    wire::Vehicle& vehicle = *message.mutable_vehicle();
    vehicle.set_length(static_cast<float>(type.length_m));
    vehicle.set_width(static_cast<float>(type.width_m));
    vehicle.set_wheelbase(static_cast<float>(type.wheelbase_m));
    vehicle.set_pull(static_cast<float>(type.pull_m_per_s2));
    vehicle.set_power(static_cast<float>(type.power_w_per_kg));
    vehicle.set_braking(static_cast<float>(type.braking_m_per_s2));
    vehicle.set_grip(static_cast<float>(type.grip_m_per_s2));
    vehicle.set_top_speed(static_cast<float>(type.top_m_per_s));
    vehicle.set_tightest_turn(static_cast<float>(type.tightest_turn_m));
    vehicle.set_emergency(is_emergency(drive.plan.vehicle));
    if (!drive.trip) return;
    for (const streets::RoadId road : drive.trip->route) {
        const streets::Line& shape = network.lanes[network.kerb_lane(road)].shape;
        write(road == drive.trip->route.back() ? streets::Line{shape.front(), drive.trip->stop} : shape,
              *message.mutable_route_xy());
    }
}

}  // namespace

std::string encode_streets(const streets::Town& town) {
    const Network& network = town.network;
    wire::Scene scene;
    wire::Streets& message = *scene.mutable_streets();
    for (const streets::Node& node : network.nodes) {
        wire::Streets::Area& area = *message.add_areas();
        write(node.shape, *area.mutable_xy());
        area.set_carriageway(node.carriageway);
    }
    write_lanes(network, message);
    for (const streets::Neighbour& neighbour : town.neighbours) {
        wire::Streets::Neighbour& told = *message.add_neighbours();
        write(neighbour.outline, *told.mutable_xy());
        told.set_height(static_cast<float>(neighbour.height_m));
    }
    for (const streets::SignalId id : network.signals.ids())
        write_signal(network.signals[id], town.machines[id], *message.add_signals());
    for (const streets::Head& head : town.heads)
        write_head(head, *message.mutable_signals(static_cast<int>(head.signal))->add_heads());
    for (const streets::Drive& drive : town.drives) write_drive(network, drive, *message.add_drives());
    message.set_left_hand(network.left_hand);
    if (is_utf8(network.copyright)) message.set_copyright(network.copyright);
    write({network.bounds.low, network.bounds.high}, *message.mutable_bounds_xy());
    message.set_trials(static_cast<std::uint32_t>(town.trials.size()));
    return scene.SerializeAsString();
}

}  // namespace muster
