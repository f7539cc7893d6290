// GDAL turns entities into points, and lists them as CSV. We place the blocks, since it would drop their names.

#include "import/dxf_entities.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>
#include <numbers>

#include "building/polygon.hpp"
#include "core/child.hpp"
#include "core/maths.hpp"
#include "import/drawing_words.hpp"
#include "import/dxf_text.hpp"
#include "schema/text.hpp"

namespace muster {
namespace {

using namespace drawing;

constexpr double most_points = 8e6;  // with each stroke counting as `stroke_points` more: about 250 MB
constexpr double stroke_points = 6;
constexpr double most_symbol_points = 6000;  // a larger block is a part of the plan, and its name says nothing
constexpr int most_depth = 64;

enum Column : std::uint8_t {
    shape,
    layer,
    paper,
    kind,
    raw,
    line_type,
    text,
    name,
    scale,
    angle,
    normal,
    block,
    style
};
constexpr std::string_view columns =
    "Layer, PaperSpace, SubClasses, RawCodeValues, Linetype, Text, BlockName, BlockScale, BlockAngle, BlockOCSNormal, "
    "Block, OGR_STYLE";
using Row = std::array<std::string, style + 1>;

Row take_row(std::string_view& csv) {
    Row row;
    std::size_t column = 0;
    bool quoted = false;
    std::size_t i = 0;
    for (; i < csv.size() && (quoted || csv[i] != '\n'); ++i) {
        if (csv[i] == '"' && !(quoted && csv.substr(i).starts_with("\"\""))) {
            quoted = !quoted;
        } else if (csv[i] == ',' && !quoted) {
            ++column;
        } else if (column < row.size()) {
            row.at(column) += csv[i];
            if (csv[i] == '"') ++i;
        }
    }
    csv.remove_prefix(std::min(i + 1, csv.size()));
    return row;
}

std::vector<double> numbers_in(std::string_view words) {
    std::vector<double> numbers;
    for (const char* next = words.begin(); next < words.end();) {
        double number = 0;
        const auto [end, error] = std::from_chars(next, words.end(), number);
        if (error == std::errc()) numbers.push_back(number);
        next = std::max(end, next + 1);
    }
    return numbers;
}

double number_after(std::string_view words, std::string_view key) {
    const std::size_t start = key.empty() ? 0 : words.rfind(key);
    double number = 0;
    if (start != std::string_view::npos) std::from_chars(words.begin() + start + key.size(), words.end(), number);
    return std::isfinite(number) ? number : 0;
}

Point3 triple(std::string_view words, Point3 otherwise) {
    const std::vector<double> numbers = numbers_in(words);
    return numbers.size() == 3 ? Point3(numbers[0], numbers[1], numbers[2]) : otherwise;
}

// Each innermost pair of parentheses of Well-Known Text, seen from above.
std::vector<Path> paths_in(std::string_view wkt) {
    std::vector<Path> paths;
    for (std::size_t end = 0; (end = wkt.find(')', end + 1)) != std::string_view::npos;) {
        const std::size_t start = wkt.find_last_of("()", end - 1);
        if (start == std::string_view::npos || wkt[start] == ')') continue;
        const std::string_view list = wkt.substr(start + 1, end - start - 1);
        const std::vector<double> numbers = numbers_in(list);
        const std::size_t step = numbers_in(list.substr(0, list.find(','))).size();
        Path path;
        for (std::size_t i = 0; step >= 2 && i + 1 < numbers.size(); i += step) {
            const Point p(numbers[i], numbers[i + 1]);
            if (path.empty() || p != path.back()) path.push_back(p);
        }
        if (path.size() > 3 && norm(path.back() - path.front()) < 1e-6 * norm(path[1] - path[0])) path.back() = path[0];
        if (!path.empty()) paths.push_back(std::move(path));
    }
    return paths;
}

// Of the area between the rings of a hatch.
double mean_breadth(const std::vector<Path>& rings) {
    constexpr std::size_t most_compared = 200;
    double area = 0;
    double length = 0;
    for (const Path& ring : rings) {
        bool hole = false;
        for (std::size_t i = 0; i < std::min(rings.size(), most_compared); ++i)
            hole = hole != (&rings[i] != &ring && contains(rings[i], ring.front()));
        area += std::abs(signed_area(ring)) * (hole ? -1 : 1);
        for (const Edge& edge : edges_of(ring)) length += edge.length();
    }
    return length > 0 ? 2 * std::abs(area) / length : 0;
}

struct Placement {
    Point x{1, 0};
    Point y{0, 1};
    Point shift{0};

