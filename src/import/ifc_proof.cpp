// Builds the plan, and mends or leaves out each part that is refused, so that no one part fails an import.

#include <fmt/core.h>

#include "building/building.hpp"
#include "import/ifc_works.hpp"

namespace muster::ifc {
namespace {

constexpr int most_rounds = 12;

// The first fault of each part, by the line of its origin.
using Faults = std::map<int, InputError>;

Faults faults_in(const Plan& plan) {
    Diagnostics diagnostics;
    const Building building = construct(plan, diagnostics);
    Faults faults;
    for (const InputError& error : diagnostics.errors) faults.emplace(error.origin.line, error);
    std::set<std::string> exits;
    for (const FloorPlan& floor : plan.floors) {
        for (const DoorPlan& door : floor.doors) {
            if (door.exit) exits.insert(door.id);
        }
    }
    // A door that has lost one of its rooms must not pass for a way out.
    for (const Opening& door : building.openings) {
        if (door.exit != none<ExitId> && !door.on_stair && !exits.contains(door.id))
            faults.emplace(door.origin.line,
                           InputError{door.origin, fmt::format("door '{}' has lost a room", door.id)});
    }
    return faults;
}

bool narrow(double& width_m, int attempt) {
    const double narrower_m = std::round((attempt == 1 ? width_m - 0.1 : 0.7 * width_m) * 100) / 100;
    if (attempt > 2 || narrower_m < 0.45) return false;
    width_m = narrower_m;
    return true;
}

// Each of these returns false if there is nothing more to try.
bool mend(DoorPlan& door, int attempt) { return narrow(door.width_m, attempt); }
bool mend(WindowPlan& window, int attempt) { return narrow(window.width_m, attempt); }
bool mend(StairPlan& /*stair*/, int /*attempt*/) { return false; }

bool mend(RoomPlan& room, int attempt) {
    if (attempt > 2) return false;
    if (attempt == 2) room.voids.clear();
    Region holes;
    for (const Ring& hole : room.holes) holes.push_back(polygon_of(hole));
    const Region pieces = grow(subtract({polygon_of(room.outline)}, holes), -0.015 * attempt);
    if (pieces.empty()) return false;
    const Polygon& largest = *std::ranges::max_element(pieces, {}, [](const Polygon& piece) { return area(piece); });
    room.outline = largest.outline;
    room.holes = largest.holes;
    return true;
}

class Mender {
public:
    explicit Mender(Ledger& ledger) : ledger_(ledger) {}

    // False if no fault was of a part that it knows.
    bool mend_all(Plan& plan, const Faults& faults) {
        changed_ = false;
        for (FloorPlan& floor : plan.floors) sift(floor.rooms, "room", faults);
        if (changed_) {  // what else is wrong may only follow from the rooms
            forget_lost_rooms(plan);
            return true;
        }
        for (FloorPlan& floor : plan.floors) {
            sift(floor.doors, "door", faults);
            sift(floor.windows, "window", faults);
            changed_ |= std::erase_if(floor.obstacles,
                                      [&](const ObstaclePlan& o) { return faults.contains(o.origin.line); }) > 0;
        }
        sift(plan.stairs, "stair", faults);
        return changed_;
    }

    void report_mended() {
        for (const auto& [line, part] : attempts_) {
            if (part.count > 0) ledger_.guessed(part.noun, "made smaller to fit", part.id);
        }
    }

private:
    struct Attempts {
        std::string noun;
        std::string id;
        int count = 0;
    };

    template <class Part>
    void sift(std::vector<Part>& parts, const std::string& kind, const Faults& faults) {
        std::vector<Part> kept;
        for (Part& part : parts) {
            if (const auto fault = faults.find(part.origin.line); fault != faults.end()) {
                changed_ = true;
                const std::string noun = part.id.starts_with("doorway") ? "doorway" : kind;
                Attempts& attempts = attempts_.try_emplace(part.origin.line, Attempts{noun, part.id}).first->second;
                if (!mend(part, ++attempts.count)) {
                    attempts.count = 0;
                    ledger_.left_out(noun, "that the plan cannot take", fault->second.cause);
                    continue;
                }
            }
            kept.push_back(std::move(part));
        }
        parts = std::move(kept);
    }

    static void forget_lost_rooms(Plan& plan) {
        std::set<std::string> ids;
        for (const FloorPlan& floor : plan.floors) {
            for (const RoomPlan& room : floor.rooms) ids.insert(room.id);
        }
        for (FloorPlan& floor : plan.floors) {
            for (RoomPlan& room : floor.rooms)
                std::erase_if(room.open_to, [&](const std::string& id) { return !ids.contains(id); });
        }
    }

    Ledger& ledger_;
    std::map<int, Attempts> attempts_;
    bool changed_ = false;
};

}  // namespace

bool prove(Plan& plan, Ledger& ledger, Findings& findings) {
    Mender mender(ledger);
    Faults faults = faults_in(plan);
    for (int round = 0; !faults.empty() && round < most_rounds && mender.mend_all(plan, faults); ++round)
        faults = faults_in(plan);
    mender.report_mended();
    for (const auto& [line, fault] : faults)
        findings.diagnostics.error(fault.origin, fault.cause, "export fewer storeys at once, or mend the model there");
    return faults.empty();
}

}  // namespace muster::ifc
