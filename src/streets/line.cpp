#include "streets/line.hpp"

namespace muster::streets {

double length_of(const Line& line) {
    double sum_m = 0;
    for (std::size_t i = 1; i < line.size(); ++i) sum_m += norm(line[i] - line[i - 1]);
    return sum_m;
}

Pose pose_along(const Line& line, double along_m) {
    Pose pose{line.front()};
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Edge piece{line[i - 1], line[i]};
        if (piece.length() < 1e-6) continue;
        pose = {piece.at(std::clamp(along_m / piece.length(), 0.0, 1.0)), piece.direction()};
        along_m -= piece.length();
        if (along_m <= 0) break;
    }
    return pose;
}

Foot foot_on(const Line& line, Point p) {
    Foot best{0, norm(p - line.front()), pose_along(line, 0)};
    double passed_m = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Edge piece{line[i - 1], line[i]};
        const double share = piece.share_nearest(p);
        if (const double away_m = norm(p - piece.at(share)); away_m < best.away_m)
            best = {passed_m + share * piece.length(), away_m, {piece.at(share), piece.direction()}};
        passed_m += piece.length();
    }
    return best;
}

Line rest_of(const Line& line, double from_m) {
    Line rest{pose_along(line, from_m).at};
    for (std::size_t i = 1; i < line.size(); ++i) {
        from_m -= norm(line[i] - line[i - 1]);
        if (from_m < 0 || i + 1 == line.size()) rest.push_back(line[i]);
    }
    return rest;
}

Line Footprint::outline() const {
    const Point ahead = middle.heading * (length_m / 2);
    const Point left = left_of(middle.heading) * (width_m / 2);
    const Point at = middle.at;
    return {at + ahead + left, at - ahead + left, at - ahead - left, at + ahead - left, at + ahead + left};
}

double Footprint::distance_to(Point p) const {
    const Point own = Placement{middle.at, middle.heading}.moved(p);
    return norm(Point(std::max(std::abs(own.x) - length_m / 2, 0.0), std::max(std::abs(own.y) - width_m / 2, 0.0)));
}

bool Footprint::meets(const Edge& edge) const {
    const Line corners = outline();
    for (std::size_t i = 1; i < corners.size(); ++i) {
        if (edge.crossing({corners[i - 1], corners[i]})) return true;
    }
    return distance_to(edge.a) == 0;
}

bool Footprint::meets(const Footprint& other) const {
    if (norm(other.middle.at - middle.at) > length_m + other.length_m) return false;
    const Line corners = other.outline();
    for (std::size_t i = 1; i < corners.size(); ++i) {
        if (meets(Edge{corners[i - 1], corners[i]})) return true;
    }
    return other.distance_to(middle.at) == 0;
}

}  // namespace muster::streets
