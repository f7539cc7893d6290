#include "streets/junctions.hpp"

#include <set>
#include <tuple>

namespace muster::streets {
namespace {

using signals::Layout;
using signals::Link;
using signals::Turn;

// A connection under a signal.
struct Stream {
    LaneId from{};
    Connection connection;
    bool crossing = false;
    Point heading{1, 0};
};

Point heading_at_end(const Lane& lane) { return pose_along(lane.shape, length_of(lane.shape) - 3).heading; }

std::string_view compass_of(Point heading) {
    if (std::abs(heading.x) > std::abs(heading.y)) return heading.x > 0 ? "west" : "east";
    return heading.y > 0 ? "south" : "north";
}

Road::Kind kind_of(const Network& network, LaneId lane) { return network.roads[network.lanes[lane].road].kind; }

// In the order of the junction's requests.
std::vector<Stream> streams_of(const Network& network, const Junction& junction) {
    std::vector<Stream> streams;
    for (const LaneId from : junction.incoming) {
        for (const Connection& connection : network.lanes[from].onward) {
            const bool crossing = kind_of(network, connection.to) == Road::Kind::crossing;
            const bool on_foot = kind_of(network, from) == Road::Kind::walking_area ||
                                 kind_of(network, connection.to) == Road::Kind::walking_area;
            if (on_foot && !crossing) continue;
            streams.push_back(
                {from, connection, crossing, heading_at_end(network.lanes[crossing ? connection.to : from])});
        }
    }
    return streams;
}

class Surveyor {
public:
    explicit Surveyor(Network& network)
        : network_(network), streams_(network.signals.size()), nodes_(streams_.size()) {}

    void add_links(const std::vector<Stream>& streams) {
        std::set<SignalId> here;
        for (const Stream& stream : streams) {
            const Movement movement = stream.connection.movement;
            if (!movement) continue;
            add_link(stream, movement);
            if (here.insert(movement.signal).second) ++nodes_[index_of(movement.signal)];
        }
    }

    void add_foes(const std::vector<Stream>& streams, const Junction& junction) {
        const auto has = [](const std::string& digits, std::size_t link) {
            return link < digits.size() && digits[digits.size() - 1 - link] == '1';
        };
        const std::size_t count = std::min(streams.size(), junction.requests.size());
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const auto& [yields, foes] = junction.requests[i];
                const auto& [yielded_to, other_foes] = junction.requests[j];
                const Movement a = streams[i].connection.movement;
                const Movement b = streams[j].connection.movement;
                if (!a || a.signal != b.signal || a.link == b.link) continue;
                if (has(foes, j) || has(other_foes, i)) {
                    relate(streams[i], streams[j], has(yields, j), has(yielded_to, i));
                } else if (network_.from_a_map && streams[i].crossing != streams[j].crossing && paths_cut(a, b)) {
                    relate(streams[i], streams[j], streams[j].crossing, streams[i].crossing);
                }
            }
        }
    }

    void finish(SignalId id) {
        Signal& signal = network_.signals[id];
        const std::vector<Stream>& streams = streams_[index_of(id)];
        if (streams.empty()) return;
        const Point axis = main_axis(streams);
        Box box;
        for (const Stream& stream : streams) {
            const std::uint32_t index = stream.connection.movement.link;
            Link& link = signal.layout.links[index];
            link.main = std::abs(dot(stream.heading, axis)) >= std::abs(cross(axis, stream.heading));
            link.second = (link.main ? dot(stream.heading, axis) : cross(axis, stream.heading)) < 0;
            for (const Point p : signal.paths[index]) box.add(p);
            if (!link.crossing) add_onward(signal.layout.approaches[link.approach].onward, stream, 0);
        }
        signal.at = box.middle();
        for (const Stream& stream : streams) add_second_link(signal, stream);
    }

private:
    const Road& road_of(LaneId lane) const { return network_.roads[network_.lanes[lane].road]; }

    // Where a map has cycle tracks beside its roads, netconvert draws crossings over paths that it does not list as
    // foes.
    bool paths_cut(Movement a, Movement b) const {
        const Line& one = network_.signals[a.signal].paths[a.link];
        const Line& other = network_.signals[b.signal].paths[b.link];
        for (std::size_t i = 1; i < one.size(); ++i) {
            for (std::size_t j = 1; j < other.size(); ++j) {
                if (Edge{one[i - 1], one[i]}.crossing({other[j - 1], other[j]})) return true;
            }
        }
        return false;
    }

    void add_link(const Stream& stream, Movement movement) {
        Signal& signal = network_.signals[movement.signal];
        Layout& layout = signal.layout;
        streams_[index_of(movement.signal)].push_back(stream);
        Link& link = layout.links[movement.link];
        if (link.used && (link.crossing || stream.connection.turn != Turn::straight)) return;
        signal.paths.resize(layout.links.size());
        signal.paths[movement.link] = stream.crossing ? network_.lanes[stream.connection.to].shape
                                                      : path_of(network_, stream.from, stream.connection);
        link.used = true;
        link.crossing = stream.crossing;
        link.length_m = length_of(signal.paths[movement.link]);
        if (stream.crossing) {
            network_.lanes[stream.connection.to].crossing = movement;
            return;
        }
        link.turn = stream.connection.turn;
        link.across = link.turn == Turn::back || link.turn == (network_.left_hand ? Turn::right : Turn::left);
        link.speed_m_per_s = network_.lanes[stream.from].speed_m_per_s;
        const Road& road = road_of(stream.from);
        const auto known = std::ranges::find(layout.approaches, road.id, &signals::Approach::edge);
        link.approach = static_cast<std::uint32_t>(known - layout.approaches.begin());
        if (known == layout.approaches.end())
            layout.approaches.push_back({road.id, road.name, compass_of(stream.heading)});
    }

