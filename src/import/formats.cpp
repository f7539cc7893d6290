#include "import/formats.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>

#include "schema/text.hpp"

namespace muster {
namespace {

using namespace std::string_view_literals;

struct Foreign {
    std::string_view start;
    std::string_view what;
    std::string_view fix;
};

constexpr std::string_view trace_it = "drop it on the editor, which `muster serve` offers, and trace it there";
constexpr std::array<Foreign, 10> foreign_kinds{{
    {"AC10", "a DWG drawing", "save it as DXF in your CAD program, or convert it with LibreDWG's dwg2dxf"},
    {"\xd0\xcf\x11\xe0", "a Revit project or an old Office file", "export the model as IFC, with its rooms as spaces"},
    {"PK\x03\x04", "a ZIP archive, as an .ifczip or an .xlsx is",
     "unpack the plan inside, or save the spreadsheet as CSV"},
    {"\x1f\x8b", "compressed with gzip", "unpack it first"},
    {"%PDF", "a PDF", trace_it},
    {"\x89PNG", "a picture", trace_it},
    {"\xff\xd8\xff", "a picture", trace_it},
    {"\xff\xfe\xff\x0eS\0k\0e\0t\0c\0h\0"sv, "a SketchUp model", "export it as IFC, or a plan of it as DXF"},
    {"<?xml", "XML, as an .ifcxml or an SVG is", "export it as a plain .ifc file, or as DXF"},
    {"muster:", "a scenario already", "run it with muster serve, or muster run"},
}};

std::optional<PlanFormat> format_of(const PlanFile& file, Findings& findings) {
    constexpr std::size_t looked_at = 4096;
    const std::string_view start = std::string_view(file.bytes).substr(0, looked_at);
    for (const Foreign& kind : foreign_kinds) {
        if (!start.starts_with(kind.start)) continue;
        findings.diagnostics.error(findings.source(file.name),
                                   fmt::format("this is {}, and plans are read from IFC, DXF or WKT", kind.what),
                                   std::string(kind.fix));
        return std::nullopt;
    }
    const auto has = [&](std::string_view part) { return start.find(part) != std::string_view::npos; };
    if (has("ISO-10303-21;")) return PlanFormat::ifc;
    if (has("AutoCAD Binary DXF") || has("\nSECTION\n") || has("\nSECTION\r")) return PlanFormat::dxf;
    const std::string ending = schema::lower_case(std::filesystem::path(file.name).extension().string());
    return ending == ".ifc" ? PlanFormat::ifc : ending == ".dxf" ? PlanFormat::dxf : PlanFormat::wkt;
}

}  // namespace

std::optional<PlanFormat> format_of(const std::vector<PlanFile>& files, Findings& findings) {
    std::optional<PlanFormat> first;
    for (const PlanFile& file : files) {
        const std::optional<PlanFormat> format = format_of(file, findings);
        if (!format) return std::nullopt;
        if (format != first.value_or(*format)) {
            findings.diagnostics.error(findings.source(file.name),
                                       fmt::format("this is of another format than {}", files.front().name),
                                       "import the files of one format together");
            return std::nullopt;
        }
        first = format;
    }
    return first;
}

}  // namespace muster
