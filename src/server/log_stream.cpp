#include "server/log_stream.hpp"

#include <chrono>
#include <nlohmann/json.hpp>
#include <utility>

#include "drill/outside.hpp"
#include "record/street_results.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t most_outlets = 16;

Json entry(Tick tick, const std::string& kind) {
    const auto now = std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now().time_since_epoch());
    return {{"time_s", seconds_at(tick)}, {"unix_s", static_cast<double>(now.count()) / 1e6}, {"kind", kind}};
}

std::string line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

}  // namespace

void LogStream::add(std::shared_ptr<Outlet> outlet, const LiveDrill& drill) {
    pour(drill);
    if (outlets_.size() == most_outlets) outlets_.erase(outlets_.begin());
    outlet->send(line(entry(drill.world().tick, "listening")));
    outlets_.push_back(std::move(outlet));
}

void LogStream::pour(const LiveDrill& drill) {
    const World& world = drill.world();
    std::string text;
    if (std::exchange(serial_, drill.serial()) != drill.serial()) {
        events_ = 0;
        text += line(entry(world.tick, "attempt"));
    }
    const std::size_t first = std::exchange(events_, drill.events().size());
    const bool has_stepped = std::exchange(tick_, world.tick) != world.tick;
    if (outlets_.empty()) return;
    for (const Event& event : std::span(drill.events()).subspan(first)) {
        Json json = entry(event.tick, event.kind);
        json["subject"] = event.subject;
        json["detail"] = event.detail;
        text += line(json);
    }
    const Rows cars = has_stepped && has_drivers(world) ? capture_streets(world).cars : Rows{};
    for (std::size_t i = 0; i < cars.size(); ++i) {
        Json json = entry(world.tick, "car");
        for (const auto& [name, cell] : car_cells(cars[i], world.terrain.building().origin_m)) {
            const std::optional<double> number = schema::parse_decimal(cell);
            json[name] = number ? Json::parse(cell) : cell.empty() ? Json() : Json(cell);
        }
        text += line(json);
    }
    if (!text.empty())
        std::erase_if(outlets_, [&](const std::shared_ptr<Outlet>& outlet) { return !outlet->send(text); });
}

}  // namespace muster
