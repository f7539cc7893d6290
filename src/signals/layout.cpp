#include "signals/layout.hpp"

#include <fmt/core.h>

#include <array>

namespace muster::signals {

std::string Layout::describe(std::size_t link) const {
    constexpr std::array turns{"straight on", "turning left", "turning right", "turning back"};
    const Link& about = links.at(link);
    if (about.crossing) return fmt::format("crossing {} (beside the {} road)", link, about.main ? "main" : "side");
    return fmt::format("movement {} ({}, from the {})", link, turns.at(static_cast<std::size_t>(about.turn)),
                       approaches.at(about.approach).compass);
}

Picture all_red(const Layout& layout) { return green_for(layout, {}); }

Picture green_for(const Layout& layout, const LinkSet& links) {
    Picture picture(layout.links.size(), 'r');
    for (std::size_t i = 0; i < picture.size(); ++i) {
        if (links[i]) picture[i] = 'G';
    }
    return with_give_way(layout, std::move(picture));
}

Picture with_give_way(const Layout& layout, Picture picture) {
    const Picture wanted = picture;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i] != 'G' || layout.links[i].gives_way.none()) continue;
        for (std::size_t j = 0; j < wanted.size(); ++j) {
            if (!layout.links[i].gives_way[j] || !is_going(wanted[j], layout.links[j].crossing)) continue;
            if (wanted[j] == 'G' || !layout.links[j].gives_way[i]) picture[i] = 'g';
        }
    }
    return picture;
}

Picture in_sumo_letters(const Layout& layout, Picture picture) {
    for (std::size_t i = 0; i < picture.size(); ++i) {
        char& letter = picture[i];
        if (layout.links[i].crossing) {
            if (letter == 'R' || letter == 'F') letter = 'r';
        } else if (letter == 'R' || letter == 'F') {
            letter = letter == 'R' ? 's' : 'g';
        }
    }
    return picture;
}

}  // namespace muster::signals
