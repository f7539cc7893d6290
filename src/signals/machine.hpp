#pragma once

#include <compare>
#include <map>
#include <optional>

#include "core/time.hpp"
#include "signals/layout.hpp"
#include "signals/program.hpp"

// A program, fitted to one junction.
namespace muster::signals {

inline constexpr std::size_t most_rings = 8;
inline constexpr std::size_t most_groups = 64;
using GroupSet = std::uint64_t;
using StateId = std::uint16_t;
using Config = std::array<StateId, most_rings>;  // the state of each ring

// The floor of the MUTCD, which the UK and Germany share.
inline constexpr double least_yellow_s = 3;

struct Transition {
    StateId to = 0;
    Tick after = 1;
    Tick at = never;
    std::optional<GroupSet> called;
    GroupSet uncalled = 0;
    GroupSet idle = 0;
    std::optional<GroupSet> busy;
    std::vector<std::vector<StateId>> with;  // for each ring that it waits for, the states that will do

    bool suits(GroupSet calls, GroupSet detected) const {
        return (!called || (*called & calls) != 0) && (uncalled & calls) == 0 && (idle & detected) == 0 &&
               (!busy || (*busy & detected) != 0);
    }
    auto operator<=>(const Transition&) const = default;
};

struct State {
    Origin origin;
    std::string name;
    std::uint8_t ring = 0;
    Picture picture;  // with a space for each link that it says nothing of
    std::vector<Transition> transitions;
};

// How long each kind of movement gets to leave the junction.
struct Intervals {
    Tick yellow = 0;
    Tick clearance = 0;          // from the end of a yellow to a conflicting green
    std::vector<Tick> crossing;  // by link: from the end of its walk to a conflicting green
};

class CheckSet {
public:
    CheckSet() = default;
    explicit CheckSet(const std::vector<Check>& checks) {
        for (const Check check : checks) bits_ |= 1U << static_cast<unsigned>(check);
    }
    bool has(Check check) const { return (bits_ >> static_cast<unsigned>(check) & 1U) != 0; }
    CheckSet operator|(CheckSet other) const {
        other.bits_ |= bits_;
        return other;
    }
    unsigned bits() const { return bits_; }

private:
    unsigned bits_ = 0;
};

struct Machine {
    Layout layout;
    Origin origin;
    std::string program;
    std::vector<State> states;
    std::size_t rings = 0;
    Config start{};
    std::vector<LinkSet> groups;
    Tick cycle = 0;  // 0 if it has none
    Tick offset = 0;
    Tick gap = 0;
    Tick red_yellow = 0;
    Intervals least;  // that the check and the monitor allow
    Intervals usual;  // that preemption and overrides keep: never less than those, or than the program's own
    CheckSet waived;
    std::map<Picture, std::uint16_t> pictures;  // all that it can come to show, numbered; filled in by the check

    Picture picture_of(const Config& config) const;
    GroupSet groups_of(const LinkSet& links) const;
};

// Nothing after an error, whose origin is the program's unless the junction is to blame.
std::optional<Machine> fit(const Program& program, const JunctionPlan& junction, const Layout& layout,
                           Diagnostics& diagnostics);

double usual_yellow_s(const Layout& layout);
double crossing_s(const Link& link);

// Where rings disagree on a link, green outranks yellow, which outranks giving way, and all outrank red.
void overlay(Picture& picture, const Picture& part);

}  // namespace muster::signals
