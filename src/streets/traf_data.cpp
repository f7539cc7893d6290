// The XML layout of the McMaster driving simulator (Roth, 2012). Its tags come in any letter case.

#include <fmt/core.h>

#include <numbers>

#include "core/maths.hpp"
#include "schema/text.hpp"
#include "signals/cycles.hpp"
#include "streets/heads.hpp"
#include "streets/routing.hpp"
#include "streets/sources.hpp"
#include "streets/xml.hpp"

namespace muster::streets {
namespace {

using pugi::xml_node;
using signals::Phase;

constexpr double green_s = 20;  // the layout holds no times
constexpr double clearance_s = 2;

std::string folded(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return schema::lower_case(text.substr(0, text.find_last_not_of(spaces) + 1));
}

std::vector<xml_node> children(xml_node node, std::string_view name) {
    std::vector<xml_node> found;
    for (const xml_node each : node.children()) {
        if (folded(each.name()) == name) found.push_back(each);
    }
    return found;
}

xml_node child(xml_node node, std::string_view name) {
    const std::vector<xml_node> found = children(node, name);
    return found.empty() ? xml_node() : found.front();
}

// Of an attribute, or else of a child.
std::string value(xml_node node, std::string_view name) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
        if (folded(attribute.name()) == name) return folded(attribute.value());
    }
    return folded(child(node, name).child_value());
}

// What a cell's lamps show to one movement. Its own arrow counts before the plain lamps.
char letter_in(xml_node state, signals::Turn turn) {
    constexpr std::array arrows{"straight", "left", "right", "left"};
    for (const std::string_view arrow : {arrows.at(static_cast<std::size_t>(turn)), "none"}) {
        std::map<std::string, std::string> lit;
        for (const xml_node lamp : children(state, "indicator")) {
            const std::string status = folded(lamp.child_value());
            const std::string own = value(lamp, "arr");
            if ((own.empty() ? "none" : own) == arrow && (status == "on" || status == "flashing"))
                lit[value(lamp, "col")] = status;
        }
        if (lit.contains("green")) return lit["green"] == "on" ? 'G' : 'F';
        if (lit.contains("yellow")) return lit.contains("red") ? 'u' : lit["yellow"] == "on" ? 'y' : 'o';
        if (lit.contains("red")) return lit["red"] == "on" ? 'r' : 'R';
    }
    return 'r';
}

class Intersection {
public:
    Intersection(xml_node node, Plan& plan, Diagnostics& diagnostics)
        : node_(node), plan_(plan), network_(*plan.map), diagnostics_(diagnostics) {}

    void take() {
        const std::optional<Point3> at = position_of(node_);
        if (!at) return;
        const auto away = [&](const Signal& signal) { return norm(signal.at - Point(*at)); };
        const auto nearest = std::ranges::min_element(network_.signals, {}, away);
        if (nearest == network_.signals.end() || away(*nearest) > 60)
            return refuse("is more than 60 m from any signal of the network",
                          "give the layout in the network's coordinates");
        signal_ = id_at<SignalId>(nearest - network_.signals.begin());
        for (const xml_node head : children(node_, "id")) take_head(head);
        if (heads_.empty() || std::ranges::count(plan_.junctions, layout().id, &signals::JunctionPlan::id) > 0) return;
        const std::vector<xml_node> cells = children(child(node_, "trafficmap"), "incell");
        signals::JunctionPlan junction{.origin = plan_.origin, .id = layout().id};
        if (cells.empty()) {
            junction.stages = stages();
        } else {
            std::vector<std::string> mended;
            signals::Program program = signals::program_of_phases(layout(), phases(cells), mended);
            junction.program = program.id = "layout-" + layout().id;
            plan_.programs.push_back(std::move(program));
            if (!mended.empty())
                diagnostics_.warn(plan_.origin, fmt::format("{} is mended: {}", subject(), mended.front()),
                                  "give it those states itself");
        }
        plan_.junctions.push_back(std::move(junction));
    }

private:
    struct Placed {
        std::string number;
        std::string group;
        LaneId lane{};
    };

    const signals::Layout& layout() const { return network_.signals[signal_].layout; }
    std::string subject() const {
        return fmt::format("intersection {} of the layout", schema::quoted(value(node_, "id")));
    }
    void refuse(std::string_view cause, std::string fix) {
        diagnostics_.error(plan_.origin, fmt::format("{} {}", subject(), cause), std::move(fix));
    }

    std::optional<Point3> position_of(xml_node owner) {
        const xml_node position = child(owner, "position");
        const std::optional<double> x = schema::parse_decimal(value(position, "x"));
        const std::optional<double> y = schema::parse_decimal(value(position, "y"));
        if (x && y) return Point3(*x, *y, schema::parse_decimal(value(position, "z")).value_or(0));
        refuse("has a position without numbers for X and Y",
               "give each intersection and head both, with decimal points");
        return std::nullopt;
    }

