#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

namespace muster {

// A DXF file as GDAL is given it, and what GDAL would not tell of it.
struct DxfText {
    std::string text;  // ASCII DXF in UTF-8: the blocks and entities that draw lines or texts, and nothing else
    std::optional<double> unit_m;
    std::set<std::string> hidden_layers;  // frozen or switched off, in lower case
    std::set<std::string> references;     // blocks that stand for another file
    std::map<std::string, int> unread;    // kinds of entity that may hold parts of the building, with their counts
};

// Takes ASCII in any code page, and binary. Nothing, and an error at `file`, if it is damaged or cut short.
std::optional<DxfText> plain_dxf(std::string_view bytes, Origin file, Diagnostics& diagnostics);

// Removes from a DxfText's text the entities that hold these lines, counted from 1, and returns their kinds.
std::vector<std::string> remove_entities_at(std::string& text, const std::set<std::size_t>& lines);

}  // namespace muster
