// People who are out and have a street between them and their assembly point.

#include "drill/errands.hpp"
#include "drill/streets.hpp"

namespace muster {
namespace {

using streets::Footways;

constexpr double looks_ahead_m = 3;
constexpr double pavement_within_m = 15;
constexpr double near_m = 1.2;
constexpr float queue_gap_m = 0.85F;

// Whether no vehicle is so near that it could not stop in comfort.
bool has_gap(const Streets& streets, const Edge& way) {
    return std::ranges::none_of(streets.report->near, [&](const streets::Mover& mover) {
        const double speed_m_per_s = mover.speed_cm_per_s / 100.0;
        const auto [at, heading] = mover.footprint().middle;
        const Point toward = way.nearest(at) - at;
        const bool comes = mover.kind != streets::Kind::walker && speed_m_per_s > 0.5 && dot(toward, heading) > 0;
        return comes && norm(toward) < 6 + speed_m_per_s * (0.5 + speed_m_per_s / 7);
    });
}

// Presses the button, or makes the traffic see that they wait. Returns whether they may step off the kerb.
bool may_cross(Streets& streets, const streets::Lane& crossing, const Edge& way) {
    const char letter = crossing.crossing ? streets.letter_of(crossing.crossing) : 'o';
    if (letter == 'o' || letter == 'O') {
        std::vector<Point>& watched = streets.gathering.watched;
        if (std::ranges::count(watched, way.middle()) == 0) {
            watched.push_back(way.middle());
            for (int metre = 0; metre < static_cast<int>(way.length()); ++metre)
                streets.gathering.people.push_back(way.at(metre / way.length()));
        }
        return has_gap(streets, way);
    }
    streets.junctions[crossing.crossing.signal].pressed.set(crossing.crossing.link);
    return signals::is_green(letter, true);
}

// Returns whether they wait at a kerb.
bool lead(World& world, PersonId person, Crosser& crosser) {
    Streets& streets = *world.streets;
    const Footways& footways = streets.town->footways;
    Course& course = world.people.course[person];
    const Body& body = world.people.body[person];
    const Point at(body.at_m);
    const auto way_of = [&] {
        return Edge{crosser.from == Footways::nowhere ? at : footways.at(crosser.from), footways.at(crosser.to)};
    };
    const bool crosses = crosser.crossing != none<streets::LaneId>;
    const bool passed = crosser.from != Footways::nowhere && dot(at - way_of().b, way_of().direction()) > 0;
    // In a crowd not everyone can come up to each point.
    const double reach_m = crosses ? 0 : near_m + std::min(2.0 * body.held_s, 4.0);
    if (passed || norm(at - way_of().b) < reach_m) {
        const Footways::Hop hop = footways.hop(course.target, crosser.to);
        crosser = {crosser.to, hop.to, hop.crossing, hop.to == Footways::nowhere};
    }
    course.detoured = !crosser.done;
    course.pace_m_per_s = unreachable;
    if (crosser.done) {
        course.revision = 0;
        return false;
    }
    const Edge way = way_of();
    const bool on_a_crossing = crosser.crossing != none<streets::LaneId>;
    const double width_m = on_a_crossing ? std::max(streets.network().lanes[crosser.crossing].width_m - 0.8, 0.0) : 1;
    const Point own_side = left_of(way.direction()) * ((world.people.traits[person].habit - 0.5) * width_m);
    const double along_m = dot(at - way.a, way.direction());
    course.aim_m = Vec2(way.b + way.direction() * 0.5 + own_side);
    course.beyond_aim = course.onward;
    if (!on_a_crossing || along_m > 0.4) return false;
    if (may_cross(streets, streets.network().lanes[crosser.crossing], way)) return false;
    course.aim_m = Vec2(way.a - way.direction() * 0.4 + own_side);
    if (along_m > -0.9 || body.held_s > 0.3F) course.pace_m_per_s = 0;
    return course.pace_m_per_s == 0;
}

// Whoever comes up behind someone who waits, waits too. Otherwise they would press the front row into the road.
void queue_up(People& people, std::vector<PersonId> waiting, std::vector<PersonId> coming) {
    const auto x_of = [&](PersonId person) { return people.body[person].at_m.x; };
    std::ranges::stable_sort(coming, {}, x_of);
    for (std::size_t i = 0; i < waiting.size(); ++i) {
        const Vec2 ahead = people.body[waiting[i]].at_m;
        auto next = std::ranges::lower_bound(coming, ahead.x - queue_gap_m, {}, x_of);
        for (; next != coming.end() && x_of(*next) < ahead.x + queue_gap_m; ++next) {
            Course& course = people.course[*next];
            const Vec2 at = people.body[*next].at_m;
            if (course.pace_m_per_s == 0 || norm(ahead - at) > queue_gap_m || dot(ahead - at, course.aim_m - at) <= 0)
                continue;
            course.pace_m_per_s = 0;
            waiting.push_back(*next);
        }
    }
}

}  // namespace

void guide_crossers(World& world) {
    Streets& streets = *world.streets;
    const streets::Network& network = streets.network();
    std::vector<PersonId> waiting;
    std::vector<PersonId> coming;
    for (const PersonId person : world.people.present) {
        Course& course = world.people.course[person];
        const Body& body = world.people.body[person];
        const bool outdoors = world.people.history[person].out != never && course.task != Task::gathered;
        if (!outdoors) continue;
        const Point at(body.at_m);
        if (network.is_on_carriageway(at, course.pace_m_per_s > 0 ? 0.3 : -0.5)) streets.gathering.people.push_back(at);
        if (course.task != Task::gathering) continue;
        auto crosser = streets.crossers.find(person);
        if (crosser == streets.crossers.end()) {
            const Point ahead =
                at + unit(Point(course.aim_m) - at) * std::min(looks_ahead_m, norm(Point(course.aim_m) - at));
            if (course.revision == 0 || !network.is_on_carriageway(ahead)) continue;
            const std::uint32_t first = streets.town->footways.nearest(course.target, at, pavement_within_m);
            crosser = streets.crossers.emplace(person, Crosser{.to = first, .done = first == Footways::nowhere}).first;
        }
        if (crosser->second.done) continue;
        if (lead(world, person, crosser->second)) {
            waiting.push_back(person);
        } else if (!crosser->second.done && !network.is_on_carriageway(at, -0.5)) {
            coming.push_back(person);
        }
    }
    queue_up(world.people, std::move(waiting), std::move(coming));
}

}  // namespace muster
