#pragma once

#include <optional>
#include <string>
#include <string_view>

// A network inside a scenario, as a data URL of gzip.
namespace muster::streets {

bool is_packed(std::string_view network);
std::string packed(std::string_view xml);
std::optional<std::string> unpacked(std::string_view url);

// Bytes that are no gzip stay as they are. Nothing if they are damaged, or unpack to more than a network may have.
std::optional<std::string> gunzipped(std::string bytes);

}  // namespace muster::streets
