#include "report/plot.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "report/html.hpp"

namespace muster {
namespace {

// Widens the axis to round ends, and returns the values to mark.
std::vector<double> settle(Axis& axis, double most_ticks) {
    if (axis.title.empty()) return {};
    const double step = round_step(std::max(axis.range.length() / most_ticks, axis.least_step));
    const auto first = static_cast<long>(std::floor(axis.range.low / step));
    const long last = std::max(static_cast<long>(std::ceil(axis.range.high / step)), first + 1);
    std::vector<double> ticks;
    for (long i = first; i <= last; ++i) ticks.push_back(static_cast<double>(i) * step);
    axis.range = {ticks.front(), ticks.back()};
    return ticks;
}

std::string key_of(const Pen& pen, const std::string& markup) {
    return fmt::format(
        "<span class='key'><svg width='26' height='12' aria-hidden='true'><path d='M0 6H26' {}/></svg>{}</span> ",
        stroke(pen), markup);
}

}  // namespace

std::string stroke(const Pen& pen) {
    return fmt::format("fill='none' stroke='{}' stroke-width='{}' stroke-dasharray='{}' stroke-linejoin='round'",
                       pen.colour, pen.width, pen.dashes);
}

std::string drawn(const Marker& marker, Point pixel) {
    constexpr std::array outlines{"m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0z",
                                  "m0-4.5l4.5 4.5-4.5 4.5-4.5-4.5z",
                                  "m-3.2-3.2h6.4v6.4h-6.4z",
                                  "m0-4.5l4 7.5h-8z",
                                  "m-4.5 0h9m-4.5-4.5v9",
                                  "m-3.5-3.5l7 7m-7 0l7-7"};
    return fmt::format("<path d='M{:.1f} {:.1f}{}' fill='{}' stroke='{}' stroke-width='1.2'/>", pixel.x, pixel.y,
                       outlines.at(static_cast<std::size_t>(marker.shape)), marker.filled ? marker.colour : "none",
                       marker.colour);
}

double round_step(double least) {
    double power = 1e-3;
    while (power * 10 <= least) power *= 10;
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

std::string marker_key(const Marker& marker, std::string_view text) {
    return fmt::format("<span class='key'><svg width='12' height='12' aria-hidden='true'>{}</svg>{}</span> ",
                       drawn(marker, {6, 6}), html::escaped(text));
}

std::string line_key(const Pen& pen, std::string_view text) { return key_of(pen, html::escaped(text)); }
std::string named_key(const Pen& pen, std::string_view name) { return key_of(pen, html::name(name)); }
std::string area_key(std::string_view colour, std::string_view text) { return line_key({colour, "none", 12}, text); }

Plot::Plot(Point size, Axis x, Axis y, double left_margin)
    : size_(size), frame_{{left_margin, 16}, size - Point(20, 38)}, x_(std::move(x)), y_(std::move(y)) {
    draw_axes();
}

void Plot::draw_axes() {
    const std::vector<double> across = settle(x_, frame_.size().x / 50);
    const std::vector<double> up = settle(y_, frame_.size().y / 28);
    for (const double x : across) {
        marks_ += fmt::format("<path class='grid' d='{}'/>", path({{x, y_.range.low}, {x, y_.range.high}}));
        label({x, y_.range.low}, {0, 15}, "middle", fmt::format("{:.7g}", x));
    }
    for (const double y : up) {
        marks_ += fmt::format("<path class='grid' d='{}'/>", path({{x_.range.low, y}, {x_.range.high, y}}));
        label({x_.range.low, y}, {-5, 4}, "end", fmt::format("{:.7g}", y));
    }
    line({{x_.range.low, y_.range.low}, {x_.range.high, y_.range.low}}, {"#505862", "none", 1});
    label({x_.range.middle(), y_.range.low}, {0, 32}, "middle", x_.title);
    marks_ += fmt::format("<text transform='translate(11 {:.1f}) rotate(-90)' text-anchor='middle'>{}</text>",
                          frame_.middle().y, html::escaped(y_.title));
}

Point Plot::pixel(Point at) const {
    return {blend(frame_.low.x, frame_.high.x, (at.x - x_.range.low) / x_.range.length()),
            blend(frame_.high.y, frame_.low.y, (at.y - y_.range.low) / y_.range.length())};
}

std::string Plot::path(const std::vector<Point>& points) const {
    std::string data;
    for (const Point at : points)
        data += fmt::format("{}{:.1f} {:.1f}", data.empty() ? 'M' : 'L', pixel(at).x, pixel(at).y);
    return data;
}

void Plot::line(const std::vector<Point>& points, const Pen& pen) {
    marks_ += fmt::format("<path d='{}' {}/>", path(points), stroke(pen));
}

void Plot::area(const std::vector<Point>& outline, std::string_view colour) {
    marks_ += fmt::format("<path d='{}Z' fill='{}'/>", path(outline), colour);
}

void Plot::dot(Point at, std::string_view colour) {
    marks_ += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='4.5' fill='{}' stroke='#fff'/>", pixel(at).x, pixel(at).y,
                          colour);
}

void Plot::diamond(Point at, std::string_view colour) {
    marks_ += fmt::format("<path d='{}m0-6l6 6-6 6-6-6z' fill='{}' stroke='#fff'/>", path({at}), colour);
}

void Plot::mark(Point at, const Marker& marker) { marks_ += drawn(marker, pixel(at)); }

void Plot::label(Point at, Point offset, std::string_view anchor, std::string_view text) {
    const Point place = pixel(at) + offset;
    marks_ += fmt::format("<text class='halo' x='{:.1f}' y='{:.1f}' text-anchor='{}'>{}</text>", place.x, place.y,
                          anchor, html::escaped(text));
}

std::string Plot::svg(std::string_view description) const {
    return fmt::format("<svg viewBox='0 0 {} {}' role='img' aria-label='{}'>{}</svg>", size_.x, size_.y,
                       html::escaped(description), marks_);
}

}  // namespace muster
