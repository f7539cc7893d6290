#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "building/building.hpp"

namespace muster {

// What several plans of a page have in common, to be written once.
class PlanShapes {
public:
    std::size_t shape(const std::string& path_data);  // the N of #shape-N and #clip-N
    std::string group(const std::string& markup);     // returns markup that stands for it
    std::string definitions() const;                  // to be put anywhere on the page

private:
    std::map<std::string, std::size_t> shapes_;
    std::vector<std::string> groups_;
};

bool fits_half_a_page(const Building& building);

// The plan of one floor, as inline SVG. Every floor of a building has the same frame, so that stairs line up.
// What is drawn later lies on top, and lettering over all of it. Labels keep clear of those that came before.
class PlanSheet {
public:
    PlanSheet(PlanShapes& shapes, const Building& building, FloorId floor, double width, double tallest);

    // `fill` may paint a room or a stair, which it gets by its index among the places.
    using Fill = std::function<void(std::size_t place, const Region& region)>;
    void draw_building(const Fill& fill = {});
    void draw_walls();
    void draw_exits(const std::function<std::string_view(const Exit&)>& why_shut);  // empty for one that can be used
    void name_rooms();
    void draw_scale();
    void share();  // from now on, copies of this sheet repeat nothing that it has so far

    Point pixel(Point at) const;
    Point size() const { return size_; }
    std::string path(const Ring& points) const;
    std::string box_path(const Box& box) const;
    std::size_t shape(const Region& region);

    // These take pixels.
    void add_drawing(std::string_view markup) { drawing_ += markup; }
    void add_lettering(std::string_view markup) { lettering_ += markup; }
    void keep_clear(Point middle, double reach) { taken_.push_back(Box::around(middle, reach)); }
    void write(Point middle, std::string_view style, std::string_view text, bool turned = false);
    void draw_cross(Point middle);

    // Draws a leader from a point of the plan, and returns the pixel at its far end, where a mark hides nothing.
    Point point_at(Point at);
    void number(Point at, std::size_t number, std::string_view colour);

    std::string svg(std::string_view subject) const;  // such as "Density"

private:
    void draw(const Region& region, std::string_view paint);
    void draw_stair_lines(const StairRun& run, FloorId floor, std::string_view colour);
    bool is_free(const Box& box) const;
    Point take_room(Point near, Point half_size, Point liked, double least_gap);

    PlanShapes* shapes_;
    const Building* building_;
    FloorId floor_;
    Box extent_;
    double scale_ = 1;  // pixels to the metre
    Point size_{0};
    std::string drawing_;
    std::string lettering_;
    std::vector<Box> taken_;
};

}  // namespace muster
