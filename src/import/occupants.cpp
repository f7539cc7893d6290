#include "import/occupants.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <map>
#include <set>

#include "command/group_keys.hpp"
#include "import/sheet.hpp"
#include "scenario/read.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

using schema::Value;
using Kind = schema::Type::Kind;

// Lower case, for Latin letters with accents too, with one hyphen for each run of spaces and punctuation.
std::string folded(std::string_view text) {
    std::string result;
    for (const unsigned char letter : schema::lower_case(text)) {
        const bool capital = result.ends_with('\xc3') && letter >= 0x80 && letter <= 0x9e;
        if (letter >= 0x80 || std::isalnum(letter) != 0) {
            result += static_cast<char>(capital ? letter + 0x20 : letter);
        } else if (!result.empty() && !result.ends_with('-')) {
            result += '-';
        }
    }
    return result.ends_with('-') ? result.substr(0, result.size() - 1) : result;
}

bool is_among(std::string_view words, const std::string& word) {
    return !word.empty() && (' ' + std::string(words) + ' ').find(' ' + word + ' ') != std::string::npos;
}

const schema::KeyInfo* group_key(std::string_view name) {
    const std::vector<schema::KeyInfo>& keys = group_keys().section().keys;
    const auto key = std::ranges::find_if(keys, [&](const auto& one) { return folded(one.name) == folded(name); });
    return key == keys.end() ? nullptr : &*key;
}

// A group's key, "floor", or nothing. A unit in brackets is no part of a heading.
std::string_view meaning_of(const std::string& heading) {
    static const std::vector<std::pair<std::string_view, std::string_view>> synonyms{
        {"room",
         "rooms room-id room-name room-no room-number space location raum raumnummer raum-nr zimmer salle "
         "pièce local sala locale ruimte"},
        {"count",
         "people persons occupants occupancy headcount number number-of-people no-of-people anzahl personen "
         "personnes nombre effectif personas cantidad persone aantal"},
        {"floor", "floor level storey story etage étage geschoss stockwerk planta piso piano verdieping"},
        {"label", "group category department gruppe abteilung groupe grupo gruppo groep"},
        {"speed", "walking-speed geschwindigkeit vitesse velocidad"},
        {"delay", "pre-movement pre-movement-time reaction-time reaktionszeit délai"},
        {"profile", "profil perfil"}};
    const std::string word = folded(heading.substr(0, heading.find_first_of("([")));
    for (const auto& [key, words] : synonyms) {
        if (is_among(words, word)) return key;
    }
    const schema::KeyInfo* key = group_key(word);
    const bool fits_a_cell = key != nullptr && key->name != "id" && key->name != "at" && key->name != "area";
    return fits_a_cell ? key->name : "";
}

struct List {
    std::vector<SheetRow> rows;  // from the headings on
    std::vector<std::string_view> meanings;

    std::size_t understood() const { return meanings.size() - std::ranges::count(meanings, ""); }
    std::string cell(const SheetRow& row, std::string_view meaning) const {
        const auto column = static_cast<std::size_t>(std::ranges::find(meanings, meaning) - meanings.begin());
        return column < std::min(meanings.size(), row.cells.size()) ? row.cells[column] : "";
    }
};

// The separator and the row of headings are those under which most columns mean something.
List find_list(std::string_view bytes) {
    constexpr std::size_t most_title_rows = 30;
    List best;
    for (const char separator : {';', '\t', ',', '|'}) {
        const std::vector<SheetRow> rows = read_sheet(bytes, separator);
        for (std::size_t first = 0; first < std::min(rows.size(), most_title_rows); ++first) {
            List list;
            for (const std::string& heading : rows[first].cells) {
                const std::string_view meaning = meaning_of(heading);
                list.meanings.push_back(std::ranges::count(list.meanings, meaning) > 0 ? "" : meaning);
            }
            if (std::ranges::count(list.meanings, "room") == 0 || list.understood() <= best.understood()) continue;
            list.rows.assign(rows.begin() + static_cast<std::ptrdiff_t>(first), rows.end());
            best = std::move(list);
        }
    }
    return best;
}

// Takes a decimal comma, minutes and seconds, and in a whole number marks between thousands.
std::optional<double> number_in(std::string text, bool whole) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\''; });
    std::ranges::replace(text, ',', '.');
    if (const std::size_t colon = text.rfind(':'); colon != std::string::npos && text.size() <= 12) {
        const std::optional<double> minutes = number_in(text.substr(0, colon), true);
        const std::optional<double> seconds = schema::parse_decimal(text.substr(colon + 1));
        return minutes && seconds ? std::optional(*minutes * 60 + *seconds) : std::nullopt;
    }
    if (whole && text.size() > 4 && text[text.size() - 4] == '.') std::erase(text, '.');
    return schema::parse_decimal(text);
}

