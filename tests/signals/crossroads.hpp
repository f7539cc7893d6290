#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>
#include <stdexcept>

#include "signals/check.hpp"
#include "signals/keys.hpp"

// A junction without a network, and programs fitted to it.
namespace muster::signals {

// The main road comes from the west and the east, and the side road from the south and the north. Each of the four has
// a way straight on and a turn across traffic, which are links 2a and 2a + 1. People walk beside the main road by link
// 8, and beside the side road by link 9.
inline Layout crossroads() {
    Layout layout{.id = "x", .links = std::vector<Link>(10)};
    for (const char* compass : {"west", "east", "south", "north"}) layout.approaches.push_back({compass, "", compass});
    for (std::uint32_t i = 0; i < 10; ++i) {
        Link& link = layout.links[i];
        link = {.used = true, .crossing = i >= 8, .main = i < 4 || i == 8, .speed_m_per_s = 13.9, .length_m = 8};
        if (link.crossing) continue;
        link.across = i % 2 == 1;
        link.turn = link.across ? Turn::left : Turn::straight;
        link.second = i / 2 % 2 == 1;
        link.approach = i / 2;
        if (link.across) link.gives_way.set((i ^ 2U) - 1).set(link.main ? 8 : 9);
        layout.approaches[link.approach].onward.set(i);
    }
    for (std::size_t i = 0; i < 10; ++i) {
        for (std::size_t j = 0; j < 10; ++j)
            layout.links[i].conflicts[j] = layout.links[i].main != layout.links[j].main && (i < 8 || j < 8);
    }
    return layout;
}

// The main road alone, with one crossing over it.
inline Layout lone_crossing() {
    Layout layout = crossroads();
    for (const std::size_t gone : {1, 3, 4, 5, 6, 7, 8}) {
        layout.links[gone] = {};
        for (Link& link : layout.links) link.conflicts.reset(gone);
    }
    layout.approaches.resize(2);
    for (Approach& approach : layout.approaches) approach.onward &= LinkSet(0b101);
    return layout;
}

inline std::string shipped(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream("content/signals/" + name + ".yaml").rdbuf();
    return text.str();
}

inline std::optional<Machine> checked(const std::string& text, Diagnostics& diagnostics,
                                      const JunctionPlan& junction = {}, const Layout& layout = crossroads()) {
    const std::optional<Program> program = read_program(text, diagnostics);
    std::optional<Machine> machine = program ? fit(*program, junction, layout, diagnostics) : std::nullopt;
    return machine && Checker().check(*machine, diagnostics) ? machine : std::nullopt;
}

inline Machine machine_of(const std::string& text, const JunctionPlan& junction = {},
                          const Layout& layout = crossroads()) {
    Diagnostics diagnostics;
    std::optional<Machine> machine = checked(text, diagnostics, junction, layout);
    if (!machine) throw std::invalid_argument(describe("the test's program", diagnostics.errors));
    return std::move(*machine);
}

}  // namespace muster::signals
