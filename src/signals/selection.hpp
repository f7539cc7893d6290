#pragma once

#include <optional>

#include "signals/layout.hpp"

namespace muster::signals {

// The links that a phrase such as "main left", "side walk" or "7" stands for. Nothing if it holds a word that means
// nothing at this junction.
std::optional<LinkSet> select(const Layout& layout, std::string_view phrase);

std::string selection_advice(const Layout& layout);

}  // namespace muster::signals
