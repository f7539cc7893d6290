#include "import/region.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <cmath>

namespace muster::wkt {
namespace {

class Context {
public:
    Context() : handle(GEOS_init_r()) {
        const auto keep = [](const char* text, void* self) { static_cast<Context*>(self)->last_error = text; };
        GEOSContext_setErrorMessageHandler_r(handle, keep, this);
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() { GEOS_finish_r(handle); }

    GEOSContextHandle_t handle;
    std::string last_error;
};

Context& context() {
    thread_local Context context;
    return context;
}

GEOSContextHandle_t geos() { return context().handle; }

void require(bool succeeded) {
    if (!succeeded) throw GeometryError(context().last_error);
}

// Calls `visit` on each part that is no collection and is not empty.
template <class Visit>
void for_each_part(const GEOSGeometry* geometry, const Visit& visit) {
    if (GEOSGeomTypeId_r(geos(), geometry) < GEOS_MULTIPOINT) {
        if (GEOSisEmpty_r(geos(), geometry) == 0) visit(geometry, GEOSGeomTypeId_r(geos(), geometry) == GEOS_POLYGON);
        return;
    }
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), geometry); ++i) {
        for_each_part(GEOSGetGeometryN_r(geos(), geometry, i), visit);
    }
}

std::vector<Point> points_of(const GEOSGeometry* line) {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(geos(), line);
    unsigned size = 0;
    require(sequence != nullptr && GEOSCoordSeq_getSize_r(geos(), sequence, &size) != 0);
    std::vector<Point> points(size);
    for (unsigned i = 0; i < size; ++i) {
        require(GEOSCoordSeq_getXY_r(geos(), sequence, i, &points[i].x, &points[i].y) != 0);
    }
    return points;
}

Ring corners_of(const GEOSGeometry* ring) {
    Ring corners = points_of(ring);
    if (!corners.empty()) corners.pop_back();
    return corners;
}

GEOSGeometry* collected(std::vector<GEOSGeometry*>& lines) {
    return GEOSGeom_createCollection_r(geos(), GEOS_MULTILINESTRING, lines.data(), static_cast<unsigned>(lines.size()));
}

}  // namespace

Region::Region(GEOSGeom_t* owned) : geometry_(owned, [](GEOSGeometry* old) { GEOSGeom_destroy_r(geos(), old); }) {
    require(owned != nullptr);
}

Region Region::parse(const std::string& text) {
    GEOSWKTReader* reader = GEOSWKTReader_create_r(geos());
    GEOSWKTReader_setFixStructure_r(geos(), reader, 1);
    GEOSGeometry* geometry = GEOSWKTReader_read_r(geos(), reader, text.c_str());
    GEOSWKTReader_destroy_r(geos(), reader);
    return Region(geometry);
}

Mosaic Region::mosaic_of(const std::vector<Edge>& lines, double step) {
    std::vector<GEOSGeometry*> parts;
    parts.reserve(lines.size());
    for (const Edge& line : lines) {
        GEOSCoordSequence* ends = GEOSCoordSeq_create_r(geos(), 2, 2);
        GEOSCoordSeq_setXY_r(geos(), ends, 0, line.a.x, line.a.y);
        GEOSCoordSeq_setXY_r(geos(), ends, 1, line.b.x, line.b.y);
        parts.push_back(GEOSGeom_createLineString_r(geos(), ends));
    }
    const Region all(collected(parts));
    const Region noded(GEOSUnaryUnionPrec_r(geos(), all.geometry_.get(), step));
    GEOSGeometry* cuts = nullptr;
    GEOSGeometry* dangles = nullptr;
    const Region faces(GEOSPolygonize_full_r(geos(), noded.geometry_.get(), &cuts, &dangles, nullptr));
    parts.clear();
    for (const Region& some : {Region(cuts), Region(dangles)}) {
        for_each_part(some.geometry_.get(),
                      [&](const GEOSGeometry* line, bool) { parts.push_back(GEOSGeom_clone_r(geos(), line)); });
    }
    const Region loose(collected(parts));
    const Region runs(GEOSLineMerge_r(geos(), loose.geometry_.get()));

    Mosaic mosaic;
    for (const Region& face : faces.polygons()) mosaic.faces.push_back(face.rings());
    for_each_part(runs.geometry_.get(), [&](const GEOSGeometry* run, bool) { mosaic.loose.push_back(points_of(run)); });
    return mosaic;
}

