#include "import/ifc.hpp"

namespace muster {

std::optional<Plan> read_ifc(const ImportRequest& request, std::optional<double> /*metres_per_unit*/,
                             Findings& findings) {
    findings.diagnostics.error(findings.source(request.files.front().name), "this version cannot read IFC",
                               "export the plan as WKT");
    return std::nullopt;
}

}  // namespace muster
