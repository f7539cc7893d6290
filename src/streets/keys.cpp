#include "streets/keys.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"
#include "signals/keys.hpp"

namespace muster::streets {
namespace {

using namespace schema;
using enum Need;

Codec<Kind> vehicle(const std::vector<Kind>& kinds) {
    std::vector<std::string_view> names;
    names.reserve(kinds.size());
    for (const Kind kind : kinds) names.push_back(type_of(kind).name);
    return converted<Kind>(
        word(std::move(names)), [kinds](std::size_t index) { return kinds.at(index); },
        [kinds](Kind kind) { return static_cast<std::size_t>(std::ranges::find(kinds, kind) - kinds.begin()); });
}

const Table<Sending>& response_keys() {
    static const Table<Sending> table({"response"}, [] {
        std::vector<Key<Sending>> keys = sending_keys();
        keys.emplace_back("delay", &Sending::delay_s, number({0, 3600, "s"}), optional,
                          "from the alarm to setting off; 0 by default");
        return keys;
    }());
    return table;
}

const Table<Neighbour>& neighbour_keys() {
    static const Table<Neighbour> table(
        {"neighbour"}, {{"outline", &Neighbour::outline, ring(), required, "in the network's coordinates"},
                        {"height", &Neighbour::height_m, number({1, 1000, "m"}), optional, "9 by default"}});
    return table;
}

const Table<HeadPlan>& head_keys() {
    static const Table<HeadPlan> table(
        {"head"},
        {{"at", &HeadPlan::at, point3(), required, "[x, y, height] of its middle, in the network's coordinates"},
         {"facing", &HeadPlan::facing_deg, maybe(number({-360, 360, "degrees"})), optional,
          "anticlockwise from the x axis, either way along its lane; it helps to find that lane"}});
    return table;
}

const Table<DrivePlan>& drive_keys() {
    using D = DrivePlan;
    static const Table<D> table(
        {"drive", "start"},
        {
            {"id", &D::id, id(), required, "the name by which a trainee's browser asks for it"},
            {"name", &D::name, text(), optional, "shown to trainees; the id by default"},
            {"vehicle", &D::vehicle, vehicle({Kind::car, Kind::van, Kind::fire_engine, Kind::ambulance}), optional,
             "a car by default"},
            {"from", &D::from, id(), optional, "the edge at whose start it stands; by default as for `dispatch`"},
            {"to", &D::to, id(), optional, "the edge to reach; for an emergency vehicle, the building's by default"},
            {"preempt", &D::preempt, boolean(), optional, "whether its siren takes the signals over; true by default"},
        });
    return table;
}

const Table<TrialPlan>& trial_keys() {
    using T = TrialPlan;
    const auto lead = [] { return maybe(number({0.1, 30, "s"})); };
    static const Table<T> table(
        {"trial", "#trial"},
        {
            {"id", &T::id, id(), required, "its name in trials.csv"},
            {"from", &T::from, id(), required,
             "the edge at whose start the driver is put; a signal must lie straight ahead"},
            {"speed", &T::speed_m_per_s, number({0, 40, "m/s"}), optional, "at which they begin; 0 by default"},
            {"yellow_at", &T::yellow_at_s, lead(), optional,
             "their time to the stop line at which green ends; never by default"},
            {"yellow", &T::yellow_s, maybe(number({0, 10, "s"})), optional,
             "how long yellow lasts; the junction's by default"},
            {"cue_at", &T::cue_at_s, lead(), optional, "their time to the stop line at which a tone sounds"},
            {"cue", &T::cue, text(), optional, "words that show with the tone"},
            {"waive", &T::waive, signals::checks_codec(), optional, "checks that the change to red may break"},
        });
    return table;
}

bool settle_streets(Reader& reader, const Fields& fields, Plan& plan) {
    if (plan.at && plan.latitude_longitude) fields.one_of(reader, {"at", "lat_lon"});
    reader.count(fields.origin(), "neighbours", static_cast<double>(plan.neighbours.size()), limits::obstacles);
    plan.origin = fields.origin("network");
    return fields.required_are_read() && !fields.any_broken({"programs", "junctions"});
}

const Table<Plan>& streets_keys() {
    const auto hourly = [] { return number({0, 200'000, ""}); };
    static const Table<Plan> table(
        {"streets"},
        {
            {"network", &Plan::network, text(), required,
             "a SUMO `.net.xml` or an OpenStreetMap `.osm`; either may be gzipped"},
            {"left_hand", &Plan::left_hand, boolean(), optional,
             "whether an `.osm` has traffic on the left; false by default"},
            {"at", &Plan::at, maybe(point()), optional,
             "where the building's [0, 0] lies, in the network's coordinates"},
            {"lat_lon", &Plan::latitude_longitude, maybe(point()), optional, "the same as [latitude, longitude]"},
            {"turn", &Plan::turn_deg, maybe(number({-360, 360, "degrees"})), optional,
             "of the building, anticlockwise"},
            {"vehicles_per_hour", &Plan::vehicles_per_hour, hourly(), optional,
             "that set off, in the whole network; 600 by default"},
            {"pedestrians_per_hour", &Plan::pedestrians_per_hour, maybe(hourly()), optional,
             "a fifth as many by default, and at most 600"},
            {"programs", &Plan::programs, list(signals::program_keys().codec()), optional,
             "signal programs, beside the shipped ones"},
            {"junctions", &Plan::junctions, list(signals::junction_keys().codec()), optional, "which signal runs what"},
            {"layout", &Plan::layout, text(), optional, "a TRAF_DATA file of heads and their states"},
            {"heads", &Plan::heads, list(head_keys().codec()), optional,
             "signal heads, each in place of those made for its lane"},
            {"neighbours", &Plan::neighbours, list(neighbour_keys().codec()), optional,
             "other buildings, beside those of an `.osm`"},
            {"response", &Plan::response, list(response_keys().codec()), optional, "the vehicles that the alarm sends"},
            {"drives", &Plan::drives, list(drive_keys().codec()), optional,
             "what trainees may drive; a car and an engine by default"},
            {"trials", &Plan::trials, list(trial_keys().codec()), optional,
             "approaches to a signal, which the first driver makes in turn"},
        },
        settle_streets);
    return table;
}

}  // namespace

std::vector<Key<Sending>> sending_keys() {
    using S = Sending;
    return {
        {"vehicle", &S::vehicle, vehicle({Kind::fire_engine, Kind::ambulance}), optional, "a fire engine by default"},
        {"from", &S::from, id(), optional, "an edge; by default the farthest that leads there"},
        {"to", &S::to, id(), optional, "an edge; by default the nearest to the building"},
        {"preempt", &S::preempt, boolean(), optional, "whether it takes the signals over; true by default"},
        {"crew", &S::crew, maybe(integer({0, 20, ""})), optional,
         "who go in: 4 from an engine and 2 from an ambulance by default"},
    };
}

Codec<std::shared_ptr<const Plan>> streets_codec() {
    using Shared = std::shared_ptr<const Plan>;
    return {streets_keys().codec().type,
            [](Reader& reader, Node node, Shared& value) {
                Plan plan;
                if (streets_keys().read(reader, node, plan)) value = std::make_shared<const Plan>(std::move(plan));
                return value != nullptr;
            },
            [](const Shared& value) { return value ? streets_keys().write(*value) : Value{}; }};
}

}  // namespace muster::streets
