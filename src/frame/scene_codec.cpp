#include "frame/scene_codec.hpp"

#include <numbers>

#include "building/overlay.hpp"
#include "crowd/gait.hpp"
#include "scene.pb.h"

namespace muster {
namespace {

using Floats = google::protobuf::RepeatedField<float>;

template <int size, class T>
void put(Floats* floats, glm::vec<size, T> p) {
    for (int axis = 0; axis < size; ++axis) floats->Add(static_cast<float>(p[axis]));
}

template <class T>
void put(Floats* floats, const SegmentOf<T>& line) {
    put(floats, line.a);
    put(floats, line.b);
}

template <class T>
void put(Floats* floats, const std::vector<T>& points) {
    for (const T& p : points) put(floats, p);
}

void put(wire::Polygon* message, const Polygon& polygon) {
    put(message->mutable_outline()->mutable_xy(), polygon.outline);
    for (const Ring& hole : polygon.holes) put(message->add_holes()->mutable_xy(), hole);
}

float narrow(double value) { return static_cast<float>(value); }

// The ids that stand for no room and no patch become -1 and -2.
template <class Id>
std::int32_t signed_index(Id id) {
    return static_cast<std::int32_t>(index_of(id));
}

// A wall between touching outlines takes no floor space, and is drawn only as thick as it needs to be seen.
constexpr double thinnest_drawn_m = 0.06;

void add_rooms(wire::Scene& scene, const Building& building) {
    for (const Floor& floor : building.floors) {
        wire::Floor* message = scene.add_floors();
        message->set_id(floor.id);
        message->set_name(floor.name);
        message->set_elevation(narrow(floor.elevation_m));
        message->set_height(narrow(floor.height_m));
    }
    for (const Room& room : building.rooms) {
        wire::Room* message = scene.add_rooms();
        message->set_id(room.id);
        message->set_name(room.name);
        message->set_use(std::string(room_use_names.at(static_cast<std::size_t>(room.use))));
        message->set_floor(index_of(room.floor));
        message->set_elevation(narrow(room.elevation_m));
        message->set_height(narrow(room.height_m));
        message->set_outdoor(room.outdoor);
        const Polygon& shape = room.floor_shape.size() == 1 ? room.floor_shape.front() : room.shape;
        put(message->mutable_shape(), shape);
        put(message->mutable_label_xy(), point_well_inside(shape));
    }
}

void put_finish(wire::Finish* message, const Finish& finish) {
    message->set_texture(finish.texture);
    message->set_colour(finish.colour.value_or(0xffffff));
    message->set_turn(narrow(finish.turn_deg * std::numbers::pi / 180));
    message->set_scale(narrow(finish.scale));
    message->set_flip(finish.flip);
}

void add_decor(wire::Scene& scene, const Decor& decor) {
    for (std::size_t i = 0; i < decor.rooms.size(); ++i) {
        const auto& [floor, walls, ceiling] = decor.rooms[i];
        wire::Room* room = scene.mutable_rooms(static_cast<int>(i));
        if (floor) put_finish(room->mutable_floor_finish(), *floor);
        if (walls) put_finish(room->mutable_wall_finish(), *walls);
        if (ceiling) put_finish(room->mutable_ceiling_finish(), *ceiling);
    }
    for (const Texture& texture : decor.textures) {
        wire::Texture* message = scene.add_textures();
        message->set_id(texture.id);
        message->set_image(texture.image);
        message->set_size(narrow(texture.size_m));
    }
}

FloorId floor_of(const Building& building, const Slab& slab) {
    if (!slab.upright() && is_room(slab.near) && slab.kind != Slab::Kind::ceiling)
        return building.rooms[slab.near].floor;
    const double foot_m = slab.upright() ? slab.v_m.low : slab.origin.z;
    const bool ceiling = slab.kind == Slab::Kind::ceiling;
    const FloorId below = floor_at(building, ceiling ? foot_m - 1 : foot_m);
    const bool sunken = is_room(slab.near) && building.rooms[slab.near].floor > below && !ceiling;
    return sunken ? building.rooms[slab.near].floor : below;
}

// `whole` is the slab before any damage.
void mark_breaks(wire::Chunk& message, const Chunk& chunk, const Slab& whole) {
    constexpr double rounding_m = 0.002;
    const Chunk& first = whole.chunks.front();
    message.set_broken_low(chunk.offset_m > first.offset_m + rounding_m);
    message.set_broken_high(chunk.offset_m + chunk.thickness_m < first.offset_m + first.thickness_m - rounding_m);
    std::string broken;
    for (const Edge& edge : edges_of(chunk.shape)) {
        const auto had_it = [middle = edge.middle()](const Chunk& old) {
            return any_edge(old.shape, [&](const Edge& other) { return other.distance(middle) <= rounding_m; });
        };
        broken.push_back(std::ranges::any_of(whole.chunks, had_it) ? '\0' : '\1');
    }
    if (broken.find('\1') != std::string::npos) message.set_broken_edges(broken);
}

void add_slabs(wire::Scene& scene, const Building& building, const Building& at_first) {
    for (const SlabId id : building.slabs.ids()) {
        const Slab& slab = building.slabs[id];
        // Stairs are drawn from their sections.
        if (at_first.slabs[id].chunks.empty() || slab.kind == Slab::Kind::stair) continue;
        wire::Slab* message = scene.add_slabs();
        message->set_kind(static_cast<wire::Slab::Kind>(slab.kind));
        message->set_floor(index_of(floor_of(building, slab)));
        put(message->mutable_origin_xyz(), slab.origin);
        put(message->mutable_u_axis_xyz(), slab.u_axis);
        put(message->mutable_v_axis_xyz(), slab.v_axis);
        message->set_near_room(signed_index(slab.near));
        message->set_far_room(signed_index(slab.far));
        message->set_material(index_of(slab.material));
        const double gap_m = slab.gap_at(slab.u_m.middle());
        const bool thin = slab.kind == Slab::Kind::wall && gap_m < thinnest_drawn_m;
        if (slab.kind == Slab::Kind::wall && !thin) message->set_taper(narrow(slab.taper));
        // The craters of a thin wall are drawn to its scale.
        const Chunk& whole = at_first.slabs[id].chunks.front();
        const double scale = thinnest_drawn_m / std::max(whole.thickness_m, drawing_error_m / 2);
        for (const Chunk& chunk : slab.chunks) {
            wire::Chunk* piece = message->add_chunks();
            put(piece->mutable_shape(), chunk.shape);
            const double sunk_m = (chunk.offset_m - whole.offset_m) * scale;
            const double thinned_m = (whole.thickness_m - chunk.thickness_m) * scale;
            piece->set_offset(narrow(thin ? (gap_m - thinnest_drawn_m) / 2 + sunk_m : chunk.offset_m));
            piece->set_thickness(narrow(thin ? thinnest_drawn_m - thinned_m : chunk.thickness_m));
            if (slab.damaged) mark_breaks(*piece, chunk, at_first.slabs[id]);
        }
    }
}

void add_damage(wire::Scene& scene, const Building& building, const std::vector<Impact>& impacts) {
    for (const Material& material : building.materials) {
        wire::Material* message = scene.add_materials();
        message->set_id(material.id);
        message->set_look(static_cast<wire::Material::Look>(material.table.look));
    }
    for (const Heap& heap : building.rubble) {
        wire::Rubble* message = scene.add_rubble();
        message->set_floor(index_of(floor_at(building, heap.z_m)));
        put(message->mutable_outline()->mutable_xy(), heap.outline);
        message->set_bottom_z(narrow(heap.z_m));
        message->set_depth(narrow(heap.depth_m()));
        message->set_material(index_of(heap.material));
        message->set_blocks(heap.blocks());
    }
    for (const Impact& impact : impacts) {
        wire::Impact* message = scene.add_impacts();
        message->set_kind(static_cast<wire::Impact::Kind>(impact.kind));
        message->set_tick(impact.tick);
        put(message->mutable_at_xyz(), impact.at);
        message->set_radius(narrow(impact.radius_m));
        message->set_material(index_of(impact.material));
    }
}

// A door opens the way that people escape, except into a corridor, which it would block.
bool swings_left(const Building& building, const Opening& door) {
    const auto [left, right] = door.sides;
    if (door.on_stair || !is_room(right)) return false;
    const auto passage = [&](RoomId side) {
        const RoomUse use = building.rooms[side].use;
        return use == RoomUse::corridor || use == RoomUse::lobby;
    };
    if (passage(left) != passage(right)) return passage(right);
    return area(building.rooms[left].shape) < area(building.rooms[right].shape);
}

void add_openings(wire::Scene& scene, const Building& building) {
    for (const Opening& opening : building.openings) {
        wire::Opening* message = scene.add_openings();
        message->set_id(opening.id);
        message->set_window(opening.window);
        message->set_floor(index_of(opening.floor));
        put(message->mutable_span_xy(), opening.middle());
        message->set_bottom_z(narrow(opening.elevations_m.low));
        message->set_top_z(narrow(opening.elevations_m.high));
        const double thickness_m = norm(opening.faces[1].middle() - opening.faces[0].middle());
        message->set_wall_thickness(narrow(std::max(thickness_m, thinnest_drawn_m)));
        message->set_swings_left(swings_left(building, opening));
        message->set_exit(opening.exit != none<ExitId>);
        message->set_broken(opening.broken);
        message->set_unframed(opening.unframed);
    }
    for (const Exit& exit : building.exits) {
        wire::Exit* message = scene.add_exits();
        message->set_id(exit.id);
        message->set_floor(index_of(floor_at(building, exit.elevation_m)));
        put(message->mutable_at_xyz(), Point3(exit.line.middle(), exit.elevation_m));
        put(message->mutable_outward_xy(), -left_of(exit.line.direction()));
        message->set_width(narrow(exit.line.length()));
    }
}

template <class T>
void put(wire::Section* message, const SegmentOf<T>& line, T z_m) {
    put(message->mutable_xy(), line);
    message->set_z(narrow(z_m));
}

void add_fittings(wire::Scene& scene, const Building& building) {
    for (const StairRun& run : building.runs) {
        wire::Stair* message = scene.add_stairs();
        message->set_id(run.id);
        message->set_outdoor(run.outdoor);
        message->set_gone(run.gone);
        for (const Section& section : run.sections) put(message->add_sections(), section.line, section.z_m);
    }
    for (const Obstacle& obstacle : building.obstacles) {
        if (!(obstacle.present || obstacle.gone) || obstacle.of_fuel) continue;
        wire::Obstacle* message = scene.add_obstacles();
        message->set_id(obstacle.id);
        message->set_type(std::string(obstacle_type_names.at(static_cast<std::size_t>(obstacle.type))));
        message->set_floor(index_of(obstacle.floor));
        put(message->mutable_outline()->mutable_xy(), obstacle.outline);
        message->set_bottom_z(narrow(obstacle.elevations_m.low));
        message->set_height(narrow(obstacle.elevations_m.length()));
        message->set_facing(narrow(obstacle.facing_deg * std::numbers::pi / 180));
        message->set_gone(obstacle.gone);
    }
    for (const Lift& lift : building.lifts) {
        wire::Lift* message = scene.add_lifts();
        message->set_id(lift.id);
        message->set_width(narrow(lift.width_m));
        for (const Lift::Landing& landing : lift.landings) {
            wire::Lift::Landing* stop = message->add_landings();
            stop->set_floor(index_of(landing.floor));
            put(stop->mutable_at_xyz(), landing.at);
            put(stop->mutable_facing_xy(), landing.facing);
        }
    }
    for (const AssemblyPoint& point : building.assembly_points) {
        wire::AssemblyPoint* message = scene.add_assembly_points();
        message->set_id(point.id);
        message->set_name(point.name);
        put(message->mutable_at_xyz(), Point3(point.at, building.ground_m));
    }
}

void add_guidance(wire::Scene& scene, const Guidance& guidance) {
    for (const Sign& sign : guidance.signs) {
        wire::Sign* message = scene.add_signs();
        message->set_floor(index_of(sign.floor));
        put(message->mutable_at_xyz(), sign.at_m);
        put(message->mutable_facing_xy(), sign.facing);
        message->set_arrow(static_cast<wire::Sign::Arrow>(sign.arrow));
        message->set_final_exit(sign.final_exit);
        message->set_hanger(sign.hanger_m);
    }
    for (const Guidance::Route& route : guidance.routes) {
        wire::Route* message = scene.add_routes();
        message->set_floor(index_of(route.floor));
        put(message->mutable_xyz(), route.points_m);
    }
    put(scene.mutable_sounders_xyz(), guidance.sounders_m);
}

void add_patches(wire::Scene& scene, const Terrain& terrain) {
    const Surface& surface = terrain.surface();
    for (const Patch& patch : surface.patches) {
        wire::Patch* message = scene.add_patches();
        const bool on_stairs = surface.places[patch.place].run != none<RunId>;
        message->set_room(on_stairs                         ? signed_index(no_space)
                          : patch.place == surface.outdoors ? signed_index(open_air)
                                                            : signed_index(patch.place));
        put(message->add_sections(), patch.sections[0], patch.z_m[0]);
        if (on_stairs) put(message->add_sections(), patch.sections[1], patch.z_m[1]);
        for (const Border& border : patch.borders) {
            if (border.kind == Border::Kind::wall) {
                put(message->mutable_walls_xy(), border.line);
            } else if (border.kind == Border::Kind::leaf) {
                wire::Leaf* leaf = message->add_leaves();
                put(leaf->mutable_xy(), border.line);
                leaf->set_opening(index_of(border.door));
            } else {
                wire::Crossing* crossing = message->add_crossings();
                put(crossing->mutable_xy(), border.line);
                crossing->set_to_patch(signed_index(border.to));
            }
        }
    }
    wire::Body* body = scene.mutable_trainee();
    body->set_radius(gait::radius_m);
    body->set_walk_speed(gait::trainee_walk_m_per_s);
    body->set_run_speed(gait::trainee_run_m_per_s);
    body->set_stair_factor(gait::trainee_stair_share);
    body->set_reach(gait::trainee_reach_m);
    body->set_others_radius(gait::radius_m);
    body->set_crouch_height(gait::crawling_head_m);
}

void add_training(wire::Scene& scene, const FireScene& fire) {
    for (const auto& [id, type, floor, at, facing] : fire.extinguishers) {
        wire::Extinguisher* message = scene.add_extinguishers();
        message->set_id(id);
        message->set_name(type.name);
        message->set_agent(static_cast<wire::Extinguisher::Agent>(type.agent));
        message->set_floor(index_of(floor));
        put(message->mutable_at_xyz(), at);
        if (facing != Point(0)) put(message->mutable_facing_xy(), facing);
        message->set_size_kg(narrow(type.size_kg));
        message->set_discharge_s(narrow(type.discharge_s));
        message->set_throw_m(narrow(type.throw_m));
        message->set_cartridge(type.pressurising_s > 0);
        message->set_european_classes(type.european_classes);
        message->set_us_classes(type.us_classes);
        message->set_rating(type.rating);
        message->set_conductive(type.conductive);
    }
    wire::Training* training = scene.mutable_training();
    training->set_us_labels(fire.us_labels);
    training->set_has_demonstration(fire.has_demonstration);
    training->set_exercise(fire.exercise);
}

void add_fire(wire::Scene& scene, const FireScene& fire) {
    for (const FireScene::Cell& cell : fire.air) {
        wire::AirCell* message = scene.add_air();
        message->set_id(cell.id);
        message->set_room(signed_index(cell.room));
        for (const Polygon& polygon : cell.shape) put(message->add_shape(), polygon);
        message->set_floor_z(narrow(cell.elevations_m.low));
        message->set_ceiling_z(narrow(cell.elevations_m.high));
    }
    for (const FireScene::Item& item : fire.items) {
        wire::Item* message = scene.add_items();
        message->set_id(item.id);
        message->set_type(item.type);
        message->set_type_id(item.type_id);
        message->set_floor(index_of(item.floor));
        put(message->mutable_at_xyz(), item.at);
        message->set_turn(narrow(item.turn));
        for (const FireScene::Part& part : item.parts) {
            wire::Item::Part* piece = message->add_parts();
            put(piece->mutable_centre_xyz(), part.centre_m);
            put(piece->mutable_size_xyz(), part.size_m);
            piece->set_colour(part.colour);
            piece->set_burns(part.burns);
            piece->set_round(part.round);
        }
    }
    for (const FireScene::Device& device : fire.devices) {
        wire::Device* message = scene.add_devices();
        message->set_kind(static_cast<wire::Device::Kind>(device.kind));
        message->set_id(device.id);
        message->set_floor(index_of(device.floor));
        put(message->mutable_at_xyz(), device.at);
        if (device.facing != Point(0)) put(message->mutable_facing_xy(), device.facing);
    }
    add_training(scene, fire);
    wire::Tenability* limits = scene.mutable_tenability();
    limits->set_head_height(narrow(fire.limits.head_height_m));
    limits->set_breathing_height(narrow(fire.limits.breathing_height_m));
    limits->set_visibility(narrow(fire.limits.visibility_m));
    limits->set_temperature(narrow(fire.limits.temperature_c));
    limits->set_radiation(narrow(fire.limits.radiation_kw_per_m2));
    limits->set_dose(narrow(fire.limits.dose));
    limits->set_incapacitation(narrow(fire.limits.incapacitation));
}

}  // namespace

std::string encode_scene(const SceneParts& parts) {
    const Building& building = parts.terrain.building();
    google::protobuf::Arena arena;  // a scene is many thousands of small messages
    wire::Scene& scene = *google::protobuf::Arena::CreateMessage<wire::Scene>(&arena);
    scene.set_revision(parts.revision);
    scene.set_name(parts.name);
    scene.set_briefing(parts.briefing);
    scene.set_origin_x(building.origin_m.x);
    scene.set_origin_y(building.origin_m.y);
    scene.set_ground_z(narrow(building.ground_m));
    put(scene.mutable_site_xy(), Edge{building.site.low, building.site.high});
    add_rooms(scene, building);
    add_decor(scene, *building.decor);
    add_slabs(scene, building, parts.terrain.at_first().building());
    add_damage(scene, building, parts.impacts);
    add_openings(scene, building);
    add_fittings(scene, building);
    add_guidance(scene, parts.guidance);
    add_patches(scene, parts.terrain);
    for (const std::string& label : parts.labels) scene.add_labels(label);
    for (const Start& start : parts.starts) {
        wire::Start* message = scene.add_starts();
        message->set_id(start.id);
        message->set_name(start.name);
        message->set_floor(index_of(building.rooms[building.room_ids.find(start.room)->second].floor));
    }
    for (const RoomId room : parts.refuges) scene.mutable_rooms(static_cast<int>(index_of(room)))->set_refuge(true);
    for (const auto& [id, name] : parts.zones) {
        wire::Zone* message = scene.add_zones();
        message->set_id(id);
        message->set_name(name);
    }
    scene.mutable_sounder_zones()->Add(parts.sounder_zones.begin(), parts.sounder_zones.end());
    for (const OpeningId door : parts.self_closing)
        scene.mutable_openings(static_cast<int>(index_of(door)))->set_self_closing(true);
    if (parts.fire) add_fire(scene, *parts.fire);
    return scene.SerializeAsString();
}

}  // namespace muster
