#include "streets/sources.hpp"

#include <fmt/core.h>

#include <unordered_map>
#include <utility>

#include "building/polygon.hpp"
#include "core/child.hpp"
#include "core/limits.hpp"
#include "streets/junctions.hpp"
#include "streets/packing.hpp"
#include "streets/xml.hpp"

namespace muster::streets {
namespace {

using pugi::xml_node;

Point rounded(Point p) { return Point(std::round(p.x * 100), std::round(p.y * 100)) / 100.0; }

// The first five of netconvert's options are the usual ones for OpenStreetMap, so edges get the ids that netedit shows.
std::optional<std::string> converted(pugi::xml_document& map, const Plan& plan, Diagnostics& diagnostics) {
    Child netconvert{
        .arguments = {"netconvert", "--geometry.remove", "--junctions.join", "--tls.guess-signals",
                      "--tls.discard-simple", "--tls.join", "--sidewalks.guess", "--crossings.guess", "--walkingareas",
                      "--tls.allred.time=2", "--output.street-names", "--xml-validation=never", "--no-warnings",
                      "--osm-files=/dev/stdin", "--output-file=stdout"},
        .environment = {"LC_ALL=C"},
        .input = plain_xml(map),
        .package = "sumo",
        .seconds = 120,
        .output_bytes = limits::network_bytes,
        .less = "use a smaller extract: a square kilometre or two around the building is enough"};
    if (plan.left_hand) netconvert.arguments.emplace_back("--lefthand");
    const std::optional<ChildOutput> output = run_child(netconvert, plan.origin, diagnostics);
    if (!output) return std::nullopt;
    constexpr std::string_view last_tag = "</net>";
    const std::size_t start = output->out.find("<net ");
    const std::size_t end = output->out.rfind(last_tag);
    if (output->status == 0 && start < end && end != std::string::npos)
        return output->out.substr(start, end + last_tag.size() - start);
    const std::string_view said =
        std::string_view(output->errors).substr(std::min(output->errors.find("Error: "), output->errors.size()));
    if (said.starts_with("Error: No nodes") || said.starts_with("Error: No edges")) {
        diagnostics.error(plan.origin, "the map has no roads", "use an extract with a street in it");
    } else {
        diagnostics.error(plan.origin,
                          fmt::format("netconvert cannot use the map. {}", said.substr(0, said.find('\n'))),
                          "export the extract from OpenStreetMap again");
    }
    return std::nullopt;
}

void add_buildings(xml_node map, const Network& network, Plan& plan) {
    constexpr double storey_m = 3;
    std::unordered_map<long long, Point> nodes;
    for (const xml_node node : map.children("node")) {
        const std::optional<Point> at =
            projected(network, node.attribute("lat").as_double(), node.attribute("lon").as_double());
        if (at && network.bounds.grown(1000).contains(*at)) nodes[node.attribute("id").as_llong()] = rounded(*at);
    }
    const auto tag = [](xml_node owner, const char* key) {
        return owner.find_child_by_attribute("tag", "k", key).attribute("v");
    };
    std::unordered_map<long long, xml_node> wholes;  // of ways that are the outline of a building with courtyards
    for (const xml_node relation : map.children("relation")) {
        for (const xml_node member : relation.children("member")) {
            const bool outer = std::string_view(member.attribute("role").value()) == "outer";
            if (outer && !tag(relation, "building").empty()) wholes[member.attribute("ref").as_llong()] = relation;
        }
    }
    for (const xml_node way : map.children("way")) {
        const auto whole = wholes.find(way.attribute("id").as_llong());
        const xml_node owner = whole == wholes.end() ? way : whole->second;
        const std::string_view kind = tag(owner, "building").value();
        if (kind.empty() || kind == "no" || kind == "roof" || tag(owner, "layer").as_int() < 0) continue;
        Ring outline;
        for (const xml_node corner : way.children("nd")) {
            if (const auto at = nodes.find(corner.attribute("ref").as_llong()); at != nodes.end())
                outline.push_back(at->second);
        }
        if (outline.size() < 4 || outline.front() != outline.back()) continue;
        outline.pop_back();
        if (std::abs(signed_area(outline)) < 4 || plan.neighbours.size() == limits::obstacles) continue;
        const double guess_m =
            storey_m * tag(owner, "building:levels").as_double(std::abs(signed_area(outline)) < 60 ? 1 : 3);
        const double height_m = tag(owner, "height").as_double(guess_m);
        plan.neighbours.push_back({std::move(outline), height_m >= 2 ? std::min(height_m, 1000.0) : storey_m});
    }
}

bool place_by_latitude(Plan& plan, Diagnostics& diagnostics) {
    const Point given = *std::exchange(plan.latitude_longitude, std::nullopt);
    const std::optional<Point> at = projected(*plan.map, given.x, given.y);
    if (at && plan.map->bounds.grown(1000).contains(*at)) {
        plan.at = rounded(*at);
        return true;
    }
    diagnostics.error(plan.origin,
                      at ? "'lat_lon' lies outside the network"
                         : "the network is not projected by UTM, so 'lat_lon' means nothing in it",
                      at ? "give the latitude first, and both in decimal degrees" : "give 'at' in its own coordinates");
    return false;
}

}  // namespace

bool take_network(std::string bytes, Plan& plan, Diagnostics& diagnostics) {
    std::optional<std::string> xml = is_packed(bytes) ? unpacked(bytes) : gunzipped(std::move(bytes));
    if (!xml) {
        diagnostics.error(
            plan.origin,
            fmt::format("the network's gzip is damaged, or unpacks to more than {} MB", limits::network_bytes >> 20U),
            "copy it again, or use a smaller one");
        return false;
    }
    pugi::xml_document map;
    pugi::xml_document made;
    if (!parse_xml(*xml, "the network", map, plan.origin, diagnostics)) return false;
    const bool from_a_map = std::string_view(map.document_element().name()) == "osm";
    if (from_a_map) {
        xml = converted(map, plan, diagnostics);
        if (!xml || !parse_xml(*xml, "what netconvert made", made, plan.origin, diagnostics)) return false;
        const std::string_view owner = map.document_element().attribute("copyright").value();
        const bool is_others = !owner.empty() && owner.find("OpenStreetMap") == std::string_view::npos;
        made.document_element().append_attribute(map_mark) = is_others ? owner.data() : "OpenStreetMap contributors";
    }
    const std::string plain = plain_xml(from_a_map ? made : map);
    std::optional<Network> network = read_network(plain, plan.origin, diagnostics);
    if (!network) return false;
    if (from_a_map) add_buildings(map.document_element(), *network, plan);
    plan.network = packed(plain);
    plan.map = std::make_shared<const Network>(std::move(*network));
    return !plan.latitude_longitude || place_by_latitude(plan, diagnostics);
}

}  // namespace muster::streets
