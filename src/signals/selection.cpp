#include "signals/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace muster::signals {
namespace {

// Nothing if the word is unknown.
std::optional<bool> matches(const Layout& layout, const Link& link, std::string_view word) {
    const Approach* from = link.crossing ? nullptr : &layout.approaches.at(link.approach);
    if (word == "traffic" || word == "walk") return true;
    if (word == "main" || word == "side") return link.main == (word == "main");
    if (word == "main-a" || word == "main-b" || word == "side-a" || word == "side-b")
        return link.main == word.starts_with("main") && link.second == word.ends_with('b');
    if (word == "straight") return link.turn == Turn::straight;
    if (word == "left") return link.turn == Turn::left;
    if (word == "right") return link.turn == Turn::right;
    if (word == "across") return link.across;
    if (word == "north" || word == "east" || word == "south" || word == "west")
        return from != nullptr && from->compass == word;
    if (std::ranges::count(layout.approaches, word, &Approach::edge) == 0) return std::nullopt;
    return from != nullptr && from->edge == word;
}

}  // namespace

std::optional<LinkSet> select(const Layout& layout, std::string_view phrase) {
    LinkSet chosen;
    std::size_t number = 0;
    if (std::from_chars(phrase.begin(), phrase.end(), number).ptr == phrase.end() && number < layout.links.size())
        return layout.links[number].used ? std::optional(chosen.set(number)) : std::nullopt;

    bool walks = false;
    chosen.set();
    for (std::size_t start = 0; (start = phrase.find_first_not_of(' ', start)) != std::string_view::npos;) {
        const std::string_view word = phrase.substr(start, phrase.find(' ', start) - start);
        start += word.size();
        walks = walks || word == "walk";
        for (std::size_t i = 0; i < layout.links.size(); ++i) {
            if (!layout.links[i].used) continue;
            const std::optional<bool> match = matches(layout, layout.links[i], word);
            if (!match) return std::nullopt;
            if (!*match) chosen.reset(i);
        }
    }
    for (std::size_t i = 0; i < most_links; ++i) {
        if (i >= layout.links.size() || !layout.links[i].used || layout.links[i].crossing != walks) chosen.reset(i);
    }
    return chosen;
}

std::string selection_advice(const Layout& layout) {
    return fmt::format(
        "give a movement's number from 0 to {}, the id of an edge that leads in, or words such as 'main', 'side left', "
        "'north' or 'main walk'",
        layout.links.size() - 1);
}

}  // namespace muster::signals
