#include "convert/companion.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "schema/text.hpp"

namespace muster::convert {

using Kind = Gatherer::Note::Kind;

void Job::note_missing(std::string_view what, std::string_view reference) {
    const std::string_view name = reference.substr(reference.find_last_of("/\\") + 1);
    gatherer.note(Kind::missing, fmt::format("the {} {} was not found", what, schema::quoted(name)),
                  "put it beside the mesh or in a folder there, or import it together with the mesh");
}

void Job::note_unreadable(std::string_view texture) {
    gatherer.note(Kind::missing,
                  fmt::format("the texture {} is damaged, too large or of an unknown format", schema::quoted(texture)),
                  "save it as PNG, JPEG or TGA under the same name, with at most 16,384 pixels a side");
}

std::optional<Picture> Job::texture(const std::string& reference, const Decoder& other_formats) {
    const std::optional<std::filesystem::path> found = neighbours.find_picture(reference);
    if (!found) {
        note_missing("texture", reference);
        return std::nullopt;
    }
    std::optional<Picture> picture = other_formats ? other_formats(*found) : std::nullopt;
    if (!picture) picture = decode_picture(bytes_of(*found));
    if (!picture) note_unreadable(found->filename().string());
    return picture;
}

void refuse_as_cut_short() {
    throw mesh::Fault("the file is cut short", "copy or download it again, or export it again");
}

int run_companion(std::span<char*> arguments, const std::function<mesh::Conversion(Job&)>& convert) {
    const double most_bytes = arguments.size() < 4 ? 0 : schema::parse_decimal(arguments[3]).value_or(0);
    if (most_bytes < 1 || most_bytes > 1e9) {
        fmt::print(stderr, "This program is run by 'muster import'.\n");
        return 2;
    }
    // Whatever a library prints must not get into the answer.
    const int copy = dup(STDOUT_FILENO);
    std::FILE* answer = copy < 0 ? nullptr : fdopen(copy, "wb");
    if (answer == nullptr) return 1;
    dup2(STDERR_FILENO, STDOUT_FILENO);

    mesh::Conversion conversion;
    try {
        Job job{arguments[1], arguments[2], Neighbours({arguments.begin() + 4, arguments.end()}),
                Gatherer(static_cast<std::size_t>(most_bytes))};
        conversion = convert(job);
        for (const std::filesystem::path& file : job.neighbours.used()) conversion.notes.push_back({Kind::used, file});
    } catch (const mesh::Fault& fault) {
        conversion.notes = {{Kind::refused, fault.what(), fault.fix}};
    } catch (const std::exception& failure) {
        conversion.notes = {{Kind::refused, fmt::format("it is damaged or too large ({})", failure.what()),
                             "export it again from the program that made it"}};
    }
    const std::string bytes = mesh::encode(conversion);
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), answer) == bytes.size();
    return std::fclose(answer) == 0 && written ? 0 : 1;
}

}  // namespace muster::convert
