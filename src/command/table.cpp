#include "command/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "building/damage_table.hpp"
#include "command/group_keys.hpp"
#include "command/kinds.hpp"
#include "core/line.hpp"
#include "schema/text.hpp"
#include "signals/keys.hpp"
#include "streets/keys.hpp"

namespace muster {
namespace {

using namespace schema;
using namespace command;
using enum Need;
using enum CommandRole;

// What tells apart the names that share a struct.
int variant_of(const SetOpening& command) { return static_cast<int>(command.state); }
int variant_of(const SetObstacle& command) { return command.present ? 1 : 0; }
int variant_of(const auto& /*command*/) { return 0; }

// The struct that a command's keys fill.
auto& keyed_part(auto& command) {
    if constexpr (requires { command.group; }) {
        return command.group;
    } else if constexpr (requires { command.sending; }) {
        return command.sending;
    } else {
        return command;
    }
}

template <class C, class T>
CommandKind row(std::string_view name, CommandRole role, const C& blank, const Table<T>& keys,
                std::string_view description) {
    return {name,
            role,
            description,
            &keys.section(),
            [variant = variant_of(blank)](const Command& command) {
                const C* own = std::get_if<C>(&command);
                return own != nullptr && variant_of(*own) == variant;
            },
            [blank, &keys](Reader& reader, Node node, std::span<const std::string_view> foreign) {
                C command = blank;
                return keys.read(reader, node, keyed_part(command), foreign)
                           ? std::optional<Command>(std::move(command))
                           : std::nullopt;
            },
            [&keys](const Command& command) { return keys.write(keyed_part(std::get<C>(command))); }};
}

template <class C>
const Table<C>& no_keys() {
    static const Table<C> table({"command"}, {});
    return table;
}

Codec<PersonId> person() {
    return converted<PersonId>(integer({0, index_of(none<PersonId>), ""}), id_at<PersonId>, index_of<PersonId>);
}

const Table<Breach>& breach_keys() {
    static const Table<Breach> table(
        {"command"},
        {{"floor", &Breach::floor, id(), required, "the floor that the wall stands on"},
         {"at", &Breach::at, point3(), required, "[x, y, height above the floor] of the hole's middle"},
         {"radius", &Breach::radius_m, maybe(number({0.01, 50, "m"})), optional, "the radius of a round hole"},
         {"outline", &Breach::outline, ring(), optional, "in place of `radius`: [along, up] of each corner, from `at`"},
         {"through", &Breach::through, choice<Breach::Through>({"wall", "floor", "ceiling"}), optional,
          "wall by default"}},
        [](Reader& reader, const Fields& fields, Breach& breach) {
            constexpr double farthest_m = 200;
            if (!fields.one_of(reader, {"radius", "outline"})) return false;
            if (std::ranges::all_of(breach.outline, [](Point p) { return norm(p) <= farthest_m; }))
                return fields.required_are_read();
            reader.error(fields.origin("outline"),
                         fmt::format("a corner of the outline is over {} m from `at`", farthest_m),
                         "give the corners in metres from `at`, and not in the plan's coordinates");
            return false;
        });
    return table;
}

const Table<Blast>& blast_keys() {
    static const Table<Blast> table(
        {"command"},
        {{"floor", &Blast::floor, id(), required, "the floor that it is on"},
         {"at", &Blast::at, point3(), required, "[x, y, height above the floor]"},
         {"strength", &Blast::strength, number({weakest_blast, strongest_blast, ""}), required, "from 1 to 10"},
         {"ignites", &Blast::ignites, boolean(), optional, "whether it lights the items near it; true by default"}});
    return table;
}

const Table<Signal>& signal_keys() {
    static const Table<Signal> table(
        {"command"},
        {{"junction", &Signal::junction, id(), required,
          "a signal's id, `all`, or `ahead` for the first driver's next"},
         {"show", &Signal::show, text(), required,
          "`program`, `red`, `flashing`, `dark`, a state, an edge that gets green, or letters"},
         {"at_once", &Signal::at_once, boolean(), optional, "without yellow or clearance; false by default"},
         {"yellow", &Signal::yellow_s, maybe(number({0, 10, "s"})), optional,
          "on the way there; the junction's by default"},
         {"seconds", &Signal::seconds, maybe(number({0.1, 86'400, "s"})), optional,
          "until the program takes over again; never by default"},
         {"waive", &Signal::waive, signals::checks_codec(), optional, "checks that the monitor lets pass meanwhile"}});
    return table;
}

const Table<command::Visit>& visit_keys() {
    static const Table<command::Visit> table(
        {"command"}, {{"id", &command::Visit::id, id(), required, "of the entity"},
                      {"kind", &command::Visit::kind,
                       choice<command::Visit::Kind>({"gone", "car", "van", "fire-engine", "ambulance", "person"}),
                       required, "what is drawn"},
                      {"at", &command::Visit::at, point3(), optional, "[x, y, z]"},
                      {"velocity", &command::Visit::velocity_m_per_s, point(), optional, "[x, y] in m/s"},
                      {"facing", &command::Visit::facing_deg, number({-360, 360, "degrees"}), optional,
                       "anticlockwise from the x axis"}});
    return table;
}

std::vector<CommandKind> make_kinds() {
    static const Table<Alarm> alarm({"command"}, {{"zone", &Alarm::zone, id(), optional, "only in this zone"}});
    static const Table<Call> call({"command"}, {{"person", &Call::person, person(), required, "the trainee's body"}});
    static const Table<SetOpening> opening({"command"},
                                           {{"target", &SetOpening::target, id(), required, "a door or a window"}});
    static const Table<SetObstacle> obstacle({"command"},
                                             {{"target", &SetObstacle::target, id(), required, "an obstacle"}});
    static const Table<Force> force({"command"},
                                    {{"person", &Force::person, person(), required, "the trainee's body"},
                                     {"working", &Force::working, boolean(), optional, "true by default"}});
    static const Table<Announce> announce(
        {"command"}, {{"text", &Announce::text, announcement(), required, "what everyone is told"},
                      {"evacuate", &Announce::evacuate, boolean(), optional, "whether it is also an order to leave"},
                      {"speaker", &Announce::speaker, maybe(person()), optional,
                       "the commander's body, if it is not the instructor"}});
    static const Table<Join> join(
        {"command"}, {{"start", &Join::start, id(), optional, "a start, a room or a floor; the first start by default"},
                      {"role", &Join::role, playing_role(), optional, "occupant by default"}});
    static const Table<Assign> assign({"command"},
                                      {{"person", &Assign::person, person(), required, "the trainee's body"},
                                       {"role", &Assign::role, playing_role(), required, "their new role"}});
    static const Table<Leave> leave({"command"},
                                    {{"person", &Leave::person, person(), required, "the trainee's body"}});
    static const Table<UseDoor> use(
        {"command"}, {{"person", &UseDoor::person, person(), required, "the trainee's body"},
                      {"target", &UseDoor::target, id(), required, "what is to be worked, within reach"}});
    static const Table<Ignite> ignite({"command"}, {{"target", &Ignite::target, id(), required, "an item or a fire"}});
    static const Table<SetFan> fan({"command"}, {{"target", &SetFan::target, id(), required, "a fan"},
                                                 {"on", &SetFan::on, boolean(), optional, "true by default"}});
    static const Table<Crouch> crouch({"command"},
                                      {{"person", &Crouch::person, person(), required, "the trainee's body"},
                                       {"down", &Crouch::down, boolean(), optional, "true by default"}});
    static const Table<Spray> spray(
        {"command"},
        {{"extinguisher", &Spray::extinguisher, id(), required, "its type"},
         {"from", &Spray::from, point(), required, "[x, y], where the operator stands"},
         {"target", &Spray::target, id(), required, "an item"},
         {"seconds", &Spray::seconds, number({0.1, 3600, "s"}), required, "for how long, unless it empties first"}});
    static const Table<Isolate> isolate({"command"},
                                        {{"target", &Isolate::target, id(), required, "an item with power or gas"},
                                         {"isolated", &Isolate::isolated, boolean(), optional, "true by default"}});
    static const Table<Relight> relight({"command"}, {{"target", &Relight::target, id(), required, "an item"}});
    static const Table<Fail> fail({"command"}, {{"target", &Fail::target, id(), required, "an extinguisher"}});
    static const Table<SetWind> blow({"command"}, {{"velocity", &SetWind::m_per_s, wind(), required, "[x, y] in m/s"}});
    static const Table<SetAids> aids(
        {"command"}, {{"aiming_aid", &SetAids::aiming_aid, maybe(boolean()), optional, "as it is by default"},
                      {"smoke", &SetAids::smoke, maybe(boolean()), optional, "as it is by default"}});
    static const Table<Handle> handle(
        {"command"}, {{"person", &Handle::person, person(), required, "the trainee's body"},
                      {"action", &Handle::action, choice<Handle::Action>({"take", "drop", "pull_pin", "strike"}),
                       required, "what they do"},
                      {"target", &Handle::target, id(), optional, "the extinguisher to take"}});
    static const Table<SetLights> lights(
        {"command"}, {{"on", &SetLights::on, boolean(), optional, "false leaves only the emergency lighting"}});
    static const Table<streets::Sending> dispatch({"command"}, streets::sending_keys());
    static const Table<Cue> cue({"command"},
                                {{"text", &Cue::text, announcement(), optional, "words that show with the tone"}});
    static const Table<Marker> marker(
        {"command"},
        {{"label", &Marker::label, announcement(), required, "what it marks"},
         {"stamp", &Marker::stamp, announcement(), optional, "the sender's own time, kept as it is written"}});
    static const Table<React> react(
        {"command"}, {{"person", &React::person, person(), required, "the driver"},
                      {"to", &React::to, choice<React::To>({"yellow", "cue"}), required, "what they braked for"},
                      {"seconds", &React::seconds, number({0, 60, "s"}), required, "from its showing to the pedal"}});
    static const Table<Speed> speed({"command"}, {{"factor", &Speed::factor, number({0.1, 50, ""}), required,
                                                   "simulated seconds in each real one"}});
    return {
        row("alarm", instructor, Alarm{}, alarm, "sounds the alarm"),
        row("open", instructor, SetOpening{.state = OpeningState::open}, opening, "opens it, locked or not"),
        row("close", instructor, SetOpening{.state = OpeningState::closed}, opening, "closes it, and unlocks it"),
        row("lock", instructor, SetOpening{.state = OpeningState::locked}, opening, "closes and locks it"),
        row("place", instructor, SetObstacle{.present = true}, obstacle, "puts an obstacle in its place"),
        row("remove", instructor, SetObstacle{.present = false}, obstacle, "takes an obstacle away"),
        row("breach", instructor, Breach{}, breach_keys(), "cuts a hole in the nearest wall"),
        row("blast", instructor, Blast{}, blast_keys(), "sets off a blast"),
        row("ignite", instructor, Ignite{}, ignite, "sets it alight"),
        row("fan", instructor, SetFan{}, fan, "starts or stops a fan"),
        row("spray", instructor, Spray{}, spray, "sends a scripted operator with good technique"),
        row("isolate", instructor, Isolate{}, isolate, "switches its power off or shuts its valve"),
        row("relight", instructor, Relight{}, relight, "makes it flare up again, however wet it is"),
        row("fail", instructor, Fail{}, fail, "makes it lose its pressure"),
        row("wind", instructor, SetWind{}, blow, "sets the wind"),
        row("aids", instructor, SetAids{}, aids, "turns the aiming aid or the smoke on or off"),
        row("demonstrate", instructor, Demonstrate{}, no_keys<Demonstrate>(), "plays the scenario's demonstration"),
        row("add", instructor, AddPeople{}, group_keys(), "adds a group of people"),
        row("announce", instructor, Announce{}, announce, "speaks over the loudspeakers"),
        row("lights", instructor, SetLights{}, lights, "switches the building's lights"),
        row("dispatch", instructor, Dispatch{}, dispatch, "sends an emergency vehicle"),
        row("signal", instructor, Signal{}, signal_keys(), "overrides a junction's signals"),
        row("cue", instructor, Cue{}, cue, "sounds a tone for drivers"),
        row("mark", instructor, Marker{}, marker, "puts a marker into the log"),
        row("join", trainee, Join{}, join, "gives a trainee a body"),
        row("assign", trainee, Assign{}, assign, "changes a trainee's role"),
        row("leave", trainee, Leave{}, leave, "takes a trainee's body away"),
        row("use", trainee, UseDoor{}, use, "works a door, a call point or an isolator"),
        row("call", trainee, Call{}, call, "calls those nearby to follow"),
        row("crouch", trainee, Crouch{}, crouch, "makes a trainee crouch or stand up"),
        row("handle", trainee, Handle{}, handle, "takes, readies or puts down an extinguisher"),
        row("force", trainee, Force{}, force, "sets a responder to force a door or cut a wall"),
        row("react", trainee, React{}, react, "logs a driver's reaction time"),
        row("visit", trainee, command::Visit{}, visit_keys(), "shows another simulator's person or vehicle"),
        row("start", control, command::Start{}, no_keys<command::Start>(), "starts or resumes the drill"),
        row("pause", control, Pause{}, no_keys<Pause>(), "stops the clock"),
        row("reset", control, Reset{}, no_keys<Reset>(), "goes back to the beginning"),
        row("speed", control, Speed{}, speed, "sets how fast the drill runs"),
    };
}

const CommandKind& kind_of(const Command& command) {
    return *std::ranges::find_if(command_kinds(), [&](const CommandKind& kind) { return kind.matches(command); });
}

std::vector<std::string_view> offered_names(CommandUse use) {
    std::vector<std::string_view> names;
    for (const CommandKind& kind : command_kinds()) {
        if (kind.role == instructor || (kind.role == control && use == CommandUse::live)) names.push_back(kind.name);
    }
    return names;
}

const CommandKind* find_kind(Reader& reader, Node mapping, CommandUse use) {
    const std::optional<Node> verb = mapping.find("do");
    if (!verb) {
        reader.error(mapping.origin(),
                     fmt::format("the {} has no 'do'", use == CommandUse::event ? "event" : "command"),
                     fmt::format("add 'do': {}", listed(offered_names(use), "or")));
        return nullptr;
    }
    const auto kind = std::ranges::find(command_kinds(), verb->text(), &CommandKind::name);
    const bool known = kind != command_kinds().end();
    if (known && (use == CommandUse::live || kind->role == instructor)) return &*kind;

    const std::vector<std::string_view> names = offered_names(use);
    if (known) {
        reader.error(verb->origin(), fmt::format("'{}' is only for a live drill, and cannot be an event", kind->name),
                     fmt::format("remove it; an event can {}", listed(names, "or")));
    } else {
        reader.error(
            verb->origin(), fmt::format("unknown command {}", quoted(verb->text())),
            fmt::format("use one of {}; the nearest is '{}'", listed(names, "or"), closest(verb->text(), names)));
    }
    return nullptr;
}

}  // namespace

const std::vector<CommandKind>& command_kinds() {
    static const std::vector<CommandKind> kinds = make_kinds();
    return kinds;
}

Codec<TraineeRole> playing_role() {
    using enum TraineeRole;
    static constexpr std::array roles{occupant, warden, commander, responder};
    std::vector<std::string_view> names;
    names.reserve(roles.size());
    for (const TraineeRole role : roles) names.push_back(name_of(role));
    return converted<TraineeRole>(
        word(std::move(names)), [](std::size_t index) { return roles.at(index); },
        [](TraineeRole role) { return static_cast<std::size_t>(std::ranges::find(roles, role) - roles.begin()); });
}

Codec<std::string> announcement() {
    Codec<std::string> codec = text();
    codec.read = [read_text = codec.read](Reader& reader, Node node, std::string& value) {
        return read_text(reader, node, value) &&
               (is_short_line(value, most_announced_characters) ||
                reader.reject(node, fmt::format("one line of 1 to {} characters", most_announced_characters),
                              "shorten it, or make it two announcements"));
    };
    return codec;
}

Codec<Point> wind() {
    Codec<Point> codec = point();
    codec.read = [](Reader& reader, Node node, Point& wind_m_per_s) {
        std::array<double, 2> values{};
        if (!read_numbers(reader, node, "[x, y]", {-40, 40, "m/s"}, values)) return false;
        wind_m_per_s = {values[0], values[1]};
        return true;
    };
    return codec;
}

CommandRole role_of(const Command& command) { return kind_of(command).role; }

std::string_view name_of(const Command& command) { return kind_of(command).name; }

std::optional<Command> read_command_keys(Reader& reader, Node mapping, CommandUse use) {
    static constexpr std::array<std::string_view, 4> foreign{"do", "time", "when", "after"};
    const CommandKind* kind = find_kind(reader, mapping, use);
    if (kind == nullptr) return std::nullopt;
    return kind->read(reader, mapping, std::span(foreign).first(use == CommandUse::event ? foreign.size() : 1));
}

void write_command_keys(const Command& command, Value& mapping) {
    const CommandKind& kind = kind_of(command);
    mapping.add("do", Value::of_text(kind.name));
    for (Value& item : kind.write(command).items) mapping.items.push_back(std::move(item));
}

}  // namespace muster
