#pragma once

#include "schema/section.hpp"
#include "server/call.hpp"

// What a page needs to make forms for declared keys.
namespace muster::api {

Json key_json(const schema::KeyInfo& key);  // with the keys inside it
Json commands_json();                       // those that an event can give

}  // namespace muster::api
