#include "mesh/conversion.hpp"

#include <cstring>

#include "mesh/glb.hpp"

// The origin's bytes; for each note its kind, its text and its fix, each text ended by a zero; a zero; the GLB.
namespace muster::mesh {
namespace {

std::string_view take(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) throw Fault("its converter stopped halfway", "export it again, and try that");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

std::string take_text(std::string_view& bytes) {
    std::string text(take(bytes, bytes.find('\0')));
    take(bytes, 1);
    return text;
}

}  // namespace

std::string encode(const Conversion& conversion) {
    std::string bytes(reinterpret_cast<const char*>(&conversion.origin), sizeof(Point3));
    for (const Conversion::Note& note : conversion.notes) {
        bytes += static_cast<char>(note.kind);
        for (const std::string& text : {note.text, note.fix}) bytes.append(text, 0, text.find('\0')) += '\0';
    }
    bytes += '\0';
    return conversion.mesh.parts.empty() ? bytes : bytes + write_glb(conversion.mesh);
}

Conversion decode_conversion(std::string_view bytes) {
    Conversion conversion;
    std::memcpy(static_cast<void*>(&conversion.origin), take(bytes, sizeof(Point3)).data(), sizeof(Point3));
    while (const char kind = take(bytes, 1)[0]) {
        Conversion::Note note{static_cast<Conversion::Note::Kind>(kind), take_text(bytes), take_text(bytes)};
        if (note.kind == Conversion::Note::Kind::refused) throw Fault(note.text, note.fix);
        conversion.notes.push_back(std::move(note));
    }
    conversion.mesh = read_glb(bytes);
    return conversion;
}

}  // namespace muster::mesh