    Point turned(Point p) const { return x * p.x + y * p.y; }
    Point placed(Point p) const { return turned(p) + shift; }
    double scale() const { return std::sqrt(std::abs(cross(x, y))); }
};

// An insert is scaled, turned and moved in the plane of its extrusion, whose axes the format fixes.
Placement placement_of(const Row& row) {
    const Point3 up = triple(row[normal], {0, 0, 1});
    const Point3 across =
        std::max(std::abs(up.x), std::abs(up.y)) < 1.0 / 64 ? Point3(up.z, 0, -up.x) : Point3(-up.y, up.x, 0);
    const Point3 x = across / std::hypot(across.x, across.y, across.z);
    const Placement plane{Point(x), Point(up.y * x.z - up.z * x.y, up.z * x.x - up.x * x.z)};
    const Point3 factors = triple(row[scale], Point3(1));
    const Point along = portable::direction(std::fmod(number_after(row[angle], ""), 360) * std::numbers::pi / 180);
    // Its point is in the world's plane already, and unlike BlockOCSCoords it heeds the base of a block around it.
    const std::vector<Path> place = paths_in(row[shape]);
    return {plane.turned(along * factors.x), plane.turned(left_of(along) * factors.y),
            place.empty() ? Point(0) : place[0][0]};
}

struct Insert {
    std::string block;
    std::uint32_t layer = 0;
    Placement placement;
};

// Its `layer`s number the names in `Blocks`.
struct Block {
    std::vector<Stroke> strokes;
    std::vector<Label> labels;
    std::vector<Insert> inserts;
    Box box;                       // of its own strokes
    std::optional<double> points;  // with all that it inserts
};

class Blocks {
public:
    void add(Row row) {
        Block& owner = !row[block].empty() ? blocks_[row[block]] : row[paper] == "1" ? paper_ : model_;
        const auto known = numbers_.emplace(row[layer].empty() ? "0" : row[layer], names_.size());
        if (known.second) names_.push_back(known.first->first);
        const std::uint32_t number = known.first->second;
        if (!row[name].empty()) return owner.inserts.push_back({row[name], number, placement_of(row)});
        std::vector<Path> paths = paths_in(row[shape]);
        if (row[shape].starts_with("POINT")) {
            if (!paths.empty() && !row[text].empty()) owner.labels.push_back(label_of(row, paths[0][0], number));
            return;
        }
        const std::string type = schema::lower_case(row[line_type]);
        const bool dashed = std::ranges::any_of(std::array{"dash", "hidden", "center", "phantom", "dot", "acad_iso"},
                                                [&](const char* word) { return type.find(word) != std::string::npos; });
        const bool polyline = row[kind].ends_with("Polyline");
        const double width = polyline ? std::max(number_after(row[raw], "\"43 "), number_after(row[raw], "\"40 ")) : 0;
        const double fill = row[style].starts_with("BRUSH") ? mean_breadth(paths) : 0;
        for (Path& path : paths) {
            for (const Point p : path) owner.box.add(p);
            if (path.size() >= 2) add_stroke(owner, {std::move(path), number, width, fill, 0, dashed});
        }
    }

    // Nothing if the blocks multiply past the limit, or hold themselves.
    std::optional<Drawing> draw(const DxfText& source) {
        Block& sheet = model_.strokes.empty() && model_.inserts.empty() ? paper_ : model_;
        if (!(count(sheet, 0) <= most_points)) return std::nullopt;
        draw(sheet, {}, "0", "", false);
        for (Layer& each : drawing_.layers) each.hidden = source.hidden_layers.contains(schema::lower_case(each.name));
        for (const Stroke& stroke : drawing_.strokes) drawing_.layers[stroke.layer].entities += stroke.entities;
        for (const Label& label : drawing_.labels) ++drawing_.layers[label.layer].entities;
        drawing_.stated_unit_m = source.unit_m;
        return std::move(drawing_);
    }

private:
    static Label label_of(const Row& row, Point anchor, std::uint32_t number) {
        const double height = number_after(row[style], ",s:");
        // GDAL numbers the anchors from 1: left, middle and right, in rows from the bottom.
        const double side = std::fmod(std::max(number_after(row[style], ",p:"), 1.0) - 1, 3) - 1;
        const double letters = static_cast<double>(std::min(row[text].find('\n'), row[text].size()));
        const Point along =
            portable::direction(std::fmod(number_after(row[style], ",a:"), 360) * std::numbers::pi / 180);
        return {anchor - along * (side * std::min(letters, 12.0) * 0.3 * height), row[text], height, number};
    }

