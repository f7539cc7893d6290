#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace muster {

std::string to_base64(std::string_view bytes);

// Skips white space. Nothing if there is any other character outside RFC 4648's alphabet.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace muster
