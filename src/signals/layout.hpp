#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// What a signalised junction is made of, and what it can show.
namespace muster::signals {

inline constexpr std::size_t most_links = 256;
using LinkSet = std::bitset<most_links>;

enum class Turn : std::uint8_t { straight, left, right, back };

// One movement: from a lane to another, or over a crossing. Its index is SUMO's `linkIndex`.
struct Link {
    bool used = false;  // a network may leave gaps among the indices
    bool crossing = false;
    Turn turn = Turn::straight;
    bool across = false;         // it turns across oncoming traffic
    bool main = false;           // it comes from the main road, or as a crossing runs beside it
    bool second = false;         // it comes from the second of its road's two directions
    std::uint32_t approach = 0;  // unless it is a crossing
    double speed_m_per_s = 0;    // of its approach
    double length_m = 0;
    LinkSet gives_way;  // the movements that it meets, and may have green with if it yields
    LinkSet conflicts;  // those that it may never have green with
};

struct Approach {
    std::string edge;
    std::string name;          // of its street
    std::string_view compass;  // where it comes from
    LinkSet onward;            // its links, and those of the same junction that lie just beyond them
};

struct Layout {
    std::string id;
    std::vector<Link> links;
    std::vector<Approach> approaches;

    std::string describe(std::size_t link) const;  // "movement 3 (turning left, from the north)"
};

// A picture has a letter for each link. They are SUMO's, with R for flashing red and F for flashing green:
// r red, u red and yellow, G green, g green but give way, y yellow, s stop and then turn, o flashing yellow, O dark.
using Picture = std::string;
inline constexpr std::string_view aspect_letters = "ruGgysoORF";

// On a crossing, flashing green means that it is too late to set off.
constexpr bool is_green(char letter, bool crossing) {
    return letter == 'G' || letter == 'g' || (letter == 'F' && !crossing);
}
constexpr bool is_going(char letter, bool crossing) {
    return is_green(letter, crossing) || (letter == 'y' && !crossing);
}
constexpr bool means_stop(char letter) { return letter == 'r' || letter == 'u' || letter == 'R' || letter == 's'; }
constexpr bool is_served(char letter, bool crossing) {
    return is_green(letter, crossing) || letter == 'o' || letter == 'O' ||
           (!crossing && (letter == 'R' || letter == 's'));
}

Picture all_red(const Layout& layout);
Picture green_for(const Layout& layout, const LinkSet& links);  // red for all else
Picture with_give_way(const Layout& layout, Picture picture);   // G becomes g where it meets what it yields to
Picture in_sumo_letters(const Layout& layout, Picture picture);

}  // namespace muster::signals
