#include "streets/xml.hpp"

#include <fmt/core.h>

#include <sstream>

#include "schema/text.hpp"

namespace muster::streets {

bool parse_xml(std::string_view bytes, std::string_view what, pugi::xml_document& document, Origin origin,
               Diagnostics& diagnostics) {
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    if (result) return true;
    if (bytes.substr(0, 40).find("OSMHeader") != std::string_view::npos) {
        diagnostics.error(origin, fmt::format("{} is OpenStreetMap's PBF, and only its XML is read", what),
                          "convert it, as with: osmium cat town.osm.pbf -o town.osm");
    } else if (result.status == pugi::status_no_document_element) {
        diagnostics.error(origin, fmt::format("{} is {}", what, bytes.empty() ? "empty" : "not XML"),
                          "check that it is the right file, and that all of it has been copied");
    } else {
        const auto offset = std::min(static_cast<std::size_t>(result.offset), bytes.size());
        diagnostics.error(origin,
                          fmt::format("{} is broken at its line {}: {}", what, schema::line_at(bytes, offset),
                                      schema::lower_case(result.description())),
                          "if it was cut short, copy it again; or else make it again");
    }
    return false;
}

std::string plain_xml(pugi::xml_document& document) {
    std::vector<pugi::xml_node> includes;
    for (const pugi::xpath_node& found : document.select_nodes("//*[local-name() = 'include']"))
        includes.insert(includes.begin(), found.node());
    for (const pugi::xml_node& node : includes) node.parent().remove_child(node);
    std::ostringstream text;
    document.save(text, "", pugi::format_raw, pugi::encoding_utf8);
    return std::move(text).str();
}

}  // namespace muster::streets
