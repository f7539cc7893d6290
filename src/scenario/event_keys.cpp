// The keys of an event, around those of its command.

#include <fmt/core.h>

#include "command/kinds.hpp"
#include "scenario/keys.hpp"

namespace muster {
namespace {

using namespace schema;
using enum Need;

bool settle_condition(Reader& reader, const Fields& fields, Condition& condition) {
    if (!fields.one_of(reader, {"enters", "count", "time_to_stop_line"})) return false;
    const auto refuse = [&](Origin origin, std::string cause, std::string fix) {
        reader.error(origin, std::move(cause), std::move(fix));
        return false;
    };
    const bool bounded = fields.given("at_least") || fields.given("at_most");
    if (!condition.count) {
        return !(bounded || fields.given("in")) ||
               refuse(fields.origin(),
                      fmt::format("'{}' takes no 'in', 'at_least' or 'at_most'",
                                  fields.given("enters") ? "enters" : "time_to_stop_line"),
                      "to count trainees in a room, write {count: trainees_inside, in: ROOM, at_least: 3}");
    }
    if (!bounded) return refuse(fields.origin(), "the count has no bound", "add 'at_least', 'at_most' or both");
    if (condition.at_most && condition.at_least > condition.at_most)
        return refuse(fields.origin("at_most"), "'at_most' is less than 'at_least'", "swap them");
    const bool of_those_out =
        condition.count == Condition::Count::out || condition.count == Condition::Count::trainees_out;
    return !of_those_out || condition.in.empty() ||
           refuse(fields.origin("in"), "those who are out are in no room", "remove 'in', or count those inside");
}

// A list, or one by itself.
Codec<std::vector<Condition>> conditions() {
    Codec<std::vector<Condition>> codec = list(condition_keys().codec());
    codec.read = [read_list = codec.read](Reader& reader, Node node, std::vector<Condition>& values) {
        return node.is_mapping() ? condition_keys().read(reader, node, values.emplace_back())
                                 : read_list(reader, node, values);
    };
    codec.write = [write_list = codec.write](const std::vector<Condition>& values) {
        return values.size() == 1 ? condition_keys().write(values.front()) : write_list(values);
    };
    return codec;
}

bool read_event_keys(Reader& reader, Node node, TimedCommand& event) {
    if (!node.is_mapping())
        return reader.reject(node, "an event", "write one such as {time: 60, do: lock, target: main}");
    event.origin = node.origin();
    const Section section{"event"};
    const Visit visit(reader, node, section);
    const auto read_key = [&](std::string_view key, const auto& codec, auto& member) {
        reader.place.key = key;
        const std::optional<Node> value = node.find(key);
        return !value || codec.read(reader, *value, member);
    };
    read_key("time", number(drill_times), event.time_s);
    read_key("after", number(drill_times), event.after_s);
    const bool understood = read_key("when", conditions(), event.when);
    if (understood && event.when.empty() && !node.find("time")) {
        reader.error(node.origin(), "the event has no 'time'",
                     "add 'time': the seconds from the drill's start; or 'when': what it waits for");
    } else if (understood && event.when.empty() && node.find("after")) {
        reader.error(node.find("after")->origin(), "'after' counts from a condition, and the event has none",
                     "add 'when', or raise 'time' instead");
    }
    std::optional<Command> command = read_command_keys(reader, node, CommandUse::event);
    if (command) event.command = std::move(*command);
    return command.has_value() && understood;
}

Value write_event_keys(const TimedCommand& event) {
    Value mapping{Value::Kind::mapping};
    if (event.when.empty() || event.time_s > 0) mapping.add("time", Value::of_number(event.time_s));
    if (!event.when.empty()) mapping.add("when", conditions().write(event.when));
    if (event.after_s > 0) mapping.add("after", Value::of_number(event.after_s));
    write_command_keys(event.command, mapping);
    return mapping;
}

}  // namespace

const Table<Condition>& condition_keys() {
    using C = Condition;
    const auto bound = [] { return maybe(integer({0, limits::people, ""})); };
    static const Table<C> table(
        {"condition"},
        {
            {"enters", &C::enters, id(), optional, "a room or a floor: it holds while a trainee is there"},
            {"count", &C::count,
             maybe(choice<C::Count>({"out", "inside", "trainees_out", "trainees_inside", "commanders"})), optional,
             "whom to count"},
            {"in", &C::in, id(), optional, "a room or a floor, to count only there"},
            {"at_least", &C::at_least, bound(), optional, "it holds from this count up"},
            {"at_most", &C::at_most, bound(), optional, "it holds up to this count"},
            {"time_to_stop_line", &C::time_to_stop_line_s, maybe(number({0, 60, "s"})), optional,
             "it holds while the first driver would reach a signal's stop line within this time"},
        },
        settle_condition);
    return table;
}

Codec<TimedCommand> event_codec() { return {{Type::Kind::command}, read_event_keys, write_event_keys}; }

}  // namespace muster
