#include "report/plan_sheet.hpp"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "building/overlay.hpp"
#include "report/floor_parts.hpp"
#include "report/html.hpp"
#include "report/plot.hpp"

namespace muster {
namespace {

constexpr double margin = 44;  // pixels around the plan, for marks and the names of exits
constexpr double mark_radius = 9;

double text_width(std::string_view text, double letter) { return letter * static_cast<double>(text.size()); }

Box extent_of(const Building& building) {
    Box extent;
    const auto take = [&](const Box& box) {
        extent.add(box.low);
        extent.add(box.high);
    };
    for (const Room& room : building.rooms) take(room.bounds);
    for (const StairRun& run : building.runs) take(run.bounds());
    return extent.empty() ? Box::around(Point(0), 1) : extent;
}

}  // namespace

std::size_t PlanShapes::shape(const std::string& path_data) {
    return shapes_.try_emplace(path_data, shapes_.size()).first->second;
}

std::string PlanShapes::group(const std::string& markup) {
    groups_.push_back(markup);
    return fmt::format("<use href='#group-{}'/>", groups_.size() - 1);
}

std::string PlanShapes::definitions() const {
    std::string markup = "<svg class='definitions' width='0' height='0' aria-hidden='true'><defs>\n";
    for (const auto& [path, number] : shapes_) {
        markup +=
            fmt::format("<path id='shape-{0}' d='{1}'/><clipPath id='clip-{0}'><use href='#shape-{0}'/></clipPath>\n",
                        number, path);
    }
    for (std::size_t i = 0; i < groups_.size(); ++i) markup += fmt::format("<g id='group-{}'>{}</g>\n", i, groups_[i]);
    return markup + "</defs></svg>\n";
}

bool fits_half_a_page(const Building& building) {
    const Point size_m = extent_of(building).size();
    return size_m.x < 30 && size_m.x < 2 * size_m.y;
}

PlanSheet::PlanSheet(PlanShapes& shapes, const Building& building, FloorId floor, double width, double tallest)
    : shapes_(&shapes), building_(&building), floor_(floor), extent_(extent_of(building)) {
    const Point size_m = glm::max(extent_.size(), 0.1);
    scale_ = std::min((width - 2 * margin) / size_m.x, tallest / size_m.y);
    size_ = {width, std::ceil(size_m.y * scale_ + 2 * margin)};
    taken_.push_back({Point(0), Point(text_width(title_of(building.floors[floor]), 7.2), 18)});
}

Point PlanSheet::pixel(Point at) const {
    const Point from_middle = (at - extent_.middle()) * scale_;
    return size_ / 2.0 + Point(from_middle.x, -from_middle.y);
}

std::string PlanSheet::path(const Ring& points) const {
    std::string data;
    for (const Point at : points)
        data += fmt::format("{}{:.1f} {:.1f}", data.empty() ? 'M' : ' ', pixel(at).x, pixel(at).y);
    return data;
}

std::string PlanSheet::box_path(const Box& box) const {
    const Point low = pixel(box.low);
    const Point high = pixel(box.high);
    return fmt::format("M{:.1f} {:.1f}H{:.1f}V{:.1f}H{:.1f}Z", low.x, low.y, high.x, high.y, low.x);
}

std::size_t PlanSheet::shape(const Region& region) {
    std::string data;
    for (const Polygon& polygon : region) {
        data += path(polygon.outline) + 'Z';
        for (const Ring& hole : polygon.holes) data += path(hole) + 'Z';
    }
    return shapes_->shape(data);
}

void PlanSheet::draw(const Region& region, std::string_view paint) {
    if (!region.empty()) drawing_ += fmt::format("<use href='#shape-{}' {}/>", shape(region), paint);
}

void PlanSheet::draw_stair_lines(const StairRun& run, FloorId floor, std::string_view colour) {
    std::string data;
    for (const Edge& line : stair_lines_on(*building_, run, floor)) data += path({line.a, line.b});
    drawing_ += fmt::format("<use href='#shape-{}' stroke='{}' stroke-width='0.6'/>", shapes_->shape(data), colour);
}

void PlanSheet::draw_building(const Fill& fill) {
    const Building& building = *building_;
    for (const RoomId id : building.rooms.ids()) {
        const Room& room = building.rooms[id];
        if (room.floor != floor_) continue;
        draw(room.floor_shape, "fill='#f7f8fa'");
        if (fill) fill(index_of(id), room.floor_shape);
    }
    Region obstacles;
    for (const Obstacle& obstacle : building.obstacles) {
        if (obstacle.floor != floor_ || !obstacle.present || !extent_.meets(bounds(obstacle.outline))) continue;
        obstacles.push_back(polygon_of(obstacle.outline));
    }
    draw(obstacles, "fill='#d8dce1'");

    // A flight that arrives from below shows faintly, and belongs to the floor below.
    const auto is_here = [&](const Section& end) { return floor_at(building, end.z_m) == floor_; };
    for (const StairRun& run : building.runs) {
        if (index_of(floor_) > 0 && (is_here(run.sections.front()) || is_here(run.sections.back())))
            draw_stair_lines(run, FloorId{index_of(floor_) - 1}, "#c3c8cf");
    }
    for (const RunId id : building.runs.ids()) {
        const Region stair = stair_on(building, building.runs[id], floor_);
        if (stair.empty()) continue;
        draw(stair, "fill='#fff'");
        if (fill) fill(building.rooms.size() + index_of(id), stair);
        draw_stair_lines(building.runs[id], floor_, "#79818b");
    }
}

void PlanSheet::draw_walls() {
    draw(walls_on(*building_, floor_), "fill='#3b424b' fill-rule='nonzero' stroke='#3b424b' stroke-width='1.2'");
}

bool PlanSheet::is_free(const Box& box) const {
    const bool on_sheet = box.low.x >= 0 && box.low.y >= 0 && box.high.x <= size_.x && box.high.y <= size_.y;
    return on_sheet && std::ranges::none_of(taken_, [&](const Box& other) { return other.meets(box); });
}

// Takes the nearest free room of this size around a point, beginning in the direction that is liked best.
Point PlanSheet::take_room(Point near, Point half_size, Point liked, double least_gap) {
    Point found = near;
    for (int attempt = 0; attempt < 48; ++attempt) {
        const int ring = attempt / 8;
        const Point middle = near + liked * (half_size + (least_gap + 14.0 * ring));
        liked = unit(liked + left_of(liked));
        if (!is_free({middle - half_size, middle + half_size})) continue;
        found = middle;
        break;
    }
    taken_.push_back({found - half_size, found + half_size});
    return found;
}

void PlanSheet::write(Point middle, std::string_view style, std::string_view text, bool turned) {
    lettering_ +=
        fmt::format("<text class='{}' transform='translate({:.1f} {:.1f}){}' y='4' text-anchor='middle'>{}</text>",
                    style, middle.x, middle.y, turned ? " rotate(-90)" : "", html::escaped(text));
}

void PlanSheet::draw_cross(Point middle) {
    lettering_ += fmt::format("<path d='M{:.1f} {:.1f}m-6-6l12 12m0-12l-12 12' stroke='#a33c00' stroke-width='3'/>",
                              middle.x, middle.y);
}

void PlanSheet::draw_exits(const std::function<std::string_view(const Exit&)>& why_shut) {
    for (const Exit& exit : building_->exits) {
        if (floor_at(*building_, exit.elevation_m) != floor_) continue;
        const std::string_view shut = why_shut(exit);
        const Point at = pixel(exit.line.middle());
        const Point out = unit(pixel(exit.line.middle() - left_of(exit.line.direction())) - at);
        const Point side = left_of(out) * 6.0;
        const Point base = at + out * 3.0;
        const Point tip = base + out * 10.0;
        if (shut.empty()) {
            drawing_ += fmt::format("<path d='M{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f}Z' fill='#00785a'/>",
                                    base.x + side.x, base.y + side.y, tip.x, tip.y, base.x - side.x, base.y - side.y);
        } else {
            draw_cross(base);
        }
        keep_clear(blend(base, tip, 0.5), 6);
        const std::string name = shut.empty() ? exit.id : fmt::format("{} ({})", exit.id, shut);
        const Point half_size{text_width(name, 3.6), 7};
        // Beside an exit in a side wall there may be room only for a name that runs along the wall.
        const Point beyond = tip + out * (half_size + 3.0);
        const bool turned = std::abs(out.x) > std::abs(out.y) && !is_free({beyond - half_size, beyond + half_size});
        write(take_room(tip, turned ? Point(half_size.y, half_size.x) : half_size, out, 3), "halo strong", name,
              turned);
    }
}

Point PlanSheet::point_at(Point at) {
    const Point target = pixel(at);
    const Point away = target == size_ / 2.0 ? Point(0, -1) : unit(target - size_ / 2.0);
    const Point mark = take_room(target, Point(mark_radius + 1), away, 18);
    drawing_ += fmt::format(
        "<path d='M{0:.1f} {1:.1f} {2:.1f} {3:.1f}' stroke='#fff' stroke-width='3'/>"
        "<path d='M{0:.1f} {1:.1f} {2:.1f} {3:.1f}' stroke='#1c2128'/>"
        "<circle cx='{0:.1f}' cy='{1:.1f}' r='2.5' fill='#1c2128' stroke='#fff'/>",
        target.x, target.y, mark.x, mark.y);
    return mark;
}

void PlanSheet::number(Point at, std::size_t number, std::string_view colour) {
    const Point mark = point_at(at);
    lettering_ += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{}' fill='{}' stroke='#fff'/>", mark.x, mark.y,
                              mark_radius, colour);
    write(mark, "reversed", std::to_string(number));
}

