#include "report/escape_plan.hpp"

#include <fmt/core.h>

#include <array>
#include <set>

#include "report/floor_parts.hpp"
#include "report/html.hpp"
#include "report/plan_sheet.hpp"

namespace muster {
namespace {

// One floor fills A4 on its side.
constexpr double page_width = 1050;
constexpr double tallest_plan = 500;
constexpr double margin = 24;
constexpr double heading_height = 52;
constexpr double legend_height = 44;

enum class Mark : std::uint8_t { route, exit, extinguisher, call_point, assembly_point, cut_off };

struct Symbol {
    std::string_view meaning;
    std::string_view markup;  // about 16 pixels wide, around the origin
};

// Green for safety and red for fire equipment, as on the plans that hang in buildings.
constexpr std::array<Symbol, 6> symbols{{
    {"Escape route", "<path d='M-9 0H4' stroke='#00934d' stroke-width='2'/><path d='M2-4 10 0 2 4Z' fill='#00934d'/>"},
    {"Exit", "<path d='M-6 5 0-5 6 5Z' fill='#00785a'/>"},
    {"Extinguisher",
     "<rect x='-7' y='-7' width='14' height='14' rx='1' fill='#c8102e'/>"
     "<path d='M0 5V-2m0-1v-2h3m-3 0h-3v4' fill='none' stroke='#fff'/><path d='M.5 5V-2' stroke='#fff' "
     "stroke-width='3.5'/>"},
    {"Call point",
     "<rect x='-7' y='-7' width='14' height='14' rx='1' fill='#c8102e'/>"
     "<rect x='-4' y='-4' width='8' height='8' fill='none' stroke='#fff'/><circle r='1.8' fill='#fff'/>"},
    {"Assembly point",
     "<rect x='-8' y='-8' width='16' height='16' rx='1' fill='#00785a'/><circle r='2' fill='#fff'/>"
     "<path d='M-6-6l3 3M6-6 3-3M-6 6l3-3M6 6 3 3' stroke='#fff' stroke-width='1.6'/>"},
    {"No way out", "<rect x='-7' y='-7' width='14' height='14' fill='#f6b9b9' stroke='#c8102e'/>"},
}};

const Symbol& symbol_of(Mark mark) { return symbols.at(static_cast<std::size_t>(mark)); }

std::string placed(Mark mark, Point at) {
    return fmt::format("<g transform='translate({:.1f} {:.1f})'>{}</g>", at.x, at.y, symbol_of(mark).markup);
}

class FloorDrawing {
public:
    FloorDrawing(const EscapePlan& plan, FloorId floor, PlanShapes& shapes, std::set<Mark>& used)
        : plan_(plan),
          floor_(floor),
          used_(used),
          sheet_(shapes, plan.building, floor, page_width - 2 * margin, tallest_plan) {}

    const PlanSheet& draw() {
        sheet_.draw_building([&](std::size_t place, const Region& region) { tint_if_cut_off(place, region); });
        draw_routes();
        sheet_.draw_walls();
        sheet_.draw_exits([&](const Exit& /*exit*/) {
            used_.insert(Mark::exit);
            return std::string_view();
        });
        draw_equipment();
        if (floor_ == plan_.building.ground_floor) draw_assembly_points();
        sheet_.name_rooms();
        sheet_.draw_scale();
        return sheet_;
    }

private:
    void mark(Mark kind, Point pixel) {
        used_.insert(kind);
        sheet_.add_lettering(placed(kind, pixel));
        sheet_.keep_clear(pixel, 8);
    }

    void tint_if_cut_off(std::size_t place, const Region& region) {
        const std::vector<Room>& rooms = plan_.building.rooms.rows;
        if (place >= rooms.size() || std::ranges::count(plan_.unreachable_rooms, rooms[place].id) == 0) return;
        used_.insert(Mark::cut_off);
        sheet_.add_drawing(fmt::format("<use href='#shape-{}' fill='#f6b9b9'/>", sheet_.shape(region)));
    }

    void draw_routes() {
        for (const Guidance::Route& route : plan_.guidance.routes) {
            if (route.floor != floor_) continue;
            used_.insert(Mark::route);
            Ring line;
            for (const Vec3 point : route.points_m) line.emplace_back(point);
            sheet_.add_drawing(fmt::format("<path class='route' d='{}'/>", sheet_.path(line)));
        }
    }