    // Some programs write curves and outlines as loose lines, one after the other.
    static void add_stroke(Block& owner, Stroke stroke) {
        if (!owner.strokes.empty() && stroke.points.size() == 2) {
            Stroke& last = owner.strokes.back();
            if (last.layer == stroke.layer && last.width == stroke.width && last.dashed == stroke.dashed &&
                !last.closed()) {
                const auto meets = [&](Point p) { return p == stroke.points[0] || p == stroke.points[1]; };
                if (last.points.size() == 2 && !meets(last.points[1])) std::swap(last.points[0], last.points[1]);
                if (meets(last.points.back())) {
                    last.points.push_back(stroke.points[last.points.back() == stroke.points[0] ? 1 : 0]);
                    ++last.entities;
                    return;
                }
            }
        }
        owner.strokes.push_back(std::move(stroke));
    }

    double count(Block& owner, int depth) {
        if (owner.points) return *owner.points;
        owner.points = std::numeric_limits<double>::infinity();
        if (depth > most_depth) return *owner.points;
        double points = stroke_points;
        for (const Label& label : owner.labels) points += stroke_points + static_cast<double>(label.text.size()) / 16;
        for (const Stroke& stroke : owner.strokes) points += stroke_points + static_cast<double>(stroke.points.size());
        for (const Insert& insert : owner.inserts) points += count(blocks_[insert.block], depth + 1);
        owner.points = points;
        return points;
    }

    // What a block has on layer 0 goes onto the layer of its insert.
    void draw(const Block& owner, const Placement& placement, const std::string& outer_layer, const std::string& symbol,
              bool inserted) {
        const auto name_of = [&](std::uint32_t number) -> const std::string& {
            return names_[number] == "0" ? outer_layer : names_[number];
        };
        const auto layer_of = [&](std::uint32_t number) {
            const auto known = layers_.emplace(std::pair(name_of(number), symbol), drawing_.layers.size());
            if (known.second) drawing_.layers.push_back({name_of(number), symbol});
            return known.first->second;
        };
        for (Stroke stroke : owner.strokes) {
            for (Point& p : stroke.points) p = placement.placed(p);
            if (!std::ranges::all_of(stroke.points, [](Point p) { return norm(p) < 1e15; })) continue;
            stroke.layer = layer_of(stroke.layer);
            stroke.width *= placement.scale();
            stroke.fill *= placement.scale();
            stroke.symbol_size = inserted ? norm(placement.turned(owner.box.size())) : 0;
            drawing_.strokes.push_back(std::move(stroke));
        }
        for (const Label& label : owner.labels) {
            const Point place = placement.placed(label.at);
            if (norm(place) < 1e15)
                drawing_.labels.push_back({place, label.text, label.height * placement.scale(), layer_of(label.layer)});
        }
        for (const Insert& insert : owner.inserts) {
            const Block& inner = blocks_.at(insert.block);
            const Placement& own = insert.placement;
            const bool names_it = inner.points <= most_symbol_points && !says_a_role(symbol);
            draw(inner, {placement.turned(own.x), placement.turned(own.y), placement.placed(own.shift)},
                 name_of(insert.layer), names_it ? insert.block : symbol, true);
        }
    }

    bool says_a_role(const std::string& symbol) {
        const auto known = says_a_role_.emplace(symbol, false);
        if (known.second) known.first->second = role_of_symbol(symbol) != Role::unknown;
        return known.first->second;
    }

