#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace muster::mesh {

std::string to_base64(std::string_view bytes);

// Passes over white space. Nothing if there is any other stranger.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace muster::mesh
