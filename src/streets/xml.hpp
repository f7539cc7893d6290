#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>

#include "core/diagnostics.hpp"

namespace muster::streets {

// `what` is "the network", say. Returns false after an error at `origin`.
bool parse_xml(std::string_view bytes, std::string_view what, pugi::xml_document& document, Origin origin,
               Diagnostics& diagnostics);

// Without comments, entities and `include` elements, by which SUMO's programs would open other files.
std::string plain_xml(pugi::xml_document& document);

}  // namespace muster::streets
