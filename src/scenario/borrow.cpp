#include "scenario/borrow.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "air/keys.hpp"
#include "building/materials.hpp"
#include "core/base64.hpp"
#include "scenario/content.hpp"
#include "scenario/mesh_files.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

// A command may name any of these while a drill runs.
constexpr std::array usual_extinguishers{"water",        "foam",   "co2", "powder", "powder-cartridge",
                                         "wet-chemical", "blanket"};

bool lacks_extinguishers(const Scenario& scenario) {
    const auto lacks = [&](std::string_view name) { return !scenario.catalogue.extinguisher_types.contains(name); };
    const auto sprays_unknown = [&](const TimedCommand& event) {
        const auto* spray = std::get_if<command::Spray>(&event.command);
        return spray != nullptr && lacks(spray->extinguisher);
    };
    return has_incident(scenario) &&
           (std::ranges::any_of(usual_extinguishers, lacks) || std::ranges::any_of(scenario.events, sprays_unknown) ||
            std::ranges::any_of(scenario.extinguishers, lacks, &ExtinguisherPlan::type));
}

bool lacks_entries(const Scenario& scenario) {
    const fire::Catalogue& own = scenario.catalogue;
    const auto lacks_material = [&](std::string_view name) { return !name.empty() && !own.materials.contains(name); };
    const auto lacks_fuel = [&](std::string_view name) { return !name.empty() && !own.fuels.contains(name); };
    bool lacks = has_incident(scenario) &&
                 (lacks_material(fire::default_wall_material) || lacks_material(fire::default_ceiling_material) ||
                  lacks_material(fire::default_floor_material));
    for (const FloorPlan& floor : scenario.building.floors) {
        for (const RoomPlan& room : floor.rooms) {
            const Lining& lining = room.lining;
            lacks =
                lacks || lacks_material(lining.ceiling) || lacks_material(lining.walls) || lacks_material(lining.floor);
        }
    }
    for (const fire::ItemPlan& item : scenario.fire.items)
        lacks = lacks || (!own.item_types.contains(item.type) && find_mesh(scenario, item.type) == nullptr);
    for (const MeshPlan& mesh : scenario.meshes)
        lacks = lacks || std::ranges::any_of(materials_of(mesh), lacks_material);
    for (const fire::PrescribedPlan& fire : scenario.fire.fires) lacks = lacks || lacks_fuel(fire.fuel);
    for (const auto& [name, material] : own.materials) lacks = lacks || lacks_fuel(material.fuel);
    for (const auto& [name, type] : own.item_types)
        lacks = lacks || std::ranges::any_of(fire::fuels_of(type), lacks_fuel);
    return lacks;
}

std::vector<RoomPlan*> rooms_of(Plan& plan) {
    std::vector<RoomPlan*> rooms;
    for (FloorPlan& floor : plan.floors) {
        for (RoomPlan& room : floor.rooms) rooms.push_back(&room);
    }
    return rooms;
}

void give_atmosphere(const std::vector<RoomPlan*>& rooms, air::RoomAtmosphere given, Diagnostics& diagnostics) {
    const auto room = std::ranges::find(rooms, given.room, &RoomPlan::id);
    if (room == rooms.end()) {
        std::vector<std::string_view> ids;
        ids.reserve(rooms.size());
        for (const RoomPlan* other : rooms) ids.emplace_back(other->id);
        diagnostics.error(given.origin, fmt::format("room {} is not in the plan", schema::quoted(given.room)),
                          fmt::format("name an existing room, such as '{}'", closest(given.room, ids)));
    } else if ((*room)->atmosphere) {
        diagnostics.error(given.origin, fmt::format("the air of room {} is given twice", schema::quoted(given.room)),
                          "keep either its 'atmosphere' or one entry under 'fds'");
    } else {
        given.atmosphere.origin = given.origin;
        (*room)->atmosphere = std::make_shared<const air::Atmosphere>(std::move(given.atmosphere));
    }
}

void borrow_damage_tables(Scenario& scenario, Diagnostics& diagnostics) {
    Content content = installed_content();
    for (InputError& error : content.damage_errors) diagnostics.errors.push_back(std::move(error));
    std::erase_if(content.damage, [&](const auto& entry) { return scenario.damage.contains(entry.first); });
    const auto is_known = [&](const std::string& name) {
        return scenario.damage.contains(name) || content.damage.contains(name);
    };
    const MaterialNames names = materials_named(scenario.building);
    // While a name is unknown, everything stays, for the error to suggest the nearest.
    if (std::ranges::all_of(names.needed, is_known)) {
        std::erase_if(content.damage, [&](const auto& entry) {
            return !names.needed.contains(entry.first) && !names.linings.contains(entry.first);
        });
    }
    scenario.borrowed_damage = std::move(content.damage);
}

