#pragma once

#include "import/findings.hpp"
#include "import/request.hpp"
#include "mesh/mesh.hpp"
#include "scenario/scenario.hpp"

namespace muster {

// The meshes of one import, on their way into its scenario.
class MeshImport {
public:
    // Converts the meshes among the request's files, and leaves it the others.
    MeshImport(ImportRequest& request, std::optional<double> metres_per_unit, Findings& findings);

    // A building for meshes that come without a plan: one room around them.
    Plan room_around(bool with_exit, Findings& findings);

    void add_to(Scenario& scenario, const FloorPlan& ground, Findings& findings);

    // Takes the meshes' data out of a scenario, as the files that it names.
    static std::vector<PlanFile> take_files(Scenario& scenario);

private:
    struct Entry {
        MeshPlan plan;
        mesh::Bounds bounds;
        Point3 own_place{0};  // where its file has it
        std::optional<Point> at;
        double facing_deg = 90;
        const FloorPlan* floor = nullptr;
    };

    void read_places(Findings& findings);
    void read_materials(Findings& findings);
    void line_up(Point middle);

    MeshFlags flags_;
    std::vector<Entry> entries_;
};

}  // namespace muster
