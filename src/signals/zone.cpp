#include "signals/zone.hpp"

#include <algorithm>
#include <functional>

namespace muster::signals {
namespace {

Zone::Ticks sum(Zone::Ticks a, Zone::Ticks b) {
    return a == Zone::unbounded || b == Zone::unbounded ? Zone::unbounded : a + b;
}

}  // namespace

Zone::Zone(std::size_t clocks) : size_(clocks + 1), bounds_(size_ * size_) {}

bool Zone::includes(const Zone& other) const {
    return std::ranges::equal(bounds_, other.bounds_, std::greater_equal());
}

bool Zone::tighten(std::size_t i, std::size_t j, Ticks bound) {
    if (bound >= at(i, j)) return true;
    if (sum(at(j, i), bound) < 0) return false;
    for (std::size_t from = 0; from < size_; ++from) {
        const Ticks there = sum(at(from, i), bound);
        for (std::size_t to = 0; to < size_; ++to) at(from, to) = std::min(at(from, to), sum(there, at(j, to)));
    }
    return true;
}

void Zone::pass_a_tick() {
    for (std::size_t clock = 1; clock < size_; ++clock) {
        at(clock, 0) = sum(at(clock, 0), 1);
        --at(0, clock);
    }
}

void Zone::pass_any_time() {
    for (std::size_t clock = 1; clock < size_; ++clock) at(clock, 0) = unbounded;
}

void Zone::reset(std::size_t clock) {
    for (std::size_t other = 0; other < size_; ++other) {
        at(clock, other) = at(0, other);
        at(other, clock) = at(other, 0);
    }
    at(clock, clock) = 0;
}

void Zone::forget(std::size_t clock) {
    for (std::size_t other = 0; other < size_; ++other) {
        at(clock, other) = unbounded;
        at(other, clock) = at(other, 0);
    }
    at(clock, clock) = 0;
}

// Behrmann, Bouyer, Larsen and Pelanek, "Lower and upper bounds in zone based abstractions of timed automata", 2004.
void Zone::blur(const std::vector<Ticks>& limits) {
    std::vector<bool> past(size_);
    for (std::size_t clock = 1; clock < size_; ++clock) past[clock] = least(clock) > limits[clock];
    for (std::size_t i = 0; i < size_; ++i) {
        for (std::size_t j = 0; j < size_; ++j) {
            if (i == j) continue;
            if (i == 0 && past[j]) at(i, j) = -limits[j] - 1;
            if (i != 0 && (at(i, j) > limits[i] || past[i] || past[j])) at(i, j) = unbounded;
        }
    }
    for (std::size_t via = 0; via < size_; ++via) {
        for (std::size_t i = 0; i < size_; ++i) {
            for (std::size_t j = 0; j < size_; ++j) at(i, j) = std::min(at(i, j), sum(at(i, via), at(via, j)));
        }
    }
}

}  // namespace muster::signals
