#pragma once

#include "schema/table.hpp"
#include "streets/plan.hpp"

namespace muster::streets {

schema::Codec<std::shared_ptr<const Plan>> streets_codec();
std::vector<schema::Key<Sending>> sending_keys();  // those of `dispatch`

}  // namespace muster::streets