    void draw_equipment() {
        for (const FireScene::Extinguisher& unit : plan_.equipment.extinguishers) {
            if (unit.floor == floor_) mark(Mark::extinguisher, beside_wall(unit.at, unit.facing));
        }
        for (const FireScene::Device& device : plan_.equipment.devices) {
            if (device.floor == floor_ && device.kind == FireScene::Device::Kind::call_point)
                mark(Mark::call_point, beside_wall(device.at, device.facing));
        }
    }

    Point beside_wall(Point3 at, Point facing) const {
        return sheet_.pixel(Point(at)) + Point(facing.x, -facing.y) * 7.0;
    }

    // One that lies beyond the sheet is shown at its edge, in its direction and with its distance.
    void draw_assembly_points() {
        const Point middle = sheet_.size() / 2.0;
        const Point reach = middle - Point(60, 24);
        for (const AssemblyPoint& point : plan_.building.assembly_points) {
            const Point away = sheet_.pixel(point.at) - middle;
            const double beyond = std::max({1.0, std::abs(away.x) / reach.x, std::abs(away.y) / reach.y});
            const Point at = middle + away / beyond;
            double nearest_m = std::numeric_limits<double>::infinity();
            for (const Exit& exit : plan_.building.exits) nearest_m = std::min(nearest_m, exit.line.distance(point.at));
            mark(Mark::assembly_point, at);
            const bool tell = beyond > 1 && !plan_.building.exits.rows.empty();
            sheet_.write(at + Point(0, 17), "halo room",
                         tell ? fmt::format("{}, {:.0f} m", point.name, nearest_m) : point.name);
        }
    }

    const EscapePlan& plan_;
    FloorId floor_;
    std::set<Mark>& used_;
    PlanSheet sheet_;
};

std::string legend(const std::set<Mark>& used, double y) {
    std::string markup;
    double x = margin + 10;
    for (const Mark mark : used) {
        markup +=
            placed(mark, {x, y}) + fmt::format("<text x='{}' y='{}'>{}</text>", x + 16, y + 4, symbol_of(mark).meaning);
        x += 150;
    }
    return markup;
}

}  // namespace

std::string draw_escape_plan(const EscapePlan& plan, const std::vector<FloorId>& floors) {
    PlanShapes shapes;
    std::set<Mark> used;
    std::string body;
    double y = heading_height + margin / 2;
    for (const FloorId floor : floors) {
        FloorDrawing drawing(plan, floor, shapes, used);
        const PlanSheet& sheet = drawing.draw();
        body += fmt::format("<svg x='{}' y='{}' width='{}' height='{}' overflow='visible'>{}</svg>\n", margin, y,
                            sheet.size().x, sheet.size().y, sheet.svg("Escape routes"));
        y += sheet.size().y + margin / 2;
    }
    const std::string title = html::escaped(plan.title.empty() ? "Escape plan" : "Escape plan: " + plan.title);
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} {1}' fill-rule='evenodd' font-family='sans-serif' "
        "font-size='12'>\n<title>{2}</title>\n<style>"
        ".halo{{paint-order:stroke;stroke:#fff;stroke-width:3px;stroke-linejoin:round}}"
        ".room{{font-size:10px;fill:#505862}}.strong{{font-weight:700}}"
        ".route{{fill:none;stroke:#00934d;stroke-width:1.6;stroke-linejoin:round;marker-end:url(#arrow)}}</style>\n"
        "<marker id='arrow' viewBox='0 -4 8 8' refX='6' markerWidth='4.5' markerHeight='4.5' orient='auto'>"
        "<path d='M0-4 8 0 0 4Z' fill='#00934d'/></marker>\n{3}"
        "<rect width='{0}' height='{1}' fill='#fff'/><rect width='{0}' height='{4}' fill='#00785a'/>"
        "<text x='{5}' y='34' font-size='22' font-weight='700' fill='#fff'>{2}</text>\n{6}{7}</svg>\n",
        page_width, y + legend_height, title, shapes.definitions(), heading_height, margin, body,
        legend(used, y + legend_height / 2 - 4));
}

}  // namespace muster
