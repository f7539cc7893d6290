#pragma once

#include "core/time.hpp"
#include "streets/routing.hpp"
#include "streets/vehicle.hpp"

// What a drill and SUMO tell each other. Positions are relative to the building's origin.
namespace muster::streets {

inline constexpr Tick exchange_ticks = 4;  // SUMO's step

struct Demand {
    double vehicles_per_hour = 0;
    double walkers_per_hour = 0;
};

struct Opening {          // of the exchange
    std::string network;  // packed
    Placement placement;
    Demand demand;
    std::uint64_t seed = 0;
};

// A vehicle or a pedestrian. Its slot is its own until it has been gone for a while.
struct Mover {
    std::uint32_t slot = 0;
    Kind kind = Kind::nothing;
    std::int32_t x_cm = 0;  // its middle
    std::int32_t y_cm = 0;
    std::int32_t heading = 0;  // in 1024ths of a turn, anticlockwise from the x axis
    std::int32_t speed_cm_per_s = 0;
    std::uint8_t lights = 0;
    std::uint8_t look = 0;  // chooses its colour

    Footprint footprint(double seconds_later = 0) const;
};

struct Orders {
    struct Dispatch {
        std::uint32_t unit = 0;
        Kind kind = Kind::fire_engine;
        Route route;
        double stop_m = 0;  // along its last road
    };
    std::vector<std::pair<SignalId, std::string>> lamps;  // those that have changed, in SUMO's letters
    std::vector<Dispatch> dispatches;
    std::vector<Mover> driven;           // all that trainees drive, with their ids as slots
    std::vector<Point> people;           // of the drill, on the carriageway or about to be
    std::vector<Point> watched;          // the drill is to be told of whatever is near these
    std::vector<std::uint32_t> crashed;  // slots
};

struct Report {
    struct Progress {
        std::uint32_t unit = 0;
        std::uint32_t slot = 0;
        bool arrived = false;
        std::vector<Movement> ahead;  // those that it will soon need, nearest first
    };
    std::string failure;       // why there will be no more traffic, if so
    std::uint64_t digest = 0;  // of `all`
    std::vector<Movement> detected;
    std::vector<Progress> units;
    std::vector<Mover> near;
    std::uint32_t jammed = 0;  // vehicles that SUMO has lifted out of a jam
    std::vector<Mover> all;    // only for the picture, and so not among a recording's inputs
};

inline constexpr double watched_m = 45;
// Ours: far enough to end a yellow, clear a crossing and let a queue move off before an engine comes at 60 km/h.
inline constexpr double preemption_m = 350;

std::int32_t heading_of(Point direction);

}  // namespace muster::streets
