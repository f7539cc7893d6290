muster_layer(federation USES server PRIVATE muster_proto fmt::fmt nlohmann_json::nlohmann_json)
