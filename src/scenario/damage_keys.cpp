// The keys about damage: the tables, and what a building is made of.

#include <fmt/core.h>

#include "fire/named_keys.hpp"
#include "scenario/keys.hpp"

namespace muster {
namespace {

using namespace schema;
using enum Need;

const Table<DamageTable::Row>& row_keys() {
    using R = DamageTable::Row;
    static const Table<R> table(
        {"row of blasts"},
        {{"strength", &R::strength, number({weakest_blast, strongest_blast, ""}), required, "of the blast"},
         {"radius", &R::radius_m, number({0.05, 10, "m"}), required, "of the largest hole that it makes"},
         {"depths", &R::depths_m, list(number({0, 5, "m"})), required, "how deep it reaches, at each distance"}});
    return table;
}

const Table<DamageTable::Heat>& heat_keys() {
    using H = DamageTable::Heat;
    static const Table<H> table(
        {"failure by heat"},
        {{"temperature", &H::temperature_c, number({80, 1500, "°C"}), required, "of the air at its top"},
         {"seconds", &H::seconds, number({1, limits::time_s, "s"}), required, "that it stands in air so hot"}});
    return table;
}

bool settle_table(Reader& reader, const Fields& fields, DamageTable& table) {
    const auto fails_to_rise = [](const auto& items, auto value_of) {
        return items.empty() || std::ranges::adjacent_find(items, std::greater_equal(), value_of) != items.end();
    };
    bool whole = fields.required_are_read();
    const auto reject = [&](Origin origin, std::string cause, std::string fix) {
        reader.error(origin, std::move(cause), std::move(fix));
        whole = false;
    };
    if (whole && fails_to_rise(table.distances_m, std::identity())) {
        reject(fields.origin("distances"), fmt::format("the distances of {} do not rise", reader.subject()),
               "list at least one, from the nearest to the farthest");
    }
    if (whole && fails_to_rise(table.rows, &DamageTable::Row::strength)) {
        reject(fields.origin("blasts"), fmt::format("the strengths of {} do not rise", reader.subject()),
               "list at least one row, from the weakest to the strongest");
    }
    for (const DamageTable::Row& row : table.rows) {
        if (!whole || row.depths_m.size() == table.distances_m.size()) continue;
        reject(row.origin,
               fmt::format("this row has {} depths, and {} has {} distances", row.depths_m.size(), reader.subject(),
                           table.distances_m.size()),
               "give one depth for each distance");
    }
    if (!whole) table.rows.clear();
    return whole;
}

// Not by `maybe`: Clang holds that an optional of a nested struct with initialisers cannot be filled from nothing.
Codec<std::optional<DamageTable::Heat>> heat_or_none() {
    const Codec<DamageTable::Heat> codec = heat_keys().codec();
    return {codec.type,
            [read = codec.read](Reader& reader, Node node, std::optional<DamageTable::Heat>& value) {
                if (DamageTable::Heat heat; read(reader, node, heat)) value = heat;
                return value.has_value();
            },
            [write = codec.write](const std::optional<DamageTable::Heat>& value) {
                return value ? write(*value) : Value{};
            }};
}

const Table<DamageTable>& table_keys() {
    using T = DamageTable;
    static const Table<T> table(
        {"damage table"},
        {{"look", &T::look, choice<MaterialLook>({material_look_names.begin(), material_look_names.end()}), optional,
          "how it is drawn where it is broken; concrete by default"},
         {"distances", &T::distances_m, list(number({0, 50, "m"})), required, "from the blast, rising"},
         {"blasts", &T::rows, list(row_keys().codec()), required, "a row for each of some strengths, rising"},
         {"craters", &T::craters, boolean(), optional, "whether a blast that it stops leaves one; true by default"},
         {"heat", &T::heat, heat_or_none(), optional, "when fire fails it; never by default"},
         {"hand_tools", &T::hand_tools_s, maybe(number({0.5, 3600, "s"})), optional,
          "how long a responder takes to get through; by default they cannot"}},
        settle_table);
    return table;
}

}  // namespace

Codec<DamageTables> damage_tables_codec() { return fire::named(table_keys()); }

const Table<Structure>& structure_keys() {
    using S = Structure;
    static const Table<S> table(
        {"structure"},
        {{"outer_walls", &S::outer_walls, id(), optional, "brick by default"},
         {"inner_walls", &S::inner_walls, id(), optional, "by default plasterboard below 0.15 m, and else block"},
         {"floors", &S::floors, id(), optional, "also of ceilings, roofs and pillars; concrete by default"},
         {"stairs", &S::stairs, id(), optional, "concrete by default"},
         {"railings", &S::railings, id(), optional, "steel by default"},
         {"doors", &S::doors, id(), optional, "timber by default"},
         {"windows", &S::windows, id(), optional, "glass by default"}});
    return table;
}

const Table<WallPlan>& wall_keys() {
    static const Table<WallPlan> table({"wall"},
                                       {{"at", &WallPlan::at, point(), required, "[x, y] within 0.3 m of it"},
                                        {"material", &WallPlan::material, id(), required, "what it is made of"}});
    return table;
}

DamageTables read_damage_tables(std::string_view text, Diagnostics& diagnostics) {
    struct File {
        DamageTables tables;
    };
    static const Table<File> table({"file of damage tables"},
                                   {{"damage", &File::tables, damage_tables_codec(), required, "tables, by material"}});
    const std::string fix = "start it with 'damage:'";
    File file;
    Reader::read(text, {{}, "the file is empty", fix}, diagnostics, [&](Reader& reader, Node root) {
        if (!root.is_mapping()) reader.refuse(root.origin(), "this is not a file of damage tables", fix);
        table.read(reader, root, file);
    });
    return std::move(file.tables);
}

}  // namespace muster
