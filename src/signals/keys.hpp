#pragma once

#include "schema/table.hpp"
#include "signals/program.hpp"

namespace muster::signals {

const schema::Table<Program>& program_keys();
const schema::Table<JunctionPlan>& junction_keys();
schema::Codec<std::vector<Check>> checks_codec();  // a list, or one by itself

// One file of content/signals.
std::optional<Program> read_program(std::string_view text, Diagnostics& diagnostics);

}  // namespace muster::signals
