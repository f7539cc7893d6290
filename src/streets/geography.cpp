#include <charconv>
#include <numbers>

#include "core/maths.hpp"
#include "streets/sources.hpp"

namespace muster::streets {
namespace {

int zone_of(const std::string& projection, std::size_t key_at) {
    int zone = 0;
    std::from_chars(projection.data() + key_at + 6, projection.data() + projection.size(), zone);
    return std::clamp(zone, 0, 60);
}

}  // namespace

// The transverse Mercator series on WGS 84, good to a millimetre within a zone.
// Source: Snyder, "Map projections: a working manual", USGS Professional Paper 1395, 1987, equations 8-9 to 8-15.
std::optional<Point> projected(const Network& network, double latitude_deg, double longitude_deg) {
    const std::string& projection = network.projection;
    const std::size_t zone_at = projection.find("+zone=");
    if (projection.find("+proj=utm") == std::string::npos || zone_at == std::string::npos) return std::nullopt;
    const int zone = zone_of(projection, zone_at);

    constexpr double radius_m = 6'378'137;
    constexpr double flattening = 1 / 298.257223563;
    constexpr double e2 = flattening * (2 - flattening);
    constexpr double e4 = e2 * e2;
    constexpr double e6 = e4 * e2;
    constexpr double second_e2 = e2 / (1 - e2);
    constexpr double scale = 0.9996;
    const double phi = std::clamp(latitude_deg, -89.0, 89.0) * std::numbers::pi / 180;
    const auto sine = [&](int times) { return portable::direction(times * phi).y; };
    const double cosine = portable::direction(phi).x;
    const double n = radius_m / std::sqrt(1 - e2 * sine(1) * sine(1));
    const double t = sine(1) * sine(1) / (cosine * cosine);
    const double c = second_e2 * cosine * cosine;
    const double a = (longitude_deg - (6 * zone - 183)) * std::numbers::pi / 180 * cosine;
    const double a2 = a * a;
    const double arc_m = radius_m * ((1 - e2 / 4 - 3 * e4 / 64 - 5 * e6 / 256) * phi -
                                     (3 * e2 / 8 + 3 * e4 / 32 + 45 * e6 / 1024) * sine(2) +
                                     (15 * e4 / 256 + 45 * e6 / 1024) * sine(4) - 35 * e6 / 3072 * sine(6));
    const double east =
        n * a * (1 + a2 * ((1 - t + c) / 6 + a2 * (5 - 18 * t + t * t + 72 * c - 58 * second_e2) / 120));
    const double north = arc_m + n * sine(1) / cosine * a2 *
                                     (0.5 + a2 * ((5 - t + 9 * c + 4 * c * c) / 24 +
                                                  a2 * (61 - 58 * t + t * t + 600 * c - 330 * second_e2) / 720));
    const Point false_origin(500'000, projection.find("+south") == std::string::npos ? 0 : 1e7);
    return Point(east, north) * scale + false_origin + network.projection_offset;
}

// Each round corrects the guess by its miss, and leaves under a twentieth of that.
std::optional<Point> unprojected(const Network& network, Point at) {
    constexpr double degree_m = 111'200;
    constexpr int rounds = 20;
    const std::size_t zone_at = network.projection.find("+zone=");
    if (zone_at == std::string::npos) return std::nullopt;
    Point guess(0, 6 * zone_of(network.projection, zone_at) - 183);
    for (int round = 0; round < rounds; ++round) {
        const std::optional<Point> reached = projected(network, guess.x, guess.y);
        if (!reached) return std::nullopt;
        const Point miss_deg = (at - *reached) / degree_m;
        guess.x = std::clamp(guess.x + miss_deg.y, -85.0, 85.0);
        guess.y += miss_deg.x / portable::direction(guess.x * std::numbers::pi / 180).x;
    }
    const bool found = norm(projected(network, guess.x, guess.y).value_or(Point(0)) - at) < 0.01;
    return found ? std::optional(guess) : std::nullopt;
}

}  // namespace muster::streets