std::vector<Region> Region::polygons() const {
    std::vector<Region> polygons;
    for_each_part(geometry_.get(), [&](const GEOSGeometry* part, bool is_polygon) {
        if (is_polygon) polygons.push_back(Region(GEOSGeom_clone_r(geos(), part)));
    });
    return polygons;
}

bool Region::has_lines_or_points() const {
    bool found = false;
    for_each_part(geometry_.get(), [&](const GEOSGeometry*, bool is_polygon) { found = found || !is_polygon; });
    return found;
}

std::vector<Ring> Region::rings() const {
    std::vector<Ring> rings{corners_of(GEOSGetExteriorRing_r(geos(), geometry_.get()))};
    for (int i = 0; i < GEOSGetNumInteriorRings_r(geos(), geometry_.get()); ++i) {
        rings.push_back(corners_of(GEOSGetInteriorRingN_r(geos(), geometry_.get(), i)));
    }
    return rings;
}

double Region::elevation() const {
    const GEOSCoordSequence* outline = GEOSGeom_getCoordSeq_r(geos(), GEOSGetExteriorRing_r(geos(), geometry_.get()));
    double z = 0;
    require(outline != nullptr && GEOSCoordSeq_getZ_r(geos(), outline, 0, &z) != 0);
    return std::isfinite(z) ? z : 0;
}

Box Region::bounds() const {
    Box box;
    require(GEOSGeom_getExtent_r(geos(), geometry_.get(), &box.low.x, &box.low.y, &box.high.x, &box.high.y) != 0);
    return box;
}

double Region::area() const {
    double area = 0;
    require(GEOSArea_r(geos(), geometry_.get(), &area) != 0);
    return area;
}

std::optional<std::string> Region::fault() const {
    if (GEOSisValid_r(geos(), geometry_.get()) == 1) return std::nullopt;
    char* text = GEOSisValidReason_r(geos(), geometry_.get());
    require(text != nullptr);
    std::string reason = text;
    GEOSFree_r(geos(), text);
    return reason;
}

double Region::edge_shared_with(const Region& other, double tolerance) const {
    const Region edge(GEOSBoundary_r(geos(), geometry_.get()));
    const Region reach(GEOSBuffer_r(geos(), other.geometry_.get(), tolerance, 1));
    const Region shared(GEOSIntersection_r(geos(), edge.geometry_.get(), reach.geometry_.get()));
    double length = 0;
    require(GEOSLength_r(geos(), shared.geometry_.get(), &length) != 0);
    return length;
}

Region Region::scaled(double factor) const {
    const auto scale = [](double* x, double* y, void* by) {
        *x *= *static_cast<double*>(by);
        *y *= *static_cast<double*>(by);
        return 1;
    };
    return Region(GEOSGeom_transformXY_r(geos(), geometry_.get(), scale, &factor));
}

// By structure, the outline less all holes: the default would turn the overlap of two holes back into floor.
Region Region::repaired() const {
    GEOSMakeValidParams* parameters = GEOSMakeValidParams_create_r(geos());
    GEOSMakeValidParams_setMethod_r(geos(), parameters, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(geos(), parameters, 0);
    GEOSGeometry* valid = GEOSMakeValidWithParams_r(geos(), geometry_.get(), parameters);
    GEOSMakeValidParams_destroy_r(geos(), parameters);
    return Region(valid);
}

Region Region::on_grid(double step) const { return Region(GEOSGeom_setPrecision_r(geos(), geometry_.get(), step, 0)); }

Region Region::without(const Region& other, double step) const {
    return Region(GEOSDifferencePrec_r(geos(), geometry_.get(), other.geometry_.get(), step));
}

}  // namespace muster::wkt
