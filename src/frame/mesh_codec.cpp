#include "frame/mesh_codec.hpp"

#include "scene.pb.h"

namespace muster {
namespace {

template <int size>
void put(google::protobuf::RepeatedField<float>* floats, glm::vec<size, double> p) {
    for (int axis = 0; axis < size; ++axis) floats->Add(static_cast<float>(p[axis]));
}

}  // namespace

std::string encode_meshes(const std::vector<std::string_view>& files, const std::vector<PlacedMesh>& placed) {
    wire::Scene scene;
    for (const std::string_view file : files) scene.add_meshes(file.data(), file.size());
    for (const PlacedMesh& one : placed) {
        wire::PlacedMesh* message = scene.add_placed_meshes();
        message->set_mesh(one.mesh);
        message->set_floor(index_of(one.floor));
        put(message->mutable_at_xyz(), one.at);
        message->set_turn(static_cast<float>(one.turn));
        put(message->mutable_scale_xyz(), one.scale);
        message->mutable_items()->Add(one.items.begin(), one.items.end());
        message->set_burning_parts(one.burning_parts);
        for (const auto& [floor, outline] : one.footprints) {
            wire::PlacedMesh::Footprint* footprint = message->add_footprints();
            footprint->set_floor(index_of(floor));
            for (const Point corner : outline) put(footprint->mutable_outline()->mutable_xy(), corner);
        }
    }
    return scene.SerializeAsString();
}

}  // namespace muster
