#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/study_results.hpp"

namespace muster {

// All that a study takes from one run.
struct RunRecord {
    struct Exit {
        std::string id;
        std::vector<Tick> out;  // when each of its people got out
    };
    struct Queue {
        Landmark where;
        double queuing_s = 0;
        std::uint32_t longest = 0;
        float peak_density = 0;
    };
    struct Crush {  // dangerous density in one room or stair
        PlaceId place{};
        FloorId floor{};
        Point at{0};
        float peak_density = 0;
        Tick lasted = 0;
    };
    struct Left {
        PlaceId place{};
        FloorId floor{};
        std::uint32_t people = 0;
    };

    RunFigures figures;
    std::vector<Exit> exits;
    std::vector<DensityCell> peaks;
    std::vector<Queue> queues;
    std::vector<Crush> crushes;
    std::vector<Left> left;
    RunFire fire;
};

// Only the build that packed these bytes can unpack them.
std::string pack(RunRecord record);
RunRecord unpack(std::string_view bytes);

}  // namespace muster