// "10-60" or "10 to 60"
std::optional<Value> range_in(const std::string& cell) {
    for (const std::string_view dash : {"-", "–", " to ", ".."}) {
        const std::size_t at = cell.find(dash);
        if (at == std::string::npos) continue;
        const std::optional<double> low = number_in(cell.substr(0, at), false);
        const std::optional<double> high = number_in(cell.substr(at + dash.size()), false);
        if (!low || !high) continue;
        Value range{Value::Kind::mapping};
        range.add("uniform", schema::write_numbers({*low, *high}));
        return range;
    }
    return std::nullopt;
}

// What it cannot make sense of stays text, for the group's own keys to say what is wrong with it.
Value value_of(const std::string& cell, const schema::Type& type) {
    const std::string word = folded(cell);
    if (type.kind == Kind::boolean && is_among("true yes y x 1 ja wahr oui vrai sí si verdadero", word))
        return {Value::Kind::literal, "true"};
    if (type.kind == Kind::boolean && is_among("false no n 0 nein falsch non faux falso nee", word))
        return {Value::Kind::literal, "false"};
    if (std::ranges::count(type.choices, word) > 0) return Value::of_text(word);
    if (type.kind == Kind::integer || type.kind == Kind::number || type.kind == Kind::distribution) {
        if (const std::optional<double> number = number_in(cell, type.kind == Kind::integer))
            return Value::of_number(*number);
    }
    return (type.kind == Kind::distribution ? range_in(cell) : std::nullopt).value_or(Value::of_text(cell));
}

// Finds rooms by their ids and names, as people and spreadsheets write them.
class Directory {
public:
    explicit Directory(const Plan& plan) {
        for (const FloorPlan& floor : plan.floors) {
            for (const RoomPlan& room : floor.rooms) {
                for (const std::string& key : {"id " + room.id, "id " + folded(room.id), "name " + folded(room.name),
                                               "name " + folded(room.id + ' ' + room.name), unpadded(room.id)}) {
                    std::vector<Entry>& entries = entries_[key];
                    if (entries.empty() || entries.back().room != &room) entries.push_back({&floor, &room});
                }
                names_.emplace_back(room.id);
                if (!room.name.empty()) names_.emplace_back(room.name);
            }
        }
    }

    std::vector<std::string_view> find(const std::string& room, const std::string& floor) const {
        const auto on_floor = [&](const Entry& entry) {
            return folded(entry.floor->id) == folded(floor) || folded(entry.floor->name) == folded(floor);
        };
        std::vector<std::string_view> ids;
        for (const std::string& key : {"id " + room, "id " + folded(room), "name " + folded(room), unpadded(room)}) {
            const auto found = entries_.find(key);
            if (found == entries_.end() || folded(room).empty()) continue;
            const bool narrows = !floor.empty() && std::ranges::any_of(found->second, on_floor);
            for (const Entry& entry : found->second) {
                if (!narrows || on_floor(entry)) ids.emplace_back(entry.room->id);
            }
            break;
        }
        return ids;
    }

    std::string_view nearest(const std::string& room) const { return closest(room, names_); }

private:
    struct Entry {
        const FloorPlan* floor;
        const RoomPlan* room;
    };

    // A spreadsheet turns room 007 into 7, and room 1.10 into 1.1.
    static std::string unpadded(const std::string& text) {
        const std::optional<double> number = number_in(text, false);
        return number ? "number " + schema::format_decimal(*number) : "id " + text;
    }

    std::map<std::string, std::vector<Entry>> entries_;
    std::vector<std::string_view> names_;
};

std::optional<std::string_view> room_of(const List& list, const SheetRow& row, const Directory& directory,
                                        Origin origin, Findings& findings) {
    const std::string room = list.cell(row, "room");
    const std::vector<std::string_view> ids = directory.find(room, list.cell(row, "floor"));
    if (ids.size() == 1) return ids.front();
    const auto is_total = [](const std::string& cell) {
        return is_among("total totals grand-total subtotal sum summe gesamt somme totale totaal", folded(cell));
    };
    const auto filled = row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
    const bool is_note = filled == 1 && list.understood() > 1 && !row.cells.front().empty();
    if (ids.empty() && (std::ranges::any_of(row.cells, is_total) || is_note)) {
        findings.left_out(fmt::format("{}, which is a total or a note", findings.name_of(origin)));
    } else if (room.empty()) {
        findings.diagnostics.error(origin, "this row names no room", "fill in its room, or remove the row");
    } else if (ids.empty()) {
        findings.diagnostics.error(origin, fmt::format("the plan has no room {}", schema::quoted(room)),
                                   fmt::format("give a room's id or name, such as '{}'", directory.nearest(room)));
    } else {
        findings.diagnostics.error(origin, fmt::format("{} rooms are called {}", ids.size(), schema::quoted(room)),
                                   fmt::format("add a column 'floor', or give an id such as '{}'", ids.front()));
    }
    return std::nullopt;
}