    // A crossing may have a second link, for those who come from its far end.
    void add_second_link(Signal& signal, const Stream& stream) const {
        if (!stream.crossing) return;
        const std::uint32_t first = stream.connection.movement.link;
        for (const Connection& back : network_.lanes[stream.connection.to].onward) {
            if (back.movement.signal != stream.connection.movement.signal) continue;
            if (signal.layout.links[back.movement.link].used) continue;
            signal.layout.links[back.movement.link] = signal.layout.links[first];
            signal.paths[back.movement.link] = signal.paths[first];
            for (Link& other : signal.layout.links) {
                other.conflicts[back.movement.link] = other.conflicts[first];
                other.gives_way[back.movement.link] = other.gives_way[first];
            }
        }
    }

    // As anywhere: a turn yields to the crossing that it turns into, and one across traffic to what comes the other
    // way.
    bool yields_by_rule(const Stream& a, const Stream& b, bool yields, bool is_yielded_to) const {
        const Layout& layout = network_.signals[a.connection.movement.signal].layout;
        if (a.crossing || a.connection.turn == Turn::straight) return false;
        if (b.crossing)
            return road_of(b.connection.to).crosses.find(' ' + road_of(a.from).id + ' ') == std::string::npos;
        if (dot(a.heading, b.heading) > -0.5) return false;
        return yields || (layout.links[a.connection.movement.link].across && !is_yielded_to);
    }

    // Where the rule is silent, as at skewed and joined junctions, the network's own program tells what may go
    // together. It is not believed of streams that plainly cross.
    bool yields_by_program(const Stream& a, const Stream& b, bool yields) const {
        const Signal& signal = network_.signals[a.connection.movement.signal];
        const bool simple = nodes_[index_of(a.connection.movement.signal)] == 1 && !network_.from_a_map;
        const bool square = simple && std::abs(dot(a.heading, b.heading)) < 0.3;
        const Link& link = signal.layout.links[a.connection.movement.link];
        if (a.crossing || (square && a.connection.turn == Turn::straight && b.connection.turn == Turn::straight))
            return false;
        return std::ranges::any_of(signal.phases, [&](const signals::Phase& phase) {
            const char own = phase.letters[a.connection.movement.link];
            const char other = phase.letters[b.connection.movement.link];
            if (own == 'g') return signals::is_green(other, b.crossing);
            return own == 'G' && other == 'G' && yields && !(simple && (b.crossing || (square && link.across)));
        });
    }

    void relate(const Stream& a, const Stream& b, bool a_yields, bool b_yields) {
        if (!a.crossing && !b.crossing && network_.lanes[a.from].road == network_.lanes[b.from].road) return;
        Layout& layout = network_.signals[a.connection.movement.signal].layout;
        const std::uint32_t i = a.connection.movement.link;
        const std::uint32_t j = b.connection.movement.link;
        bool first = yields_by_rule(a, b, a_yields, b_yields);
        bool second = yields_by_rule(b, a, b_yields, a_yields);
        if (!first && !second) {
            first = yields_by_program(a, b, a_yields);
            second = yields_by_program(b, a, b_yields);
        }
        if (first) layout.links[i].gives_way.set(j);
        if (second) layout.links[j].gives_way.set(i);
        if (first || second) return;
        layout.links[i].conflicts.set(j);
        layout.links[j].conflicts.set(i);
    }

    Point main_axis(const std::vector<Stream>& streams) const {
        const auto rank = [&](const Stream& stream) {
            const bool goes_on = !stream.crossing && stream.connection.turn == Turn::straight;
            const Road& road = road_of(stream.from);
            return std::tuple(network_.lanes[stream.from].cars, road.priority, goes_on, road.lanes.size());
        };
        return std::ranges::max_element(streams, {}, rank)->heading;
    }

    void add_onward(signals::LinkSet& links, const Stream& stream, int depth) const {
        constexpr int deepest = 3;
        constexpr double longest_inner_m = 60;
        links.set(stream.connection.movement.link);
        const Lane& next = network_.lanes[stream.connection.to];
        if (depth == deepest || next.length_m > longest_inner_m || stream.connection.turn == Turn::back) return;
        for (const Stream& other : streams_[index_of(stream.connection.movement.signal)]) {
            if (!other.crossing && network_.lanes[other.from].road == next.road) add_onward(links, other, depth + 1);
        }
    }

    Network& network_;
    std::vector<std::vector<Stream>> streams_;  // by signal
    std::vector<int> nodes_;
};

}  // namespace

void lay_out_signals(Network& network, const std::vector<Junction>& junctions) {
    Surveyor surveyor(network);
    for (const Junction& junction : junctions) surveyor.add_links(streams_of(network, junction));
    for (const Junction& junction : junctions) surveyor.add_foes(streams_of(network, junction), junction);
    for (const SignalId signal : network.signals.ids()) {
        network.signals[signal].paths.resize(network.signals[signal].layout.links.size());
        surveyor.finish(signal);
    }
}

Line path_of(const Network& network, LaneId from, const Connection& connection) {
    constexpr int most_pieces = 4;
    Line path{network.lanes[from].shape.back()};
    LaneId via = connection.via;
    for (int piece = 0; piece < most_pieces && via != none<LaneId>; ++piece) {
        const Lane& lane = network.lanes[via];
        path.insert(path.end(), lane.shape.begin() + 1, lane.shape.end() - 1);
        via = lane.onward.empty() ? none<LaneId> : lane.onward.front().via;
        if (via != none<LaneId>) path.push_back(lane.shape.back());
    }
    path.push_back(network.lanes[connection.to].shape.front());
    return path;
}

}  // namespace muster::streets
