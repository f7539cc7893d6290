#pragma once

#include "signals/machine.hpp"

// The pictures of a junction that has been taken out of its program, and those on the way there and back.
namespace muster::signals {

Picture preempted_for(const Layout& layout, std::size_t approach);
Picture night_flashing(const Layout& layout);  // yellow for the main road, and red for the side road
Picture fault_flashing(const Layout& layout);  // red for all
Picture darkness(const Layout& layout);
Picture shown_in(const Machine& machine, const State& state);  // by itself, without the other rings

Picture ending(const Layout& layout, Picture picture);     // yellow for all that moves, and flashing for who walks
Picture preparing(const Layout& layout, Picture picture);  // red and yellow for all that is about to move

// Adds all of the above to the pictures of a program.
std::vector<Picture> with_passages(const Machine& machine, std::vector<Picture> pictures);

}  // namespace muster::signals