std::optional<std::string> image_bytes(const Texture& texture, const Neighbourhood& files) {
    constexpr std::string_view marker = ";base64,";
    if (!texture.from_a_file) {
        const std::size_t start = texture.image.find(marker);
        return start == std::string::npos ? std::nullopt : from_base64(texture.image.substr(start + marker.size()));
    }
    try {
        return files ? std::optional(files(texture.image)) : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

}  // namespace

void borrow_content(Scenario& scenario, Diagnostics& diagnostics) {
    borrow_damage_tables(scenario, diagnostics);
    if (!lacks_entries(scenario) && !lacks_extinguishers(scenario)) return;
    Content content = installed_content();
    for (InputError& error : content.errors) diagnostics.errors.push_back(std::move(error));
    const fire::Catalogue own = std::move(scenario.catalogue);
    scenario.catalogue = fire::merged(std::move(content.catalogue), own);
    fire::check_fuels(own, scenario.catalogue, diagnostics);
    // While a name is unknown, everything stays, for the error to suggest the nearest.
    if (lacks_entries(scenario)) return;
    fire::Catalogue used = fire::merged(fire::used_entries(scenario.catalogue, scenario.building, scenario.fire), own);
    const auto keep_fuel = [&](std::string_view name) {
        if (!name.empty()) used.fuels.insert(*scenario.catalogue.fuels.find(name));
    };
    for (const MeshPlan& mesh : scenario.meshes) {
        for (const std::string_view name : materials_of(mesh))
            used.materials.insert(*scenario.catalogue.materials.find(name));
    }
    for (const auto& [name, material] : used.materials) keep_fuel(material.fuel);
    for (const auto& [name, type] : own.item_types) std::ranges::for_each(fire::fuels_of(type), keep_fuel);
    if (has_incident(scenario)) used.extinguisher_types = std::move(scenario.catalogue.extinguisher_types);
    scenario.catalogue = std::move(used);
}

void borrow_images(Scenario& scenario, const Neighbourhood& files, Diagnostics& diagnostics) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    for (Texture& texture : scenario.building.textures) {
        if (texture.image.empty()) continue;
        texture.from_a_file = !texture.image.starts_with("data:");
        const std::optional<std::string> bytes = image_bytes(texture, files);
        const auto refuse = [&](std::string_view cause, const char* fix) {
            diagnostics.error(texture.origin, fmt::format("the image of texture '{}' {}", texture.id, cause), fix);
        };
        if (!bytes) {
            refuse("cannot be read", files ? "give a path from the scenario's folder, or a data URL in Base64"
                                           : "upload it in the editor: a scenario that is sent reads no file");
        } else if (!bytes->starts_with("\x89PNG") && !bytes->starts_with("\xff\xd8\xff")) {
            refuse("is neither a PNG nor a JPEG", "save it as one of those");
        } else if (bytes->size() > most_bytes) {
            refuse("is larger than 1 MB", "shrink it: it is drawn 256 pixels wide");
        } else {
            texture.image =
                fmt::format("data:image/{};base64,{}", (*bytes)[1] == 'P' ? "png" : "jpeg", to_base64(*bytes));
        }
    }
}

void borrow_device_file(Scenario& scenario, const Neighbourhood& files, Diagnostics& diagnostics) {
    const std::optional<air::DeviceFilePlan> plan = std::exchange(scenario.fds, std::nullopt);
    if (!plan) return;
    if (!files) {
        diagnostics.error(
            plan->origin,
            fmt::format("a scenario that is sent to the server cannot read {}", schema::quoted(plan->file)),
            "name the scenario on the command line: muster serve SCENARIO");
        return;
    }
    std::string bytes;
    try {
        bytes = files(plan->file);
    } catch (const std::runtime_error&) {
        diagnostics.error(plan->origin, fmt::format("the device file {} cannot be read", schema::quoted(plan->file)),
                          "give the path of a file of up to 64 MB, from the folder that holds the scenario");
        return;
    }
    const std::vector<RoomPlan*> rooms = rooms_of(scenario.building);
    for (air::RoomAtmosphere& given : air::read_device_file(bytes, *plan, diagnostics))
        give_atmosphere(rooms, std::move(given), diagnostics);
}

}  // namespace muster