    // A heading of 0 lies along the y axis.
    void take_head(xml_node head) {
        const std::optional<Point3> at = position_of(head);
        if (!at) return;
        HeadPlan plan{plan_.origin, *at};
        std::optional<Point> facing;
        if (const std::optional<double> heading = schema::parse_decimal(value(head, "heading"))) {
            plan.facing_deg = std::fmod(*heading + 90, 360);
            facing = portable::direction(*plan.facing_deg * std::numbers::pi / 180);
        }
        plan_.heads.push_back(plan);
        const LaneId lane = lane_for_head(network_, Point(*at), facing);
        if (lane != none<LaneId>) heads_.push_back({value(head, "num"), value(head, "group"), lane});
    }

    // A lane without a head follows the first of its road that has one.
    template <class Visit>
    void each_link_of(const Placed& head, Visit visit) const {
        const RoadId road = network_.lanes[head.lane].road;
        const auto is_beside = [&](const Placed& other) { return network_.lanes[other.lane].road == road; };
        for (const LaneId lane : network_.roads[road].lanes) {
            const bool follows = std::ranges::count(heads_, lane, &Placed::lane) == 0 &&
                                 &*std::ranges::find_if(heads_, is_beside) == &head;
            for (const Connection& connection : network_.lanes[lane].onward) {
                if ((lane == head.lane || follows) && connection.movement.signal == signal_) visit(connection);
            }
        }
    }

    // Whatever has no head gets a stage after those that have.
    std::vector<signals::StagePlan> stages() const {
        std::map<std::pair<std::size_t, std::string>, signals::StagePlan> groups;
        signals::Names served;
        for (const Placed& head : heads_) {
            each_link_of(head, [&](const Connection& connection) {
                served.push_back(std::to_string(connection.movement.link));
                groups[{head.group.size(), head.group}].green.push_back(served.back());
            });
        }
        std::vector<signals::StagePlan> all;
        all.reserve(groups.size());
        for (auto& [group, stage] : groups) all.push_back(std::move(stage));
        for (signals::StagePlan& stage : signals::stages_in_turn(layout())) {
            std::erase_if(stage.green, [&](const std::string& link) { return std::ranges::count(served, link) > 0; });
            if (!stage.green.empty()) all.push_back(std::move(stage));
        }
        return all;
    }

    // A cell belongs to the head of its number, or if the numbers do not match, to the head at its place in the list.
    std::vector<Phase> phases(const std::vector<xml_node>& cells) const {
        const auto numbered = [&](xml_node cell) {
            return std::ranges::find(heads_, value(cell, "id"), &Placed::number);
        };
        const bool by_number =
            std::ranges::all_of(cells, [&](xml_node cell) { return numbered(cell) != heads_.end(); });
        std::map<double, Phase> states;
        for (std::size_t i = 0; i < cells.size() && (by_number || i < heads_.size()); ++i) {
            for (const xml_node state : children(cells[i], "state")) {
                const double number = schema::parse_decimal(value(state, "num")).value_or(0);
                Phase& phase = states.try_emplace(number, Phase{signals::all_red(layout())}).first->second;
                each_link_of(by_number ? *numbered(cells[i]) : heads_[i], [&](const Connection& connection) {
                    phase.letters[connection.movement.link] = letter_in(state, connection.turn);
                });
            }
        }
        std::vector<Phase> all;
        for (auto& [number, phase] : states) {
            const auto has = [&letters = phase.letters](const char* any) {
                return letters.find_first_of(any) != std::string::npos;
            };
            phase.seconds = has("y")                   ? signals::usual_yellow_s(layout())
                            : has("GFoR") && !has("u") ? green_s
                                                       : clearance_s;
            all.push_back(std::move(phase));
        }
        if (all.empty()) all.push_back({signals::all_red(layout()), clearance_s});
        return all;
    }

    xml_node node_;
    Plan& plan_;
    const Network& network_;
    Diagnostics& diagnostics_;
    SignalId signal_{};
    std::vector<Placed> heads_;
};

}  // namespace

void take_layout(std::string_view bytes, Plan& plan, Diagnostics& diagnostics) {
    pugi::xml_document document;
    if (!parse_xml(bytes, "the layout", document, plan.origin, diagnostics)) return;
    const std::vector<xml_node> intersections = children(child(document, "traf_data"), "intersection");
    if (intersections.empty())
        diagnostics.error(plan.origin, "the layout has no TRAF_DATA with an intersection in it",
                          "check that it is the right file");
    for (const xml_node node : intersections) Intersection(node, plan, diagnostics).take();
}

}  // namespace muster::streets
