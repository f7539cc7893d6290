#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "server/http.hpp"

namespace muster {

struct SiteNews {
    enum class Health : std::uint8_t { well, silent, left };
    std::string name;
    bool hosts = false;
    Health health = Health::well;
    std::uint32_t trainees = 0;
    bool operator==(const SiteNews&) const = default;
};

struct FederationNews {
    std::string name;
    std::string host;
    SiteNews own;
    std::vector<SiteNews> others;
    bool rti_lost = false;
    bool host_lost = false;
    bool operator==(const FederationNews&) const = default;
};

struct DisCounts {  // of packets
    std::uint64_t sent = 0;
    std::uint64_t unsent = 0;
    std::uint64_t received = 0;
    std::uint64_t malformed = 0;
};

// What a server's links to other sites and simulators tell it, and ask of it.
struct Ties {
    std::optional<FederationNews> federation;
    std::optional<DisCounts> dis;

    bool starts_together = false;  // so `start` only sets `starting`, and the link begins the drill
    bool starting = false;
    std::vector<Reply> awaiting_start;
    std::optional<Tick> held_at;  // under time management, which admits no trainees: no step is taken from this tick
};

}  // namespace muster
