#include "server/rows_view.hpp"

#include <algorithm>

#include "live.pb.h"

namespace muster {

bool RowsView::update(const Rows& rows, std::size_t most_rows, wire::Rows& message) {
    if (known_.width != rows.width) known_ = {rows.width};
    known_.values.resize(rows.values.size());
    message.set_rows(static_cast<std::uint32_t>(rows.size()));
    message.set_width(rows.width);
    const std::size_t first = next_;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::size_t row = (first + i) % rows.size();
        if (std::ranges::equal(rows[row], known_[row])) continue;
        next_ = row;
        if (most_rows-- == 0) return true;
        message.add_changes(static_cast<std::int32_t>(row));
        for (std::size_t column = 0; column < rows.width; ++column) {
            std::int32_t& known = known_.values[row * rows.width + column];
            // It wraps round, as the client's sum does: a recording's values may be any.
            message.add_changes(static_cast<std::int32_t>(std::int64_t{rows[row][column]} - known));
            known = rows[row][column];
        }
    }
    return false;
}

bool FireView::update(const FireFrame& fire, bool whole, bool with_doses, wire::Fire& message) {
    struct Table {
        const Rows& rows;
        std::size_t share;
        wire::Rows* (wire::Fire::*field)();
    };
    const Rows nothing;
    const std::array<Table, 10> tables{{{fire.air, 24, &wire::Fire::mutable_air},
                                        {fire.flames, 12, &wire::Fire::mutable_flames},
                                        {fire.scorch, 6, &wire::Fire::mutable_scorch},
                                        {fire.items, 10, &wire::Fire::mutable_items},
                                        {fire.devices, 10, &wire::Fire::mutable_devices},
                                        {with_doses ? fire.doses : nothing, 30, &wire::Fire::mutable_doses},
                                        {fire.units, 8, &wire::Fire::mutable_units},
                                        {fire.puffs, 24, &wire::Fire::mutable_puffs},
                                        {with_doses ? fire.heads : nothing, 8, &wire::Fire::mutable_heads},
                                        {fire.training, 1, &wire::Fire::mutable_training}}};
    bool unfinished = false;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const auto& [rows, share, field] = tables.at(i);
        if (!tables_.at(i).lacks(rows)) continue;
        if (tables_.at(i).update(rows, whole ? rows.size() : share, *(message.*field)())) unfinished = true;
    }
    return unfinished;
}

}  // namespace muster
