#pragma once

#include <optional>
#include <string>

#include "streets/traffic.hpp"

// The messages of proto/traffic.proto. Each `decode` gives nothing for damaged bytes.
namespace muster {

std::string encode_opening(const streets::Opening& opening);
std::optional<streets::Opening> decode_opening(const std::string& bytes);

std::string encode_orders(const streets::Orders& orders);
std::optional<streets::Orders> decode_orders(const std::string& bytes);

std::string encode_report(const streets::Report& report, bool with_all);
std::optional<streets::Report> decode_report(const std::string& bytes);

}  // namespace muster
