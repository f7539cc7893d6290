#pragma once

#include <filesystem>
#include <optional>

#include "server/access.hpp"
#include "server/classroom.hpp"
#include "server/library.hpp"
#include "server/load_meter.hpp"
#include "server/log_stream.hpp"
#include "server/playback.hpp"
#include "server/rig.hpp"
#include "server/setup_origin.hpp"
#include "server/ties.hpp"
#include "server/worker.hpp"

namespace muster {

// All that a running server holds, apart from its connections.
struct Session {
    Guard guard;
    Library library;
    std::filesystem::path web_folder;
    std::uint64_t seed = 1;  // of the scenarios that it opens
    Classroom classroom;
    SetupOrigin origin;
    std::optional<Playback> debrief;
    std::uint32_t debriefs = 0;  // that have been opened
    LoadMeter load;
    Worker files;     // for lists and notes, which should not wait behind
    Worker tasks;     // branches, reports and openings
    Worker previews;  // for the editor
    LogStream log;
    Rig rig;
    Ties ties;
};

}  // namespace muster
