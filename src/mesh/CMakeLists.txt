find_package(nlohmann_json REQUIRED GLOBAL)

muster_layer(mesh USES core PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
