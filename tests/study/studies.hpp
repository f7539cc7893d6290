#pragma once

#include <stdexcept>
#include <string>

#include "record/sandbox.hpp"
#include "study/running.hpp"

namespace muster {

// An office with a narrow door to a hall, which has an exit at either end. Add `people` to it.
inline const std::string two_exits = R"(muster: 1
building:
  floors:
    - id: ground
      rooms: [{id: office, rect: [0, 0, 8, 6]}, {id: hall, rect: [0, 6.2, 20, 10]}]
      doors:
        - {id: inner, at: [4, 6.1], width: 0.8}
        - {id: west, at: [0, 8], width: 2}
        - {id: east, at: [20, 8], width: 2}
)";

inline const std::string few_staff = "people: [{id: staff, room: office, count: 4, delay: {uniform: [0, 5]}}]\n";

inline Study planned(const StudyRequest& request) {
    Diagnostics diagnostics;
    std::optional<Study> study = plan_study(request, diagnostics);
    if (!study) throw std::runtime_error(describe("scenario", diagnostics.errors));
    return std::move(*study);
}

inline StudyResults studied(const StudyRequest& request) {
    const Study study = planned(request);
    const Sandbox folder;
    Journal journal(folder / "", study.signature, study.run_count());
    do_runs(study, journal, 1, [](std::size_t /*finished*/) {});
    return sum_up(study, journal);
}

}  // namespace muster
