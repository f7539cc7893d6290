#include "import/ifc_works.hpp"

#include <fmt/core.h>

namespace muster::ifc {

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void Ledger::guessed(std::string_view noun, std::string_view what, std::string name) {
    add(Findings::Remark::Kind::guessed, noun, what, std::move(name));
}

void Ledger::left_out(std::string_view noun, std::string_view why, std::string name) {
    add(Findings::Remark::Kind::left_out, noun, why, std::move(name));
}

void Ledger::add(Findings::Remark::Kind kind, std::string_view noun, std::string_view text, std::string name) {
    auto line = std::ranges::find_if(lines_, [&](const Line& l) { return l.noun == noun && l.text == text; });
    if (line == lines_.end()) line = lines_.insert(line, {kind, std::string(noun), std::string(text), {}});
    line->names.push_back(std::move(name));
}

void Ledger::write(Findings& findings) const {
    constexpr std::size_t most_named = 8;
    for (const Line& line : lines_) {
        std::string text = fmt::format("{} {}", counted(line.names.size(), line.noun), line.text);
        for (std::size_t i = 0; i < std::min(line.names.size(), most_named); ++i)
            text += (i == 0 ? ": " : "; ") + line.names[i];
        if (line.names.size() > most_named) text += fmt::format("; and {} more", line.names.size() - most_named);
        findings.remarks.push_back({line.kind, std::move(text)});
    }
}

Works::Works(const Site& given, Ledger& remarks) : site(given), ledger(remarks), fabric(given.elements) {
    for (const Element& element : site.elements) {
        kinds_.at(static_cast<std::size_t>(element.kind)).push_back(&element);
        if (element.line != 0) lines_.emplace(std::pair(element.file, element.line), &element);
    }
}

const Element* Works::find(std::size_t file, std::uint64_t line) const {
    const auto found = lines_.find({file, line});
    return found == lines_.end() ? nullptr : found->second;
}

std::string Works::new_id(const std::string& wanted) {
    std::string id = wanted;
    while (ids_[id] > 0) id = fmt::format("{}-{}", wanted, ++ids_[wanted]);
    ids_[id] = 1;
    return id;
}

std::string Works::where(Point p) const {
    return fmt::format("{:.1f},{:.1f}", p.x + site.origin.x, p.y + site.origin.y);
}

std::string Works::label(const Element& element) const {
    if (element.kind == Kind::space && !element.name.empty()) return element.name;
    std::string text = fmt::format("#{}", element.line);
    if (element.has_shape()) text += " at " + where(element.box.middle());
    const Element* storey = find(element.file, element.storey);
    return storey == nullptr || storey->name.empty() ? text : fmt::format("{} on {}", text, storey->name);
}

BoxIndex Works::index_spaces() const {
    std::vector<Box> boxes;
    boxes.reserve(spaces.size());
    for (const Space& space : spaces) boxes.push_back(space.box());
    return BoxIndex(std::move(boxes));
}

std::size_t level_for(Works& works, double z_m) {
    const auto apart_m = [&](const Level& level) { return std::abs(level.z_m - z_m); };
    const auto nearest = std::ranges::min_element(works.levels, {}, apart_m);
    if (nearest != works.levels.end() && apart_m(*nearest) <= same_level_m) return nearest - works.levels.begin();
    Level level{z_m};
    for (const Element* storey : works.all(Kind::storey)) {
        const double best_m = level.storey != nullptr ? std::abs(level.storey->z_m - z_m) : same_level_m;
        if (std::abs(storey->z_m - z_m) < best_m) level.storey = storey;
    }
    constexpr double finish_m = 0.06;  // of a floor: spaces often start on top of it
    if (level.storey != nullptr && std::abs(level.storey->z_m - z_m) <= finish_m) level.z_m = level.storey->z_m;
    works.levels.push_back(level);
    return works.levels.size() - 1;
}

std::optional<double> door_sill(const Works& works, const Polygon& shape, double z_m, double within_m) {
    constexpr double reach_m = 0.55;
    const Box box = bounds(shape.outline).grown(reach_m);
    std::vector<double> sills_m;
    for (const Element* door : works.all(Kind::door)) {
        if (!door->has_shape() || std::abs(door->heights_m.low - z_m) > within_m || !box.meets(door->box)) continue;
        const Slot slot = slot_of(works, *door);
        const auto is_inside = [&](double off_m) { return contains(shape, slot.centre + left_of(slot.along) * off_m); };
        const double far_m = std::max(reach_m, slot.depth_m / 2 + 0.1);
        if (std::ranges::any_of(std::array{-far_m, -far_m / 2, far_m / 2, far_m}, is_inside))
            sills_m.push_back(door->heights_m.low);
    }
    return sills_m.empty() ? std::nullopt : std::optional(quantile(sills_m, 0.49));
}

double walled_share(Works& works, const Polygon& shape, double z_m) {
    constexpr double head_m = 1.673;
    constexpr int samples = 8;
    double walled_m = 0;
    for (const Edge& edge : edges_of(shape.outline)) {
        const Point across = left_of(edge.direction()) * 0.4;
        for (int i = 0; i < samples; ++i) {
            const Point p = edge.at((i + 0.5) / samples);
            if (works.fabric.crosses({p + across, p - across}, z_m + head_m)) walled_m += edge.length() / samples;
        }
    }
    return walled_m / perimeter(shape.outline);
}

}  // namespace muster::ifc