void PlanSheet::name_rooms() {
    for (const Room& room : building_->rooms) {
        if (room.floor != floor_ || room.landing || room.floor_shape.empty()) continue;
        const std::string& name = room.name.empty() ? room.id : room.name;
        const Point half_size{text_width(name, 2.7), 6};
        const Point space = room.bounds.size() * (scale_ / 2);
        const Point middle = room.bounds.middle();
        const bool plain = contains(room.floor_shape, middle);
        if (half_size.x > space.x || half_size.y > space.y || (!plain && flaw_in(room.floor_shape.front()))) continue;
        const Point at = pixel(plain ? middle : point_well_inside(room.floor_shape.front()));
        if (!is_free({at - half_size, at + half_size})) continue;
        taken_.push_back({at - half_size, at + half_size});
        write(at, "halo room", name);
    }
}

void PlanSheet::draw_scale() {
    const double length_m = round_step(40 / scale_);
    drawing_ +=
        fmt::format("<path d='M1 {}v4h{:.1f}v-4' fill='none' stroke='#1c2128'/>", size_.y - 10, length_m * scale_);
    write({length_m * scale_ / 2, size_.y - 16}, "room", fmt::format("{:g} m", length_m));
}

void PlanSheet::share() {
    drawing_ = shapes_->group(drawing_);
    lettering_ = shapes_->group(lettering_);
}

std::string PlanSheet::svg(std::string_view subject) const {
    const std::string title = html::escaped(title_of(building_->floors[floor_]));
    return fmt::format(
        "<svg viewBox='0 0 {} {}' role='img' aria-label='{} on the plan of {}'>{}{}"
        "<text class='halo strong' y='14'>{}</text></svg>",
        size_.x, size_.y, html::escaped(subject), title, drawing_, lettering_, title);
}

}  // namespace muster
