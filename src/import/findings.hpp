#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"
#include "core/vec.hpp"

namespace muster {

// The errors and warnings of an import, which has several files and flags where a scenario has lines.
// Its origins number those sources, so that what `make_world` finds leads back to them too.
struct Findings {
    // A line of the plain list that an import ends with.
    struct Remark {
        enum class Kind : std::uint8_t { found, guessed, left_out };
        Kind kind = Kind::found;
        std::string text;
    };
    static constexpr std::array<std::string_view, 3> headings{"Found", "Guessed", "Left out"};

    // A layer of a drawing, with its role as --layer spells it.
    struct Layer {
        std::string name;
        std::string role;
        std::size_t entities = 0;  // lines, curves and texts, with blocks drawn out
    };

    // A drawing in its own coordinates, for the user to pick floors and points from.
    struct Sheet {
        std::string file;
        std::vector<std::vector<Point>> lines;
    };

    Diagnostics diagnostics;
    std::vector<std::string> sources{"muster import"};
    std::vector<Remark> remarks;
    // Of drawings that could be read, even if the import then fails.
    std::vector<Layer> layers;
    std::vector<Sheet> sheets;
    std::vector<Box> separate_plans;  // on a sheet that was not cropped, if it has several
    double metres_per_unit = 0;       // of the first drawing; 0 if there is none

    void found(std::string text) { remarks.emplace_back(Remark::Kind::found, std::move(text)); }
    void guessed(std::string text) { remarks.emplace_back(Remark::Kind::guessed, std::move(text)); }
    void left_out(std::string text) { remarks.emplace_back(Remark::Kind::left_out, std::move(text)); }

    Origin source(std::string name);  // such as "plan.wkt:3" or "--exit 4,0,1.2"
    const std::string& name_of(Origin origin) const { return sources.at(static_cast<std::size_t>(origin.line)); }
    std::string describe() const;  // "source: cause", and the fix, for each error and then each warning
    std::string list() const;      // the remarks, under a heading for each kind
};

}  // namespace muster
