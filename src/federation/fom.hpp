#pragma once

#include <filesystem>
#include <span>

#include "links/bytes.hpp"
#include "links/rpr.hpp"

// The classes of content/fom, and who uses which.
namespace muster::fom {

inline constexpr const char* site = "MusterSite";
inline constexpr const char* avatar = "MusterAvatar";
inline constexpr const char* scenario = "MusterScenario";
inline constexpr const char* picture = "MusterPicture";
inline constexpr const char* action = "MusterAction";
inline constexpr const char* notice = "MusterNotice";
inline constexpr const char* call = "MusterCall";
inline constexpr const char* answer = "MusterAnswer";

// What an action or a notice does to its page.
enum class Turn : std::uint8_t { says, opens, closes };

// An object's number is its entity's, or one of these.
inline constexpr std::uint32_t site_object = 0;
inline constexpr std::uint32_t first_avatar = 1U << 16U;

enum class Part : std::uint8_t { any, host, guest };
std::vector<links::RtiMessage> declarations(Part part);

// The files with which to create a federation, in their order. Throws BadInput if `rpr` is given and lacks one.
std::vector<std::string> modules(const std::filesystem::path& own, const std::filesystem::path& rpr);

template <class Number>
Number number_in(const links::RtiMessage& message, const char* name) {
    return links::ByteReader(links::value_of(message.values, name)).get<Number>();
}

links::RtiMessage page_message(const char* name, const std::string& at_site, std::uint32_t page, Turn turn,
                               std::string body = "");

bool is_for_the_host(const std::string& path);  // a call that a guest site passes on

}  // namespace muster::fom