    Block model_;
    Block paper_;
    std::map<std::string, Block> blocks_;
    std::vector<std::string> names_;
    std::map<std::string, std::uint32_t> numbers_;
    std::map<std::pair<std::string, std::string>, std::uint32_t> layers_;
    std::map<std::string, bool> says_a_role_;
    Drawing drawing_;
};

std::set<std::size_t> faulty_lines(std::string_view errors) {
    constexpr std::string_view mark = "error at line ";
    std::set<std::size_t> lines;
    for (std::size_t start = 0; (start = errors.find(mark, start)) != std::string_view::npos;) {
        start += mark.size();
        std::size_t line = 0;
        std::from_chars(errors.begin() + start, errors.end(), line);
        lines.insert(line);
    }
    return lines;
}

std::optional<std::string> run_gdal(std::string text, Origin origin, Findings& findings) {
    constexpr int most_tries = 6;
    Child gdal{.arguments = {"ogr2ogr", "-f", "CSV", "/vsistdout/", "/dev/stdin", "-lco", "GEOMETRY=AS_WKT", "-lco",
                             "LINEFORMAT=LF", "-sql",
                             fmt::format("SELECT {0} FROM entities UNION ALL SELECT {0} FROM blocks", columns)},
               .environment = {"DXF_INLINE_BLOCKS=FALSE", "DXF_MERGE_BLOCK_GEOMETRIES=FALSE", "DXF_ENCODING=UTF-8",
                               "DXF_INCLUDE_RAW_CODE_VALUES=TRUE", "OGR_ARC_STEPSIZE=4", "OGR_WKT_PRECISION=15",
                               "GDAL_DRIVER_PATH=disable", "LC_ALL=C"},
               .input = std::move(text),
               .package = "gdal-bin",
               .resident_bytes = std::size_t{1} << 30U,
               .output_bytes = std::size_t{256} << 20U};
    std::vector<std::string> damaged;
    for (int tries = 0; tries < most_tries; ++tries) {
        std::optional<ChildOutput> output = run_child(gdal, origin, findings.diagnostics);
        if (!output) return std::nullopt;
        // GDAL may stop at an entity that it cannot read, and still report success.
        const std::set<std::size_t> faults = faulty_lines(output->errors);
        if (faults.empty() && output->status == 0) {
            if (!damaged.empty())
                findings.left_out(
                    fmt::format("Damaged entities of {}: {}", findings.name_of(origin), some_of(damaged)));
            return std::move(output->out);
        }
        const std::vector<std::string> kinds = remove_entities_at(gdal.input, faults);
        if (kinds.empty()) break;
        damaged.insert(damaged.end(), kinds.begin(), kinds.end());
    }
    findings.diagnostics.error(origin, "the drawing holds damaged entities, at which GDAL stopped reading",
                               "run AUDIT or RECOVER on it in the CAD program, and export it again");
    return std::nullopt;
}

}  // namespace

std::optional<Drawing> read_dxf_entities(const PlanFile& file, Origin origin, Findings& findings) {
    std::optional<DxfText> source = plain_dxf(file.bytes, origin, findings.diagnostics);
    const std::optional<std::string> csv = source ? run_gdal(std::move(source->text), origin, findings) : std::nullopt;
    if (!csv) return std::nullopt;
    Blocks blocks;
    std::string_view rest = *csv;
    for (take_row(rest); !rest.empty();) blocks.add(take_row(rest));
    std::optional<Drawing> result = blocks.draw(*source);
    if (!result) {
        findings.diagnostics.error(
            origin,
            fmt::format("its blocks hold themselves, or multiply to more than {:.0f} million points",
                        most_points / 1e6),
            "export only the walls, doors, windows and stairs, without furniture and planting");
        return std::nullopt;
    }
    std::vector<std::string> unread;
    for (const auto& [entity, count] : source->unread) unread.push_back(fmt::format("{} {}", count, entity));
    for (const std::string& reference : source->references)
        unread.push_back("the linked drawing " + schema::quoted(reference));
    const std::string fix = "bind linked drawings, and explode solids and objects into lines, before you export";
    if (result->strokes.empty()) {
        findings.diagnostics.error(origin,
                                   "the drawing holds no lines" + (unread.empty() ? "" : ", only " + some_of(unread)),
                                   unread.empty() ? "export the floor plan from the model space" : fix);
        return std::nullopt;
    }
    if (!unread.empty())
        findings.left_out(fmt::format("What is not lines or text: {}. If walls are missing, {}", some_of(unread), fix));
    return result;
}

}  // namespace muster
