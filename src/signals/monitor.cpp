#include "signals/monitor.hpp"

#include <fmt/core.h>

#include <utility>

namespace muster::signals {

Monitor::Monitor(Picture first)
    : last_(std::move(first)), yellow_from_(last_.size(), never), stopped_(last_.size(), never) {}

std::optional<Monitor::Fault> Monitor::watch(const Layout& layout, const Intervals& least, CheckSet waived,
                                             const Picture& picture, Tick tick) {
    const Picture before = std::exchange(last_, picture);
    const std::vector<Link>& links = layout.links;
    std::optional<Fault> fault;
    const auto matters = [&](Check check) { return !waived.has(check) && (!fault || check < fault->check); };

    for (std::size_t i = 0; i < links.size(); ++i) {
        const bool crossing = links[i].crossing;
        if (is_going(before[i], crossing) && !is_going(picture[i], crossing)) stopped_[i] = tick;
        if (crossing || !links[i].used) continue;
        if (is_green(before[i], false)) yellow_from_[i] = tick;
        if (yellow_from_[i] == never || picture[i] == 'y') continue;
        const Tick lasted = tick - std::exchange(yellow_from_[i], never);
        if (means_stop(picture[i]) && lasted < least.yellow && matters(Check::yellow)) {
            fault = {Check::yellow, fmt::format("{} had {:g} s of yellow, and needs {:g} s", layout.describe(i),
                                                seconds_at(lasted), seconds_at(least.yellow))};
        }
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (!is_going(picture[i], links[i].crossing)) continue;
        const bool starts = !is_going(before[i], links[i].crossing);
        for (std::size_t j = 0; j < links.size(); ++j) {
            if (!links[i].conflicts[j]) continue;
            if ((is_going(picture[j], links[j].crossing) || picture[j] == 'O') && matters(Check::conflict))
                fault = {Check::conflict,
                         fmt::format("{} and {} could go together", layout.describe(i), layout.describe(j))};
            const Tick needed = links[j].crossing ? least.crossing[j] : least.clearance;
            if (starts && stopped_[j] != never && tick - stopped_[j] < needed && matters(Check::clearance)) {
                fault = {Check::clearance,
                         fmt::format("{} started {:g} s after {} stopped, and that needs {:g} s", layout.describe(i),
                                     seconds_at(tick - stopped_[j]), layout.describe(j), seconds_at(needed))};
            }
        }
    }
    return fault;
}

}  // namespace muster::signals
