#include "signals/passage.hpp"

#include <algorithm>

namespace muster::signals {
namespace {

Picture without_crossings(const Layout& layout, char main, char side) {
    Picture picture;
    for (const Link& link : layout.links) picture += link.crossing ? 'o' : link.main ? main : side;
    return picture;
}

}  // namespace

Picture preempted_for(const Layout& layout, std::size_t approach) {
    LinkSet links;
    for (const bool own : {true, false}) {
        for (std::size_t i = 0; i < layout.links.size(); ++i) {
            const Link& link = layout.links[i];
            const bool wanted = layout.approaches.at(approach).onward[i] && (link.approach == approach) == own;
            if (wanted && (link.conflicts & links).none()) links.set(i);
        }
    }
    return green_for(layout, links);
}

Picture night_flashing(const Layout& layout) { return without_crossings(layout, 'o', 'R'); }
Picture fault_flashing(const Layout& layout) { return without_crossings(layout, 'R', 'R'); }
Picture darkness(const Layout& layout) { return without_crossings(layout, 'O', 'O'); }

Picture shown_in(const Machine& machine, const State& state) {
    Picture picture = state.picture;
    std::ranges::replace(picture, ' ', 'r');
    return with_give_way(machine.layout, std::move(picture));
}

Picture ending(const Layout& layout, Picture picture) {
    for (std::size_t i = 0; i < picture.size(); ++i) {
        char& letter = picture[i];
        if (layout.links[i].crossing) {
            letter = is_green(letter, true) || letter == 'R' || letter == 'F' ? 'R' : 'r';
        } else {
            letter = is_green(letter, false) ? 'y' : 'r';
        }
    }
    return picture;
}

Picture preparing(const Layout& layout, Picture picture) {
    for (std::size_t i = 0; i < picture.size(); ++i)
        picture[i] = !layout.links[i].crossing && is_green(picture[i], false) ? 'u' : 'r';
    return picture;
}

std::vector<Picture> with_passages(const Machine& machine, std::vector<Picture> pictures) {
    const Layout& layout = machine.layout;
    pictures.insert(pictures.end(),
                    {all_red(layout), night_flashing(layout), fault_flashing(layout), darkness(layout)});
    for (std::size_t i = 0; i < layout.approaches.size(); ++i) pictures.push_back(preempted_for(layout, i));
    for (const State& state : machine.states) pictures.push_back(shown_in(machine, state));
    for (std::size_t i = pictures.size(); i-- > 0;) {
        pictures.push_back(ending(layout, pictures[i]));
        if (machine.red_yellow > 0) pictures.push_back(preparing(layout, pictures[i]));
    }
    return pictures;
}

}  // namespace muster::signals
