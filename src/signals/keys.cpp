#include "signals/keys.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "schema/text.hpp"
#include "signals/layout.hpp"

namespace muster::signals {
namespace {

using namespace schema;
using enum Need;

constexpr Range times{0, 3600, "s"};
constexpr std::size_t most_states = 20'000;  // of all programs together

Codec<std::optional<Time>> time() {
    const auto read = [](Reader& reader, Node node, Time& value) {
        const bool named = !node.text().empty() && std::isalpha(static_cast<unsigned char>(node.text().front())) != 0;
        return named ? id().read(reader, node, value.name) : number(times).read(reader, node, value.seconds);
    };
    const auto write = [](const Time& value) {
        return value.name.empty() ? Value::of_number(value.seconds) : Value::of_text(value.name);
    };
    return maybe(Codec<Time>{{Type::Kind::text}, read, write});
}

// A mapping whose keys are the author's own names, in their order.
template <class V>
Codec<std::vector<std::pair<std::string, V>>> by_name(const Codec<V>& codec, std::string_view example) {
    using Entries = std::vector<std::pair<std::string, V>>;
    const auto read = [codec, example](Reader& reader, Node node, Entries& entries) {
        if (!node.is_mapping()) return reader.reject(node, "names with values", fmt::format("write {}", example));
        bool sound = true;
        for (const Node::Entry& entry : node.entries()) {
            std::pair<std::string, V> read_entry;
            sound = id().read(reader, entry.key, read_entry.first) &&
                    codec.read(reader, entry.value, read_entry.second) && sound;
            if (std::ranges::count(entries, read_entry.first, &Entries::value_type::first) == 0) {
                entries.push_back(std::move(read_entry));
            } else if (!entry.merged) {
                reader.error(entry.key.origin(), fmt::format("{} is named twice", quoted(read_entry.first)),
                             "keep one of the two");
            }
        }
        return sound;
    };
    const auto write = [codec](const Entries& entries) {
        Value mapping{Value::Kind::mapping};
        for (const auto& [name, value] : entries) mapping.add(name, codec.write(value));
        return mapping;
    };
    return {{.kind = Type::Kind::mapping, .named = true}, read, write};
}

Codec<Groups> groups() { return by_name(ids(), "{ahead: main straight, turns: [3, 7]}"); }
Codec<Timings> timings() { return by_name(number(times), "{yellow: 4, green: 25}"); }

const Table<TransitionPlan>& transition_keys() {
    using T = TransitionPlan;
    static const Table<T> table(
        {"transition"},
        {
            {"to", &T::to, id(), required, "a state of the same ring"},
            {"after", &T::after, time(), optional, "no sooner than this long in the state: seconds, or a timing"},
            {"at", &T::at, time(), optional, "only at this second of the cycle"},
            {"called", &T::called, ids(), optional, "only if one of these groups has a call"},
            {"uncalled", &T::uncalled, ids(), optional, "only if none of them has"},
            {"idle", &T::idle, ids(), optional, "only if their detectors have seen nothing for the timing `gap`"},
            {"busy", &T::busy, ids(), optional, "only if one of them has seen something"},
            {"with", &T::with, ids(), optional, "only while other rings are in these states, any one for each ring"},
        });
    return table;
}

bool settle_state(Reader& reader, const Fields& fields, StatePlan& state) {
    reader.count(fields.origin(), "states of signal programs", 1, most_states);
    if (state.letters.find_first_not_of(aspect_letters) != std::string::npos) {
        reader.error(fields.origin("letters"), fmt::format("{} has an unknown letter", reader.subject()),
                     fmt::format("use one of {} for each movement", aspect_letters));
        return false;
    }
    if (!state.then.empty() && !fields.given("for")) {
        reader.error(fields.origin("then"), fmt::format("{} has 'then' and no 'for'", reader.subject()),
                     "add 'for': how long it lasts");
    }
    return fields.required_are_read();
}

Codec<std::vector<StatePlan>> states() {
    using S = StatePlan;
    static const Table<S> table(
        {"state"},
        {
            {"name", &S::name, id(), required, "by which transitions and overrides know it"},
            {"ring", &S::ring, id(), optional, "states of different rings run side by side"},
            {"green", &S::green, ids(), optional, "the groups that have green, or may walk; all others have red"},
            {"give_way", &S::give_way, ids(), optional, "those that have green, but never the right of way"},
            {"yellow", &S::yellow, ids(), optional, "those that have yellow"},
            {"red_yellow", &S::red_yellow, ids(), optional, "those that have red and yellow together"},
            {"flashing_green", &S::flashing_green, ids(), optional, "on a crossing it means: do not set off"},
            {"flashing_yellow", &S::flashing_yellow, ids(), optional, "those that may go if they give way"},
            {"flashing_red", &S::flashing_red, ids(), optional, "stop, then go; on a crossing: do not set off"},
            {"dark", &S::dark, ids(), optional, "those whose lamps are off"},
            {"letters", &S::letters, text(), optional, "in place of groups: SUMO's letter for each movement"},
            {"for", &S::lasts, time(), optional, "how long it lasts: seconds, or a timing"},
            {"then", &S::then, id(), optional, "the state after that time; the ring's next by default"},
            {"go", &S::go, list(transition_keys().codec()), optional, "transitions, each taken as soon as it is due"},
        },
        settle_state);
    return list(table.codec());
}

const Table<StagePlan>& stage_keys() {
    static const Table<StagePlan> table(
        {"stage"}, {{"green", &StagePlan::green, ids(), required, "its movements, by number or by phrase"},
                    {"for", &StagePlan::seconds, number({1, 600, "s"}), optional, "its green time; 20 by default"}});
    return table;
}

}  // namespace

Codec<std::vector<Check>> checks_codec() {
    const Codec<Check> one = choice<Check>({check_names.begin(), check_names.end()});
    Codec<std::vector<Check>> codec = list(one);
    codec.read = [read_list = codec.read, one](Reader& reader, Node node, std::vector<Check>& values) {
        return node.is_list() ? read_list(reader, node, values) : one.read(reader, node, values.emplace_back());
    };
    return codec;
}

const Table<Program>& program_keys() {
    static const Table<Program> table(
        {"program", "#program"},
        {
            {"id", &Program::id, id(), required, "the name by which junctions ask for it"},
            {"groups", &Program::groups, groups(), optional, "a name for each set of movements that share a signal"},
            {"timings", &Program::timings, timings(), optional, "a name for each time that a junction may change"},
            {"states", &Program::states, states(), required, "each ring begins in the first of its own"},
        },
        [](Reader&, const Fields& fields, Program&) {
            return fields.required_are_read() && !fields.any_broken({"groups", "timings"});
        });
    return table;
}

const Table<JunctionPlan>& junction_keys() {
    using J = JunctionPlan;
    static const Table<J> table(
        {"junction", "#junction"},
        {
            {"id", &J::id, id(), optional, "the signal's id in the network; without it, every other junction"},
            {"program", &J::program, id(), optional, "one of `programs` or a shipped one; the network's by default"},
            {"stages", &J::stages, list(stage_keys().codec()), optional, "in place of a program: greens in turn"},
            {"offset", &J::offset_s, maybe(number({-3600, 3600, "s"})), optional, "when its cycle begins"},
            {"groups", &J::groups, groups(), optional, "in place of the program's of the same name"},
            {"timings", &J::timings, timings(), optional, "in place of the program's of the same name"},
            {"waive", &J::waive, checks_codec(), optional,
             "checks that neither refuse its program nor trip its monitor"},
        },
        [](Reader& reader, const Fields& fields, J& junction) {
            if (!junction.stages.empty() && !junction.program.empty()) fields.one_of(reader, {"program", "stages"});
            return !fields.any_broken({"id", "program", "stages", "groups", "timings"});
        });
    return table;
}

std::optional<Program> read_program(std::string_view text, Diagnostics& diagnostics) {
    std::optional<Program> result;
    Reader::read(text, {{}, "the file is empty", "a program has an 'id' and 'states'"}, diagnostics,
                 [&](Reader& reader, Node root) {
                     if (Program program; program_keys().read(reader, root, program)) result = std::move(program);
                 });
    return result;
}

}  // namespace muster::signals
