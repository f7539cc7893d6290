#include "scenario/read.hpp"

#include <fmt/core.h>

#include "command/kinds.hpp"
#include "scenario/borrow.hpp"
#include "scenario/keys.hpp"
#include "scenario/mesh_files.hpp"
#include "scenario/street_files.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

using schema::Node;
using schema::Reader;

// The keys of another kind of file, or of a later format, would give only misleading errors.
void refuse_other_formats(Reader& reader, Node root) {
    const std::optional<Node> version = root.find("muster");
    if (!root.is_mapping()) {
        reader.refuse(root.origin(), "this is not a scenario: it does not consist of 'key: value' lines",
                      "start it with 'muster: 1'; to make a scenario from a floor plan, use 'muster import'");
    }
    if (version && schema::parse_decimal(version->text()) > scenario_format_version) {
        reader.refuse(version->origin(),
                      fmt::format("the scenario is in format version {}, and this Muster reads only up to {}",
                                  schema::quoted(version->text()), scenario_format_version),
                      "use a newer Muster");
    }
}

// A mention of something that was left out for its own error would be reported as a second one.
void forget_dropped(const Reader& reader, Scenario& scenario) {
    const auto dropped = [&](const std::string& id) { return reader.was_dropped(id); };
    const auto forget_exit = [&](Group& group) {
        if (dropped(group.exit)) group.exit.clear();
    };
    for (Group& group : scenario.people) forget_exit(group);
    for (TimedCommand& event : scenario.events) {
        if (auto* add = std::get_if<command::AddPeople>(&event.command)) forget_exit(add->group);
    }
    for (AssemblyPlan& point : scenario.building.assembly_points) std::erase_if(point.exits, dropped);
    for (Objectives& objectives : scenario.objectives) std::erase_if(objectives.close, dropped);
    std::erase_if(scenario.events, [&](const TimedCommand& event) {
        const auto* opening = std::get_if<command::SetOpening>(&event.command);
        const auto* obstacle = std::get_if<command::SetObstacle>(&event.command);
        return (opening != nullptr && dropped(opening->target)) || (obstacle != nullptr && dropped(obstacle->target));
    });
}

template <class T, class Read>
std::optional<T> read_object(std::string_view text, std::string_view noun, std::string_view example,
                             Diagnostics& diagnostics, Read read) {
    const std::string fix = fmt::format("send one object, such as {}", example);
    const std::size_t earlier_errors = diagnostics.errors.size();
    std::optional<T> result;
    Reader::read(text, {{}, fmt::format("the {} is empty", noun), fix}, diagnostics, [&](Reader& reader, Node root) {
        if (!root.is_mapping()) reader.refuse(root.origin(), fmt::format("this is not a {}", noun), fix);
        result = read(reader, root);
    });
    if (diagnostics.errors.size() > earlier_errors) return std::nullopt;
    return result;
}

}  // namespace

std::optional<Scenario> read_scenario(std::string_view text, Diagnostics& diagnostics, const Neighbourhood& files) {
    const InputError if_empty{{}, "the file is empty", "a scenario starts with 'muster: 1' and has a 'building'"};
    std::optional<Scenario> result;
    Reader::read(text, if_empty, diagnostics, [&](Reader& reader, Node root) {
        refuse_other_formats(reader, root);
        Scenario scenario;
        if (!scenario_keys().read(reader, root, scenario)) return;
        forget_dropped(reader, scenario);
        result = std::move(scenario);
    });
    if (result) {
        borrow_device_file(*result, files, diagnostics);
        borrow_images(*result, files, diagnostics);
        borrow_mesh_files(*result, files, diagnostics);
        borrow_street_files(*result, files, diagnostics);
        borrow_content(*result, diagnostics);
    }
    return result;
}

std::optional<Command> read_command(std::string_view text, Diagnostics& diagnostics) {
    return read_object<Command>(
        text, "command", R"({"do": "lock", "target": "main"})", diagnostics,
        [](Reader& reader, Node root) { return read_command_keys(reader, root, CommandUse::live); });
}

std::optional<TimedCommand> read_event(std::string_view text, Diagnostics& diagnostics) {
    return read_object<TimedCommand>(text, "planned command", R"({"time": 60, "do": "alarm"})", diagnostics,
                                     [](Reader& reader, Node root) {
                                         TimedCommand event;
                                         event_codec().read(reader, root, event);
                                         return event;
                                     });
}

}  // namespace muster
