// The parts of a .net.xml that Muster needs, as SUMO's "SUMO Road Networks" describes them.

#include <fmt/core.h>

#include <set>
#include <stdexcept>

#include "core/limits.hpp"
#include "schema/text.hpp"
#include "streets/junctions.hpp"
#include "streets/xml.hpp"

namespace muster::streets {
namespace {

using pugi::xml_node;
using schema::quoted;
using signals::Turn;

constexpr double usual_width_m = 3.2;

struct Broken : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::string_view text_of(xml_node node, const char* name) { return node.attribute(name).value(); }

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0; (start = text.find_first_not_of(separator, start)) != std::string_view::npos;) {
        words.push_back(text.substr(start, text.find(separator, start) - start));
        start += words.back().size();
    }
    return words;
}

double number_in(std::string_view text, xml_node node, const char* name) {
    const std::optional<double> number = schema::parse_decimal(text);
    if (number && std::abs(*number) <= limits::coordinate_m) return *number;
    throw Broken(
        fmt::format("a {} {} has {} for its '{}'", node.name(), quoted(text_of(node, "id")), quoted(text), name));
}

double number_of(xml_node node, const char* name, std::optional<double> otherwise = std::nullopt) {
    return otherwise && node.attribute(name).empty() ? *otherwise : number_in(text_of(node, name), node, name);
}

Line points_of(xml_node node, const char* name) {
    Line line;
    for (const std::string_view point : split(text_of(node, name), ' ')) {
        std::vector<std::string_view> parts = split(point, ',');
        parts.resize(2);
        line.emplace_back(number_in(parts[0], node, name), number_in(parts[1], node, name));
    }
    return line;
}

bool allows(xml_node lane, std::string_view user) {
    const auto lists = [&](const char* name) {
        const std::vector<std::string_view> words = split(text_of(lane, name), ' ');
        return std::ranges::count(words, user) + std::ranges::count(words, "all") > 0;
    };
    return text_of(lane, "allow").empty() ? !lists("disallow") : lists("allow");
}

class NetworkReader {
public:
    Network read(xml_node root) {
        network_.left_hand = root.attribute("lefthand").as_bool();
        network_.copyright = root.attribute(map_mark).value();
        network_.from_a_map = !network_.copyright.empty();
        network_.projection = text_of(root.child("location"), "projParameter");
        const Line offset = points_of(root.child("location"), "netOffset");
        if (!offset.empty()) network_.projection_offset = offset.front();
        for (const xml_node edge : root.children("edge")) add_road(edge);
        for (const xml_node logic : root.children("tlLogic")) add_signal(logic);
        for (const xml_node connection : root.children("connection")) add_connection(connection);
        std::vector<Junction> junctions;
        for (const xml_node junction : root.children("junction")) {
            if (text_of(junction, "type") != "internal") junctions.push_back(junction_of(junction));
        }
        lay_out_signals(network_, junctions);
        network_.move({});
        return std::move(network_);
    }

private:
    void add_road(xml_node edge) {
        const std::string_view function = text_of(edge, "function");
        if (function == "connector") return;
        using enum Road::Kind;
        Road road{std::string(text_of(edge, "id")),
                  std::string(text_of(edge, "name")),
                  function == "internal"      ? internal
                  : function == "crossing"    ? crossing
                  : function == "walkingarea" ? walking_area
                                              : street,
                  std::string(text_of(edge, "from")),
                  std::string(text_of(edge, "to")),
                  edge.attribute("priority").as_int()};
        road.crosses = fmt::format(" {} ", text_of(edge, "crossingEdges"));
        const auto id = id_at<RoadId>(network_.roads.size());
        for (const xml_node lane : edge.children("lane")) {
            Lane made{std::string(text_of(lane, "id")),
                      id,
                      points_of(lane, "shape"),
                      number_of(lane, "width", usual_width_m),
                      std::max(number_of(lane, "length"), 0.1),
                      std::max(number_of(lane, "speed"), 0.1),
                      allows(lane, "passenger"),
                      allows(lane, "emergency"),
                      allows(lane, "pedestrian"),
                      allows(lane, "bicycle")};
            if (made.shape.empty()) throw Broken(fmt::format("lane {} has no shape", quoted(made.id)));
            if (made.shape.size() == 1) made.shape.push_back(made.shape.front());
            road.lanes.push_back(lane_ids_[made.id] = network_.lanes.add(made));
        }
        if (road.lanes.empty()) throw Broken(fmt::format("edge {} has no lane", quoted(road.id)));
        if (!network_.road_ids.try_emplace(road.id, id).second)
            throw Broken(fmt::format("two edges have the id {}", quoted(road.id)));
        network_.roads.add(std::move(road));
    }

