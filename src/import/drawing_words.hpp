#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "building/plan.hpp"
#include "import/drawing.hpp"

// What the names and texts in a drawing mean, in the languages that plans are commonly drawn in.
namespace muster::drawing {

// In lower case, without accents.
std::string folded(std::string_view text);

// Whether `pattern`, in which * stands for anything, is the whole of `text`.
bool matches(std::string_view pattern, std::string_view text);

Role role_of_layer(std::string_view name);
Role role_of_symbol(std::string_view name);

bool is_room_number(std::string_view text);
bool speaks_of_a_door(std::string_view text);
bool speaks_of_a_room(std::string_view text);
bool speaks_of_a_basement(std::string_view text);

// The best of the texts in a room, or nothing if all are measurements and notes.
std::string name_among(std::vector<Label> labels, const std::vector<Layer>& layers);
RoomUse use_of(std::string_view name);
std::string id_from(std::string_view name);

std::string some_of(const std::vector<std::string>& words);     // "a, b, c and 4 more"
std::string counted(std::size_t count, std::string_view noun);  // "2 doors"

}  // namespace muster::drawing
