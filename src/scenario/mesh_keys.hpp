#pragma once

#include "scenario/meshes.hpp"
#include "schema/codec.hpp"

namespace muster {

schema::Codec<std::vector<MeshPlan>> meshes_codec();
schema::Codec<std::vector<SceneryPlan>> scenery_codec();

}  // namespace muster
