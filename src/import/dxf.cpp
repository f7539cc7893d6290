#include "import/dxf.hpp"

namespace muster {

std::optional<Plan> read_dxf(const ImportRequest& request, std::optional<double> /*metres_per_unit*/,
                             Findings& findings) {
    findings.diagnostics.error(findings.source(request.files.front().name), "this version cannot read DXF",
                               "export the plan as WKT");
    return std::nullopt;
}

}  // namespace muster
