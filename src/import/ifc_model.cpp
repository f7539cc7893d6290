// Reads what web/importers/ifc.ts writes.

#include "import/ifc_model.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstring>
#include <string_view>

#include "core/child.hpp"
#include "core/installation.hpp"

namespace muster::ifc {
namespace {

constexpr int refused = 2;
constexpr std::array<std::string_view, 12> kind_names{"unit",   "storey", "space", "door", "window", "wall",
                                                      "column", "slab",   "stair", "ramp", "lift",   "opening"};

// Takes the text up to a separator, and the separator.
std::string_view take(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

template <class Number>
Number take_number(std::string_view& fields) {
    const std::string_view field = take(fields, '\t');
    Number number{};
    std::from_chars(std::to_address(field.begin()), std::to_address(field.end()), number);
    return std::isfinite(static_cast<double>(number)) ? number : Number{};
}

std::optional<Element> take_element(std::string_view& text) {
    std::string_view fields = take(text, '\n');
    const auto* const kind = std::ranges::find(kind_names, take(fields, '\t'));
    if (kind == kind_names.end()) return std::nullopt;
    Element element{.kind = static_cast<Kind>(kind - kind_names.begin())};
    element.line = take_number<std::uint64_t>(fields);
    element.owner = take_number<std::uint64_t>(fields);
    element.name = take(fields, '\t');
    element.title = take(fields, '\t');
    element.storey = take_number<std::uint64_t>(fields);
    for (std::string_view flags = take(fields, '\t'); !flags.empty();) {
        const std::string_view flag = take(flags, ' ');
        element.external |= flag == "external";
        element.fire_exit |= flag == "exit";
        element.self_closing |= flag == "self-closing";
        element.gross |= flag == "gfa";
    }
    element.stated_m = take_number<double>(fields);
    element.z_m = take_number<double>(fields);
    element.axis.x = take_number<double>(fields);
    element.axis.y = take_number<double>(fields);

    static_assert(sizeof(Triangle) == 9 * sizeof(double));
    const auto count = take_number<std::size_t>(fields);
    if (count > text.size() / sizeof(Triangle)) return std::nullopt;
    element.triangles.resize(count);
    if (count > 0) std::memcpy(static_cast<void*>(element.triangles.data()), text.data(), count * sizeof(Triangle));
    text.remove_prefix(count * sizeof(Triangle));
    element.transform(1, Point3(0));
    return element;
}

// The parser ends its standard error with a line for the cause and one for the fix.
void report_failure(const ChildOutput& output, Origin origin, Diagnostics& diagnostics) {
    const std::size_t fix = output.errors.rfind('\n');
    if (output.status == refused && fix != std::string::npos && fix > 0) {
        const std::size_t cause = output.errors.rfind('\n', fix - 1) + 1;
        diagnostics.error(origin, output.errors.substr(cause, fix - cause), output.errors.substr(fix + 1));
        return;
    }
    diagnostics.error(origin, fmt::format("its parser failed with status {}", output.status),
                      "check that `node --version` is 18 or later; if it is, export the model again");
}

}  // namespace

void Element::transform(double scale, Point3 shift) {
    stated_m *= scale;
    z_m = z_m * scale + shift.z;
    box = {};
    heights_m = {std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (Triangle& triangle : triangles) {
        for (Point3& corner : triangle) {
            corner = corner * scale + shift;
            box.add(Point(corner));
            heights_m = {std::min(heights_m.low, corner.z), std::max(heights_m.high, corner.z)};
        }
    }
}

std::optional<std::vector<Element>> parse(const PlanFile& file, Findings& findings) {
    const Origin origin = findings.source(file.name);
    const std::filesystem::path script = shared_folder() / "import" / "ifc.cjs";
    if (std::error_code unknown; !std::filesystem::exists(script, unknown)) {
        findings.diagnostics.error(origin, fmt::format("reading it needs {}, which is missing", script.string()),
                                   "run scripts/build, and keep share/ beside the folder that holds muster");
        return std::nullopt;
    }
    const std::optional<ChildOutput> output =
        run_child({.arguments = {"node", script.string()}, .input = file.bytes, .package = "nodejs"}, origin,
                  findings.diagnostics);
    if (!output) return std::nullopt;

    std::vector<Element> elements;
    std::string_view text = output->out;
    bool sound = output->status == 0;
    while (sound && !text.empty()) {
        std::optional<Element> element = take_element(text);
        sound = element.has_value();
        if (element) elements.push_back(std::move(*element));
    }
    if (sound && !elements.empty() && elements.front().kind == Kind::unit) return elements;
    report_failure(*output, origin, findings.diagnostics);
    return std::nullopt;
}

}  // namespace muster::ifc
