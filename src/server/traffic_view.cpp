#include "server/traffic_view.hpp"

#include <algorithm>

#include "live.pb.h"

namespace muster {
namespace {

// About 1,000 bytes in each exchange, which a trainee's share of the network has room for.
Rows nearest(const Rows& movers, Vec3 focus_m) {
    constexpr std::size_t most = 100;
    constexpr double sight_m = 300;
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t row = 0; row < movers.size() && movers.width > 2; ++row) {
        const double away_m = norm(Point(movers[row][1], movers[row][2]) / 100.0 - Point(focus_m));
        if (movers[row][0] != 0 && away_m < sight_m) ranked.emplace_back(away_m, row);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), most));
    Rows near{movers.width, std::vector<std::int32_t>(movers.values.size())};
    for (const auto& [away_m, row] : ranked) std::ranges::copy(movers[row], &near.values[row * movers.width]);
    return near;
}

}  // namespace

void TrafficView::update(const StreetFrame& frame, std::optional<Vec3> focus_m, wire::Traffic& message) {
    for (std::size_t i = 0; i < frame.signals.size() && frame.signals.width > 1; ++i) {
        const std::span<const std::int32_t> row = frame.signals[i];
        if (i < signals_.size() && std::ranges::equal(row, signals_[i])) continue;
        const std::size_t picture = static_cast<std::size_t>(row[0]) << 3U | static_cast<std::size_t>(row[1] & 7);
        for (const std::size_t byte : {i, i >> 8U, picture, picture >> 8U})
            message.mutable_signals()->push_back(static_cast<char>(byte & 0xffU));
    }
    signals_ = frame.signals;
    const auto send = [](RowsView& view, const Rows& rows, auto field) {
        if (view.lacks(rows)) view.update(rows, rows.size(), *field());
    };
    send(spelled_, frame.spelled, [&] { return message.mutable_spelled(); });
    send(movers_, focus_m ? nearest(frame.movers, *focus_m) : frame.movers, [&] { return message.mutable_movers(); });
    send(cars_, frame.cars, [&] { return message.mutable_cars(); });
    send(visitors_, focus_m ? nearest(frame.visitors, *focus_m) : frame.visitors,
         [&] { return message.mutable_visitors(); });
}

}  // namespace muster
