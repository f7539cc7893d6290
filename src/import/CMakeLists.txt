pkg_check_modules(GEOS REQUIRED IMPORTED_TARGET geos)

muster_layer(import USES drill record report scenario PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::GEOS)