// Without a count, a row is one person.
std::optional<Group> group_of(const List& list, const SheetRow& row, std::string_view room, Origin origin,
                              Findings& findings) {
    Value keys{Value::Kind::mapping};
    keys.add("do", Value::of_text("add"));
    keys.add("id", Value::of_text(room));
    keys.add("room", Value::of_text(room));
    if (std::ranges::count(list.meanings, "count") == 0) {
        keys.add("count", Value::of_number(1));
    } else if (list.cell(row, "count").empty() || list.cell(row, "count") == "-") {
        keys.add("count", Value::of_number(0));
    }
    for (const std::string_view meaning : list.meanings) {
        const schema::KeyInfo* key = meaning == "room" ? nullptr : group_key(meaning);
        const std::string cell = list.cell(row, meaning);
        if (key != nullptr && !cell.empty() && cell != "-") keys.add(key->name, value_of(cell, key->type));
    }
    Diagnostics found;
    const std::optional<Command> command = read_command(schema::to_json(keys), found);
    for (const InputError& error : found.errors) findings.diagnostics.error(origin, error.cause, error.fix);
    return command ? std::optional(std::get<command::AddPeople>(*command).group) : std::nullopt;
}

void name_groups(std::vector<Group>& groups, const Scenario& scenario) {
    std::set<std::string> taken;
    for (const Group& group : scenario.people) taken.insert(group.id);
    for (Group& group : groups) {
        if (group.label.empty()) group.label = "People";
        const std::string stem = fmt::format("{}-of-{}", folded(group.label), group.room);
        group.id = stem;
        for (int copy = 2; !taken.insert(group.id).second; ++copy) group.id = fmt::format("{}-{}", stem, copy);
    }
}

}  // namespace

bool is_occupant_list(const PlanFile& file) {
    const std::string ending = schema::lower_case(std::filesystem::path(file.name).extension().string());
    return ending == ".csv" || ending == ".tsv" ||
           (ending == ".txt" && !find_list(std::string_view(file.bytes).substr(0, 8192)).rows.empty());
}

std::vector<Group> read_occupants(const PlanFile& file, const Scenario& scenario, Findings& findings) {
    constexpr std::size_t most_errors = 50;
    const List list = find_list(file.bytes);
    if (list.rows.empty()) {
        findings.diagnostics.error(findings.source(file.name), "no row of headings has a column 'room'",
                                   "save the sheet as CSV, with headings such as Room and Count above the list");
        return {};
    }
    for (std::size_t i = 0; i < list.meanings.size(); ++i) {
        const std::string& heading = list.rows.front().cells[i];
        if (list.meanings[i].empty() && !heading.empty())
            findings.left_out(fmt::format("the column {} of {}", schema::quoted(heading), file.name));
    }
    const Directory directory(scenario.building);
    std::vector<Group> groups;
    std::map<std::string, std::size_t> alike;  // rows that differ only in their count make one group
    std::size_t people = 0;
    for (const SheetRow& row : std::span(list.rows).subspan(1)) {
        if (findings.diagnostics.errors.size() >= most_errors) break;
        if (row.cells == list.rows.front().cells) continue;
        const Origin origin = findings.source(fmt::format("{}:{}", file.name, row.line));
        const std::optional<std::string_view> room = room_of(list, row, directory, origin, findings);
        std::optional<Group> group = room ? group_of(list, row, *room, origin, findings) : std::nullopt;
        if (!group || group->size() == 0) continue;
        const auto count = static_cast<std::uint32_t>(group->size());
        people += count;
        group->origin = origin;
        group->count = 0;
        const auto [same, added] = alike.try_emplace(schema::to_json(group_keys().write(*group)), groups.size());
        if (added) groups.push_back(std::move(*group));
        groups[same->second].count = groups[same->second].count.value_or(0) + count;
    }
    name_groups(groups, scenario);
    findings.found(fmt::format("{} people in {} groups, in {}", people, groups.size(), file.name));
    return groups;
}

}  // namespace muster
