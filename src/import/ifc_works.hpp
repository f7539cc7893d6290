#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "import/ifc_fabric.hpp"

// The stages by which a model becomes a plan, and what they share. Coordinates are relative to the middle of the site.
namespace muster::ifc {

struct Level {
    double z_m = 0;
    const Element* storey = nullptr;
    Region closed_off;  // what walls enclose and is no room
};

struct Space {
    const Element* element = nullptr;  // none, if it was found between walls
    std::string id;
    Polygon shape;
    std::size_t level = 0;
    double z_m = 0;
    double height_m = 0;
    bool outdoor = false;
    bool gone = false;  // left out after others came to know it by its index
    std::vector<Ring> voids;
    std::set<std::size_t> open_to;

    double ceiling_m() const { return z_m + height_m; }
    Box box() const { return bounds(shape.outline); }
};

// A door, a doorway with no door in it, or a window, in its wall.
struct Fitting {
    Kind kind = Kind::door;
    const Element* element = nullptr;
    Edge span;  // on the face of `room`, which is to its left
    double wall_m = 0;
    Interval heights_m;
    std::size_t room = 0;
    std::optional<std::size_t> other;
    bool exit = false;

    Point outward() const { return -left_of(span.direction()); }
};

// What stands of a wall between two rooms that are open to each other elsewhere.
struct Partition {
    std::size_t room = 0;
    Ring outline;
    double height_m = 0;
};

struct Stairway {
    const Element* element = nullptr;
    std::vector<Point3> path;  // upward
    double width_m = 0;
    bool exit = false;
};

// Gathers remarks, so that a hundred things with one fault take one line.
class Ledger {
public:
    // As in "3 doors" + " with no room on either side" + ": #10, #11, #12".
    void guessed(std::string_view noun, std::string_view what, std::string name);
    void left_out(std::string_view noun, std::string_view why, std::string name);
    void write(Findings& findings) const;

private:
    struct Line {
        Findings::Remark::Kind kind;
        std::string noun;
        std::string text;
        std::vector<std::string> names;
    };
    void add(Findings::Remark::Kind kind, std::string_view noun, std::string_view text, std::string name);

    std::vector<Line> lines_;
};

struct Site {
    std::vector<Element> elements;
    Point3 origin{0};  // in the file's coordinates
};

struct Works {
    Works(const Site& given, Ledger& remarks);

    const Site& site;
    Ledger& ledger;
    Fabric fabric;
    std::vector<Level> levels;  // in no order
    std::vector<Space> spaces;
    std::vector<Fitting> fittings;
    std::vector<Partition> partitions;
    std::vector<Stairway> stairs;
    double ground_m = 0;

    const std::vector<const Element*>& all(Kind kind) const { return kinds_.at(static_cast<std::size_t>(kind)); }
    const Element* find(std::size_t file, std::uint64_t line) const;
    std::string new_id(const std::string& wanted);  // with a number after it, if it is taken
    std::string where(Point p) const;               // in the file's coordinates
    std::string label(const Element& element) const;
    BoxIndex index_spaces() const;

private:
    std::array<std::vector<const Element*>, static_cast<std::size_t>(Kind::opening) + 1> kinds_;
    std::map<std::pair<std::size_t, std::uint64_t>, const Element*> lines_;
    std::map<std::string, int> ids_;
};

std::string counted(std::size_t count, std::string_view noun);

inline constexpr double least_room_m2 = 0.25;
inline constexpr double usual_height_m = 2.7;
inline constexpr double same_level_m = 1.0;  // rooms this close in elevation are on one floor

// Parses the files, settles their unit, and drops what lies far off. Nothing if there is an error.
std::optional<Site> read_site(const ImportRequest& request, std::optional<double> unit, Ledger& ledger,
                              Findings& findings);

void take_spaces(Works& works);
void split_stairwells(Works& works);
void find_enclosures(Works& works);
void resolve_overlaps(Works& works);
void find_voids_and_pillars(Works& works);
void fit_doors_and_windows(Works& works);
void choose_exits(Works& works);
void open_spaces(Works& works);
void lay_stairs(Works& works);
void drop_doors_to_nowhere(Works& works);
Plan draw_plan(Works& works, const std::string& file, Findings& findings);

// Repairs or leaves out whatever `construct` refuses. False, and errors, if that is not enough.
bool prove(Plan& plan, Ledger& ledger, Findings& findings);
void free_stair_ends(Plan& plan, Ledger& ledger);  // of a proven plan
void summarise(Works& works, const Plan& plan, Findings& findings);

// Shared by the stages.
std::size_t level_for(Works& works, double z_m);           // one within `same_level_m`, or a new one
Slot slot_of(const Works& works, const Element& element);  // how a door, a window or an opening lies in its wall
// The usual elevation of the doors into a shape, among those near `z_m`.
std::optional<double> door_sill(const Works& works, const Polygon& shape, double z_m, double within_m = 0.5);
double walled_share(Works& works, const Polygon& shape, double z_m);  // of its outline, at head height
bool make_room_for(const Works& works, Fitting& fitting);  // trims it clear of the others; false if that takes too much

}  // namespace muster::ifc