    // Of several programs for one signal, SUMO starts with the last.
    void add_signal(xml_node logic) {
        Signal signal{.layout = {std::string(text_of(logic, "id"))}, .type = std::string(text_of(logic, "type"))};
        signal.offset_s = schema::parse_decimal(text_of(logic, "offset")).value_or(0);
        for (const xml_node phase : logic.children("phase")) {
            signals::Phase made{std::string(text_of(phase, "state")), number_of(phase, "duration")};
            std::ranges::replace(made.letters, 'Y', 'y');
            if (signal.type != "static" && number_of(phase, "maxDur", 0) > number_of(phase, "minDur", made.seconds)) {
                made.seconds = number_of(phase, "minDur", made.seconds);
                made.most_s = std::min(number_of(phase, "maxDur"), longest_phase_s);
            }
            const bool even = signal.phases.empty() || signal.phases.front().letters.size() == made.letters.size();
            if (!even || made.letters.find_first_not_of("ruGgysoO") != std::string::npos || made.seconds < 0 ||
                made.seconds > longest_phase_s)
                throw Broken(
                    fmt::format("signal {} has the unusable phase {}", quoted(signal.layout.id), quoted(made.letters)));
            signal.phases.push_back(std::move(made));
        }
        const std::size_t links = signal.phases.empty() ? 0 : signal.phases.front().letters.size();
        if (links == 0 || links > signals::most_links) {
            throw Broken(fmt::format("signal {} has {} links, and one may have 1 to {}", quoted(signal.layout.id),
                                     links, signals::most_links));
        }
        signal.layout.links.resize(links);
        const auto [entry, is_new] =
            signal_ids_.try_emplace(signal.layout.id, id_at<SignalId>(network_.signals.size()));
        if (is_new) network_.signals.add({});
        network_.signals[entry->second] = std::move(signal);
    }

    LaneId lane_of(xml_node connection, const char* road, const char* lane) const {
        const auto found = network_.road_ids.find(text_of(connection, road));
        const std::size_t index = connection.attribute(lane).as_uint();
        if (found != network_.road_ids.end() && index < network_.roads[found->second].lanes.size())
            return network_.roads[found->second].lanes[index];
        throw Broken(fmt::format("a connection names lane {} of edge {}, which it does not have", index,
                                 quoted(text_of(connection, road))));
    }

    void add_connection(xml_node node) {
        const std::string direction = schema::lower_case(text_of(node, "dir"));
        const LaneId from = lane_of(node, "from", "fromLane");
        Connection connection{.to = lane_of(node, "to", "toLane"),
                              .turn = direction == "l"   ? Turn::left
                                      : direction == "r" ? Turn::right
                                      : direction == "t" ? Turn::back
                                                         : Turn::straight};
        if (const auto via = lane_ids_.find(text_of(node, "via")); via != lane_ids_.end()) connection.via = via->second;
        // A railway's signals have no `tlLogic`, and stay SUMO's.
        if (const auto signal = signal_ids_.find(text_of(node, "tl")); signal != signal_ids_.end()) {
            const int link = node.attribute("linkIndex").as_int(-1);
            if (link >= std::ssize(network_.signals[signal->second].layout.links))
                throw Broken(fmt::format("signal {} has no letter for its link {}", quoted(signal->first), link));
            if (link >= 0) connection.movement = {signal->second, static_cast<std::uint32_t>(link)};
        }
        network_.lanes[from].onward.push_back(connection);
    }

    Junction junction_of(xml_node node) {
        Junction junction;
        bool carriageway = false;
        for (const std::string_view id : split(text_of(node, "incLanes"), ' ')) {
            const auto lane = lane_ids_.find(id);
            if (lane == lane_ids_.end()) continue;
            junction.incoming.push_back(lane->second);
            carriageway = carriageway || network_.lanes[lane->second].cars;
        }
        for (const xml_node request : node.children("request"))
            junction.requests.push_back(
                {std::string(text_of(request, "response")), std::string(text_of(request, "foes"))});
        if (Line shape = points_of(node, "shape"); shape.size() > 2)
            network_.nodes.push_back({std::move(shape), carriageway});
        return junction;
    }

    static constexpr double longest_phase_s = 100'000;

    Network network_;
    std::map<std::string, LaneId, std::less<>> lane_ids_;
    std::map<std::string, SignalId, std::less<>> signal_ids_;
};

}  // namespace

std::optional<Network> read_network(std::string_view xml, Origin origin, Diagnostics& diagnostics) {
    pugi::xml_document document;
    if (!parse_xml(xml, "the network", document, origin, diagnostics)) return std::nullopt;
    const xml_node root = document.document_element();
    if (std::string_view(root.name()) != "net") {
        diagnostics.error(
            origin,
            fmt::format("the network begins with {}, and is neither SUMO's nor OpenStreetMap's", quoted(root.name())),
            "name a .net.xml, as netconvert and netedit write it, or an .osm file");
        return std::nullopt;
    }
    try {
        Network network = NetworkReader().read(root);
        const auto takes_cars = [&](const auto& entry) { return network.has_lane_for(entry.second, &Lane::cars); };
        if (std::ranges::none_of(network.road_ids, takes_cars)) {
            diagnostics.error(origin, "the network has no roads for cars",
                              "use an extract or a network with a street in it");
        } else if (std::max(network.bounds.size().x, network.bounds.size().y) > limits::network_size_m) {
            diagnostics.error(origin,
                              fmt::format("the network is more than {:g} km across", limits::network_size_m / 1000),
                              "cut it down, as with netconvert's --keep-edges.in-boundary");
        } else {
            return network;
        }
    } catch (const Broken& broken) {
        diagnostics.error(origin, fmt::format("the network is broken: {}", broken.what()),
                          "make it again with netconvert");
    }
    return std::nullopt;
}

}  // namespace muster::streets
