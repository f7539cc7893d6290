#pragma once

#include <span>

#include "convert/gatherer.hpp"
#include "convert/neighbours.hpp"

// What the companion programs share. Each is run as PROGRAM FORMAT FILE MOST_BYTES FOLDER..., and writes a
// mesh::Conversion to its standard output.
namespace muster::convert {

struct Job {
    std::string format;  // the usual ending of such files
    std::filesystem::path file;
    Neighbours neighbours;
    Gatherer gatherer;

    void note_missing(std::string_view what, std::string_view reference);

    // From a file among the neighbours. `other_formats` is tried before `decode_picture`.
    using Decoder = std::function<std::optional<Picture>(const std::filesystem::path&)>;
    std::optional<Picture> texture(const std::string& reference, const Decoder& other_formats = {});
    void note_unreadable(std::string_view texture);
};

[[noreturn]] void refuse_as_cut_short();

// Returns the program's exit status.
int run_companion(std::span<char*> arguments, const std::function<mesh::Conversion(Job&)>& convert);

}  // namespace muster::convert
